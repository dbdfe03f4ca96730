#include "core/rooms/design/Shortlist.h"

#include "core/rooms/design/Draft.h"

#include <algorithm>

namespace chancery::rooms::design {

Outline::Outline(const Puzzle& room, const Brief& brief) {
    int left = maxSide;
    int top = maxSide;
    brief.forEachSquare([&](Square square) {
        if (room.ground[square] != Ground::Wall) {
            left = std::min(left, columnOf(square));
            top = std::min(top, rowOf(square));
        }
    });

    brief.forEachSquare([&](Square square) {
        if (room.ground[square] == Ground::Wall)
            return;
        const int x = columnOf(square) - left;
        const int y = rowOf(square) - top;
        m_rows[y].open |= std::uint64_t{1} << x;
        m_rows[y].ends |= std::uint64_t{isEnd(room.ground[square])} << x;
        m_width = std::max(m_width, x + 1);
        m_height = y + 1;
        ++m_openSquares;
    });
}

Outline Outline::mirrored() const {
    Outline result = *this;
    std::reverse(result.m_rows.begin(), result.m_rows.begin() + m_height);
    return result;
}

Outline Outline::transposed() const {
    Outline result = *this;
    std::swap(result.m_width, result.m_height);
    result.m_rows = {};
    for (int y = 0; y < m_height; ++y) {
        for (int x = 0; x < m_width; ++x) {
            result.m_rows[x].open |= (m_rows[y].open >> x & 1) << y;
            result.m_rows[x].ends |= (m_rows[y].ends >> x & 1) << y;
        }
    }
    return result;
}

std::array<Outline, 8> Outline::orientations() const {
    std::array<Outline, 8> all{*this};
    for (std::size_t i = 1; i < all.size(); ++i)
        all[i] = i % 2 == 1 ? all[i - 1].mirrored() : all[i - 1].transposed();
    return all;
}

bool Outline::isWithin(Difference least, const Outline& other) const {
    if (std::abs(m_openSquares - other.m_openSquares) >= least.squares)
        return false;

    // Each may have a row or column that the other lacks, on opposite sides.
    const int wider = m_width - other.m_width;
    const int taller = m_height - other.m_height;
    for (int down = std::min(0, taller) - 1; down <= std::max(0, taller) + 1; ++down) {
        for (int right = std::min(0, wider) - 1; right <= std::max(0, wider) + 1; ++right) {
            if (isWithin(least, other, right, down))
                return true;
        }
    }
    return false;
}

bool Outline::isWithin(Difference least, const Outline& other, int right, int down) const {
    const int myShift = std::max(0, -right);
    const int otherShift = std::max(0, right);
    Difference found;
    for (int y = std::min(0, down); y < std::max(m_height, other.m_height + down); ++y) {
        const Row mine = rowAt(y);
        const Row others = other.rowAt(y - down);
        const std::uint64_t walls = mine.open << myShift ^ others.open << otherShift;
        found.walls += std::popcount(walls);
        found.squares += std::popcount(walls | (mine.ends << myShift ^ others.ends << otherShift));
        if (found.squares >= least.squares && found.walls >= least.walls)
            return false;
    }
    return true;
}

Shortlist::Shortlist(const Brief& brief, int count)
    : m_brief(brief), m_freeSquares(static_cast<int>(brief.free.count())), m_count(count),
      m_capacity(count + 2 + count / 4) {}

bool Shortlist::hasPlaceFor(double score) const {
    return score > (m_entries.size() < m_capacity ? 0 : m_entries.back().find.score);
}

bool Shortlist::wouldTake(const Puzzle& room, double score) const {
    if (!hasPlaceFor(score))
        return false;

    const Outline outline(room, m_brief);
    return std::ranges::none_of(
        m_entries, [&](const Entry& entry) { return entry.find.score >= score && isNearCopy(outline, entry); });
}

bool Shortlist::offer(Find find) {
    if (!wouldTake(find.room, find.score))
        return false;

    const Outline outline(find.room, m_brief);
    std::erase_if(m_entries, [&](const Entry& entry) { return isNearCopy(outline, entry); });

    const auto place =
        std::ranges::find_if(m_entries, [&](const Entry& entry) { return entry.find.score < find.score; });
    m_entries.insert(place, {std::move(find), outline.orientations()});
    if (m_entries.size() > m_capacity)
        m_entries.pop_back();
    return true;
}

std::vector<Find> Shortlist::best() const {
    std::vector<Find> finds;
    for (std::size_t i = 0; i < std::min(m_count, m_entries.size()); ++i)
        finds.push_back(m_entries[i].find);
    return finds;
}

bool Shortlist::isNearCopy(const Outline& outline, const Entry& entry) const {
    const int size = std::min({outline.openSquares(), entry.orientations.front().openSquares(), m_freeSquares});
    const Outline::Difference least{.squares = std::max(3, size / 3), .walls = size / 4};
    return std::ranges::any_of(entry.orientations,
                               [&](const Outline& turned) { return outline.isWithin(least, turned); });
}

} // namespace chancery::rooms::design
