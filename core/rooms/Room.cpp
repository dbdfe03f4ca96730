#include "core/rooms/Room.h"

#include "core/common/Tr.h"
#include "core/rooms/Lurd.h"

#include <QSet>

#include <algorithm>

namespace chancery::rooms {
namespace {

constexpr Square gridSquares = maxSide * maxSide;

bool isRoomPiece(Tile tile) {
    return tile == Tile::Block || isPlayer(tile);
}

/// The layer that the rules read.
Tile ruledTile(const Cell& cell) {
    return isRoomPiece(cell.top) ? cell.bottom : cell.top;
}

bool isOneShot(Ground ground) {
    return ground == Ground::Popup || ground == Ground::Turtle || ground == Ground::Dirt;
}

Diagnostic squareError(const char* id, const QString& cause, QPoint square) {
    return atSquare(Diagnostic::error(id, cause), square);
}

/// In a sokoban collection, the goals that the player is walled off from are decoration.
void removeDecoration(Level& plain, QPoint player) {
    const QList<bool> isReached = reachedFrom(plain, {player});
    for (qsizetype i = 0; i < plain.cells.size(); ++i) {
        if (!isReached[i] && plain.cells[i].ground() == Tile::Goal)
            plain.cells[i].setGround(Tile::Floor);
    }
}

void placePieces(const Level& plain, Room& room, Diagnostics& found) {
    for (const QPoint point : squaresIn(plain.bounds())) {
        const Cell& cell = plain.at(point);
        if (!cell.piece())
            continue;
        const bool isBlock = cell.top == Tile::Block;
        const Tile under = cell.ground();
        const std::optional<Square> square = room.insideSquare(point);
        if (!square) {
            if (!isBlock)
                found << squareError("player-outside", Tr::tr("the player is walled off from every sink and goal"),
                                     point);
            continue;
        }
        if (under == Tile::Sink || under == (isBlock ? Tile::Popup : Tile::Fire))
            found << squareError("bad-piece", Tr::tr("%1 cannot stand on %2").arg(tileName(cell.top), tileName(under)),
                                 point);
        room.drawn.spent[*square] = isOneShot(room.puzzle.ground[*square]);
        room.drawn.blocks[*square] = isBlock;
        if (!isBlock) {
            room.drawn.player = *square;
            room.hasPlayer = true;
        }
    }
}

void placeFinish(const SearchSettings& settings, Room& room, Diagnostics& found) {
    using Finish = SearchSettings::Finish;
    if (settings.finish == Finish::Anywhere ||
        (settings.finish == Finish::Usual && !room.pointsOf(Ground::Goal).isEmpty()))
        return;
    const QList<QPoint> floor = room.pointsOf(Ground::Floor);
    if (floor.isEmpty() && settings.finish == Finish::Usual) {
        found << Diagnostic::error("bad-finish", Tr::tr("the room has no floor for the player to finish on"));
        return;
    }
    const QPoint point = settings.finish == Finish::AtSquare ? settings.finishSquare
                         : room.hasPlayer                    ? room.pointOf(room.drawn.player)
                                                             : floor.first();
    if (floor.contains(point))
        room.puzzle.finish = room.insideSquare(point);
    else
        found << badFinishError(point);
}

} // namespace

std::optional<Ground> groundOf(Tile tile) {
    switch (tile) {
    // clang-format off
    case Tile::Floor: return Ground::Floor;
    case Tile::Wall: case Tile::Water: return Ground::Wall;
    case Tile::Sink: return Ground::Sink;
    case Tile::Goal: return Ground::Goal;
    case Tile::BrownButton: return Ground::BrownButton;
    case Tile::Trap: return Ground::Trap;
    case Tile::GreenButton: return Ground::GreenButton;
    case Tile::GrayButton: return Ground::GrayButton;
    case Tile::ClosedToggle: case Tile::OpenToggle: return Ground::Toggle;
    case Tile::Popup: return Ground::Popup;
    case Tile::Turtle: return Ground::Turtle;
    case Tile::Dirt: return Ground::Dirt;
    case Tile::Fire: return Ground::Fire;
    // clang-format on
    default:
        return sidesOf(tile) ? std::optional(Ground::Floor) : std::nullopt;
    }
}

bool mayHoldBlock(Ground ground) {
    return ground != Ground::Wall && ground != Ground::Sink && ground != Ground::Popup;
}

std::optional<Square> Room::insideSquare(QPoint point) const {
    point -= offset;
    if (!QRect(0, 0, maxSide, maxSide).contains(point) || puzzle.ground[squareAt(point.x(), point.y())] == Ground::Wall)
        return std::nullopt;
    return squareAt(point.x(), point.y());
}

QList<QPoint> Room::pointsOf(Ground ground) const {
    QList<QPoint> points;
    for (Square square = 0; square < gridSquares; ++square) {
        if (puzzle.ground[square] == ground)
            points << pointOf(square);
    }
    return points;
}

QRect Room::bounds() const {
    QRect box;
    for (Square square = 0; square < gridSquares; ++square) {
        if (puzzle.ground[square] != Ground::Wall)
            box |= QRect(pointOf(square), QSize(1, 1));
    }
    return box;
}

bool Room::hasSpecialTiles() const {
    return std::ranges::any_of(puzzle.ground, [](Ground ground) { return ground > Ground::Goal; });
}

void Room::addLinks(const QList<Wire>& wires) {
    for (const Wire& wire : wires) {
        const std::optional<Square> button = insideSquare(wire.button);
        const std::optional<Square> trap = insideSquare(wire.target);
        if (button && trap)
            puzzle.links.push_back({*button, *trap});
    }
}

Result<Room> emptyRoomAround(const QRect& box) {
    if (box.width() > maxSide || box.height() > maxSide)
        return Diagnostic::error(
            "too-large", Tr::tr("the room is %1 × %2, and the search takes at most 32 × 32; choose a smaller region")
                             .arg(box.width())
                             .arg(box.height()));
    return Room{.offset = {box.right() < maxSide ? 0 : box.left(), box.bottom() < maxSide ? 0 : box.top()}};
}

Tile asMeant(Tile tile, const SearchSettings& settings) {
    if (tile == Tile::Water && settings.waterIsTurtle)
        return Tile::Turtle;
    return tile == Tile::GreenButton && settings.greenIsGray ? Tile::GrayButton : tile;
}

Level withOptionsApplied(const Level& level) {
    const SearchSettings& settings = level.search;
    if (!settings.region && !settings.waterIsTurtle && !settings.greenIsGray)
        return level;
    Level result = level;
    const QRect region = settings.region.value_or(level.bounds()) & level.bounds();
    result.size = {region.right() + 1, region.bottom() + 1};
    result.cells.clear();
    for (const QPoint square : squaresIn(result.bounds())) {
        result.cells << (region.contains(square) ? level.at(square) : Cell{Tile::Wall});
        result.cells.last().setGround(asMeant(result.cells.last().ground(), settings));
    }
    result.search.region.reset();
    result.search.waterIsTurtle = result.search.greenIsGray = false;
    return result;
}

Level plainLevel(const Level& level) {
    const SearchSettings& settings = level.search;
    const QRect region = settings.region.value_or(level.bounds()) & level.bounds();
    Level plain = Level::filled({region.right() + 1, region.bottom() + 1}, Tile::Wall);
    plain.search = {.finish = settings.finish, .finishSquare = settings.finishSquare, .rules = settings.rules};
    std::optional<QPoint> player;
    for (const QPoint square : squaresIn(region)) {
        const Cell& cell = level.at(square);
        const Tile tile = asMeant(groundOf(ruledTile(cell)) ? ruledTile(cell) : Tile::Floor, settings);
        plain.at(square) = {.top = tile, .thin = cell.thin};
        if (cell.top == Tile::Block && groundOf(tile) != Ground::Wall)
            plain.at(square).setPiece(Tile::Block);
        if (isPlayer(cell.top))
            player = square;
    }
    if (player)
        plain.at(*player).setPiece(Tile::PlayerSouth);
    if (player && level.origin.format == u"xsb")
        removeDecoration(plain, *player);
    for (const Wire& wire : level.trapWires) {
        if (plain.groundAt(wire.button) == Tile::BrownButton && plain.groundAt(wire.target) == Tile::Trap)
            plain.trapWires << Wire{wire.button, wire.target};
    }
    return plain;
}

QList<bool> reachedFrom(const Level& level, const QList<QPoint>& seeds) {
    QList<bool> isReached(level.cells.size(), false);
    for (QList<QPoint> waiting = seeds; !waiting.isEmpty();) {
        const QPoint square = waiting.takeLast();
        const Tile ground = level.groundAt(square);
        if (ground == Tile::Wall || ground == Tile::Water ||
            std::exchange(isReached[square.y() * level.size.width() + square.x()], true))
            continue;
        for (const Direction direction : allDirections)
            waiting << square + stepOf(direction);
    }
    return isReached;
}

bool hasEnds(const Level& level) {
    const auto isEnd = [](const Cell& cell) { return cell.ground() == Tile::Sink || cell.ground() == Tile::Goal; };
    return std::ranges::any_of(plainLevel(level).cells, isEnd);
}

Result<Room> roomOf(const Level& level) {
    if (level.cells.isEmpty())
        return Diagnostic::error("no-map", Tr::tr("this level's map could not be read"));
    const Level plain = plainLevel(level);
    const QList<QPoint> squares = squaresIn(plain.bounds());
    QList<QPoint> seeds = squares;
    seeds.removeIf([&plain](QPoint square) {
        return plain.groundAt(square) != Tile::Sink && plain.groundAt(square) != Tile::Goal;
    });
    if (seeds.isEmpty())
        return Diagnostic::error("no-sink",
                                 Tr::tr("the room has no sink and no goal; draw one for the blocks to go to"));

    const QList<bool> isInside = reachedFrom(plain, seeds);
    QRect box;
    for (qsizetype i = 0; i < squares.size(); ++i) {
        if (isInside[i])
            box |= QRect(squares[i], squares[i]);
    }
    Result<Room> empty = emptyRoomAround(box);
    if (!empty)
        return empty;

    Room& room = *empty;
    room.puzzle.rules = level.search.rules;
    Diagnostics found;
    QSet<int> ignored;
    for (qsizetype i = 0; i < squares.size(); ++i) {
        if (!isInside[i])
            continue;
        const Cell& cell = plain.cells[i];
        const Square square = room.squareOf(squares[i]);
        room.puzzle.ground[square] = groundOf(cell.ground()).value_or(Ground::Floor);
        room.puzzle.thinWalls[square] = cell.sides();
        room.puzzle.closedToggles[square] = cell.ground() == Tile::ClosedToggle;
        if (const Tile drawn = ruledTile(level.at(squares[i])); !groundOf(drawn) && !ignored.contains(codeOf(drawn))) {
            ignored << codeOf(drawn);
            found << atSquare(
                Diagnostic::warning("ignored-tile", Tr::tr("the search takes %1 for floor").arg(tileName(drawn))),
                squares[i]);
        }
    }
    room.addLinks(effectiveWires(plain));
    room.drawn.closedToggles = room.puzzle.closedToggles;
    placePieces(plain, room, found);
    if (!hasErrors(found))
        placeFinish(level.search, room, found);
    return Result<Room>::unlessErrors(room, found);
}

Level withPosition(const Level& level, const Room& room, const Position& position) {
    Level result = level;
    for (const QPoint point : squaresIn(level.bounds())) {
        Cell& cell = result.at(point);
        const std::optional<Square> square = room.insideSquare(point);
        if (isPlayer(cell.top) || (square && cell.top == Tile::Block))
            cell.setPiece(std::nullopt);
        if (!square)
            continue;
        const bool isOccupied = position.blocks[*square] || position.player == *square;
        const Ground ground = room.puzzle.ground[*square];
        if (ground == Ground::Toggle)
            cell.setGround(position.closedToggles[*square] ? Tile::ClosedToggle : Tile::OpenToggle);
        else if (ground == Ground::Dirt && position.spent[*square])
            cell.setGround(Tile::Floor);
        else if (position.spent[*square] && !isOccupied) // Water would be read as a turtle again.
            cell.setGround(ground == Ground::Popup || level.search.waterIsTurtle ? Tile::Wall : Tile::Water);
        if (isOccupied) {
            result.monsters.removeAll(point);
            cell.setPiece(position.player == *square ? Tile::PlayerSouth : Tile::Block);
        }
    }
    return result;
}

Level withStart(const Level& level, const Room& room, const Position& start) {
    Level result = withPosition(level, room, start);
    const std::optional<Square> finish = room.puzzle.finish;
    if (finish && (room.hasSpecialTiles() || !areaOf(room.puzzle, {.player = start.player})[*finish]))
        result.search.setFinish(room.pointOf(*finish));
    return result;
}

Level withResult(const Level& level, const Room& room, const Layout& layout) {
    Level result = withStart(level, room, layout.start);
    result.setSolution(lurdOf(room.puzzle, layout));
    return result;
}

int tilesChangedBy(const Room& room, const Position& start) {
    Squares spent = start.spent;
    for (Square square = 0; square < gridSquares; ++square) {
        if (room.puzzle.ground[square] != Ground::Dirt && (start.blocks[square] || start.player == square))
            spent.reset(square); // It is still there, under its piece.
    }
    return static_cast<int>((spent | (start.closedToggles ^ room.puzzle.closedToggles)).count());
}

Diagnostic whyNoPushes(Engine& engine, const Level& level, const Room& room) {
    constexpr std::uint64_t statesToFindOnePush = 5'000;
    Puzzle anywhere = room.puzzle;
    anywhere.finish.reset();
    const SearchOptions options = searchOptionsFor(level, room, {.stateLimit = statesToFindOnePush, .mostTies = 1});
    if (!room.puzzle.finish || engine.generate(anywhere, options).length == 0)
        return Diagnostic::warning("no-pushes", Tr::tr("no block can be pushed to a sink or goal in this room"));

    const QPoint finish = room.pointOf(*room.puzzle.finish);
    return atSquare(Diagnostic::warning("finish-in-pocket",
                                        Tr::tr("the player must be able to end on square %1, and after any push he "
                                               "cannot get there; move him, or let him end anywhere")
                                            .arg(squareText(finish))),
                    finish);
}

SearchOptions searchOptionsFor(const Level& level, const Room& room, SearchOptions options) {
    const auto inside = [&room](const QList<QPoint>& points) {
        Squares squares;
        for (const QPoint point : points) {
            if (const std::optional<Square> square = room.insideSquare(point))
                squares.set(*square);
        }
        return squares;
    };
    options.metric = level.search.metric;
    options.maxBlocks = level.search.maxBlocks;
    options.startRule = {inside(level.search.withBlock), inside(level.search.withoutBlock), level.search.keepsTiles};
    return options;
}

std::optional<Diagnostic> checkSettings(const Room& room, const SearchSettings& settings) {
    const int goals = static_cast<int>(room.pointsOf(Ground::Goal).size());
    if (settings.maxBlocks && *settings.maxBlocks < goals)
        return tooFewBlocksError(goals);

    for (const QPoint point : settings.withBlock) {
        const std::optional<Square> square = room.insideSquare(point);
        if (!square || !mayHoldBlock(room.puzzle.ground[*square]))
            return noBlockHereError(point);
    }

    const int required = static_cast<int>(settings.withBlock.size());
    const int most = room.pointsOf(Ground::Sink).isEmpty() ? goals : settings.maxBlocks.value_or(required);
    return required > most ? std::optional(tooManyMarksError(required, most)) : std::nullopt;
}

Diagnostic tooFewBlocksError(int goals) {
    return Diagnostic::error("too-few-blocks",
                             Tr::tr("the cap on blocks is below the room's %n goal(s)", nullptr, goals));
}

Diagnostic tooManyMarksError(int marks, int blocks) {
    return Diagnostic::error(
        "too-many-marks",
        Tr::tr("a block is to start on %1 squares, but the room has at most %n block(s)", nullptr, blocks).arg(marks));
}

Diagnostic noBlockHereError(QPoint square) {
    return squareError(
        "bad-mark", Tr::tr("a block is to start on square %1, which cannot hold one").arg(squareText(square)), square);
}

Diagnostic badFinishError(QPoint square) {
    return squareError("bad-finish", Tr::tr("the finish square must be floor inside the room; mark another one"),
                       square);
}

Diagnostic noPlayerError() {
    return Diagnostic::error("no-player", Tr::tr("the level has no player to start from"));
}

Diagnostic noStartError(const SearchSettings& settings) {
    if (!settings.withBlock.isEmpty() || !settings.withoutBlock.isEmpty())
        return Diagnostic::error("no-start",
                                 Tr::tr("no solvable position has its blocks where they must and must not start"));
    return Diagnostic::error("no-start", Tr::tr("the room has no solvable position to start from"));
}

QString lengthText(int length, Metric metric) {
    return metric == Metric::Pushes ? Tr::tr("%n push(es)", nullptr, length) : Tr::tr("%n line(s)", nullptr, length);
}

QString endingText(Ending ending) {
    switch (ending) {
    case Ending::Complete:
        break;
    case Ending::Stopped:
        return Tr::tr("The search was stopped.");
    case Ending::TimeLimit:
        return Tr::tr("The search reached its time limit.");
    case Ending::MemoryLimit:
        return Tr::tr("The search reached its memory limit.");
    case Ending::DiskFull:
        return Tr::tr("The search ran out of disk space.");
    case Ending::StateLimit:
        return Tr::tr("The search reached its limit of states.");
    }
    return {};
}

} // namespace chancery::rooms
