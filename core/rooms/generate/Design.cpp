#include "core/rooms/generate/Design.h"

#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "core/rooms/Lurd.h"
#include "core/rooms/design/Designer.h"
#include "core/rooms/formats/RoomText.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace chancery::rooms {
namespace {

std::uint64_t numberOfSeed(const QString& seed) {
    return qFromBigEndian<quint64>(QCryptographicHash::hash(seed.toUtf8(), QCryptographicHash::Sha256).constData());
}

Tile plainTileOf(Ground ground) {
    switch (ground) {
    case Ground::Wall:
        return Tile::Wall;
    case Ground::Goal:
        return Tile::Goal;
    case Ground::Sink:
        return Tile::Sink;
    default:
        return Tile::Floor;
    }
}

std::optional<Candidate> candidateOf(const DesignPlan& plan, const design::Find& find) {
    Level level = plan.level;
    plan.brief.forEachSquare([&](Square square) {
        Cell& cell = level.at(plan.frame.topLeft() + QPoint(columnOf(square), rowOf(square)));
        if (plan.brief.free[square])
            cell.setGround(plainTileOf(find.room.ground[square]));
        if (find.layout.start.blocks[square])
            cell.setPiece(Tile::Block);
        if (find.layout.start.player == square)
            cell.setPiece(Tile::PlayerSouth);
    });

    // The usual finish square is the player's, which must be floor.
    if (level.search.finish == SearchSettings::Finish::Usual && !roomOf(level))
        level.search.setFinish(std::nullopt);
    const Result<Room> room = roomOf(level);
    if (!room)
        return std::nullopt;

    Layout layout = find.layout;
    layout.start = room->drawn;
    level.setSolution(lurdOf(room->puzzle, layout));
    return Candidate{level, *room, layout, find.measures};
}

Designs designsOf(const DesignPlan& plan, const design::Findings& findings) {
    Designs result{{}, findings.rooms, findings.seconds, findings.isStopped};
    for (const design::Find& find : findings.finds) {
        if (std::optional<Candidate> candidate = candidateOf(plan, find))
            result.designs << *candidate;
    }
    return result;
}

Diagnostic noDesignError(const design::Findings& findings) {
    if (findings.isStopped)
        return Diagnostic::error("stopped", Tr::tr("the designer was stopped before it found a room"));
    if (2 * findings.tooLarge > findings.rooms)
        return Diagnostic::error("no-design", Tr::tr("the rooms were too large to try quickly; ask for fewer blocks or "
                                                     "goals, or let more squares change"));
    return Diagnostic::error("no-design", Tr::tr("no room was found in which every block moves; allow more time, more "
                                                 "squares or fewer goals"));
}

} // namespace

Result<Designs> designRooms(Engine& engine, DesignPlan plan, const DesignOptions& options) {
    Diagnostics warnings;
    if (plan.has(Ground::Sink) && !plan.brief.maxBlocks) {
        plan.brief.maxBlocks = design::capThatFits(engine, plan.brief);
        if (plan.brief.maxBlocks)
            warnings << Diagnostic::warning(
                "capped", Tr::tr("with any number of blocks the room is too large to try quickly, so the designs have "
                                 "at most %n block(s)",
                                 nullptr, *plan.brief.maxBlocks));
    }
    plan.level.search.maxBlocks = plan.brief.maxBlocks;

    design::Effort effort{numberOfSeed(options.seed), options.count, options.rooms, options.time, options.stop};
    if (options.onProgress)
        effort.onProgress = [&](const design::Findings& soFar) { options.onProgress(designsOf(plan, soFar)); };
    const design::Findings findings = design::findRooms(engine, plan.brief, effort);

    const Designs result = designsOf(plan, findings);
    if (result.designs.isEmpty())
        return noDesignError(findings);
    if (const int found = static_cast<int>(result.designs.size()); found < options.count && !result.isStopped)
        warnings << Diagnostic::warning(
            "few-designs", Tr::tr("%n design(s) found, as the other rooms were near copies or untidy", nullptr, found));
    return {result, warnings};
}

QString designText(const DesignPlan& plan, const Candidate& design) {
    if (!plan.brief.isBlank)
        return startText(design.level, design.room, design.layout.start);

    Level grid = copyOf(design.level, plan.frame);
    grid.search.setFinish(std::nullopt);
    return roomText(grid);
}

} // namespace chancery::rooms
