#include "core/encounters/formats/CampaignBuilder.h"

#include "core/common/Limits.h"
#include "core/common/Tr.h"
#include "core/encounters/Cells.h"
#include "core/encounters/ExtraColumns.h"
#include "core/encounters/files/SheetList.h"
#include "core/encounters/formats/Terrains.h"
#include "core/encounters/tables/OwnTable.h"

#include <algorithm>

namespace chancery::encounters {
namespace {

using sheets::SheetRow;

/// A percentage of a chance column is that many parts, so that it can stand beside plain numbers.
QString chanceAsFactor(const QString& cell) {
    if (!cell.isEmpty() && isNoRange(cell))
        return "0";
    const QString number = cell.endsWith(u'%') ? cell.chopped(1).trimmed() : cell;
    return number != cell && !number.isEmpty() && parseFactor(number) ? number : cell;
}

bool rangesOverlap(const QList<SheetRow>& rows, const RollColumn& roll) {
    QList<std::pair<int, int>> ranges;
    for (const SheetRow& row : rows) {
        if (const std::optional<WrittenRange> range = WrittenRange::parse(roll.rangeIn(row)))
            ranges.append({range->low, std::max(range->low, range->high)});
    }
    std::ranges::sort(ranges);
    const auto reachesNext = [](const auto& first, const auto& second) { return second.first <= first.second; };
    return std::ranges::adjacent_find(ranges, reachesNext) != ranges.end();
}

/// The rows of a monster that is listed twice each name its terrains.
void dropRepeatedTags(Entry& entry) {
    const QStringList tags = std::exchange(entry.tags, {});
    const QList<int> tagRows = std::exchange(entry.origin.tagRows, {});
    QSet<QString> keys;
    for (qsizetype i = 0; i < tags.size(); ++i) {
        if (const QString key = keyOf(tags[i]); !keys.contains(key)) {
            keys << key;
            entry.tags << tags[i];
            entry.origin.tagRows << tagRows.value(i);
        }
    }
}

/// Among rows that are names.
bool isProse(const QString& name) {
    constexpr qsizetype fewestSpaces = 5;
    return name.count(u' ') >= fewestSpaces && QStringView(u".!:").contains(name.back());
}

/// Rows that give no encounter although they hold text, and sentences that give one in a list of names.
Diagnostics proseWarnings(const Layout& layout, const SheetSource& source) {
    constexpr qsizetype rowsForEachRemark = 4;
    const qsizetype nameColumn = layout.columnOf(ColumnRole::Name);
    Diagnostics leftOut;
    Diagnostics sentences;
    for (const SheetRow& row : layout.sheet.rows) {
        const QString name = row.cell(nameColumn);
        const auto lacksRange = [&row](const RollColumn& roll) { return isNoRange(roll.rangeIn(row)); };
        if (layout.rolls.isEmpty() && isProse(name))
            sentences << Diagnostic::warning(
                "prose-row",
                Tr::tr("\"%1\" is read as an encounter; delete its row if it is a remark").arg(excerpt(name)),
                source.placeOf(row.number));
        else if (!layout.rolls.isEmpty() && nameColumn >= 0 && (name.isEmpty() || layout.rolls.size() > 1) &&
                 std::ranges::all_of(layout.rolls, lacksRange))
            leftOut << Diagnostic::warning(
                "prose-row",
                Tr::tr("\"%1\" has no range, so it is left out").arg(excerpt(row.cells.join(u' ').simplified())),
                source.placeOf(row.number));
    }
    return sentences.size() * rowsForEachRemark <= layout.sheet.rows.size() ? leftOut + sentences : leftOut;
}

} // namespace

/// Rewrites a sheet's rows under the headings of a campaign's own list, whose reader then joins them.
class CampaignBuilder::Rows {
public:
    struct Placing {
        QString table;
        QString range;
        qsizetype nameColumn = -1; ///< Unless it is the sheet's.
        QStringList tags;          ///< Besides those of the tag columns.
    };

    Rows(const Layout& of, const SheetSource& from)
        : layout(of), source(from), kind(kindOf(of)), m_extras(of.columnsOf(ColumnRole::Extra)),
          m_tags(of.columnsOf(ColumnRole::Tag)) {
        if (kind != SheetKind::Ranges)
            m_weights = layout.columnOf(kind == SheetKind::Chances ? ColumnRole::Chance : ColumnRole::Factor);
        for (const ColumnRole role : {ColumnRole::Chance, ColumnRole::Factor}) {
            if (layout.has(role) && layout.columnOf(role) != m_weights)
                m_extras << layout.columnOf(role);
        }
        std::ranges::sort(m_extras);

        sheet.header.cells = allHeadings(ListKind::Encounters);
        for (const qsizetype column : std::as_const(m_extras)) {
            const QString& heading = layout.sheet.header.cells[column];
            const std::optional<FieldHeading> known = fieldOfHeading(heading, ListKind::Encounters);
            sheet.header.cells << (known && known->field == Field::Tags ? "extra " + heading : heading);
        }
    }

