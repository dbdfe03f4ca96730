#pragma once

#include "core/rooms/search/runtime/Budget.h"
#include "core/rooms/search/runtime/ThreadPool.h"

namespace chancery::rooms::search {

/// No search can keep more busy: the backward one has this many shards.
constexpr int mostThreads = 64;

/// What an engine lends to each of its searches.
struct Runtime {
    MemoryPool memory;
    ThreadPool threads;
    int mostLanes = 0;
};

} // namespace chancery::rooms::search
