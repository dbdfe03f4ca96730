#include "ui/worlds/file/HandEdits.h"

#include "core/worlds/Edits.h"

namespace chancery::ui {
namespace {

using worlds::Place;
using worlds::Side;
using worlds::World;

JsonPath editList(const World& world, const char* key) {
    return {world.shape ? "maze" : "open", key};
}

Place placeOfEdit(const Json& edit) {
    const auto coordinate = [](const Json& value) {
        return static_cast<int>(std::clamp<qint64>(value.toInteger(), -worlds::mostRooms, worlds::mostRooms));
    };
    return {coordinate(edit["x"]), coordinate(edit["y"])};
}

std::optional<Side> sideOfEdit(const Json& edit) {
    for (const worlds::Way way : worlds::compassWays) {
        if (edit["way"] == worlds::wayKey(way))
            return Side::of(placeOfEdit(edit), way);
    }
    return std::nullopt;
}

bool isExitOf(Place place, const Json& edit) {
    const std::optional<Side> side = sideOfEdit(edit);
    return side && (side->place == place || side->beyond() == place);
}

void storeEdits(Json& root, const World& world, const char* key, const Json::Array& edits) {
    storeAt(root, editList(world, key), listOrNothing(edits));
    if (edits.isEmpty())
        return;

    if (!root.contains("seed"))
        storeAt(root, {"seed"}, world.seed);
    if (world.shape && !(root["maze"].contains("width") && root["maze"].contains("height"))) {
        storeAt(root, {"maze", "width"}, world.shape->width);
        storeAt(root, {"maze", "height"}, world.shape->height);
    }
}

bool isBesidePin(const Json& root, const World& world, Side side) {
    return valueAt(root, roomEditPath(root, world, side.place)).contains("pinned") ||
           valueAt(root, roomEditPath(root, world, side.beyond())).contains("pinned");
}

} // namespace

JsonPath roomEditPath(const Json& root, const World& world, Place place) {
    const Json::Array& edits = valueAt(root, editList(world, "edits")).items();
    return editList(world, "edits") << QString::number(std::ranges::find(edits, place, placeOfEdit) - edits.begin());
}

void setRoomPart(Json& root, const World& world, Place place, const QString& key, const Json& value) {
    Json::Array edits = valueAt(root, editList(world, "edits")).items();
    const qsizetype index = roomEditPath(root, world, place).last().toInt();
    const Json untouched = Json::object({{"x", place.x}, {"y", place.y}});
    if (index == edits.size())
        edits << untouched;

    setValueAt(edits[index], {key}, value);
    if (edits.at(index) == untouched)
        edits.removeAt(index);
    storeEdits(root, world, "edits", edits);
}

bool isExitOpen(const Json& root, const World& world, Place place, worlds::Way way) {
    const Json::Array& edits = valueAt(root, editList(world, "exits")).items();
    const auto edit = std::ranges::find(edits, Side::of(place, way), sideOfEdit);
    return edit == edits.end() ? world.roomAt(place)->hasExit(way) : (*edit)["open"].toBool();
}

void setExitOpen(Json& root, const World& world, Place place, worlds::Way way, bool isOpen) {
    const Side side = Side::of(place, way);
    const QString mark = worlds::mazeMark(world);
    Json::Array edits = valueAt(root, editList(world, "exits")).items();
    const auto earlier = std::ranges::find(std::as_const(edits), side, sideOfEdit);
    const bool isTakenBack =
        earlier != edits.cend() && (*earlier)["madeIn"].toString() == mark && !isBesidePin(root, world, side);

    edits.removeIf([side](const Json& edit) { return sideOfEdit(edit) == side; });
    if (!isTakenBack) {
        edits << Json::object({{"x", place.x}, {"y", place.y}, {"way", worlds::wayKey(way)}, {"open", isOpen}});
        setValueAt(edits.last(), {"madeIn"}, textOrNothing(mark));
    }
    storeEdits(root, world, "exits", edits);
}

bool hasEditsOf(const Json& root, const World& world, Place place) {
    return !valueAt(root, roomEditPath(root, world, place)).isNull() ||
           std::ranges::any_of(valueAt(root, editList(world, "exits")).items(), std::bind_front(isExitOf, place));
}

void removeEditsOf(Json& root, const World& world, Place place) {
    Json::Array rooms = valueAt(root, editList(world, "edits")).items();
    Json::Array exits = valueAt(root, editList(world, "exits")).items();
    if (rooms.removeIf([place](const Json& edit) { return placeOfEdit(edit) == place; }) > 0)
        storeEdits(root, world, "edits", rooms);
    if (exits.removeIf(std::bind_front(isExitOf, place)) > 0)
        storeEdits(root, world, "exits", exits);
}

void removeAllEdits(Json& root, const World& world) {
    for (const char* key : {"edits", "exits"}) {
        if (!valueAt(root, editList(world, key)).isNull())
            storeEdits(root, world, key, {});
    }
}

std::optional<Place> editedPlace(const Json& root, const JsonPath& path) {
    if (path.size() < 3 || (path[1] != u"edits" && path[1] != u"exits"))
        return std::nullopt;
    return placeOfEdit(valueAt(root, path.first(3)));
}

} // namespace chancery::ui
