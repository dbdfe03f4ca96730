#include "core/dice/Odds.h"

#include "core/common/Sheet.h"
#include "core/common/Tr.h"
#include "core/dice/Bounds.h"
#include "core/dice/KeptDice.h"
#include "core/dice/Roller.h"

#include <algorithm>
#include <cmath>

namespace chancery::dice {
namespace {

/// The most probability that an expression's cut-off explosions may lose.
constexpr double mostLeftover = 1e-13;

/// One die after its rerolls, split by whether the face explodes.
struct StandingDie {
    Distribution all;
    Distribution exploding;
    Distribution quiet;
    double explodes = 0;
    double rests = 0;

    explicit StandingDie(const Term& term) {
        const Die& die = term.die;
        qint64 rerolled = 0;
        for (qint64 i = 0; term.reroll && i < die.sides(); ++i)
            rerolled += term.reroll->when.matches(die.face(i));
        const auto sides = static_cast<double>(die.sides());
        const double again = static_cast<double>(rerolled) / sides;
        long double explodingSum = 0;
        long double quietSum = 0;
        for (qint64 i = 0; i < die.sides(); ++i) {
            const qint64 face = die.face(i);
            if (!term.canStand(face))
                continue;
            const bool staysAtOnce = !term.reroll || !term.reroll->when.matches(face);
            const double chance = term.reroll && term.reroll->repeats ? 1 / static_cast<double>(die.sides() - rerolled)
                                                                      : (again + staysAtOnce) / sides;
            all.add(face, chance);
            (term.explodesOn(face) ? exploding : quiet).add(face, chance);
            (term.explodesOn(face) ? explodingSum : quietSum) += chance;
        }
        explodes = static_cast<double>(explodingSum);
        rests = static_cast<double>(quietSum);
    }
};

class TermOdds {
public:
    TermOdds(const Term& term, double allowedLoss, Budget& budget)
        : m_term(term), m_die(term), m_allowedLoss(allowedLoss), m_budget(budget) {}

    Distribution total() {
        const qint64 count = m_term.count;
        const Selection& selection = m_term.selection;
        if (count == 0)
            return Distribution::certain(0);
        if (m_term.selectsAmongBonusDice() && m_die.explodes > 0)
            return m_term.explosion->repeats() ? selectedFromChains() : selectedFromOneRound();
        const Distribution bonus = bonusDice();
        if (selection.kept(count).size() == count)
            return finished(wholeDie(bonus)).repeated(count, m_budget);
        if (m_term.compounds() && !m_term.selectsBeforeExploding) {
            const Distribution die = wholeDie(bonus);
            return select({{&die, count}});
        }
        return totalOfKept(
            {{&m_die.all, count}}, selection,
            [&](qint64 face) {
                if (!m_term.explodesOn(face))
                    return Distribution::certain(m_term.score(face));
                return finished(
                    bonus.plus(Distribution::certain(m_term.compounds() ? face : m_term.score(face)), m_budget));
            },
            m_budget);
    }

private:
    Distribution scored(const Distribution& values) const {
        if (!m_term.success)
            return values;
        Distribution scores;
        for (const Outcome& outcome : values.outcomes())
            scores.add(m_term.score(outcome.total), outcome.probability);
        return scores;
    }

    /// Separate dice are scored throw by throw; a compounded die only when it is whole.
    Distribution thrown(const Distribution& faces) const { return m_term.compounds() ? faces : scored(faces); }
    Distribution finished(const Distribution& die) const { return m_term.compounds() ? scored(die) : die; }

    Distribution wholeDie(const Distribution& bonus) {
        Distribution die = thrown(m_die.quiet);
        die.add(thrown(m_die.exploding).plus(bonus, m_budget), 0, 1, m_budget);
        return die;
    }

    /// What an explosion brings, to the end of its chain.
    Distribution bonusDice() {
        if (m_die.explodes == 0)
            return {};
        if (!m_term.explosion->repeats())
            return thrown(m_die.all);
        const double depth =
            std::ceil(std::log(m_allowedLoss / static_cast<double>(m_term.count)) / std::log(m_die.explodes));
        const Distribution exploding = thrown(m_die.exploding);
        const auto width = static_cast<double>(exploding.size());
        m_budget.foresee(100 * depth + depth * depth * (width - 1) * width / 2);
        Distribution chains = thrown(m_die.quiet);
        Distribution longest = chains;
        for (qint64 length = 1; length < static_cast<qint64>(depth); ++length) {
            longest = longest.plus(exploding, m_budget);
            chains.add(longest, 0, 1, m_budget);
        }
        return chains;
    }

