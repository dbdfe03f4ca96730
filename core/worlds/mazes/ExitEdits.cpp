#include "core/worlds/mazes/ExitEdits.h"

#include "core/common/Tr.h"
#include "core/worlds/Furnisher.h"
#include "core/worlds/mazes/Routes.h"

#include <numeric>

namespace chancery::worlds {
namespace {

/// Of the edits of one side, the last counts.
QList<ExitEdit> lastOfEachSide(const QList<ExitEdit>& edits) {
    QSet<Side> seen;
    QList<ExitEdit> kept;
    for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
        if (!seen.contains(edit->side))
            kept.prepend(*edit);
        seen << edit->side;
    }
    return kept;
}

bool liesBetweenRooms(const World& world, Side side) {
    return world.roomAt(side.place) && world.roomAt(side.beyond());
}

/// Which rooms are joined to which.
class Regions {
public:
    explicit Regions(qsizetype rooms) : m_leader(rooms) { std::iota(m_leader.begin(), m_leader.end(), 0); }

    /// False if the two were joined already.
    bool join(int first, int second) {
        const int leader = leaderOf(second);
        return std::exchange(m_leader[leaderOf(first)], leader) != leader;
    }

private:
    int leaderOf(int room) {
        while (m_leader[room] != room)
            room = m_leader[room] = m_leader[m_leader[room]];
        return room;
    }

    QList<int> m_leader;
};

class ExitChecker {
public:
    ExitChecker(const QList<ExitEdit>& edits, const World& world) : m_edits(edits), m_world(world), m_routes(world) {}

    Diagnostics check() {
        checkRooms();
        checkBypasses();
        checkKeys();
        return m_found;
    }

private:
    QList<int> reach() const { return m_routes.distancesFrom(indexAt(m_world, m_world.start)); }
    bool isIn(const QList<int>& reached, Place place) const {
        const int room = indexAt(m_world, place);
        return room >= 0 && reached[room] != Routes::none;
    }

    /// The latest wall at the edge of what was reached.
    Location wallRound(const QList<int>& reached) const {
        const auto found = std::find_if(m_edits.rbegin(), m_edits.rend(), [&](const ExitEdit& edit) {
            return !edit.isOpen && isIn(reached, edit.side.place) != isIn(reached, edit.side.beyond());
        });
        return {.part = found == m_edits.rend() ? m_edits.last().path : found->path};
    }

    Location latestOpening() const {
        const auto found = std::find_if(m_edits.rbegin(), m_edits.rend(), std::mem_fn(&ExitEdit::isOpen));
        return {.part = found == m_edits.rend() ? m_edits.last().path : found->path};
    }

    void checkRooms() {
        const QList<int> reached = reach();
        const auto count = static_cast<int>(reached.count(Routes::none));
        if (count == 0)
            return;

        const qsizetype first = reached.indexOf(Routes::none);
        QString cause = Tr::tr("an edit cuts off room %1 (%2)");
        if (m_world.end && !isIn(reached, *m_world.end))
            cause = Tr::tr("an edit cuts off the way out, and %Ln room(s) from room %1 (%2)", nullptr, count);
        else if (count > 1)
            cause = Tr::tr("an edit cuts off room %1 (%2) and %Ln other(s)", nullptr, count - 1);
        m_found << Diagnostic::warning("room-cut-off",
                                       cause.arg(QString::number(first + 1), excerpt(m_world.rooms[first].name)),
                                       wallRound(reached));
    }

    void checkBypasses() {
        for (const Lock& lock : m_world.locks) {
            m_routes.setOpen(m_world, lock.side, false);
            const QList<int> reached = reach();
            if (isIn(reached, *m_world.end))
                m_found << Diagnostic::warning("lock-bypassed",
                                               Tr::tr("an edit opens a way round \"%1\"").arg(excerpt(lock.door)),
                                               latestOpening());
            m_routes.setOpen(m_world, lock.side, true);
        }
    }

    /// Plays the maze: each key that can be reached opens its door.
    void checkKeys() {
        const QList<int> withEveryKey = reach();
        QList<Lock> shut = m_world.locks;
        for (const Lock& lock : std::as_const(shut))
            m_routes.setOpen(m_world, lock.side, false);

        QList<int> reached;
        const auto unlock = [&](const Lock& lock) {
            m_routes.setOpen(m_world, lock.side, isIn(reached, lock.keyPlace));
            return isIn(reached, lock.keyPlace);
        };
        do {
            reached = reach();
        } while (shut.removeIf(unlock) > 0);

        // A later key that only waits for the first is no problem of its own.
        for (const Lock& lock : std::as_const(shut)) {
            if (lock == shut.constFirst() || !isIn(withEveryKey, lock.keyPlace))
                m_found << Diagnostic::warning(
                    "key-cut-off",
                    Tr::tr("an edit cuts off the key \"%1\" in room %2")
                        .arg(excerpt(lock.key), QString::number(m_world.numberAt(lock.keyPlace))),
                    wallRound(reached));
        }
    }

