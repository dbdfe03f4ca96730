#include "core/rooms/search/sokoban/Maze.h"

#include "core/rooms/search/board/Rules.h"

#include <iterator>

namespace chancery::rooms::search::sokoban {

Maze::Maze(const Puzzle& puzzle) : m_squares(1) {
    for (Square square = 0; square < maxSide * maxSide; ++square) {
        if (puzzle.ground[square] == Ground::Wall)
            continue;
        m_cells[square] = static_cast<Cell>(m_squares.size());
        m_squares.push_back(square);
    }

    m_next.resize(m_squares.size());
    for (int cell = 1; cell < size(); ++cell) {
        for (Way way = 0; way < wayCount; ++way) {
            if (const std::optional<Square> beyond = passage(puzzle, m_squares[cell], allDirections[way]))
                m_next[cell][way] = m_cells[*beyond];
        }
    }
}

Cells Maze::cellsOf(const Squares& squares) const {
    Cells cells;
    for (int cell = 1; cell < size(); ++cell) {
        if (squares[m_squares[cell]])
            cells.push_back(static_cast<Cell>(cell));
    }
    return cells;
}

CellFlags Maze::flagsOf(std::span<const Cell> cells) const {
    CellFlags flags(m_next.size());
    for (const Cell cell : cells)
        flags[cell] = 1;
    return flags;
}

CellFlags Maze::obstacles(std::span<const Cell> blocks) const {
    CellFlags flags = flagsOf(blocks);
    flags[wall] = 1;
    return flags;
}

Cells without(const Cells& cells, const Cells& others) {
    Cells rest;
    std::ranges::set_difference(cells, others, std::back_inserter(rest));
    return rest;
}

void moveBlock(Cells& blocks, Cell from, Cell to) {
    auto at = std::ranges::find(blocks, from);
    for (; at != blocks.begin() && at[-1] > to; --at)
        *at = at[-1];
    for (; at + 1 != blocks.end() && at[1] < to; ++at)
        *at = at[1];
    *at = to;
}

} // namespace chancery::rooms::search::sokoban
