#pragma once

#include "core/rooms/search/board/Lanes.h"
#include "core/rooms/search/board/Terrain.h"

namespace chancery::rooms::search {

/// How a position comes before a state.
enum class Undone { Step, BlockMove, Sinking };

/// The moves of states, backwards, over every kind of tile. A lane of `Word` is a state, so nothing here branches on
/// what a state holds: a square is a board with one bit, and a lane drops out when its square or its player is empty.
/// Without `HasMarks`, the room must be plain.
template <int N, bool HasMarks, class Word = std::uint64_t>
class BackwardMoves {
public:
    using Board = Bits<N, Word>;
    using Positions = search::Positions<N, Word>;

    BackwardMoves(const Terrain<N>& terrain, Metric metric) : m_terrain(terrain), m_metric(metric) {}

    /// Calls `visit(before)` with each legal position from which one move that way, or one line, leads into a state.
    /// `after.player` is the whole area.
    void forEach(const Positions& after, Undone undone, Direction way, auto&& visit) const {
        if (undone != Undone::Step)
            unmoveBlocks(after, undone, way, visit);
        else if constexpr (HasMarks)
            unstep(after, way, visit);
    }

    /// False where no state of this room can have such a move.
    bool isPossible(Undone undone, Direction way) const {
        if (undone == Undone::Sinking)
            return m_terrain.ahead(m_terrain.holdsBlock, way).meets(m_terrain.tiles(Ground::Sink));
        return HasMarks || undone == Undone::BlockMove;
    }

private:
    static void forEachSquare(const Board& all, auto&& visit) {
        for (Board left = all; usedLanes(left.merged()) != 0;) {
            const Board square = left.lowestOnly();
            left ^= square;
            visit(square);
        }
    }

    void unstep(const Positions& after, Direction way, auto&& visit) const {
        const Terrain<N>& terrain = m_terrain;
        const Board standing = terrain.playerMayStand(after.blocks, after.marks);

        // Within an area, only a step that spent dirt changed the state.
        const Board entered =
            terrain.ahead(standing & ~after.player, way) | (terrain.ahead(standing, way) & terrain.tiles(Ground::Dirt));
        forEachSquare(after.player & entered, [&](const Board& square) {
            unenter(after.marks, square, [&](const Board& marks, const Board& to) {
                Positions before{after.blocks, marks, terrain.behind(to & terrain.playerMayEnter(marks), way)};
                before.player.clearWhere(terrain.trapsAgainst(before, {.playerTo = to}));
                visit(before);
            });
        });
    }

    /// Calls `visit(marks, square)` with each way that the marks could have been before the player entered the square.
    void unenter(const Board& marks, const Board& square, auto&& visit) const {
        Board before = marks ^ m_terrain.flipsOf(square) ^ (square & m_terrain.oneShots);
        for (Board entered = square; usedLanes(entered.merged()) != 0;) {
            visit(before, entered);

            // Dirt may have been spent already.
            entered &= (before ^ marks) & m_terrain.tiles(Ground::Dirt);
            before = marks;
        }
    }

    void unmoveBlocks(const Positions& after, Undone undone, Direction way, auto&& visit) const {
        const Terrain<N>& terrain = m_terrain;
        const Board targets = undone == Undone::Sinking ? Board{} | terrain.tiles(Ground::Sink) : after.blocks;
        const Board vacated = terrain.ahead(standing(after), way) & terrain.behind(targets, way) & terrain.holdsBlock;

        if constexpr (HasMarks) {
            // After a push the player stands where the block was, and after a turtle push still behind that.
            const Board turtles = after.marks & terrain.tiles(Ground::Turtle) & ~after.blocks;
            const Board pushed = (after.player & ~turtles) | (terrain.ahead(after.player, way) & turtles);
            forEachSquare(vacated & pushed, [&](const Board& square) {
                unmoveLine({after.blocks, after.marks ^ terrain.flipsOf(square), square & ~turtles}, square, way,
                           visit);
            });
            if (terrain.tiles(Ground::Fire).any())
                unslap(after, vacated & terrain.tiles(Ground::Fire) & ~after.blocks, way, visit);
        } else {
            forEachSquare(vacated & after.player, [&](const Board& square) {
                unmoveLine({after.blocks, {}, square}, square, way, visit);
            });
        }
    }

    void unslap(const Positions& after, const Board& fires, Direction way, auto&& visit) const {
        const Terrain<N>& terrain = m_terrain;
        for (int turns = 1; turns < 4; turns += 2) {
            const Direction side = turned(way, turns);
            forEachSquare(fires & terrain.ahead(terrain.behind(after.player, side), way), [&](const Board& fire) {
                const Board beside = terrain.ahead(terrain.behind(fire, way), side);
                unenter(after.marks, beside, [&](const Board& marks, const Board& to) {
                    const Board square = terrain.ahead(terrain.behind(to, side), way);
                    unmoveLine({after.blocks, marks, to}, square, way, visit, side);
                });
            });
        }
    }

    /// Undoes the move of a block from `last`, and by lines the pushes before it too. The effect of the player's
    /// entering `end.player` is already undone; that is empty if he did not move.
    void unmoveLine(const Positions& end, const Board& last, Direction way, auto&& visit,
                    std::optional<Direction> sidestep = {}) const {
        const Terrain<N>& terrain = m_terrain;
        const bool needsRunUp = sidestep && terrain.rules == RuleSet::Cc2;
        Positions after = end;
        for (Board square = last;;) {
            Positions before = unmoveBlock(after, square, way);
            if (needsRunUp)
                before.player &= terrain.withRunUp(before.blocks, before.marks, *sidestep);
            visit(before);
            if (m_metric != Metric::Lines || needsRunUp)
                return;

            // Only a push leaves the player behind the block, so only pushes come earlier in a line.
            square = before.player & terrain.ahead(standing(before), way);
            after = before;
            if constexpr (HasMarks) {
                square &= terrain.holdsBlock & ~terrain.tiles(Ground::Turtle);
                after.marks ^= terrain.flipsOf(square);
            }
            if (usedLanes(square.merged()) == 0)
                return;
        }
    }

    /// Brings the block back to `square`, with the player behind it, and tests the move on that position.
    Positions unmoveBlock(const Positions& after, const Board& square, Direction way) const {
        const Terrain<N>& terrain = m_terrain;
        const Board target = terrain.shifted(square, way);
        Positions before{(after.blocks & ~target) | square, after.marks, terrain.shifted(square, opposite(way))};
        if constexpr (HasMarks) {
            before.marks ^= terrain.flipsOf(target) | (target & terrain.tiles(Ground::Turtle));
            before.player.clearWhere((target & ~terrain.blockMayEnter(before.marks)) |
                                     (after.player & ~terrain.playerMayEnter(before.marks)) |
                                     terrain.trapsAgainst(before, {square, target, after.player}));
        }
        return before;
    }

    Board standing(const Positions& positions) const {
        if constexpr (HasMarks)
            return m_terrain.playerMayStand(positions.blocks, positions.marks);
        return ~positions.blocks & m_terrain.ordinary;
    }

    const Terrain<N>& m_terrain;
    Metric m_metric;
};

} // namespace chancery::rooms::search
