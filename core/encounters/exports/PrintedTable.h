#pragma once

#include "core/encounters/tables/Tables.h"

#include <stop_token>

namespace chancery::encounters {

/// A table's cells as a page shows them, without the columns that would be empty throughout.
struct PrintedTable {
    enum class Column { Roll, Encounter, Quantity, Chance, Notes };

    QString name; ///< As written.
    QString title;
    QString die;
    QString tags; ///< The line under the title: the die, the tags, the check and the filters.
    QString notes;
    QString problem;  ///< Why there are no rows, or none for some set of conditions.
    QString footnote; ///< Names the encounters that need other conditions.
    bool isSubTable = false;
    QList<Column> columns; ///< Side by side, several are `Roll`.
    QStringList headings;
    sheets::CsvRows rows;

    QString cell(qsizetype row, Column column) const { return rows[row].value(columns.indexOf(column)); }
    /// "Wolf pack (2d4). Hungry.", for a table that has one column after its ranges.
    QString sentence(qsizetype row) const;
};

/// Tables that begin on a new page.
using PrintedPage = QList<PrintedTable>;

PrintedTable printedTable(const TableSet& set, const Table& table);
PrintedPage printedTables(const TableSet& set);
/// See `PrintedTable::footnote`.
QString footnoteOf(const TableSet& set, const Table& table);

/// A page for each location, or just for one: its table with a column of ranges for each set, and then every table
/// that this can lead to. The sets are of one catalog.
QList<PrintedPage> handoutPages(const QList<TableSet>& sets, const QString& onlyLocation = {},
                                const std::stop_token& stop = {});

} // namespace chancery::encounters
