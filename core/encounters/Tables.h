#pragma once

#include "core/encounters/Catalog.h"
#include "core/encounters/DieRanges.h"

namespace chancery::encounters {

constexpr qsizetype mostConditions = 16;

/// In campaign order, with undeclared tags last. An unknown name is an error.
Result<TagSet> resolveConditions(const Catalog& catalog, const QStringList& names);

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
};

/// The table of each location under one set of conditions, and the words that describe them.
struct TableSet {
    Catalog catalog;
    TagSet conditions;
    QList<Table> tables;

    const Catalog::Encounter& encounter(const Row& row) const { return catalog.encounters[row.encounter]; }
    const Catalog::Place& location(const Table& table) const { return catalog.locations[table.location]; }
    double chance(const Row& row) const { return row.chance; }
    /// "Old Wood (Night, Rain)".
    QString title(const Table& table) const;
    /// "2 shared tags × rare × Night".
    QString reason(const Row& row) const;
    /// Why there is no table; empty where there is one.
    QString problemText(const Table& table) const;
    /// A warning for each empty location, and an error for each where the die is too small or the ranges are faulty.
    Diagnostics problems() const;
};

/// Without a `die`, each location is on its own, or else on d100. A ready-made table is fitted to another die by its
/// odds.
TableSet makeTables(const Catalog& catalog, const TagSet& conditions, const std::optional<TableDie>& die);

/// A set for each of `variants`, such as "Night+Rain", added to the conditions that `always` hold; or just for those.
Result<QList<TableSet>> makeTableSets(const Catalog& catalog, const QStringList& always, const QStringList& variants,
                                      const std::optional<TableDie>& die);

/// "1–18", or "7" for one face.
QString rangeText(const Range& range, QChar dash = u'–');

struct EncounterRoll {
    int roll = 0;
    qsizetype row = 0;
    QString quantity;
};

/// Rolls the die, then the quantity. The table must have ranges.
EncounterRoll rollEncounter(const TableSet& set, const Table& table, random::Random& random);

} // namespace chancery::encounters
