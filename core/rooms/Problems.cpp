#include "core/rooms/Problems.h"

#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "core/rooms/Room.h"
#include "core/rooms/formats/Ccl.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/formats/Holding.h"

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

} // namespace

Diagnostics problemsOf(const LevelSet& set, qsizetype index, const QString& formatId) {
    const Level& level = set.levels[index];
    // A level with an exit is a game level. It need not be a room until part of it is chosen as one.
    const bool isGameLevel = !level.search.region && std::ranges::count(level.cells, Tile::Exit, &Cell::ground) > 0;
    Diagnostics found = isGameLevel ? Diagnostics() : roomProblems(level);
    if (!level.solution.isEmpty() && !level.hasFreshSolution())
        found << Diagnostic::warning("stale-solution",
                                     Tr::tr("the solution is stale: the level has been edited since"));
    if (formatId == u"ccl") {
        if (const QList<QPoint> buried = buriedSquares(level); !buried.isEmpty())
            found << atSquare(
                Diagnostic::warning(
                    "buried-tile",
                    Tr::tr("a tile is buried here, so Tile World will not play the level under Lynx rules")),
                buried.first());
    }
    if (const Format<LevelSet>* format = formatById(setFormats(), formatId); format && formatId != u"chancery") {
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
