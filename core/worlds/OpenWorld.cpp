#include "core/worlds/OpenWorld.h"

#include "core/common/Tr.h"
#include "core/worlds/Rarities.h"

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
    if (const Diagnostics errors = open.furnishHeartland(); !errors.isEmpty())
        return errors;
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
    if (const auto edited = m_editedSides.constFind(Side::of(place, way)); edited != m_editedSides.cend())
        return *edited;

    const Place other = place.toward(way);
    if (parentOf(place, m_seed) == other || parentOf(other, m_seed) == place)
        return true;
    return stream(place.y == other.y ? u"east" : u"north", std::min(place, other), m_seed)
               .chance(m_templates.open.loopChance) &&
           m_templates.affinity(templateAt(place), templateAt(other)) > 0;
}

bool OpenWorld::canReach(Place from, Place to) {
    constexpr qsizetype mostSearched = 2000;
    QSet<Place> seen{from};
    for (QList<Place> waiting{from}; !waiting.isEmpty() && seen.size() < mostSearched && !seen.contains(to);) {
        const Place place = waiting.takeFirst();
        for (const Way way : compassWays) {
            if (!seen.contains(place.toward(way)) && isOpen(place, way))
                waiting << *seen.insert(place.toward(way));
        }
    }
    return seen.contains(to);
}

Diagnostics OpenWorld::warnings() {
    constexpr qsizetype mostChecked = 200;
    Diagnostics found = m_furnisher.warnings();
    const QList<ExitEdit>& edits = m_templates.open.edits.exits;
    for (const ExitEdit& edit : edits.last(std::min(edits.size(), mostChecked))) {
        const Side side = edit.side;
        const Place outer = parentOf(side.place, m_seed) == side.beyond() ? side.place : side.beyond();
        if (!edit.isOpen && !canReach(side.place, side.beyond()))
            found << Diagnostic::warning(
                "room-cut-off",
                Tr::tr("an edit cuts off the room at (%1, %2), and those beyond it").arg(outer.x).arg(outer.y),
                {.part = edit.path});
    }
    return found;
}

/// The heartland reaches a little past the last threshold, so that it has places of every difficulty.
Diagnostics OpenWorld::furnishHeartland() {
    if (!m_templates.hasRarities)
        return {};

    const int reach = std::clamp(m_templates.open.thresholds.constLast() + 2, 5, 40);
    World heartland = emptyWorld(m_templates, m_seed);
    QSet<Place> settled;
    if (m_templates.open.start)
        settled << Place();
    for (int x = -reach; x <= reach; ++x) {
        for (int y = std::abs(x) - reach; y <= reach - std::abs(x); ++y) {
            Room room = drawn({x, y}, {});
            for (const Way way : compassWays) {
                if (isOpen(room.place, way))
                    room.addExit(way);
            }
            if (chosenTemplate(m_templates.open.edits.rooms.value(room.place)))
                settled << room.place;
            heartland.rooms << room;
        }
    }

    Diagnostics errors = placeRarities(m_templates, m_templates.open.thresholds, settled, heartland, m_furnisher);
    for (Room& room : heartland.rooms) {
        room.exits = 0;
        m_heartland.insert(room.place, room);
    }
    return errors;
}

/// That of the place, or another if that is unique.
int OpenWorld::commonTemplateAt(Place place) {
    const int own = templateAt(place);
    if (!m_templates.rooms.at(own).rarity.isUnique)
        return own;

    const auto isCommon = [](const RoomTemplate& model) { return !model.rarity.isUnique; };
    random::Random draws = stream(u"common", place, m_seed);
    for (const QList<int>& beside : {QList{templateAt(parentOf(place, m_seed))}, QList<int>()}) {
        if (const auto chosen =
                chooseTemplate(m_templates, m_templates.open.thresholds, place, beside, draws, isCommon))
            return *chosen;
    }
    return own;
}

Room OpenWorld::drawn(Place place, const Allowance& allowance) {
    Room room{.place = place};
    m_furnisher.furnish(m_templates, allowance.barsEveryUnique ? commonTemplateAt(place) : templateAt(place), room,
                        allowance);
    applyChoices(m_templates, m_templates.open.edits.rooms.value(place), room, m_furnisher);
    return room;
}

Room OpenWorld::furnished(Place place) {
    Room room = m_heartland.contains(place) ? m_heartland.value(place) : drawn(place, {.barsEveryUnique = true});
    const QMap<Place, RoomEdit>& edits = m_templates.open.edits.rooms;
    if (const auto edit = edits.find(place); edit != edits.end())
        applyRewriting(*edit, room);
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
    return errors.isEmpty() ? Result<World>(open->world(), open->warnings()) : errors;
}

} // namespace chancery::worlds
