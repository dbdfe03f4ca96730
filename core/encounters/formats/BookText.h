#pragma once

#include "core/sheets/Grid.h"

/// Tables as they come out of a PDF: lines such as `01-05 Wolves`, whose long rows wrap.
namespace chancery::encounters {

/// A grid for each line such as `d8 Encounter`, or one for a text that is only rows. No grids if it is neither.
Result<sheets::Workbook> bookTables(const QStringList& lines, const QString& file);

} // namespace chancery::encounters
