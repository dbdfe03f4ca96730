#include "core/dice/odds/DieWalk.h"

#include <cmath>

namespace chancery::dice {

LikelyDice allFaces(const Die& die, Budget& budget) {
    budget.spend(20 * static_cast<double>(die.sides()));
    LikelyDice faces;
    faces.reserve(die.sides());
    for (qint64 i = 0; i < die.sides(); ++i)
        faces.push_back({{die.face(i), die.face(i)}, 1 / static_cast<double>(die.sides())});
    return faces;
}

LikelyDice diceOf(const Distribution& values) {
    LikelyDice dice;
    for (const Outcome& outcome : values.outcomes())
        dice.push_back({{outcome.total, outcome.total}, outcome.probability});
    return dice;
}

Distribution valuesOf(const LikelyDice& dice) {
    Distribution values;
    for (const LikelyDie& each : dice)
        values.add(each.die.value, each.chance);
    return values;
}

double chanceOf(const LikelyDice& dice) {
    long double sum = 0;
    for (const LikelyDie& each : dice)
        sum += each.chance;
    return static_cast<double>(sum);
}

LikelyDice rerolledDie(const LikelyDice& faces, const Reroll& reroll, double chance) {
    LikelyDice standing = faces;
    std::erase_if(standing, [&reroll](const LikelyDie& each) { return reroll.rulesOut(each.die.face); });
    if (standing.empty()) // Only a die whose sides are rolled can get past the check for endless rerolls.
        throw Budget::Abandoned::TooComplex;

    const double scale = reroll.repeats ? chance / chanceOf(standing) : chance;
    for (LikelyDie& each : standing)
        each.chance *= scale;
    return standing;
}

BonusThrow::BonusThrow(const LikelyDice& faces, const Explosion& explosion) {
    LikelyDice standing = faces;
    if (const std::optional<Reroll>& reroll = explosion.bonusReroll) {
        const auto isRerolled = [&reroll](const LikelyDie& each) { return reroll->dice.when.matches(each.die.face); };
        LikelyDice rerolled;
        std::ranges::copy_if(faces, std::back_inserter(rerolled), isRerolled);
        std::erase_if(standing, isRerolled);
        if (!rerolled.empty()) {
            const LikelyDice fresh = rerolledDie(faces, *reroll, chanceOf(rerolled));
            standing.insert(standing.end(), fresh.begin(), fresh.end());
        }
    }

    for (LikelyDie each : standing) {
        each.die.value -= explosion.penetrates;
        const bool explodes = explosion.repeats() && explosion.dice.when.matches(each.die.face);
        (explodes ? exploding : quiet).push_back(each);
    }
    if (quiet.empty())
        throw Budget::Abandoned::TooComplex;
}

qint64 BonusThrow::depth(double loss, Budget& budget) const {
    if (exploding.empty())
        return 1;
    budget.noteCutOff();
    return static_cast<qint64>(std::ceil(std::log(loss) / std::log(chanceOf(exploding))));
}

LikelyDice compoundedDice(const LikelyDice& exploding, const BonusThrow& bonus, double loss, Budget& budget) {
    const Distribution chains =
        valuesOf(bonus.quiet).afterChains(valuesOf(bonus.exploding), bonus.depth(loss, budget), budget);

    // A die that was clamped before keeps the difference between its face and its value.
    std::map<qint64, LikelyDice> byDifference;
    for (const LikelyDie& each : exploding)
        byDifference[each.die.face - each.die.value].push_back(each);
    LikelyDice grown;
    for (const auto& [difference, dice] : byDifference) {
        for (const Outcome& outcome : valuesOf(dice).plus(chains, budget).outcomes())
            grown.push_back({{outcome.total + difference, outcome.total}, outcome.probability});
    }
    return grown;
}

} // namespace chancery::dice
