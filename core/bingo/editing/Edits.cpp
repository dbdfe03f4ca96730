#include "core/bingo/editing/Edits.h"

#include "core/bingo/Fields.h"

#include <QSet>

namespace chancery::bingo {
namespace {

QString typeSettingsKey(const GoalList& list) {
    return list.shape() == Shape::Keyed ? "bingoTypes" : "synfilters";
}

bool namesTypes(const Column& column) {
    return column.field == Field::Types || column.field == Field::Subtypes || column.field == Field::Group;
}

/// Renames a string, an item of an array or a key of an object, keeping its place. A name that exists already wins.
Json withNameChanged(const Json& value, const QString& from, const QString& to) {
    if (value.isString())
        return value.toString() == from ? Json(to) : value;
    if (value.contains(from)) {
        Json::Object members = value.members();
        if (value.contains(to))
            members.removeIf([&from](const JsonMember& member) { return member.key == from; });
        else
            std::ranges::find(members, from, &JsonMember::key)->key = to;
        return Json::object(members);
    }
    if (!value.items().contains(Json(from)))
        return value;
    Json::Array items;
    for (const Json& item : value.items()) {
        if (item != Json(from) && item != Json(to))
            items << item;
        else if (!items.contains(Json(to)))
            items << to;
    }
    return Json::array(items);
}

/// In a goal's entry or in the settings.
template <class Object>
void renameInField(Object& object, const QString& key, const QString& from, const QString& to) {
    if (const Json changed = withNameChanged(object[key], from, to); changed != object[key])
        object.set(key, changed);
}

/// Goals of `fair` exclude each other by name.
void followRenamedGoal(const GoalList& list, QList<Goal>& goals) {
    QList<std::pair<QString, QString>> renamings;
    for (qsizetype row = 0; row < goals.size() && goals.size() == list.goals.size(); ++row) {
        const QString from = squareText(list.goals[row], list.generator);
        if (const QString to = squareText(goals.at(row), list.generator); to != from)
            renamings.append({from, to});
    }
    if (renamings.size() != 1 || renamings.first().second.isEmpty())
        return;
    for (Goal& goal : goals)
        renameInField(goal.entry, "excludes", renamings.first().first, renamings.first().second);
}

} // namespace

void setMode(GoalList& list, const QString& mode) {
    if (list.generator == Generator::Oot && &body(list) != &list.frame) {
        const GoalList other = takeApart(assemble(list), list.generator, mode);
        list.goals.removeIf([](const Goal& goal) { return goal.tier != noTier; });
        list.goals = other.goals + list.goals;
        list.frame = other.frame;
    }
    list.mode = mode;
}

void shiftTiers(GoalList& list, int amount) {
    for (Goal& goal : list.goals) {
        if (goal.tier != noTier)
            goal.tier = std::min(goal.tier + amount, highestTier);
    }
    list.frame = emptyList(list.generator).frame;
    list.firstTier = 0;
}

void moveToTier(GoalList& list, const QList<int>& rows, int tier) {
    const QSet<int> chosen(rows.begin(), rows.end());
    QList<Goal> staying;
    QList<Goal> moving;
    qsizetype place = 0;
    bool isTierMet = false;
    for (int row = 0; row < list.goals.size(); ++row) {
        Goal goal = list.goals.at(row);
        if (chosen.contains(row) && goal.tier != tier) {
            goal.tier = tier;
            moving << goal;
            continue;
        }
        staying << goal;
        isTierMet = isTierMet || goal.tier == tier;
        if (goal.tier == tier || (!isTierMet && goal.tier < tier))
            place = staying.size();
    }
    list.goals = staying.first(place) + moving + staying.sliced(place);
}

void replaceGoals(GoalList& list, QList<Goal> goals) {
    if (!hasRightShape(list))
        list.frame = emptyList(list.generator).frame;
    if (list.shape() == Shape::Keyed) {
        QList<qsizetype> rekeyed;
        for (qsizetype row = 0; row < goals.size() && goals.size() == list.goals.size(); ++row) {
            if (goals.at(row).key != list.goals.at(row).key)
                rekeyed << row;
        }
        if (rekeyed.size() == 1) { // A key that is taken stays with its owner.
            QString& key = goals[rekeyed.first()].key;
            while (std::ranges::find(std::as_const(list.goals), key, &Goal::key) != list.goals.cend())
                key += u'_';
        }
        makeKeysUnique(goals);
        for (qsizetype row = 0; row < goals.size() && rekeyed.size() == 1; ++row) {
            for (const char* field : {"Excludes", "Synergy"})
                renameInField(goals[row].entry, field, list.goals.at(rekeyed.first()).key,
                              goals.at(rekeyed.first()).key);
        }
    }
    if (list.generator == Generator::Fair)
        followRenamedGoal(list, goals);
    list.goals = std::move(goals);
}

QList<TypeSummary> typeSummaries(const GoalList& list) {
    QHash<QString, TypeSummary> types;
    for (const Column& column : generatorColumns(list.generator)) {
        for (qsizetype row = 0; row < list.goals.size() && namesTypes(column); ++row) {
            for (const GoalType& type : list.goals[row].entry.types(column.key))
                ++types[type.isText ? type.name : QString()].goals;
        }
    }
    for (const JsonMember& member : body(list)[typeSettingsKey(list)].members()) {
        const Json limit = member.value.contains("Max") ? member.value["Max"] : Json(defaultTypeLimit);
        types[member.key].setting = plainText(member.value.isObject() ? limit : member.value);
    }
    types.remove({});
    for (auto type = types.begin(); type != types.end(); ++type)
        type->name = type.key();
    QList<TypeSummary> sorted = types.values();
    std::ranges::sort(sorted, [](const TypeSummary& a, const TypeSummary& b) {
        const int order = a.name.compare(b.name, Qt::CaseInsensitive);
        return order != 0 ? order < 0 : a.name < b.name;
    });
    return sorted;
}

QStringList typeNames(const GoalList& list) {
    QStringList names;
    for (const TypeSummary& type : typeSummaries(list))
        names << type.name;
    return names;
}

void setTypeSetting(GoalList& list, const QString& type, const QString& text) {
    Json settings = body(list);
    Json types = settings[typeSettingsKey(list)].isObject() ? settings[typeSettingsKey(list)] : Json::object();
    Json limit = types[type];
    limit.set("Max", numberOrText(text));
    if (text.isEmpty())
        types.remove(type);
    else
        types.set(type, list.shape() == Shape::Keyed ? limit : Json(text));
    settings.set(typeSettingsKey(list), types);
    setBody(list, settings);
}

void renameType(GoalList& list, const QString& from, const QString& to) {
    if (from == to)
        return;
    for (const Column& column : generatorColumns(list.generator)) {
        for (qsizetype row = 0; row < list.goals.size() && namesTypes(column); ++row)
            renameInField(list.goals[row].entry, column.key, from, to);
    }
    Json settings = body(list);
    renameInField(settings, typeSettingsKey(list), from, to);
    setBody(list, settings);
}

} // namespace chancery::bingo
