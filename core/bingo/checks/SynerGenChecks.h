#pragma once

#include "core/bingo/GoalList.h"

namespace chancery::bingo {

/// The part of `checkList` about types, references and numbers that only SynerGen has, for these rows.
Diagnostics checkSynerGen(const GoalList& list, const QList<int>& rows);

} // namespace chancery::bingo
