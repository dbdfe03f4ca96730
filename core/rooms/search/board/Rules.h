#pragma once

#include "core/rooms/search/board/Puzzle.h"

#include <string>

/// The rules of play, forwards and written to be obvious. Play mode uses them, and tests hold the search to them.
namespace chancery::rooms {

enum class MoveKind { Step, Push, TurtlePush, Slap };

struct Outcome {
    Position position;
    MoveKind kind = MoveKind::Step;
    Square blockFrom = 0; ///< These three mean nothing after a step.
    Square blockTo = 0;
    bool sank = false;
};

/// Empty if the move is not allowed. Where a slap needs a run-up, this asks only that there is room for one.
std::optional<Outcome> play(const Puzzle& puzzle, const Position& position, Move move);

/// The next square, unless the grid's edge or a thin wall is in the way.
std::optional<Square> passage(const Puzzle& puzzle, Square from, Direction direction);
bool isCalm(const Puzzle& puzzle, const Position& position, Square square);
/// All that the player can reach over calm squares, or just his own square if that is not calm.
Squares areaOf(const Puzzle& puzzle, const Position& position);
bool isSolved(const Puzzle& puzzle, const Position& position);
/// The toggles that flip when this square is entered.
Squares togglesFlippedBy(const Puzzle& puzzle, Square square);

struct Replay {
    std::vector<Outcome> outcomes; ///< One for each move; fewer if a move is not allowed.
    int pushes = 0;
    int lines = 0;
    /// Steps are lower case and block moves are capitals; a slap's capital is followed by its sidestep.
    std::string lurd;

    int cost(Metric metric) const { return metric == Metric::Pushes ? pushes : lines; }
};
/// Also holds a slap to its run-up, where it needs one.
Replay replay(const Puzzle& puzzle, const Position& start, const Moves& moves);

} // namespace chancery::rooms
