#include "core/bingo/editing/Conversion.h"

#include "core/bingo/checks/Places.h"
#include "core/bingo/editing/Edits.h"
#include "core/bingo/formats/SheetColumns.h"
#include "core/common/Tr.h"

namespace chancery::bingo {
namespace {

Json asKind(const Json& value, FieldKind kind) {
    if ((kind == FieldKind::Names || kind == FieldKind::Minutes) &&
        value.isString()) // From a column of the user's own.
        return parseCell(value.toString(), kind);
    if (kind == FieldKind::Names && value.isObject())
        return Json::array(namesIn(value));
    if (kind != FieldKind::Minutes || !value.isArray())
        return value;
    Json minutes = Json::object();
    for (const Json& name : value.items())
        minutes.set(plainText(name), 1);
    return minutes;
}

/// Types and subtypes are known by their keys even where the generator ignored them.
Field fieldOfKey(const QString& key, const QList<Column>& columns) {
    if (const auto column = std::ranges::find(columns, key, &Column::key); column != columns.end())
        return column->field;
    if (key.toLower() == u"types")
        return Field::Types;
    return key == u"subtypes" ? Field::Subtypes : Field::Other;
}

/// Gives each field the key and the form that the new generator reads.
Json convertedEntry(const Goal& goal, Generator from, Generator to) {
    const QList<Column>& old = generatorColumns(from);
    const QString name = cellText(goal, old.first());
    if (goal.entry.isNull())
        return {};
    if (to == Generator::SimpleAlttp || (goal.entry.isString() && to == Generator::Simple))
        return name;
    Json entry = Json::object({{generatorColumns(to).first().key, name}});
    for (const JsonMember& member : goal.entry.members()) {
        const Field field = fieldOfKey(member.key, old);
        const std::optional<Column> target = columnOf(to, field);
        if (target && (target->key == member.key || !goal.entry.contains(target->key)))
            entry.set(target->key, asKind(member.value, target->kind));
        else if (field != Field::Name)
            entry.set(member.key, member.value);
    }
    return entry;
}

/// Adds what the new generator cannot do without.
void completeGoals(GoalList& list, const GoalList& old) {
    for (int row = 0; row < list.goals.size(); ++row) {
        Goal& goal = list.goals[row];
        if (!goal.entry.isObject())
            continue;
        const qint64 diff = goal.entry["Diff"].toInteger();
        if (list.hasTiers() && old.shape() == Shape::Keyed && diff >= 1 && diff <= 25)
            goal.tier = static_cast<int>(diff);
        const qint64 difficulty = goal.entry["difficulty"].toInteger();
        if (list.hasTiers() && !old.hasTiers() && goal.tier == noTier && difficulty >= 1 && difficulty <= highestTier) {
            goal.tier = static_cast<int>(difficulty);
            goal.entry.remove("difficulty");
        }
        if (list.shape() == Shape::Keyed && old.hasTiers() && infoOf(old.generator).tiers == 25 && goal.tier >= 1)
            goal.entry.set("Diff", goal.tier);
        if (list.generator == Generator::SrlV8 && !goal.entry.contains("types"))
            goal.entry.set("types", Json::array());
        if (list.generator == Generator::Oot && !goal.entry.contains("id"))
            goal.entry.set("id", "goal" + QString::number(row + 1));
        if (list.generator == Generator::Oot && !goal.entry.contains("time") && goal.tier >= 1)
            goal.entry.set("time", 0.75 * goal.tier);
    }
    if (list.shape() != Shape::Keyed)
        return;
    makeKeysUnique(list.goals);
    Json::Object limits;
    for (const QString& type : typeNames(list))
        limits.append({type, list.frame["bingoTypes"].contains(type) ? list.frame["bingoTypes"][type]
                                                                     : Json::object({{"Max", defaultTypeLimit}})});
    if (old.shape() != Shape::Keyed || !list.frame.contains("bingoTypes"))
        list.frame.set("bingoTypes", Json::object(limits));
}

QStringList conversionRemarks(const GoalList& old, const GoalList& list) {
    const auto goalsThat = [](const GoalList& of, const auto& test) {
        return static_cast<int>(std::ranges::count_if(of.goals, test));
    };
    QStringList remarks;
    const bool isTextOnly = list.generator == Generator::SimpleAlttp;
    for (const Column& column : listColumns(old)) {
        const bool isRead =
            columnOf(list.generator, column.field) || (column.field == Field::Other && !isTextOnly && !old.script) ||
            (column.field == Field::Tier && list.shape() == Shape::Keyed && infoOf(old.generator).tiers == 25) ||
            (column.field == Field::Diff && list.hasTiers());
        const int count = goalsThat(old, [&column](const Goal& goal) { return !cellText(goal, column).isEmpty(); });
        if (!isRead && count > 0)
            remarks << (isTextOnly && !column.key.isEmpty()
                            ? Tr::tr("%1 will be dropped from %n goal(s).", nullptr, count)
                            : Tr::tr("%1 will be ignored on %n goal(s).", nullptr, count))
                           .arg(quoted(columnTitle(column)));
    }
    if (old.script)
        remarks << Tr::tr("The file's own generator will be ignored, so the boards will change.");
    if (old.shape() != list.shape() && (old.shape() == Shape::Keyed || old.shape() == Shape::Timed))
        remarks << Tr::tr("The settings of the old generator, and any lists for its other modes, will be dropped.");
    if (old.shape() == Shape::Timed && list.shape() != Shape::Timed && columnOf(list.generator, Field::Types))
        remarks << Tr::tr("Types will lose their minutes.");
    if (list.shape() == Shape::Timed && old.shape() != Shape::Timed)
        remarks << Tr::tr("Goals get times from their tiers, and each type counts for one minute; review both.");
    if (list.geometry() != old.geometry() && !takesSizes(list.generator))
        remarks << Tr::tr("Boards will be 5 × 5, without a free centre.");
    if (list.mode != old.mode)
        remarks << Tr::tr("The mode %1 will be ignored.").arg(quoted(old.mode));
    if (const int waiting = goalsThat(list, [](const Goal& goal) { return goal.tier == noTier; });
        list.hasTiers() && waiting > 0)
        remarks << Tr::tr("%n goal(s) will wait for a tier.", nullptr, waiting);
    if (const int beyond =
            goalsThat(list, [&list](const Goal& goal) { return goal.tier > infoOf(list.generator).tiers; });
        list.hasTiers() && beyond > 0)
        remarks << Tr::tr("%n goal(s) beyond the last tier will be ignored.", nullptr, beyond);
    return remarks;
}

} // namespace

void adoptOwnColumns(GoalList& list) {
    for (const Column& own : listColumns(list)) {
        const std::optional<Field> meant = own.field == Field::Other ? fieldOfHeading(own.key) : std::nullopt;
        if (meant != Field::Types && meant != Field::Group && meant != Field::Excludes)
            continue;
        const std::optional<Column> target = columnOf(list.generator, meant.value_or(Field::Other));
        const auto isFilled = [&target](const Goal& goal) { return !cellText(goal, *target).isEmpty(); };
        if (!target || std::ranges::any_of(list.goals, isFilled))
            continue;

        for (Goal& goal : list.goals) {
            if (!goal.entry.contains(own.key))
                continue;
            goal.entry.set(target->key, asKind(goal.entry[own.key], target->kind));
            goal.entry.remove(own.key);
        }
    }
}

Conversion convert(const GoalList& list, Generator generator) {
    if (!hasRightShape(list)) // Nothing was understood, so the new generator reads it afresh.
        return {takeApart(list.frame, generator)};
    GoalList made = list;
    made.generator = generator;
    made.script.reset();
    made.mode = made.activeMode();
    if (!usesSrlLayout(generator))
        made.language.clear();
    if (made.shape() != list.shape() || made.shape() == Shape::Tiered) {
        made.frame = emptyList(generator).frame;
        made.firstTier = 0;
    }
    for (Goal& goal : made.goals)
        goal.entry = convertedEntry(goal, list.generator, generator);
    completeGoals(made, list);
    if (generator == Generator::Fair)
        adoptOwnColumns(made);
    return {made, conversionRemarks(list, made)};
}

} // namespace chancery::bingo
