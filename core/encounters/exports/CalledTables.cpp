#include "core/encounters/exports/CalledTables.h"

#include "core/text/Directives.h"

#include <numeric>

namespace chancery::encounters {
namespace {

TableDie dieForWeights(const QList<Weight>& weights) {
    qint64 divisor = 0;
    qint64 sum = 0;
    for (const Weight weight : weights) {
        divisor = std::gcd(divisor, static_cast<qint64>(weight));
        sum += static_cast<qint64>(weight);
    }

    const qint64 parts = sum / divisor;
    for (const int sides : {4, 6, 8, 10, 12, 20}) {
        if (sides % parts == 0)
            return TableDie::flat(sides);
    }

    // With fewer than a few faces to a row, equal rows would get very unequal chances.
    constexpr qsizetype facesToARow = 5;
    int sides = 100;
    while (sides % parts != 0 && sides < facesToARow * weights.size())
        sides *= 10;
    return TableDie::flat(sides > 1000 && parts < sides ? static_cast<int>(parts) : sides);
}

void addSubTable(TableSet& set, const tables::Table& source) {
    Table table{static_cast<int>(set.catalog.locations.size())};
    QList<Weight> weights;
    for (qsizetype i = 0; i < source.entries.size(); ++i) {
        if (source.weights[i] == 0)
            continue;
        table.rows.append({static_cast<int>(set.catalog.encounters.size()), 1});
        weights << source.weights[i];
        Catalog::Encounter& entry = set.catalog.encounters.emplace_back();
        entry.name = source.entries[i].source();
        entry.text = source.entries[i];
    }
    table.die = dieForWeights(weights);
    fitToDie(table, weights);
    set.tables << table;

    Catalog::Place& place = set.catalog.locations.emplace_back();
    place.name = source.name;
    place.kind = Catalog::Place::Kind::SubTable;
}

} // namespace

TableSet withSubTables(TableSet set) {
    const tables::Book book = set.catalog.book;
    for (const tables::Table& table : book.tables()) {
        if (table.canBeRolled())
            addSubTable(set, table);
    }
    return set;
}

TableFinder::TableFinder(const TableSet& set) : m_set(set) {
    for (int index = 0; index < set.tables.size(); ++index) {
        const Catalog::Place& place = set.location(set.tables[index]);
        (place.isSubTable() ? m_subTables : m_locations).insert(keyOf(place.name), index);
    }
}

int TableFinder::called(const QString& name) const {
    return named(name, m_set.catalog.book.indexOf(name) >= 0);
}

int TableFinder::named(const QString& name, bool isSubTable) const {
    return (isSubTable ? m_subTables : m_locations).value(keyOf(name), -1);
}

QList<int> TableFinder::calledBy(const text::Template& text) const {
    QList<int> found;
    for (const text::Piece& call : text::tableCalls(text.pieces())) {
        if (const std::optional<QStringList> names = text::possibleTexts(call.arguments.first())) {
            for (const QString& name : *names)
                found << called(name);
            continue;
        }

        // `{table:Loot {dice:d3}}` may call any whose name begins so.
        const QString prefix = keyOf(call.arguments.first().value(0).words);
        for (const tables::Table& table : m_set.catalog.book.tables()) {
            if (keyOf(table.name).startsWith(prefix))
                found << called(table.name);
        }
    }
    return found;
}

QList<int> TableFinder::withCalled(int table) const {
    if (table < 0)
        return {};

    QList<int> found{table};
    QSet<int> seen{table, -1};
    for (qsizetype i = 0; i < found.size(); ++i) {
        for (const Row& row : m_set.tables[found[i]].rows) {
            const Catalog::Encounter& encounter = m_set.encounter(row);
            for (const int next : calledBy(encounter.text) + calledBy(encounter.notesText)) {
                if (!seen.contains(next)) // What a table overflows into comes straight after it.
                    found.insert(encounter.leadsTo >= 0 ? i + 1 : found.size(), next);
                seen << next;
            }
        }
    }
    return found;
}

TableSet inExportOrder(const TableSet& set, const QString& onlyLocation) {
    const TableSet whole = withSubTables(set);
    const TableFinder finder(whole);
    TableSet ordered{whole.catalog, whole.conditions};
    if (!onlyLocation.isEmpty()) {
        for (const int table : finder.withCalled(finder.named(onlyLocation, false)))
            ordered.tables << whole.tables[table];
        return ordered;
    }

    QList<bool> isPlaced(whole.tables.size());
    const auto place = [&](int table) {
        if (!std::exchange(isPlaced[table], true))
            ordered.tables << whole.tables[table];
    };
    const auto kindAt = [&whole](int table) { return whole.location(whole.tables[table]).kind; };
    for (int table = 0; table < whole.tables.size(); ++table) {
        if (isPlaced[table])
            continue;
        place(table);
        for (int next = table + 1; next < isPlaced.size() && kindAt(next) == Catalog::Place::Kind::Overflow; ++next)
            place(next);
        for (const int called : finder.withCalled(table)) {
            if (kindAt(called) == Catalog::Place::Kind::SubTable)
                place(called);
        }
    }
    return ordered;
}

} // namespace chancery::encounters
