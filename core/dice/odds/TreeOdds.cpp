#include "core/dice/odds/TreeOdds.h"

#include "core/dice/odds/PoolOdds.h"

#include <cmath>

namespace chancery::dice {
namespace {

struct LikelyFraction {
    Fraction value;
    double probability = 0;
};

/// The odds of a node's value. Nearly all values are whole, and only the others pay for a list.
class ValueOdds {
public:
    explicit ValueOdds(Distribution whole) : m_whole(std::move(whole)) {}

    ValueOdds(std::vector<LikelyFraction> values, Budget& budget) {
        if (std::ranges::all_of(values, &Fraction::isWhole, &LikelyFraction::value)) {
            std::vector<Outcome> outcomes;
            outcomes.reserve(values.size());
            for (const LikelyFraction& each : values)
                outcomes.push_back({each.value.numerator, each.probability});
            m_whole = Distribution::of(std::move(outcomes), budget);
            m_whole.trim();
            return;
        }

        const auto count = static_cast<double>(values.size());
        budget.spend(12 * count * std::log2(count));
        std::ranges::stable_sort(values, {}, &LikelyFraction::value);
        for (const LikelyFraction& each : values) {
            if (m_fractions.empty() || m_fractions.back().value != each.value)
                m_fractions.push_back({each.value, 0});
            m_fractions.back().probability += each.probability;
        }
        Budget::checkSize(std::ssize(m_fractions));
    }

    bool isWhole() const { return m_fractions.empty(); }
    const Distribution& whole() const { return m_whole; }

    std::vector<LikelyFraction> values() const {
        std::vector<LikelyFraction> list = m_fractions;
        for (const Outcome& outcome : m_whole.outcomes())
            list.push_back({{outcome.total}, outcome.probability});
        return list;
    }

private:
    Distribution m_whole;
    std::vector<LikelyFraction> m_fractions;
};

qsizetype repeatingExplosionsIn(const Node& root) {
    const auto repeats = [](const Step& step) {
        return std::holds_alternative<Explosion>(step) && std::get<Explosion>(step).repeats();
    };
    qsizetype explosions = 0;
    for (const Node* node : root.subtree()) {
        if (const auto* term = node->as<Dice>())
            explosions += std::ranges::count_if(term->modifiers.steps, repeats);
    }
    return explosions;
}

/// The least number by which all these values can be multiplied to make them whole.
std::optional<qint64> denominatorOf(const std::vector<ValueOdds>& operands) {
    std::optional<qint64> denominator = 1;
    for (const ValueOdds& operand : operands) {
        if (operand.isWhole())
            continue;
        for (const LikelyFraction& each : operand.values())
            denominator = denominator ? commonDenominator(*denominator, each.value.denominator) : std::nullopt;
    }
    return denominator;
}

class OddsWalker {
public:
    OddsWalker(double lossOfATerm, Budget& budget) : m_lossOfATerm(lossOfATerm), m_budget(budget) {}

    ValueOdds operator()(const Fraction& number, const Node& /*node*/) const {
        if (number.isWhole())
            return ValueOdds(Distribution::certain(number.numerator));
        return {{{number, 1}}, m_budget};
    }

    ValueOdds operator()(const Dice& dice, const Node& node) {
        if (dice.count && dice.die)
            return ValueOdds(ofDice(*dice.count, *dice.die, dice.modifiers));

        const Distribution counts =
            dice.count ? Distribution::certain(*dice.count) : walk(*this, node.operands.first()).whole();
        if (dice.die)
            return ValueOdds(ofRolledCount(counts, *dice.die, dice.modifiers));

        Distribution mixture;
        for (const Outcome& sides : walk(*this, node.operands.last()).whole().outcomes()) {
            const Die die{1, sides.total};
            mixture.add(ofRolledCount(counts, die, dice.modifiers.forDie(die)), 0, sides.probability, m_budget);
        }
        return ValueOdds(mixture);
    }

