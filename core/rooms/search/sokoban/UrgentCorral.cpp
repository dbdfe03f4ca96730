#include "core/rooms/search/sokoban/UrgentCorral.h"

#include <algorithm>

namespace chancery::rooms::search::sokoban {

UrgentCorral::UrgentCorral(const Course& course) : m_course(course), m_maze(course.maze()), m_isInside(m_maze.size()) {}

const Cells& UrgentCorral::blocksToTry(const Board& board) {
    std::optional<int> fewest;
    for (int region = Board::playersRegion + 1; region <= board.regionCount() && !m_course.pulls(); ++region) {
        const std::optional<int> pushes = pushesInto(board, static_cast<Board::Region>(region));
        if (pushes && (!fewest || *pushes < *fewest)) {
            fewest = pushes;
            m_bestFence = m_fence;
        }
    }
    return fewest ? m_bestFence : board.blocks();
}

std::optional<int> UrgentCorral::pushesInto(const Board& board, Board::Region region) {
    std::ranges::fill(m_isInside, 0);
    m_fence.clear();
    m_isUnsolved = false;
    enclose(board, board.cellsOf(region).front());

    int pushes = 0;
    for (std::size_t at = 0; at < m_fence.size(); ++at) {
        const Cell block = m_fence[at];
        for (Way way = 0; way < wayCount; ++way) {
            const Cell player = m_course.playerBefore(block, way);
            const Cell to = m_maze.next(block, way);
            if (player == wall || m_isInside[player] || !m_course.isLive(to) || (m_isInside[to] && board.hasBlock(to)))
                continue;

            if (!board.reaches(player)) {
                enclose(board, player);
            } else if (board.reaches(to)) {
                return std::nullopt;
            } else {
                enclose(board, to);
                pushes += board.isFree(to);
            }
        }
    }
    return m_isUnsolved ? std::optional(pushes) : std::nullopt;
}

void UrgentCorral::enclose(const Board& board, Cell cell) {
    if (m_isInside[cell])
        return;

    if (board.hasBlock(cell)) {
        m_isInside[cell] = 1;
        m_fence.push_back(cell);
        m_isUnsolved |= !m_course.isTarget(cell);
        return;
    }
    for (const Cell inside : board.cellsOf(board.regionOf(cell))) {
        m_isInside[inside] = 1;
        m_isUnsolved |= m_course.isTarget(inside);
        for (const Cell beside : m_maze.neighbours(inside)) {
            if (board.hasBlock(beside))
                enclose(board, beside);
        }
    }
}

} // namespace chancery::rooms::search::sokoban
