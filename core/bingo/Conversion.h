#pragma once

#include "core/bingo/GoalList.h"

namespace chancery::bingo {

struct Conversion {
    GoalList list;
    QStringList remarks; ///< Sentences on what the new generator ignores, lacks or drops.
};

/// Fields that the new generator does not read are kept wherever its lists can hold them.
Conversion convert(const GoalList& list, Generator generator);

} // namespace chancery::bingo