    ValueOdds operator()(const Group& group, const Node& node) {
        if (group.members == Group::Members::DiceInFormula)
            throw Budget::Abandoned::TooComplex;
        return group.members == Group::Members::Dice ? ofPooledDice(group, node) : ofMembers(group, node);
    }

    ValueOdds operator()(Function function, const Node& node) {
        const ValueOdds operand = walk(*this, node.operands.first());
        std::vector<LikelyFraction> values = operand.values();
        m_budget.spend(30 * static_cast<double>(values.size()));
        for (LikelyFraction& each : values)
            each.value = apply(function, each.value);
        if (function == Function::Negate)
            std::ranges::reverse(values);
        return {std::move(values), m_budget};
    }

    ValueOdds operator()(Operation operation, const Node& node) {
        const ValueOdds left = walk(*this, node.operands[0]);
        const ValueOdds right = walk(*this, node.operands[1]);
        return combined(operation, left, right);
    }

private:
    double lossOfAChain(qint64 dice, const Modifiers& modifiers) const {
        // The bonus dice of one explosion start chains of their own in the next.
        const auto explosions = std::ranges::count_if(
            modifiers.steps, [](const Step& step) { return std::holds_alternative<Explosion>(step); });
        const double chains = static_cast<double>(std::max<qint64>(1, dice));
        return m_lossOfATerm / (explosions > 1 ? chains * std::pow(100, explosions - 1) : chains);
    }

    Distribution ofDice(qint64 count, const Die& die, const Modifiers& modifiers) const {
        m_budget.spend(1000);
        Pool pool{.modifiers = modifiers, .loss = lossOfAChain(count, modifiers)};
        pool.sources.push_back({count, allFaces(die, m_budget)});
        return totalOf(pool, m_budget);
    }

    Distribution ofRolledCount(const Distribution& counts, const Die& die, const Modifiers& modifiers) const {
        const std::vector<Outcome> outcomes = counts.outcomes();
        Distribution mixture;
        if (!std::ranges::all_of(modifiers.steps, actsOnEachDie)) {
            for (const Outcome& count : outcomes)
                mixture.add(ofDice(count.total, die, modifiers), 0, count.probability, m_budget);
            return mixture;
        }

        // Each sum is the one before with some more dice.
        Pool pool{.modifiers = modifiers, .loss = lossOfAChain(outcomes.back().total, modifiers)};
        pool.sources.push_back({1, allFaces(die, m_budget)});
        const Distribution one = totalOf(pool, m_budget);
        Distribution sum = Distribution::certain(0);
        qint64 summed = 0;
        for (const Outcome& count : outcomes) {
            sum = sum.plus(one.repeated(count.total - std::exchange(summed, count.total), m_budget), m_budget);
            mixture.add(sum, 0, count.probability, m_budget);
        }
        return mixture;
    }

    ValueOdds ofPooledDice(const Group& group, const Node& node) {
        Distribution mixture;
        addPooled({.modifiers = group.modifiers, .loss = 1}, node.operands, 1, mixture);
        return ValueOdds(mixture);
    }

    /// Adds the first of `terms` to the pool, with each count and die that it can have, and goes on to the others.
    void addPooled(const Pool& pool, const QList<Node>& terms, double chance, Distribution& mixture) {
        if (terms.isEmpty())
            return mixture.add(totalOf(pool, m_budget), 0, chance, m_budget);

        const Node& term = terms.first();
        const Dice& dice = *term.as<Dice>();
        const Distribution counts =
            dice.count ? Distribution::certain(*dice.count) : walk(*this, term.operands.first()).whole();
        const Distribution sides = dice.die ? Distribution::certain(0) : walk(*this, term.operands.last()).whole();
        for (const Outcome& count : counts.outcomes()) {
            for (const Outcome& highest : sides.outcomes()) {
                const Die die = dice.die.value_or(Die{1, highest.total});
                m_budget.spend(2000 * static_cast<double>(pool.sources.size() + 1));
                Pool larger = pool;
                larger.loss = std::min(pool.loss, lossOfAChain(count.total, dice.modifiers));
                larger.sources.push_back({count.total, allFaces(die, m_budget), dice.modifiers.forDie(die)});
                addPooled(larger, terms.mid(1), chance * count.probability * highest.probability, mixture);
            }
        }
    }

