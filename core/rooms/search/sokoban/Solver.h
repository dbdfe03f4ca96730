#pragma once

#include "core/rooms/search/runtime/Runtime.h"

namespace chancery::rooms::search::sokoban {

/// Whether the room has only floor, walls, thin walls and goals, and a block for each goal.
bool isSokoban(const Puzzle& puzzle, const Position& start);

/// A push, as the square of the block and the way that it goes.
struct Push {
    Square block = 0;
    Direction direction = Direction::North;
};
using Pushes = std::vector<Push>;

enum class Want {
    Shortest,
    Any,
    EverShorter ///< Any, and then shorter ones until one is proven shortest.
};

struct Outcome {
    bool isSettled = false; ///< The last solution is what was wanted, and if there was none the room is unsolvable.
    std::uint64_t states = 0;
};

/// Calls `onSolution` with each solution that has fewer pushes than the last.
Outcome solve(const Puzzle& puzzle, const Position& start, Want want, ThreadPool& threads, Budget& budget,
              const std::function<void(const Pushes&)>& onSolution);

} // namespace chancery::rooms::search::sokoban
