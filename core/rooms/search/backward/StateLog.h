#pragma once

#include "core/rooms/search/backward/FoundStates.h"
#include "core/rooms/search/backward/Record.h"
#include "core/rooms/search/runtime/SpillFile.h"

#include <deque>
#include <map>

namespace chancery::rooms::search {

/// A run of records on one thread's file.
struct Extent {
    const SpillFile* file = nullptr;
    std::uint64_t offset = 0;
    std::uint64_t count = 0;
};

/// Calls `visit(span)` on the records of an extent, a part at a time, until it returns false. Returns whether none did.
template <class Item>
bool readExtent(const Extent& extent, auto&& visit) {
    std::array<Item, 32768 / sizeof(Item)> part;
    for (std::uint64_t done = 0; done < extent.count; done += part.size()) {
        const std::span<Item> items(part.data(), std::min<std::uint64_t>(part.size(), extent.count - done));
        if (!extent.file->read(extent.offset + done * sizeof(Item), std::as_writable_bytes(items)) || !visit(items))
            return false;
    }
    return true;
}

/// Every state that was found, filed by layer and shard. It replaces parent pointers: the next state of a solution is
/// whichever successor is in the layer one nearer the end, and finding it reads just one shard of that layer.
template <int N, bool HasMarks>
class StateLog final : public FoundStates<N> {
public:
    using Item = Record<N, HasMarks>;
    using ExtentsByShard = std::array<std::vector<Extent>, shardCount>;

    StateLog(Budget& budget, int threads) {
        const std::uint64_t inMemory = std::min<std::uint64_t>(40 << 20, budget.memoryLimit() / 8);
        for (int thread = 0; thread < threads; ++thread)
            m_files.emplace_back(budget, inMemory / threads);
    }

    /// Not while threads are working.
    ExtentsByShard& extentsOf(const Layer& layer) { return m_layers[layer]; }

    /// Only the thread that owns a shard adds to its extents.
    void append(std::vector<Extent>& extents, int thread, std::span<const Item> items) {
        SpillFile& file = m_files[thread];
        if (extents.empty() || extents.back().file != &file ||
            extents.back().offset + extents.back().count * sizeof(Item) != file.size())
            extents.push_back({&file, file.size(), 0});
        file.append(std::as_bytes(items));
        extents.back().count += items.size();
    }

    int depthCount(int blocks) const override {
        const auto after = m_layers.lower_bound({blocks + 1, 0});
        if (after == m_layers.begin() || std::prev(after)->first.blocks != blocks)
            return 0;
        return std::prev(after)->first.depth + 1;
    }

    std::uint64_t sizeOf(const Layer& layer) const override {
        const auto found = m_layers.find(layer);
        if (found == m_layers.end())
            return 0;

        std::uint64_t size = 0;
        for (const std::vector<Extent>& extents : found->second) {
            for (const Extent& extent : extents)
                size += extent.count;
        }
        return size;
    }

    bool contains(const Layer& layer, const Node<N>& node, const Bits<N>& area) const override {
        const typename Item::Key key = Item::keyOf(node);
        bool isFound = false;
        forEachInShard(layer, shardOf(hashOf(key)), [&](const Item& item) {
            isFound = item.key() == key && area.has(item.player());
            return !isFound;
        });
        return isFound;
    }

    void forEach(const Layer& layer, const std::function<bool(const Node<N>&)>& visit) const override {
        for (int shard = 0; shard < shardCount; ++shard) {
            if (!forEachInShard(layer, shard, [&visit](const Item& item) { return visit(item.node()); }))
                return;
        }
    }

private:
    /// Calls `visit(item)` until it returns false. Returns whether it never did.
    bool forEachInShard(const Layer& layer, int shard, auto&& visit) const {
        const auto found = m_layers.find(layer);
        return found == m_layers.end() || std::ranges::all_of(found->second[shard], [&](const Extent& extent) {
                   return readExtent<Item>(
                       extent, [&](std::span<const Item> items) { return std::ranges::all_of(items, visit); });
               });
    }

    std::deque<SpillFile> m_files;
    std::map<Layer, ExtentsByShard> m_layers;
};

} // namespace chancery::rooms::search
