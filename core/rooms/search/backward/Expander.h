#pragma once

#include "core/rooms/search/Search.h"
#include "core/rooms/search/backward/KeyCodec.h"

#include <memory>

namespace chancery::rooms::search {

/// Where the keys of the states before a move go, by the kind of move.
struct Outlets {
    KeyLists* sameDepth = nullptr;
    KeyLists* nextDepth = nullptr;
    KeyLists* entries = nullptr; ///< Null if no block may be added.
    int thread = 0;
};

/// All that `ParallelSearch` asks of a room. Each thread has its own.
class Expander {
public:
    virtual ~Expander() = default;

    virtual bool hasSolvedStates() const = 0;
    /// Deals about so many of the solved states that it has not dealt yet.
    virtual void dealSolvedStates(int most, KeyLists& lists) = 0;
    /// Deals whatever comes one move before these states. Returns how many of them are starts.
    virtual std::uint64_t expand(Keys states, const Outlets& outlets) = 0;
};

template <int N>
std::unique_ptr<Expander> makeExpander(const Terrain<N>& terrain, const KeyCodec<N>& codec,
                                       const SearchOptions& options, int mostLanes);

} // namespace chancery::rooms::search
