#include "core/bingo/Fields.h"

#include "core/bingo/Measure.h"
#include "core/bingo/Ranges.h"
#include "core/common/JsonText.h"
#include "core/common/Tr.h"

#include <QRegularExpression>

#include <cmath>

namespace chancery::bingo {
namespace {

/// Splits at the commas outside quotes. A comma between digits, after a colon, is a decimal comma.
QStringList splitItems(const QString& text, bool hasNumbers) {
    QStringList items;
    QString item;
    bool isQuoted = false;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar c = text[i];
        const bool isDecimal = hasNumbers && c == u',' && item.contains(u':') && item.back().isDigit() &&
                               i + 1 < text.size() && text[i + 1].isDigit();
        if (c == u',' && !isQuoted && !isDecimal) {
            items << std::exchange(item, {}).trimmed();
            continue;
        }
        if (c == u'"')
            isQuoted = !isQuoted && QStringView(item).trimmed().isEmpty();
        item += c;
        if (c == u'\\' && isQuoted && i + 1 < text.size())
            item += text[++i];
    }
    items << item.trimmed();
    items.removeAll(QString());
    return items;
}

Json unquotedName(const QString& item) {
    return item.startsWith(u'"') || item == u"null" ? parseJson(item.toUtf8()).value.value_or(item) : Json(item);
}

/// `[1]` is an array, as a sheet was given one, but `[1, 2]` is text, which must come back with its space.
Json jsonIfExact(const QString& text) {
    const Json value = parseCell(text, FieldKind::Any);
    return plainText(value) == text ? value : Json(text);
}

bool readsBareNames(Generator generator) {
    return generator == Generator::Simple || generator == Generator::Fixed || generator == Generator::Fair;
}

Json parseNumbers(const QString& text) {
    static const QRegularExpression separators(R"([\s,;\[\]]+)");
    Json numbers = Json::array();
    for (const QString& item : text.split(separators, Qt::SkipEmptyParts))
        numbers.append(numberOrText(item));
    return std::ranges::all_of(numbers.items(), &Json::isNumber) ? numbers : Json(text);
}

} // namespace

Json parseCell(const QString& text, FieldKind kind) {
    Json value = text;
    if (kind == FieldKind::Number) {
        value = numberOrText(text);
    } else if (kind == FieldKind::Names) {
        value = Json::array();
        for (const QString& item : splitItems(text, false))
            value.append(unquotedName(item));
    } else if (kind == FieldKind::Minutes) {
        value = Json::object();
        for (const QString& item : splitItems(text, true)) {
            const qsizetype colon = item.endsWith(u'"') ? -1 : item.lastIndexOf(u':');
            value.set(plainText(unquotedName(item.left(colon).trimmed())),
                      colon < 0 ? Json(0) : numberOrText(item.mid(colon + 1).trimmed()));
        }
    } else if (kind == FieldKind::Numbers) {
        value = parseNumbers(text);
    } else if (kind == FieldKind::Any && (text.startsWith(u'[') || text.startsWith(u'{'))) {
        value = parseJson(text.toUtf8()).value.value_or(text);
    }
    return value;
}

const QList<Column>& generatorColumns(Generator generator) {
    return infoOf(generator).columns;
}

std::optional<Column> columnOf(Generator generator, Field field) {
    const QList<Column>& columns = generatorColumns(generator);
    const auto found = std::ranges::find(columns, field, &Column::field);
    return found == columns.end() ? std::nullopt : std::optional(*found);
}

Column otherColumn(const QString& key) {
    return {Field::Other, key, key == rangeKey ? FieldKind::Numbers : FieldKind::Any};
}

