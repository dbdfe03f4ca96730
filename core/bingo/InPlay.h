#pragma once

#include "core/bingo/GoalList.h"

namespace chancery::bingo {

/// A list without its disabled goals, and the way back to the rows of the whole one.
class InPlay {
public:
    explicit InPlay(const GoalList& whole);

    const GoalList& list() const { return m_list; }
    /// Any negative row stays as it is.
    int wholeRow(int row) const { return m_rows.value(row, row); }
    /// Anchors each at its goal in the whole list.
    Diagnostics inWhole(Diagnostics diagnostics) const;
    /// For a format that cannot mark a goal as disabled.
    Diagnostics losses() const;

private:
    GoalList m_list;
    QList<int> m_rows; ///< Empty where no goal is disabled.
    int m_disabled = 0;
};

} // namespace chancery::bingo
