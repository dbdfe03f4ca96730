#pragma once

#include "core/encounters/Campaign.h"

namespace chancery::encounters {

/// For each row of a sheet, read as an entry of its own: the index of the row that begins the entry it belongs to.
/// Rows join by name; one without a name joins by its id, or else the entry above.
QList<qsizetype> firstRowsOf(const QList<Entry>& rows);

/// Leaves just the rows at these indices, in this order. It works in place, since a list can be most of the memory.
void keepRows(QList<Entry>& rows, const QList<qsizetype>& kept);

} // namespace chancery::encounters
