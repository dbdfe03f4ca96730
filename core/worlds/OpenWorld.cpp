#include "core/worlds/OpenWorld.h"

#include "core/common/Tr.h"

#include <QSet>

namespace chancery::worlds {

Place parentOf(Place place, const QString& seed) {
    const auto inward = [](int value) { return value - (value > 0) + (value < 0); };
    if (std::abs(place.x) + std::abs(place.y) <= 1)
        return {};
    random::Random draws = stream(u"parent", place, seed);
    if (place.x != 0 && place.y != 0)
        return draws.integer(0, 1) == 0 ? Place{inward(place.x), place.y} : Place{place.x, inward(place.y)};

    // Joining an axis from the side keeps it from being an endless straight corridor.
    QList<Place> choices{{inward(place.x), inward(place.y)}};
    for (const Way side : place.y == 0 ? std::array{Way::North, Way::South} : std::array{Way::East, Way::West}) {
        if (parentOf(place.toward(side), seed) != place)
            choices << place.toward(side);
    }
    return *draws.pick(choices);
}

Result<OpenWorld> OpenWorld::begin(const Templates& templates, const QString& seed) {
    OpenWorld open(templates, seed);
    random::Random draws = stream(u"kind", {}, seed);
    const std::optional<int> start = templates.open.start;
    open.m_templateAt[{}] = start ? *start : *chooseTemplate(templates, templates.open.thresholds, {}, {}, draws);
    open.insert(open.furnished({}));
    if (open.m_furnisher.failure())
        return *open.m_furnisher.failure();
    return open;
}

int OpenWorld::templateAt(Place place) {
    QList<Place> unknown;
    for (; !m_templateAt.contains(place); place = parentOf(place, m_seed))
        unknown << place;
    int chosen = m_templateAt.value(place);
    while (!unknown.isEmpty()) {
        const Place child = unknown.takeLast();
        random::Random draws = stream(u"kind", child, m_seed);
        chosen = *chooseTemplate(m_templates, m_templates.open.thresholds, child, {chosen}, draws);
        m_templateAt.insert(child, chosen);
    }
    return chosen;
}

bool OpenWorld::isOpen(Place place, Way way) {
    const Place other = place.toward(way);
    if (parentOf(place, m_seed) == other || parentOf(other, m_seed) == place)
        return true;
    return stream(place.y == other.y ? u"east" : u"north", std::min(place, other), m_seed)
               .chance(m_templates.open.loopChance) &&
           m_templates.affinity(templateAt(place), templateAt(other)) > 0;
}

Room OpenWorld::furnished(Place place) {
    random::Random draws = stream(u"room", place, m_seed);
    Room room = m_furnisher.describe(m_templates, templateAt(place), place, draws);
    m_furnisher.stock(m_templates, room, draws);
    room.isVisited = false;
    return room;
}

void OpenWorld::insert(Room room) {
    for (const Way way : compassWays) {
        const auto other = m_rooms.find(room.place.toward(way));
        if (other != m_rooms.end() && isOpen(room.place, way)) {
            room.addExit(way);
            other->addExit(opposite(way));
        }
    }
    m_rooms.insert(room.place, room);
}

Result<QList<Place>> OpenWorld::visit(Place place) {
    if (roomAt(place)->isVisited)
        return QList<Place>();
    const Furnisher before = m_furnisher;
    QList<Room> rooms;
    for (const Way way : compassWays) {
        if (!m_rooms.contains(place.toward(way)) && isOpen(place, way))
            rooms << furnished(place.toward(way));
    }
    if (m_furnisher.failure())
        return *std::exchange(m_furnisher, before).failure();
    if (m_rooms.size() + rooms.size() > mostRooms)
        return Diagnostic::error("limit", Tr::tr("a world holds at most %L1 rooms").arg(mostRooms));

    m_rooms[place].isVisited = true;
    QList<Place> added;
    for (const Room& room : std::as_const(rooms)) {
        insert(room);
        added << room.place;
    }
    return added;
}

Diagnostics OpenWorld::grow(int moves) {
    OpenWorld grown = *this;
    QSet<Place> reached{Place()};
    QList<Place> frontier{Place()};
    for (int distance = 0; distance < moves; ++distance) {
        for (const Place place : std::exchange(frontier, {})) {
            if (const Result<QList<Place>> step = grown.visit(place); !step)
                return step.diagnostics;
            for (const Way way : grown.roomAt(place)->ways()) {
                if (!reached.contains(place.toward(way)))
                    frontier << *reached.insert(place.toward(way));
            }
        }
    }
    *this = std::move(grown);
    return {};
}

const Room* OpenWorld::roomAt(Place place) const {
    const auto found = m_rooms.find(place);
    return found == m_rooms.end() ? nullptr : &*found;
}

World OpenWorld::world() const {
    World world = emptyWorld(m_templates, m_seed);
    QList<Place> places = m_rooms.keys();
    std::ranges::sort(places);
    for (const Place place : std::as_const(places))
        world.rooms << *roomAt(place);
    return world;
}

Result<World> growWorld(const Templates& templates, const QString& seed, int moves) {
    Result<OpenWorld> open = OpenWorld::begin(templates, seed);
    const Diagnostics errors = open ? open->grow(moves) : open.diagnostics;
    return errors.isEmpty() ? Result<World>(open->world()) : errors;
}

} // namespace chancery::worlds
