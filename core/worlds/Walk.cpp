#include "core/worlds/Walk.h"

#include "core/common/Tr.h"
#include "core/text/Latin.h"
#include "core/worlds/Prose.h"
#include "core/worlds/mazes/Maze.h"

#include <QSet>

namespace chancery::worlds {
namespace {

std::optional<Way> wayNamed(const QString& word) {
    for (const Way way : allWays) {
        if (word == wayKey(way) || word == wayName(way).toLower() ||
            word == QStringList{"n", "e", "s", "w", "ne", "sw"}[static_cast<int>(way)])
            return way;
    }
    return std::nullopt;
}

/// Those that a player may mean, who need not type an article or an accent.
QList<Thing> thingsCalled(const World& world, const QList<Thing>& things, const QString& words) {
    const QString wanted = text::inLatinLetters(words.startsWith("the ") ? words.mid(4) : words);
    const auto matches = [&](const QString& name) {
        return text::inLatinLetters(name).contains(wanted, Qt::CaseInsensitive);
    };
    QList<Thing> found;
    for (const Thing& thing : things) {
        if (matches(thing.name) || matches(pluralName(world, thing)))
            found << thing;
    }
    return found;
}

Diagnostics revisit(OpenWorld& open, const QList<Place>& visited) {
    QSet<Place> left(visited.begin(), visited.end());
    for (QList<Place> waiting{Place()}; !waiting.isEmpty();) {
        const Place place = waiting.takeLast();
        if (const Result<QList<Place>> step = open.visit(place); !step)
            return step.diagnostics;
        for (const Way way : open.roomAt(place)->ways()) {
            if (left.remove(place.toward(way)))
                waiting << place.toward(way);
        }
    }
    return {};
}

} // namespace

Result<Walk> Walk::start(const Templates& templates, const WalkPlan& plan) {
    if (plan.seed.isEmpty())
        return Diagnostic::error("bad-seed", Tr::tr("the seed is empty"));
    Walk walk;
    walk.m_plan = plan;
    Result<World> world;
    if (plan.maze) {
        world = buildMaze(templates, plan.seed, *plan.maze);
    } else {
        Result<OpenWorld> open = OpenWorld::begin(templates, plan.seed);
        Diagnostics errors = open ? open->grow(plan.grownMoves) : open.diagnostics;
        if (errors.isEmpty())
            errors = revisit(*open, plan.progress.visited);
        world = errors.isEmpty() ? Result<World>(open->world(), open->warnings()) : errors;
        walk.m_open = std::move(open.value);
    }
    if (!world)
        return world.diagnostics;
    walk.m_world = std::move(*world);
    const Room* wanted = plan.progress.player ? walk.m_world.roomAt(*plan.progress.player) : nullptr;
    walk.m_player = wanted && wanted->isVisited ? wanted->place : walk.m_world.start;
    const auto isGone = [&walk](int lock) { return lock >= walk.m_world.locks.size(); };
    walk.m_plan.progress.keys.removeIf(isGone);
    walk.m_plan.progress.opened.removeIf(isGone);
    walk.takeKeys();
    return {std::move(walk), world.diagnostics};
}

Result<Walk> Walk::start(const Json& file, const WalkPlan& plan) {
    const Result<Templates> templates = checkTemplates(file);
    Result<Walk> walk = templates ? start(*templates, plan) : Result<Walk>();
    walk.diagnostics = templates.diagnostics + walk.diagnostics;
    return walk;
}

WalkPlan Walk::plan() const {
    WalkPlan plan = m_plan;
    plan.progress.player = m_player;
    plan.progress.visited.clear();
    for (const Room& room : m_world.rooms) {
        if (m_open && room.isVisited)
            plan.progress.visited << room.place;
    }
    return plan;
}

QString Walk::look() const {
    QStringList lines{here().name, here().description};
    if (const QList<Thing> items = itemsInSight(); !items.isEmpty())
        lines << Tr::tr("You see: %1.").arg(listOfThings(m_world, items));
    if (!here().npcs.isEmpty())
        lines << Tr::tr("Here: %1.").arg(listOfThings(m_world, here().npcs));

    QStringList exits;
    for (const Way way : here().ways()) {
        exits << wayName(way);
        if (const std::optional<int> lock = m_world.lockAt(here(), way); lock && !opened().contains(*lock))
            exits.last() = Tr::tr("%1 (%2, locked)").arg(wayName(way), m_world.locks[*lock].door);
    }
    if (!exits.isEmpty())
        lines << Tr::tr("Exits: %1.").arg(exits.join(", "));
    if (!keys().isEmpty() && m_player == m_world.start)
        lines << inventory();
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString Walk::go(Way way) {
    if (!here().hasExit(way))
        return Tr::tr("There is no way %1.").arg(wayName(way));

    QStringList lines;
    if (const std::optional<int> lock = m_world.lockAt(here(), way); lock && !opened().contains(*lock)) {
        lines << unlock(*lock);
        if (!opened().contains(*lock))
            return lines.first();
    }

    const Place next = m_player.toward(way);
    if (!std::as_const(m_world).roomAt(next)->isVisited) {
        if (const Result<QList<Place>> step = m_open->visit(next); !step)
            return step.diagnostics.first().toString();
        m_world = m_open->world();
    }
    m_player = next;
    lines << look();
    lines << takeKeys();
    if (m_player == m_world.end)
        lines << Tr::tr("You have found the way out.");
    return lines.join(u'\n');
}

QString Walk::command(const QString& line) {
    const QString words = line.simplified().toLower();
    const QString verb = words.section(u' ', 0, 0);
    const QString rest = words.section(u' ', 1);
    if (const std::optional<Way> way = wayNamed(verb == u"go" ? rest : words))
        return go(*way);

    const bool looks = verb == u"look" || verb == u"l";
    if (looks && rest.isEmpty())
        return look();
    if (looks || verb == u"examine" || verb == u"x")
        return examine(rest.startsWith("at ") ? rest.mid(3) : rest);
    if (verb == u"take" || verb == u"get")
        return take(rest);
    if (verb == u"unlock" || verb == u"open")
        return unlockDoorsHere();
    if (verb == u"inventory" || verb == u"i")
        return inventory();
    if (verb == u"smell")
        return here().smell.isEmpty() ? Tr::tr("You smell nothing in particular.") : here().smell;
    if (verb == u"map")
        return textMap(m_world, m_player, 9, true);
    return Tr::tr("Try n, e, s, w, look, examine and a thing's name, smell, inventory or map.");
}

QStringList Walk::takeKeys() {
    QStringList lines;
    for (const Thing& item : itemsInSight()) {
        if (item.opens) {
            m_plan.progress.keys << *item.opens;
            lines << Tr::tr("You take %1.").arg(definite(m_world, item.name));
        }
    }
    return lines;
}

QString Walk::unlock(int lock) {
    const QString door = definite(m_world, m_world.locks.at(lock).door);
    const QString key = definite(m_world, m_world.locks.at(lock).key);
    if (!keys().contains(lock))
        return Tr::tr("You need %1 to open %2.").arg(key, door);

    m_plan.progress.opened << lock;
    return Tr::tr("You unlock %1 with %2.").arg(door, key);
}

QString Walk::unlockDoorsHere() {
    QStringList lines;
    for (const Way way : here().ways()) {
        if (const std::optional<int> lock = m_world.lockAt(here(), way); lock && !opened().contains(*lock))
            lines << unlock(*lock);
    }
    return lines.isEmpty() ? Tr::tr("Nothing here is locked.") : lines.join(u'\n');
}

QList<Thing> Walk::carried() const {
    QList<Thing> things;
    for (const int lock : keys())
        things.append(
            {m_world.locks[lock].key, Tr::tr("It opens %1.").arg(definite(m_world, m_world.locks[lock].door))});
    return things;
}

QList<Thing> Walk::itemsInSight() const {
    QList<Thing> items = here().items;
    items.removeIf([this](const Thing& item) { return item.opens && keys().contains(*item.opens); });
    return items;
}

QList<Thing> Walk::doorsHere() const {
    QList<Thing> doors;
    for (const Way way : here().ways()) {
        if (const std::optional<int> lock = m_world.lockAt(here(), way))
            doors.append({m_world.locks[*lock].door,
                          opened().contains(*lock) ? Tr::tr("It is open.") : Tr::tr("It is locked.")});
    }
    return doors;
}

QString Walk::take(const QString& words) const {
    if (!thingsCalled(m_world, carried(), words).isEmpty())
        return inventory();
    if (thingsCalled(m_world, here().things(), words).isEmpty())
        return Tr::tr("You see no such thing.");
    return Tr::tr("On this walk you carry only keys, which you pick up as you find them.");
}

QString Walk::inventory() const {
    return keys().isEmpty() ? Tr::tr("You carry nothing.")
                            : Tr::tr("You carry: %1.").arg(listOfThings(m_world, carried()));
}

QString Walk::examine(const QString& words) const {
    const QList<Thing> things = itemsInSight() + here().npcs + doorsHere() + carried();
    if (words.isEmpty())
        return things.isEmpty() ? Tr::tr("There is nothing here to examine.")
                                : Tr::tr("Examine what? %1").arg(listOfThings(m_world, things));

    QStringList found;
    for (const Thing& thing : thingsCalled(m_world, things, words))
        found << thing.name + ": " + (thing.description.isEmpty() ? Tr::tr("Nothing special.") : thing.description);
    found.removeDuplicates();
    return found.isEmpty() ? Tr::tr("You see no such thing.") : found.join(u'\n');
}

} // namespace chancery::worlds
