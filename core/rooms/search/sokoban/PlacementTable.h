#pragma once

#include "core/rooms/search/runtime/HashIndex.h"
#include "core/rooms/search/sokoban/Board.h"

#include <deque>

namespace chancery::rooms::search::sokoban {

/// A block's part of a hash. A set's hash is the sum of its blocks', so one block can be taken out of it.
constexpr std::uint64_t hashOfBlock(Cell cell) {
    std::uint64_t hash = (cell + 1U) * 0x9E3779B97F4A7C15;
    hash = (hash ^ hash >> 29) * 0xBF58476D1CE4E5B9;
    return hash ^ hash >> 32;
}

std::uint64_t hashOfBlocks(std::span<const Cell> blocks);

/// Numbers states from 0, in the order that they are added. It compares them whole: a proof cannot rest on a hash.
/// Each is kept with the player's region, so a position is looked up without being laid out.
class PlacementTable {
public:
    using Number = HashIndex::Number;

    explicit PlacementTable(const Maze& maze) : m_regionWords((maze.size() + wordBits - 1) / wordBits) {}

    Number size() const { return static_cast<Number>(m_records.size()); }
    std::optional<Number> find(const Placement& placement) const;
    /// Its state is not in the table yet.
    Number add(const Board& board);

    std::span<const Cell> blocks(Number number) const { return {m_records[number] + 2, m_records[number][0]}; }
    Cell player(Number number) const { return m_records[number][1]; }
    /// Sets `placement` to a state after a haul.
    void after(Number number, const Haul& haul, Placement& placement) const;

    std::uint64_t bytes() const { return m_pageBytes + m_index.bytes() + m_records.size() * sizeof(const Cell*); }

private:
    static constexpr int wordBits = 16;

    int m_regionWords;
    HashIndex m_index;
    std::vector<Cells> m_pages;        ///< None grows past its first capacity, so records stay where they are.
    std::deque<const Cell*> m_records; ///< Each is the number of blocks, the player, the blocks and the region.
    std::uint64_t m_pageBytes = 0;
};

} // namespace chancery::rooms::search::sokoban
