#pragma once

#include "core/rooms/play/Playthrough.h"

namespace chancery::rooms {

/// The room that a finished level was made from, as it stands in some state of play. The `Engine` can solve that.
struct InnerRoom {
    Puzzle puzzle;
    Position start;
    /// Whether the level can be won only by solving it, so that what is proven of the room holds for the level.
    bool isWholePuzzle = true;

    /// Empty unless the game has a finish like Chancery's own, and the player is still in the room.
    static std::optional<InnerRoom> of(const Game& game, const GameState& state);

    /// The room's solution as it is played in the level, on to the exit.
    std::optional<Playthrough> playedOut(const Game& game, const GameState& from, const Moves& solution) const;
};

} // namespace chancery::rooms
