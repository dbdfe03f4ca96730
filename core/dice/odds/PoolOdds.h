#pragma once

#include "core/dice/odds/Pool.h"

namespace chancery::dice {

/// By the quickest method that suits the modifiers.
Distribution totalOf(const Pool& pool, Budget& budget);

} // namespace chancery::dice
