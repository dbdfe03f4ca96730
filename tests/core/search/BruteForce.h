#pragma once

#include "core/rooms/search/Engine.h"

namespace chancery::test {

struct Census {
    struct Entry {
        rooms::Position position;
        std::optional<int> distance; ///< Empty if unsolvable.
    };

    std::vector<Entry> positions;
    std::uint64_t states = 0;
    int length = 0;
    std::uint64_t ties = 0;
};

/// Lists every legal position and plays every move forwards. It shares nothing with the search but `play`.
Census bruteForce(const rooms::Puzzle& puzzle, rooms::Metric metric, int maxBlocks);

} // namespace chancery::test
