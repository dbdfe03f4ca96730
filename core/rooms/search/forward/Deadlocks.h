#pragma once

#include "core/rooms/search/board/LoneBlock.h"

namespace chancery::rooms::search {

/// Quick proofs, from the blocks alone, that a position is unsolvable. It misses many, and is never wrong.
template <int N>
class Deadlocks {
public:
    using Board = Bits<N>;

    explicit Deadlocks(const Terrain<N>& terrain)
        : m_terrain(terrain), m_deadSquares(~spreadFromEnds(terrain, [](const Board&, int) {})),
          m_goals(terrain.tiles(Ground::Goal).count()) {}

    bool isDead(const Board& blocks) const {
        return (blocks & m_deadSquares).any() || blocks.count() < m_goals || isFrozen(blocks);
    }

private:
    /// Whether a block that is not on a goal can never move again. All blocks are tested at once: they are taken to be
    /// stuck, and each round frees those that have room on both sides along one axis.
    bool isFrozen(const Board& blocks) const {
        const Board stray = blocks & ~m_terrain.tiles(Ground::Goal);
        const Board passable = (m_terrain.holdsPlayer | m_terrain.holdsBlock | m_terrain.tiles(Ground::Sink)) & ~blocks;
        for (Board stuck = blocks;;) {
            const Board movable = passable | (blocks & ~stuck);
            const Board freed =
                (m_terrain.ahead(movable, Direction::North) & m_terrain.ahead(movable, Direction::South)) |
                (m_terrain.ahead(movable, Direction::East) & m_terrain.ahead(movable, Direction::West));
            if (!(stuck & freed).any())
                return (stuck & stray).any();
            stuck &= ~freed;
        }
    }

    const Terrain<N>& m_terrain;
    Board m_deadSquares;
    int m_goals;
};

} // namespace chancery::rooms::search
