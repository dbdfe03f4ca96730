#pragma once

#include "core/rooms/search/backward/FoundStates.h"
#include "core/rooms/search/backward/StartTest.h"
#include "core/rooms/search/forward/Deadlocks.h"
#include "core/rooms/search/forward/FirstPushes.h"

#include <limits>
#include <set>

namespace chancery::rooms::search {

/// Which of a start's shortest solutions is wanted.
enum class Route { FirstFound, KeepingToOneBlock };

/// Turns found states into layouts with their solutions. What it picks depends only on which states were found.
template <int N>
class Retracer {
public:
    static constexpr std::uint64_t everything = std::numeric_limits<std::uint64_t>::max();

    Retracer(const Terrain<N>& terrain, Metric metric, const StartRule& rule, const FoundStates<N>& found)
        : m_terrain(terrain), m_forward(terrain, metric), m_startTest(terrain, rule), m_deadlocks(terrain),
          m_found(found) {}

    /// Says that every solvable state with at most this many blocks was found, so that any other is dead.
    void setCompleteUpTo(int blocks) { m_completeBlocks = blocks; }

    /// The first `most` starts of a layer in their fixed order, among the first `mostRead` that are come upon.
    std::set<Node<N>> startsOf(const Layer& layer, std::uint64_t most, std::uint64_t mostRead = everything) const {
        std::set<Node<N>> starts;
        m_found.forEach(layer, [&](const Node<N>& node) {
            if (!m_startTest.isStart(node))
                return true;

            starts.insert(m_terrain.canonical(node));
            if (starts.size() > most)
                starts.erase(std::prev(starts.end()));
            return --mostRead > 0;
        });
        return starts;
    }

    /// Empty only if the states could not be read. `passed` gets the blocks after each block move.
    std::optional<Layout> layoutOf(const Node<N>& start, int length, Route route = Route::FirstFound,
                                   std::set<Bits<N>>* passed = nullptr) const {
        Layout layout{m_terrain.toPosition(start), length, {}, firstPushesOf(start, length)};
        Visit at{start};
        for (int depth = length; depth >= 0; --depth) {
            const bool prefersOne = route == Route::KeepingToOneBlock && depth < length;
            const int preferred = prefersOne ? m_forward.blockAfter(at.edge) : noBlock;
            const std::optional<Visit> next = descend(at.node, depth, preferred, layout.moves);
            if (!next)
                return std::nullopt;

            at = *next;
            if (passed)
                passed->insert(at.node.blocks);
        }
        return layout;
    }

    FirstPushes firstPushesOf(const Node<N>& start, int length) const {
        return countFirstPushes(m_terrain, start, [&](const Node<N>& pushed) { return fateOf(pushed, length - 1); });
    }

private:
    static constexpr int noBlock = -1;

    struct Visit {
        Node<N> node;
        std::size_t parent = 0;
        Edge edge;
    };

    /// One push brings a state at most one nearer the end, so only the layers from `leastDepth` on can have it. For a
    /// hard start, those are the last few and the smallest.
    Fate fateOf(const Node<N>& node, int leastDepth) const {
        if (m_deadlocks.isDead(node.blocks))
            return Fate::Dead;

        const int blocks = node.blocks.count();
        const Bits<N> area = m_terrain.areaOf(node);
        for (int depth = std::max(0, leastDepth), end = m_found.depthCount(blocks); depth < end; ++depth) {
            if (m_found.contains({blocks, depth}, node, area))
                return Fate::Solvable;
        }
        return blocks <= m_completeBlocks ? Fate::Dead : Fate::Unknown;
    }

    /// Takes free steps until a block move leads one layer down or, at depth 0, until the room is solved.
    std::optional<Visit> descend(const Node<N>& from, int depth, int preferredBlock, Moves& moves) const {
        std::vector<Visit> visits{{from}};
        std::set<Node<N>> seen;
        for (std::size_t at = 0; at < visits.size(); ++at) {
            const Node<N> node = visits[at].node;
            const Bits<N> area = m_terrain.areaOf(node);

            std::optional<Visit> last;
            if (depth == 0 && m_terrain.isSolved(node))
                last = visits[at];
            if (depth > 0 && preferredBlock != noBlock)
                last = moveDown(node, area, at, depth, preferredBlock);
            if (depth > 0 && !last)
                last = moveDown(node, area, at, depth, noBlock);
            if (last) {
                if (depth > 0 || at > 0)
                    spellOut(visits, *last, moves);
                return last;
            }

            if (at == 0)
                seen.insert(m_terrain.canonical(from));
            m_forward.steps(node, area, [&](const Node<N>& next, const Edge& edge) {
                if (seen.insert(m_terrain.canonical(next)).second)
                    visits.push_back({next, at, edge});
            });
        }
        return std::nullopt;
    }

    /// The first move, of `onlyBlock` if there is one, that leads one layer down.
    std::optional<Visit> moveDown(const Node<N>& node, const Bits<N>& area, std::size_t parent, int depth,
                                  int onlyBlock) const {
        std::optional<Visit> found;
        m_forward.blockMoves(node, area, [&](const Node<N>& next, const Edge& edge) {
            if (found || (onlyBlock != noBlock && m_forward.blockBefore(edge) != onlyBlock))
                return;
            if (!m_deadlocks.isDead(next.blocks) &&
                m_found.contains({next.blocks.count(), depth - 1}, next, m_terrain.areaOf(next)))
                found = {next, parent, edge};
        });
        return found;
    }

    void spellOut(const std::vector<Visit>& visits, const Visit& last, Moves& moves) const {
        if (last.parent > 0)
            spellOut(visits, visits[last.parent], moves);
        m_forward.spellOut(visits[last.parent].node, last.edge, moves);
    }

    const Terrain<N>& m_terrain;
    ForwardMoves<N> m_forward;
    StartTest<N> m_startTest;
    Deadlocks<N> m_deadlocks;
    const FoundStates<N>& m_found;
    int m_completeBlocks = -1;
};

} // namespace chancery::rooms::search
