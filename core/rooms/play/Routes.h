#pragma once

#include "core/rooms/play/Game.h"

/// A plain search over single moves. It knows every tile of a game, and is far slower than the `Engine`.
namespace chancery::rooms {

/// This search is not the engine's, so it must be told the memory limit.
struct GameLimits : SearchOptions {
    std::uint64_t memoryBytes = 0; ///< 0 means 512 MB.
};

/// The steps to a square. They press and spend nothing if they need not.
std::optional<Moves> walkTo(const Game& game, const GameState& from, Square square);
std::optional<Moves> walkToExit(const Game& game, const GameState& from);
/// The fewest pushes that take this block to `target`, and move no other.
std::optional<Moves> pushTo(const Game& game, const GameState& from, Square block, Square target);

/// A shortest way to win, within the limits of `options`.
Solution searchMoves(const Game& game, const GameState& from, const GameLimits& options);

} // namespace chancery::rooms
