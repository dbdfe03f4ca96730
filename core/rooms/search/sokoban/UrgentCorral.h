#pragma once

#include "core/rooms/search/sokoban/Course.h"

namespace chancery::rooms::search::sokoban {

/// Corral pruning. Say that a corral must be opened sooner or later, its fence can only be pushed inwards, and the
/// player can make all of those pushes now. Nothing that he does outside changes them, so some shortest solution begins
/// with one, and no other block need be tried.
class UrgentCorral {
public:
    explicit UrgentCorral(const Course& course);

    /// The fence of the urgent corral with the fewest pushes, or else all blocks. The board's regions have been found.
    const Cells& blocksToTry(const Board& board);

private:
    /// Encloses the corral, with whatever else the player cannot reach that its fence leans on. Returns the number of
    /// pushes into it, if it is urgent.
    std::optional<int> pushesInto(const Board& board, Board::Region region);
    void enclose(const Board& board, Cell cell);

    const Course& m_course;
    const Maze& m_maze;
    CellFlags m_isInside;
    Cells m_fence;
    Cells m_bestFence;
    bool m_isUnsolved = false;
};

} // namespace chancery::rooms::search::sokoban
