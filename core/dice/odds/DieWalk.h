#pragma once

#include "core/dice/odds/Distribution.h"

namespace chancery::dice {

struct LikelyDie {
    PoolDie die;
    double chance = 0;
};

/// What one die may be. The chances need not add up to 1, and a die may be listed more than once.
using LikelyDice = std::vector<LikelyDie>;

LikelyDice allFaces(const Die& die, Budget& budget);
LikelyDice diceOf(const Distribution& values);
Distribution valuesOf(const LikelyDice& dice);
double chanceOf(const LikelyDice& dice);
/// The die that stands after a reroll, with `chance` in all.
LikelyDice rerolledDie(const LikelyDice& faces, const Reroll& reroll, double chance);

/// The next bonus throw of an explosion, split by whether it explodes in turn.
struct BonusThrow {
    LikelyDice exploding;
    LikelyDice quiet;

    BonusThrow(const LikelyDice& faces, const Explosion& explosion);
    /// How many throws of a chain to follow so that no more than `loss` of the probability is left out.
    qint64 depth(double loss, Budget& budget) const;
};

/// The dice into which `exploding` dice compound.
LikelyDice compoundedDice(const LikelyDice& exploding, const BonusThrow& bonus, double loss, Budget& budget);

/// Follows one die, and the bonus dice that it brings, through steps that act on each die alone.
///
/// Sums, bounds, means and whole pools all need this, and differ only in what they keep of the dice that come out.
/// That is the `Algebra`. Its `Value` describes a random handful of dice, is impossible by default, and it has:
///
///     Value oneOf(const LikelyDice&)       one die
///     Value noDice(double chance)
///     void add(Value&, const Value&)       one handful or the other
///     Value both(const Value&, const Value&)
///     Value chains(const Value& exploding, const Value& quiet, const BonusThrow&)    any number, and then one
///     LikelyDice compounded(const LikelyDice& exploding, const BonusThrow&)
template <class Algebra>
class DieWalk {
public:
    using Value = typename Algebra::Value;

    /// `faces` are those of a fresh throw, and `modifiers` tells how conditions test a die.
    DieWalk(const LikelyDice& faces, QList<Step> steps, const Modifiers& modifiers, Algebra& algebra, Budget& budget)
        : m_faces(faces), m_steps(std::move(steps)), m_modifiers(modifiers), m_algebra(algebra), m_budget(budget),
          m_bonusDice(m_steps.size()) {}

    Value of(const LikelyDice& dice, qsizetype index = 0) {
        if (dice.empty())
            return {};
        m_budget.spend(50 + 25 * static_cast<double>(dice.size()));
        if (index == m_steps.size())
            return m_algebra.oneOf(dice);
        return std::visit([&](const auto& step) { return this->after(step, dice, index + 1); }, m_steps.at(index));
    }

private:
    struct Split {
        LikelyDice picked;
        LikelyDice others;
    };

    Split split(const LikelyDice& dice, const Pick& pick) const {
        m_budget.spend(2 * static_cast<double>(dice.size()) * static_cast<double>(pick.when.anyOf.size()));
        Split parts;
        for (const LikelyDie& each : dice)
            (pick.when.matches(m_modifiers.tested(each.die)) ? parts.picked : parts.others).push_back(each);
        return parts;
    }

    Value after(const Reroll& reroll, const LikelyDice& dice, qsizetype next) {
        Split parts = split(dice, reroll.dice);
        if (!parts.picked.empty()) {
            const LikelyDice fresh = rerolledDie(m_faces, reroll, chanceOf(parts.picked));
            parts.others.insert(parts.others.end(), fresh.begin(), fresh.end());
        }
        return of(parts.others, next);
    }

    Value after(const Explosion& explosion, const LikelyDice& dice, qsizetype next) {
        Split parts = split(dice, explosion.dice);
        if (parts.picked.empty())
            return of(parts.others, next);

        if (explosion.compounds()) {
            const LikelyDice grown = m_algebra.compounded(parts.picked, BonusThrow(m_faces, explosion));
            parts.others.insert(parts.others.end(), grown.begin(), grown.end());
            return of(parts.others, next);
        }
        Value value = of(parts.others, next);
        m_algebra.add(value, m_algebra.both(of(parts.picked, next), bonusDice(explosion, next)));
        return value;
    }

    Value after(const Clamp& clamp, LikelyDice dice, qsizetype next) {
        for (LikelyDie& each : dice)
            each.die.value = std::clamp(each.die.value, clamp.least, clamp.most);
        return of(dice, next);
    }

    Value after(const Filter& filter, const LikelyDice& dice, qsizetype next) {
        const Split parts = split(dice, filter.dice);
        Value value = of(filter.keeps ? parts.picked : parts.others, next);
        if (const LikelyDice& dropped = filter.keeps ? parts.others : parts.picked; !dropped.empty())
            m_algebra.add(value, m_algebra.noDice(chanceOf(dropped)));
        return value;
    }

    /// The other steps look at the whole pool.
    template <class PoolStep>
    Value after(const PoolStep& /*step*/, const LikelyDice& /*dice*/, qsizetype /*next*/) {
        Q_UNREACHABLE();
    }

    /// All that one explosion brings, to the end of its chain.
    const Value& bonusDice(const Explosion& explosion, qsizetype next) {
        std::optional<Value>& known = m_bonusDice[next - 1];
        if (!known) {
            const BonusThrow bonus(m_faces, explosion);
            Value quiet = of(bonus.quiet, next);
            known = bonus.exploding.empty() ? quiet : m_algebra.chains(of(bonus.exploding, next), quiet, bonus);
        }
        return *known;
    }

    const LikelyDice& m_faces;
    QList<Step> m_steps;
    const Modifiers& m_modifiers;
    Algebra& m_algebra;
    Budget& m_budget;
    std::vector<std::optional<Value>> m_bonusDice; ///< For each step.
};

/// `Algebra::chains` for an algebra of probabilities, followed to `depth` throws.
template <class Algebra, class Value>
Value chainsByLength(Algebra& algebra, const Value& exploding, const Value& quiet, qint64 depth) {
    Value all = quiet;
    Value longest = quiet;
    for (qint64 length = 1; length < depth; ++length) {
        longest = algebra.both(longest, exploding);
        algebra.add(all, longest);
    }
    return all;
}

/// Of `count` independent handfuls.
template <class Algebra, class Value>
Value repeatedHandful(Algebra& algebra, const Value& one, qint64 count) {
    if (count <= 1)
        return count == 1 ? one : algebra.noDice(1);
    const Value half = repeatedHandful(algebra, one, count / 2);
    const Value doubled = algebra.both(half, half);
    return count % 2 == 0 ? doubled : algebra.both(doubled, one);
}

} // namespace chancery::dice
