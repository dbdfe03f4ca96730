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

/// How a value is typed in a cell or field. Empty text is no value, and so the default.
QString typedText(const Json& value);
/// A whole number where the text is one, and otherwise the text, which the checks then judge.
Json typedNumber(const QString& text);

JsonTable::Field textColumn(const char* key, TableColumn column);
JsonTable::Field numberColumn(const char* key, TableColumn column, std::optional<int> usual = {});

/// Follows the renaming or removal of templates in every place that names one.
void followTemplateIds(Json& root, const QList<Json>& oldRooms);

/// A template file to start from.
Json newTemplateFile();

} // namespace chancery::ui
