#include "core/encounters/tables/Tables.h"

#include "core/common/Tr.h"
#include "core/encounters/tables/Overflow.h"

#include <algorithm>
#include <numeric>

namespace chancery::encounters {
namespace {

/// For one shared tag.
Weight unitWeight(const Catalog::Encounter& encounter, const TagSet& conditions) {
    if (encounter.isFilteredOut || !encounter.isAllowedBy(conditions))
        return 0;
    const auto isActive = [&conditions](int tag) { return conditions.contains(tag); };
    return Weight(encounter.factor) << std::ranges::count_if(encounter.tags, isActive);
}

std::vector<Weight> unitWeights(const Catalog& catalog, const TagSet& conditions) {
    std::vector<Weight> weights;
    weights.reserve(catalog.encounters.size());
    for (const Catalog::Encounter& encounter : catalog.encounters)
        weights.push_back(unitWeight(encounter, conditions));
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
        if (catalog.encounters[encounter].isFilteredOut)
            continue;
        const Range& range = catalog.encounters[encounter].range;
        const double chance = static_cast<double>(range.ways) / location.die->rolls;
        table.rows.append({encounter, 1, chance, range, chance});
        ways << range.ways;
    }
    if (ways.isEmpty() || ways.size() < location.ownRows.size() || table.die.faces != location.die->faces)
        fitToDie(table, ways);
}

Result<TagSet> findConditions(const Catalog& catalog, const QStringList& names) {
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
            continue;
        }

        const auto rival =
            std::ranges::find_if(conditions, [&](int other) { return catalog.excludeEachOther(tag, other); });
        if (rival != conditions.end())
            errors << Diagnostic::error(
                "exclusive-conditions",
                Tr::tr("\"%1\" and \"%2\" exclude each other, as tags of the type \"%3\"; choose one")
                    .arg(catalog.tags[*rival].name, catalog.tags[tag].name, catalog.tags[tag].type));
        else if (!conditions.contains(tag))
            conditions << tag;
    }
    return Result<TagSet>::unlessErrors(conditions, errors);
}

} // namespace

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

Result<TagSet> resolveConditions(const Catalog& catalog, const QStringList& names, const QStringList& overriding) {
    const Result<TagSet> usual = findConditions(catalog, names);
    const Result<TagSet> stronger = findConditions(catalog, overriding);
    if (!usual || !stronger)
        return usual.diagnostics + stronger.diagnostics;

    TagSet conditions = *usual;
    for (const int tag : *stronger) {
        conditions.removeIf([&](int other) { return other == tag || catalog.excludeEachOther(tag, other); });
        conditions << tag;
    }
    if (conditions.size() > mostConditions)
        return Diagnostic::error("limit", Tr::tr("at most %1 conditions can be active at once").arg(mostConditions));

    const auto order = [&catalog](int tag) {
        return std::pair(std::min<qsizetype>(tag, catalog.declaredTags), keyOf(catalog.tags[tag].name));
    };
    std::sort(conditions.begin(), conditions.end(), [&order](int a, int b) { return order(a) < order(b); });
    return conditions;
}

QStringList tagsNamedBy(const Catalog& catalog, const QString& name) {
    const auto isTag = [&catalog](const QString& each) { return catalog.tagByKey.contains(keyOf(each)); };
    const QStringList parts = !name.isEmpty() && isTag(name) ? QStringList{name} : name.split(u'+', Qt::SkipEmptyParts);
    return std::ranges::all_of(parts, isTag) ? parts : QStringList();
}

QString Table::problemId() const {
    constexpr std::array ids{"", "no_encounters", "die_too_small", "bad_ranges"};
    return ids[static_cast<size_t>(problem)];
}

qsizetype Table::rowOf(int face) const {
    return std::ranges::lower_bound(rows, face, {}, [](const Row& row) { return row.range.high; }) - rows.begin();
}

TableSet makeTables(const Catalog& catalog, const TagSet& conditions, const TableLayout& layout) {
    const TableDie usualDie = *TableDie::parse("d100");
    TableSet set{catalog, conditions};
    const std::vector<Weight> unit = unitWeights(catalog, conditions);
    std::vector<int> shared(unit.size());
    for (int index = 0; index < catalog.locations.size(); ++index) {
        const Catalog::Place& location = catalog.locations[index];
        Table table{index, layout.die.value_or(location.die.value_or(usualDie))};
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
    return layout.overflows ? withOverflow(set) : set;
}

Result<QList<TableSet>> makeTableSets(const Catalog& catalog, const QStringList& always, const QStringList& variants,
                                      const TableLayout& layout) {
    QList<TableSet> sets;
    for (const QString& variant : variants.isEmpty() ? QStringList{QString()} : variants) {
        const QStringList tags = tagsNamedBy(catalog, variant);
        const Result<TagSet> conditions = resolveConditions(
            catalog, always, tags.isEmpty() ? variant.trimmed().split(u'+', Qt::SkipEmptyParts) : tags);
        if (!conditions)
            return conditions.diagnostics;
        if (std::ranges::find(sets, *conditions, &TableSet::conditions) == sets.end())
            sets << makeTables(catalog, *conditions, layout);
    }
    return sets;
}

QString titleUnder(const QString& name, const QStringList& conditions) {
    return shownName(conditions.isEmpty() ? name : name + " (" + conditions.join(", ") + u')');
}

Weight TableSet::weight(const Row& row) const {
    const Catalog::Encounter& met = encounter(row);
    return met.range.ways > 0 ? met.range.ways : unitWeight(met, conditions) * row.sharedTags;
}

QString TableSet::title(const Table& table) const {
    return titleUnder(location(table).name, location(table).isSubTable() ? QStringList() : catalog.namesOf(conditions));
}

QString TableSet::reason(const Row& row) const {
    const Catalog::Encounter& met = encounter(row);
    if (met.leadsTo >= 0)
        return Tr::tr("the rarer encounters");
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
        if (!catalog.encountersAt(location(table)).isEmpty())
            return Tr::tr("no encounter is possible here, because the conditions or a filter rule out each one");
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
                      table.problemId(),
                      problemText(table),
                      {.part = location(table).name},
                      {static_cast<int>(ListKind::Locations), location(table).entry, static_cast<int>(Field::Tags)}});
    }
    return found;
}

QString rangeText(const Range& range, QChar dash) {
    return QString::number(range.low) + (range.low == range.high ? QString() : dash + QString::number(range.high));
}

} // namespace chancery::encounters
