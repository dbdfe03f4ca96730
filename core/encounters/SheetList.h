#pragma once

#include "core/encounters/Campaign.h"

namespace chancery::encounters {

/// Whether a missing list, header or tag column is an error, or is supplied so that it can be filled in.
enum class Gaps { Refuse, Supply };

/// Fails only where the text is not a table with the required headings. Faulty cells are kept for `makeCatalog` to
/// report; a row that cannot join its entry, such as one with a second factor, becomes an entry of its own.
Result<EntryList> readSheetList(QByteArrayView bytes, const QString& file, ListKind kind,
                                const QSet<QString>& declaredKeys, Gaps gaps = Gaps::Refuse);

/// Writes the list in the form of its `file`, adding any column that it has come to need. Ids must be unique.
QByteArray writeSheetList(const EntryList& list, ListKind kind);

/// The headings that Chancery and Tag Random Tables share.
QStringList standardHeadings(ListKind kind);

} // namespace chancery::encounters
