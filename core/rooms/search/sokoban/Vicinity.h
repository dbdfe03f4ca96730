#pragma once

#include "core/rooms/search/sokoban/PlacementTable.h"

namespace chancery::rooms::search::sokoban {

/// The layouts that differ in at most one block from one that a solution passes. They are few enough to search, and
/// hold its detours' short cuts and many other orders of its pushes.
class Vicinity {
public:
    Vicinity(const Maze& maze, Cells blocks, const Shifts& pushes) {
        add(blocks);
        for (const Shift& push : pushes) {
            moveBlock(blocks, push.from, maze.next(push.from, push.way));
            add(blocks);
        }
    }

    /// It goes by hashes alone, since a layout too many does no harm.
    bool has(std::span<const Cell> blocks) const {
        const std::uint64_t hash = hashOfBlocks(blocks);
        return std::ranges::any_of(blocks, [&](Cell block) { return hasHash(hash - hashOfBlock(block)); });
    }

private:
    bool hasHash(std::uint64_t hash) const {
        return m_lessOneBlock.find(hash, [](HashIndex::Number) { return true; }).has_value();
    }

    void add(std::span<const Cell> blocks) {
        const std::uint64_t hash = hashOfBlocks(blocks);
        for (const Cell block : blocks) {
            if (!hasHash(hash - hashOfBlock(block)))
                m_lessOneBlock.add(hash - hashOfBlock(block), 0);
        }
    }

    HashIndex m_lessOneBlock;
};

} // namespace chancery::rooms::search::sokoban
