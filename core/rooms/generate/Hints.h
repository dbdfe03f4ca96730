#pragma once

#include "core/rooms/Room.h"

namespace chancery::rooms {

/// The hardest length of the room with one wall added or removed.
struct WallHint {
    QPoint square;
    bool addsWall = true;
    int length = 0;
    bool isComplete = true;  ///< False if a limit cut the search short, so that the true length may be greater.
    bool changesRoom = true; ///< False for a square that does not touch the room.
};

struct WallHints {
    int length = 0;         ///< Of the room as drawn.
    bool isComplete = true; ///< Whether that search finished.
    Ending ending = Ending::Complete;
    QList<WallHint> hints; ///< In reading order.
    qsizetype waiting = 0;
};

/// The level with a wall drawn on this square, or floor in place of its wall.
Level withWallToggled(const Level& level, QPoint square);

/// Tries each floor and wall square of the search region. The time limit is shared out among them.
/// `onHint` sees the hints so far, each time there is another.
Result<WallHints> findWallHints(Engine& engine, const Level& level, const SearchOptions& limits,
                                const std::function<void(const WallHints&)>& onHint = {});

} // namespace chancery::rooms
