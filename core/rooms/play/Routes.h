#pragma once

#include "core/rooms/play/Game.h"

/// A plain search over single moves. It knows every tile of a game, and is far slower than the `Engine`.
namespace chancery::rooms {

/// The steps to a square. They press and spend nothing if they need not.
std::optional<Moves> walkTo(const Game& game, const GameState& from, Square square);
std::optional<Moves> walkToExit(const Game& game, const GameState& from);
/// The fewest pushes that take this block to `target`, and move no other.
std::optional<Moves> pushTo(const Game& game, const GameState& from, Square block, Square target);

/// A shortest way to win, within the limits of `options`.
Solution searchMoves(const Game& game, const GameState& from, const SearchOptions& options);

} // namespace chancery::rooms
