#include "core/rooms/search/board/Rules.h"

#include <algorithm>
#include <cstdlib>

namespace chancery::rooms {
namespace {

constexpr Square squareCount = maxSide * maxSide;

bool isHeld(const Puzzle& puzzle, const Position& position, Square trap, bool countsPlayer) {
    return std::ranges::any_of(puzzle.links, [&](const Puzzle::Link& link) {
        return link.trap == trap && (position.blocks[link.button] || (countsPlayer && position.player == link.button));
    });
}

bool mayLeave(const Puzzle& puzzle, const Position& position, Square square) {
    return puzzle.ground[square] != Ground::Trap || isHeld(puzzle, position, square, true);
}

enum class Piece { Player, Block };

bool mayEnter(const Puzzle& puzzle, const Position& position, Piece piece, Square square) {
    switch (puzzle.ground[square]) {
    case Ground::Wall:
        return false;
    case Ground::Sink:
    case Ground::Fire:
        return piece == Piece::Block;
    case Ground::Toggle:
        return !position.closedToggles[square];
    case Ground::Popup:
        return piece == Piece::Player && !position.spent[square];
    case Ground::Turtle:
        return !position.spent[square];
    case Ground::Dirt:
        return piece == Piece::Player || position.spent[square];
    default:
        return true;
    }
}

void enterSquare(const Puzzle& puzzle, Position& position, Square square) {
    const Ground ground = puzzle.ground[square];
    if (ground == Ground::Popup || ground == Ground::Turtle || ground == Ground::Dirt)
        position.spent.set(square);
    position.closedToggles ^= togglesFlippedBy(puzzle, square);
}

/// Whether each trap that has a piece on it, before or after the move, is held by a block that does not move.
bool leavesTrapsHeld(const Puzzle& puzzle, const Position& before, const Position& after) {
    const Position resting{.blocks = before.blocks & after.blocks};
    const Squares pieces = (before.blocks | after.blocks).set(before.player).set(after.player);
    for (Square square = 0; square < squareCount; ++square) {
        if (puzzle.ground[square] == Ground::Trap && pieces[square] && !isHeld(puzzle, resting, square, false))
            return false;
    }
    return true;
}

bool hasRoomForRunUp(const Puzzle& puzzle, const Position& position, Direction sidestep) {
    const std::optional<Square> from = passage(puzzle, position.player, opposite(sidestep));
    return from && isCalm(puzzle, position, *from) && isCalm(puzzle, position, position.player);
}

bool isSafeInCc2(const Puzzle& puzzle, const Position& before, Move move, const Position& after) {
    return leavesTrapsHeld(puzzle, before, after) &&
           (!move.sidestep || hasRoomForRunUp(puzzle, before, *move.sidestep));
}

} // namespace

std::optional<Square> passage(const Puzzle& puzzle, Square from, Direction direction) {
    const std::optional<Square> to = neighbour(from, direction);
    if (!to || (puzzle.thinWalls[from] & sideBit(direction)) || (puzzle.thinWalls[*to] & sideBit(opposite(direction))))
        return std::nullopt;
    return to;
}

Squares togglesFlippedBy(const Puzzle& puzzle, Square square) {
    constexpr int grayRange = 2;
    const Ground button = puzzle.ground[square];
    Squares flipped;
    if (button != Ground::GreenButton && button != Ground::GrayButton)
        return flipped;
    for (Square other = 0; other < squareCount; ++other) {
        const int distance =
            std::max(std::abs(columnOf(other) - columnOf(square)), std::abs(rowOf(other) - rowOf(square)));
        flipped[other] =
            puzzle.ground[other] == Ground::Toggle && (button == Ground::GreenButton || distance <= grayRange);
    }
    return flipped;
}

std::optional<Outcome> play(const Puzzle& puzzle, const Position& position, Move move) {
    const std::optional<Square> ahead = passage(puzzle, position.player, move.direction);
    if (!ahead || !mayLeave(puzzle, position, position.player))
        return std::nullopt;

    Outcome outcome{position};
    Square playerTo = *ahead;
    if (position.blocks[*ahead]) {
        const std::optional<Square> beyond = passage(puzzle, *ahead, move.direction);
        if (!beyond || position.blocks[*beyond] || !mayLeave(puzzle, position, *ahead) ||
            !mayEnter(puzzle, position, Piece::Block, *beyond))
            return std::nullopt;
        outcome = {position, MoveKind::Push, *ahead, *beyond, puzzle.ground[*beyond] == Ground::Sink};
        if (puzzle.ground[*ahead] == Ground::Turtle) {
            outcome.kind = MoveKind::TurtlePush;
            playerTo = position.player;
        } else if (puzzle.ground[*ahead] == Ground::Fire) {
            outcome.kind = MoveKind::Slap;
            if (move.sidestep != turned(move.direction, 1) && move.sidestep != turned(move.direction, 3))
                return std::nullopt;
            const std::optional<Square> beside = passage(puzzle, position.player, *move.sidestep);
            if (!beside || position.blocks[*beside])
                return std::nullopt;
            playerTo = *beside;
        }
        outcome.position.blocks.reset(*ahead).set(*beyond, !outcome.sank);
        enterSquare(puzzle, outcome.position, *beyond);
    }
    if (move.sidestep && outcome.kind != MoveKind::Slap)
        return std::nullopt;
    if (playerTo != position.player) {
        if (!mayEnter(puzzle, position, Piece::Player, playerTo))
            return std::nullopt;
        outcome.position.player = playerTo;
        enterSquare(puzzle, outcome.position, playerTo);
    }
    if (puzzle.rules == RuleSet::Cc2 && !isSafeInCc2(puzzle, position, move, outcome.position))
        return std::nullopt;
    return outcome;
}

bool isCalm(const Puzzle& puzzle, const Position& position, Square square) {
    if (position.blocks[square])
        return false;
    switch (puzzle.ground[square]) {
    case Ground::Floor:
    case Ground::Goal:
    case Ground::BrownButton:
        return true;
    case Ground::Dirt:
        return position.spent[square];
    case Ground::Toggle:
        return !position.closedToggles[square];
    case Ground::Trap:
        return isHeld(puzzle, position, square, false);
    default:
        return false;
    }
}

Squares areaOf(const Puzzle& puzzle, const Position& position) {
    Squares area;
    area.set(position.player);
    std::vector<Square> waiting;
    if (isCalm(puzzle, position, position.player))
        waiting.push_back(position.player);
    while (!waiting.empty()) {
        const Square square = waiting.back();
        waiting.pop_back();
        for (const Direction direction : allDirections) {
            const std::optional<Square> next = passage(puzzle, square, direction);
            if (next && !area[*next] && isCalm(puzzle, position, *next)) {
                area.set(*next);
                waiting.push_back(*next);
            }
        }
    }
    return area;
}

bool isSolved(const Puzzle& puzzle, const Position& position) {
    for (Square square = 0; square < squareCount; ++square) {
        if (position.blocks[square] != (puzzle.ground[square] == Ground::Goal))
            return false;
    }
    return !puzzle.finish || areaOf(puzzle, position)[*puzzle.finish];
}

Replay replay(const Puzzle& puzzle, const Position& start, const Moves& moves) {
    Replay result;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const Move& move = moves[i];
        const Outcome* before = i == 0 ? nullptr : &result.outcomes.back();
        const std::optional<Outcome> outcome = play(puzzle, before ? before->position : start, move);
        if (!outcome)
            break;
        const bool hasRunUp = before && before->kind == MoveKind::Step && moves[i - 1].direction == move.sidestep;
        if (puzzle.rules == RuleSet::Cc2 && move.sidestep && !hasRunUp)
            break;

        const bool movesBlock = outcome->kind != MoveKind::Step;
        const bool continuesRun = before && before->kind == MoveKind::Push && before->blockTo == outcome->blockFrom &&
                                  moves[i - 1].direction == move.direction;
        result.pushes += movesBlock;
        result.lines += movesBlock && !continuesRun;
        result.lurd += (movesBlock ? "URDL" : "urdl")[static_cast<int>(move.direction)];
        if (move.sidestep)
            result.lurd += "urdl"[static_cast<int>(*move.sidestep)];
        result.outcomes.push_back(*outcome);
    }
    return result;
}

} // namespace chancery::rooms
