#pragma once

#include "core/rooms/search/sokoban/Board.h"
#include "core/rooms/search/sokoban/Cuts.h"

namespace chancery::rooms::search::sokoban {

/// More than any sum of true distances.
constexpr int unreachable = 1 << 24;

struct Level {
    const Maze& maze;
    Placement start;
    Cells goals;
    std::optional<Cell> finish;
};

enum class Heading { Forwards, Backwards };

/// A level taken one way: pushing the blocks from the start to the goals, or pulling them from the goals to the start.
/// Many a level is hard one way and easy the other, and every search can go either.
class Course {
public:
    Course(const Level& level, Heading heading);

    const Maze& maze() const { return m_maze; }
    bool pulls() const { return m_pulls; }
    /// Backwards, one for each region that the player may end in, largest first.
    const std::vector<Placement>& starts() const { return m_starts; }
    const Cells& targets() const { return m_targets; }
    bool isTarget(Cell cell) const { return m_isTarget[cell] != 0; }
    bool isAtEnd(const Board& board) const;

    /// The side of a block that the player is on while it moves that way.
    Way sideFor(Way way) const { return m_pulls ? way : reversed(way); }
    Cell playerBefore(Cell block, Way way) const { return m_maze.next(block, sideFor(way)); }
    Cell playerAfter(Cell block, Way way) const { return m_pulls ? m_maze.next(m_maze.next(block, way), way) : block; }
    /// The one cell that the move needs free besides the player's.
    Cell roomFor(Cell block, Way way) const { return m_pulls ? playerAfter(block, way) : m_maze.next(block, way); }
    bool allows(const Board& board, Cell block, Way way) const {
        return board.reaches(playerBefore(block, way)) && board.isFree(roomFor(block, way)) &&
               isLive(m_maze.next(block, way));
    }

    /// Whether a block can get from the cell to any target.
    bool isLive(Cell cell) const { return m_isLive[cell] != 0; }
    /// For each target, the moves that the block needs to get there if it is alone with the player.
    const int* distances(Cell block, Cell player) const {
        return &m_distances[(block * wayCount + m_cuts.sideTowards(block, player)) * m_targets.size()];
    }
    /// For each cell, the moves that a block needs to the nearest of `ends` between these obstacles, with the player
    /// on its best side.
    std::vector<int> distancesTo(std::span<const Cell> ends, const CellFlags& obstacles) const;

    /// The pushes that make a solution out of the moves from a start to the end.
    Shifts asPushes(Shifts moves) const;

private:
    /// By cell and side.
    std::vector<int> spreadFrom(std::span<const Cell> ends, const CellFlags& obstacles, const Cuts& cuts) const;

    const Maze& m_maze;
    bool m_pulls;
    std::vector<Placement> m_starts;
    Cells m_targets;
    std::optional<Cell> m_finish;
    CellFlags m_isTarget;
    CellFlags m_isLive;
    Cuts m_cuts; ///< Of the empty maze.
    std::vector<int> m_distances;
};

} // namespace chancery::rooms::search::sokoban
