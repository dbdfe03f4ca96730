#pragma once

#include "core/rooms/search/sokoban/Maze.h"

namespace chancery::rooms::search::sokoban {

/// For every free cell at once, the pieces that a block there would cut its region into. One depth-first search finds
/// them: two sides of a cell stay joined exactly if their edges lie in one biconnected component.
class Cuts {
public:
    /// A bit for each `Way`.
    using Sides = unsigned;

    explicit Cuts(const Maze& maze);

    /// Looks at the region of one cell. Returns its size.
    int findAround(const CellFlags& obstacles, Cell root);
    void findEverywhere(const CellFlags& obstacles);

    /// The sides of a block on `cell` that the player can walk to from `side`, which is free.
    Sides joinedTo(Cell cell, Way side) const;
    int pieceCount(Cell cell) const;
    /// The number of cells in the piece on that side. Only after `findAround`.
    int pieceSize(Cell cell, Way side) const;
    /// A side of `cell` that is in the player's piece. Any, if he is in another region.
    Way sideTowards(Cell cell, Cell player) const;

private:
    struct Visit {
        Cell order = 0; ///< From 1; 0 until visited.
        Cell lowest = 0;
        Cell last = 0; ///< The highest order below it in the search's tree.
        Cell parent = wall;
        Cell component = wall; ///< Of the edge to its parent, named by its first cell below the top.
    };

    void clear();
    void descend(const CellFlags& obstacles, Cell cell);
    void nameComponents();
    /// `wall` where there is no edge.
    Cell componentOf(Cell cell, Way side) const;
    bool hangsFrom(Cell component, Cell cell) const { return component != wall && m_visits[component].parent == cell; }

    const Maze& m_maze;
    std::vector<Visit> m_visits;
    Cells m_inOrder;
};

} // namespace chancery::rooms::search::sokoban
