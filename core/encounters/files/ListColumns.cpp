#include "core/encounters/files/ListColumns.h"

#include <algorithm>

namespace chancery::encounters {
namespace {

using Synonyms = QList<std::pair<Field, QStringList>>;

/// The best heading of each role comes first.
const Synonyms& synonymsOf(ListKind kind) {
    static const Synonyms::value_type id{Field::Id, {"id", "no", "nr"}};
    static const Synonyms::value_type tag{Field::Tags, {"tag", "tags", "keywords"}};
    static const Synonyms::value_type notes{Field::Notes, {"notes", "note", "description", "comments", "comment"}};
    static const Synonyms encounters{
        id,
        tag,
        notes,
        {Field::Name, {"name", "encountername", "encounter", "creature", "monster", "event"}},
        {Field::Factor,
         {"occurrencefactor", "occurencefactor", "occurrence", "occurence", "factor", "weight", "frequency", "rarity"}},
        {Field::Quantity, {"quantity", "qty", "numberappearing", "noappearing", "number", "count", "amount"}},
        {Field::OnlyWhen, {"onlywhen"}},
        {Field::Once, {"unique"}},
        {Field::Table, {"owntable"}},
        {Field::Range, {"ownrange"}}};
    static const Synonyms locations{id,
                                    tag,
                                    notes,
                                    {Field::Name, {"name", "locationname", "location", "place", "area", "region"}},
                                    {Field::Check, {"check", "encountercheck"}},
                                    {Field::Die, {"owndie"}}};
    static const Synonyms tags{id,
                               {Field::Name, {"name", "tagname", "tag", "tags"}},
                               {Field::Type, {"type", "tagtype", "category", "kind", "group"}},
                               {Field::Once, {"exclusive", "oneatatime"}}};
    static const Synonyms tables{{Field::Table, {"table", "subtable", "tablename"}},
                                 {Field::Name, {"text", "result", "entry", "name"}},
                                 {Field::Factor, {"factor", "occurrencefactor", "weight", "frequency", "rarity"}}};
    static const std::array all{&encounters, &locations, &tags, &tables};
    return *all[static_cast<size_t>(kind)];
}

const QMap<QString, Field>& fieldsOfRoles() {
    static const QMap<QString, Field> fields{{"name", Field::Name},          {"tag", Field::Tags},
                                             {"factor", Field::Factor},      {"chance", Field::Factor},
                                             {"quantity", Field::Quantity},  {"notes", Field::Notes},
                                             {"only-when", Field::OnlyWhen}, {"roll", Field::Range}};
    return fields;
}

/// A choice of the user's comes before every heading.
std::optional<FieldHeading> chosenField(const QString& heading, ListKind kind, const sheets::ColumnChoices& choices) {
    const QString role = heading.isEmpty() ? QString() : sheets::chosenRole(choices, heading);
    if (role.isEmpty())
        return fieldOfHeading(heading, kind);
    return fieldsOfRoles().contains(role) ? std::optional(FieldHeading{fieldsOfRoles()[role], -1}) : std::nullopt;
}

} // namespace

bool isAllDigits(QStringView text) {
    return !text.isEmpty() && std::all_of(text.begin(), text.end(), [](QChar c) { return c >= u'0' && c <= u'9'; });
}

bool isForFiltering(const QString& heading) {
    static const QStringList keys{"cr", "challenge", "challengerating", "level", "hd", "hitdice", "xp", "danger"};
    return keys.contains(sheets::headingKey(heading));
}

std::optional<FieldHeading> fieldOfHeading(const QString& heading, ListKind kind) {
    const QString key = heading == u"#" ? "id" : sheets::headingKey(heading);
    if (takesTags(kind) && key.startsWith(u"tag") && isAllDigits(key.mid(key.startsWith(u"tags") ? 4 : 3)))
        return FieldHeading{Field::Tags};
    for (const auto& [field, headings] : synonymsOf(kind)) {
        if (headings.contains(key))
            return FieldHeading{field, headings.indexOf(key)};
    }
    return std::nullopt;
}

sheets::HeadingRole listHeadings(ListKind kind, const sheets::ColumnChoices& choices) {
    return [kind, choices](const QString& heading) {
        const std::optional<FieldHeading> known = chosenField(heading, kind, choices);
        return known ? std::optional(static_cast<int>(known->field)) : std::nullopt;
    };
}

ListColumns::ListColumns(const QStringList& headings, ListKind kind, const sheets::ColumnChoices& choices) {
    QMap<Field, qsizetype> ranks;
    for (qsizetype column = 0; column < headings.size(); ++column) {
        const std::optional<FieldHeading> known = chosenField(headings[column], kind, choices);
        if (!headings[column].isEmpty())
            tagsRunOn = known && known->field == Field::Tags;
        if (tagsRunOn) {
            tags << column;
        } else if (known && known->rank < ranks.value(known->field, known->rank + 1)) {
            ranks[known->field] = known->rank;
            single[known->field] = column;
        }
    }

    const QList<qsizetype> used = single.values();
    for (qsizetype column = 0; column < headings.size(); ++column) {
        if (!headings[column].isEmpty() && !isTag(column) && !used.contains(column) &&
            sheets::chosenRole(choices, headings[column]) != sheets::ignoredRole)
            unused << column;
    }
}

QList<qsizetype> unusedColumns(const ListFile& file, ListKind kind) {
    return ListColumns(file.headings, kind, file.choices).unused;
}

bool hasRequiredColumns(const QStringList& headings, ListKind kind, const sheets::ColumnChoices& choices) {
    const ListColumns columns(headings, kind, choices);
    return columns.of(Field::Name) >= 0 && (!takesTags(kind) || !columns.tags.isEmpty()) &&
           (kind != ListKind::Tables || columns.of(Field::Table) >= 0);
}

QStringList listRoleIds(const QStringList& headings, const sheets::ColumnChoices& choices) {
    const ListColumns columns(headings, ListKind::Encounters, choices);
    QStringList roles;
    for (qsizetype column = 0; column < headings.size(); ++column) {
        const Field field = columns.isTag(column) ? Field::Tags : columns.single.key(column, Field::Id);
        const QString chosen = sheets::chosenRole(choices, headings[column]);
        const QString found =
            field == Field::Factor ? "factor" : fieldsOfRoles().key(field, sheets::extraRole.toString());
        roles << (chosen.isEmpty() ? found : chosen);
    }
    return roles;
}

QStringList standardHeadings(ListKind kind) {
    if (kind == ListKind::Encounters)
        return {"id", "name", "occurrence_factor", "tag"};
    if (kind == ListKind::Tables)
        return {"table", "text", "factor"};
    return {"id", "name", kind == ListKind::Tags ? "type" : "tag"};
}

QStringList allHeadings(ListKind kind) {
    if (kind == ListKind::Encounters)
        return standardHeadings(kind) + QStringList{"only when", "quantity", "notes", "own_table", "own_range"};
    return standardHeadings(kind) + (takesTags(kind) ? QStringList{"notes", "own_die"} : QStringList());
}

} // namespace chancery::encounters
