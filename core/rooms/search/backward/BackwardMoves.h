#pragma once

#include "core/rooms/search/board/Lanes.h"
#include "core/rooms/search/board/Terrain.h"

namespace chancery::rooms::search {

/// How a position comes before a state.
enum class Undone { Step, BlockMove, Sinking };

/// A kind of move. One state can have it on several squares.
struct Motion {
    Undone undone = Undone::BlockMove;
    Direction way = Direction::North;
    std::optional<Direction> sidestep; ///< Only a slap has one.
};

/// The moves of states, backwards, over every kind of tile. A lane of `Word` is a state, so nothing here branches on
/// what a state holds: a square is a board with one bit, and a lane drops out when its square or its player is empty.
/// Without `HasMarks`, the room must be plain.
template <int N, bool HasMarks, class Word = std::uint64_t>
class BackwardMoves {
public:
    using Board = Bits<N, Word>;
    using Positions = search::Positions<N, Word>;

    BackwardMoves(const Terrain<N>& terrain, Metric metric) : m_terrain(terrain), m_metric(metric) {}

    /// Calls `visit(motion)` with each that a state of this room may have.
    void forEachMotion(Undone undone, Direction way, auto&& visit) const {
        const Terrain<N>& terrain = m_terrain;
        const bool canSink = terrain.ahead(terrain.holdsBlock, way).meets(terrain.tiles(Ground::Sink));
        if ((undone == Undone::Step && !HasMarks) || (undone == Undone::Sinking && !canSink))
            return;

        const bool canSlap = undone != Undone::Step && terrain.tiles(Ground::Fire).any();
        const std::array<std::optional<Direction>, 3> sidesteps{std::nullopt, turned(way, 1), turned(way, 3)};
        for (int kind = 0; kind < (canSlap ? 3 : 1); ++kind)
            visit(Motion{undone, way, sidesteps[kind]});
    }

    /// Where a state may have the motion: the square that a step entered, or that a block left. `after.player` is the
    /// whole area.
    Board squaresOf(const Positions& after, const Motion& motion) const {
        const Terrain<N>& terrain = m_terrain;
        const Direction way = motion.way;
        const Board free = standing(after);
        if (HasMarks && motion.undone == Undone::Step) {
            // Within an area, only a step that spent dirt changed the state.
            return after.player & (terrain.ahead(free & ~after.player, way) |
                                   (terrain.ahead(free, way) & terrain.tiles(Ground::Dirt)));
        }

        const Board targets = motion.undone == Undone::Sinking ? Board{} | terrain.tiles(Ground::Sink) : after.blocks;
        const Board vacated = terrain.ahead(free, way) & terrain.behind(targets, way) & terrain.holdsBlock;
        if (!HasMarks)
            return vacated & after.player;
        if (motion.sidestep) {
            return vacated & terrain.tiles(Ground::Fire) & ~after.blocks &
                   terrain.ahead(terrain.behind(after.player, *motion.sidestep), way);
        }

        // After a push the player stands where the block was, and after a turtle push still behind that.
        const Board turtles = after.marks & terrain.tiles(Ground::Turtle) & ~after.blocks;
        return vacated & ((after.player & ~turtles) | (terrain.ahead(after.player, way) & turtles));
    }

    /// Calls `visit(before)` with each legal position from which the motion, or a line that ends with it, leads into a
    /// state. `at.player` is one of the motion's squares.
    void undo(const Positions& at, const Motion& motion, auto&& visit) const {
        const Board& square = at.player;
        if constexpr (!HasMarks)
            unmoveLine(at, square, motion, visit);
        else if (motion.undone == Undone::Step)
            unstep(at, motion.way, visit);
        else if (motion.sidestep)
            unslap(at, motion, visit);
        else
            unmoveLine({at.blocks, at.marks ^ m_terrain.flipsOf(square), square & ~m_terrain.tiles(Ground::Turtle)},
                       square, motion, visit);
    }

private:
    void unstep(const Positions& at, Direction way, auto&& visit) const {
        const Terrain<N>& terrain = m_terrain;
        unenter(at.marks, at.player, [&](const Board& marks, const Board& to) {
            Positions before{at.blocks, marks, terrain.behind(to & terrain.playerMayEnter(marks), way)};
            before.player.clearWhere(terrain.trapsAgainst(before, {.playerTo = to}));
            visit(before);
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

    void unslap(const Positions& at, const Motion& slap, auto&& visit) const {
        const Terrain<N>& terrain = m_terrain;
        const Board beside = terrain.ahead(terrain.behind(at.player, slap.way), *slap.sidestep);
        unenter(at.marks, beside, [&](const Board& marks, const Board& to) {
            const Board fire = terrain.ahead(terrain.behind(to, *slap.sidestep), slap.way);
            unmoveLine({at.blocks, marks, to}, fire, slap, visit);
        });
    }

    /// Undoes the move of a block from `last`, and by lines the pushes before it too. The effect of the player's
    /// entering `end.player` is already undone; that is empty if he did not move.
    void unmoveLine(const Positions& end, const Board& last, const Motion& motion, auto&& visit) const {
        const Terrain<N>& terrain = m_terrain;
        const Direction way = motion.way;
        const bool needsRunUp = HasMarks && motion.sidestep && terrain.rules == RuleSet::Cc2;
        Positions after = end;
        for (Board square = last;;) {
            Positions before = unmoveBlock(after, square, way);
            if (needsRunUp)
                before.player &= terrain.withRunUp(before.blocks, before.marks, *motion.sidestep);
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
