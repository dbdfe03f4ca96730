#include "core/bingo/formats/SheetColumns.h"

#include "core/bingo/Ranges.h"
#include "core/common/Tr.h"

namespace chancery::bingo {
namespace {

/// In the order of `Field`.
const QList<QStringList>& fieldHeadings() {
    static const QList<QStringList> headings{
        {"goal", "name", "goals", "goalname", "desc", "description", "objective", "text", "square"},
        {"tier", "difficulty", "level"},
        {"key"},
        {"id"},
        {"types", "type", "tags", "tag", "category", "categories"},
        {"subtypes", "subtype"},
        {"group", "groups"},
        {"child"},
        {"diff"},
        {"excludes", "exclude", "exclusions"},
        {"synergy", "synergies"},
        {"score"},
        {"time", "minutes"},
        {"weight"},
        {"rowtypes", "rowtype"}};
    return headings;
}

QList<Field> sheetFields() {
    QList<Field> fields;
    for (int field = 0; field < fieldHeadings().size(); ++field)
        fields << static_cast<Field>(field);
    return fields;
}

bool someGoalHas(const GoalList& list, const QString& key) {
    return std::ranges::any_of(list.goals, [&key](const Goal& goal) { return goal.entry.contains(key); });
}

/// A field that the list's generator does not read lies where another generator left it.
Column columnOfAnyGenerator(const GoalList& list, Field field) {
    if (const std::optional<Column> own = columnOf(list.generator, field))
        return *own;
    std::optional<Column> first;
    for (const GeneratorInfo& info : generators()) {
        const std::optional<Column> column = columnOf(info.generator, field);
        if (column && someGoalHas(list, column->key))
            return *column;
        first = first ? first : column;
    }
    return *first;
}

} // namespace

QList<sheets::RoleInfo> columnRoles() {
    QList<sheets::RoleInfo> roles;
    for (const Field field : sheetFields())
        roles.append({roleOfField(field), columnTitle({field})});
    return roles + QList<sheets::RoleInfo>{{rangeKey, Tr::tr("Range")},
                                           {sheets::extraRole.toString(), Tr::tr("Keep as It Is")},
                                           {sheets::ignoredRole.toString(), Tr::tr("Leave Out")}};
}

QString roleOfField(Field field) {
    return field == Field::Name ? "name" : headingsOfField(field).first();
}

std::optional<Field> fieldOfRole(const QString& role) {
    return fieldOfHeading(role);
}

QStringList headingsOfField(Field field) {
    return fieldHeadings()[static_cast<int>(field)];
}

std::optional<Field> fieldOfHeading(const QString& heading) {
    const QString key = sheets::headingKey(heading);
    for (int field = 0; field < fieldHeadings().size(); ++field) {
        if (fieldHeadings()[field].contains(key))
            return static_cast<Field>(field);
    }
    return std::nullopt;
}

sheets::HeadingRole goalHeadings(const sheets::ColumnChoices& choices) {
    return [choices](const QString& heading) -> std::optional<int> {
        if (const QString role = sheets::chosenRole(choices, heading); !role.isEmpty())
            return static_cast<int>(fieldOfRole(role).value_or(Field::Other));
        const std::optional<Field> field = fieldOfHeading(heading);
        return field ? std::optional(static_cast<int>(*field)) : std::nullopt;
    };
}

QStringList rolesOfHeadings(const QStringList& headings, const sheets::ColumnChoices& choices,
                            std::optional<Generator> generator) {
    QStringList roles;
    QStringList keys; // Empty where the user has chosen.
    for (qsizetype column = 0; column < headings.size(); ++column) {
        const QString& heading = headings[column];
        roles << sheets::chosenRole(choices, heading.isEmpty() ? sheets::unnamedColumn(column) : heading);
        keys << (roles.last().isEmpty() ? sheets::headingKey(heading) : QString());
    }

    for (const Field field : sheetFields()) {
        QStringList usual = headingsOfField(field);
        if (field == Field::Tier && generator && infoOf(*generator).tiers > 0)
            usual << "rank";
        const auto best = std::ranges::find_first_of(usual, keys);
        const QString role = roleOfField(field);
        if (best == usual.end() || (roles.contains(role) && field != Field::Types))
            continue;
        for (qsizetype column = keys.indexOf(*best); column >= 0; column = keys.indexOf(*best, column + 1)) {
            roles[column] = role;
            if (field != Field::Types)
                break;
        }
    }

    if (const qsizetype range = keys.indexOf(rangeKey); range >= 0 && !roles.contains(rangeKey))
        roles[range] = rangeKey;
    return roles;
}

Column boundColumn(const GoalList& list, const SheetColumn& column) {
    if (column.role == rangeKey)
        return otherColumn(rangeKey);
    if (const std::optional<Field> field = fieldOfRole(column.role))
        return columnOfAnyGenerator(list, *field);

    // A column of the user's own may have become one that the generator reads.
    const QList<Column>& read = generatorColumns(list.generator);
    if (const auto same = std::ranges::find(read, column.key, &Column::key); same != read.end())
        return *same;
    const std::optional<Field> named = fieldOfHeading(column.heading);
    const std::optional<Column> adopted = named ? columnOf(list.generator, *named) : std::nullopt;
    if (adopted && !someGoalHas(list, column.key) &&
        std::ranges::count(list.sheet.columns, roleOfField(*named), &SheetColumn::role) == 0)
        return *adopted;
    return {Field::Other, column.key, FieldKind::Any};
}

} // namespace chancery::bingo
