#pragma once

#include "core/dice/Expression.h"

#include <QString>

namespace chancery::dice {

/// The expression in plain words: "roll 4 six-sided dice, keep the highest 3".
QString reading(const Expression& expression);

} // namespace chancery::dice
