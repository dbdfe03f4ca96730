#pragma once

#include "core/rooms/search/runtime/Runtime.h"

namespace chancery::rooms::search {

/// The beginning of a search.
struct Sample {
    std::vector<double> counts; ///< The states for each number of blocks that was finished, fewest first.
    double unfinished = 0;      ///< Those of the next number that were found.
    double secondsForAState = 0;
    bool isWhole = false;
};

/// Searches for half a second, from no blocks up. A room needs a block for each goal, so fewer blocks than that are
/// counted with only as many of its goals.
Sample takeSample(const Puzzle& puzzle, const SearchOptions& options, Runtime& runtime);

/// Carries on the trend of a sample that begins with no blocks.
Estimate estimateFrom(Sample sample, const Puzzle& puzzle, std::optional<int> maxBlocks);

} // namespace chancery::rooms::search
