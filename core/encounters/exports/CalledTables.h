#pragma once

#include "core/encounters/tables/Tables.h"

/// Sub-tables as tables of their own, so that every export can write them as it writes a location's.
namespace chancery::encounters {

/// Adds each sub-table after the locations, on the smallest usual die that gives its odds, or else on a d100 or more.
TableSet withSubTables(TableSet set);

/// Follows the calls among the tables of a set, which must outlive it. Numbers are indices into its `tables`.
class TableFinder {
public:
    explicit TableFinder(const TableSet& set);

    /// What `{table:name}` rolls on, or -1.
    int called(const QString& name) const;
    /// Among the sub-tables, or else among the others. -1 if there is none.
    int named(const QString& name, bool isSubTable) const;
    /// This table, and then all that it can lead to. Nothing for -1.
    QList<int> withCalled(int table) const;

private:
    QList<int> calledBy(const text::Template& text) const;

    const TableSet& m_set;
    QHash<QString, int> m_subTables;
    QHash<QString, int> m_locations;
};

/// The tables in the order of an export: each location, and then the sub-tables that it is the first to call. With
/// `onlyLocation`, just that and whatever it can lead to.
TableSet inExportOrder(const TableSet& set, const QString& onlyLocation = {});

} // namespace chancery::encounters
