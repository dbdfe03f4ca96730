#pragma once

#include "core/rooms/search/Forward.h"
#include "core/rooms/search/StateLog.h"

#include <set>

namespace chancery::rooms::search {

/// Turns logged states into layouts with their solutions. What it picks depends only on which states are in the log.
template <int N, bool HasMarks>
class Retracer {
public:
    using Log = StateLog<N, HasMarks>;

    Retracer(const Terrain<N>& terrain, Metric metric, const Log& log)
        : m_terrain(terrain), m_forward(terrain, metric), m_log(log) {}

    /// The first `most` starts of a layer in their fixed order, among the first `mostRead` that the log gives.
    std::set<Node<N>> startsOf(const Layer& layer, std::uint64_t most, std::uint64_t mostRead) const {
        std::set<Node<N>> starts;
        for (int shard = 0; shard < shardCount && mostRead > 0; ++shard) {
            m_log.forEach(layer, shard, [&](const typename Log::Item& item) {
                const Node<N> node = item.node();
                if (!m_terrain.calm(node).has(node.player))
                    return true;
                starts.insert(m_terrain.canonical(node));
                if (starts.size() > most)
                    starts.erase(std::prev(starts.end()));
                return --mostRead > 0;
            });
        }
        return starts;
    }

    /// Empty only if the log could not be read.
    std::optional<Layout> layoutOf(const Node<N>& start, int length) const {
        Layout layout{m_terrain.toPosition(start), length, {}};
        std::optional<Node<N>> node = start;
        for (int depth = length; depth >= 0 && node; --depth)
            node = descend(*node, depth, layout.moves);
        return node ? std::optional(std::move(layout)) : std::nullopt;
    }

private:
    struct Visit {
        Node<N> node;
        std::size_t parent = 0;
        Edge edge;
    };

    /// Takes free steps until a block move leads one layer down or, at depth 0, until the room is solved.
    std::optional<Node<N>> descend(const Node<N>& from, int depth, Moves& moves) const {
        std::vector<Visit> visits{{from}};
        std::set<Node<N>> seen{m_terrain.canonical(from)};
        for (std::size_t at = 0; at < visits.size(); ++at) {
            const Node<N> node = visits[at].node;
            const Bits<N> area = m_terrain.areaOf(node);
            std::optional<Visit> last;
            if (depth == 0 && m_terrain.isSolved(node))
                last = visits[at];
            if (depth > 0) {
                m_forward.blockMoves(node, area, [&](const Node<N>& next, const Edge& edge) {
                    if (!last && m_log.contains({next.blocks.count(), depth - 1}, next, m_terrain.areaOf(next)))
                        last = {next, at, edge};
                });
            }
            if (last) {
                if (depth > 0 || at > 0)
                    spellOut(visits, *last, moves);
                return last->node;
            }
            m_forward.steps(node, area, [&](const Node<N>& next, const Edge& edge) {
                if (seen.insert(m_terrain.canonical(next)).second)
                    visits.push_back({next, at, edge});
            });
        }
        return std::nullopt;
    }

    void spellOut(const std::vector<Visit>& visits, const Visit& last, Moves& moves) const {
        if (last.parent > 0)
            spellOut(visits, visits[last.parent], moves);
        m_forward.spellOut(visits[last.parent].node, last.edge, moves);
    }

    const Terrain<N>& m_terrain;
    ForwardMoves<N> m_forward;
    const Log& m_log;
};

} // namespace chancery::rooms::search
