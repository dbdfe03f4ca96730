#include "core/rooms/design/Tidy.h"

#include <algorithm>
#include <utility>

namespace chancery::rooms::design {
namespace {

/// Every square that the player or a block is on at some point.
Squares usedSquares(const Layout& layout, const Replay& played) {
    Squares used = layout.start.blocks;
    used.set(layout.start.player);
    for (const Outcome& outcome : played.outcomes) {
        used |= outcome.position.blocks;
        used.set(outcome.position.player);
    }
    return used;
}

/// Those of `squares` that are in the player's area at no point.
Squares outOfReach(Squares squares, const Puzzle& room, const Layout& layout, const Replay& played) {
    Squares area = areaOf(room, layout.start);
    squares &= ~area;
    for (const Outcome& outcome : played.outcomes) {
        if (squares.none())
            break;
        if (outcome.kind == MoveKind::Step && area[outcome.position.player])
            continue;
        area = areaOf(room, outcome.position);
        squares &= ~area;
    }
    return squares;
}

bool isDeadEnd(const Draft& draft, Square square) {
    const auto isOpen = [&](Direction way) {
        const std::optional<Square> next = neighbour(square, way);
        return next && draft[*next] != Ground::Wall;
    };
    return std::ranges::count_if(allDirections, isOpen) <= 1;
}

} // namespace

int idleBlocks(const Layout& layout, const Replay& played) {
    Squares idle = layout.start.blocks;
    for (const Outcome& outcome : played.outcomes)
        idle &= outcome.position.blocks;
    return static_cast<int>(idle.count());
}

std::optional<Puzzle> tidied(const Drafter& drafter, Draft draft, const Puzzle& room, const Layout& layout,
                             const Replay& played) {
    const Brief& brief = drafter.brief();
    const Squares used = usedSquares(layout, played);
    Squares unused;
    brief.forEachSquare([&](Square square) {
        unused[square] = brief.free[square] && room.ground[square] == Ground::Floor && !used[square];
    });
    const Squares unreached = outOfReach(unused, room, layout, played);

    const auto isSpare = [&](Square square) {
        return unreached[square] || (unused[square] && isDeadEnd(draft, square));
    };
    for (bool hasFilled = true; std::exchange(hasFilled, false);) {
        brief.forEachSquare([&](Square square) {
            if (drafter.mayClose(draft, square) && std::ranges::all_of(brief.imagesOf(square), isSpare)) {
                drafter.setWithImages(draft, square, Ground::Wall);
                hasFilled = true;
            }
        });
    }

    bool isTidy = true;
    brief.forEachSquare([&](Square square) { isTidy &= !unreached[square] || draft[square] == Ground::Wall; });
    Puzzle tidy = room;
    return isTidy && drafter.settle(draft, tidy) ? std::optional(std::move(tidy)) : std::nullopt;
}

} // namespace chancery::rooms::design
