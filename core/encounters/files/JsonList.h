#pragma once

#include "core/encounters/Campaign.h"

namespace chancery::encounters {

/// Fails where the text is not a list of objects. Faulty values are kept for `makeCatalog` to report.
Result<EntryList> readJsonList(QByteArrayView bytes, const QString& file, ListKind kind);

/// Keeps the members that were read and not used.
QByteArray writeJsonList(const EntryList& list, ListKind kind);

/// The members of an entry's object that Chancery reads.
QStringList usedMembers(ListKind kind);
/// The others that the list's entries have.
QStringList unusedMembers(const EntryList& list, ListKind kind);
/// A member as a cell shows it.
QString memberText(const Json& value);

/// Whether the list's JSON file held members that Chancery does not use.
bool hasUnusedMembers(const EntryList& list, ListKind kind);

} // namespace chancery::encounters
