#pragma once

#include "core/rooms/search/Engine.h"

namespace chancery::rooms {

/// What a start and one solution of it ask of a player.
struct Measures {
    int pushes = 0;
    int lines = 0;
    int changes = 0; ///< Pushes that move another block than the push before.
    int away = 0;    ///< Pushes that take a block further from its nearest sink or goal, in pushes of a lone block.
    double deadFirst = 0;         ///< The share of the possible first pushes that leave the room unsolvable.
    bool isDeadFirstExact = true; ///< False where a search was cut short, so that the true share may be greater.

    /// All of them in one score, rounded to a tenth. docs/rooms.md has the reasons for its weights.
    double interest() const;

    bool operator==(const Measures&) const = default;
};

Measures measure(const Puzzle& puzzle, const Layout& layout);

} // namespace chancery::rooms
