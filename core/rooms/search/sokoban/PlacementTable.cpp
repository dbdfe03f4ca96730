#include "core/rooms/search/sokoban/PlacementTable.h"

#include <algorithm>

namespace chancery::rooms::search::sokoban {

std::uint64_t hashOfBlocks(std::span<const Cell> blocks) {
    std::uint64_t hash = 0;
    for (const Cell block : blocks)
        hash += hashOfBlock(block);
    return hash;
}

std::optional<PlacementTable::Number> PlacementTable::find(const Placement& placement) const {
    return m_index.find(hashOfBlocks(placement.blocks), [&](Number number) {
        const std::span<const Cell> known = blocks(number);
        const Cell* region = known.data() + known.size();
        return (region[placement.player / wordBits] >> placement.player % wordBits & 1) != 0 &&
               std::ranges::equal(known, placement.blocks);
    });
}

void PlacementTable::after(Number number, const Haul& haul, Placement& placement) const {
    const std::span<const Cell> before = blocks(number);
    placement.blocks.assign(before.begin(), before.end());
    moveBlock(placement.blocks, haul.from, haul.to);
    placement.player = haul.player;
}

PlacementTable::Number PlacementTable::add(const Board& board) {
    const Placement& placement = board.placement();
    const std::size_t length = 2 + placement.blocks.size() + m_regionWords;
    if (m_pages.empty() || m_pages.back().size() + length > m_pages.back().capacity()) {
        const std::size_t cells = std::clamp<std::size_t>(m_pageBytes / 8, 2048, 1 << 19);
        m_pages.emplace_back().reserve(cells);
        m_pageBytes += cells * sizeof(Cell);
    }

    Cells& page = m_pages.back();
    m_records.push_back(page.data() + page.size());
    page.push_back(static_cast<Cell>(placement.blocks.size()));
    page.push_back(placement.player);
    page.insert(page.end(), placement.blocks.begin(), placement.blocks.end());
    page.resize(page.size() + m_regionWords);
    Cell* region = page.data() + page.size() - m_regionWords;
    for (const Cell cell : board.cellsOf(Board::playersRegion))
        region[cell / wordBits] |= static_cast<Cell>(1 << cell % wordBits);

    m_index.add(hashOfBlocks(placement.blocks), size() - 1);
    return size() - 1;
}

} // namespace chancery::rooms::search::sokoban
