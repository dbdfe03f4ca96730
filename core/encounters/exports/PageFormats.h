#pragma once

#include "core/encounters/exports/Exports.h"

/// Tables for people to read.
namespace chancery::encounters {

/// A table's cells as a page shows them, without the columns that would be empty throughout.
struct PrintedTable {
    enum class Column { Roll, Encounter, Quantity, Chance, Notes };

    QString title;
    QString tags;
    QString notes;
    QString problem; ///< Stands in place of the rows.
    QList<Column> columns;
    QStringList headings;
    sheets::CsvRows rows;

    PrintedTable(const TableSet& set, const Table& table);
    QString toHtml() const;
};

QString htmlPage(const TableSet& set);
/// For the Dice Roller plugin, whose links name the note.
QString obsidianNote(const TableSet& set, const QString& noteName);
QString homebreweryPages(const TableSet& set);

/// "Wolf pack (2d4)".
QString nameAndQuantity(const Catalog::Encounter& encounter);
QString htmlText(const QString& text);

} // namespace chancery::encounters