QList<Column> listColumns(const GoalList& list, qsizetype mostColumns) {
    QList<Column> columns = generatorColumns(list.generator);
    const auto add = [&](const QString& key) {
        if (!key.isEmpty() && columns.size() < mostColumns &&
            std::ranges::find(std::as_const(columns), key, &Column::key) == columns.cend())
            columns << otherColumn(key);
    };
    for (const Goal& goal : list.goals) {
        if (list.generator != Generator::SimpleAlttp && hasPlaceholder(goal, list.generator))
            add(rangeKey);
        for (const QString& key : goal.entry.keys())
            add(key);
    }
    add(list.language);
    return columns;
}

QStringList languagesOf(const GoalList& list) {
    static const QStringList remarks{"note", "notes", "comment", "comments"};
    const std::optional<Column> measure = measureOf(list);
    QStringList languages;
    for (const Column& column : listColumns(list)) {
        if (column.key != list.language && (column == measure || remarks.contains(column.key, Qt::CaseInsensitive)))
            continue;
        const auto holdsText = [&column](const Goal& goal) {
            return goal.entry[column.key].isString() && !numberOrText(goal.entry.text(column.key)).isNumber();
        };
        if (column.field == Field::Other && (column.key == list.language || std::ranges::any_of(list.goals, holdsText)))
            languages << column.key;
    }
    return languages;
}

QString columnTitle(const Column& column) {
    const QStringList titles{Tr::tr("Goal"),  Tr::tr("Tier"),     Tr::tr("Key"),       Tr::tr("Id"),
                             Tr::tr("Types"), Tr::tr("Subtypes"), Tr::tr("Group"),     Tr::tr("Child"),
                             Tr::tr("Diff"),  Tr::tr("Excludes"), Tr::tr("Synergy"),   Tr::tr("Score"),
                             Tr::tr("Time"),  Tr::tr("Weight"),   Tr::tr("Row types"), Tr::tr("Disabled")};
    return titles.value(static_cast<int>(column.field), column.key);
}

QString columnHelp(const Column& column) {
    if (column.kind == FieldKind::Minutes)
        return Tr::tr("Names with minutes, between commas, such as \"cave: 1.5, boat: 2\".");
    if (column.kind == FieldKind::Numbers)
        return Tr::tr("The numbers that a board may put for {{X}} in the name, between commas.");
    if (column.field == Field::Excludes && column.key == u"excludes")
        return Tr::tr("Names of goals that never share a board with this one, between commas.");
    if (column.field == Field::Disabled)
        return Tr::tr("A tick takes the goal out of play without deleting it.");
    const QStringList help{Tr::tr("The text of the square."),
                           Tr::tr("How hard the goal is, from 1 up. A goal without a tier is never dealt."),
                           Tr::tr("The name by which other goals exclude or attract this one."),
                           Tr::tr("Goals with the same id never share a board."),
                           Tr::tr("What the goal has in common with others, between commas."),
                           Tr::tr("These clash with other goals' types, but not with their subtypes."),
                           Tr::tr("A board has at most one goal of each group."),
                           Tr::tr("\"yes\" or \"no\". A line of five child goals is avoided."),
                           Tr::tr("1 to 25 asks for the square with that number; empty goes anywhere."),
                           Tr::tr("Keys of goals that are set aside once this one is placed."),
                           Tr::tr("Keys or group names that become more likely once this goal is placed."),
                           Tr::tr("What the goal takes from the board's score budget."),
                           Tr::tr("Minutes to complete the goal."),
                           Tr::tr("Goals of higher weight are tried earlier.")};
    return help.value(static_cast<int>(column.field), Tr::tr("A translation, or a field that the generator ignores."));
}

QString cellText(const Goal& goal, const Column& column) {
    if (column.field == Field::Tier)
        return goal.tier == noTier ? QString() : QString::number(goal.tier);
    if (column.field == Field::Key)
        return goal.key;
    if (column.field == Field::Disabled)
        return goal.isDisabled ? "x" : QString();
    if (column.field == Field::Name && goal.entry.isString())
        return goal.entry.toString();
    return cellItems(goal, column).join(", ");
}

