#include "core/worlds/mazes/Routes.h"

#include "core/common/Tr.h"

#include <algorithm>
#include <bit>

namespace chancery::worlds {

Routes::Routes(const World& world) {
    Neighbours walls;
    walls.fill(none);
    m_neighbours.fill(walls, world.rooms.size());
    for (int room = 0; room < world.rooms.size(); ++room) {
        for (const Way way : onwardWays) {
            if (!world.rooms[room].hasExit(way))
                continue;
            const int next = indexAt(world, world.rooms[room].place.toward(way));
            m_neighbours[room][static_cast<int>(way)] = next;
            m_neighbours[next][static_cast<int>(opposite(way))] = room;
        }
    }
}

QList<int> Routes::distancesFrom(int room) const {
    QList<int> distances(m_neighbours.size(), none);
    distances[room] = 0;
    QList<int> reached{room};
    for (qsizetype turn = 0; turn < reached.size(); ++turn) {
        const int here = reached[turn];
        for (const int next : m_neighbours[here]) {
            if (next != none && distances[next] == none) {
                distances[next] = distances[here] + 1;
                reached << next;
            }
        }
    }
    return distances;
}

QList<int> Routes::between(int from, int to) const {
    const QList<int> left = distancesFrom(to);
    if (left[from] == none)
        return {};

    QList<int> route{from};
    while (route.last() != to) {
        const int here = route.last();
        const auto isNearer = [&](int next) { return next != none && left[next] < left[here]; };
        route << *std::ranges::find_if(m_neighbours[here], isNearer);
    }
    return route;
}

void Routes::setOpen(const World& world, Side side, bool isOpen) {
    const int first = indexAt(world, side.place);
    const int second = indexAt(world, side.beyond());
    m_neighbours[first][static_cast<int>(side.way)] = isOpen ? second : none;
    m_neighbours[second][static_cast<int>(opposite(side.way))] = isOpen ? first : none;
}

QList<Place> wayOut(const World& world) {
    if (!world.end)
        return {};

    QList<Place> places;
    for (const int room : Routes(world).between(indexAt(world, world.start), indexAt(world, *world.end)))
        places << world.rooms[room].place;
    return places;
}

int countDeadEnds(const World& world) {
    const auto isDeadEnd = [&world](const Room& room) {
        return std::popcount(room.exits) == 1 && room.place != world.start && room.place != world.end;
    };
    return static_cast<int>(std::ranges::count_if(world.rooms, isDeadEnd));
}

QString summaryOf(const World& world) {
    QStringList parts{Tr::tr("%Ln room(s)", nullptr, static_cast<int>(world.rooms.size()))};
    if (const QList<Place> route = wayOut(world); !route.isEmpty())
        parts << Tr::tr("way out in %Ln move(s)", nullptr, static_cast<int>(route.size()) - 1);
    else if (world.end)
        parts << Tr::tr("no way out");
    if (world.shape)
        parts << Tr::tr("%Ln dead end(s)", nullptr, countDeadEnds(world));
    return parts.join(", ");
}

} // namespace chancery::worlds
