#pragma once

#include "core/encounters/Campaign.h"

/// The user's own columns, such as CR or Page, which are kept and shown but change no table.
namespace chancery::encounters {

struct ExtraColumn {
    QString heading;
    qsizetype index = -1; ///< Among a sheet's headings; -1 for a member of a JSON list's objects.

    bool operator==(const ExtraColumn&) const = default;
};

QList<ExtraColumn> extraColumns(const EntryList& list, ListKind kind);
/// Where an entry has several rows, the first cell that is not blank.
QString extraCell(const Entry& entry, const ExtraColumn& column);
void setExtraCell(Entry& entry, const ExtraColumn& column, const QString& text);

/// Adds the entries of another list, whose extra columns join those with the same heading or become new ones.
void appendEntries(EntryList& list, EntryList more, ListKind kind);

} // namespace chancery::encounters
