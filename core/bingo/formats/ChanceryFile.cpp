#include "core/bingo/formats/Formats.h"
#include "core/common/JsonText.h"
#include "core/common/Tr.h"

#include <QSet>

namespace chancery::bingo {
namespace {

constexpr auto ownFormat = "chancery-bingo";
constexpr int ownVersion = 1;

Json otherMembers(const Json& object, const QStringList& known) {
    Json::Object others = object.members();
    others.removeIf([&known](const JsonMember& member) { return known.contains(member.key); });
    return others.isEmpty() ? Json() : Json::object(others);
}

} // namespace

bool looksLikeChancery(const QByteArray& head) {
    return decodeText(head).text.contains(u'"' + QString(ownFormat) + u'"');
}

Result<GoalList> readChancery(const QByteArray& bytes, const QString& file) {
    const Result<Json> parsed = parseJson(bytes, file);
    if (!parsed)
        return parsed.diagnostics;
    const Json& root = *parsed;
    if (const auto refusal = checkFormatVersion(root, ownFormat, ownVersion, file))
        return *refusal;
    const auto fault = [&file](const QString& part, const QString& cause) {
        return Diagnostic::error("wrong-format", cause, {.file = file, .part = "$." + part});
    };
    const std::optional<Generator> generator = generatorById(root["generator"].toString());
    if (!generator)
        return fault("generator", Tr::tr("the generator must be one of %1").arg(generatorIds().join(", ")));
    if (!root["goals"].isArray())
        return fault("goals", Tr::tr("\"goals\" must be an array"));
    for (const char* key : {"title", "mode", "language"}) {
        if (root.contains(key) && !root[key].isString())
            return fault(key, Tr::tr("\"%1\" must be text").arg(key));
    }

    GoalList list = emptyList(*generator);
    list.title = root["title"].toString();
    list.mode = root["mode"].toString(list.mode);
    list.language = root["language"].toString();
    list.frame = root.contains("frame") ? root["frame"] : list.frame;
    list.firstTier = root["firstTier"].toInteger() == 1 ? 1 : 0;
    if (root.contains("script"))
        list.script = {root["script"]["path"].toString(), root["script"]["source"].toString()};
    list.unknown = otherMembers(
        root, {"format", "version", "title", "generator", "mode", "language", "firstTier", "frame", "script", "goals"});
    QSet<QString> keys;
    for (const Json& row : root["goals"].items()) {
        const auto part = [&list] { return QString("goals[%1]").arg(list.goals.size()); };
        const qint64 tier = row["tier"].toInteger(noTier);
        if (!row.contains("goal"))
            return fault(part(), Tr::tr("each row must be an object with \"goal\""));
        if (!row["tier"].isNull() && (tier < 0 || tier > highestTier))
            return fault(part(), Tr::tr("a tier must be a whole number from 0 to %1").arg(highestTier));
        list.goals.append(
            {row["goal"], static_cast<int>(tier), row["key"].toString(), otherMembers(row, {"tier", "key", "goal"})});
        if (!isSynerGenSetting(list.goals.last().key))
            keys << list.goals.last().key;
    }
    if (list.shape() == Shape::Keyed && keys.size() < list.goals.size())
        return fault("goals", Tr::tr("each goal of a SynerGen list must have a \"key\" of its own"));
    return {list, parsed.diagnostics};
}

QByteArray writeChancery(const GoalList& list) {
    Json::Array rows;
    for (const Goal& goal : list.goals) {
        Json::Object row;
        if (goal.tier != noTier)
            row.append({"tier", goal.tier});
        if (!goal.key.isEmpty())
            row.append({"key", goal.key});
        row.append({"goal", goal.entry});
        rows << Json::object(row + goal.unknown.members());
    }
    Json::Object root{{"format", ownFormat},
                      {"version", ownVersion},
                      {"title", list.title},
                      {"generator", infoOf(list.generator).id},
                      {"mode", list.mode}};
    if (!list.language.isEmpty())
        root.append({"language", list.language});
    if (list.firstTier != 0)
        root.append({"firstTier", list.firstTier});
    if (list.frame != emptyList(list.generator).frame)
        root.append({"frame", list.frame});
    if (list.script)
        root.append({"script", Json::object({{"path", list.script->path}, {"source", list.script->source}})});
    root.append({"goals", Json::array(rows)});
    return indentedJson(Json::object(root + list.unknown.members()));
}

} // namespace chancery::bingo
