#include "core/worlds/Walk.h"

#include "core/common/JsonText.h"
#include "core/common/Tr.h"
#include "core/worlds/Maze.h"

#include <QSet>

namespace chancery::worlds {
namespace {

constexpr const char* walkMark = "chancery-walk";

Json placeJson(Place place) {
    return Json::array({place.x, place.y});
}

std::optional<Place> placeFrom(const Json& json) {
    const auto fits = [](const Json& value) { return value.isInteger() && std::abs(value.toDouble()) <= mostRooms; };
    if (json.items().size() != 2 || !std::ranges::all_of(json.items(), fits))
        return std::nullopt;
    return Place{static_cast<int>(json.at(0).toInteger()), static_cast<int>(json.at(1).toInteger())};
}

std::optional<Way> wayNamed(const QString& word) {
    for (const Way way : allWays) {
        if (word == wayKey(way) || word == wayName(way).toLower() ||
            word == QStringList{"n", "e", "s", "w", "ne", "sw"}[static_cast<int>(way)])
            return way;
    }
    return std::nullopt;
}

QString countedNames(const QList<Thing>& things) {
    QStringList order;
    QHash<QString, int> counts;
    for (const Thing& thing : things) {
        if (counts[thing.name]++ == 0)
            order << thing.name;
    }
    for (QString& name : order)
        name += counts.value(name) > 1 ? QString(" ×%1").arg(counts.value(name)) : QString();
    return order.join(", ");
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

QByteArray writeWalk(const WalkPlan& plan) {
    Json visited = Json::array();
    for (const Place place : plan.visited)
        visited.append(placeJson(place));
    Json root = Json::object({{"format", walkMark}, {"version", 1}, {"seed", plan.seed}});
    if (plan.mazeSize)
        root.set("mazeSize", *plan.mazeSize);
    root.set("player", placeJson(plan.player.value_or(Place())));
    root.set("visited", visited);
    return indentedJson(root);
}

Result<WalkPlan> readWalk(const QByteArray& bytes, const QString& file) {
    const Result<Json> parsed = parseJson(bytes, file);
    if (!parsed)
        return parsed.diagnostics;
    const Json& root = *parsed;
    if (const std::optional<Diagnostic> wrong = checkFormatVersion(root, walkMark, 1, file))
        return *wrong;
    const auto refuse = [&file](const QString& path, const QString& cause) {
        return Diagnostic::error("bad-value", cause, {.file = file, .part = path});
    };
    const QString placeForm = Tr::tr("a place is written [x, y]");
    WalkPlan plan{.seed = root["seed"].toString(), .player = placeFrom(root["player"])};
    if (plan.seed.isEmpty())
        return refuse("$.seed", Tr::tr("this must be text in quotes"));
    if (!plan.player)
        return refuse("$.player", placeForm);
    if (root.contains("mazeSize")) {
        const qint64 size = root["mazeSize"].toInteger();
        if (size < 1 || size > largestMaze)
            return refuse("$.mazeSize", Tr::tr("this must be a whole number from %L1 to %L2").arg(1).arg(largestMaze));
        plan.mazeSize = static_cast<int>(size);
    }
    for (const Json& item : root["visited"].items()) {
        const std::optional<Place> place = placeFrom(item);
        if (!place)
            return refuse(QString("$.visited[%1]").arg(plan.visited.size()), placeForm);
        plan.visited << *place;
    }
    return plan;
}

Result<Walk> Walk::start(const Templates& templates, const WalkPlan& plan) {
    if (plan.seed.isEmpty())
        return Diagnostic::error("bad-seed", Tr::tr("the seed is empty"));
    Walk walk;
    walk.m_plan = plan;
    Result<World> world;
    if (plan.mazeSize) {
        world = buildMaze(templates, plan.seed, *plan.mazeSize);
    } else {
        Result<OpenWorld> open = OpenWorld::begin(templates, plan.seed);
        Diagnostics errors = open ? open->grow(plan.grownMoves) : open.diagnostics;
        if (errors.isEmpty())
            errors = revisit(*open, plan.visited);
        world = errors.isEmpty() ? Result<World>(open->world()) : errors;
        walk.m_open = std::move(open.value);
    }
    if (!world)
        return world.diagnostics;
    walk.m_world = std::move(*world);
    const Room* wanted = plan.player ? walk.m_world.roomAt(*plan.player) : nullptr;
    walk.m_player = wanted && wanted->isVisited ? wanted->place : walk.m_world.start;
    return {std::move(walk), world.diagnostics};
}

Result<Walk> Walk::start(const Json& file, const WalkPlan& plan) {
    const Result<Templates> templates = checkTemplates(file);
    Result<Walk> walk = templates ? start(*templates, plan) : Result<Walk>();
    walk.diagnostics = templates.diagnostics + walk.diagnostics;
    return walk;
}

WalkPlan Walk::plan() const {
    WalkPlan plan{m_plan.seed, m_plan.mazeSize, m_plan.grownMoves, {}, m_player};
    for (const Room& room : m_world.rooms) {
        if (m_open && room.isVisited)
            plan.visited << room.place;
    }
    return plan;
}

QString Walk::go(Way way) {
    if (!here().hasExit(way))
        return Tr::tr("There is no way %1.").arg(wayName(way));
    const Place next = m_player.toward(way);
    if (!m_world.roomAt(next)->isVisited) {
        if (const Result<QList<Place>> step = m_open->visit(next); !step)
            return step.diagnostics.first().toString();
        m_world = m_open->world();
    }
    m_player = next;
    return roomText(here()) + (m_player == m_world.end ? u'\n' + Tr::tr("You have found the way out.") : QString());
}

QString Walk::command(const QString& line) {
    const QString words = line.simplified().toLower();
    const QString verb = words.section(u' ', 0, 0);
    const QString rest = words.section(u' ', 1);
    if (const std::optional<Way> way = wayNamed(verb == u"go" ? rest : words))
        return go(*way);
    const bool looks = verb == u"look" || verb == u"l";
    if (looks && rest.isEmpty())
        return roomText(here());
    if (looks || verb == u"examine" || verb == u"x")
        return examine(rest.startsWith("at ") ? rest.mid(3) : rest);
    if (verb == u"smell")
        return here().smell.isEmpty() ? Tr::tr("You smell nothing in particular.") : here().smell;
    if (verb == u"map")
        return textMap(m_world, m_player, 9, true);
    return Tr::tr("Try n, e, s, w, look, examine and a thing's name, smell or map.");
}

QString Walk::examine(const QString& words) const {
    const QString wanted = words.startsWith("the ") ? words.mid(4) : words;
    if (wanted.isEmpty())
        return here().things().isEmpty() ? Tr::tr("There is nothing here to examine.")
                                         : Tr::tr("Examine what? %1").arg(countedNames(here().things()));
    QStringList found;
    for (const Thing& thing : here().things()) {
        if (thing.name.contains(wanted, Qt::CaseInsensitive))
            found << thing.name + ": " + (thing.description.isEmpty() ? Tr::tr("Nothing special.") : thing.description);
    }
    found.removeDuplicates();
    return found.isEmpty() ? Tr::tr("You see no such thing.") : found.join(u'\n');
}

QString roomText(const Room& room) {
    QStringList lines{room.name, room.description};
    if (!room.items.isEmpty())
        lines << Tr::tr("You see: %1.").arg(countedNames(room.items));
    if (!room.npcs.isEmpty())
        lines << Tr::tr("Here: %1.").arg(countedNames(room.npcs));
    QStringList exits;
    for (const Way way : room.ways())
        exits << wayName(way);
    if (!exits.isEmpty())
        lines << Tr::tr("Exits: %1.").arg(exits.join(", "));
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString textMap(const World& world, Place centre, int reach, bool marksCentre) {
    const auto [least, most] = world.bounds();
    const Place corner{std::max(least.x, centre.x - reach), std::min(most.y, centre.y + reach)};
    const Place farCorner{std::min(most.x, centre.x + reach), std::max(least.y, centre.y - reach)};
    QStringList lines(2 * (corner.y - farCorner.y + 1), QString(4 * (farCorner.x - corner.x + 1), u' '));
    for (const Room& room : world.rooms) {
        const Place place = room.place;
        if (place.x < corner.x || place.x > farCorner.x || place.y > corner.y || place.y < farCorner.y)
            continue;
        const int row = 2 * (corner.y - place.y) + 1;
        const int column = 4 * (place.x - corner.x);
        const QChar sign = marksCentre && place == centre ? u'@'
                           : place == world.start         ? u'S'
                           : place == world.end           ? u'E'
                           : room.feature                 ? u'*'
                                                          : u' ';
        lines[row].replace(column, 3, QString(room.isVisited ? "[%1]" : "(%1)").arg(sign));
        lines[row][column + 3] = room.hasExit(Way::East) ? u'-' : u' ';
        lines[row - 1][column + 1] = room.hasExit(Way::North) ? u'|' : u' ';
        lines[row - 1][column + 3] = room.hasExit(Way::Northeast) ? u'/' : u' ';
    }
    for (QString& line : lines) {
        while (line.endsWith(u' '))
            line.chop(1);
    }
    return lines.mid(lines.first().isEmpty() ? 1 : 0).join(u'\n');
}

} // namespace chancery::worlds
