#pragma once

#include "core/rooms/search/runtime/Runtime.h"

namespace chancery::rooms::search {

/// Searches the room's fewest blocks for a moment, and carries the trend on.
Estimate estimateSearch(const Puzzle& puzzle, const SearchOptions& options, Runtime& runtime);

} // namespace chancery::rooms::search
