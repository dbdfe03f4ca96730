#pragma once

#include "core/rooms/search/backward/FoundStates.h"
#include "core/rooms/search/backward/Keys.h"

#include <map>

namespace chancery::rooms::search {

/// Lists of keys that are written one layer after another, and can be read by layer.
class KeyLog {
public:
    KeyLog(ChunkStore& store, Use use, KeyShape shape) : m_lists(store, use, shape) {}

    KeyLists& lists() { return m_lists; }

    /// What is written from now on belongs to this layer, which is later than all before it.
    void begin(const Layer& layer) {
        std::array<std::uint64_t, shardCount>& starts = m_starts[layer];
        for (int shard = 0; shard < shardCount; ++shard)
            starts[shard] = m_lists.size(shard);
    }

    void clear() {
        for (int shard = 0; shard < shardCount; ++shard)
            m_lists.clear(shard);
        m_starts.clear();
    }

    /// In words.
    std::uint64_t sizeOf(const Layer& layer) const {
        const Range range = rangeOf(layer);
        std::uint64_t size = 0;
        for (int shard = 0; shard < shardCount; ++shard)
            size += offsetOf(range.second, shard) - offsetOf(range.first, shard);
        return size;
    }

    /// Layers from this depth on were never begun.
    int depthCount(int blocks) const {
        const auto after = m_starts.lower_bound({blocks + 1, 0});
        if (after == m_starts.begin() || std::prev(after)->first.blocks != blocks)
            return 0;
        return std::prev(after)->first.depth + 1;
    }

    /// As `KeyLists::read`.
    bool read(const Layer& layer, int shard, auto&& visit) const {
        const Range range = rangeOf(layer);
        return m_lists.read(shard, offsetOf(range.first, shard), offsetOf(range.second, shard), visit);
    }

private:
    using Starts = std::map<Layer, std::array<std::uint64_t, shardCount>>;
    using Range = std::pair<Starts::const_iterator, Starts::const_iterator>;

    Range rangeOf(const Layer& layer) const { return m_starts.equal_range(layer); }
    std::uint64_t offsetOf(Starts::const_iterator start, int shard) const {
        return start == m_starts.end() ? m_lists.size(shard) : start->second[shard];
    }

    KeyLists m_lists;
    Starts m_starts;
};

} // namespace chancery::rooms::search
