#pragma once

#include "core/rooms/search/Record.h"
#include "core/rooms/search/Tape.h"

#include <deque>
#include <map>

namespace chancery::rooms::search {

/// The states with one number of blocks at one distance.
struct Layer {
    int blocks = 0;
    int depth = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied comparison with 0 for a pointer.
    auto operator<=>(const Layer&) const = default;
};

/// A run of records on one thread's tape.
struct Extent {
    const Tape* tape = nullptr;
    std::uint64_t offset = 0;
    std::uint64_t count = 0;
};

/// Calls `visit(span)` on the records of an extent, a part at a time, until it returns false. Returns whether none did.
template <class Item>
bool readExtent(const Extent& extent, auto&& visit) {
    std::array<Item, 32768 / sizeof(Item)> part;
    for (std::uint64_t done = 0; done < extent.count; done += part.size()) {
        const std::span<Item> items(part.data(), std::min<std::uint64_t>(part.size(), extent.count - done));
        if (!extent.tape->read(extent.offset + done * sizeof(Item), std::as_writable_bytes(items)) || !visit(items))
            return false;
    }
    return true;
}

/// Every state that was found, filed by layer and shard. It replaces parent pointers: the next state of a solution is
/// whichever successor is in the layer one nearer the end, and finding it reads just one shard of that layer.
template <int N, bool HasMarks>
class StateLog {
public:
    using Item = Record<N, HasMarks>;
    using Shelves = std::array<std::vector<Extent>, shardCount>;

    StateLog(Budget& budget, int threads) {
        const std::uint64_t inMemory = std::min<std::uint64_t>(40 << 20, budget.memoryLimit() / 8);
        for (int thread = 0; thread < threads; ++thread)
            m_tapes.emplace_back(budget, inMemory / threads);
    }

    /// Not while threads are working.
    Shelves& shelvesOf(const Layer& layer) { return m_layers[layer]; }

    /// Only the thread that owns a shard adds to its shelf.
    void append(std::vector<Extent>& shelf, int thread, std::span<const Item> items) {
        Tape& tape = m_tapes[thread];
        if (shelf.empty() || shelf.back().tape != &tape ||
            shelf.back().offset + shelf.back().count * sizeof(Item) != tape.size())
            shelf.push_back({&tape, tape.size(), 0});
        tape.append(std::as_bytes(items));
        shelf.back().count += items.size();
    }

    /// Whether the layer has the state with this node's layout and this area.
    bool contains(const Layer& layer, const Node<N>& node, const Bits<N>& area) const {
        const typename Item::Key key = Item::keyOf(node);
        bool isFound = false;
        forEach(layer, shardOf(hashOf(key)), [&](const Item& item) {
            isFound = item.key() == key && area.has(item.player());
            return !isFound;
        });
        return isFound;
    }

    /// Calls `visit(item)` until it returns false. Returns whether it never did.
    bool forEach(const Layer& layer, int shard, auto&& visit) const {
        const auto found = m_layers.find(layer);
        return found == m_layers.end() || std::ranges::all_of(found->second[shard], [&](const Extent& extent) {
                   return readExtent<Item>(
                       extent, [&](std::span<const Item> items) { return std::ranges::all_of(items, visit); });
               });
    }

private:
    std::deque<Tape> m_tapes;
    std::map<Layer, Shelves> m_layers;
};

} // namespace chancery::rooms::search
