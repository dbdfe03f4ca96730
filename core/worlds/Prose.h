#pragma once

#include "core/worlds/World.h"

/// A world in words, as the walk and the exports put it.
namespace chancery::worlds {

/// The things of one name.
struct ThingGroup {
    Thing first;
    int count = 0;
    QStringList descriptions; ///< Those that differ.
};
/// In the order of their first mention.
QList<ThingGroup> groupsOf(const QList<Thing>& things);

/// The author's plural, or else the rule's. In another language it is the name itself.
QString pluralName(const World& world, const Thing& thing);
/// "a brass key and four wolves".
QString listOfThings(const World& world, const QList<Thing>& things);
/// "rope: It is wet." or "four wolves": the lines of a printed key or a passage. Keys are left out.
QList<std::pair<QString, QString>> namesAndDescriptions(const World& world, const Room& room);
/// The same as whole lines, and a line for each key that says which door it opens.
QStringList thingLines(const World& world, const Room& room);
/// "the brass door" in English, and otherwise the name as it is written.
QString definite(const World& world, const QString& name);

/// "north to 12, east to 13 (lock A: brass door)".
QString numberedExits(const World& world, const Room& room);
/// "A: brass door, between rooms 3 and 4. Its key, brass key, lies in room 9."
QString lockLine(const World& world, int lock);

/// A map in characters, north at the top, of the rooms within `reach` of `centre`.
QString textMap(const World& world, Place centre, int reach, bool marksCentre);

} // namespace chancery::worlds
