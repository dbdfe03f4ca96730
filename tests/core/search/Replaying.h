#pragma once

#include "core/rooms/search/Engine.h"

namespace chancery::test {

/// Whether the plain rules allow every move, count the stated length, and find the room solved at the end.
inline bool playsOut(const rooms::Puzzle& puzzle, const rooms::Layout& layout, rooms::Metric metric) {
    const rooms::Replay played = replay(puzzle, layout.start, layout.moves);
    return played.outcomes.size() == layout.moves.size() && played.cost(metric) == layout.length &&
           isSolved(puzzle, played.outcomes.empty() ? layout.start : played.outcomes.back().position);
}

} // namespace chancery::test
