#include "core/bingo/Ranges.h"
#include "core/bingo/checks/Fixes.h"
#include "core/bingo/formats/Formats.h"
#include "core/bingo/formats/SheetColumns.h"
#include "core/common/JsonText.h"
#include "core/common/Tr.h"

#include <QSet>

namespace chancery::bingo {
namespace {

constexpr auto ownFormat = "chancery-bingo";
/// A list is written in the oldest version that holds it, which the most releases open.
constexpr int ownVersion = 3;

int versionFor(const GoalList& list) {
    if (list.generator == Generator::Fair || !list.measure.isEmpty() || list.size != Geometry::usual ||
        !list.freeCentre.isEmpty() || hasMutedChecks(list))
        return 3;
    const bool hasDisabled = std::ranges::any_of(list.goals, &Goal::isDisabled);
    return !list.sheet.columns.isEmpty() || !list.lockout.isNull() || hasDisabled ? 2 : 1;
}

/// In an older version, the keys of a newer one can only be a user's own.
QStringList listKeysOf(qint64 version) {
    QStringList keys{"format",   "version",   "title", "generator", "mode",
                     "language", "firstTier", "frame", "script",    "goals"};
    if (version >= 2)
        keys << QStringList{"columns", "lockout"};
    if (version >= 3)
        keys << QStringList{"measure", "size", "freeCentre", "muted"};
    return keys;
}

QStringList rowKeysOf(qint64 version) {
    QStringList keys{"tier", "key", "goal"};
    if (version >= 2)
        keys << "disabled";
    if (version >= 3)
        keys << "muted";
    return keys;
}

Json otherMembers(const Json& object, const QStringList& known) {
    Json::Object others = object.members();
    others.removeIf([&known](const JsonMember& member) { return known.contains(member.key); });
    return others.isEmpty() ? Json() : Json::object(others);
}

Json columnsJson(const QList<SheetColumn>& columns) {
    Json array = Json::array();
    for (const SheetColumn& column : columns) {
        const JsonMember meaning =
            column.role.isEmpty() ? JsonMember{"field", column.key} : JsonMember{"role", column.role};
        array.append(Json::object({{"heading", column.heading}, meaning}));
    }
    return array;
}

QList<SheetColumn> columnsFromJson(const Json& array) {
    QList<SheetColumn> columns;
    for (const Json& column : array.items().mid(0, mostSheetColumns)) {
        const QString heading = column["heading"].toString();
        const QString key = column["field"].toString();
        if (const QString role = column["role"].toString(); role == rangeKey || fieldOfRole(role))
            columns.append({heading, role});
        else
            columns.append({heading, {}, key.isEmpty() ? sheets::unnamedColumn(columns.size()) : key});
    }
    return columns;
}

Json sheetFormJson(const SheetLayout& sheet) {
    Json titles = Json::array();
    for (const QStringList& cells : sheet.titles)
        titles.append(cells);
    Json columnSpellings = Json::array();
    for (const SheetColumn& column : sheet.columns)
        columnSpellings.append(sheets::spellingsAsJson(column.spellings));
    Json choices = Json::array();
    for (const sheets::ColumnChoice& choice : sheet.choices)
        choices.append(QStringList{choice.heading, choice.role});
    return Json::object({{"file", sheet.file},
                         {"encoding", static_cast<int>(sheet.style.encoding)},
                         {"separator", QString(sheet.style.separator)},
                         {"lineEnd", sheet.style.lineEnd},
                         {"namesSeparator", sheet.style.namesSeparator},
                         {"spellings", sheets::spellingsAsJson(sheet.style.spellings)},
                         {"columnSpellings", columnSpellings},
                         {"choices", choices},
                         {"titles", titles}});
}

void readSheetForm(const Json& form, SheetLayout& sheet) {
    sheet.file = form["file"].toString();
    sheet.style = {static_cast<Encoding>(form["encoding"].toInteger()), (form["separator"].toString() + u',').front(),
                   form["lineEnd"].toString(), form["namesSeparator"].toBool(),
                   sheets::spellingsFromJson(form["spellings"])};
    for (qsizetype column = 0; column < sheet.columns.size(); ++column)
        sheet.columns[column].spellings = sheets::spellingsFromJson(form["columnSpellings"].at(column));
    for (const Json& choice : form["choices"].items())
        sheet.choices.append({choice.at(0).toString(), choice.at(1).toString()});
    for (const Json& cells : form["titles"].items())
        sheet.titles << cells.toStringList();
}

constexpr auto sheetFormKey = "recoveredSheet";

Diagnostic faultAtMember(const QString& path, const QString& cause) {
    return Diagnostic::error("wrong-format", cause, {.part = "$." + path});
}

Result<GoalList> listWithoutGoals(const Json& root) {
    const std::optional<Generator> generator = generatorById(root["generator"].toString());
    if (!generator)
        return faultAtMember("generator", Tr::tr("the generator must be one of %1").arg(generatorIds().join(", ")));
    if (!root["goals"].isArray())
        return faultAtMember("goals", Tr::tr("\"goals\" must be an array"));
    for (const char* key : {"title", "mode", "language"}) {
        if (root.contains(key) && !root[key].isString())
            return faultAtMember(key, Tr::tr("\"%1\" must be text").arg(key));
    }

    GoalList list = emptyList(*generator);
    list.title = root["title"].toString();
    list.mode = root["mode"].toString(list.mode);
    list.language = root["language"].toString();
    list.frame = root.contains("frame") ? root["frame"] : list.frame;
    list.firstTier = root["firstTier"].toInteger() == 1 ? 1 : 0;
    if (root.contains("script"))
        list.script = {root["script"]["path"].toString(), root["script"]["source"].toString()};

    const qint64 version = root["version"].toInteger();
    if (version >= 2) {
        list.sheet.columns = columnsFromJson(root["columns"]);
        list.lockout = root["lockout"].isObject() ? root["lockout"] : Json();
    }
    if (version >= 3) {
        const qint64 size = root.contains("size") ? root["size"].toInteger() : Geometry::usual;
        if (size < Geometry::smallest || size > Geometry::largest)
            return faultAtMember("size", Tr::tr("the size must be a whole number from 3 to 7"));
        list.size = static_cast<int>(size);
        list.measure = root["measure"].toString();
        list.freeCentre = root["freeCentre"].toString();
        list.muted = root["muted"].toStringList();
    }
    list.unknown = otherMembers(root, listKeysOf(version));
    return list;
}

/// Returns the first fault.
std::optional<Diagnostic> readGoalRows(const Json& root, GoalList& list) {
    const qint64 version = root["version"].toInteger();
    const QStringList knownInRow = rowKeysOf(version);
    const auto path = [&list] { return QString("goals[%1]").arg(list.goals.size()); };

    QSet<QString> keys;
    for (const Json& row : root["goals"].items()) {
        const qint64 tier = row["tier"].toInteger(noTier);
        if (!row.contains("goal"))
            return faultAtMember(path(), Tr::tr("each row must be an object with \"goal\""));
        if (!row["tier"].isNull() && (tier < 0 || tier > highestTier))
            return faultAtMember(path(), Tr::tr("a tier must be a whole number from 0 to %1").arg(highestTier));
        list.goals.append({row["goal"], static_cast<int>(tier), row["key"].toString(), otherMembers(row, knownInRow),
                           version >= 2 && row["disabled"].toBool(),
                           version >= 3 ? row["muted"].toStringList() : QStringList()});
        if (!isSynerGenSetting(list.goals.last().key))
            keys << list.goals.last().key;
    }
    if (list.shape() == Shape::Keyed && keys.size() < list.goals.size())
        return faultAtMember("goals", Tr::tr("each goal of a SynerGen list must have a \"key\" of its own"));
    return std::nullopt;
}

} // namespace

QByteArray writeRecovery(const GoalList& list) {
    GoalList whole = list;
    if (!list.sheet.file.isEmpty())
        whole.unknown.set(sheetFormKey, sheetFormJson(list.sheet));
    return writeChancery(whole);
}

Result<GoalList> readRecovery(const QByteArray& bytes) {
    Result<GoalList> list = readChancery(bytes, {});
    if (list && list->unknown.contains(sheetFormKey)) {
        readSheetForm(list->unknown[sheetFormKey], list->sheet);
        list->unknown = otherMembers(list->unknown, {sheetFormKey});
    }
    return list;
}

bool looksLikeChancery(const QByteArray& head) {
    return decodeText(head).text.contains(u'"' + QString(ownFormat) + u'"');
}

Result<GoalList> readChancery(const QByteArray& bytes, const QString& file) {
    const Result<Json> root = parseJson(bytes, file);
    if (!root)
        return root.diagnostics;
    if (const auto refusal = checkFormatVersion(*root, ownFormat, ownVersion, file))
        return *refusal;

    Result<GoalList> list = listWithoutGoals(*root);
    if (!list)
        return inFile(list.diagnostics, file);
    if (const std::optional<Diagnostic> fault = readGoalRows(*root, *list))
        return inFile({*fault}, file);
    return {std::move(*list), root.diagnostics};
}

QByteArray writeChancery(const GoalList& list) {
    const int version = versionFor(list);
    const QStringList knownInRow = rowKeysOf(version);
    Json::Array rows;
    for (const Goal& goal : list.goals) {
        Json::Object row;
        if (goal.tier != noTier)
            row.append({"tier", goal.tier});
        if (!goal.key.isEmpty())
            row.append({"key", goal.key});
        if (goal.isDisabled)
            row.append({"disabled", true});
        if (!goal.muted.isEmpty())
            row.append({"muted", goal.muted});
        row.append({"goal", goal.entry.toJson()});
        rows << Json::object(row + otherMembers(goal.unknown, knownInRow).members());
    }
    Json::Object root{{"format", ownFormat},
                      {"version", version},
                      {"title", list.title},
                      {"generator", infoOf(list.generator).id},
                      {"mode", list.mode}};
    if (!list.language.isEmpty())
        root.append({"language", list.language});
    if (!list.measure.isEmpty())
        root.append({"measure", list.measure});
    if (list.size != Geometry::usual)
        root.append({"size", list.size});
    if (!list.freeCentre.isEmpty())
        root.append({"freeCentre", list.freeCentre});
    if (!list.muted.isEmpty())
        root.append({"muted", list.muted});
    if (list.firstTier != 0)
        root.append({"firstTier", list.firstTier});
    if (list.frame != emptyList(list.generator).frame)
        root.append({"frame", list.frame});
    if (list.script)
        root.append({"script", Json::object({{"path", list.script->path}, {"source", list.script->source}})});
    if (!list.sheet.columns.isEmpty())
        root.append({"columns", columnsJson(list.sheet.columns)});
    if (list.lockout.isObject())
        root.append({"lockout", list.lockout});
    root.append({"goals", Json::array(rows)});
    const Json unknown = otherMembers(list.unknown, listKeysOf(version));
    return indentedJson(Json::object(root + unknown.members()));
}

} // namespace chancery::bingo
