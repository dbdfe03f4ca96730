#pragma once

#include "core/dice/odds/DieWalk.h"

namespace chancery::dice {

/// Equal dice that enter a pool, or one member of a group.
struct PoolSource {
    qint64 count = 0;
    LikelyDice faces;
    Modifiers own; ///< What is done to these before they join the others.
};

/// Some dice, or a group, as the odds see them.
struct Pool {
    std::vector<PoolSource> sources;
    Modifiers modifiers; ///< Only with a single source may they throw dice.
    double loss = 0;     ///< The probability that one chain of explosions may lose by being cut off.
};

} // namespace chancery::dice
