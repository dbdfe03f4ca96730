#include "core/rooms/search/sokoban/Freezes.h"

#include <algorithm>

namespace chancery::rooms::search::sokoban {

Freezes::Freezes(const Course& course)
    : m_course(course), m_maze(course.maze()), m_needs(m_maze.size()), m_obstacles(m_maze.obstacles({})) {
    const auto cellCount = static_cast<Cell>(m_maze.size());
    for (Cell cell = 1; cell < cellCount; ++cell) {
        for (Way way = 0; way < wayCount; ++way) {
            if (course.isLive(m_maze.next(cell, way)))
                m_needs[cell][way] = {course.playerBefore(cell, way), course.roomFor(cell, way)};
        }
    }
}

bool Freezes::hasStrayFrozen(std::span<const Cell> blocks) {
    for (const Cell block : m_frozen)
        m_obstacles[block] = 0;
    m_frozen.assign(blocks.begin(), blocks.end());
    for (const Cell block : m_frozen)
        m_obstacles[block] = 1;

    // All are taken to be frozen, and each round thaws those that can move between the rest.
    for (std::size_t before = 0; before != m_frozen.size();) {
        before = m_frozen.size();
        std::size_t kept = 0;
        for (const Cell block : m_frozen) {
            if (canMove(block, 0) || canMove(block, 1) || canMove(block, 2) || canMove(block, 3))
                m_obstacles[block] = 0;
            else
                m_frozen[kept++] = block;
        }
        m_work += 2 * std::ssize(m_frozen);
        m_frozen.resize(kept);
    }
    return !std::ranges::all_of(m_frozen, [this](Cell block) { return m_course.isTarget(block); });
}

bool Freezes::wallsOff(std::span<const Cell> blocks, Cell moved) {
    if (m_frozen.empty())
        return false;

    const auto isAllIn = [](std::span<const Cell> cells, const CellFlags& flags) {
        return std::ranges::all_of(cells, [&flags](Cell cell) { return flags[cell] != 0; });
    };
    CellFlags& live = m_liveCells[m_frozen];
    if (live.empty())
        live = spread(m_course.targets(), true);
    return !isAllIn(blocks, live) || (m_obstacles[moved] && !isAllIn(m_course.targets(), spread(blocks, false)));
}

CellFlags Freezes::spread(std::span<const Cell> sources, bool goesAgainstMoves) {
    CellFlags isMet = m_obstacles;
    Cells queue;
    queue.reserve(m_maze.size());
    for (const Cell source : sources) {
        if (!std::exchange(isMet[source], 1))
            queue.push_back(source);
    }
    for (std::size_t at = 0; at < queue.size(); ++at) {
        for (Way way = 0; way < wayCount; ++way) {
            const Cell beside = m_maze.next(queue[at], way);
            if (isMet[beside] || !(goesAgainstMoves ? canMove(beside, reversed(way)) : canMove(queue[at], way)))
                continue;
            isMet[beside] = 1;
            queue.push_back(beside);
        }
    }
    m_work += 2 * std::ssize(queue);
    return isMet;
}

} // namespace chancery::rooms::search::sokoban
