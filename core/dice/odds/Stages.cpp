#include "core/dice/odds/Stages.h"

namespace chancery::dice {
namespace {

/// The algebra of `DieWalk` for steps that neither add nor drop dice.
struct LoneDie {
    using Value = LikelyDice;

    double loss;
    Budget& budget;

    static LikelyDice oneOf(const LikelyDice& dice) { return dice; }
    LikelyDice compounded(const LikelyDice& exploding, const BonusThrow& bonus) const {
        return compoundedDice(exploding, bonus, loss, budget);
    }

    static LikelyDice noDice(double /*chance*/) { Q_UNREACHABLE(); }
    static void add(LikelyDice& /*dice*/, const LikelyDice& /*other*/) { Q_UNREACHABLE(); }
    static LikelyDice both(const LikelyDice& /*left*/, const LikelyDice& /*right*/) { Q_UNREACHABLE(); }
    static LikelyDice chains(const LikelyDice& /*exploding*/, const LikelyDice& /*quiet*/,
                             const BonusThrow& /*bonus*/) {
        Q_UNREACHABLE();
    }
};

bool canExplode(const Explosion& explosion, const LikelyDice& faces) {
    return std::ranges::any_of(faces, [&explosion](const LikelyDie& each) {
        const bool canStand = !explosion.bonusReroll || !explosion.bonusReroll->rulesOut(each.die.face);
        return canStand && explosion.dice.when.matches(each.die.face);
    });
}

} // namespace

std::optional<Stages> Stages::of(const Modifiers& modifiers) {
    Stages stages;
    for (const Step& step : modifiers.steps) {
        const auto* selection = std::get_if<Selection>(&step);
        if (selection && stages.after.isEmpty())
            stages.selections << *selection;
        else if (actsOnEachDie(step))
            (stages.selections.isEmpty() ? stages.before : stages.after) << step;
        else
            return std::nullopt;
    }

    // Ranks know a die by its value alone, so nothing after them may ask for a face that differs from it.
    const Modifiers before{stages.before};
    const bool facesMatter = modifiers.testsFaces && (modifiers.count || !stages.after.isEmpty());
    const bool penetrates = std::ranges::any_of(stages.before, [](const Step& step) {
        return std::holds_alternative<Explosion>(step) && std::get<Explosion>(step).penetrates;
    });
    if (facesMatter && !stages.selections.isEmpty() && (before.has<Clamp>() || penetrates))
        return std::nullopt;
    return stages;
}

Ranks Stages::kept(qint64 poolSize) const {
    Ranks ranks{0, poolSize};
    for (const Selection& selection : selections) {
        const Ranks among = selection.kept(ranks.size());
        ranks = {ranks.from + among.from, ranks.from + among.to};
    }
    return ranks;
}

bool keepsOneDie(const QList<Step>& steps, const LikelyDice& faces) {
    bool valuesAreFaces = true;
    for (const Step& step : steps) {
        const auto* explosion = std::get_if<Explosion>(&step);
        if (explosion && !explosion->compounds() && (!valuesAreFaces || canExplode(*explosion, faces)))
            return false;
        if (std::holds_alternative<Filter>(step))
            return false;
        valuesAreFaces = valuesAreFaces && std::holds_alternative<Reroll>(step);
    }
    return true;
}

LikelyDice oneDieAfter(const LikelyDice& dice, const QList<Step>& steps, const LikelyDice& faces,
                       const Modifiers& modifiers, double loss, Budget& budget) {
    LoneDie algebra{loss, budget};
    return DieWalk(faces, steps, modifiers, algebra, budget).of(dice);
}

std::optional<GrowingPool> GrowingPool::of(const LikelyDice& faces, const QList<Step>& steps,
                                           const Modifiers& modifiers, Budget& budget) {
    const bool rerolls = !steps.isEmpty() && std::holds_alternative<Reroll>(steps.first());
    const qsizetype index = rerolls ? 1 : 0;
    const auto* explosion = index < steps.size() ? std::get_if<Explosion>(&steps[index]) : nullptr;
    const QList<Step> later = steps.mid(index + 1);
    const bool onlyClampsFollow =
        std::ranges::all_of(later, [](const Step& step) { return std::holds_alternative<Clamp>(step); });
    if (!explosion || explosion->compounds() || explosion->penetrates || !onlyClampsFollow ||
        rerolls != explosion->bonusReroll.has_value())
        return std::nullopt;

    LikelyDice exploding;
    LikelyDice quiet;
    for (const LikelyDie& each : oneDieAfter(faces, steps.first(index), faces, modifiers, 0, budget))
        (explosion->dice.when.matches(each.die.face) ? exploding : quiet).push_back(each);
    return GrowingPool{valuesOf(oneDieAfter(exploding, later, faces, modifiers, 0, budget)),
                       valuesOf(oneDieAfter(quiet, later, faces, modifiers, 0, budget)), explosion->repeats()};
}

} // namespace chancery::dice
