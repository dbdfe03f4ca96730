#pragma once

#include "core/rooms/search/board/Terrain.h"

namespace chancery::rooms::search {

/// How a position comes before a state.
enum class Undone { Step, BlockMove, Sinking };

/// The moves of a state, backwards, over every kind of tile. `visit(node, undone)` is called with each legal position
/// from which one move, or one line, leads into the state.
template <int N>
class BackwardMoves {
public:
    using Board = Bits<N>;

    BackwardMoves(const Terrain<N>& terrain, Metric metric) : m_terrain(terrain), m_metric(metric) {}

    void forEach(Node<N> after, const Board& area, bool mayAddBlock, auto&& visit) const {
        const Terrain<N>& terrain = m_terrain;
        const Board standing = terrain.playerMayStand(after);
        const Board targets = mayAddBlock ? after.blocks | terrain.tiles(Ground::Sink) : after.blocks;
        const Board spentTurtles = terrain.tiles(Ground::Turtle) & after.marks;
        for (const Direction way : allDirections) {
            const int offset = terrain.offset(way);
            const Board approached = terrain.ahead(standing, way);

            // Within an area, only a step that spent dirt changed the state.
            const Board arrived = terrain.ahead(standing & ~area, way) | (approached & terrain.tiles(Ground::Dirt));
            (area & arrived).forEach([&](int square) {
                unenter(after.marks, square, [&](const Board& marks) {
                    const Node<N> before{after.blocks, marks, square - offset};
                    if (terrain.playerMayEnter(marks).has(square) && terrain.mayLeave(before.player, before))
                        visit(before, Undone::Step);
                });
            });

            const Board vacated = approached & terrain.behind(targets, way) & terrain.holdsBlock & ~after.blocks;
            (vacated & area & ~spentTurtles).forEach([&](int square) { unpush(after, square, way, {}, visit); });
            (vacated & spentTurtles & terrain.ahead(area, way)).forEach([&](int square) {
                unmoveBlock(after, square, way, std::nullopt, {}, visit);
            });
            (vacated & terrain.tiles(Ground::Fire)).forEach([&](int square) {
                unslap(after, area, square, way, visit);
            });
        }
    }

private:
    /// Calls `visit` with each way that the marks could have been before the player entered an empty square.
    void unenter(const Board& marks, int square, auto&& visit) const {
        if (m_terrain.oneShots.has(square))
            visit(marks ^ Board::single(square));
        if (!m_terrain.oneShots.has(square) || m_terrain.tiles(Ground::Dirt).has(square))
            visit(marks ^ m_terrain.flipsOf(square));
    }

    void unpush(Node<N> after, int square, Direction way, std::optional<Undone> line, auto&& visit) const {
        after.marks ^= m_terrain.flipsOf(square);
        unmoveBlock(after, square, way, square, line, visit);
    }

    void unslap(const Node<N>& after, const Board& area, int fire, Direction way, auto&& visit) const {
        const int from = fire - m_terrain.offset(way);
        for (const Direction side : {turned(way, 1), turned(way, 3)}) {
            const int beside = from + m_terrain.offset(side);
            if (m_terrain.leadsOn(from, side) && area.has(beside)) {
                unenter(after.marks, beside, [&](const Board& marks) {
                    unmoveBlock({after.blocks, marks}, fire, way, beside, {}, visit);
                });
            }
        }
    }

    /// Brings the block back to `square`, with the player behind it, and tests the move on that position. The effect
    /// of `playerTo` is already undone. `line` is the kind of the move that ended the line, if this one is earlier.
    void unmoveBlock(Node<N> node, int square, Direction way, std::optional<int> playerTo, std::optional<Undone> line,
                     auto&& visit) const {
        const Terrain<N>& terrain = m_terrain;
        const int target = square + terrain.offset(way);
        const bool sank = terrain.tiles(Ground::Sink).has(target);
        node.player = square - terrain.offset(way);
        node.blocks = (node.blocks & ~Board::single(target)) | Board::single(square);
        node.marks ^= terrain.flipsOf(target) | (terrain.tiles(Ground::Turtle) & Board::single(target));
        if (!terrain.blockMayEnter(node.marks).has(target) ||
            (playerTo && !terrain.playerMayEnter(node.marks).has(*playerTo)) || !terrain.mayLeave(node.player, node) ||
            !terrain.mayLeave(square, node))
            return;
        const Undone undone = line.value_or(sank ? Undone::Sinking : Undone::BlockMove);
        visit(node, undone);

        // Only a push leaves the player behind the block, so only pushes come earlier in a line.
        if (m_metric == Metric::Lines && terrain.leadsOn(node.player, opposite(way)) &&
            (terrain.holdsBlock & ~terrain.tiles(Ground::Turtle)).has(node.player) &&
            terrain.playerMayStand(node).has(node.player - terrain.offset(way)))
            unpush(node, node.player, way, undone, visit);
    }

    const Terrain<N>& m_terrain;
    Metric m_metric;
};

} // namespace chancery::rooms::search