    /// Leaves the tag columns out, where they have been read as terrains.
    void dropTags() { m_tags.clear(); }

    void add(const SheetRow& row, Placing placing) {
        if (isTooLarge())
            return;
        const auto cell = [&](ColumnRole role) { return row.cell(layout.columnOf(role)); };
        const QString name = placing.nameColumn < 0 ? cell(ColumnRole::Name) : row.cell(placing.nameColumn);
        if (!placing.table.isEmpty() && name.isEmpty() && isNoRange(placing.range))
            return;
        for (const qsizetype column : std::as_const(m_tags))
            placing.tags << row.cell(column);
        placing.tags.removeAll(QString());

        // In the order of `allHeadings`.
        QStringList cells{cell(ColumnRole::Id),
                          name,
                          factorOf(row, name),
                          placing.tags.join(u'\n'),
                          cell(ColumnRole::OnlyWhen),
                          cell(ColumnRole::Quantity),
                          cell(ColumnRole::Notes),
                          placing.table,
                          placing.range};
        cells.reserve(cells.size() + m_extras.size());
        for (const qsizetype column : std::as_const(m_extras))
            cells << row.cell(column);
        sheet.rows.append({row.number, cells});
    }

    qsizetype cellCount() const { return sheet.rows.size() * sheet.header.cells.size(); }
    bool isTooLarge() const { return cellCount() > 2 * limits::sheetCells || sheet.rows.size() > limits::sheetRows; }

    const Layout& layout;
    const SheetSource& source;
    const SheetKind kind;
    sheets::Sheet sheet;

private:
    QString factorOf(const SheetRow& row, const QString& name) const {
        if (m_weights >= 0)
            return kind == SheetKind::Chances ? chanceAsFactor(row.cell(m_weights)) : row.cell(m_weights);
        return kind == SheetKind::Ranges || name.isEmpty() ? QString() : "1";
    }

