#pragma once

#include "core/common/Csv.h"
#include "core/common/Text.h"

#include <functional>

namespace chancery {

/// How a sheet was saved, so that it can be written back in the same way.
struct SheetStyle {
    Encoding encoding = Encoding::Utf8;
    QChar separator = u',';
    QString lineEnd = "\r\n";
    bool namesSeparator = false; ///< The file begins with a `sep=` line.

    bool operator==(const SheetStyle&) const = default;
};

struct SheetRow {
    int number = 0; ///< As a spreadsheet shows it.
    QStringList cells;

    /// Missing cells at the end of a row are blank.
    QString cell(qsizetype column) const { return cells.value(column); }
    bool operator==(const SheetRow&) const = default;
};

/// A table as a spreadsheet program saved it. Cells are as `cleanCell` leaves them.
struct Sheet {
    SheetStyle style;
    CsvRows titles; ///< Everything above the header.
    SheetRow header;
    QList<SheetRow> rows; ///< Without blank rows and repeats of the header.
};

/// Says what a column with this heading holds, as a number of the caller's choosing, or nothing if it is unknown.
using HeadingRole = std::function<std::optional<int>(const QString& heading)>;

/// Finds the encoding, the separator and the header: the one among the first rows that names the most roles.
/// Where no row names any, the first row that is not blank is the header.
Result<Sheet> readSheet(QByteArrayView bytes, const QString& file, const HeadingRole& roleOf);

/// Guards formulas in every cell. Text that the style's encoding lacks makes the file UTF-8 with a mark.
QByteArray writeSheet(CsvRows rows, const SheetStyle& style);

/// NFC, trimmed, without zero-width characters or a formula guard.
QString cleanCell(const QString& cell);

/// Lower-case letters and digits, without any part in parentheses: "Weight (1–5)" gives "weight".
QString headingKey(const QString& heading);

} // namespace chancery
