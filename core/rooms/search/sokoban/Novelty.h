#pragma once

#include "core/rooms/search/sokoban/Maze.h"

#include <map>

namespace chancery::rooms::search::sokoban {

/// Whether a move shows anything that no earlier state of its class has shown. Preferring those that do keeps a greedy
/// search from trying every arrangement of the blocks that do not matter (Lipovetzky and Geffner's width).
class Novelty {
public:
    enum class Kind { NewCell, NewPair, Nothing };

    explicit Novelty(const Maze& maze) : m_cells(maze.size()) {}

    Kind note(int stateClass, std::span<const Cell> blocks, Cell from, Cell to) {
        std::vector<bool>& seen = m_seen[stateClass];
        seen.resize(m_cells * m_cells);
        const auto isNew = [&](Cell other) {
            std::vector<bool>::reference pair = seen[std::min(to, other) * m_cells + std::max(to, other)];
            const bool wasSeen = pair;
            pair = true;
            return !wasSeen;
        };

        Kind kind = Kind::Nothing;
        for (const Cell block : blocks) {
            if (block != from && isNew(block))
                kind = Kind::NewPair;
        }
        return isNew(to) ? Kind::NewCell : kind;
    }

    std::uint64_t bytes() const { return m_seen.size() * m_cells * m_cells / 8; }

private:
    std::size_t m_cells;
    std::map<int, std::vector<bool>> m_seen; ///< By class, a bit for each pair of cells.
};

} // namespace chancery::rooms::search::sokoban
