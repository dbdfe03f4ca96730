#include "ui/worlds/TemplateFile.h"

#include "core/common/JsonText.h"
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

QString typedText(const Json& value) {
    return value.isNull() ? QString() : value.isString() ? value.toString() : QString::fromUtf8(compactJson(value));
}

Json typedNumber(const QString& text) {
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    return isNumber ? Json(number) : text.trimmed().isEmpty() ? Json() : Json(text);
}

JsonTable::Field textColumn(const char* key, TableColumn column) {
    return {std::move(column), [key](const Json& row) { return typedText(row[key]); },
            [key](Json& row, const QString& text) { setValueAt(row, {key}, text.isEmpty() ? Json() : Json(text)); }};
}

JsonTable::Field numberColumn(const char* key, TableColumn column, std::optional<int> usual) {
    column.kind = TableColumn::Kind::Number;
    return {std::move(column),
            [key, usual](const Json& row) { return typedText(row.contains(key) || !usual ? row[key] : Json(*usual)); },
            [key](Json& row, const QString& text) { setValueAt(row, {key}, typedNumber(text)); }};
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
    return Json::object({{"format", worlds::templateFormat}, {"version", 1}, {"rooms", Json::array({room})}});
}

} // namespace chancery::ui
