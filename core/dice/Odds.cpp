#include "core/dice/Odds.h"

#include "core/common/Tr.h"
#include "core/dice/Roller.h"
#include "core/dice/odds/Mean.h"
#include "core/dice/odds/TreeOdds.h"
#include "core/sheets/codecs/Csv.h"

#include <algorithm>
#include <cmath>

namespace chancery::dice {
namespace {

void checkBound(const Bounds::End& end) {
    if (end.isReached && std::isfinite(end.value) && std::abs(end.value) > static_cast<double>(limits::value))
        throw Budget::Abandoned::TooGreat;
}

/// Where the true bound is not known, the last total that has a chance stands for it.
std::optional<qint64> wholeBound(const Bounds::End& end, qint64 lastListed, bool isCutOff) {
    if (std::isinf(end.value) && (end.isReached || isCutOff))
        return std::nullopt;
    return end.isReached ? static_cast<qint64>(end.value) : lastListed;
}

/// In the units of `Budget`.
double workOfRoll(const Node& node, double& workOfAThrow) {
    const Modifiers* modifiers = node.as<Dice>() ? &node.as<Dice>()->modifiers : nullptr;
    if (node.as<Group>())
        modifiers = &node.as<Group>()->modifiers;

    double work = 30;
    if (modifiers) {
        const auto steps = static_cast<double>(modifiers->steps.size());
        work += 300 + 200 * steps;
        workOfAThrow = std::max(workOfAThrow, 60 + 50 * steps);
    }
    for (const Node& operand : node.operands)
        work += workOfRoll(operand, workOfAThrow);
    return work;
}

QString boundsText(const Odds& odds) {
    if (odds.least && odds.most)
        return Tr::tr("from %1 to %2").arg(*odds.least).arg(*odds.most);
    if (odds.least)
        return Tr::tr("from %1 up, without limit").arg(*odds.least);
    if (odds.most)
        return Tr::tr("from %1 down, without limit").arg(*odds.most);
    return Tr::tr("without limit either way");
}

} // namespace

Odds Odds::of(const Distribution& totals, const Bounds& bounds, bool isCutOff) {
    const std::vector<Outcome> outcomes = totals.outcomes();
    Budget::checkSize(std::ssize(outcomes));
    Odds result{.least = wholeBound(bounds.least, outcomes.front().total, isCutOff),
                .most = wholeBound(bounds.most, outcomes.back().total, isCutOff)};
    result.lines.reserve(std::ssize(outcomes));

    long double mass = 0;
    long double sum = 0;
    for (const Outcome& outcome : outcomes) {
        mass += outcome.probability;
        sum += static_cast<long double>(outcome.total) * outcome.probability;
        result.lines.append({outcome.total, outcome.probability, 0, std::min(1.0, static_cast<double>(mass))});
    }
    const long double mean = sum / mass;
    long double above = 0; // Summed from the top, so that a tiny upper tail keeps its digits.
    long double variance = 0;
    for (auto line = result.lines.rbegin(); line != result.lines.rend(); ++line) {
        above += line->exactly;
        line->atLeast = std::min(1.0, static_cast<double>(above));
        variance += (line->total - mean) * (line->total - mean) * line->exactly;
    }
    result.mean = static_cast<double>(mean);
    result.standardDeviation = std::sqrt(static_cast<double>(variance));
    result.leftover = isCutOff ? std::clamp(static_cast<double>(1 - mass), 0.0, mostLeftover) : 0;
    return result;
}

double Odds::chance(Measure measure, qint64 total) const {
    const auto line = std::ranges::lower_bound(lines, total, {}, &Line::total);
    const bool isListed = line != lines.end() && line->total == total;
    if (measure == Measure::Exactly)
        return isListed ? line->exactly : 0;
    if (measure == Measure::AtLeast) {
        if (least && total <= *least)
            return 1;
        return line == lines.end() ? 0 : line->atLeast;
    }

    if (most && total >= *most)
        return 1;
    if (isListed)
        return line->atMost;
    return line == lines.begin() ? 0 : (line - 1)->atMost;
}

std::pair<qint64, qint64> Odds::bulk(double tail) const {
    return {
        std::find_if(lines.begin(), lines.end(), [tail](const Line& line) { return line.atMost > tail; })->total,
        std::find_if(lines.rbegin(), lines.rend(), [tail](const Line& line) { return line.atLeast > tail; })->total};
}

Result<Odds> odds(const Expression& expression, Budget& budget) {
    const Node& root = expression.root;
    try {
        const Bounds bounds = boundsOf(root);
        checkBound(bounds.least);
        checkBound(bounds.most);
        const qint64 earlierCutOffs = budget.cutOffs();
        const Distribution totals = distributionOf(root, budget);
        budget.spend(50 * static_cast<double>(totals.size()));
        Odds result = Odds::of(totals, bounds, budget.cutOffs() > earlierCutOffs);
        result.mean = closedFormMean(root).value_or(result.mean);
        return result;
    } catch (const Budget::Abandoned& why) {
        Diagnostic error = abandonedOdds(why);
        const std::optional<double> mean = why == Budget::Abandoned::TooComplex ? closedFormMean(root) : std::nullopt;
        if (mean)
            error.cause = Tr::tr("%1; its mean is %2").arg(error.cause, figureText(*mean));
        return error;
    }
}

Result<Odds> odds(const Expression& expression, const std::stop_token& stop) {
    Budget budget(Budget::quick, stop);
    return odds(expression, budget);
}

Diagnostic abandonedOdds(Budget::Abandoned why) {
    if (why == Budget::Abandoned::TooGreat)
        return valueTooGreat();
    if (why == Budget::Abandoned::Stopped)
        return Diagnostic::error("stopped", Tr::tr("the calculation was stopped"));
    return Diagnostic::error("too-complex",
                             Tr::tr("the exact odds would take too much work, but the expression still rolls"));
}

Result<qint64> simulatedTotal(const Expression& expression, random::Random& random, double& work) {
    const Result<Roll> rolled = roll(expression, random);
    if (!rolled)
        return rolled.diagnostics;

    double workOfAThrow = 0;
    work += workOfRoll(expression.root, workOfAThrow);
    work += workOfAThrow * static_cast<double>(rolled->throws.size());
    return rolled->total;
}

Result<Odds> estimatedOdds(const Expression& expression, const std::stop_token& stop) {
    return estimatedOdds([&](random::Random& random, double& work) { return simulatedTotal(expression, random, work); },
                         stop);
}

Result<Odds> estimatedOdds(const std::function<Result<qint64>(random::Random&, double& work)>& trial,
                           const std::stop_token& stop) {
    constexpr qint64 mostTrials = 100'000;
    constexpr double mostWork = 1e8;
    random::Random random(u"estimate");
    std::vector<qint64> totals;
    for (double work = 0; std::ssize(totals) < mostTrials && work < mostWork;) {
        if (stop.stop_requested())
            return abandonedOdds(Budget::Abandoned::Stopped);
        const Result<qint64> total = trial(random, work);
        if (!total)
            return total.diagnostics;
        totals.push_back(*total);
    }

    std::ranges::sort(totals);
    Distribution shares;
    for (const qint64 total : totals)
        shares.add(total, 1 / static_cast<double>(totals.size()));
    Odds estimate = Odds::of(shares, Bounds::within(0, 0), false);
    estimate.simulatedRolls = std::ssize(totals);
    return estimate;
}

QByteArray oddsCsv(const QList<NamedOdds>& series) {
    const auto digits = [](double probability) { return QString::number(probability, 'g', 13); };
    sheets::CsvRows rows{{"expression", "total", "exactly", "at_least", "at_most"}};
    for (const NamedOdds& each : series) {
        const QString name = each.odds.simulatedRolls > 0 ? Tr::tr("%1 (estimate)").arg(each.name) : each.name;
        for (const Odds::Line& line : each.odds.lines) // Only the name is guarded: a negative total is a number.
            rows.append({sheets::guardFormula(name), QString::number(line.total), digits(line.exactly),
                         digits(line.atLeast), digits(line.atMost)});
    }
    return *encodeText(sheets::writeCsv(rows), Encoding::Utf8WithMark);
}

QString chanceText(double probability) {
    const double percent = 100 * probability;
    if (probability == 0 || probability >= 1)
        return probability == 0 ? "0%" : "100%";
    if (percent > 99.99)
        return "> 99.99%";
    return (percent < 0.01 ? QString::number(percent, 'g', 2) : QString::number(percent, 'f', 2)) + u'%';
}

QString figureText(double value) {
    return numberText(std::round(value * 1000) / 1000 + 0.0);
}

QString summaryText(const Odds& odds) {
    if (odds.simulatedRolls > 0)
        return Tr::tr("estimate from %L1 rolls: mean %2, spread %3")
            .arg(odds.simulatedRolls)
            .arg(figureText(odds.mean), figureText(odds.standardDeviation));

    return Tr::tr("mean %1, spread %2, %3")
        .arg(figureText(odds.mean), figureText(odds.standardDeviation), boundsText(odds));
}

} // namespace chancery::dice
