#pragma once

#include "core/rooms/search/board/ForwardMoves.h"
#include "core/rooms/search/forward/Deadlocks.h"
#include "core/rooms/search/forward/LowerBound.h"
#include "core/rooms/search/runtime/Budget.h"
#include "core/rooms/search/runtime/HashIndex.h"

#include <deque>
#include <limits>

namespace chancery::rooms::search {

/// A* forwards from one position, over every kind of tile. States wait in one stack for each value of cost plus lower
/// bound: the values are small whole numbers, so there is no heap, and the newest state of a value, which is the
/// deepest, goes first.
template <int N>
class GeneralSearch {
public:
    /// With a `greed` of 1 the solution is shortest. More weighs the bound so many times, and finds a longer one
    /// sooner.
    GeneralSearch(const Terrain<N>& terrain, Metric metric, int greed, Budget& budget)
        : m_terrain(terrain), m_forward(terrain, metric), m_lowerBound(terrain, metric),
          m_estimate(terrain, greed > 1 ? Metric::Pushes : metric), m_deadlocks(terrain), m_greed(greed),
          m_budget(budget) {}
    ~GeneralSearch() { m_budget.giveBack(m_bytes); }

    /// A solution that is shorter than `toBeat`. If there is none and the budget is not over, none exists.
    std::optional<Moves> run(const Node<N>& first, int toBeat) {
        m_toBeat = toBeat;
        const std::optional<Index> last = findSolved(first);
        return last ? std::optional(spellOut(first, *last)) : std::nullopt;
    }

    std::uint64_t states() const { return m_states.size(); }

private:
    using Board = Bits<N>;
    using Index = HashIndex::Number;

    struct State {
        Node<N> node; ///< Canonical.
        Index parent = 0;
        int cost = 0;
        Edge edge;
        bool isExpanded = false;
    };

    std::optional<Index> findSolved(const Node<N>& first) {
        offer(first, 0, 0, {});
        while (m_rank < m_open.size() && !m_budget.isOver()) {
            if (m_open[m_rank].empty()) {
                ++m_rank;
                continue;
            }

            const Index index = m_open[m_rank].back();
            m_open[m_rank].pop_back();
            State& state = m_states[index];
            if (std::exchange(state.isExpanded, true))
                continue;
            if (m_terrain.isSolved(state.node))
                return index;

            const Board area = m_terrain.areaOf(state.node);
            m_forward.steps(state.node, area,
                            [&](const Node<N>& next, const Edge& edge) { offer(next, index, state.cost, edge); });
            m_forward.blockMoves(state.node, area, [&](const Node<N>& next, const Edge& edge) {
                offer(next, index, state.cost + 1, edge);
            });

            m_budget.checkStates(m_states.size());
            if (++m_expanded % 256 == 0)
                keepWatch(first);
        }
        return std::nullopt;
    }

    void offer(const Node<N>& position, Index parent, int cost, const Edge& edge) {
        if (m_deadlocks.isDead(position.blocks) || cost + m_lowerBound.of(position.blocks) >= m_toBeat)
            return;

        const Node<N> node = m_terrain.canonical(position);
        const std::uint64_t hash = hashOf(Bits<2>{hashOf(node.blocks) + node.player, hashOf(node.marks)});
        std::optional<Index> index = m_index.find(hash, [&](Index other) { return m_states[other].node == node; });
        if (!index) {
            index = static_cast<Index>(m_states.size());
            m_states.push_back({node, parent, cost, edge});
            m_index.add(hash, *index);
        } else if (State& known = m_states[*index]; cost < known.cost) {
            known = {node, parent, cost, edge};
        } else {
            return;
        }

        const std::size_t rank = cost + m_greed * m_estimate.of(node.blocks);
        m_open.resize(std::max(m_open.size(), rank + 1));
        m_open[rank].push_back(*index);
        m_rank = std::min(m_rank, rank);
    }

    void keepWatch(const Node<N>& first) {
        const std::uint64_t bytes = m_states.size() * (sizeof(State) + 2 * sizeof(Index)) + m_index.bytes();
        m_budget.take(bytes - std::exchange(m_bytes, bytes));
        if (m_states.size() > std::numeric_limits<Index>::max() / 2)
            m_budget.end(Ending::MemoryLimit);
        m_budget.check();
        if (!m_budget.isReportDue())
            return;

        SearchProgress progress{.states = m_states.size(),
                                .waiting = m_states.size() - std::min<std::uint64_t>(m_expanded, m_states.size()),
                                .blocks = first.blocks.count(),
                                .depth = m_greed == 1 ? static_cast<int>(m_rank) : 0};
        m_budget.report(progress);
    }

    Moves spellOut(const Node<N>& first, Index last) const {
        std::vector<Index> path;
        for (Index index = last; index != 0; index = m_states[index].parent)
            path.push_back(index);
        Moves moves;
        int player = first.player;
        for (auto index = path.rbegin(); index != path.rend(); ++index) {
            const State& state = m_states[*index];
            Node<N> before = m_states[state.parent].node;
            before.player = player;
            m_forward.spellOut(before, state.edge, moves);
            player = m_forward.playerAfter(state.edge);
        }
        return moves;
    }

    const Terrain<N>& m_terrain;
    ForwardMoves<N> m_forward;
    LowerBound<N> m_lowerBound;
    LowerBound<N> m_estimate; ///< Guides better than the bound on lines does, where it need not be a bound.
    Deadlocks<N> m_deadlocks;
    int m_greed;
    int m_toBeat = 0;
    Budget& m_budget;
    std::deque<State> m_states;
    HashIndex m_index;
    std::vector<std::vector<Index>> m_open; ///< By rank.
    std::size_t m_rank = 0;
    std::uint64_t m_expanded = 0;
    std::uint64_t m_bytes = 0;
};

} // namespace chancery::rooms::search
