#pragma once

#include "core/rooms/search/sokoban/Maze.h"

namespace chancery::rooms::search::sokoban {

/// A placement laid out on its maze. The blocks part the free cells into regions, of which the player has one.
class Board {
public:
    using Region = std::uint16_t;
    static constexpr Region playersRegion = 1;

    explicit Board(const Maze& maze);

    /// Finds the player's region only.
    void set(std::span<const Cell> blocks, Cell player);
    void set(const Placement& placement) { set(placement.blocks, placement.player); }
    /// Numbers the other regions too.
    void findRegions();

    const Placement& placement() const { return m_placement; }
    const Cells& blocks() const { return m_placement.blocks; }

    bool isFree(Cell cell) const { return m_regions[cell] != taken; }
    bool hasBlock(Cell cell) const { return cell != wall && !isFree(cell); }
    bool reaches(Cell cell) const { return m_regions[cell] == playersRegion; }
    /// Whether the cell is free, and shut off from the player.
    bool isShutOff(Cell cell) const { return isFree(cell) && !reaches(cell); }

    Region regionOf(Cell cell) const { return m_regions[cell]; }
    int regionCount() const { return static_cast<int>(m_regionEnds.size()) - 1; }
    std::span<const Cell> cellsOf(Region region) const {
        return {m_flooded.data() + m_regionEnds[region - 1], m_flooded.data() + m_regionEnds[region]};
    }

private:
    static constexpr Region unnumbered = 0;
    static constexpr Region taken = 0xFFFF;

    /// Adds a region.
    void flood(Cell from);

    const Maze& m_maze;
    Placement m_placement;
    std::vector<Region> m_regions;
    Cells m_flooded; ///< Region after region.
    std::vector<int> m_regionEnds;
};

} // namespace chancery::rooms::search::sokoban
