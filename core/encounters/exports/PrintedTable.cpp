#include "core/encounters/exports/PrintedTable.h"

#include "core/common/Text.h"
#include "core/common/Tr.h"
#include "core/encounters/Texts.h"
#include "core/encounters/exports/CalledTables.h"

#include <algorithm>

namespace chancery::encounters {
namespace {

using Column = PrintedTable::Column;

/// One location under one set of conditions. Only some sets may need a table to overflow into.
struct Side {
    const TableSet* set = nullptr;
    const Table* table = nullptr;
    QString heading;
};

struct PrintedLine {
    const Catalog::Encounter* encounter = nullptr;
    QStringList ranges; ///< One for each side.
    double chance = 0;
};

QString asSentence(QString problem) {
    problem[0] = problem[0] == u'd' ? problem[0] : problem[0].toUpper(); // A die's name keeps its case.
    return problem;
}

QString absentText(const QList<Side>& sides, const Catalog& catalog, const Catalog::Place& location) {
    QStringList absent;
    for (const int index : location.hasRanges ? QList<int>() : catalog.encountersAt(location)) {
        const Catalog::Encounter& encounter = catalog.encounters[index];
        const auto allows = [&encounter](const Side& side) { return encounter.isAllowedBy(side.set->conditions); };
        if (!encounter.isFilteredOut && std::ranges::none_of(sides, allows))
            absent << printedName(encounter) + " (" + catalog.onlyWhenText(encounter) + u')';
    }
    return absent.isEmpty() ? QString() : Tr::tr("Only under other conditions: %1.").arg(absent.join("; "));
}

/// A flat die has its rows in campaign order under any conditions, so that every column rises. On a bell curve only
/// the first can.
QList<PrintedLine> linesOf(const QList<Side>& sides) {
    QList<PrintedLine> lines;
    QHash<int, qsizetype> lineOfEncounter;
    bool keepsItsOrder = sides.size() == 1;
    for (qsizetype i = 0; i < sides.size(); ++i) {
        const auto& [set, table, heading] = sides[i];
        if (!table || !table->hasRanges())
            continue;
        keepsItsOrder |= table->die.isBell() || set->location(*table).hasRanges || set->location(*table).isSubTable();
        for (const Row& row : table->rows) {
            const Catalog::Encounter& encounter = set->encounter(row);
            const int key = encounter.leadsTo >= 0 ? -1 : row.encounter;
            if (!lineOfEncounter.contains(key)) {
                lineOfEncounter.insert(key, lines.size());
                lines.append({&encounter, QStringList(sides.size(), "—"), row.chance});
            }
            lines[lineOfEncounter[key]].ranges[i] = rangeText(row.range);
        }
    }

    std::ranges::stable_sort(lines, {}, [keepsItsOrder](const PrintedLine& line) {
        return std::pair(line.encounter->leadsTo >= 0, keepsItsOrder ? 0 : line.encounter->entry);
    });
    return lines;
}

enum class Chances { Show, Omit };

void fillCells(PrintedTable& printed, const QList<Side>& sides, Chances chances) {
    const QList<PrintedLine> lines = linesOf(sides);
    printed.rows.resize(lines.size());
    const auto addColumn = [&](Column column, const QString& heading, const auto& cellOf) {
        QStringList cells;
        for (const PrintedLine& line : lines)
            cells << cellOf(line);
        if (lines.isEmpty() || (column != Column::Encounter && std::ranges::all_of(cells, &QString::isEmpty)))
            return;
        printed.columns << column;
        printed.headings << heading;
        for (qsizetype row = 0; row < cells.size(); ++row)
            printed.rows[row] << cells[row];
    };

    for (qsizetype i = 0; i < sides.size(); ++i)
        addColumn(Column::Roll, sides[i].heading, [i](const PrintedLine& line) { return line.ranges[i]; });
    addColumn(Column::Encounter, printed.isSubTable ? Tr::tr("Result") : Tr::tr("Encounter"),
              [](const PrintedLine& line) { return printedName(*line.encounter); });
    addColumn(Column::Quantity, Tr::tr("Quantity"),
              [](const PrintedLine& line) { return line.encounter->quantity.exported(); });
    if (chances == Chances::Show && !printed.isSubTable)
        addColumn(Column::Chance, Tr::tr("Chance"), [](const PrintedLine& line) { return percentText(line.chance); });
    addColumn(Column::Notes, Tr::tr("Notes"), [](const PrintedLine& line) { return printedNotes(*line.encounter); });
}

QString subtitleOf(const Catalog& catalog, const Catalog::Place& location, const QString& die) {
    QStringList parts{shownName(catalog.namesOf(location.tags).join(", "))};
    if (!die.isEmpty() && !location.isSubTable())
        parts.prepend(Tr::tr("Roll %1").arg(die));
    if (EncounterCheck::parse(location.check))
        parts << Tr::tr("Check %1").arg(location.check);
    if (!location.isSubTable())
        parts << catalog.filters;
    parts.removeAll(QString());
    return parts.join(" · ");
}

/// At least one side has a table.
PrintedTable printedSides(QList<Side> sides, Chances chances) {
    const Side first = *std::ranges::find_if(sides, [](const Side& side) { return side.table != nullptr; });
    const Catalog::Place& location = first.set->location(*first.table);
    PrintedTable printed{.name = location.name,
                         .title = first.set->title(*first.table),
                         .die = first.table->die.name,
                         .notes = location.notes,
                         .footnote = absentText(sides, first.set->catalog, location),
                         .isSubTable = location.isSubTable()};
    if (printed.isSubTable)
        sides = {{first.set, first.table, printed.die}};
    fillCells(printed, sides, chances);
    printed.tags = subtitleOf(first.set->catalog, location, printed.rows.isEmpty() ? QString() : printed.die);

    QStringList problems;
    for (const auto& [set, table, heading] : std::as_const(sides)) {
        if (table && !table->hasRanges())
            problems << (sides.size() == 1 ? asSentence(set->problemText(*table))
                                           : heading + ": " + set->problemText(*table));
    }
    printed.problem = problems.join(u'\n');
    return printed;
}

class HandoutMaker {
public:
    explicit HandoutMaker(const QList<TableSet>& sets) : m_shared(sets.first().conditions) {
        for (const TableSet& set : sets) {
            m_sets << withSubTables(set);
            m_shared.removeIf([&set](int tag) { return !set.conditions.contains(tag); });
        }
        for (const TableSet& set : std::as_const(m_sets))
            m_finders.emplace_back(set);
    }

