#pragma once

#include "core/bingo/GoalList.h"

namespace chancery::bingo {

/// The 25 names that Bingosync's `simple` generator deals, in reading order.
Result<QStringList> dealBoard(const GoalList& list, const QString& seed);

} // namespace chancery::bingo
