#pragma once

#include "core/encounters/Campaign.h"

namespace chancery::encounters {

/// Fails where the text is not a list of objects. Faulty values are kept for `makeCatalog` to report.
Result<EntryList> readJsonList(QByteArrayView bytes, const QString& file, ListKind kind);

/// Keeps the members that were read and not used.
QByteArray writeJsonList(const EntryList& list, ListKind kind);

/// Whether the list's JSON file held members that Chancery does not use.
bool hasUnusedMembers(const EntryList& list, ListKind kind);

} // namespace chancery::encounters