    Distribution select(const QList<DiceGroup>& pool) {
        return totalOfKept(
            pool, m_term.selection, [this](qint64 face) { return Distribution::certain(m_term.score(face)); },
            m_budget);
    }

    /// Each first throw that explodes brings one more die of any face.
    Distribution selectedFromOneRound() {
        const std::vector<double> chances = binomial(m_term.count, m_die.explodes, m_die.rests);
        Distribution mixture;
        for (qint64 bonus = 0; bonus <= m_term.count; ++bonus) {
            if (chances[bonus] > 1e-30)
                mixture.add(
                    select({{&m_die.exploding, bonus}, {&m_die.quiet, m_term.count - bonus}, {&m_die.all, bonus}}), 0,
                    chances[bonus], m_budget);
        }
        return mixture;
    }

    /// Each chain ends on one quiet face, and the number of exploding faces is negative binomial.
    Distribution selectedFromChains() {
        const auto count = static_cast<double>(m_term.count);
        Distribution mixture;
        double logChance = count * std::log(m_die.rests);
        for (qint64 bonus = 0;; ++bonus) {
            m_budget.spend(100);
            const double chance = std::exp(logChance);
            if (chance > 1e-30)
                mixture.add(select({{&m_die.exploding, bonus}, {&m_die.quiet, m_term.count}}), 0, chance, m_budget);
            const double ratio = m_die.explodes * (count + static_cast<double>(bonus)) / static_cast<double>(bonus + 1);
            if (ratio < 1 && chance * ratio / (1 - ratio) < m_allowedLoss) // The ratio only falls from here.
                return mixture;
            logChance += std::log(ratio);
        }
    }

    const Term& m_term;
    StandingDie m_die;
    double m_allowedLoss;
    Budget& m_budget;
};

struct OddsVisitor {
    const QList<Term>& terms;
    double lossOfATerm;
    Budget& budget;

    static Distribution number(qint64 value) { return Distribution::certain(value); }
    Distribution dice(qint64 index) const {
        budget.spend(50 * static_cast<double>(terms[index].die.sides()));
        return TermOdds(terms[index], lossOfATerm, budget).total();
    }
    static Distribution negate(const Distribution& operand) { return operand.negated(); }
    Distribution combine(Operation operation, const Distribution& left, const Distribution& right) const {
        return left.combined(operation, right, budget);
    }
};

struct MeanVisitor {
    using Mean = std::optional<double>;

    const QList<Term>& terms;

