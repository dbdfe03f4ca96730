#include "core/worlds/World.h"

#include "core/common/Tr.h"
#include "core/worlds/mazes/Routes.h"

namespace chancery::worlds {
namespace {

Json thingsJson(const QList<Thing>& things) {
    Json list = Json::array();
    for (const Thing& thing : things)
        list.append(Json::object({{"name", thing.name}, {"description", thing.description}}));
    return list;
}

Json roomToJson(const World& world, const Room& room) {
    Json exits = Json::object();
    Json locks = Json::object();
    for (const Way way : room.ways()) {
        exits.set(wayKey(way), room.place.toward(way).id());
        if (const std::optional<int> lock = world.lockAt(room, way))
            locks.set(wayKey(way), world.locks[*lock].key);
    }

    Json json = Json::object({{"id", room.place.id()},
                              {"x", room.place.x},
                              {"y", room.place.y},
                              {"template", world.templateIds[room.templateIndex]},
                              {"name", room.name},
                              {"description", room.description},
                              {"smell", room.smell},
                              {"feature", room.feature ? Json(*room.feature) : Json()},
                              {"exits", exits},
                              {"items", thingsJson(room.items)},
                              {"npcs", thingsJson(room.npcs)}});
    if (room.lockedExits != 0)
        json.set("locks", locks);
    if (room.isCorridor)
        json.set("corridor", true);
    return json;
}

Json mazeToJson(const World& world) {
    Json locks = Json::array();
    for (const Lock& lock : world.locks)
        locks.append(Json::object({{"key", lock.key},
                                   {"door", lock.door},
                                   {"between", QStringList{lock.side.place.id(), lock.side.beyond().id()}},
                                   {"keyRoom", lock.keyPlace.id()}}));

    const QList<Place> route = wayOut(world);
    return Json::object({{"style", styleKey(world.shape->style)},
                         {"width", world.shape->width},
                         {"height", world.shape->height},
                         {"wayOut", route.isEmpty() ? Json() : Json(route.size() - 1)},
                         {"deadEnds", countDeadEnds(world)},
                         {"locks", locks}});
}

} // namespace

Way opposite(Way way) {
    using enum Way;
    return std::array{South, West, North, East, Southwest, Northeast}[static_cast<int>(way)];
}

QString wayKey(Way way) {
    return std::array{"north", "east", "south", "west", "northeast", "southwest"}[static_cast<int>(way)];
}

QString wayName(Way way) {
    return QStringList{Tr::tr("north"), Tr::tr("east"),      Tr::tr("south"),
                       Tr::tr("west"),  Tr::tr("northeast"), Tr::tr("southwest")}[static_cast<int>(way)];
}

Place Place::toward(Way way) const {
    const Place step =
        std::array<Place, 6>{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {-1, -1}}}[static_cast<int>(way)];
    return {x + step.x, y + step.y};
}

QString Place::id() const {
    return QString("r_" + QString::number(x) + u'_' + QString::number(y)).replace(u'-', u'm');
}

Side Side::of(Place from, Way way) {
    const bool isOnward = std::ranges::find(onwardWays, way) != onwardWays.end();
    return isOnward ? Side{from, way} : Side{from.toward(way), opposite(way)};
}

QStringList styleKeys() {
    return {"classic", "winding", "dungeon"};
}

QString styleKey(Style style) {
    return styleKeys().at(static_cast<int>(style));
}

std::optional<Style> styleNamed(const QString& key) {
    const qsizetype index = styleKeys().indexOf(key);
    return index < 0 ? std::nullopt : std::optional(static_cast<Style>(index));
}

QList<Way> Room::ways() const {
    QList<Way> open;
    std::ranges::copy_if(allWays, std::back_inserter(open), [this](Way way) { return hasExit(way); });
    return open;
}

int World::numberAt(Place place) const {
    const auto found = std::ranges::lower_bound(rooms, place, {}, &Room::place);
    return found != rooms.end() && found->place == place ? static_cast<int>(found - rooms.begin()) + 1 : 0;
}

const Room* World::roomAt(Place place) const {
    const int number = numberAt(place);
    return number > 0 ? &rooms[number - 1] : nullptr;
}

Room* World::roomAt(Place place) {
    const int number = numberAt(place);
    return number > 0 ? &rooms[number - 1] : nullptr;
}

std::optional<int> World::lockAt(const Room& room, Way way) const {
    if (!room.isLocked(way))
        return std::nullopt;
    return static_cast<int>(std::ranges::find(locks, Side::of(room.place, way), &Lock::side) - locks.begin());
}

void World::setOpen(Side side, bool isOpen) {
    for (const auto& [place, way] : {std::pair(side.place, side.way), std::pair(side.beyond(), opposite(side.way))}) {
        Room& room = *roomAt(place);
        if (isOpen)
            room.addExit(way);
        else
            room.removeExit(way);
        room.lockedExits &= room.exits;
    }
}

std::pair<Place, Place> World::bounds() const {
    Place least = start;
    Place most = start;
    for (const Room& room : rooms) {
        least = {std::min(least.x, room.place.x), std::min(least.y, room.place.y)};
        most = {std::max(most.x, room.place.x), std::max(most.y, room.place.y)};
    }
    return {least, most};
}

QString letterOf(int index) {
    return (index >= 26 ? letterOf(index / 26 - 1) : QString()) + QChar(u'A' + index % 26);
}

Json toJson(const World& world) {
    Json rooms = Json::array();
    for (const Room& room : world.rooms)
        rooms.append(roomToJson(world, room));

    Json json = Json::object({{"seed", world.seed},
                              {"start", world.start.id()},
                              {"end", world.end ? Json(world.end->id()) : Json()},
                              {"rooms", rooms}});
    if (world.shape)
        json.set("maze", mazeToJson(world));
    return json;
}

} // namespace chancery::worlds
