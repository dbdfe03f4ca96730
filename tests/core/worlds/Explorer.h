#pragma once

#include "core/worlds/Walk.h"

#include <QSet>

/// Ways through a world that owe nothing to the code that built it.
namespace chancery::test {

/// The moves from `from` to each room that can be reached without passing the lock `shut`.
inline QHash<worlds::Place, int> movesFrom(const worlds::World& world, worlds::Place from,
                                           std::optional<int> shut = {}) {
    QHash<worlds::Place, int> moves{{from, 0}};
    for (QList<worlds::Place> waiting{from}; !waiting.isEmpty();) {
        const worlds::Room& room = *world.roomAt(waiting.takeFirst());
        for (const worlds::Way way : room.ways()) {
            const worlds::Place next = room.place.toward(way);
            if (!moves.contains(next) && (!shut || world.lockAt(room, way) != shut)) {
                moves.insert(next, moves.value(room.place) + 1);
                waiting << next;
            }
        }
    }
    return moves;
}

/// Every exit has its return, and every room can be reached from the start.
inline bool isSound(const worlds::World& world) {
    for (const worlds::Room& room : world.rooms) {
        for (const worlds::Way way : room.ways()) {
            const worlds::Room* next = world.roomAt(room.place.toward(way));
            if (!next || !next->hasExit(opposite(way)) || next->isLocked(opposite(way)) != room.isLocked(way))
                return false;
        }
    }
    return movesFrom(world, world.start).size() == world.rooms.size();
}

/// Whether a player who gathers every key within reach, and opens its door, comes to the end.
inline bool canBeLeft(const worlds::World& world) {
    QSet<worlds::Place> reached{world.start};
    QSet<QString> carried;
    for (qsizetype before = 0; before < reached.size() + carried.size();) {
        before = reached.size() + carried.size();
        for (QList<worlds::Place> waiting = reached.values(); !waiting.isEmpty();) {
            const worlds::Room& room = *world.roomAt(waiting.takeLast());
            for (const worlds::Thing& item : room.items)
                carried << item.name;
            for (const worlds::Way way : room.ways()) {
                const std::optional<int> lock = world.lockAt(room, way);
                if (!reached.contains(room.place.toward(way)) && (!lock || carried.contains(world.locks[*lock].key)))
                    waiting << *reached.insert(room.place.toward(way));
            }
        }
    }
    return reached.contains(*world.end);
}

/// The moves that fetch each key in turn and then lead out.
inline QList<worlds::Way> solutionOf(const worlds::World& world) {
    QList<worlds::Place> goals;
    for (const worlds::Lock& lock : world.locks)
        goals << lock.keyPlace;

    QList<worlds::Way> ways;
    worlds::Place here = world.start;
    for (const worlds::Place goal : goals << *world.end) {
        const QHash<worlds::Place, int> left = movesFrom(world, goal);
        while (here != goal) {
            const QList<worlds::Way> exits = world.roomAt(here)->ways();
            ways << *std::ranges::min_element(exits, {}, [&](worlds::Way way) { return left[here.toward(way)]; });
            here = here.toward(ways.last());
        }
    }
    return ways;
}

} // namespace chancery::test
