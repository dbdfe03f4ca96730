#pragma once

#include "core/rooms/search/sokoban/Course.h"

namespace chancery::rooms::search::sokoban {

/// Everywhere that one block can be taken, each by its shortest route.
class Routes {
public:
    /// The same cell can be several ends, if a block there parts the player from some of its sides.
    struct End {
        Haul haul;
        int regions = 0; ///< Of the whole board afterwards.
        int area = 0;    ///< The cells that the player then reaches.
        int length = 0;
    };

    explicit Routes(const Course& course);

    /// The board's regions have been found. Nearest first.
    const std::vector<End>& find(const Board& board, Cell block);
    /// The moves of a haul that is possible on this board.
    Shifts movesOf(const Board& board, const Haul& haul);

    /// Since it was last asked.
    Work takeWork() { return std::exchange(m_work, 0); }

private:
    /// A cell of a route, with the sides that the player can get to.
    struct Stop {
        Cell cell = wall;
        Cuts::Sides sides = 0;
        int previous = 0;
        Way way = 0;
        int length = 0;
    };

    int regionsWithout(const Board& board, Cell block) const;

    const Course& m_course;
    const Maze& m_maze;
    Cuts m_cuts;
    CellFlags m_obstacles;
    std::vector<std::uint8_t> m_seenSides;
    std::vector<Stop> m_stops; ///< The block's own cell, and then one for each end.
    std::vector<End> m_ends;
    Work m_work = 0;
};

} // namespace chancery::rooms::search::sokoban
