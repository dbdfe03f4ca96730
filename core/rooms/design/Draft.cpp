#include "core/rooms/design/Draft.h"

#include <algorithm>

namespace chancery::rooms::design {
namespace {

/// A set of squares, one word to a row, with an empty row above and below.
using Rows = std::array<std::uint32_t, maxSide + 2>;

/// All that steps over `open` lead to from `reached`.
Rows flooded(Rows reached, const Rows& open, int height) {
    for (bool grew = true; grew;) {
        grew = false;
        for (int row = 1; row <= height; ++row) {
            const std::uint32_t here = reached[row];
            reached[row] = (here | here << 1 | here >> 1 | reached[row - 1] | reached[row + 1]) & open[row];
            grew |= reached[row] != here;
        }
    }
    return reached;
}

bool hasSquare(const Rows& rows, Square square) {
    return (rows[rowOf(square) + 1] >> columnOf(square) & 1) != 0;
}

bool touches(const Draft& draft, Square square, Ground ground) {
    return std::ranges::any_of(allDirections, [&](Direction way) {
        const std::optional<Square> next = neighbour(square, way);
        return next && draft[*next] == ground;
    });
}

} // namespace

Drafter::Drafter(const Brief& brief) : m_brief(brief) {
    brief.forEachSquare([&](Square square) {
        if (brief.free[square])
            m_freeSquares.push_back(square);
        m_mayFlip[square] =
            std::ranges::all_of(brief.imagesOf(square), [&](Square image) { return brief.free[image]; });
    });
}

Draft Drafter::firstDraft(Chance& chance, int missingGoals) const {
    Draft draft = m_brief.drawn.ground;
    if (m_brief.isBlank)
        carveMiddle(draft);
    makeSymmetric(draft);
    addEnds(draft, Ground::Sink, m_brief.newSinks, chance);
    addEnds(draft, Ground::Goal, m_brief.newGoals - missingGoals, chance);
    if (m_brief.isBlank)
        scatterWalls(draft, chance);
    return draft;
}

void Drafter::addGoal(Draft& draft, Chance& chance) const {
    std::vector<Square> places = m_freeSquares;
    std::erase_if(
        places, [&](Square square) { return draft[square] != Ground::Floor || !touches(draft, square, Ground::Goal); });
    if (places.empty())
        addEnds(draft, Ground::Goal, 1, chance);
    else
        draft[chance.oneOf(places)] = Ground::Goal;
}

/// A large frame that began open would be too large to try. The room grows out from here as that pays.
void Drafter::carveMiddle(Draft& draft) const {
    int marginX = std::max(0, m_brief.width - 6) / 2;
    int marginY = std::max(0, m_brief.height - 6) / 2;
    const auto area = [&] { return (m_brief.width - 2 * marginX) * (m_brief.height - 2 * marginY); };
    while (area() < 2 * m_brief.newGoals + 4 && marginX + marginY > 0)
        --(marginX > 0 ? marginX : marginY);

    for (int y = marginY; y < m_brief.height - marginY; ++y) {
        for (int x = marginX; x < m_brief.width - marginX; ++x)
            draft[squareAt(x, y)] = Ground::Floor;
    }
}

/// Of squares that must be alike, a locked one decides. Otherwise they are open if any is, which cuts nothing off.
void Drafter::makeSymmetric(Draft& draft) const {
    for (const Square square : m_freeSquares) {
        const std::array<Square, 4> images = m_brief.imagesOf(square);
        const auto isLockedWall = [&](Square image) { return !m_brief.free[image] && draft[image] == Ground::Wall; };
        const auto isOpen = [&](Square image) { return draft[image] != Ground::Wall; };
        if (std::ranges::any_of(images, isLockedWall))
            draft[square] = Ground::Wall;
        else if (draft[square] == Ground::Wall && std::ranges::any_of(images, isOpen))
            draft[square] = Ground::Floor;
    }
}

/// On floor while there is any, and then on walls.
void Drafter::addEnds(Draft& draft, Ground end, int count, Chance& chance) const {
    for (const Ground under : {Ground::Floor, Ground::Wall}) {
        std::vector<Square> places = m_freeSquares;
        std::erase_if(places, [&](Square square) {
            return draft[square] != under || (under == Ground::Wall && !m_mayFlip[square]);
        });
        for (; count > 0 && !places.empty(); --count) {
            const Square square = chance.oneOf(places);
            std::erase(places, square);
            if (draft[square] == Ground::Wall)
                setWithImages(draft, square, Ground::Floor);
            draft[square] = end;
        }
    }
}

void Drafter::scatterWalls(Draft& draft, Chance& chance) const {
    constexpr int percentWalls = 22;
    Puzzle room = m_brief.drawn;
    for (const Square square : m_freeSquares) {
        if (square != std::ranges::min(m_brief.imagesOf(square)) || !mayClose(draft, square) ||
            !chance.percent(percentWalls))
            continue;

        Draft closed = draft;
        setWithImages(closed, square, Ground::Wall);
        if (settle(closed, room))
            draft = closed;
    }
}

void Drafter::change(Draft& draft, Chance& chance) const {
    constexpr int mostAttempts = 24;
    constexpr int percentFlips = 45;
    constexpr int percentSlides = 25;
    constexpr int percentShifts = 2;
    constexpr int percentAnother = 45;

    do {
        const int kind = chance.below(100);
        auto move = &Drafter::moveEnd;
        if (kind < percentFlips)
            move = &Drafter::flipWall;
        else if (kind < percentFlips + percentSlides)
            move = &Drafter::slideWall;
        else if (kind < percentFlips + percentSlides + percentShifts)
            move = &Drafter::shiftRoom;

        for (int attempt = 0; attempt < mostAttempts && !(this->*move)(draft, chance);)
            ++attempt;
    } while (chance.percent(percentAnother));
}

bool Drafter::mayClose(const Draft& draft, Square square) const {
    return m_mayFlip[square] &&
           std::ranges::all_of(m_brief.imagesOf(square), [&](Square image) { return draft[image] == Ground::Floor; });
}

bool Drafter::mayOpen(const Draft& draft, Square square) const {
    const auto isOpen = [&](Direction way) {
        const std::optional<Square> next = neighbour(square, way);
        return next && draft[*next] != Ground::Wall;
    };
    return m_mayFlip[square] && draft[square] == Ground::Wall && std::ranges::any_of(allDirections, isOpen);
}

void Drafter::setWithImages(Draft& draft, Square square, Ground ground) const {
    for (const Square image : m_brief.imagesOf(square))
        draft[image] = ground;
}

bool Drafter::flipWall(Draft& draft, Chance& chance) const {
    const Square square = chance.oneOf(m_freeSquares);
    const bool closes = mayClose(draft, square);
    if (!closes && !mayOpen(draft, square))
        return false;

    setWithImages(draft, square, closes ? Ground::Wall : Ground::Floor);
    return true;
}

/// Moves a wall to one of the eight squares round it. As two flips, that would pass through a much worse room.
bool Drafter::slideWall(Draft& draft, Chance& chance) const {
    constexpr int percentDiagonal = 40;
    const Square from = chance.oneOf(m_freeSquares);
    const Direction way = chance.oneOf(allDirections);
    std::optional<Square> to = neighbour(from, way);
    if (to && chance.percent(percentDiagonal))
        to = neighbour(*to, turned(way, 1));
    if (!to || !mayOpen(draft, from) || !mayClose(draft, *to))
        return false;

    setWithImages(draft, from, Ground::Floor);
    setWithImages(draft, *to, Ground::Wall);
    return true;
}

/// Moves a goal or sink, most often to beside itself or another, since goals that crowd each other make long solutions.
bool Drafter::moveEnd(Draft& draft, Chance& chance) const {
    constexpr int percentBeside = 80;
    std::array<Square, maxSide * maxSide> ends;
    std::size_t endCount = 0;
    for (const Square square : m_freeSquares) {
        ends[endCount] = square;
        endCount += isEnd(draft[square]);
    }
    if (endCount == 0)
        return flipWall(draft, chance);

    const Square from = ends[chance.below(endCount)];
    std::optional<Square> to = chance.oneOf(m_freeSquares);
    if (chance.percent(percentBeside)) {
        const Square beside = ends[chance.below(endCount)];
        to = neighbour(beside, chance.oneOf(allDirections));
    }
    if (!to || !m_brief.free[*to] || (draft[*to] != Ground::Floor && !mayOpen(draft, *to)))
        return false;

    if (draft[*to] == Ground::Wall)
        setWithImages(draft, *to, Ground::Floor);
    std::swap(draft[from], draft[*to]);
    return true;
}

/// Moves the whole room one square within the frame, to make space on the other side. Floor that leaves is lost.
bool Drafter::shiftRoom(Draft& draft, Chance& chance) const {
    if (m_brief.symmetry != Symmetry::None || std::ssize(m_freeSquares) < m_brief.width * m_brief.height)
        return flipWall(draft, chance);

    const Direction way = chance.oneOf(allDirections);
    Draft shifted{};
    for (const Square square : m_freeSquares) {
        const std::optional<Square> to = neighbour(square, way);
        if (to && m_brief.free[*to])
            shifted[*to] = draft[square];
        else if (isEnd(draft[square]))
            return false;
    }
    draft = shifted;
    return true;
}

bool Drafter::settle(Draft& draft, Puzzle& room) const {
    Rows open{};
    Rows ends{};
    m_brief.forEachSquare([&](Square square) {
        open[rowOf(square) + 1] |= std::uint32_t{draft[square] != Ground::Wall} << columnOf(square);
        ends[rowOf(square) + 1] |= std::uint32_t{isEnd(draft[square])} << columnOf(square);
    });
    const Rows inside = flooded(ends, open, m_brief.height);

    room.ground = draft;
    for (int y = 0; y < m_brief.height; ++y) {
        for (std::uint32_t cutOff = open[y + 1] & ~inside[y + 1]; cutOff != 0; cutOff &= cutOff - 1) {
            const Square square = squareAt(std::countr_zero(cutOff), y);
            const auto isInside = [&inside](Square image) { return hasSquare(inside, image); };
            if (m_brief.needed[square] || std::ranges::any_of(m_brief.imagesOf(square), isInside))
                return false;

            room.ground[square] = Ground::Wall;
            if (m_mayFlip[square])
                draft[square] = Ground::Wall;
        }
    }

    room.links = m_brief.drawn.links;
    std::erase_if(room.links, [&inside](const Puzzle::Link& link) {
        return !hasSquare(inside, link.button) || !hasSquare(inside, link.trap);
    });
    return true;
}

std::uint64_t Drafter::hashOf(const Draft& draft) const {
    std::uint64_t hash = 1;
    for (int y = 0; y < m_brief.height; ++y) {
        for (int x = 0; x < m_brief.width; x += 8) {
            std::uint64_t eight = 0;
            for (int i = 0; i < 8; ++i)
                eight |= std::uint64_t{static_cast<std::uint8_t>(draft[squareAt(x + i, y)])} << 8 * i;
            hash = scrambled(hash + eight);
        }
    }
    return hash;
}

} // namespace chancery::rooms::design
