#pragma once

#include "core/rooms/search/board/Terrain.h"

namespace chancery::rooms::search {

/// Calls `visit(squares, pushes)` with the squares from which a block alone in the room needs 1, 2, 3 … pushes to its
/// nearest goal or sink, if the player can always get behind it. Returns all those squares, with the goals and sinks.
template <int N>
Bits<N> spreadFromEnds(const Terrain<N>& terrain, auto&& visit) {
    Bits<N> reached = terrain.tiles(Ground::Goal) | terrain.tiles(Ground::Sink);
    for (int pushes = 1;; ++pushes) {
        Bits<N> further{};
        for (const Direction way : allDirections)
            further |= terrain.behind(reached, way) & terrain.ahead(terrain.holdsPlayer, way);
        further &= terrain.holdsBlock & ~reached;
        if (!further.any())
            return reached;

        visit(further, pushes);
        reached |= further;
    }
}

} // namespace chancery::rooms::search
