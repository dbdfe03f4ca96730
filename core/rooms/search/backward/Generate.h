#pragma once

#include "core/rooms/search/runtime/Runtime.h"

namespace chancery::rooms::search {

/// The backward search of a room of any size, on all of the engine's threads.
Generated generateInParallel(const Puzzle& puzzle, const SearchOptions& options, Runtime& runtime);

} // namespace chancery::rooms::search
