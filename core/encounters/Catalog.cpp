#include "core/encounters/Catalog.h"

#include "core/common/Tr.h"

#include <algorithm>

namespace chancery::encounters {

bool Catalog::Encounter::isAllowedBy(const TagSet& conditions) const {
    const auto isActive = [&conditions](int tag) { return conditions.contains(tag); };
    const auto holds = [&isActive](const Alternative& alternative) {
        return std::ranges::all_of(alternative.needed, isActive) && std::ranges::none_of(alternative.barred, isActive);
    };
    return onlyWhen.isEmpty() || std::ranges::any_of(onlyWhen, holds);
}

QStringList Catalog::namesOf(const TagSet& set) const {
    QStringList names;
    for (const int tag : set)
        names << tags[tag].name;
    return names;
}

int Catalog::locationNamed(const QString& name) const {
    const QString key = keyOf(name);
    const auto found = std::ranges::find_if(locations, [&key](const Item& each) { return keyOf(each.name) == key; });
    return found == locations.end() ? -1 : static_cast<int>(found - locations.begin());
}

Result<int> Catalog::findLocation(const QString& name) const {
    if (const int location = locationNamed(name); location >= 0)
        return location;
    return Diagnostic::error("unknown-location",
                             Tr::tr("there is no location \"%1\"; the nearest are: %2")
                                 .arg(excerpt(name), text::nearestNames(name, locationNames()).join(", ")));
}

QStringList Catalog::locationNames() const {
    QStringList names;
    for (const Place& location : locations)
        names << location.name;
    return names;
}

QList<int> Catalog::encountersAt(const Place& location) const {
    QList<int> found = location.ownRows;
    if (!location.hasRanges) {
        found.removeIf([this](int encounter) { return encounters[encounter].factor == 0; });
        for (const int tag : location.tags)
            found << tags[tag].encounters;
    }
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

QString Catalog::onlyWhenText(const Encounter& encounter) const {
    QStringList alternatives;
    for (const Alternative& alternative : encounter.onlyWhen) {
        QStringList terms = namesOf(alternative.needed);
        for (const int tag : alternative.barred)
            terms << Tr::tr("not %1").arg(tags[tag].name);
        alternatives << terms.join(" + ");
    }
    return shownName(alternatives.join(Tr::tr(", or ")));
}

bool Catalog::excludeEachOther(int firstTag, int secondTag) const {
    return firstTag != secondTag && tags[firstTag].isExclusive &&
           keyOf(tags[firstTag].type) == keyOf(tags[secondTag].type);
}

} // namespace chancery::encounters