    PrintedPage pageOf(const QString& location) const {
        QList<std::pair<QString, bool>> wanted;
        for (qsizetype i = 0; i < m_sets.size(); ++i) {
            for (const int table : m_finders[i].withCalled(m_finders[i].named(location, false))) {
                const Catalog::Place& place = m_sets[i].location(m_sets[i].tables[table]);
                if (const std::pair key(place.name, place.isSubTable()); !wanted.contains(key))
                    wanted << key;
            }
        }
        std::ranges::stable_sort(wanted, {}, &std::pair<QString, bool>::second);

        PrintedPage page;
        for (const auto& [name, isSubTable] : std::as_const(wanted))
            page << sideBySide(name, isSubTable);
        return page;
    }

private:
    /// The conditions that tell this set from the others.
    QString headingOf(const TableSet& set) const {
        TagSet own = set.conditions;
        own.removeIf([this](int tag) { return m_shared.contains(tag); });
        if (own.isEmpty())
            return m_sets.size() == 1 ? Tr::tr("Roll") : Tr::tr("Otherwise");
        return shownName(set.catalog.namesOf(own).join(" + "));
    }

    PrintedTable sideBySide(const QString& name, bool isSubTable) const {
        QList<Side> sides;
        for (qsizetype i = 0; i < m_sets.size(); ++i) {
            const int table = m_finders[i].named(name, isSubTable);
            sides.append({&m_sets[i], table < 0 ? nullptr : &m_sets[i].tables[table], headingOf(m_sets[i])});
        }
        PrintedTable printed = printedSides(sides, Chances::Omit);
        printed.title = titleUnder(name, m_sets.first().catalog.namesOf(isSubTable ? TagSet() : m_shared));
        return printed;
    }

    QList<TableSet> m_sets;
    std::vector<TableFinder> m_finders;
    TagSet m_shared; ///< The conditions of every set, which go in the title.
};

} // namespace

QString PrintedTable::sentence(qsizetype row) const {
    const QString quantity = cell(row, Column::Quantity);
    const QString remarks = cell(row, Column::Notes);
    const QString counted = cell(row, Column::Encounter) + (quantity.isEmpty() ? QString() : " (" + quantity + u')');
    return remarks.isEmpty() ? counted : counted + ". " + remarks;
}

PrintedTable printedTable(const TableSet& set, const Table& table) {
    return printedSides({{&set, &table, Tr::tr("Roll")}}, Chances::Show);
}

PrintedPage printedTables(const TableSet& set) {
    PrintedPage page;
    for (const Table& table : set.tables)
        page << printedTable(set, table);
    return page;
}

QString footnoteOf(const TableSet& set, const Table& table) {
    return absentText({{&set, &table}}, set.catalog, set.location(table));
}

QList<PrintedPage> handoutPages(const QList<TableSet>& sets, const QString& onlyLocation, const std::stop_token& stop) {
    const HandoutMaker maker(sets);
    if (!onlyLocation.isEmpty())
        return {maker.pageOf(onlyLocation)};

    QList<PrintedPage> pages;
    for (const Catalog::Place& location : sets.first().catalog.locations) {
        if (location.kind == Catalog::Place::Kind::Location && !stop.stop_requested())
            pages << maker.pageOf(location.name);
    }
    return pages;
}

} // namespace chancery::encounters
