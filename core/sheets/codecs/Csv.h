#pragma once

#include "core/sheets/Sheet.h"

namespace chancery::sheets {

/// Splits text into cells as RFC 4180 does, with the liberties that spreadsheets take. Blank lines are rows too, so
/// row `i` is row `i + 1` of the spreadsheet. Reads at most `mostRows` rows where that is given.
Result<CsvRows> parseCsv(QStringView text, QChar separator, qsizetype mostRows = -1);

/// The error for a sheet past the limits.
Diagnostic tooManyCells(int row);

/// Quotes only the cells that need it. Pass users' text through `guardFormula` first.
QString writeCsv(const CsvRows& rows, QChar separator = u',', const QString& lineEnd = "\r\n");

struct CsvFile {
    Grid grid;
    SheetStyle style;
};

/// The separator is the one of `separators` under which a header names the most roles, unless a `sep=` line gives it.
Result<CsvFile> readCsv(const DecodedText& decoded, const QString& file, const HeadingRole& roleOf,
                        QStringView separators = u",;\t");

/// Finds the encoding, the separator and the header.
Result<Sheet> readSheet(QByteArrayView bytes, const QString& file, const HeadingRole& roleOf,
                        std::optional<Encoding> encoding = {});

/// Guards formulas in every cell but those of the style's `spellings`. Text that the style's encoding lacks makes the
/// file UTF-8 with a mark.
QByteArray writeSheet(CsvRows rows, const SheetStyle& style);

} // namespace chancery::sheets
