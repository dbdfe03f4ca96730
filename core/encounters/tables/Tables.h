#pragma once

#include "core/encounters/Catalog.h"
#include "core/encounters/tables/DieRanges.h"

namespace chancery::encounters {

constexpr qsizetype mostConditions = 16;

/// In campaign order, with undeclared tags last. An unknown name is an error, and so are two that exclude each other;
/// but one of `overriding` takes the place of one of `names`.
Result<TagSet> resolveConditions(const Catalog& catalog, const QStringList& names, const QStringList& overriding = {});
/// The tag of this name, or else those that it joins with `+`. None if one of them is unknown.
QStringList tagsNamedBy(const Catalog& catalog, const QString& name);

struct Row {
    int encounter = 0;
    int sharedTags = 0;
    double probability = 0;
    Range range;       ///< Unset where the die is too small.
    double chance = 0; ///< On the die, which can miss the probability by several points.
};

struct Table {
    enum class Problem { None, NoEncounters, DieTooSmall, BadRanges };

    int location = 0;
    TableDie die;
    Problem problem = Problem::None;
    QList<Row> rows; ///< Every possible encounter: by rising `low`, or in campaign order where the die is too small.

    bool hasRanges() const { return problem == Problem::None; }
    /// As JSON has it: "die_too_small".
    QString problemId() const;
    /// The index of the row with this face. The table must have ranges.
    qsizetype rowOf(int face) const;
};

/// Gives the rows their probabilities and ranges, or else the table its problem. There is a weight for each row.
void fitToDie(Table& table, const QList<Weight>& weights);

/// The table of each location under one set of conditions, and the words that describe them.
struct TableSet {
    Catalog catalog;
    TagSet conditions;
    QList<Table> tables;

    const Catalog::Encounter& encounter(const Row& row) const { return catalog.encounters[row.encounter]; }
    const Catalog::Place& location(const Table& table) const { return catalog.locations[table.location]; }
    double chance(const Row& row) const { return row.chance; }
    Weight weight(const Row& row) const;
    /// "Old Wood (Night, Rain)". A sub-table has just its name.
    QString title(const Table& table) const;
    /// "2 shared tags × rare × Night".
    QString reason(const Row& row) const;
    /// Why there is no table; empty where there is one.
    QString problemText(const Table& table) const;
    /// A warning for each empty location, and an error for each where the die is too small or the ranges are faulty.
    Diagnostics problems() const;
};

/// "Old Wood (Night, Rain)".
QString titleUnder(const QString& name, const QStringList& conditions);

struct TableLayout {
    /// Without one, each location is on its own, or else on d100. A ready-made table is fitted to another by its odds.
    std::optional<TableDie> die;
    bool overflows = false; ///< See `withOverflow`.
};

/// The table at each index is that of the location at that index in the set's catalog.
TableSet makeTables(const Catalog& catalog, const TagSet& conditions, const TableLayout& layout);

/// A set for each of `variants`, such as "Night+Rain", added to the conditions that `always` hold; or just for those.
Result<QList<TableSet>> makeTableSets(const Catalog& catalog, const QStringList& always, const QStringList& variants,
                                      const TableLayout& layout);

/// "1–18", or "7" for one face.
QString rangeText(const Range& range, QChar dash = u'–');

} // namespace chancery::encounters
