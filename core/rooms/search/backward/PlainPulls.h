#pragma once

#include "core/rooms/search/backward/Record.h"

namespace chancery::rooms::search {

/// `BackwardMoves` for a room of floor, walls, thin walls, goals and sinks, over a batch of states at a time.
/// All the pulls in one direction are a few shifts and ANDs.
template <int N, int BatchSize>
class PlainPulls {
public:
    using Board = Bits<N>;
    using Item = Record<N, false>;

    PlainPulls(const Terrain<N>& terrain, Metric metric) : m_terrain(terrain), m_isLines(metric == Metric::Lines) {
        for (const Direction way : allDirections) {
            const Board approached = terrain.ordinary & terrain.ahead(terrain.ordinary, way);
            m_lanes[static_cast<int>(way)] = approached & terrain.behind(terrain.ordinary, way);
            m_mouths[static_cast<int>(way)] = approached & terrain.behind(terrain.tiles(Ground::Sink), way);
        }
    }

    /// Calls `visit(item)` for each pull of a block that is in the room, or with `FromSink`, of a new one.
    template <bool FromSink>
    void forEach(const Item* states, const Board* areas, int count, auto&& visit) const {
        pull<FromSink, Direction::North>(states, areas, count, visit);
        pull<FromSink, Direction::East>(states, areas, count, visit);
        pull<FromSink, Direction::South>(states, areas, count, visit);
        pull<FromSink, Direction::West>(states, areas, count, visit);
    }

private:
    struct Pulls {
        Board blocks;
        Board squares; ///< Where a block is still to be pulled to.
    };

    /// `Way` is that of the push being undone.
    template <bool FromSink, Direction Way>
    void pull(const Item* states, const Board* areas, int count, auto&& visit) const {
        const Board allowed = (FromSink ? m_mouths : m_lanes)[static_cast<int>(Way)];
        if (!allowed.any())
            return;
        const int offset = m_terrain.offset(Way);
        const bool isLines = m_isLines;

        // 1. Find all of each state's pulls at once: the squares of its area that have a block ahead, and behind them
        // a square without one for the player to step back to.
        std::array<Pulls, BatchSize> list;
        int listed = 0;
        for (int i = 0; i < count; ++i) {
            const Board blocks = states[i].key();
            Board squares = areas[i] & allowed & ~m_terrain.shifted(blocks, Way);
            if constexpr (!FromSink)
                squares &= m_terrain.shifted(blocks, opposite(Way));
            list[listed] = {blocks, squares};
            listed += squares.any();
        }

        // 2. States differ in their number of pulls, and a loop for each would end on a mispredicted branch. So every
        // state gives one pull in each pass, and those with none left drop out of the list.
        while (listed > 0) {
            const int passing = std::exchange(listed, 0);
            for (int i = 0; i < passing; ++i) {
                Pulls pulls = list[i];
                const int square = pulls.squares.takeLowest();
                const Board others = FromSink ? pulls.blocks : pulls.blocks ^ Board::single(square + offset);
                visit(Item(others | Board::single(square), square - offset));
                if (isLines) {
                    const Board onward = m_lanes[static_cast<int>(Way)] & ~m_terrain.shifted(others, Way);
                    for (int further = square - offset; onward.has(further); further -= offset)
                        visit(Item(others | Board::single(further), further - offset));
                }
                list[listed] = pulls;
                listed += pulls.squares.any();
            }
        }
    }

    const Terrain<N>& m_terrain;
    bool m_isLines;
    /// By direction, the squares that a block can be pushed from: onto floor, and into a sink.
    std::array<Board, 4> m_lanes;
    std::array<Board, 4> m_mouths;
};

} // namespace chancery::rooms::search
