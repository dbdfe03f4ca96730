#include "core/worlds/Edits.h"

namespace chancery::worlds {
namespace {

void applyParts(const RoomParts& parts, Room& room) {
    room.name = parts.name.value_or(room.name);
    if (room.name.trimmed().isEmpty())
        room.name = "room";
    room.description = parts.description.value_or(room.description);
    room.smell = parts.smell.value_or(room.smell);
    if (parts.itemsAndNpcs)
        std::tie(room.items, room.npcs) = *parts.itemsAndNpcs;
}

Json thingRow(const Thing& thing, qsizetype count) {
    Json row = Json::object({{"name", thing.name}});
    if (!thing.description.isEmpty())
        row.set("description", thing.description);
    if (count > 1)
        row.set("count", count);
    if (!thing.plural.isEmpty())
        row.set("plural", thing.plural);
    if (thing.isScenery)
        row.set("scenery", true);
    return row;
}

/// Equal things that follow each other share a row.
QList<Json> thingRows(const QList<Thing>& things) {
    constexpr qsizetype longestRun = 20;
    QList<Json> rows;
    for (qsizetype first = 0, count = 0; first < things.size(); first += count) {
        count = 1;
        while (count < longestRun && first + count < things.size() && things[first + count] == things[first])
            ++count;
        if (!things[first].opens)
            rows << thingRow(things[first], count);
    }
    return rows;
}

} // namespace

QString mazeMark(const World& world) {
    if (!world.shape)
        return {};

    const MazeShape& shape = *world.shape;
    return QString("%1 %2x%3 %4 ").arg(styleKey(shape.style)).arg(shape.width).arg(shape.height).arg(shape.locks) +
           world.seed;
}

std::optional<int> chosenTemplate(const RoomEdit& edit) {
    if (edit.rewritten.templateIndex || !edit.pin)
        return edit.rewritten.templateIndex;
    return edit.pin->parts.templateIndex;
}

void applyPin(const Pin& pin, Room& room) {
    applyParts(pin.parts, room);
    room.feature = pin.feature;
    room.rarities = pin.rarities;
    room.isCorridor = pin.isCorridor;
    room.isPinned = true;
}

void applyRewriting(const RoomEdit& edit, Room& room) {
    applyParts(edit.rewritten, room);
    room.isEdited = true;
}

Json thingsToJson(const Room& room) {
    QList<Json> rows = thingRows(room.items);
    for (Json row : thingRows(room.npcs)) {
        row.set("npc", true);
        rows << row;
    }
    return Json::array(rows);
}

Json pinToJson(const World& world, const Room& room) {
    Json pin = Json::object({{"template", world.templateIds[room.templateIndex]},
                             {"name", room.name},
                             {"description", room.description},
                             {"smell", room.smell},
                             {"things", thingsToJson(room)}});
    if (room.feature)
        pin.set("feature", *room.feature);
    if (!room.rarities.isEmpty())
        pin.set("holds", room.rarities);
    if (room.isCorridor)
        pin.set("corridor", true);
    if (!world.shape)
        return pin;

    QStringList exits;
    for (const Way way : room.ways())
        exits << wayKey(way);
    pin.set("exits", exits);
    pin.set("madeIn", mazeMark(world));
    return pin;
}

} // namespace chancery::worlds
