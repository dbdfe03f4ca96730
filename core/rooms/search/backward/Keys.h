#pragma once

#include "core/rooms/search/runtime/ChunkStore.h"
#include "core/rooms/search/runtime/Platform.h"

#include <algorithm>

/// A key is a state packed into a few words, and nearly always one. Its first word is scrambled, so that it serves as
/// its own hash.
namespace chancery::rooms::search {

struct KeyShape {
    int words = 1;
    int bits = 64; ///< Of the first word, from the top. The others are 0.
};

/// States are dealt by their keys into shards, and one thread at a time works on a shard.
constexpr int shardBits = 6;
constexpr int shardCount = 1 << shardBits;
constexpr int shardOf(std::uint64_t firstWord) {
    return static_cast<int>(firstWord >> (64 - shardBits));
}

/// The words of whole keys, one key after another.
using Keys = std::span<const std::uint64_t>;

/// A list of keys for each shard, in memory up to their share of it and then on disk. One thread at a time may use a
/// shard's list, or any number may read it.
class KeyLists {
public:
    KeyLists(ChunkStore& store, Use use, KeyShape shape);

    /// Appends each key to its own shard's list.
    void deal(Keys keys, int thread);
    void append(int shard, Keys keys, int thread);
    void clear(int shard);

    /// In words.
    std::uint64_t size(int shard) const {
        const End& end = m_ends[shard];
        return m_chunks[shard].size() * m_chunkWords - (end.limit - end.next);
    }

    /// Calls `visit(keys)` with the words from `begin` to `end`, a part at a time, until it returns false. Returns
    /// whether all were visited.
    bool read(int shard, std::uint64_t begin, std::uint64_t end, auto&& visit) const {
        Chunk buffer;
        while (begin < end) {
            const Chunk* chunk = m_store->read(m_chunks[shard][begin / m_chunkWords], buffer);
            const std::size_t first = begin % m_chunkWords;
            const std::size_t count = std::min<std::uint64_t>(end - begin, m_chunkWords - first);
            if (!chunk || !visit(Keys(chunk->words).subspan(first, count)))
                return false;
            begin += count;
        }
        return true;
    }

private:
    /// What is left of a list's last chunk.
    struct End {
        std::uint64_t* next = nullptr;
        std::uint64_t* limit = nullptr;
    };

    void extend(int shard, int thread);

    ChunkStore* m_store;
    Use m_use;
    int m_keyWords;
    std::size_t m_chunkWords;
    std::array<End, shardCount> m_ends{};
    std::array<std::vector<Shelved>, shardCount> m_chunks;
};

} // namespace chancery::rooms::search
