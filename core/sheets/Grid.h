#pragma once

#include "core/common/Diagnostic.h"

#include <QStringList>

/// Tables as people keep them, whatever the file: a codec gives a `Grid` or a `Workbook`, and `Sheet` finds a grid's
/// header.
namespace chancery::sheets {

using CsvRows = QList<QStringList>;

struct SheetRow {
    int number = 0; ///< As a spreadsheet or an editor shows it.
    QStringList cells;

    /// Missing cells at the end of a row are blank.
    QString cell(qsizetype column) const { return cells.value(column); }
    bool isBlank() const;
    bool operator==(const SheetRow&) const = default;
};

/// Rows of text. Cells are as `cleanCell` leaves them, and blank rows may be absent.
struct Grid {
    enum class Numbering { Rows, Lines };

    QString title; ///< Empty where only the file has a name.
    QList<SheetRow> rows;
    Numbering numbering = Numbering::Rows;
    Diagnostics faults; ///< Cells that could not be read, which matter only if the grid is used.

    bool isBlank() const;
    qsizetype width() const;
    /// The place of a row in a message.
    Location placeOf(int number, const QString& file) const;
};

struct Workbook {
    QList<Grid> grids; ///< The visible ones.
    int hiddenGrids = 0;
};

/// NFC, trimmed, without zero-width characters or a formula guard.
QString cleanCell(const QString& cell);
/// The same for a cell that was never in a CSV file, and so has no guard.
QString tidyCell(const QString& cell);
QStringList withoutTrailingBlanks(QStringList cells);

/// Puts an apostrophe before text that a spreadsheet would run as a formula. A number such as -1 is none.
QString guardFormula(const QString& cell);
QString unguardFormula(const QString& cell);

/// "A" for 0, "AA" for 26.
QString columnLetters(qsizetype column);

} // namespace chancery::sheets
