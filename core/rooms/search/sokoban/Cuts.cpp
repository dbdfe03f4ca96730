#include "core/rooms/search/sokoban/Cuts.h"

#include <algorithm>

namespace chancery::rooms::search::sokoban {

Cuts::Cuts(const Maze& maze) : m_maze(maze), m_visits(maze.size()) {}

int Cuts::findAround(const CellFlags& obstacles, Cell root) {
    clear();
    descend(obstacles, root);
    nameComponents();
    return static_cast<int>(m_inOrder.size());
}

void Cuts::findEverywhere(const CellFlags& obstacles) {
    clear();
    for (int cell = 1; cell < m_maze.size(); ++cell) {
        if (!obstacles[cell] && m_visits[cell].order == 0)
            descend(obstacles, static_cast<Cell>(cell));
    }
    nameComponents();
}

Cuts::Sides Cuts::joinedTo(Cell cell, Way side) const {
    const Cell component = componentOf(cell, side);
    Sides sides = 0;
    for (Way other = 0; other < wayCount; ++other)
        sides |= Sides{componentOf(cell, other) == component} << other;
    return sides;
}

int Cuts::pieceCount(Cell cell) const {
    int count = m_visits[cell].parent != wall;
    for (const Cell beside : m_maze.neighbours(cell))
        count += m_visits[beside].component == beside && hangsFrom(beside, cell);
    return count;
}

int Cuts::pieceSize(Cell cell, Way side) const {
    const auto sizeBelow = [this](Cell top) { return m_visits[top].last - m_visits[top].order + 1; };
    if (const Cell component = componentOf(cell, side); hangsFrom(component, cell))
        return sizeBelow(component);

    int size = static_cast<int>(m_inOrder.size()) - 1;
    for (const Cell beside : m_maze.neighbours(cell)) {
        if (m_visits[beside].component == beside && hangsFrom(beside, cell))
            size -= sizeBelow(beside);
    }
    return size;
}

Way Cuts::sideTowards(Cell cell, Cell player) const {
    const Cell order = m_visits[player].order;
    Way upwards = 0;
    for (Way side = 0; side < wayCount; ++side) {
        const Cell component = componentOf(cell, side);
        if (!hangsFrom(component, cell))
            upwards = component == wall ? upwards : side;
        else if (m_visits[component].order <= order && order <= m_visits[component].last)
            return side;
    }
    return upwards;
}

void Cuts::clear() {
    for (const Cell cell : m_inOrder)
        m_visits[cell] = {};
    m_inOrder.clear();
}

void Cuts::descend(const CellFlags& obstacles, Cell cell) {
    m_inOrder.push_back(cell);
    auto lowest = static_cast<Cell>(m_inOrder.size());
    m_visits[cell].order = lowest;
    for (const Cell beside : m_maze.neighbours(cell)) {
        Visit& visit = m_visits[beside];
        if (visit.order != 0) {
            lowest = std::min(lowest, visit.order);
        } else if (!obstacles[beside]) {
            visit.parent = cell;
            descend(obstacles, beside);
            lowest = std::min(lowest, visit.lowest);
        }
    }
    m_visits[cell].lowest = lowest;
    m_visits[cell].last = static_cast<Cell>(m_inOrder.size());
}

void Cuts::nameComponents() {
    for (const Cell cell : m_inOrder) {
        Visit& visit = m_visits[cell];
        const Visit& parent = m_visits[visit.parent];
        visit.component = visit.lowest >= parent.order ? cell : parent.component;
    }
}

Cell Cuts::componentOf(Cell cell, Way side) const {
    const Visit& here = m_visits[cell];
    const Visit& beside = m_visits[m_maze.next(cell, side)];
    return beside.order == 0 || beside.order > here.order ? beside.component : here.component;
}

} // namespace chancery::rooms::search::sokoban
