#include "core/rooms/search/sokoban/Routes.h"

#include <algorithm>

namespace chancery::rooms::search::sokoban {

Routes::Routes(const Course& course)
    : m_course(course), m_maze(course.maze()), m_cuts(m_maze), m_obstacles(m_maze.obstacles({})),
      m_seenSides(m_maze.size()) {}

const std::vector<Routes::End>& Routes::find(const Board& board, Cell block) {
    m_ends.clear();
    Cuts::Sides reached = 0;
    bool canMove = false;
    for (Way way = 0; way < wayCount; ++way) {
        reached |= Cuts::Sides{board.reaches(m_maze.next(block, way))} << way;
        canMove |= m_course.allows(board, block, way);
    }
    if (!canMove)
        return m_ends;

    for (const Cell other : board.blocks())
        m_obstacles[other] = other != block;
    const int cells = m_cuts.findAround(m_obstacles, block);
    const int otherRegions = regionsWithout(board, block) - 1;

    m_stops.assign(1, {block, reached});
    m_seenSides[block] = static_cast<std::uint8_t>(reached);
    for (int at = 0; at < std::ssize(m_stops); ++at) {
        const Stop stop = m_stops[at];
        for (Way way = 0; way < wayCount; ++way) {
            const Way side = m_course.sideFor(way);
            const Cell to = m_maze.next(stop.cell, way);
            if ((stop.sides >> side & 1) == 0 || (m_seenSides[to] >> side & 1) != 0 || !m_course.isLive(to) ||
                m_obstacles[m_course.roomFor(stop.cell, way)])
                continue;

            const Cuts::Sides sides = m_cuts.joinedTo(to, side);
            m_seenSides[to] |= static_cast<std::uint8_t>(sides);
            m_stops.push_back({to, sides, at, way, stop.length + 1});
            m_ends.push_back({{block, to, m_maze.next(to, side)},
                              otherRegions + m_cuts.pieceCount(to),
                              m_cuts.pieceSize(to, side),
                              stop.length + 1});
        }
    }

    for (const Stop& stop : m_stops)
        m_seenSides[stop.cell] = 0;
    for (const Cell other : board.blocks())
        m_obstacles[other] = 0;
    m_work += 3 * cells + 8 * std::ssize(m_stops);
    return m_ends;
}

Shifts Routes::movesOf(const Board& board, const Haul& haul) {
    find(board, haul.from);
    const auto end = std::ranges::find_if(
        m_ends, [&](const End& each) { return each.haul.to == haul.to && each.haul.player == haul.player; });

    Shifts moves;
    for (auto at = end - m_ends.begin() + 1; at != 0; at = m_stops[at].previous)
        moves.push_back({m_stops[m_stops[at].previous].cell, static_cast<std::uint8_t>(m_stops[at].way)});
    std::ranges::reverse(moves);
    return moves;
}

int Routes::regionsWithout(const Board& board, Cell block) const {
    const std::array<Cell, wayCount>& beside = m_maze.neighbours(block);
    int joined = 0;
    for (Way way = 0; way < wayCount; ++way) {
        const auto isSame = [&](Cell other) { return board.regionOf(other) == board.regionOf(beside[way]); };
        joined += board.isFree(beside[way]) && std::none_of(beside.begin(), beside.begin() + way, isSame);
    }
    return board.regionCount() - joined + 1;
}

} // namespace chancery::rooms::search::sokoban
