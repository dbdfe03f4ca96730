#include "core/worlds/mazes/Maze.h"

#include "core/common/Tr.h"
#include "core/worlds/Rarities.h"
#include "core/worlds/mazes/ExitEdits.h"
#include "core/worlds/mazes/Locks.h"
#include "core/worlds/mazes/Settling.h"

namespace chancery::worlds {
namespace {

/// Returns the places whose templates are no longer left to chance.
QSet<Place> applyAllChoices(const Templates& templates, World& world, Furnisher& furnisher) {
    QSet<Place> settled;
    for (const Room& room : {world.rooms.constFirst(), world.rooms.constLast()}) {
        if (!world.shape->contains(room.place))
            settled << room.place;
    }
    for (const auto& [place, edit] : templates.maze.edits.rooms.asKeyValueRange()) {
        Room* room = world.roomAt(place);
        if (room)
            applyChoices(templates, edit, *room, furnisher);
        if (room && chosenTemplate(edit))
            settled << place;
    }
    return settled;
}

Diagnostics applyAllRewriting(const Edits& edits, World& world) {
    Diagnostics warnings;
    for (const auto& [place, edit] : edits.rooms.asKeyValueRange()) {
        if (Room* room = world.roomAt(place))
            applyRewriting(edit, *room);
        else
            warnings << Diagnostic::warning(
                "edit-outside",
                Tr::tr("the room edited at (%1, %2) lies outside this maze; it is kept for a larger one")
                    .arg(place.x)
                    .arg(place.y),
                {.part = edit.path});
    }
    return warnings;
}

} // namespace

Result<World> buildMaze(const Templates& templates, const QString& seed, const MazeShape& shape) {
    Q_ASSERT(shape.width >= 1 && shape.width <= largestMaze && shape.height >= 1 && shape.height <= largestMaze);
    World world = emptyWorld(templates, seed);
    world.shape = shape;
    Furnisher furnisher(seed);
    const ExitPlan exits = planExits(templates.maze.edits, world);

    // 1. The rooms and exits that the seed gives, and then those that were fixed in other mazes.
    Diagnostics found = settleRooms(templates, placesToKeep(templates.maze.edits, exits), world, furnisher);
    if (furnisher.failure())
        return *furnisher.failure();
    buildRound(exits.inherited, templates, world);

    // 2. Templates that were chosen, and what is unique or required.
    const QSet<Place> settled = applyAllChoices(templates, world, furnisher);
    found << placeRarities(templates, templates.maze.thresholds, settled, world, furnisher);
    if (furnisher.failure())
        return *furnisher.failure();

    // 3. The locks come before the edits of this very maze, so that an edit moves none of them.
    found << placeLocks(exits.inherited, exits.inheritedPins, world);
    if (hasErrors(found))
        return found;
    found << applyExitEdits(exits.own, world) << applyAllRewriting(templates.maze.edits, world);

    found << layKeys(templates.maze.lockNames, world) << checkExitEdits(exits.inherited + exits.own, world);
    return {std::move(world), found + furnisher.warnings()};
}

} // namespace chancery::worlds
