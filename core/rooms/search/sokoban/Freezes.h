#pragma once

#include "core/rooms/search/sokoban/Course.h"

#include <map>

namespace chancery::rooms::search::sokoban {

/// Proofs that a position is dead, from the blocks that can never move again.
class Freezes {
public:
    explicit Freezes(const Course& course);

    /// Whether such a block is not on a target.
    bool hasStrayFrozen(std::span<const Cell> blocks);
    /// After that has said no: whether those on targets wall a block off from all targets, or, if the block that
    /// moved last is one of them, a target from all blocks.
    bool wallsOff(std::span<const Cell> blocks, Cell moved);

    std::uint64_t bytes() const { return m_liveCells.size() * (m_maze.size() + 2 * m_course.targets().size() + 128); }
    Work takeWork() { return std::exchange(m_work, 0); }

private:
    /// The two cells that a move needs free. One is `wall` if the move is never any use.
    using Needs = std::array<std::array<Cell, 2>, wayCount>;

    bool canMove(Cell block, Way way) const {
        return (m_obstacles[m_needs[block][way][0]] | m_obstacles[m_needs[block][way][1]]) == 0;
    }
    /// The obstacles, and what is met by spreading from `sources` along the moves of a block or against them.
    CellFlags spread(std::span<const Cell> sources, bool goesAgainstMoves);

    const Course& m_course;
    const Maze& m_maze;
    std::vector<Needs> m_needs;
    Cells m_frozen;
    CellFlags m_obstacles;                  ///< The wall and the frozen blocks.
    std::map<Cells, CellFlags> m_liveCells; ///< By the frozen blocks.
    Work m_work = 0;
};

} // namespace chancery::rooms::search::sokoban