    const QList<ExitEdit>& m_edits;
    const World& m_world;
    Routes m_routes;
    Diagnostics m_found;
};

} // namespace

ExitPlan planExits(const Edits& edits, const World& world) {
    const QString mark = mazeMark(world);
    const auto isOwn = [&mark](const QString& madeIn) { return madeIn.isEmpty() || madeIn == mark; };
    ExitPlan plan;
    QList<ExitEdit> all;
    for (const auto& [place, edit] : edits.rooms.asKeyValueRange()) {
        if (!edit.pin || !edit.pin->exits)
            continue;
        if (!isOwn(edit.pin->madeIn))
            plan.inheritedPins << place;
        for (const Way way : compassWays)
            all.append({Side::of(place, way), edit.pin->exits->contains(way), edit.pin->madeIn, edit.path});
    }

    for (const ExitEdit& edit : all + edits.exits) {
        if (world.shape->contains(edit.side.place) && world.shape->contains(edit.side.beyond()))
            (isOwn(edit.madeIn) ? plan.own : plan.inherited) << edit;
    }
    return {lastOfEachSide(plan.inherited), lastOfEachSide(plan.own), plan.inheritedPins};
}

QSet<Place> placesToKeep(const Edits& edits, const ExitPlan& plan) {
    QSet<Place> kept(edits.rooms.keyBegin(), edits.rooms.keyEnd());
    for (const ExitEdit& edit : plan.own) {
        if (edit.isOpen)
            kept << edit.side.place << edit.side.beyond();
    }

    // A wall may need a way round it.
    for (const ExitEdit& edit : plan.inherited) {
        const Place last = edit.side.beyond();
        const Place margin = edit.side.way == Way::North ? Place{1, 0} : Place{0, 1};
        const int width = edit.isOpen ? 0 : 1;
        for (int x = edit.side.place.x - width * margin.x; x <= last.x + width * margin.x; ++x) {
            for (int y = edit.side.place.y - width * margin.y; y <= last.y + width * margin.y; ++y)
                kept << Place{x, y};
        }
    }
    return kept;
}

void buildRound(const QList<ExitEdit>& edits, const Templates& templates, World& world) {
    if (edits.isEmpty())
        return;

    QSet<Side> fixed;
    for (const ExitEdit& edit : edits) {
        fixed << edit.side;
        if (liesBetweenRooms(world, edit.side))
            world.setOpen(edit.side, edit.isOpen);
    }

    Regions regions(world.rooms.size());
    const auto join = [&](Side side) {
        return regions.join(indexAt(world, side.place), indexAt(world, side.beyond()));
    };
    QList<Side> walls;
    for (const Room& room : std::as_const(world.rooms)) {
        for (const Way way : onwardWays) {
            const Side side{room.place, way};
            if (room.hasExit(way))
                join(side);
            else if (way != Way::Northeast && liesBetweenRooms(world, side) && !fixed.contains(side))
                walls << side;
        }
    }

    walls = *stream(u"mend", {}, world.seed).shuffled(walls);
    std::stable_partition(walls.begin(), walls.end(), [&](Side side) {
        return templates.affinity(world.roomAt(side.place)->templateIndex, world.roomAt(side.beyond())->templateIndex) >
               0;
    });
    for (const Side side : std::as_const(walls)) {
        if (join(side))
            world.setOpen(side, true);
    }
}

Diagnostics applyExitEdits(const QList<ExitEdit>& edits, World& world) {
    Diagnostics warnings;
    for (const ExitEdit& edit : edits) {
        if (!liesBetweenRooms(world, edit.side))
            continue;

        world.setOpen(edit.side, edit.isOpen);
        const auto isOnSide = [&edit](const Lock& lock) { return lock.side == edit.side; };
        if (!edit.isOpen && world.locks.removeIf(isOnSide) > 0)
            warnings << Diagnostic::warning("lock-removed",
                                            Tr::tr("an edit walls up the locked door of room %1, so the maze has one "
                                                   "lock fewer")
                                                .arg(world.numberAt(edit.side.place)),
                                            {.part = edit.path});
    }
    return warnings;
}

Diagnostics checkExitEdits(const QList<ExitEdit>& edits, const World& world) {
    return edits.isEmpty() ? Diagnostics() : ExitChecker(edits, world).check();
}

} // namespace chancery::worlds