    ValueOdds ofMembers(const Group& group, const Node& node) {
        std::vector<ValueOdds> members;
        for (const Node& member : node.operands)
            members.push_back(walk(*this, member));

        if (!group.modifiers.changeTheTotal()) {
            ValueOdds sum(Distribution::certain(0));
            for (const ValueOdds& member : members)
                sum = combined(Operation::Add, sum, member);
            return sum;
        }

        // A pool holds whole numbers, so fractions are put over one denominator.
        const std::optional<qint64> denominator = denominatorOf(members);
        if (!denominator)
            throw Budget::Abandoned::TooComplex;
        Pool pool{.modifiers = group.modifiers.scaled(*denominator)};
        for (const ValueOdds& member : members)
            pool.sources.push_back({1, diceOf(numerators(member, *denominator))});
        return over(totalOf(pool, m_budget), group.modifiers.count ? 1 : *denominator);
    }

    Distribution numerators(const ValueOdds& odds, qint64 denominator) const {
        if (denominator == 1)
            return odds.whole();
        try {
            return ofEachPair(Operation::Multiply, odds, ValueOdds(Distribution::certain(denominator))).whole();
        } catch (const Budget::Abandoned& why) { // It is the method that overflows, and not the roll.
            throw why == Budget::Abandoned::TooGreat ? Budget::Abandoned::TooComplex : why;
        }
    }

    ValueOdds over(const Distribution& numerators, qint64 denominator) const {
        if (denominator == 1)
            return ValueOdds(numerators);
        return ofEachPair(Operation::Divide, ValueOdds(numerators), ValueOdds(Distribution::certain(denominator)));
    }

    ValueOdds combined(Operation operation, const ValueOdds& left, const ValueOdds& right) const {
        if (left.isWhole() && right.isWhole() && operation != Operation::Divide && operation != Operation::Power)
            return ValueOdds(left.whole().combined(operation, right.whole(), m_budget));

        // Halves and thirds are added as whole numbers, which is a convolution and far quicker than pair by pair.
        constexpr qint64 smallDenominator = 12;
        if (operation == Operation::Add || operation == Operation::Subtract) {
            if (const std::optional<qint64> common = denominatorOf({left, right});
                common && *common <= smallDenominator)
                return over(numerators(left, *common).combined(operation, numerators(right, *common), m_budget),
                            *common);
        }
        return ofEachPair(operation, left, right);
    }

    ValueOdds ofEachPair(Operation operation, const ValueOdds& left, const ValueOdds& right) const {
        const std::vector<LikelyFraction> firsts = left.values();
        const std::vector<LikelyFraction> seconds = right.values();
        Budget::checkSize(std::ssize(firsts) * std::ssize(seconds) / 8);
        m_budget.spend(150 * static_cast<double>(firsts.size() * seconds.size()));

        std::vector<LikelyFraction> results;
        for (const LikelyFraction& first : firsts) {
            for (const LikelyFraction& second : seconds) {
                const std::optional<Fraction> result = apply(operation, first.value, second.value);
                if (!result)
                    throw Budget::Abandoned::TooGreat;
                results.push_back({*result, first.probability * second.probability});
            }
        }
        return {std::move(results), m_budget};
    }

    double m_lossOfATerm;
    Budget& m_budget;
};

ValueOdds valueOddsOf(const Node& root, Budget& budget, double leftover) {
    OddsWalker walker(leftover / std::max(1.0, static_cast<double>(repeatingExplosionsIn(root))), budget);
    return walk(walker, root);
}

} // namespace

Distribution distributionOf(const Node& root, Budget& budget, double leftover) {
    return valueOddsOf(root, budget, leftover).whole();
}

bool canBeFraction(const Node& node) {
    try {
        Budget budget(Budget::glance);
        return !valueOddsOf(node, budget, mostLeftover).isWhole();
    } catch (const Budget::Abandoned&) {
        return true;
    }
}

} // namespace chancery::dice
