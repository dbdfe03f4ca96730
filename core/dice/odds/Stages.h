#pragma once

#include "core/dice/odds/DieWalk.h"

namespace chancery::dice {

/// Steps in the shape for which there are quick methods: one look at the ranks, and before and after it only steps
/// that act on each die alone.
struct Stages {
    QList<Step> before;
    QList<Selection> selections; ///< One after another.
    QList<Step> after;

    /// Nothing where the steps have another shape.
    static std::optional<Stages> of(const Modifiers& modifiers);

    Ranks kept(qint64 poolSize) const;
};

/// Whether the steps leave exactly one die for each die of these faces.
bool keepsOneDie(const QList<Step>& steps, const LikelyDice& faces);

/// What one die is after steps of which `keepsOneDie` holds. Compounding may lose `loss` of the probability.
LikelyDice oneDieAfter(const LikelyDice& dice, const QList<Step>& steps, const LikelyDice& faces,
                       const Modifiers& modifiers, double loss, Budget& budget);

/// Dice that explode into new dice, of which the first throws and the bonus throws are alike.
struct GrowingPool {
    Distribution exploding; ///< The values of the dice that bring another.
    Distribution quiet;
    bool repeats = false;

    /// Nothing unless the steps are such an explosion with its reroll, and clamps after it.
    static std::optional<GrowingPool> of(const LikelyDice& faces, const QList<Step>& steps, const Modifiers& modifiers,
                                         Budget& budget);
};

} // namespace chancery::dice
