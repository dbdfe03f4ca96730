#pragma once

#include "core/rooms/Level.h"
#include "core/rooms/search/Search.h"

namespace chancery::rooms {

/// A level as the rules see it.
struct Room {
    Puzzle puzzle;
    Position drawn; ///< Its player means nothing without `hasPlayer`.
    bool hasPlayer = false;
    QPoint offset; ///< The level's square that is the puzzle's 0,0.

    QPoint pointOf(Square square) const { return QPoint(columnOf(square), rowOf(square)) + offset; }
    std::optional<Square> insideSquare(QPoint point) const;
    /// The level's squares that have this ground, in reading order.
    QList<QPoint> pointsOf(Ground ground) const;
    QRect bounds() const;
    /// Whether it has more than walls, floor, thin walls, sinks and goals.
    bool hasSpecialTiles() const;

    bool operator==(const Room&) const = default;
};

/// The level with nothing but the tiles of the rules, under its reading options. It has the same squares, up to the
/// far corner of the search region.
Level plainLevel(const Level& level);

/// The level with its reading options made real: turtles for water, gray buttons for green, and nothing past the
/// region.
Level withOptionsApplied(const Level& level);
/// What the level's reading options make of a tile.
Tile asMeant(Tile tile, const SearchSettings& settings);

/// Warns of each kind of tile inside that the search takes for floor.
Result<Room> roomOf(const Level& level);

/// For each square of the level, whether it can be reached from `seeds` without crossing wall or water.
QList<bool> reachedFrom(const Level& level, const QList<QPoint>& seeds);

/// The level with its room in this position. Nothing outside the room changes, except that a player there is removed.
Level withPosition(const Level& level, const Room& room, const Position& position);
/// As `withPosition`, for a start: the finish square is marked where the moved player would change it.
Level withStart(const Level& level, const Room& room, const Position& start);

/// The metric and the cap of the level's settings, added to `options`.
SearchOptions searchOptionsFor(const Level& level, SearchOptions options = {});
/// What keeps the room from being generated with this cap.
std::optional<Diagnostic> checkCap(const Room& room, std::optional<int> maxBlocks);
Diagnostic noPlayerError();
Diagnostic noStartError();
/// "29 pushes" or "12 lines".
QString lengthText(int length, Metric metric);
/// A sentence on why a search ended early.
QString endingText(Ending ending);

} // namespace chancery::rooms
