#include "core/rooms/Problems.h"

#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "core/rooms/Room.h"
#include "core/rooms/formats/Ccl.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/formats/Holding.h"
#include "core/rooms/formats/Tws.h"
#include "core/rooms/formats/c2m/C2m.h"
#include "core/rooms/formats/c2m/C2mReplay.h"
#include "core/rooms/play/Playthrough.h"

#include <QHash>

#include <algorithm>

namespace chancery::rooms {
namespace {

/// Whether, from some side, there is a square for a block and one behind it for the player.
bool takesBlocks(const Level& plain, const Room& room, QPoint sink) {
    return std::ranges::any_of(allDirections, [&](Direction side) {
        const QPoint block = sink + stepOf(side);
        const QPoint player = block + stepOf(side);
        const auto isNot = [&](QPoint square, Tile tile) {
            return room.insideSquare(square) && plain.groundAt(square) != Tile::Sink && plain.groundAt(square) != tile;
        };
        return isNot(block, Tile::Popup) && isNot(player, Tile::Fire) && !hasThinWall(plain, sink, side) &&
               !hasThinWall(plain, block, side);
    });
}

Diagnostics roomProblems(const Level& level) {
    const Result<Room> room = roomOf(level);
    Diagnostics found = room.diagnostics;
    if (!room && found.first().id == u"no-sink")
        found.first().severity = Diagnostic::Severity::Warning; // Every new level begins so.
    if (!room)
        return found;
    const Level plain = plainLevel(level);
    for (const QPoint sink : room->pointsOf(Ground::Sink)) {
        if (!takesBlocks(plain, *room, sink))
            found << atSquare(
                Diagnostic::warning(
                    "closed-sink",
                    Tr::tr("nothing can be pushed into this sink; it needs two open squares in a line beside it")),
                sink);
    }
    if (const std::optional<Diagnostic> error = checkSettings(*room, level.search))
        found << *error;
    return found;
}

/// A level with an exit need not be a room until part of it is chosen as one.
bool isGameLevel(const Level& level) {
    return !level.search.region && hasExit(level);
}

/// `first` is the first level that has the same password.
Diagnostics passwordProblems(const Level& level, qsizetype index, qsizetype first) {
    if (level.password.isEmpty() && level.origin.format != u"ccl") // It gets one when it is written.
        return {};
    if (level.password.size() != 4)
        return {
            Diagnostic::error("bad-password", Tr::tr("Tile World drops a level whose password is not four letters"))};
    if (first != index)
        return {Diagnostic::error("duplicate-password",
                                  Tr::tr("level %1 has the password %2 too").arg(first + 1).arg(level.password))};
    if (!isGoodPassword(level.password))
        return {
            Diagnostic::warning("bad-password", Tr::tr("the password has characters other than the capitals A to Z"))};
    return {};
}

Diagnostics playerProblems(const Level& level) {
    const QList<QPoint> players = playerSquares(level);
    if (!hasAnyPlayer(level))
        return {noPlayerError()};
    if (players.size() <= 1 || level.origin.format == u"c2m") // That game allows several.
        return {};
    return {atSquare(Diagnostic::error("two-players", Tr::tr("the level has more than one player")), players[1])};
}

Diagnostics chipProblems(const Level& level) {
    if (chipCount(level) >= level.chips)
        return {};
    const QString cause = Tr::tr("the level needs %n chip(s), and has %1", nullptr, level.chips).arg(chipCount(level));
    const bool hasSocket = !squaresWithGround(level, Tile::Socket).isEmpty();
    return {hasSocket ? Diagnostic::error("too-few-chips", cause) : Diagnostic::warning("too-few-chips", cause)};
}

Diagnostics trapProblems(const Level& level) {
    // In a CCL file only its links count, and in C2M a wire may work the trap.
    const bool isAsRead = level.origin.format == u"ccl" && writeCclLevel(level).value == level.origin.bytes;
    QList<Wire> wires = effectiveWires(level);
    wires.removeIf([&](const Wire& wire) { return isAsRead && !level.trapWires.contains(wire); });
    const bool hasWiring = std::ranges::any_of(level.cells, hasC2mExtras);

    Diagnostics found;
    for (const QPoint trap : hasWiring ? QList<QPoint>() : squaresWithGround(level, Tile::Trap)) {
        if (std::ranges::count(wires, trap, &Wire::target) == 0)
            found << atSquare(Diagnostic::warning("unlinked-trap", Tr::tr("no button opens this trap")), trap);
    }
    return found;
}

Diagnostics staleness(const Level& level) {
    if (level.solution.isEmpty() || level.hasFreshSolution())
        return {};
    return {Diagnostic::warning("stale-solution", Tr::tr("the solution is stale: the level has been edited since"))};
}

Diagnostics solutionProblems(const Level& level) {
    constexpr int ticksPerSecond = 20;
    if (!level.hasFreshSolution())
        return staleness(level);
    if (const Result<Game> game = Game::of(level); game && !keptSolution(*game))
        return {Diagnostic::warning("stale-solution", Tr::tr("the solution does not solve the level as it is now"))};

    const QList<TimedMove> moves = timedMoves(level.solution);
    const qint64 seconds = moves.isEmpty() ? 0 : moves.last().tick / ticksPerSecond + 1;
    if (level.seconds == 0 || seconds <= level.seconds)
        return {};
    return {Diagnostic::warning(
        "too-little-time",
        Tr::tr("the solution takes %1 s, and the time limit is %2 s").arg(seconds).arg(level.seconds))};
}

Diagnostics burialProblems(const Level& level) {
    const QList<QPoint> buried = buriedSquares(level);
    if (buried.isEmpty())
        return {};
    const QString cause = Tr::tr("a tile is buried here, so Tile World will not play the level under Lynx rules");
    return {atSquare(Diagnostic::warning("buried-tile", cause), buried.first())};
}

Diagnostics endProblems(const Level& level, const QString& formatId) {
    const bool isForGame = formatId == u"ccl" || formatId == u"c2m" || level.origin.format == u"c2m";
    if (isGameLevel(level))
        return {};
    if (isForGame)
        return {Diagnostic::warning("no-exit", Tr::tr("the level has no exit; finish it first"))};

    Diagnostics found = roomProblems(level);
    found.removeIf([](const Diagnostic& each) { return each.id == u"too-large"; }); // For the search, not for players.
    return found;
}

} // namespace

bool isUndrawn(const Level& level) {
    return level.cells == newLevel().cells;
}

Diagnostics checkSet(const LevelSet& set, const QString& formatId) {
    Diagnostics all;
    QHash<QString, qsizetype> firstWithPassword;
    for (qsizetype index = 0; index < set.levels.size(); ++index) {
        const Level& level = set.levels[index];
        const qsizetype first = firstWithPassword.value(level.password, index);
        firstWithPassword.insert(level.password, first);

        Diagnostics found = passwordProblems(level, index, first);
        if (!level.cells.isEmpty())
            found << playerProblems(level) << endProblems(level, formatId) << chipProblems(level) << trapProblems(level)
                  << solutionProblems(level);
        if (formatId == u"ccl")
            found << burialProblems(level);
        all << inLevel(abridged(found), index);
    }
    return all;
}

Diagnostics problemsOf(const LevelSet& set, qsizetype index, const QString& formatId) {
    const Level& level = set.levels[index];
    const qsizetype first = std::ranges::find(set.levels, level.password, &Level::password) - set.levels.begin();
    Diagnostics found = passwordProblems(level, index, first);
    // While a room is drawn, it is no news that an edit outdates its solution.
    found << (isGameLevel(level) ? staleness(level) : roomProblems(level));
    if (formatId == u"ccl")
        found << burialProblems(level);
    if (formatId == u"c2m" && needsCc2Rules(level))
        found << Diagnostic::warning("other-rules",
                                     Tr::tr("fire and traps work differently in Chip's Challenge 2; choose "
                                            "its rules under Settings"));
    if (const Format<LevelSet>* format = formatById(setFormats(), formatId);
        format && format->write && formatId != u"chancery") {
        for (Diagnostic unheld : format->write({{level}}, {}).diagnostics) {
            if (unheld.id != u"cannot-hold" && !(isLoss(unheld) && unheld.anchor.row >= 0))
                continue;
            unheld = Diagnostic::warning("cannot-hold", unheld.cause, {}, unheld.anchor);
            found << (unheld.anchor.row < 0 ? unheld : atSquare(unheld, {unheld.anchor.column, unheld.anchor.row}));
        }
    }
    return inLevel(abridged(found), index);
}

} // namespace chancery::rooms
