#include "core/worlds/mazes/Locks.h"

#include "core/common/Tr.h"
#include "core/worlds/Furnisher.h"
#include "core/worlds/mazes/Routes.h"

#include <bit>

namespace chancery::worlds {
namespace {

/// The way out is a row of *steps*, and every room hangs from a step, as a rule the nearest. *Gap* n lies between
/// steps n and n + 1. A lock in a gap parts the rooms of the earlier steps from those of the later ones, once the
/// loops that cross the gap are walled up. Each room keeps its way to its own step, so nothing is cut off.
class Locksmith {
public:
    Locksmith(const QList<ExitEdit>& fixed, const QSet<Place>& spared, World& world)
        : m_world(world), m_spared(spared), m_routes(world), m_draws(stream(u"locks", {}, world.seed)),
          m_steps(m_routes.between(indexAt(world, world.start), indexAt(world, *world.end))) {
        for (const ExitEdit& edit : fixed)
            m_fixed << edit.side;
        hangRooms();
        surveyGaps();
    }

    Diagnostics place(int count) {
        if (count > m_gaps.size() || count > mostLocks)
            return {Diagnostic::error("too-many-locks",
                                      Tr::tr("%Ln lock(s) will not fit: the way out has a place for %L1; ask for "
                                             "fewer, or make the maze larger",
                                             nullptr, count)
                                          .arg(std::min<qsizetype>(m_gaps.size(), mostLocks)),
                                      {.part = "$.maze.locks"})};

        const QList<int> chosen = chooseGaps(count);
        wallUpLoops(chosen);
        const QList<int> keys = chooseKeyRooms(chosen);
        for (int lock = 0; lock < count; ++lock) {
            const Side side = sideOf(chosen[lock]);
            m_world.locks.append({side, placeOf(keys[lock])});
            m_world.roomAt(side.place)->lockedExits |= Room::bitOf(side.way);
            m_world.roomAt(side.beyond())->lockedExits |= Room::bitOf(opposite(side.way));
        }
        return {};
    }

private:
    struct Loop {
        Side side;
        int firstGap = 0;
        int endGap = 0; ///< One past the last that it crosses.
    };
    struct Gap {
        int number = 0;
        int loops = 0;
        int sideRooms = 0; ///< Before it, and off the way out.
        bool isBySparedRoom = false;
    };

    Place placeOf(int room) const { return m_world.rooms.at(room).place; }

    Side sideOf(int gap) const {
        const Routes::Neighbours& neighbours = m_routes.neighbours(m_steps[gap]);
        return Side::of(placeOf(m_steps[gap]),
                        allWays[std::ranges::find(neighbours, m_steps[gap + 1]) - neighbours.begin()]);
    }

    void hangRooms() {
        m_stepOf.fill(Routes::none, m_world.rooms.size());
        m_depth.fill(0, m_world.rooms.size());
        for (int step = 0; step < m_steps.size(); ++step)
            m_stepOf[m_steps[step]] = step;

        QList<int> reached = m_steps;
        hangByFixedExits(reached, 0);
        for (qsizetype turn = 0; turn < reached.size(); ++turn) {
            const int here = reached[turn];
            for (const int next : m_routes.neighbours(here)) {
                if (hang(next, here, reached))
                    hangByFixedExits(reached, reached.size() - 1);
            }
        }
    }

    /// False if there is no such room, or it hangs already.
    bool hang(int room, int from, QList<int>& reached) {
        if (room == Routes::none || m_stepOf[room] != Routes::none)
            return false;

        m_stepOf[room] = m_stepOf[from];
        m_depth[room] = m_depth[from] + 1;
        reached << room;
        return true;
    }

    /// An exit that a room hangs by is never walled up, so those that must stay are taken first.
    void hangByFixedExits(QList<int>& reached, qsizetype first) {
        for (qsizetype turn = first; !m_fixed.isEmpty() && turn < reached.size(); ++turn) {
            const int here = reached[turn];
            for (const Way way : compassWays) {
                if (m_fixed.contains(Side::of(placeOf(here), way)))
                    hang(m_routes.neighbours(here)[static_cast<int>(way)], here, reached);
            }
        }
    }

