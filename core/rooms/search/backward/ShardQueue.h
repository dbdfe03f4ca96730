#pragma once

#include "core/rooms/search/backward/Record.h"
#include "core/rooms/search/runtime/Arena.h"
#include "core/rooms/search/runtime/Platform.h"

namespace chancery::rooms::search {

/// Records waiting for their shards. One thread fills it; later, each shard is drained by the thread that owns it.
template <class Item>
class ShardQueue {
public:
    explicit ShardQueue(Arena& arena) : m_arena(&arena) {}

    void push(const Item& item) {
        Lane& lane = m_lanes[shardOf(hashOf(item.key()))];
        if (lane.next == lane.end) [[unlikely]]
            extend(lane);
        // There are more lanes than the processor follows by itself.
        platform::prefetch(lane.next + itemsAhead);
        *lane.next++ = item;
    }

    std::size_t size(int shard) const {
        const Lane& lane = m_lanes[shard];
        return m_chunks[shard].size() * chunkItems - (lane.end - lane.next);
    }

    /// Calls `consume(span)` for all of a shard's records, and empties it.
    void drain(int shard, auto&& consume) {
        std::vector<Item*>& chunks = m_chunks[shard];
        for (Item* chunk : chunks) {
            consume(std::span<const Item>(chunk, chunk == chunks.back() ? m_lanes[shard].next : chunk + chunkItems));
            m_arena->giveBack({reinterpret_cast<std::byte*>(chunk), Arena::chunkBytes});
        }
        chunks.clear();
        m_lanes[shard] = {};
    }

private:
    static constexpr std::size_t itemsAhead = 128 / sizeof(Item);
    static constexpr std::size_t chunkItems = Arena::chunkBytes / sizeof(Item) - itemsAhead;

    struct Lane {
        Item* next = nullptr;
        Item* end = nullptr;
    };

    [[gnu::noinline]] void extend(Lane& lane) {
        Item* chunk = reinterpret_cast<Item*>(m_arena->takeChunk());
        m_chunks[&lane - m_lanes.data()].push_back(chunk);
        lane = {chunk, chunk + chunkItems};
    }

    Arena* m_arena;
    std::array<Lane, shardCount> m_lanes{};
    std::array<std::vector<Item*>, shardCount> m_chunks;
};

} // namespace chancery::rooms::search
