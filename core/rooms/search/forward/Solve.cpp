#include "core/rooms/search/forward/Solve.h"

#include "core/rooms/search/forward/Deadlocks.h"
#include "core/rooms/search/forward/FirstPushes.h"
#include "core/rooms/search/forward/LowerBound.h"

#include <deque>
#include <limits>

namespace chancery::rooms::search {
namespace {

/// A* forwards from one position. States wait in one stack for each value of cost plus lower bound: the values are
/// small whole numbers, so there is no heap, and the newest state of a value, which is the deepest, goes first.
template <int N>
class Solver {
public:
    Solver(const Terrain<N>& terrain, const SearchOptions& options, MemoryPool& memory)
        : m_terrain(terrain), m_forward(terrain, options.metric), m_lowerBound(terrain, options.metric),
          m_deadlocks(terrain), m_budget(options, memory) {}

    Solution run(const Position& start) {
        std::optional<Layout> layout;
        try {
            const Node<N> first = m_terrain.toNode(start);
            if (const std::optional<Index> last = findSolved(first))
                layout = Layout{start, m_states[*last].cost, spellOut(first, *last)};
        } catch (const std::bad_alloc&) {
            m_budget.end(Ending::MemoryLimit);
        }
        const bool isSolved = layout.has_value();
        return {isSolved ? Ending::Complete : m_budget.ending(), m_states.size(), std::move(layout), isSolved};
    }

private:
    using Board = Bits<N>;
    using Index = std::uint32_t;

    struct State {
        Node<N> node; ///< Canonical.
        Index parent = 0;
        int cost = 0;
        Edge edge;
        bool isExpanded = false;
    };

    /// A part of the index of states. There are many, so that growing one never holds up a Stop.
    struct Bucket {
        std::vector<Index> slots; ///< A state's index plus one. Empty until used, so that a tiny search starts at once.
        std::size_t used = 0;
    };

    std::optional<Index> findSolved(const Node<N>& first) {
        offer(first, 0, 0, {});
        SearchProgress progress{.blocks = first.blocks.count()};
        for (std::size_t bound = 0; bound < m_open.size(); ++bound) {
            while (!m_open[bound].empty() && !m_budget.isOver()) {
                const Index index = m_open[bound].back();
                m_open[bound].pop_back();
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
                    keepWatch(progress, static_cast<int>(bound));
            }
        }
        return std::nullopt;
    }

    void offer(const Node<N>& position, Index parent, int cost, const Edge& edge) {
        if (m_deadlocks.isDead(position.blocks))
            return;
        const Node<N> node = m_terrain.canonical(position);
        Index& slot = slotOf(node);
        if (slot == 0) {
            m_states.push_back({node, parent, cost, edge});
            slot = static_cast<Index>(m_states.size());
        } else if (State& known = m_states[slot - 1]; cost < known.cost) {
            known = {node, parent, cost, edge};
        } else {
            return;
        }

        const std::size_t bound = cost + m_lowerBound.of(node.blocks);
        m_open.resize(std::max(m_open.size(), bound + 1));
        m_open[bound].push_back(slot - 1);
    }

    static std::uint64_t hashOfNode(const Node<N>& node) {
        return hashOf(Bits<2>{hashOf(node.blocks) + node.player, hashOf(node.marks)});
    }

    /// The slot that has the node, or the empty one that it is about to fill.
    Index& slotOf(const Node<N>& node) {
        const std::uint64_t hash = hashOfNode(node);
        Bucket& bucket = m_index[hash >> 54];
        const auto probe = [&](std::uint64_t from, auto&& isWanted) -> Index& {
            for (std::size_t at = from >> 20;; ++at) {
                if (Index& slot = bucket.slots[at & (bucket.slots.size() - 1)]; slot == 0 || isWanted(slot))
                    return slot;
            }
        };
        if (2 * bucket.used >= bucket.slots.size()) {
            const std::size_t size = std::max<std::size_t>(4, 2 * bucket.slots.size());
            for (const Index moving : std::exchange(bucket.slots, std::vector<Index>(size))) {
                if (moving != 0)
                    probe(hashOfNode(m_states[moving - 1].node), [](Index) { return false; }) = moving;
            }
        }
        Index& slot = probe(hash, [&](Index other) { return m_states[other - 1].node == node; });
        bucket.used += slot == 0;
        return slot;
    }

    void keepWatch(SearchProgress& progress, int bound) {
        constexpr std::size_t bytesForState = sizeof(State) + 6 * sizeof(Index);
        m_budget.take((m_states.size() - std::exchange(progress.states, m_states.size())) * bytesForState);
        if (m_states.size() > std::numeric_limits<Index>::max() / 2)
            m_budget.end(Ending::MemoryLimit);
        m_budget.check();
        progress.depth = bound;
        progress.waiting = m_states.size() - m_expanded;
        if (m_budget.isReportDue())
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
    Deadlocks<N> m_deadlocks;
    Budget m_budget;
    std::deque<State> m_states;
    std::vector<Bucket> m_index{1024};
    std::vector<std::vector<Index>> m_open; ///< By cost plus estimate.
    std::uint64_t m_expanded = 0;
};

template <int N>
FirstPushes solveEachFirstPush(const Puzzle& puzzle, const Position& start, const SearchOptions& options,
                               MemoryPool& memory) {
    const Terrain<N> terrain(puzzle);
    return countFirstPushes(terrain, terrain.toNode(start), [&](const Node<N>& pushed) {
        const Solution solution = Solver<N>(terrain, options, memory).run(terrain.toPosition(pushed));
        if (solution.layout)
            return Fate::Solvable;
        return solution.ending == Ending::Complete ? Fate::Dead : Fate::Unknown;
    });
}

} // namespace

Solution solveShortest(const Puzzle& puzzle, const Position& start, const SearchOptions& options, Runtime& runtime) {
    return withBoardFor(puzzle, [&]<int N>() {
        const Terrain<N> terrain(puzzle);
        return Solver<N>(terrain, options, runtime.memory).run(start);
    });
}

FirstPushes solveFirstPushes(const Puzzle& puzzle, const Position& start, const SearchOptions& options,
                             Runtime& runtime) {
    return withBoardFor(puzzle, [&]<int N>() { return solveEachFirstPush<N>(puzzle, start, options, runtime.memory); });
}

} // namespace chancery::rooms::search