    void findLoops() {
        for (int room = 0; room < m_stepOf.size(); ++room) {
            for (const Way way : onwardWays) {
                const int next = m_routes.neighbours(room)[static_cast<int>(way)];
                if (next == Routes::none || m_stepOf[room] == m_stepOf[next] || m_depth[room] + m_depth[next] == 0)
                    continue;
                const auto [first, end] = std::minmax(m_stepOf[room], m_stepOf[next]);
                m_loops.append({{placeOf(room), way}, first, end});
            }
        }
    }

    /// Lists the gaps that can take a lock.
    void surveyGaps() {
        // Each list holds what changes at a step.
        findLoops();
        QList<int> loops(m_steps.size());
        QList<int> fixedLoops(m_steps.size());
        QList<int> sideRooms(m_steps.size());
        for (const Loop& loop : std::as_const(m_loops)) {
            QList<int>& changes = m_fixed.contains(loop.side) ? fixedLoops : loops;
            ++changes[loop.firstGap];
            --changes[loop.endGap];
        }
        for (int room = 0; room < m_depth.size(); ++room) {
            if (m_depth[room] > 0)
                ++sideRooms[m_stepOf[room]];
        }

        Gap gap;
        for (int fixedCount = 0; gap.number + 1 < m_steps.size(); ++gap.number) {
            gap.loops += loops[gap.number];
            gap.sideRooms += sideRooms[gap.number];
            gap.isBySparedRoom =
                m_spared.contains(placeOf(m_steps[gap.number])) || m_spared.contains(placeOf(m_steps[gap.number + 1]));
            fixedCount += fixedLoops[gap.number];
            if (fixedCount == 0)
                m_gaps << gap;
        }
    }

    /// Shares the rooms evenly among the locks, as far as that leaves each key a side room and walls up few loops.
    QList<int> chooseGaps(int count) {
        const double share = static_cast<double>(m_world.rooms.size()) / (count + 1);
        QList<int> chosen;
        int sideRoomsUsed = 0;
        qsizetype first = 0;
        for (int lock = 0; lock < count; ++lock) {
            const double aim = share * (lock + 1 + static_cast<double>(m_draws.integer(-20, 20)) / 100);
            const auto cost = [&](const Gap& gap) {
                const double miss = std::abs(gap.sideRooms + gap.number + 1 - aim) / share;
                const double lostLoops = static_cast<double>(gap.loops) / (gap.loops + 1);
                return std::tuple(gap.sideRooms == 0, gap.isBySparedRoom, gap.sideRooms == sideRoomsUsed,
                                  miss + lostLoops / 2);
            };
            const auto best =
                std::ranges::min_element(m_gaps.cbegin() + first, m_gaps.cend() - (count - 1 - lock), {}, cost);
            chosen << best->number;
            sideRoomsUsed = best->sideRooms;
            first = best - m_gaps.cbegin() + 1;
        }
        return chosen;
    }

    void wallUpLoops(const QList<int>& gaps) {
        for (const Loop& loop : std::as_const(m_loops)) {
            const auto next = std::ranges::lower_bound(gaps, loop.firstGap);
            if (next != gaps.end() && *next < loop.endGap) {
                m_world.setOpen(loop.side, false);
                m_routes.setOpen(m_world, loop.side, false);
            }
        }
    }

    /// A key lies off every shortest way out if it can, and then by choice in a deep dead end since the last lock.
    QList<int> chooseKeyRooms(const QList<int>& gaps) {
        const QList<int> fromStart = m_routes.distancesFrom(m_steps.first());
        const QList<int> fromEnd = m_routes.distancesFrom(m_steps.last());
        QList<qint64> remoteness;
        for (const int depth : std::as_const(m_depth))
            remoteness << depth * m_draws.integer(50, 100);

        QList<int> keys;
        QList<bool> hasKey(m_depth.size());
        for (qsizetype lock = 0; lock < gaps.size(); ++lock) {
            const int gapBefore = lock > 0 ? gaps[lock - 1] : -1;
            const auto merit = [&](int index) {
                const Room& room = m_world.rooms.at(index);
                const bool isAside = fromStart[index] + fromEnd[index] >= m_steps.size();
                return std::tuple(isAside, m_depth[index] > 0, !m_spared.contains(room.place), !hasKey[index],
                                  m_stepOf[index] > gapBefore, !room.isCorridor, std::popcount(room.exits) == 1,
                                  remoteness[index]);
            };
            int best = m_steps.first();
            auto highest = merit(best);
            for (int room = 0; room < m_depth.size(); ++room) {
                if (m_stepOf[room] != Routes::none && m_stepOf[room] <= gaps[lock] && merit(room) > highest)
                    highest = merit(best = room);
            }
            hasKey[best] = true;
            keys << best;
        }
        return keys;
    }

