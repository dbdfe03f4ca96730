#include "core/encounters/Tables.h"

#include "core/common/Tr.h"

#include <algorithm>
#include <numeric>

namespace chancery::encounters {
namespace {

/// Each encounter's weight for one shared tag.
std::vector<Weight> unitWeights(const Catalog& catalog, const TagSet& conditions) {
    const auto isActive = [&conditions](int tag) { return conditions.contains(tag); };
    std::vector<Weight> weights;
    weights.reserve(catalog.encounters.size());
    for (const Catalog::Encounter& encounter : catalog.encounters) {
        const bool isAllowed = encounter.onlyWhen.isEmpty() || std::ranges::any_of(encounter.onlyWhen, isActive);
        weights.push_back(isAllowed ? Weight(encounter.factor) << std::ranges::count_if(encounter.tags, isActive) : 0);
    }
    return weights;
}

/// Goes through the location's tags, not through all encounters. `shared` is scratch space, left all 0.
QList<Row> possibleRows(const Catalog& catalog, const Catalog::Place& location, const std::vector<Weight>& unit,
                        std::vector<int>& shared) {
    std::vector<int> possible;
    for (const int encounter : location.ownRows) {
        if (unit[encounter] > 0 && shared[encounter]++ == 0)
            possible.push_back(encounter);
    }
    for (const int tag : location.tags) {
        for (const int encounter : catalog.tags[tag].encounters) {
            if (unit[encounter] > 0 && shared[encounter]++ == 0)
                possible.push_back(encounter);
        }
    }
    std::sort(possible.begin(), possible.end());
    QList<Row> rows;
    rows.reserve(std::ssize(possible));
    for (const int encounter : possible)
        rows.append({encounter, std::exchange(shared[encounter], 0)});
    return rows;
}

void fitToDie(Table& table, const QList<Weight>& weights) {
    const TableDie& die = table.die;
    const auto sum = static_cast<double>(std::accumulate(weights.cbegin(), weights.cend(), Weight(0)));
    for (qsizetype i = 0; i < weights.size(); ++i)
        table.rows[i].probability = static_cast<double>(weights[i]) / sum;

    if (weights.isEmpty() || weights.size() > die.faces.size()) {
        table.problem = weights.isEmpty() ? Table::Problem::NoEncounters : Table::Problem::DieTooSmall;
        return;
    }
    const QList<Range> ranges = dieRanges(weights, die);
    for (qsizetype i = 0; i < ranges.size(); ++i) {
        table.rows[i].range = ranges[i];
        table.rows[i].chance = static_cast<double>(ranges[i].ways) / die.rolls;
    }
    if (die.isBell())
        std::sort(table.rows.begin(), table.rows.end(),
                  [](const Row& a, const Row& b) { return a.range.low < b.range.low; });
}

void weigh(Table& table, const std::vector<Weight>& unit) {
    QList<Weight> weights;
    weights.reserve(table.rows.size());
    for (const Row& row : std::as_const(table.rows))
        weights << unit[row.encounter] * row.sharedTags;
    fitToDie(table, weights);
}

void copyOwnRanges(Table& table, const Catalog& catalog) {
    const Catalog::Place& location = catalog.locations[table.location];
    QList<Weight> ways;
    for (const int encounter : location.ownRows) {
        const Range& range = catalog.encounters[encounter].range;
        const double chance = static_cast<double>(range.ways) / location.die->rolls;
        table.rows.append({encounter, 1, chance, range, chance});
        ways << range.ways;
    }
    if (ways.isEmpty() || table.die.faces != location.die->faces)
        fitToDie(table, ways);
}

} // namespace

Result<TagSet> resolveConditions(const Catalog& catalog, const QStringList& names) {
    TagSet conditions;
    Diagnostics errors;
    for (const QString& name : names) {
        const int tag = catalog.tagByKey.value(keyOf(name), -1);
        if (tag < 0) {
            QStringList known;
            for (const Catalog::Tag& each : catalog.tags)
                known << each.name;
            errors << Diagnostic::error(
                "unknown-condition", Tr::tr("the condition \"%1\" is not a tag of this campaign; the nearest are: %2")
                                         .arg(excerpt(name), text::nearestNames(name, known).join(", ")));
        } else if (!conditions.contains(tag)) {
            conditions << tag;
        }
    }
    if (conditions.size() > mostConditions)
        errors << Diagnostic::error("limit", Tr::tr("at most %1 conditions can be active at once").arg(mostConditions));
    const auto order = [&catalog](int tag) {
        return std::pair(std::min<qsizetype>(tag, catalog.declaredTags), keyOf(catalog.tags[tag].name));
    };
    std::sort(conditions.begin(), conditions.end(), [&order](int a, int b) { return order(a) < order(b); });
    return Result<TagSet>::unlessErrors(conditions, errors);
}

TableSet makeTables(const Catalog& catalog, const TagSet& conditions, const std::optional<TableDie>& die) {
    const TableDie usualDie = *TableDie::parse("d100");
    TableSet set{catalog, conditions};
    const std::vector<Weight> unit = unitWeights(catalog, conditions);
    std::vector<int> shared(unit.size());
    for (int index = 0; index < catalog.locations.size(); ++index) {
        const Catalog::Place& location = catalog.locations[index];
        Table table{index, die.value_or(location.die.value_or(usualDie))};
        if (!location.faults.isEmpty()) {
            table.problem = Table::Problem::BadRanges;
        } else if (location.hasRanges) {
            copyOwnRanges(table, catalog);
        } else {
            table.rows = possibleRows(catalog, location, unit, shared);
            weigh(table, unit);
        }
        set.tables << std::move(table);
    }
    return set;
}

Result<QList<TableSet>> makeTableSets(const Catalog& catalog, const QStringList& always, const QStringList& variants,
                                      const std::optional<TableDie>& die) {
    QList<TableSet> sets;
    for (const QString& variant : variants.isEmpty() ? QStringList{QString()} : variants) {
        const bool isOneTag = !variant.isEmpty() && catalog.tagByKey.contains(keyOf(variant));
        const Result<TagSet> conditions = resolveConditions(
            catalog, always + (isOneTag ? QStringList{variant} : variant.trimmed().split(u'+', Qt::SkipEmptyParts)));
        if (!conditions)
            return conditions.diagnostics;
        if (std::ranges::find(sets, *conditions, &TableSet::conditions) == sets.end())
            sets << makeTables(catalog, *conditions, die);
    }
    return sets;
}

QString TableSet::title(const Table& table) const {
    const QString suffix = conditions.isEmpty() ? QString() : " (" + catalog.namesOf(conditions).join(", ") + ")";
    return shownName(location(table).name + suffix);
}

QString TableSet::reason(const Row& row) const {
    const Catalog::Encounter& met = encounter(row);
    if (met.range.ways > 0)
        return Tr::tr("its range %1").arg(rangeText(met.range));

    QStringList parts;
    if (!met.isInOwnTable)
        parts << Tr::tr("%n shared tag(s)", nullptr, row.sharedTags);
    if (met.isInOwnTable)
        parts << Tr::tr("its factor %1").arg(met.writtenFactor.isEmpty() ? "1" : met.writtenFactor);
    else if (met.factor != factorUnit)
        parts << met.writtenFactor;
    for (const int condition : conditions) {
        if (met.tags.contains(condition))
            parts << shownName(catalog.tags[condition].name);
    }
    return parts.join(" × ");
}

QString TableSet::problemText(const Table& table) const {
    if (table.problem == Table::Problem::NoEncounters) {
        const QString tags = catalog.namesOf(location(table).tags).join(", ");
        return Tr::tr("no encounter is possible here; give one a tag of this location (%1)")
            .arg(tags.isEmpty() ? Tr::tr("it has none") : tags);
    }
    if (table.hasRanges())
        return {};
    if (table.problem == Table::Problem::BadRanges)
        return location(table).faults.first().cause;
    const QString larger = TableDie::smallestWith(table.rows.size());
    return Tr::tr("%1 is too small, with %2 faces for %3 possible encounters; %4")
        .arg(table.die.name, QString::number(table.die.faces.size()), QString::number(table.rows.size()),
             larger.isEmpty() ? Tr::tr("give the location fewer or narrower tags") : Tr::tr("use %1").arg(larger));
}

Diagnostics TableSet::problems() const {
    Diagnostics found;
    for (const Table& table : tables) {
        found << location(table).faults;
        if (table.hasRanges() || table.problem == Table::Problem::BadRanges)
            continue;
        const bool isEmpty = table.problem == Table::Problem::NoEncounters;
        found.append({isEmpty ? Diagnostic::Severity::Warning : Diagnostic::Severity::Error,
                      isEmpty ? "no_encounters" : "die_too_small",
                      problemText(table),
                      {.part = location(table).name},
                      {static_cast<int>(ListKind::Locations), location(table).entry, static_cast<int>(Field::Tags)}});
    }
    return found;
}

QString rangeText(const Range& range, QChar dash) {
    return QString::number(range.low) + (range.low == range.high ? QString() : dash + QString::number(range.high));
}

EncounterRoll rollEncounter(const TableSet& set, const Table& table, random::Random& random) {
    const int roll = table.die.roll(random);
    const auto row = std::ranges::find_if(table.rows, [roll](const Row& each) { return roll <= each.range.high; });
    Q_ASSERT(row != table.rows.end());
    return {roll, row - table.rows.begin(), set.encounter(*row).quantity.roll(random)};
}

} // namespace chancery::encounters
