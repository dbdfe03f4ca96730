#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace chancery::rooms::search {

/// Finds the number of a thing that is kept elsewhere, by its hash. It grows a small part at a time, so that growing
/// never holds up a Stop.
class HashIndex {
public:
    using Number = std::uint32_t;

    /// `isWanted(number)` tells the thing from others with a like hash.
    std::optional<Number> find(std::uint64_t hash, auto&& isWanted) const {
        const std::vector<Slot>& table = m_parts[partOf(hash)].table;
        const std::uint32_t tag = tagOf(hash);
        for (std::size_t at = tag >> 1; !table.empty(); ++at) {
            const Slot& slot = table[at & (table.size() - 1)];
            if (slot.tag == 0)
                break;
            if (slot.tag == tag && isWanted(slot.number))
                return slot.number;
        }
        return std::nullopt;
    }

    void add(std::uint64_t hash, Number number) {
        Part& part = m_parts[partOf(hash)];
        if (3 * ++part.used > 2 * part.table.size()) {
            const std::size_t size = part.table.empty() ? 4 : 2 * part.table.size();
            m_slotCount += size - part.table.size();
            for (const Slot& slot : std::exchange(part.table, std::vector<Slot>(size))) {
                if (slot.tag != 0)
                    place(part.table, slot);
            }
        }
        place(part.table, {tagOf(hash), number});
    }

    std::uint64_t bytes() const { return m_slotCount * sizeof(Slot); }

private:
    struct Slot {
        std::uint32_t tag = 0; ///< 0 while empty.
        Number number = 0;
    };

    struct Part {
        std::vector<Slot> table;
        std::size_t used = 0;
    };

    static constexpr int partBits = 6;

    static std::size_t partOf(std::uint64_t hash) { return hash >> (64 - partBits); }
    static std::uint32_t tagOf(std::uint64_t hash) { return static_cast<std::uint32_t>(hash >> (32 - partBits)) | 1; }

    static void place(std::vector<Slot>& table, const Slot& slot) {
        std::size_t at = slot.tag >> 1;
        while (table[at & (table.size() - 1)].tag != 0)
            ++at;
        table[at & (table.size() - 1)] = slot;
    }

    std::vector<Part> m_parts{std::size_t{1} << partBits};
    std::uint64_t m_slotCount = 0;
};

} // namespace chancery::rooms::search
