#include "core/rooms/search/sokoban/DeadlockTable.h"

#include <algorithm>

namespace chancery::rooms::search::sokoban {

DeadlockTable::DeadlockTable(const Course& course, int mostTrialStates)
    : m_course(course), m_maze(course.maze()), m_mostTrialStates(mostTrialStates), m_freezes(course), m_fences(m_maze),
      m_isInside(m_maze.size()), m_trial(m_maze) {}

bool DeadlockTable::isDead(const Board& board, Cell moved) {
    if (m_freezes.hasStrayFrozen(board.blocks()) || m_freezes.wallsOff(board.blocks(), moved))
        return true;
    if (m_course.pulls()) // A fence can nearly always be pulled open.
        return false;

    // The block may also have come to stand in the way of a fence that it is not part of.
    Cells corrals;
    const auto note = [&](Cell cell) {
        if (board.isShutOff(cell))
            corrals.push_back(board.cellsOf(board.regionOf(cell)).front());
    };
    for (const Cell beside : m_maze.neighbours(moved)) {
        note(beside);
        if (board.hasBlock(beside))
            std::ranges::for_each(m_maze.neighbours(beside), note);
    }
    std::ranges::sort(corrals);
    corrals.erase(std::unique(corrals.begin(), corrals.end()), corrals.end());

    for (const Cell corral : corrals) {
        for (const bool takesNeighbours : {false, true}) {
            const std::size_t smaller = takesNeighbours ? m_fence.blocks.size() : 0;
            enclose(board, corral, takesNeighbours);
            if (m_fence.blocks.size() > smaller && isFenceDead())
                return true;
        }
    }
    return false;
}

void DeadlockTable::enclose(const Board& board, Cell cell, bool takesNeighbours) {
    for (const Cell old : m_inside)
        m_isInside[old] = 0;
    m_fence.blocks.clear();
    m_fence.player = board.placement().player;
    m_inside.assign(1, cell);
    m_isInside[cell] = 1;
    for (std::size_t at = 0; at < m_inside.size(); ++at) {
        const Cell here = m_inside[at];
        if (board.hasBlock(here))
            m_fence.blocks.push_back(here);
        if (board.hasBlock(here) && !takesNeighbours)
            continue;
        for (const Cell beside : m_maze.neighbours(here)) {
            if (beside != wall && !board.reaches(beside) && !std::exchange(m_isInside[beside], 1))
                m_inside.push_back(beside);
        }
    }
    std::ranges::sort(m_fence.blocks);
    m_work += 2 * std::ssize(m_inside);
}

bool DeadlockTable::isFenceDead() {
    m_work += 15;
    if (const std::optional<PlacementTable::Number> known = m_fences.find(m_fence))
        return m_isFenceDead[*known];

    const bool isDead = cannotBeCleared();
    m_trial.set(m_fence);
    m_fences.add(m_trial);
    m_isFenceDead.push_back(isDead);
    return isDead;
}

bool DeadlockTable::cannotBeCleared() {
    PlacementTable seen(m_maze);
    m_work += m_maze.size() + 100;
    m_open.resize(std::max<std::size_t>(m_open.size(), 1));
    m_open.front() = m_fence;
    for (m_openCount = 1; m_openCount > 0;) {
        const Placement& next = m_open[--m_openCount];
        m_work += 15;
        if (std::ranges::all_of(next.blocks, [this](Cell block) { return m_course.isTarget(block); }))
            return false;
        if (seen.find(next) || m_freezes.hasStrayFrozen(next.blocks))
            continue;
        const std::optional<PlacementTable::Number> known = m_fences.find(next);
        if (known && m_isFenceDead[*known])
            continue;
        if (known || std::cmp_greater(seen.size(), m_mostTrialStates))
            return false;

        m_trial.set(next);
        m_work += m_maze.size() + 30;
        seen.add(m_trial);
        openSuccessors();
    }
    return true;
}

void DeadlockTable::openSuccessors() {
    const std::size_t first = m_openCount;
    const auto open = [this](Cell player) -> Cells& {
        m_open.resize(std::max(m_open.size(), m_openCount + 1));
        Placement& placement = m_open[m_openCount++];
        placement.blocks = m_trial.blocks();
        placement.player = player;
        return placement.blocks;
    };

    for (const Cell block : m_trial.blocks()) {
        for (Way way = 0; way < wayCount; ++way) {
            if (!m_course.allows(m_trial, block, way))
                continue;

            const Cell to = m_maze.next(block, way);
            moveBlock(open(block), block, to);
            if (m_isInside[to] || m_freezes.hasStrayFrozen(m_open[m_openCount - 1].blocks))
                continue;

            // A block that can leave is taken away. That is at least as good as any other move.
            m_openCount = first;
            std::erase(open(block), block);
            return;
        }
    }
}

} // namespace chancery::rooms::search::sokoban
