#pragma once

#include "core/rooms/search/backward/SeenTable.h"
#include "core/rooms/search/runtime/Platform.h"

namespace chancery::rooms::search {

/// Sifts a batch of positions through a shard's table and keeps those that are new states, with their areas.
/// Each step is a pass over the whole batch that filters without branching, so cache misses overlap.
template <int N, bool HasMarks>
class DuplicateFilter {
public:
    using Board = Bits<N>;
    using Item = Record<N, HasMarks>;
    using Table = SeenTable<typename Item::Key, Board>;
    static constexpr int batchSize = N <= 2 ? 512 : 32;

    DuplicateFilter(const Terrain<N>& terrain, bool allowsVectorInstructions)
        : m_terrain(terrain), m_flood(chooseFlood<N>(allowsVectorInstructions)) {}

    /// The table has room for all of `batch`. Returns the number of new states.
    int sift(std::span<const Item> batch, Table& table) {
        // 1. Find each layout's slot, and drop the positions whose player stands in an area seen before.
        const int unseen = lookUp(batch, table);

        // 2. Flood the areas of the rest.
        for (int i = 0; i < unseen; ++i) {
            const Item& item = *m_unseen[i].item;
            areas[i] = Board::single(item.player());
            if constexpr (HasMarks)
                m_open[i] = m_terrain.roaming(item.node());
            else
                m_open[i] = m_terrain.ordinary & ~item.key();
        }
        m_flood(areas.data(), m_open.data(), unseen, m_terrain.arrivals, m_terrain.frame.width);

        // 3. Mark them seen. Two positions of the batch may share an area, and only the first counts.
        std::array<bool, batchSize> isNew;
        for (int i = 0; i < unseen; ++i) {
            Board& seen = m_unseen[i].slot->seen;
            isNew[i] = !(seen & areas[i]).any();
            seen |= areas[i];
        }

        // 4. Close up the gaps. Every state is copied, and only the count says whether it stays.
        int fresh = 0;
        int calm = 0;
        for (int i = 0; i < unseen; ++i) {
            states[fresh] = *m_unseen[i].item;
            areas[fresh] = areas[i];
            fresh += isNew[i];
            const bool isCalm = !HasMarks || m_open[i].any();
            calm += int{isNew[i]} & int{isCalm};
        }
        calmStates = calm;
        return fresh;
    }

    std::array<Item, batchSize> states;
    std::array<Board, batchSize + floodLanes> areas{};
    int calmStates = 0; ///< How many of the new states have the player on a calm square.

private:
    /// The processor drops prefetches that come faster than memory answers, so they are spread over the probing.
    static constexpr int lookAhead = 24;

    struct Probe {
        typename Table::Slot* slot;
        const Item* item;
    };

    /// Fills `m_unseen`. Each pass looks at one slot for every position, and those that found another layout there go
    /// into the next pass with the next slot. A loop for each position would end on a branch that waits for memory.
    int lookUp(std::span<const Item> batch, Table& table) {
        std::array<Probe, batchSize> probes;
        int probing = 0;
        for (const Item& item : batch)
            probes[probing++] = {table.home(item.key()), &item};
        int unseen = 0;
        std::size_t added = 0;
        while (probing > 0) {
            const int passing = std::exchange(probing, 0);
            // Two loops, or each slot's load would wait for a store whose address depends on the slot before it.
            std::array<bool, batchSize> isHome;
            std::array<bool, batchSize> isSeen;
            for (int i = 0; i < std::min(passing, lookAhead); ++i)
                platform::prefetch(probes[i].slot);
            for (int i = 0; i < passing; ++i) {
                const auto* coming = probes[std::min(i + lookAhead, passing - 1)].slot;
                platform::prefetch(coming);
                platform::prefetch(coming + 1); // The next probe, which may be in the next cache line.
                const Probe probe = probes[i];
                isHome[i] = Table::claim(*probe.slot, probe.item->key(), added);
                isSeen[i] = probe.slot->seen.has(probe.item->player());
            }
            for (int i = 0; i < passing; ++i) {
                const Probe probe = probes[i];
                m_unseen[unseen] = probe;
                unseen += int{isHome[i]} & int{!isSeen[i]};
                probes[probing] = {table.wrapped(probe.slot + 1), probe.item};
                probing += !isHome[i];
            }
        }
        table.countAdded(added);
        return unseen;
    }

    const Terrain<N>& m_terrain;
    FloodMany<N> m_flood;
    std::array<Probe, batchSize> m_unseen;
    std::array<Board, batchSize + floodLanes> m_open{};
};

} // namespace chancery::rooms::search
