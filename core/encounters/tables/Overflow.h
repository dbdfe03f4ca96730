#pragma once

#include "core/encounters/tables/Tables.h"

namespace chancery::encounters {

constexpr qsizetype mostOverflowTables = 100;

/// Splits each table whose die is too small. The commonest encounters keep a face each, and the last row leads to a
/// further table, which follows as a location of its own. One that would need too many stays as it is.
TableSet withOverflow(const TableSet& set);

/// The table at this index and those that it overflows into.
QList<Table> overflowChain(const TableSet& set, int location);

} // namespace chancery::encounters
