#pragma once

#include "core/rooms/search/backward/Record.h"
#include "core/rooms/search/runtime/Arena.h"

namespace chancery::rooms::search {

/// One shard's layouts, each with the union of the player's areas that have been seen with it. A position is old if
/// its player stands in that union, so only new states need to be flooded. Open addressing, probed in line.
template <class Key, class Board>
class alignas(64) SeenTable {
public:
    struct Slot {
        Key inverted; ///< Inverted so that zeroed memory is empty: no layout fills every square.
        Board seen;
    };

    Slot* home(const Key& key) const {
        return m_slots.data() +
               (std::uint64_t{static_cast<std::uint32_t>(hashOf(key) >> (32 - shardBits))} * m_slots.size() >> 32);
    }

    Slot* wrapped(Slot* slot) const { return slot == m_slots.data() + m_slots.size() ? m_slots.data() : slot; }

    /// Whether `slot` is the key's, which it becomes if it was empty. Without branches, as the answer is unpredictable.
    static bool claim(Slot& slot, const Key& key, std::size_t& added) {
        const bool isEmpty = !slot.inverted.any();
        const Key inverted = ~key;
        for (std::size_t i = 0; i < inverted.words.size(); ++i)
            slot.inverted.words[i] |= inverted.words[i] & (0 - std::uint64_t{isEmpty});
        added += isEmpty;
        return slot.inverted == inverted;
    }

    void countAdded(std::size_t added) { m_used += added; }

    /// Makes room for so many more layouts; false if the budget forbids.
    bool reserve(std::size_t more, Arena& arena, Budget& budget) {
        if (std::exchange(m_isStale, false) && m_used > 0) {
            std::ranges::fill(m_slots, Slot{});
            m_used = 0;
        }
        // A small table is kept sparse for speed, and a large one full for memory.
        while (m_used + more > m_slots.size() / 16 * (m_memory.size() < largeBytes ? 11 : 13)) {
            if (!grow(arena, budget))
                return false;
        }
        return true;
    }

    /// The work is put off until the shard is next used, by whichever thread has it then.
    void clear() { m_isStale = true; }

private:
    static constexpr std::size_t largeBytes = std::size_t{2} << 20;

    std::size_t nextBytes() const {
        const std::size_t bytes = m_memory.size();
        if (bytes == 0)
            return Arena::chunkBytes * (sizeof(Slot) <= 16 ? 4 : 8);
        return bytes < Arena::largestPiece / 2 ? 4 * bytes : bytes < largeBytes ? 2 * bytes : bytes + bytes / 4;
    }

    bool grow(Arena& arena, Budget& budget) {
        const std::size_t bytes = nextBytes();
        const bool isSmall = bytes <= Arena::largestPiece;
        if (!isSmall && !budget.hasRoomFor(bytes))
            return false;
        Pages pages = isSmall ? Pages() : Pages(budget, bytes);
        const std::span<std::byte> old =
            std::exchange(m_memory, isSmall ? arena.takePiece(bytes) : std::span(pages.data(), pages.size()));
        const std::span<Slot> oldSlots =
            std::exchange(m_slots, {reinterpret_cast<Slot*>(m_memory.data()), m_memory.size() / sizeof(Slot)});
        for (const Slot& moving : oldSlots) {
            if (!moving.inverted.any())
                continue;
            Slot* slot = home(~moving.inverted);
            while (slot->inverted.any())
                slot = wrapped(slot + 1);
            *slot = moving;
        }
        if (!m_pages.data())
            arena.giveBack(old);
        m_pages = std::move(pages);
        return true;
    }

    Pages m_pages; ///< Empty while the table is small enough for the arena.
    std::span<std::byte> m_memory;
    std::span<Slot> m_slots;
    std::size_t m_used = 0;
    bool m_isStale = false;
};

} // namespace chancery::rooms::search
