#pragma once

#include "core/encounters/files/ListColumns.h"

namespace chancery::encounters {

/// Whether a missing list, header or tag column is an error, or is supplied so that it can be filled in.
enum class Gaps { Refuse, Supply };

constexpr qsizetype mostHeadings = 1000;
Diagnostic tooManyHeadings(const QString& file);
QString strayCellsCause(const QStringList& cells);

/// Fails only where the text is not a table with the required headings. Faulty cells are kept for `makeCatalog` to
/// report; a row that cannot join its entry, such as one with a second factor, becomes an entry of its own.
Result<EntryList> readSheetList(QByteArrayView bytes, const QString& file, ListKind kind,
                                const QSet<QString>& declaredKeys, Gaps gaps = Gaps::Refuse,
                                const sheets::ReadChoices& choices = {});
Result<EntryList> readSheetList(sheets::Sheet sheet, const QString& file, ListKind kind,
                                const QSet<QString>& declaredKeys, const sheets::ColumnChoices& choices = {});

/// The list in the form of its `file`, with any column that it has come to need. Ids must be unique.
sheets::CsvRows sheetListRows(const EntryList& list, ListKind kind);
QByteArray writeSheetList(const EntryList& list, ListKind kind);
/// The headings of the list's file, and then those that its entries need.
QStringList neededHeadings(const EntryList& list, ListKind kind);

} // namespace chancery::encounters
