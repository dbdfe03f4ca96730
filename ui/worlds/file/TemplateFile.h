#pragma once

#include "core/common/Json.h"
#include "ui/common/grid/DocumentTable.h"

/// The Worlds tab edits the template file's own JSON, so faulty values and unknown keys stay as they were written.
namespace chancery::ui {

using TemplateDocument = Document<Json>;
using JsonTable = DocumentTable<Json, Json>;

/// Keys and indices from the root: {"rooms", "2", "items"}.
using JsonPath = QStringList;
/// From "$.rooms[2].items".
JsonPath parseJsonPath(const QString& text);

const Json& valueAt(const Json& root, const JsonPath& path);
/// Makes the objects on the way. A null value removes the key.
void setValueAt(Json& root, const JsonPath& path, const Json& value);
/// The same in a whole file, whose version rises if the value needs that.
void storeAt(Json& root, const JsonPath& path, const Json& value);

/// How a value is typed in a cell or field. Empty text is no value, and so the default.
QString typedText(const Json& value);
/// A whole number where the text is one, and otherwise the text, which the checks then judge.
Json typedNumber(const QString& text);
/// The nearest id. Text that has no letter or digit to make one of stays as it is, for the checks to judge.
QString typedId(const QString& text);

/// What is usual is left out of the file.
Json textOrNothing(const QString& text);
Json trueOrNothing(bool isOn);
Json listOrNothing(const QList<Json>& items);

/// Of no more templates than a file may have.
QStringList templateIdsOf(const Json& root);
/// Follows the renaming or removal of templates in every place that names one.
void followTemplateIds(Json& root, const QList<Json>& oldRooms);

/// A template file to start from.
Json newTemplateFile();

} // namespace chancery::ui