    World& m_world;
    const QSet<Place>& m_spared;
    QSet<Side> m_fixed;
    Routes m_routes;
    random::Random m_draws;
    QList<int> m_steps;
    QList<int> m_stepOf; ///< By room.
    QList<int> m_depth;  ///< By room: the moves to its step.
    QList<Loop> m_loops;
    QList<Gap> m_gaps;
};

/// "brass", "iron" … and after those "brass 2".
QString keyMaterial(qsizetype index) {
    static const QStringList materials =
        QString("brass iron silver copper bone golden jade glass bronze ivory crystal oak steel amber pewter ebony "
                "coral obsidian marble ruby")
            .split(u' ');
    const qsizetype round = index / materials.size();
    return materials[index % materials.size()] + (round > 0 ? " " + QString::number(round + 1) : QString());
}

void nameLocks(const QList<LockNames>& names, World& world) {
    QSet<QString> taken;
    for (const Room& room : std::as_const(world.rooms)) {
        for (const Thing& thing : room.things())
            taken << thing.name.toLower();
    }
    for (const LockNames& given : names)
        taken << given.key.toLower();

    qsizetype next = 0;
    for (qsizetype index = 0; index < world.locks.size(); ++index) {
        Lock& lock = world.locks[index];
        lock.key = names.value(index).key;
        next = std::max(next, index);
        while (lock.key.isEmpty()) {
            if (const QString name = keyMaterial(next++) + " key"; !taken.contains(name))
                lock.key = name;
        }

        lock.door = names.value(index).door;
        if (lock.door.isEmpty())
            lock.door = (lock.key.endsWith(" key") ? lock.key.chopped(4) : keyMaterial(index)) + " door";
    }
}

/// A player could not tell such a thing from the key.
Diagnostics removeNamesakes(World& world) {
    QHash<QString, qsizetype> lockByKey;
    for (qsizetype index = 0; index < world.locks.size(); ++index)
        lockByKey.insert(world.locks[index].key.toLower(), index);

    QMap<qsizetype, Diagnostic> warnings;
    const auto isNamesake = [&](const Thing& thing) {
        const qsizetype lock = lockByKey.value(thing.name.toLower(), -1);
        if (lock >= 0)
            warnings.insert(lock, Diagnostic::warning("key-name-taken",
                                                      Tr::tr("other things called \"%1\" were left out, since only the "
                                                             "key may have that name")
                                                          .arg(excerpt(thing.name)),
                                                      {.part = QString("$.maze.keys[%1].key").arg(lock)}));
        return lock >= 0;
    };
    for (Room& room : world.rooms) {
        room.items.removeIf(isNamesake);
        room.npcs.removeIf(isNamesake);
    }
    return warnings.values();
}

} // namespace

Diagnostics placeLocks(const QList<ExitEdit>& fixed, const QSet<Place>& spared, World& world) {
    const int count = world.shape->locks;
    return count > 0 ? Locksmith(fixed, spared, world).place(count) : Diagnostics();
}

Diagnostics layKeys(const QList<LockNames>& names, World& world) {
    if (world.locks.isEmpty())
        return {};

    nameLocks(names, world);
    Diagnostics warnings = removeNamesakes(world);
    for (int index = 0; index < world.locks.size(); ++index) {
        const Lock& lock = world.locks.at(index);
        world.roomAt(lock.keyPlace)->items.append({.name = lock.key, .opens = index});
    }
    return warnings;
}

} // namespace chancery::worlds
