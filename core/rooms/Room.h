#pragma once

#include "core/rooms/Level.h"
#include "core/rooms/search/Engine.h"

namespace chancery::rooms {

/// A level as the rules see it.
struct Room {
    Puzzle puzzle;
    Position drawn; ///< Its player means nothing without `hasPlayer`.
    bool hasPlayer = false;
    QPoint offset; ///< The level's square that is the puzzle's 0,0.

    QPoint pointOf(Square square) const { return QPoint(columnOf(square), rowOf(square)) + offset; }
    /// `point` must be within 32 squares of the offset.
    Square squareOf(QPoint point) const { return squareAt(point.x() - offset.x(), point.y() - offset.y()); }
    std::optional<Square> insideSquare(QPoint point) const;
    /// The level's squares that have this ground, in reading order.
    QList<QPoint> pointsOf(Ground ground) const;
    QRect bounds() const;
    /// Whether it has more than walls, floor, thin walls, sinks and goals.
    bool hasSpecialTiles() const;
    /// Takes those whose ends are both inside.
    void addLinks(const QList<Wire>& wires);

    bool operator==(const Room&) const = default;
};

/// All wall, and placed so that it takes in these squares of a level.
Result<Room> emptyRoomAround(const QRect& box);

/// Empty for a tile that the rules do not know.
std::optional<Ground> groundOf(Tile tile);
bool mayHoldBlock(Ground ground);

/// The level with nothing but the tiles of the rules, under its reading options. It has the same squares, up to the
/// far corner of the search region.
Level plainLevel(const Level& level);

/// The level with its reading options made real: turtles for water, gray buttons for green, and nothing past the
/// region.
Level withOptionsApplied(const Level& level);
/// What the level's reading options make of a tile.
Tile asMeant(Tile tile, const SearchSettings& settings);

/// Whether the search region has a sink or a goal, without which it is no room yet.
bool hasEnds(const Level& level);
/// Warns of each kind of tile inside that the search takes for floor.
Result<Room> roomOf(const Level& level);

/// For each square of the level, whether it can be reached from `seeds` without crossing wall or water.
QList<bool> reachedFrom(const Level& level, const QList<QPoint>& seeds);

/// The level with its room in this position. Nothing outside the room changes, except that any other player is removed.
Level withPosition(const Level& level, const Room& room, const Position& position);
/// As `withPosition`, for a start: the finish square is marked where the moved player would change it.
Level withStart(const Level& level, const Room& room, const Position& start);

/// As `withStart`, with the layout's solution.
Level withResult(const Level& level, const Room& room, const Layout& layout);
/// How many toggles the start has flipped, and popups, turtles and dirt spent.
int tilesChangedBy(const Room& room, const Position& start);

/// The metric, the cap and the marks of the level's settings, added to `options`.
SearchOptions searchOptionsFor(const Level& level, const Room& room, SearchOptions options = {});
/// What keeps the room from being generated with this cap and these marks.
std::optional<Diagnostic> checkSettings(const Room& room, const SearchSettings& settings);

/// Why a room's hardest length is 0. The warning's id is `finish-in-pocket` if the finish square is the cause.
Diagnostic whyNoPushes(Engine& engine, const Level& level, const Room& room);

Diagnostic tooFewBlocksError(int goals);
Diagnostic tooManyMarksError(int marks, int blocks);
Diagnostic noBlockHereError(QPoint square);
Diagnostic badFinishError(QPoint square);
Diagnostic noPlayerError();
Diagnostic noStartError(const SearchSettings& settings);
/// "29 pushes" or "12 lines".
QString lengthText(int length, Metric metric);
/// A sentence on why a search ended early.
QString endingText(Ending ending);

} // namespace chancery::rooms