    static Mean number(qint64 value) { return static_cast<double>(value); }
    Mean dice(qint64 index) const {
        const Term& term = terms[index];
        if (term.selection.isSet() || (term.compounds() && term.success))
            return std::nullopt;
        const StandingDie die(term);
        long double sum = 0;
        for (const Outcome& outcome : die.all.outcomes())
            sum += static_cast<long double>(term.score(outcome.total)) * outcome.probability;
        const double throws = term.explosion && term.explosion->repeats() ? 1 / die.rests : 1 + die.explodes;
        return static_cast<double>(sum * term.count) * throws;
    }
    static Mean negate(const Mean& operand) { return operand ? Mean(-*operand) : operand; }
    static Mean combine(Operation operation, const Mean& left, const Mean& right) {
        if (!left || !right)
            return std::nullopt;
        if (operation == Operation::Add || operation == Operation::Subtract)
            return operation == Operation::Add ? *left + *right : *left - *right;
        return operation == Operation::Multiply ? Mean(*left * *right) : std::nullopt;
    }
};

std::optional<qint64> wholeBound(double bound) {
    if (std::isinf(bound))
        return std::nullopt;
    if (std::abs(bound) > static_cast<double>(limits::value))
        throw Budget::Abandoned::TooGreat;
    return static_cast<qint64>(bound);
}

Odds calculate(const Expression& expression, Budget& budget) {
    const Bounds bounds = boundsOf(expression.steps, expression.terms);
    Odds result{.least = wholeBound(bounds.least), .most = wholeBound(bounds.most)};
    const auto cutOff = std::ranges::count_if(
        expression.terms, [](const Term& term) { return term.explosion && term.explosion->repeats(); });
    const double lossOfATerm = mostLeftover / std::max(1.0, static_cast<double>(cutOff));
    const std::vector<Outcome> outcomes =
        evaluate(expression.steps, OddsVisitor{expression.terms, lossOfATerm, budget}).outcomes();
    Budget::checkSize(std::ssize(outcomes));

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
    result.mean = closedFormMean(expression).value_or(static_cast<double>(mean));
    result.standardDeviation = std::sqrt(static_cast<double>(variance));
    result.leftover = cutOff > 0 ? std::clamp(static_cast<double>(1 - mass), 0.0, mostLeftover) : 0;
    return result;
}

QString figureText(double value) {
    return numberText(std::round(value * 1000) / 1000 + 0.0);
}

} // namespace

double Odds::chance(Measure measure, qint64 total) const {
    const auto line = std::ranges::lower_bound(lines, total, {}, &Line::total);
    const bool isListed = line != lines.end() && line->total == total;
    if (measure == Measure::Exactly)
        return isListed ? line->exactly : 0;
    if (measure == Measure::AtLeast)
        return least && total <= *least ? 1 : line == lines.end() ? 0 : line->atLeast;
    return most && total >= *most ? 1 : isListed ? line->atMost : line == lines.begin() ? 0 : (line - 1)->atMost;
}

std::pair<qint64, qint64> Odds::bulk(double tail) const {
    return {
        std::find_if(lines.begin(), lines.end(), [tail](const Line& line) { return line.atMost > tail; })->total,
        std::find_if(lines.rbegin(), lines.rend(), [tail](const Line& line) { return line.atLeast > tail; })->total};
}

Result<Odds> odds(const Expression& expression, const std::stop_token& stop) {
    try {
        Budget budget(stop);
        return calculate(expression, budget);
    } catch (const Budget::Abandoned& why) {
        if (why == Budget::Abandoned::TooGreat)
            return valueTooGreat();
        if (why == Budget::Abandoned::Stopped)
            return Diagnostic::error("stopped", Tr::tr("the calculation was stopped"));
    }
    const QString cause = Tr::tr("the exact odds would take too much work, but the expression still rolls");
    const std::optional<double> mean = closedFormMean(expression);
    return Diagnostic::error("too-complex", mean ? Tr::tr("%1; its mean is %2").arg(cause, figureText(*mean)) : cause);
}

std::optional<double> closedFormMean(const Expression& expression) {
    return evaluate(expression.steps, MeanVisitor{expression.terms});
}

QByteArray oddsCsv(const QList<NamedOdds>& series) {
    const auto digits = [](double probability) { return QString::number(probability, 'g', 13); };
    CsvRows rows{{"expression", "total", "exactly", "at_least", "at_most"}};
    for (const NamedOdds& each : series) {
        for (const Odds::Line& line : each.odds.lines) // Only the name is guarded: a negative total is a number.
            rows.append({guardFormula(each.name), QString::number(line.total), digits(line.exactly),
                         digits(line.atLeast), digits(line.atMost)});
    }
    return *encodeText(writeCsv(rows), Encoding::Utf8WithMark);
}

QString chanceText(double probability) {
    const double percent = 100 * probability;
    if (probability == 0 || probability >= 1)
        return probability == 0 ? "0%" : "100%";
    if (percent > 99.99)
        return "> 99.99%";
    return (percent < 0.01 ? QString::number(percent, 'g', 2) : QString::number(percent, 'f', 2)) + u'%';
}

QString summaryText(const Odds& odds) {
    const QString range = odds.least && odds.most ? Tr::tr("from %1 to %2").arg(*odds.least).arg(*odds.most)
                          : odds.least            ? Tr::tr("from %1 up, without limit").arg(*odds.least)
                          : odds.most             ? Tr::tr("from %1 down, without limit").arg(*odds.most)
                                                  : Tr::tr("without limit either way");
    return Tr::tr("mean %1, spread %2, %3").arg(figureText(odds.mean), figureText(odds.standardDeviation), range);
}

} // namespace chancery::dice
