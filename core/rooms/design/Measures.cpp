#include "core/rooms/design/Measures.h"

#include <cmath>

namespace chancery::rooms {

double Measures::interest() const {
    const double effort = 3 * changes + 2 * away + lines + pushes / 10.0;
    return std::round(10 * effort * (1 + deadFirst / 4)) / 10;
}

Measures measure(const Puzzle& puzzle, const Layout& layout) {
    const Replay played = replay(puzzle, layout.start, layout.moves);
    const std::vector<int> pushesToEnd = loneBlockPushes(puzzle);
    Measures measures{.pushes = played.pushes, .lines = played.lines};

    std::optional<Square> lastBlock;
    for (const Outcome& outcome : played.outcomes) {
        if (outcome.kind == MoveKind::Step)
            continue;
        measures.changes += lastBlock && *lastBlock != outcome.blockFrom;
        measures.away += pushesToEnd[outcome.blockTo] > pushesToEnd[outcome.blockFrom];
        lastBlock = outcome.blockTo;
    }

    const FirstPushes& first = layout.firstPushes;
    if (first.possible > 0)
        measures.deadFirst = static_cast<double>(first.dead) / first.possible;
    measures.isDeadFirstExact = first.undecided == 0;
    return measures;
}

} // namespace chancery::rooms