QStringList cellItems(const Goal& goal, const Column& column) {
    if (!goal.entry.contains(column.key))
        return {};
    const Json value = goal.entry[column.key];
    QStringList items;
    if (column.kind == FieldKind::Names && value.isArray()) {
        for (const Json& item : value.items())
            items << quotedName(item);
    } else if (column.kind == FieldKind::Minutes && value.isObject()) {
        for (const JsonMember& member : value.members())
            items << quotedName(member.key) + ": " + plainText(member.value);
    } else if (column.kind == FieldKind::Numbers && value.isArray()) {
        for (const Json& item : value.items())
            items << plainText(item);
    } else {
        items << (column.field == Field::Group ? quotedName(value) : plainText(value));
    }
    return items;
}

void setCellText(Goal& goal, const Column& column, const QString& text, Generator generator) {
    if (column.field == Field::Tier) {
        const qint64 tier = numberOrText(text).toInteger(noTier);
        goal.tier = tier >= 0 && tier <= highestTier ? static_cast<int>(tier) : noTier;
        return;
    }
    if (column.field == Field::Key) {
        goal.key = text;
        return;
    }
    if (column.field == Field::Disabled) {
        goal.isDisabled = !text.isEmpty();
        return;
    }
    const bool staysString =
        generator == Generator::SimpleAlttp || (goal.entry.isString() && readsBareNames(generator));
    if (column.field == Field::Name && staysString) {
        goal.entry = text;
        return;
    }
    if (goal.entry.isString())
        goal.entry = Json::object({{generatorColumns(generator).first().key, goal.entry.toString()}});
    const bool isRequired =
        column.field == Field::Name || (column.field == Field::Types && generator == Generator::SrlV8);
    if (text.isEmpty() && !isRequired)
        goal.entry.remove(column.key);
    else if (column.field == Field::Other && goal.entry[column.key].isNumber())
        goal.entry.set(column.key, column.kind == FieldKind::Numbers ? parseNumbers(text) : numberOrText(text));
    else if (column.kind == FieldKind::Any && !goal.entry[column.key].isArray() && !goal.entry[column.key].isObject())
        goal.entry.set(column.key, jsonIfExact(text));
    else
        goal.entry.set(column.key, column.field == Field::Group ? unquotedName(text) : parseCell(text, column.kind));
}

Goal blankGoal(Generator generator) {
    Goal goal;
    for (const Column& column : generatorColumns(generator))
        setCellText(goal, column, {}, generator);
    return goal;
}

QString squareText(const Goal& goal, Generator generator, const QString& language) {
    using enum Generator;
    if (generator == SynerGen)
        return goal.entry.contains("Desc") ? goal.entry.text("Desc") : "#!#" + goal.key + "#!#";
    if (generator == SimpleAlttp || (goal.entry.isString() && readsBareNames(generator)))
        return goal.entry.toString();
    const QString translation = usesSrlLayout(generator) && !language.isEmpty() ? goal.entry.text(language) : QString();
    return translation.isEmpty() ? goal.entry.text("name") : translation;
}

Json numberOrText(const QString& text) {
    bool isNumber = false;
    const double number =
        text.normalized(QString::NormalizationForm_KC).replace(u',', u'.').replace(u'−', u'-').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? Json(number) : Json(text);
}

QString plainText(const Json& value) {
    return value.isString() ? value.toString() : QString::fromUtf8(compactJson(value));
}

Json::Array namesIn(const Json& value) {
    Json::Array names = value.items();
    for (const JsonMember& member : value.members())
        names << member.key;
    return value.isString() ? Json::Array{value} : names;
}

QString quotedName(const Json& name) {
    QString text = name.toString();
    const bool isPlain = !text.isEmpty() && !text.contains(u',') && !text.startsWith(u'"') && text != u"null" &&
                         !text.front().isSpace() && !text.back().isSpace();
    return isPlain ? text : QString::fromUtf8(compactJson(name));
}

} // namespace chancery::bingo
