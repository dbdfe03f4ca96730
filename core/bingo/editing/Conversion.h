#pragma once

#include "core/bingo/GoalList.h"

namespace chancery::bingo {

struct Conversion {
    GoalList list;
    QStringList remarks; ///< Sentences on what the new generator ignores, lacks or drops.
};

/// Fields that the new generator does not read are kept wherever its lists can hold them.
Conversion convert(const GoalList& list, Generator generator);
/// Hands the generator the user's own columns that are headed like its types, group or exclusions, such as Category.
void adoptOwnColumns(GoalList& list);

} // namespace chancery::bingo
