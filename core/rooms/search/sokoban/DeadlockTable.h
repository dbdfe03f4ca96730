#pragma once

#include "core/rooms/search/sokoban/Freezes.h"
#include "core/rooms/search/sokoban/PlacementTable.h"

namespace chancery::rooms::search::sokoban {

/// Proves positions dead. Beyond frozen blocks it looks at each corral, a region that the player is shut out of: a
/// small search tries to clear the blocks round it with all others taken away. If that cannot be done, no position
/// with those blocks can be solved. The same corrals come again and again, so the verdicts are kept in a table.
class DeadlockTable {
public:
    /// A corral's search gives up after so many states.
    DeadlockTable(const Course& course, int mostTrialStates);

    /// The board's regions have been found. `moved` is the block that moved last, since only its corrals are new.
    bool isDead(const Board& board, Cell moved);

    Work takeWork() { return std::exchange(m_work, 0) + m_freezes.takeWork(); }
    std::uint64_t bytes() const { return m_freezes.bytes() + m_fences.bytes() + m_isFenceDead.size() / 8; }

private:
    /// Fills `m_fence` and `m_isInside` with a corral, or with all that hang together with it.
    void enclose(const Board& board, Cell cell, bool takesNeighbours);
    bool isFenceDead();
    bool cannotBeCleared();
    /// Adds what follows the placement on `m_trial` to the open ones.
    void openSuccessors();

    const Course& m_course;
    const Maze& m_maze;
    int m_mostTrialStates;
    Freezes m_freezes;
    PlacementTable m_fences;
    std::vector<bool> m_isFenceDead;

    Placement m_fence;
    Cells m_inside;
    CellFlags m_isInside; ///< The corral and its fence.
    Board m_trial;
    std::vector<Placement> m_open; ///< Up to `m_openCount`; the rest keep their memory for the next search.
    std::size_t m_openCount = 0;
    Work m_work = 0;
};

} // namespace chancery::rooms::search::sokoban
