#include "core/encounters/tables/DieRanges.h"

#include "core/common/Tr.h"
#include "core/dice/Parser.h"
#include "core/dice/Roller.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace chancery::encounters {
namespace {

constexpr int mostFlatSides = 1000;
constexpr int mostSidesInSum = 100;
constexpr int mostRollsOfSum = 10'000;

TableDie flatDie(int sides) {
    const bool isD66 = sides == 66;
    TableDie die{"d" + QString::number(sides), isD66 ? "1d6*10+1d6" : "1d" + QString::number(sides)};
    die.rolls = isD66 ? 36 : sides;
    for (int i = 0; i < die.rolls; ++i)
        die.faces.append(TableDie::Face{isD66 ? 10 * (i / 6 + 1) + i % 6 + 1 : i + 1});
    return die;
}

QList<TableDie::Face> withAnotherDie(const QList<TableDie::Face>& totals, int sides) {
    QList<TableDie::Face> sums;
    for (int label = totals.first().label + 1; label <= totals.last().label + sides; ++label)
        sums.append({label, 0});
    for (qsizetype i = 0; i < totals.size(); ++i) {
        for (int side = 0; side < sides; ++side)
            sums[i + side].ways += totals[i].ways;
    }
    return sums;
}

std::optional<TableDie> dieOf(const QStringList& terms) {
    static const QRegularExpression form(R"(^(\d{0,4})d(\d{1,6})$)");
    TableDie sum{.faces = {{0, 1}}, .rolls = 1};
    QStringList names;
    QStringList formulas;
    for (const QString& term : terms) {
        const QRegularExpressionMatch match = form.match(term);
        const int count = match.capturedLength(1) > 0 ? match.captured(1).toInt() : 1;
        const int sides = match.captured(2).toInt();
        if (terms.size() == 1 && count == 1 && sides >= 2 && sides <= mostFlatSides)
            return flatDie(sides);
        if (count == 0 || sides < 2 || sides > mostSidesInSum)
            return std::nullopt;
        for (int i = 0; i < count; ++i) {
            if ((sum.rolls *= sides) > mostRollsOfSum)
                return std::nullopt;
            sum.faces = withAnotherDie(sum.faces, sides);
        }
        formulas << QString("%1d%2").arg(count).arg(sides);
        names << formulas.last().mid(count == 1 ? 1 : 0);
    }
    sum.name = names.join(u'+');
    sum.formula = formulas.join(u'+');
    return sum;
}

QList<qsizetype> indices(qsizetype count) {
    QList<qsizetype> all(count);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// Consecutive runs of so many faces each, from the lowest.
QList<Range> layOut(const QList<int>& lengths, const TableDie& die) {
    QList<Range> ranges;
    auto face = die.faces.begin();
    for (const int length : lengths) {
        Range range{face->label, (face + length - 1)->label};
        for (int i = 0; i < length; ++i, ++face)
            range.ways += face->ways;
        ranges << range;
    }
    return ranges;
}

/// Largest remainders, after each weight too small for a face has been given one.
QList<Range> flatRanges(const QList<Weight>& weights, const TableDie& die) {
    QList<int> lengths(weights.size(), 1);
    QList<qsizetype> open = indices(weights.size());
    Weight free = die.faces.size();
    Weight sum = 0;
    for (qsizetype closed = 1; closed > 0; free -= closed) {
        sum = 0;
        for (const qsizetype i : std::as_const(open))
            sum += weights[i];
        closed = open.removeIf([&](qsizetype i) { return weights[i] * free < sum; });
    }
    QList<Weight> remainders(weights.size());
    auto spare = static_cast<int>(free);
    for (const qsizetype i : std::as_const(open)) {
        lengths[i] = static_cast<int>(weights[i] * free / sum);
        remainders[i] = weights[i] * free - lengths[i] * sum;
        spare -= lengths[i];
    }
    std::stable_sort(open.begin(), open.end(), [&](qsizetype a, qsizetype b) {
        return std::pair(remainders.at(a), weights[a]) > std::pair(remainders.at(b), weights[b]);
    });
    for (int i = 0; i < spare; ++i)
        ++lengths[open[i]];
    return layOut(lengths, die);
}

/// The lengths of the runs that fit the weights with the least squared error; among equals, the shorter runs first.
QList<int> bestCut(const QList<Weight>& line, const TableDie& die) {
    const Weight sum = std::accumulate(line.begin(), line.end(), Weight(0));
    const qsizetype places = line.size();
    const qsizetype totals = die.faces.size();
    std::vector<std::vector<int>> bestLength(places, std::vector<int>(totals));
    std::vector<Weight> costOfRest(totals + 1);
    for (qsizetype place = places - 1; place >= 0; --place) {
        const qsizetype lastEnd = totals - (places - 1 - place);
        // Rising `first` only reads entries that this place has not yet replaced.
        for (qsizetype first = place; first < lastEnd; ++first) {
            std::optional<Weight> best;
            Weight ways = 0;
            for (qsizetype end = first + 1; end <= lastEnd; ++end) {
                ways += die.faces[end - 1].ways;
                if (place == places - 1 && end < totals)
                    continue;
                const Weight cost = ways * (ways * sum - 2 * die.rolls * line[place]) + costOfRest[end];
                if (!best || cost < *best) {
                    best = cost;
                    bestLength[place][first] = static_cast<int>(end - first);
                }
            }
            costOfRest[first] = *best;
        }
    }
    QList<int> lengths;
    for (qsizetype place = 0, first = 0; place < places; first += lengths.last(), ++place)
        lengths << bestLength[place][first];
    return lengths;
}

QList<Range> bellRanges(const QList<Weight>& weights, const TableDie& die) {
    QList<qsizetype> ranked = indices(weights.size());
    std::stable_sort(ranked.begin(), ranked.end(), [&](qsizetype a, qsizetype b) { return weights[a] > weights[b]; });
    QList<Weight> line; // The heaviest in the middle.
    for (qsizetype rank = 0; rank < ranked.size(); ++rank)
        line.insert(rank % 2 == 0 ? line.size() : 0, weights[ranked[rank]]);
    QList<Range> runs = layOut(bestCut(line, die), die);
    std::stable_sort(runs.begin(), runs.end(), [](const Range& a, const Range& b) { return a.ways > b.ways; });
    QList<Range> ranges(weights.size());
    for (qsizetype rank = 0; rank < ranked.size(); ++rank)
        ranges[ranked[rank]] = runs[rank];
    return ranges;
}

} // namespace

Result<TableDie> TableDie::parse(const QString& text) {
    const QString compact = text.simplified().remove(u' ').toLower().replace(u'%', "100");
    if (std::optional<TableDie> die = dieOf(compact.split(u'+'))) {
        die->expression = std::make_shared<dice::Expression>(*dice::parse(die->formula).expression);
        return *die;
    }
    return Diagnostic::error("bad-die",
                             Tr::tr("\"%1\" is not a die for a table; use d2 to d1000, d%, d66, or a sum such "
                                    "as 2d6 or d8+d12 whose sides, 2 to 100 each, multiply to at most 10,000")
                                 .arg(excerpt(text)));
}

TableDie TableDie::flat(int sides) {
    return flatDie(sides);
}

QString TableDie::smallestWith(qsizetype faceCount) {
    for (const int sides : {4, 6, 8, 10, 12, 20, 66, 100, mostFlatSides}) {
        if (faceCount <= (sides == 66 ? 36 : sides))
            return "d" + QString::number(sides);
    }
    return {};
}

int TableDie::roll(random::Random& random) const {
    return static_cast<int>((expression ? dice::roll(*expression, random) : dice::roll(formula, random))->total);
}

QList<Range> dieRanges(const QList<Weight>& weights, const TableDie& die) {
    Q_ASSERT(!weights.isEmpty() && weights.size() <= die.faces.size());
    return die.isBell() ? bellRanges(weights, die) : flatRanges(weights, die);
}

} // namespace chancery::encounters
