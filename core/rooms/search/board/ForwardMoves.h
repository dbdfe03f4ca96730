#pragma once

#include "core/rooms/search/board/Terrain.h"

namespace chancery::rooms::search {

/// A way from one state to another: walk to `from`, then go one way.
struct Edge {
    std::int16_t from = 0;
    std::uint8_t blockMoves = 0; ///< 0 for a free step; more than 1 only in a line.
    Move last;                   ///< The moves before it are the same without a sidestep.
};

/// The moves of a state, forwards. `visit(node, edge)` is called with each position that follows.
template <int N>
class ForwardMoves {
public:
    using Board = Bits<N>;

    ForwardMoves(const Terrain<N>& terrain, Metric metric) : m_terrain(terrain), m_metric(metric) {}

    /// The steps that leave the player's area.
    void steps(Node<N> node, const Board& area, auto&& visit) const {
        const Board open = m_terrain.playerMayEnter(node.marks) & ~node.blocks & ~area;
        for (const Direction way : allDirections) {
            (area & m_terrain.behind(open, way)).forEach([&](int from) {
                node.player = from;
                const int to = from + m_terrain.offset(way);
                if (trapsAllow(node, {.playerTo = Board::single(to)}))
                    visit(withPlayerOn(node, to), Edge{static_cast<std::int16_t>(from), 0, {way}});
            });
        }
    }

    void blockMoves(Node<N> node, const Board& area, auto&& visit) const {
        for (const Direction way : allDirections) {
            (area & m_terrain.behind(node.blocks, way)).forEach([&](int from) {
                node.player = from;
                push(node, {static_cast<std::int16_t>(from), 1, {way}}, visit);
            });
        }
    }

    /// Appends the keys that take `edge` from `node`, walking by a shortest route.
    void spellOut(const Node<N>& node, const Edge& edge, Moves& moves) const {
        if (edge.last.sidestep && m_terrain.rules == RuleSet::Cc2) {
            walk(node, edge.from - m_terrain.offset(*edge.last.sidestep), moves);
            moves.push_back({*edge.last.sidestep});
        } else {
            walk(node, edge.from, moves);
        }
        moves.insert(moves.end(), std::max(0, edge.blockMoves - 1), Move{edge.last.direction});
        moves.push_back(edge.last);
    }

    /// Where the block of a block move stands before it, and after it.
    int blockBefore(const Edge& edge) const { return edge.from + m_terrain.offset(edge.last.direction); }
    int blockAfter(const Edge& edge) const {
        return edge.from + m_terrain.offset(edge.last.direction) * (edge.blockMoves + 1);
    }

    int playerAfter(const Edge& edge) const {
        const int offset = m_terrain.offset(edge.last.direction);
        const int beforeLast = edge.from + offset * std::max(0, edge.blockMoves - 1);
        if (edge.last.sidestep)
            return beforeLast + m_terrain.offset(*edge.last.sidestep);
        const bool isTurtlePush = edge.blockMoves > 0 && m_terrain.tiles(Ground::Turtle).has(beforeLast + offset);
        return isTurtlePush ? beforeLast : beforeLast + offset;
    }

private:
    Board entered(const Board& marks, int square) const {
        return (marks ^ m_terrain.flipsOf(Board::single(square))) | (m_terrain.oneShots & Board::single(square));
    }

    Node<N> withPlayerOn(const Node<N>& node, int square) const {
        return {node.blocks, entered(node.marks, square), square};
    }

    bool trapsAllow(const Node<N>& node, const MoveSquares<N>& move) const {
        return !m_terrain.trapsAgainst(node.positions(), move).any();
    }

    /// A run-up also means that the slap is no part of a longer line.
    bool maySlap(const Node<N>& node, const Edge& edge) const {
        if (m_terrain.rules != RuleSet::Cc2)
            return true;
        return edge.blockMoves == 1 &&
               m_terrain.withRunUp(node.blocks, node.marks, *edge.last.sidestep).has(node.player);
    }

    /// A block stands ahead of the player.
    void push(const Node<N>& node, Edge edge, auto&& visit) const {
        const Terrain<N>& terrain = m_terrain;
        const Direction way = edge.last.direction;
        const int block = node.player + terrain.offset(way);
        const int target = block + terrain.offset(way);
        if (!terrain.leadsOn(block, way) || !(terrain.blockMayEnter(node.marks) & ~node.blocks).has(target))
            return;

        const bool sinks = terrain.tiles(Ground::Sink).has(target);
        Node<N> moved{node.blocks ^ Board::single(block), entered(node.marks, target), node.player};
        if (!sinks)
            moved.blocks.flip(target);
        const Board open = terrain.playerMayEnter(node.marks) & ~moved.blocks;
        const auto trapsAllowPlayerOn = [&](int square) {
            return trapsAllow(node, {Board::single(block), Board::single(target), Board::single(square)});
        };

        if (terrain.tiles(Ground::Turtle).has(block)) {
            if (trapsAllowPlayerOn(node.player))
                visit(moved, edge);
        } else if (terrain.tiles(Ground::Fire).has(block)) {
            for (const Direction side : {turned(way, 1), turned(way, 3)}) {
                edge.last.sidestep = side;
                const int beside = node.player + terrain.offset(side);
                if (terrain.leadsOn(node.player, side) && open.has(beside) && trapsAllowPlayerOn(beside) &&
                    maySlap(node, edge))
                    visit(withPlayerOn(moved, beside), edge);
            }
        } else if (open.has(block) && trapsAllowPlayerOn(block)) {
            const Node<N> pushed = withPlayerOn(moved, block);
            visit(pushed, edge);
            ++edge.blockMoves;
            if (m_metric == Metric::Lines && !sinks)
                push(pushed, edge, visit);
        }
    }

    void walk(const Node<N>& node, int target, Moves& moves) const {
        const Board open = m_terrain.roaming(node);
        std::vector<Board> within{Board::single(target)}; // The squares within 0, 1, 2 … steps of the target.
        while (!within.back().has(node.player)) {
            Board wider = within.back();
            for (const Direction way : allDirections)
                wider |= m_terrain.ahead(within.back(), way) & open;
            within.push_back(wider);
        }
        within.pop_back();
        for (int at = node.player; !within.empty(); within.pop_back()) {
            const Direction way = *std::ranges::find_if(allDirections, [&](Direction each) {
                return m_terrain.leadsOn(at, each) && within.back().has(at + m_terrain.offset(each));
            });
            moves.push_back({way});
            at += m_terrain.offset(way);
        }
    }

    const Terrain<N>& m_terrain;
    Metric m_metric;
};

} // namespace chancery::rooms::search