    QList<qsizetype> m_extras;
    QList<qsizetype> m_tags;
    qsizetype m_weights = -1;
};

SheetKind kindOf(const Layout& layout) {
    if (!layout.hasNames() || layout.sheet.rows.isEmpty())
        return SheetKind::Unknown;
    if (!layout.rolls.isEmpty())
        return SheetKind::Ranges;
    if (layout.has(ColumnRole::Chance))
        return SheetKind::Chances;
    if (layout.hasTerrains() || layout.has(ColumnRole::Tag))
        return SheetKind::Monsters;
    return layout.has(ColumnRole::Factor) ? SheetKind::WeightedNames : SheetKind::Names;
}

Location SheetSource::placeOf(int row) const {
    Location place = where;
    (countsLines ? place.line : place.row) = row;
    return place;
}

void noteSource(EntryList& list, const SheetSource& source) {
    for (Entry& entry : list.entries)
        entry.origin.source = source.placeOf(entry.origin.row);
}

void CampaignBuilder::add(const Layout& layout, const SheetSource& source) {
    for (Diagnostic warning : layout.warnings) {
        warning.where = source.placeOf(warning.where.row);
        m_problems << warning;
    }

    m_problems << proseWarnings(layout, source);

    Rows rows(layout, source);
    if (rows.kind == SheetKind::Ranges)
        addRanges(rows);
    else if (rows.kind == SheetKind::Chances)
        addByTerrain(rows, nullptr);
    else if (rows.kind == SheetKind::Monsters)
        addMonsters(rows);
    else
        addNames(rows);
}

void CampaignBuilder::addEncountersAlone(const Layout& layout, const SheetSource& source) {
    Rows rows(layout, source);
    for (const SheetRow& row : layout.sheet.rows)
        rows.add(row, {});
    append(entriesOf(rows));
}

void CampaignBuilder::addRanges(Rows& rows) {
    const Layout& layout = rows.layout;
    if (layout.has(ColumnRole::Result))
        return addResultColumns(rows);
    if (layout.rolls.size() > 1)
        return addRollColumns(rows);

    const RollColumn& roll = layout.rolls.first();
    if ((layout.hasTerrains() || layout.has(ColumnRole::Tag)) && rangesOverlap(layout.sheet.rows, roll))
        return addByTerrain(rows, &roll);

    const QString table = addLocation(rows, rows.source.title, roll.die);
    const Terrains terrains(layout, Terrains::Blank::IsNone);
    for (qsizetype i = 0; i < layout.sheet.rows.size(); ++i) {
        Rows::Placing placing{table, roll.rangeIn(layout.sheet.rows[i])};
        for (const qsizetype terrain : layout.hasTerrains() ? terrains.ofRows[i] : QList<qsizetype>())
            placing.tags << terrains.names[terrain];
        rows.add(layout.sheet.rows[i], placing);
    }
    append(entriesOf(rows));
}

void CampaignBuilder::addResultColumns(Rows& rows) {
    const Layout& layout = rows.layout;
    for (const qsizetype column : layout.columnsOf(ColumnRole::Result)) {
        const auto toTheRight = std::ranges::upper_bound(layout.rolls, column, {}, &RollColumn::column);
        const RollColumn& roll = toTheRight == layout.rolls.begin() ? *toTheRight : *(toTheRight - 1);
        const QString table = addLocation(rows, layout.sheet.header.cells[column], roll.die);
        for (const SheetRow& row : layout.sheet.rows)
            rows.add(row, {table, roll.rangeIn(row), column});
    }
    append(entriesOf(rows));
}

void CampaignBuilder::addRollColumns(Rows& rows) {
    for (const RollColumn& roll : rows.layout.rolls) {
        const QString table = addLocation(rows, roll.name, roll.die);
        for (const SheetRow& row : rows.layout.sheet.rows) {
            if (const QString range = roll.rangeIn(row); !isNoRange(range))
                rows.add(row, {table, range});
        }
    }
    append(entriesOf(rows));
}

/// Without `roll`, the rows have chances.
void CampaignBuilder::addByTerrain(Rows& rows, const RollColumn* roll) {
    const Layout& layout = rows.layout;
    const Terrains terrains(layout, Terrains::Blank::MayBeAbove);
    if (terrains.isTooLarge())
        m_problems << tooManyTags(rows.source.where.file);
    if (!layout.hasTerrains())
        rows.dropTags();

    QStringList tables;
    for (const QString& name : terrains.names.isEmpty() ? QStringList{rows.source.title} : terrains.names)
        tables << addLocation(rows, name, roll ? roll->die : QString());

    const auto leaveOut = [&](const SheetRow& row, const char* id, const QString& cause) {
        m_problems << Diagnostic::warning(id, cause, rows.source.placeOf(row.number));
    };
    for (qsizetype i = 0; i < layout.sheet.rows.size() && !terrains.isTooLarge(); ++i) {
        const SheetRow& row = layout.sheet.rows[i];
        const QString name = row.cell(layout.columnOf(ColumnRole::Name));
        const QList<qsizetype> places = terrains.names.isEmpty() ? QList<qsizetype>{0} : terrains.ofRows[i];
        if (!roll && (name.isEmpty() || sheets::headingKey(name) == u"total")) {
            leaveOut(row, "total-row", Tr::tr("this row has no name or is a total, so it is left out"));
            continue;
        }
        if (places.isEmpty())
            leaveOut(row, "no-terrain", Tr::tr("\"%1\" has no terrain, so it is left out").arg(excerpt(name)));
        for (const qsizetype place : places)
            rows.add(row, {tables[place], roll ? roll->rangeIn(row) : QString()});
    }
    append(entriesOf(rows));
}

void CampaignBuilder::addMonsters(Rows& rows) {
    const Layout& layout = rows.layout;
    const Terrains terrains(layout, Terrains::Blank::IsNone);
    if (terrains.isTooLarge())
        m_problems << tooManyTags(rows.source.where.file);
    if (terrains.names.isEmpty())
        return addNames(rows);
    if (!layout.hasTerrains())
        rows.dropTags();

    for (qsizetype i = 0; i < layout.sheet.rows.size(); ++i) {
        Rows::Placing placing;
        for (const qsizetype terrain : terrains.ofRows[i])
            placing.tags << terrains.names[terrain];
        rows.add(layout.sheet.rows[i], placing);
    }
    EntryList monsters = entriesOf(rows);

    // Tags would mix a second list's monsters with the first's, so its locations get tables of their own.
    const bool isFirstList = m_terrainTags.isEmpty();
    QHash<QString, QString> tables;
    for (const QString& terrain : terrains.names) {
        tables.insert(keyOf(terrain), addLocation(rows, terrain));
        if (isFirstList)
            m_campaign.entries(ListKind::Locations).last().tags = QStringList{terrain};
    }
    if (isFirstList) {
        m_terrainTags = terrains.names;
        return append(std::move(monsters));
    }

    for (const Entry& monster : std::exchange(monsters.entries, {})) {
        QHash<QString, bool> placed;
        for (const QString& tag : monster.tags) {
            if (const QString table = tables.value(keyOf(tag)); !table.isEmpty() && !std::exchange(placed[table], true))
                monsters.entries.emplace_back(monster).table = table;
        }
        if (placed.isEmpty())
            m_problems << Diagnostic::warning(
                "no-terrain", Tr::tr("\"%1\" has no terrain, so it is left out").arg(excerpt(monster.name)),
                monster.origin.source);
    }
    append(std::move(monsters));
}

void CampaignBuilder::addNames(Rows& rows) {
    for (const SheetRow& row : rows.layout.sheet.rows)
        rows.add(row, {});
    EntryList names = entriesOf(rows);

    const qsizetype count = names.entries.size();
    const bool fitsADie = rows.kind == SheetKind::Names && QList<qsizetype>{4, 6, 8, 10, 12, 20}.contains(count);
    const QString table = addLocation(rows, rows.source.title, fitsADie ? "d" + QString::number(count) : QString());
    for (Entry& entry : names.entries)
        entry.table = table;
    append(std::move(names));
}

QString CampaignBuilder::addLocation(const Rows& rows, const QString& name, const QString& die) {
    const QString unique = m_names.take(keyOf(name).isEmpty() ? Tr::tr("Table") : name.simplified());
    const Location where = rows.source.placeOf(rows.layout.sheet.header.number);
    m_campaign.entries(ListKind::Locations).append({.name = unique, .die = die, .origin = {.source = where}});
    return unique;
}

EntryList CampaignBuilder::entriesOf(Rows& rows) {
    m_cells += rows.cellCount();
    if (rows.isTooLarge() || m_cells > 2 * limits::sheetCells) {
        m_problems << Diagnostic::error("limit", Tr::tr("the file's tables would have too many rows in all"),
                                        rows.source.where);
        return {};
    }

    Result<EntryList> list =
        readSheetList(std::exchange(rows.sheet, {}), rows.source.where.file, ListKind::Encounters, {});
    for (Diagnostic problem : std::as_const(list.diagnostics)) {
        problem.where = rows.source.placeOf(problem.where.row);
        if (problem.id != u"unused-column")
            m_problems << problem;
    }
    if (!list)
        return {};
    for (Entry& entry : list->entries) {
        if (const bool hasSeveralRows = entry.origin.unusedCells.size() > 1; hasSeveralRows)
            dropRepeatedTags(entry);
    }
    noteSource(*list, rows.source);
    return std::move(*list);
}

void CampaignBuilder::append(EntryList encounters) {
    appendEntries(m_campaign.list(ListKind::Encounters), std::move(encounters), ListKind::Encounters);
}

/// A location with more possible encounters than a d100 has faces gets a d1000.
void CampaignBuilder::chooseLargeDice() {
    QHash<QString, qsizetype> byTable;
    QHash<QString, qsizetype> byTag;
    for (const Entry& entry : std::as_const(m_campaign).entries(ListKind::Encounters)) {
        if (!entry.range.isEmpty() || (entry.factor != u"1" && parseFactor(entry.factor).value == 0))
            continue;
        ++byTable[entry.table];
        QSet<QString> keys;
        for (const QString& tag : entry.table.isEmpty() ? entry.tags : QStringList())
            keys << keyOf(tag);
        for (const QString& key : std::as_const(keys))
            ++byTag[key];
    }

    constexpr qsizetype facesOfD100 = 100;
    for (Entry& location : m_campaign.entries(ListKind::Locations)) {
        const qsizetype count =
            location.tags.isEmpty() ? byTable.value(location.name) : byTag.value(keyOf(location.tags.first()));
        if (count > facesOfD100 && location.die.isEmpty())
            location.die = "d1000";
    }
}

Result<Campaign> CampaignBuilder::take() {
    chooseLargeDice();

    QSet<QString> terrainKeys;
    QList<Entry> tags;
    for (const QString& terrain : std::as_const(m_terrainTags)) {
        terrainKeys << keyOf(terrain);
        tags.append({.name = terrain, .type = Tr::tr("Terrain")});
    }
    for (const QString& name : tagNames(m_campaign)) {
        if (!terrainKeys.contains(keyOf(name)))
            tags.append({.name = name});
    }
    m_campaign.entries(ListKind::Tags) = tags;
    return Result<Campaign>::unlessErrors(m_campaign, m_problems);
}

} // namespace chancery::encounters
