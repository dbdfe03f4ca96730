#pragma once

#include "core/rooms/search/backward/Estimate.h"

namespace chancery::rooms::search {

/// The backward search of a room of any size, on all of the engine's threads. `sample` gets its counts.
Generated generateInParallel(const Puzzle& puzzle, const SearchOptions& options, Runtime& runtime,
                             Sample* sample = nullptr);

} // namespace chancery::rooms::search
