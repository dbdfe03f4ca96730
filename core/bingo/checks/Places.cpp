#include "core/bingo/checks/Places.h"

#include "core/common/Tr.h"

#include <QHash>

namespace chancery::bingo {
namespace {

bool holdsOnlyNumbers(const Json& object) {
    return object.isObject() && std::ranges::all_of(object.members(), &Json::isNumber, &JsonMember::value);
}

/// What the field must be, if this value is not that.
QString unmetKind(const Column& column, const Json& value) {
    if (column.kind == FieldKind::Number && !value.isNumber())
        return Tr::tr("%1 must be a number, but is %2");
    if (column.kind == FieldKind::Names && !value.isArray())
        return Tr::tr("%1 must be an array of names, but is %2");
    if (column.kind == FieldKind::Minutes && !holdsOnlyNumbers(value))
        return Tr::tr("%1 must give a number for each name, but is %2");
    if ((column.field == Field::Name || column.field == Field::Id) && !value.isString() && !value.isNull())
        return Tr::tr("%1 must be text, but is %2");
    return {};
}

QString settingsFault(const GoalList& list) {
    const Json& settings = body(list);
    if (list.generator == Generator::Fixed && list.goals.size() != 25)
        return Tr::tr("a fixed board needs exactly 25 goals, and this list has %1").arg(list.goals.size());
    if (list.generator == Generator::SynerGen) {
        if (!settings["bingoTypes"].isObject())
            return Tr::tr("a SynerGen list needs the object \"bingoTypes\", even if it is empty");
        for (const JsonMember& type : settings["bingoTypes"].members()) {
            if (!type.value.isObject() || (type.value.contains("Max") && !type.value["Max"].isNumber()))
                return Tr::tr("the limit of the type %1 must be a number, as in {\"Max\": 3}").arg(quoted(type.key));
        }
        if (settings.contains("maxScore") && !settings["maxScore"].isNumber())
            return Tr::tr("the score budget \"maxScore\" must be a number");
    }
    if (list.generator == Generator::Oot) {
        if (settings.contains("rowtypes") && !holdsOnlyNumbers(settings["rowtypes"]))
            return Tr::tr("\"rowtypes\" must give a number for each row type");
        const Json& filters = settings["synfilters"];
        if (settings.contains("synfilters") &&
            !(filters.isObject() && std::ranges::all_of(filters.members(), &Json::isString, &JsonMember::value)))
            return Tr::tr("\"synfilters\" must give a text such as \"min 1\" for each type");
    }
    return {};
}

QString withGoalName(const QString& place, const GoalList& list, int row) {
    const QString name = cellText(list.goals[row], generatorColumns(list.generator).first());
    return name.isEmpty() ? place : place + " (" + quoted(name) + u')';
}

} // namespace

Places::Places(const GoalList& list) : m_list(list) {
    QHash<int, int> counts;
    for (const Goal& each : list.goals)
        m_positions << ++counts[list.hasTiers() ? each.tier : noTier];
}

QString Places::goal(int row) const {
    return withGoalName(position(row), m_list, row);
}

QString Places::position(int row) const {
    const Goal& each = m_list.goals[row];
    if (m_list.shape() == Shape::Keyed)
        return Tr::tr("key %1").arg(quoted(each.key));
    if (!m_list.hasTiers())
        return Tr::tr("goal %1").arg(m_positions[row]);
    if (each.tier == noTier)
        return Tr::tr("unassigned goal %1").arg(m_positions[row]);
    return Tr::tr("tier %1, goal %2").arg(each.tier).arg(m_positions[row]);
}

Diagnostic Places::atGoal(Diagnostic::Severity severity, const QString& id, const QString& cause, int row,
                          Field field) const {
    return {severity, id, cause, {.part = goal(row)}, {GoalSection, row, static_cast<int>(field)}};
}

Diagnostic Places::atTier(Diagnostic::Severity severity, const QString& id, const QString& cause, int tier) {
    return {severity, id, cause, {.part = Tr::tr("tier %1").arg(tier)}, {TierSection, tier}};
}

Diagnostic Places::atSetting(const QString& id, const QString& cause, const QString& key) {
    return Diagnostic::warning(id, cause, {.part = key}, {SettingsSection});
}

Diagnostics placedByRow(const GoalList& list, Diagnostics problems) {
    for (Diagnostic& problem : problems) {
        const int row = problem.anchor.row;
        if (problem.anchor.section == GoalSection && row >= 0 && row < list.goals.size())
            problem.where.part = withGoalName(Tr::tr("row %1").arg(row + 1), list, row);
    }
    return problems;
}

Diagnostics shapeErrors(const GoalList& list, const QString& id) {
    if (!hasRightShape(list)) {
        const QStringList needs{Tr::tr("the generator %1 needs an array of goals"),
                                Tr::tr("the generator %1 needs an array of tiers, each an array of goals"),
                                Tr::tr("the generator %1 needs an object with a key for each goal"),
                                Tr::tr("the generator %1 needs an object with the tiers \"1\" to \"25\", or a bundle "
                                       "of them with the member \"normal\"")};
        return {Diagnostic::error(id, needs[static_cast<int>(list.shape())].arg(infoOf(list.generator).id))};
    }
    Diagnostics errors;
    if (const QString fault = settingsFault(list); !fault.isEmpty())
        errors << Diagnostic::error(id, fault, {}, {SettingsSection});

    const QList<Column>& columns = generatorColumns(list.generator);
    const int lastTier = infoOf(list.generator).tiers;
    std::optional<Places> places;
    const auto add = [&](const QString& cause, int row, Field field) {
        if (!places)
            places.emplace(list);
        errors << places->atGoal(Diagnostic::Severity::Error, id, cause, row, field);
    };
    for (int row = 0; row < list.goals.size(); ++row) {
        const Goal& goal = list.goals[row];
        if (list.hasTiers() && (goal.tier < 1 || goal.tier > lastTier))
            continue;
        if (list.shape() == Shape::Flat && goal.entry.isArray())
            add(Tr::tr("this is a tier, but the generator %1 needs a flat list of goals")
                    .arg(infoOf(list.generator).id),
                row, Field::Name);
        for (const Column& column : columns) {
            if (column.key.isEmpty() || !goal.entry.contains(column.key))
                continue;
            const Json value = goal.entry[column.key];
            if (const QString need = unmetKind(column, value); !need.isEmpty())
                add(need.arg(quoted(column.key), quoted(plainText(value))), row, column.field);
        }
    }
    return errors;
}

QString quoted(const QString& text) {
    QString shown = excerpt(text);
    std::replace_if(
        shown.begin(), shown.end(), [](QChar c) { return c.category() == QChar::Other_Control; }, u' ');
    return u'"' + shown + u'"';
}

} // namespace chancery::bingo
