#pragma once

#include "core/common/Format.h"
#include "core/sheets/Grid.h"

/// `.xlsx` and `.ods` files. libzip unpacks them and Qt parses their XML. liborcus 0.17 was tried instead: it reads
/// cells with inline text as blank, and does not say which sheets are hidden.
namespace chancery::sheets {

enum class MergedCells {
    FirstOnly, ///< As in a CSV file that is saved from the sheet.
    FillAll,
};

/// For a tool's format table: every kind of file that `readWorkbook` knows.
FormatInfo workbookFormat();
/// Whether a file begins as a workbook does, even one that cannot be read.
bool looksLikeWorkbook(const QByteArray& head);

/// A number is its shortest text, a date is `2025-01-02`, and a formula is its stored result.
Result<Workbook> readWorkbook(QByteArrayView bytes, const QString& file, MergedCells merged);

/// Says that hidden sheets were not read, if there are any.
Diagnostics hiddenSheetWarnings(const Workbook& workbook, const QString& file);

/// Each grid's first row is its header. Plain numbers become numbers, and all else text that no spreadsheet takes
/// for a formula or a date. Titles are cut and changed as Excel demands.
Result<QByteArray> writeXlsx(const Workbook& workbook);

class Archive;
/// These throw `WorkbookFault`.
Workbook readXlsx(Archive& archive, MergedCells merged);
Workbook readOds(Archive& archive, MergedCells merged);

} // namespace chancery::sheets
