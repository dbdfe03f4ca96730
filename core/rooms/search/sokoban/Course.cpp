#include "core/rooms/search/sokoban/Course.h"

#include <algorithm>

namespace chancery::rooms::search::sokoban {
namespace {

std::vector<Placement> solvedPlacements(const Level& level) {
    if (level.finish)
        return {{level.goals, *level.finish}};

    // Where every cell is a goal, the level has no room for a player and is not one of ours.
    const CellFlags obstacles = level.maze.obstacles(level.goals);
    Board board(level.maze);
    board.set(level.goals, static_cast<Cell>(std::ranges::find(obstacles, 0) - obstacles.begin()));
    board.findRegions();

    std::vector<std::span<const Cell>> regions;
    for (int region = 1; region <= board.regionCount(); ++region)
        regions.push_back(board.cellsOf(static_cast<Board::Region>(region)));
    std::ranges::stable_sort(regions, std::greater(), [](std::span<const Cell> cells) { return cells.size(); });

    std::vector<Placement> placements;
    placements.reserve(regions.size());
    for (const std::span<const Cell> cells : regions)
        placements.push_back({level.goals, cells.front()});
    return placements;
}

} // namespace

Course::Course(const Level& level, Heading heading)
    : m_maze(level.maze), m_pulls(heading == Heading::Backwards),
      m_starts(m_pulls ? solvedPlacements(level) : std::vector{level.start}),
      m_targets(m_pulls ? level.start.blocks : level.goals), m_finish(m_pulls ? level.start.player : level.finish),
      m_isTarget(m_maze.flagsOf(m_targets)), m_isLive(m_maze.size()), m_cuts(m_maze),
      m_distances(m_targets.size() * m_maze.size() * wayCount + 1) {
    const CellFlags walls = m_maze.obstacles({});
    m_cuts.findEverywhere(walls);
    for (std::size_t target = 0; target < m_targets.size(); ++target) {
        const std::vector<int> distances = spreadFrom({&m_targets[target], 1}, walls, m_cuts);
        for (std::size_t spot = 0; spot < distances.size(); ++spot) {
            m_distances[spot * m_targets.size() + target] = distances[spot];
            if (distances[spot] != unreachable)
                m_isLive[spot / wayCount] = 1;
        }
    }
}

bool Course::isAtEnd(const Board& board) const {
    return board.blocks() == m_targets && (!m_finish || board.reaches(*m_finish));
}

std::vector<int> Course::distancesTo(std::span<const Cell> ends, const CellFlags& obstacles) const {
    Cuts cuts(m_maze);
    cuts.findEverywhere(obstacles);
    const std::vector<int> bySide = spreadFrom(ends, obstacles, cuts);

    std::vector<int> distances(m_maze.size(), unreachable);
    for (std::size_t spot = 0; spot < bySide.size(); ++spot)
        distances[spot / wayCount] = std::min(distances[spot / wayCount], bySide[spot]);
    return distances;
}

Shifts Course::asPushes(Shifts moves) const {
    if (m_pulls) {
        std::ranges::reverse(moves);
        for (Shift& move : moves)
            move = {m_maze.next(move.from, move.way), static_cast<std::uint8_t>(reversed(move.way))};
    }
    return moves;
}

std::vector<int> Course::spreadFrom(std::span<const Cell> ends, const CellFlags& obstacles, const Cuts& cuts) const {
    std::vector<int> distances(static_cast<std::size_t>(m_maze.size()) * wayCount, unreachable);
    std::vector<int> queue;
    const auto reach = [&](Cell cell, Cuts::Sides sides, int distance) {
        for (Way side = 0; side < wayCount; ++side) {
            if ((sides >> side & 1) != 0) {
                distances[cell * wayCount + side] = distance;
                queue.push_back(cell * wayCount + side);
            }
        }
    };

    for (const Cell end : ends) {
        if (!obstacles[end])
            reach(end, 15, 0);
    }
    for (std::size_t at = 0; at < queue.size(); ++at) {
        const auto cell = static_cast<Cell>(queue[at] / wayCount);
        const Way side = queue[at] % wayCount;
        const Cell before = m_maze.next(cell, reversed(sideFor(side)));
        const bool hasRoom = !obstacles[before] && !obstacles[m_maze.next(m_pulls ? cell : before, side)];
        if (hasRoom && distances[before * wayCount + side] == unreachable)
            reach(before, cuts.joinedTo(before, side), distances[queue[at]] + 1);
    }
    return distances;
}

} // namespace chancery::rooms::search::sokoban
