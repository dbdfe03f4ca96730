#pragma once

#include "core/dice/odds/Distribution.h"

namespace chancery::dice {

/// The most probability that an expression's cut-off explosions may lose.
constexpr double mostLeftover = 1e-13;

/// For a node whose value is whole. Throws `Budget::Abandoned`.
Distribution distributionOf(const Node& root, Budget& budget, double leftover = mostLeftover);

/// True also where finding out would take more than a moment.
bool canBeFraction(const Node& node);

} // namespace chancery::dice
