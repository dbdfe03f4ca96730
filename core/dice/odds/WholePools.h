#pragma once

#include "core/dice/odds/Pool.h"

namespace chancery::dice {

/// For any modifiers in any order: follows every pool that can be thrown, as a sorted list of dice. Only small pools
/// are within a budget.
Distribution totalOfWholePools(const Pool& pool, Budget& budget);

} // namespace chancery::dice
