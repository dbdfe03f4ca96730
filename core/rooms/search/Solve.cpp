#include "core/rooms/search/Budget.h"
#include "core/rooms/search/Forward.h"
#include "core/rooms/search/Search.h"

#include <deque>
#include <limits>

namespace chancery::rooms {
namespace {

using namespace search;

/// A* forwards from one position. The estimate is each block's own number of pushes to its nearest goal or sink.
template <int N>
class Solver {
public:
    Solver(const Puzzle& puzzle, const SearchOptions& options)
        : m_terrain(puzzle), m_forward(m_terrain, options.metric), m_budget(options), m_metric(options.metric) {
        measurePushes();
    }

    Solution run(const Position& start) {
        std::optional<Layout> layout;
        try {
            const Node<N> first = m_terrain.toNode(start);
            if (const std::optional<Index> last = findSolved(first))
                layout = Layout{start, m_states[*last].cost, spellOut(first, *last)};
        } catch (const std::bad_alloc&) {
            m_budget.end(Ending::MemoryLimit);
        }
        return {layout ? Ending::Complete : m_budget.ending(), m_states.size(), std::move(layout)};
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
        std::vector<Index> slots = std::vector<Index>(4); ///< A state's index plus one.
        std::size_t used = 0;
    };

    void measurePushes() {
        const Terrain<N>& terrain = m_terrain;
        Board reached = terrain.tiles(Ground::Goal) | terrain.tiles(Ground::Sink);
        m_pushesToEnd.assign(terrain.frame.size(), 0);
        for (int pushes = 1;; ++pushes) {
            Board further{};
            for (const Direction way : allDirections)
                further |= terrain.behind(reached, way) & terrain.ahead(terrain.holdsPlayer, way);
            further &= terrain.holdsBlock & ~reached;
            if (!further.any())
                break;
            further.forEach([&](int square) { m_pushesToEnd[square] = m_metric == Metric::Pushes ? pushes : 1; });
            reached |= further;
        }
        m_dead = ~reached;
    }

    /// Whether a block that is not on a goal can never move again.
    bool isFrozen(const Board& blocks) const {
        const Board stray = blocks & ~m_terrain.tiles(Ground::Goal);
        const Board passable = (m_terrain.holdsPlayer | m_terrain.holdsBlock | m_terrain.tiles(Ground::Sink)) & ~blocks;
        // A block is stuck along an axis if either neighbour is wall or another stuck block.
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
                if (++m_expanded % 256 == 0)
                    keepWatch(progress, static_cast<int>(bound));
            }
        }
        return std::nullopt;
    }

    void offer(const Node<N>& position, Index parent, int cost, const Edge& edge) {
        if ((position.blocks & m_dead).any() || position.blocks.count() < m_goals || isFrozen(position.blocks))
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
        std::size_t bound = cost;
        node.blocks.forEach([&](int square) { bound += m_pushesToEnd[square]; });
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
            for (const Index moving : std::exchange(bucket.slots, std::vector<Index>(2 * bucket.slots.size()))) {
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

    Terrain<N> m_terrain;
    ForwardMoves<N> m_forward;
    Budget m_budget;
    Metric m_metric;
    int m_goals = m_terrain.tiles(Ground::Goal).count();
    std::vector<int> m_pushesToEnd; ///< By `lines`, just whether a block there must move at all.
    Board m_dead{};
    std::deque<State> m_states;
    std::vector<Bucket> m_index{1024};
    std::vector<std::vector<Index>> m_open; ///< By cost plus estimate.
    std::uint64_t m_expanded = 0;
};

} // namespace

Solution solve(const Puzzle& puzzle, const Position& start, const SearchOptions& options) {
    return withBoardFor(puzzle, [&]<int N>() { return Solver<N>(puzzle, options).run(start); });
}

} // namespace chancery::rooms
