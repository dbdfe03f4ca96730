#pragma once

#include "core/bingo/GoalList.h"

#include <vector>

namespace chancery::bingo {

/// Which goals of a list for `fair` may not share a board: those of one group, those of one name, and a goal and any
/// that it excludes by name, key or id.
struct Exclusions {
    struct Dangling {
        int row = 0;
        QString name;
    };

    explicit Exclusions(const GoalList& list);

    std::vector<std::vector<int>> bans; ///< By row. Two goals with a number in common exclude each other.
    QList<Dangling> dangling;           ///< References to no goal.
};

} // namespace chancery::bingo
