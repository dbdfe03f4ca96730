#pragma once

#include "core/common/Json.h"
#include "core/common/Text.h"
#include "core/sheets/Grid.h"

#include <QHash>

#include <functional>

namespace chancery::sheets {

/// For each text that a file has otherwise than Chancery would write it: how it stands there each time.
using Spellings = QHash<QString, QStringList>;
/// How Chancery writes a text.
using UsualSpelling = QString (*)(const QString& text);
inline QString asItIs(const QString& text) {
    return text;
}

/// `texts` is what was read from each of the `written` cells.
Spellings spellingsOf(const CsvRows& written, const CsvRows& texts, UsualSpelling usual);
/// Gives each text its spellings in turn, and after them the usual one.
void respell(CsvRows& texts, const Spellings& spellings, UsualSpelling usual);

/// How a CSV file was saved, so that it can be written back in the same way.
struct SheetStyle {
    Encoding encoding = Encoding::Utf8;
    QChar separator = u',';
    QString lineEnd = "\r\n";
    bool namesSeparator = false; ///< The file begins with a `sep=` line.
    /// Such as a formula without a guard, or a name with a space after it. Only Save may use these.
    Spellings spellings;

    bool operator==(const SheetStyle&) const = default;
};

/// For a recovery file.
Json spellingsAsJson(const Spellings& spellings);
Spellings spellingsFromJson(const Json& json);

/// A grid whose header is known.
struct Sheet {
    SheetStyle style;
    CsvRows titles; ///< Everything above the header.
    SheetRow header;
    QList<SheetRow> rows; ///< Without blank rows and repeats of the header.
};

/// Says what a column with this heading holds, as a number of the caller's choosing, or nothing if it is unknown.
using HeadingRole = std::function<std::optional<int>(const QString& heading)>;

struct HeaderGuess {
    qsizetype row = 0;    ///< An index into the grid's rows.
    qsizetype roles = -1; ///< How many it names; -1 in a blank grid.
};

/// The row among the first twenty that names the most roles; of equals, the first that is not blank.
HeaderGuess findHeader(const Grid& grid, const HeadingRole& roleOf);
/// The same for a caller that counts the roles of the row at an index itself.
HeaderGuess findHeaderBy(const Grid& grid, const std::function<qsizetype(qsizetype row)>& countRoles);

/// Splits the grid at the row with this index.
Sheet sheetOf(const Grid& grid, qsizetype headerRow);

/// Lower-case letters and digits, without any part in parentheses: "Weight (1–5)" gives "weight".
QString headingKey(const QString& heading);

} // namespace chancery::sheets
