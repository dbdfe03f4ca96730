#pragma once

#include "core/sheets/codecs/Workbooks.h"

#include <QDateTime>

namespace chancery::sheets {

/// A rectangle of cells, counted from 0.
struct CellBlock {
    qint64 row = 0;
    qint64 column = 0;
    qint64 rows = 1;
    qint64 columns = 1;
};

/// Collects the sheets of one workbook within the limits, and throws `WorkbookFault` past them. Blank cells cost
/// nothing unless a filled one lies to their right.
class GridBuilder {
public:
    explicit GridBuilder(MergedCells merged) : m_merged(merged) {}

    /// Gives every cell of the block this text, which is as `tidyCell` leaves it.
    void put(const CellBlock& block, const QString& text);
    void merge(const CellBlock& block);
    void noteFormulaWithoutResult(qint64 row, qint64 column);
    /// Ends the sheet, and starts another.
    Grid take(const QString& title);

private:
    MergedCells m_merged;
    CsvRows m_rows;
    QList<CellBlock> m_merges;
    QList<CellBlock> m_unknown;
    qint64 m_cells = 0;
    qint64 m_characters = 0;
};

/// "3" for "3.0"; anything but a number stays as it is.
QString numberCell(const QString& stored);
/// "2025-01-02", with the time unless that is midnight.
QString dateCell(const QDateTime& moment);

} // namespace chancery::sheets
