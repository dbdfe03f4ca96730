#pragma once

#include "core/rooms/search/board/Puzzle.h"

#include <algorithm>
#include <span>
#include <utility>

/// The solvers for a room of floor, walls, thin walls and goals. Real levels are too wide for bitboards to pay, so
/// these number the floor's squares and follow a table of neighbours.
namespace chancery::rooms::search::sokoban {

/// A square of floor, or `wall`.
using Cell = std::uint16_t;
using Cells = std::vector<Cell>;
constexpr Cell wall = 0;

/// A `Direction` as an index. It also names a side of a block.
using Way = int;
constexpr Way wayCount = 4;
constexpr Way reversed(Way way) {
    return way ^ 2;
}

/// Effort is counted in cells visited and not in time, so that no answer depends on the machine.
using Work = std::int64_t;

/// 1 for each cell that is in a set, and 0 for the others.
using CellFlags = std::vector<std::uint8_t>;

struct Placement {
    Cells blocks; ///< In rising order.
    Cell player = wall;
};

/// One block goes one square.
struct Shift {
    Cell from = wall;
    std::uint8_t way = 0;
};
using Shifts = std::vector<Shift>;

/// One block is taken any distance while the others stand still.
struct Haul {
    Cell from = wall;
    Cell to = wall;
    Cell player = wall; ///< Afterwards.
};

/// The floor of a room, as a graph.
class Maze {
public:
    explicit Maze(const Puzzle& puzzle);

    /// With `wall`, which is its own neighbour.
    int size() const { return static_cast<int>(m_next.size()); }
    Cell next(Cell cell, Way way) const { return m_next[cell][way]; }
    const std::array<Cell, wayCount>& neighbours(Cell cell) const { return m_next[cell]; }

    Cell cellOf(Square square) const { return m_cells[square]; }
    Square squareOf(Cell cell) const { return m_squares[cell]; }
    Cells cellsOf(const Squares& squares) const;
    CellFlags flagsOf(std::span<const Cell> cells) const;
    /// The same, with `wall`.
    CellFlags obstacles(std::span<const Cell> blocks) const;

private:
    std::vector<std::array<Cell, wayCount>> m_next;
    std::vector<Square> m_squares;
    std::array<Cell, maxSide * maxSide> m_cells{};
};

/// Both lists are in rising order.
Cells without(const Cells& cells, const Cells& others);
/// Moves a block, and keeps the list in rising order.
void moveBlock(Cells& blocks, Cell from, Cell to);

} // namespace chancery::rooms::search::sokoban
