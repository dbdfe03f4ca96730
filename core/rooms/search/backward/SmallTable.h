#pragma once

#include "core/rooms/search/board/Bits.h"
#include "core/rooms/search/runtime/Platform.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace chancery::rooms::search {

/// `SeenTable` for a search that stays in the cache: each layout with the union of the player's areas seen with it.
///
/// In the cache a mispredicted branch costs more than a look-up, so the table is kept sparse, and a probe nearly always
/// ends at its first slot. It lists the slots in use, so emptying it costs only as much as filling it did.
template <class Key, class Board>
class SmallTable {
public:
    struct Slot {
        Key inverted; ///< Inverted so that zeroed memory is empty: no layout fills every square.
        Board seen;
    };

    static constexpr std::size_t mostItems = 256;

    /// Gives each item the slot of its layout, which is claimed if it is new, and says whether its player stands in
    /// an area seen there.
    template <class Item>
    void lookUp(std::span<const Item> items, Slot** found, bool* isSeen) {
        reserve(static_cast<std::uint32_t>(items.size()));

        // 1. Ask for every slot before any is needed. Even from the second-level cache, that hides most of the wait.
        Slot* const first = m_slots.data();
        const int shift = 64 - m_bits;
        for (std::size_t i = 0; i < items.size(); ++i) {
            found[i] = first + (hashOf(~items[i].key()) >> shift);
            platform::prefetch(found[i]);
        }

        // 2. Probe. No store here goes to an address that depends on what a slot held: the next slot's load would wait
        // for it, and the look-ups could not overlap.
        const std::ptrdiff_t mask = (std::ptrdiff_t{1} << m_bits) - 1;
        std::array<bool, mostItems> isNew;
        for (std::size_t i = 0; i < items.size(); ++i) {
            const Key inverted = ~items[i].key();
            while (isAnothers(*found[i], inverted))
                [[unlikely]] found[i] = first + ((found[i] - first + 1) & mask);

            Slot& slot = *found[i];
            isNew[i] = !slot.inverted.any();
            isSeen[i] = slot.seen.has(items[i].player());
            slot.inverted = inverted;
        }

        // 3. List the new ones. Locals, since for all the compiler knows any store changes a member.
        Slot** const used = m_used.data();
        std::uint32_t usedCount = m_usedCount;
        for (std::size_t i = 0; i < items.size(); ++i) {
            used[usedCount] = found[i];
            usedCount += isNew[i];
        }
        m_usedCount = usedCount;
    }

    void clear() {
        for (std::uint32_t i = 0; i < m_usedCount; ++i)
            *m_used[i] = {};
        m_usedCount = 0;
        m_bits = leastBits;
    }

    std::size_t bytes() const { return m_slots.size() * sizeof(Slot) + m_used.size() * sizeof(void*); }

private:
    /// Half a megabyte, which a second-level cache holds.
    static constexpr int leastBits = std::max(10, static_cast<int>(std::bit_width((512U << 10) / sizeof(Slot))) - 1);

    /// One test in place of two, of which the first could not be predicted.
    static bool isAnothers(const Slot& slot, const Key& inverted) {
        std::uint64_t content = 0;
        std::uint64_t difference = 0;
        for (std::size_t i = 0; i < inverted.words.size(); ++i) {
            content |= slot.inverted.words[i];
            difference |= slot.inverted.words[i] ^ inverted.words[i];
        }
        return std::min(content, difference) != 0;
    }

    /// A quarter of the slots while the table is small, and then half.
    static std::uint32_t capacityOf(int bits) { return 1U << (bits - (bits < leastBits + 3 ? 2 : 1)); }

    void reserve(std::uint32_t more) {
        if (m_usedCount + more > capacityOf(m_bits) || m_slots.empty()) [[unlikely]]
            grow(m_usedCount + more);
    }

    [[gnu::noinline]] void grow(std::uint32_t layouts) {
        int bits = m_bits;
        while (layouts > capacityOf(bits))
            ++bits;

        std::vector<Slot> moving(m_usedCount);
        for (std::uint32_t i = 0; i < m_usedCount; ++i)
            moving[i] = std::exchange(*m_used[i], {});

        m_bits = bits;
        m_used.resize(std::max<std::size_t>(m_used.size(), capacityOf(bits) + 1));
        m_slots.resize(std::max(m_slots.size(), std::size_t{1} << bits));
        for (std::uint32_t i = 0; i < m_usedCount; ++i) {
            auto at = static_cast<std::uint32_t>(hashOf(moving[i].inverted) >> (64 - bits));
            while (m_slots[at].inverted.any())
                at = (at + 1) & ((1U << bits) - 1);
            m_slots[at] = moving[i];
            m_used[i] = &m_slots[at];
        }
    }

    std::vector<Slot> m_slots; ///< Only the first 2^`m_bits` are the table; the rest are empty, from a larger search.
    std::vector<Slot*> m_used;
    std::uint32_t m_usedCount = 0;
    int m_bits = leastBits;
};

} // namespace chancery::rooms::search
