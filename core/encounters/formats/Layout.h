#pragma once

#include "core/encounters/formats/Headings.h"

namespace chancery::encounters {

struct RollColumn {
    qsizetype column = 0;
    qsizetype highColumn = -1; ///< Where the two ends are in two columns.
    QString die;               ///< Empty unless the heading has one.
    QString name;              ///< The heading without the die.

    QString rangeIn(const sheets::SheetRow& row) const;
};

/// A sheet with a role for each column.
struct Layout {
    sheets::Sheet sheet; ///< Every column has a heading. A table that was folded in two is unfolded.
    QList<ColumnRole> roles;
    QList<RollColumn> rolls;
    bool isGuess = false; ///< Something rests on the cells, for want of a heading.
    Diagnostics warnings; ///< Their places have only a `row`.

    /// The first such column, or -1.
    qsizetype columnOf(ColumnRole role) const { return roles.indexOf(role); }
    QList<qsizetype> columnsOf(ColumnRole role) const;
    bool has(ColumnRole role) const { return roles.contains(role); }
    /// Without names, a sheet gives nothing.
    bool hasNames() const { return has(ColumnRole::Name) || has(ColumnRole::Result); }
    bool hasTerrains() const { return has(ColumnRole::Terrain) || has(ColumnRole::Tick); }
};

/// For finding a CSV file's separator.
sheets::HeadingRole knownHeadings(const sheets::ColumnChoices& choices);
/// The index of the header row, if any row has a known heading.
std::optional<qsizetype> headerRowOf(const sheets::Grid& grid, const sheets::ColumnChoices& choices);
/// Whether a grid without a header is a column of ranges and then the results.
bool startsWithRanges(const sheets::Grid& grid);

/// The grid is not blank.
Layout layoutOf(const sheets::Grid& grid, const sheets::ReadChoices& choices);

} // namespace chancery::encounters
