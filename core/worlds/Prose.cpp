#include "core/worlds/Prose.h"

#include "core/common/Tr.h"

#include <QHash>

#include <algorithm>

namespace chancery::worlds {
namespace {

QChar signOf(const World& world, const Room& room) {
    if (room.place == world.start)
        return u'S';
    if (room.place == world.end)
        return u'E';
    if (std::ranges::any_of(room.items, [](const Thing& item) { return item.opens.has_value(); }))
        return u'k';
    return room.feature ? u'*' : u' ';
}

QChar exitSign(const Room& room, Way way, QChar open) {
    if (room.isLocked(way))
        return u'#';
    return room.hasExit(way) ? open : u' ';
}

QString boxText(const Room& room, QChar sign) {
    if (room.isCorridor)
        return QString(exitSign(room, Way::West, u'-')).replace(u'#', u'-') + (sign == u' ' ? QChar(u'+') : sign) +
               QString(exitSign(room, Way::East, u'-')).replace(u'#', u'-');
    return QString(room.isVisited ? "[%1]" : "(%1)").arg(sign);
}

} // namespace

QList<ThingGroup> groupsOf(const QList<Thing>& things) {
    QList<ThingGroup> groups;
    QHash<QString, qsizetype> byName;
    for (const Thing& thing : things) {
        if (!byName.contains(thing.name)) {
            byName.insert(thing.name, groups.size());
            groups.append({thing});
        }

        ThingGroup& group = groups[byName.value(thing.name)];
        ++group.count;
        if (!thing.description.isEmpty() && !group.descriptions.contains(thing.description))
            group.descriptions << thing.description;
    }
    return groups;
}

QString pluralName(const World& world, const Thing& thing) {
    if (!thing.plural.isEmpty())
        return thing.plural;
    return world.language == text::Language::English ? text::pluralOf(thing.name) : thing.name;
}

QString listOfThings(const World& world, const QList<Thing>& things) {
    QStringList names;
    for (const ThingGroup& group : groupsOf(things))
        names << text::counted(group.count, group.first.name, group.first.plural, world.language);
    if (names.size() < 2 || world.language != text::Language::English)
        return names.join(", ");

    const QString last = names.takeLast();
    return names.join(", ") + " and " + last;
}

QList<std::pair<QString, QString>> namesAndDescriptions(const World& world, const Room& room) {
    QList<std::pair<QString, QString>> lines;
    for (const ThingGroup& group : groupsOf(room.items) + groupsOf(room.npcs)) {
        const Thing& thing = group.first;
        const QString name =
            group.count == 1 ? thing.name : text::counted(group.count, thing.name, thing.plural, world.language);
        if (!thing.opens)
            lines.append({name, group.descriptions.join(" / ")});
    }
    return lines;
}

QStringList thingLines(const World& world, const Room& room) {
    QStringList lines;
    for (const auto& [name, description] : namesAndDescriptions(world, room))
        lines << (description.isEmpty() ? name : name + ": " + description);
    for (const Thing& item : room.items) {
        if (item.opens)
            lines << Tr::tr("%1: the key to lock %2 (%3)")
                         .arg(item.name, letterOf(*item.opens), world.locks[*item.opens].door);
    }
    return lines;
}

QString definite(const World& world, const QString& name) {
    const bool takesArticle = world.language == text::Language::English && text::withArticle(name) != name;
    return takesArticle ? "the " + name : name;
}

QString numberedExits(const World& world, const Room& room) {
    QStringList exits;
    for (const Way way : room.ways()) {
        exits << Tr::tr("%1 to %2").arg(wayName(way)).arg(world.numberAt(room.place.toward(way)));
        if (const std::optional<int> lock = world.lockAt(room, way))
            exits.last() = Tr::tr("%1 (lock %2: %3)").arg(exits.last(), letterOf(*lock), world.locks[*lock].door);
    }
    return exits.join(", ");
}

QString lockLine(const World& world, int lock) {
    const Lock& own = world.locks[lock];
    const auto numberAt = [&world](Place place) { return QString::number(world.numberAt(place)); };
    return Tr::tr("%1: %2, between rooms %3 and %4. Its key, %5, lies in room %6.")
        .arg(letterOf(lock), own.door, numberAt(own.side.place), numberAt(own.side.beyond()), own.key,
             numberAt(own.keyPlace));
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
        lines[row].replace(column, 3,
                           boxText(room, marksCentre && place == centre ? QChar(u'@') : signOf(world, room)));
        lines[row][column + 3] = exitSign(room, Way::East, u'-');
        lines[row - 1][column + 1] = exitSign(room, Way::North, u'|');
        lines[row - 1][column + 3] = exitSign(room, Way::Northeast, u'/');
    }
    for (QString& line : lines) {
        while (line.endsWith(u' '))
            line.chop(1);
    }
    return lines.mid(lines.first().isEmpty() ? 1 : 0).join(u'\n');
}

} // namespace chancery::worlds
