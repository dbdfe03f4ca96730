#pragma once

#include "core/common/Diagnostic.h"
#include "core/common/Json.h"
#include "core/tables/Rows.h"

#include <functional>

namespace chancery::worlds {

/// The tables of an Encounters campaign: one for each location, and those that they call.
struct Stock {
    QString campaign; ///< Its name.
    QStringList locations;
    QList<tables::Row> rows;
};

/// Worlds cannot read a campaign itself, so the program gives it one of these.
using StockReader = std::function<Result<Stock>(const QString& path)>;

/// Copies the tables into a template file, in place of those of their names that came from a campaign before. A
/// template that has no encounters yet gets the location that its id names. Fails where a table of the author's own
/// has one of the names.
Result<Json> withStock(const Json& file, const Stock& stock);

} // namespace chancery::worlds
