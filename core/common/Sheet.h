#pragma once

#include "core/sheets/codecs/Csv.h"

// For the code that has yet to name core/sheets.
namespace chancery {
using sheets::cleanCell;
using sheets::CsvRows;
using sheets::guardFormula;
using sheets::headingKey;
using sheets::parseCsv;
using sheets::readSheet;
using sheets::Sheet;
using sheets::SheetRow;
using sheets::SheetStyle;
using sheets::unguardFormula;
using sheets::writeCsv;
using sheets::writeSheet;
} // namespace chancery
