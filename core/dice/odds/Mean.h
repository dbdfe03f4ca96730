#pragma once

#include "core/dice/Expression.h"

namespace chancery::dice {

/// The mean, where it follows without a table of totals: for sums and products of dice that are not selected.
std::optional<double> closedFormMean(const Node& root);

} // namespace chancery::dice
