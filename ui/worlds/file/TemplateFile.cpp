#include "ui/worlds/file/TemplateFile.h"

#include "core/common/JsonText.h"
#include "core/text/Latin.h"
#include "core/worlds/Templates.h"

#include <QRegularExpression>

namespace chancery::ui {
namespace {

QStringList idsOfRooms(const QList<Json>& rooms) {
    QStringList ids;
    for (const Json& room : rooms)
        ids << room["id"].toString();
    return ids;
}

/// Passes the template of each edited or pinned room through `followed`.
void followInEdits(Json& root, const QString& section, const std::function<Json(const Json&)>& followed) {
    Json::Array edits = root[section]["edits"].items();
    for (Json& edit : edits) {
        for (const JsonPath& path : {JsonPath{"template"}, JsonPath{"pinned", "template"}}) {
            if (const Json id = valueAt(edit, path); id.isString())
                setValueAt(edit, path, followed(id));
        }
    }
    if (!edits.isEmpty())
        setValueAt(root, {section, "edits"}, Json::array(edits));
}

} // namespace

JsonPath parseJsonPath(const QString& text) {
    static const QRegularExpression separators(R"([.\[\]])");
    return text.split(separators, Qt::SkipEmptyParts).mid(1);
}

const Json& valueAt(const Json& root, const JsonPath& path) {
    const Json* value = &root;
    for (const QString& step : path)
        value = value->isArray() ? &value->at(step.toInt()) : &(*value)[step];
    return *value;
}

void setValueAt(Json& root, const JsonPath& path, const Json& value) {
    if (path.isEmpty()) {
        root = value;
        return;
    }
    Json child = valueAt(root, path.first(1));
    setValueAt(child, path.mid(1), value);
    if (Json::Array items = root.items(); root.isArray()) {
        if (const int index = path.first().toInt(); index >= 0 && index < items.size())
            items[index] = child;
        root = Json::array(items);
    } else if (child.isNull()) {
        root.remove(path.first());
    } else {
        root.set(path.first(), child);
    }
}

void storeAt(Json& root, const JsonPath& path, const Json& value) {
    const Json before = root;
    setValueAt(root, path, value);
    worlds::raiseVersion(root, before);
}

QString typedText(const Json& value) {
    return value.isNull() ? QString() : value.isString() ? value.toString() : QString::fromUtf8(compactJson(value));
}

Json typedNumber(const QString& text) {
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    return isNumber ? Json(number) : text.trimmed().isEmpty() ? Json() : Json(text);
}

QString typedId(const QString& text) {
    constexpr qsizetype longestId = 40;
    static const QRegularExpression separators("[^a-z0-9_-]+");
    const QStringList words = text::inLatinLetters(text).toLower().remove(u'\'').split(separators, Qt::SkipEmptyParts);
    return words.isEmpty() ? text : words.join(u'-').left(longestId);
}

Json textOrNothing(const QString& text) {
    return text.isEmpty() ? Json() : Json(text);
}

Json trueOrNothing(bool isOn) {
    return isOn ? Json(true) : Json();
}

Json listOrNothing(const QList<Json>& items) {
    return items.isEmpty() ? Json() : Json::array(items);
}

QStringList templateIdsOf(const Json& root) {
    return idsOfRooms(root["rooms"].items().mid(0, worlds::mostTemplates));
}

void followTemplateIds(Json& root, const QList<Json>& oldRooms) {
    const QStringList before = idsOfRooms(oldRooms);
    const QStringList after = idsOfRooms(root["rooms"].items());
    QHash<QString, Json> changes; // To null for a template that is gone.
    for (qsizetype i = 0; i < before.size(); ++i) {
        if (!after.contains(before[i]))
            changes.insert(before[i], before.size() <= after.size() ? Json(after[i]) : Json());
    }
    if (changes.isEmpty())
        return;
    const auto followed = [&changes](const Json& id) { return id.isString() ? changes.value(id.toString(), id) : id; };
    for (const JsonPath& path : {JsonPath{"maze", "entrance"}, JsonPath{"maze", "exit"}, JsonPath{"open", "start"}})
        setValueAt(root, path, followed(valueAt(root, path)));
    followInEdits(root, "maze", followed);
    followInEdits(root, "open", followed);

    Json::Array pairs;
    for (const Json& pair : root["neighbours"]["pairs"].items()) {
        if (pair.items().size() != 3)
            pairs << pair;
        else if (!followed(pair.at(0)).isNull() && !followed(pair.at(1)).isNull())
            pairs << Json::array({followed(pair.at(0)), followed(pair.at(1)), pair.at(2)});
    }
    if (root["neighbours"]["pairs"].isArray())
        setValueAt(root, {"neighbours", "pairs"}, Json::array(pairs));
}

Json newTemplateFile() {
    const Json room = Json::object({{"id", "room"},
                                    {"name", Tr::tr("{random:Quiet:Dusty:Narrow} Room")},
                                    {"description", Tr::tr("There are {dice:2d4} chairs here.")}});
    const Json passage = Json::object({{"id", "passage"},
                                       {"name", Tr::tr("{random:Dark:Low:Crooked} Passage")},
                                       {"description", Tr::tr("The walls are {random:damp:cracked:black with soot}.")},
                                       {"corridor", true}});
    const Json maze = Json::object({{"style", worlds::styleKey(worlds::Style::Winding)}, {"width", 6}, {"height", 6}});
    return Json::object({{"format", worlds::templateFormat},
                         {"version", worlds::newestTemplateVersion},
                         {"maze", maze},
                         {"rooms", Json::array({room, passage})}});
}

} // namespace chancery::ui
