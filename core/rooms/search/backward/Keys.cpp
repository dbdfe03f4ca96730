#include "core/rooms/search/backward/Keys.h"

namespace chancery::rooms::search {

KeyLists::KeyLists(ChunkStore& store, Use use, KeyShape shape)
    : m_store(&store), m_use(use), m_keyWords(shape.words), m_chunkWords(Chunk::wordCount / shape.words * shape.words) {
}

void KeyLists::deal(Keys keys, int thread) {
    if (m_keyWords > 1) {
        for (std::size_t at = 0; at < keys.size(); at += m_keyWords)
            append(shardOf(keys[at]), keys.subspan(at, m_keyWords), thread);
        return;
    }

    for (const std::uint64_t key : keys) {
        End& end = m_ends[shardOf(key)];
        if (end.next == end.limit) [[unlikely]]
            extend(shardOf(key), thread);
        // There are more lists than the processor follows by itself. The stagger keeps this within the chunk.
        platform::prefetch(end.next + 8);
        *end.next++ = key;
    }
}

void KeyLists::append(int shard, Keys keys, int thread) {
    End& end = m_ends[shard];
    while (!keys.empty()) {
        if (end.next == end.limit)
            extend(shard, thread);
        const std::size_t count = std::min<std::size_t>(keys.size(), end.limit - end.next);
        end.next = std::copy_n(keys.begin(), count, end.next);
        keys = keys.subspan(count);
    }
}

void KeyLists::clear(int shard) {
    for (const Shelved& chunk : m_chunks[shard])
        m_store->discard(chunk, m_use);
    m_chunks[shard].clear();
    m_ends[shard] = {};
}

void KeyLists::extend(int shard, int thread) {
    std::vector<Shelved>& chunks = m_chunks[shard];
    if (!chunks.empty() && chunks.back().chunk && !m_store->fitsShare(m_use, 1))
        chunks.back() = m_store->shelve(chunks.back().chunk, m_use, thread);

    std::uint64_t* words = chunks.emplace_back(Shelved{m_store->take(m_use)}).chunk->words.data();
    m_ends[shard] = {words, words + m_chunkWords};
}

} // namespace chancery::rooms::search
