#pragma once

#include "core/common/Json.h"
#include "core/sheets/Grid.h"

namespace chancery::sheets {

/// The array itself, or the only array among an object's members.
std::optional<Json::Array> soleArray(const Json& root);

/// A JSON array of objects as a grid: members are columns, and a row's number is its position. An array of strings is
/// those strings with commas between them. An item that is no object stands under the heading "name".
Result<Grid> gridOfRecords(const Json::Array& records, const QString& file);

} // namespace chancery::sheets
