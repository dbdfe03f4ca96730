#include "core/rooms/search/sokoban/Board.h"

#include <algorithm>

namespace chancery::rooms::search::sokoban {

Board::Board(const Maze& maze) : m_maze(maze), m_regions(maze.size()), m_flooded(maze.size() + 1) {}

void Board::set(std::span<const Cell> blocks, Cell player) {
    m_placement.blocks.assign(blocks.begin(), blocks.end());
    m_placement.player = player;
    std::ranges::fill(m_regions, unnumbered);
    m_regions[wall] = taken;
    for (const Cell block : blocks)
        m_regions[block] = taken;
    m_regionEnds.assign(1, 0);
    flood(player);
}

void Board::findRegions() {
    for (int cell = 1; cell < m_maze.size(); ++cell) {
        if (m_regions[cell] == unnumbered)
            flood(static_cast<Cell>(cell));
    }
}

void Board::flood(Cell from) {
    const auto region = static_cast<Region>(m_regionEnds.size());
    Region* regions = m_regions.data();
    Cell* queue = m_flooded.data();
    int end = m_regionEnds.back();
    queue[end++] = from;
    regions[from] = region;

    for (int at = end - 1; at < end; ++at) {
        for (const Cell beside : m_maze.neighbours(queue[at])) {
            if (regions[beside] == unnumbered) {
                regions[beside] = region;
                queue[end++] = beside;
            }
        }
    }
    m_regionEnds.push_back(end);
}

} // namespace chancery::rooms::search::sokoban
