#pragma once

#include "core/rooms/search/backward/Batch.h"
#include "core/rooms/search/backward/KeyCodec.h"

#include <memory>

namespace chancery::rooms::search {

/// Turns batches of positions into keys, and keys into batches of states. Both flood the player's areas, which is why
/// a key needs so few bits: with a board in each lane of a vector, a flood costs less than a miss of the cache.
template <int N>
class BatchCodec {
public:
    static std::unique_ptr<BatchCodec> make(const Terrain<N>& terrain, const KeyCodec<N>& codec, int mostLanes);
    virtual ~BatchCodec() = default;

    /// Empties the batch. The keys hold until the next call.
    virtual Keys pack(Batch<N>& batch) = 0;
    /// There are no more keys than a batch holds. Its `player` becomes the whole area.
    virtual void unpack(Keys keys, Batch<N>& batch) = 0;
};

} // namespace chancery::rooms::search
