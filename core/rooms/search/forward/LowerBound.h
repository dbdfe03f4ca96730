#pragma once

#include "core/rooms/search/board/LoneBlock.h"

namespace chancery::rooms::search {

/// What a position costs at least: the sum of each block's own pushes to its nearest goal or sink.
template <int N>
class LowerBound {
public:
    LowerBound(const Terrain<N>& terrain, Metric metric) : m_costs(terrain.frame.size()) {
        spreadFromEnds(terrain, [&](const Bits<N>& squares, int pushes) {
            squares.forEach([&](int square) { m_costs[square] = metric == Metric::Pushes ? pushes : 1; });
        });
    }

    int of(const Bits<N>& blocks) const {
        int bound = 0;
        blocks.forEach([&](int square) { bound += m_costs[square]; });
        return bound;
    }

private:
    std::vector<int> m_costs; ///< By `lines`, just whether a block there must move at all.
};

} // namespace chancery::rooms::search
