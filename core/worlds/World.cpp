#include "core/worlds/World.h"

#include "core/common/Tr.h"

namespace chancery::worlds {
namespace {

Json thingsJson(const QList<Thing>& things) {
    Json list = Json::array();
    for (const Thing& thing : things)
        list.append(Json::object({{"name", thing.name}, {"description", thing.description}}));
    return list;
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

std::pair<Place, Place> World::bounds() const {
    Place least = start;
    Place most = start;
    for (const Room& room : rooms) {
        least = {std::min(least.x, room.place.x), std::min(least.y, room.place.y)};
        most = {std::max(most.x, room.place.x), std::max(most.y, room.place.y)};
    }
    return {least, most};
}

Json toJson(const World& world) {
    Json rooms = Json::array();
    for (const Room& room : world.rooms) {
        Json exits = Json::object();
        for (const Way way : room.ways())
            exits.set(wayKey(way), room.place.toward(way).id());
        rooms.append(Json::object({{"id", room.place.id()},
                                   {"x", room.place.x},
                                   {"y", room.place.y},
                                   {"template", world.templateIds[room.templateIndex]},
                                   {"name", room.name},
                                   {"description", room.description},
                                   {"smell", room.smell},
                                   {"feature", room.feature ? Json(*room.feature) : Json()},
                                   {"exits", exits},
                                   {"items", thingsJson(room.items)},
                                   {"npcs", thingsJson(room.npcs)}}));
    }
    return Json::object({{"seed", world.seed},
                         {"start", world.start.id()},
                         {"end", world.end ? Json(world.end->id()) : Json()},
                         {"rooms", rooms}});
}

} // namespace chancery::worlds
