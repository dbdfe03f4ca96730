#include "core/encounters/Campaign.h"

#include "core/common/Tr.h"
#include "core/encounters/OnlyWhen.h"

#include <algorithm>

namespace chancery::encounters {
namespace {

bool isTagSeparator(QChar character) {
    return QStringView(u",;|\n\r").contains(character);
}

} // namespace

bool Entry::isBlank() const {
    return name.isEmpty() && factor.isEmpty() && tags.isEmpty() && onlyWhen.isEmpty() && quantity.isEmpty() &&
           notes.isEmpty() && type.isEmpty() && table.isEmpty() && range.isEmpty() && die.isEmpty() &&
           check.isEmpty() && once.isEmpty() && strayCells.isEmpty();
}

QString listId(ListKind kind) {
    constexpr std::array ids{"encounters", "locations", "tags", "tables"};
    return ids[static_cast<size_t>(kind)];
}

QString listTitle(ListKind kind) {
    const std::array titles{Tr::tr("Encounters"), Tr::tr("Locations"), Tr::tr("Tags"), Tr::tr("Sub-tables")};
    return titles[static_cast<size_t>(kind)];
}

QString shownName(const QString& name) {
    return QString(name).replace(u'_', u' ');
}

QSet<QString> declaredKeys(const Campaign& campaign) {
    QSet<QString> keys;
    for (const Entry& tag : campaign.entries(ListKind::Tags))
        keys << keyOf(tag.name);
    return keys;
}

QStringList tagNames(const Campaign& campaign) {
    QStringList names;
    for (const Entry& tag : campaign.entries(ListKind::Tags))
        names << tag.name;
    OnlyWhenReader onlyWhen(campaign);
    for (const EntryList& list : campaign.lists) {
        for (const Entry& entry : list.entries)
            names << entry.tags << onlyWhen.tagsOf(entry.onlyWhen);
    }
    names.removeDuplicates();
    QSet<QString> keys{QString()};
    names.removeIf([&keys](const QString& name) {
        const qsizetype known = keys.size();
        keys << keyOf(name);
        return keys.size() == known;
    });
    return names;
}

Diagnostic tooManyTags(const QString& file) {
    return Diagnostic::error("limit", Tr::tr("a list's entries may have at most %L1 tags in all").arg(mostTagUses),
                             {.file = file});
}

qsizetype countTagSeparators(const QString& text) {
    return std::count_if(text.begin(), text.end(), isTagSeparator);
}

bool hasTagSeparator(const QString& text) {
    return std::any_of(text.begin(), text.end(), isTagSeparator);
}

QStringList splitTagCell(const QString& cell, const QSet<QString>& declared) {
    QString text = cell;
    if (hasTagSeparator(cell) && declared.contains(keyOf(cell)))
        return {cell.simplified()};
    std::replace_if(text.begin(), text.end(), isTagSeparator, u',');
    QStringList tags;
    for (const QString& part : text.split(u','))
        tags << part.simplified();
    tags.removeAll(QString());
    return tags;
}

QStringList splitTypedTags(const QString& text, const QSet<QString>& declared) {
    constexpr qsizetype mostParts = 4;
    const QStringList parts = sheets::cleanCell(text).split(u',');
    QStringList tags;
    for (qsizetype at = 0, taken = 0; at < parts.size(); at += taken) {
        taken = std::min(mostParts, parts.size() - at);
        while (taken > 1 && !declared.contains(keyOf(parts.mid(at, taken).join(u','))))
            --taken;
        tags << splitTagCell(parts.mid(at, taken).join(u','), declared);
    }
    return tags;
}

Campaign starterCampaign() {
    const QString forest = Tr::tr("Forest");
    const QString road = Tr::tr("Road");
    const QString day = Tr::tr("Day");
    const QString night = Tr::tr("Night");
    Campaign campaign;
    campaign.entries(ListKind::Tags) = {{.name = forest, .type = Tr::tr("Terrain")},
                                        {.name = road, .type = Tr::tr("Terrain")},
                                        {.name = day, .type = Tr::tr("Time of day"), .once = "yes"},
                                        {.name = night, .type = Tr::tr("Time of day"), .once = "yes"}};
    campaign.entries(ListKind::Encounters) = {
        {.name = Tr::tr("Wolf pack"), .factor = "2", .tags = {forest, night}, .quantity = "2d4"},
        {.name = Tr::tr("Bandits"), .factor = "1", .tags = {forest, road}, .quantity = "d6+1"},
        {.name = Tr::tr("Tinker"), .factor = "0.5", .tags = {road, day}, .quantity = "1"}};
    campaign.entries(ListKind::Locations) = {{.name = Tr::tr("Old Wood"), .tags = {forest}},
                                             {.name = Tr::tr("Forest Road"), .tags = {forest, road}}};
    return campaign;
}

} // namespace chancery::encounters
