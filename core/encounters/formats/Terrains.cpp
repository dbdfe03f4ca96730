#include "core/encounters/formats/Terrains.h"

#include "core/encounters/Campaign.h"
#include "core/encounters/Cells.h"

#include <algorithm>
#include <numeric>

namespace chancery::encounters {
namespace {

/// Stands for "any" or "all" until every terrain is known.
constexpr qsizetype everywhere = -1;

} // namespace

Terrains::Terrains(const Layout& layout, Blank blank) {
    const QList<qsizetype> ticks = layout.columnsOf(ColumnRole::Tick);
    const QList<qsizetype> columns = layout.columnsOf(layout.hasTerrains() ? ColumnRole::Terrain : ColumnRole::Tag);
    QList<qsizetype> tickTerrains;
    for (const qsizetype column : ticks)
        tickTerrains << indexOf(layout.sheet.header.cells[column]);

    for (const sheets::SheetRow& row : layout.sheet.rows) {
        QList<qsizetype>& terrains = ofRows.emplace_back();
        for (qsizetype i = 0; i < ticks.size(); ++i) {
            if (readTick(row.cell(ticks[i])).value_or(false))
                terrains << tickTerrains[i];
        }
        for (const qsizetype column : columns)
            terrains << readCell(row.cell(column));
    }

    if (blank == Blank::MayBeAbove && !m_isOneWrittenTwice && ticks.isEmpty())
        fillDown();
    spellOutEverywhere();
}

bool Terrains::isTooLarge() const {
    return m_uses > mostTagUses;
}

qsizetype Terrains::indexOf(const QString& name) {
    const qsizetype index = m_indices.value(keyOf(name), names.size());
    m_isOneWrittenTwice |= index < names.size();
    if (index == names.size()) {
        m_indices.insert(keyOf(name), index);
        names << name;
    }
    return index;
}

QList<qsizetype> Terrains::readCell(const QString& cell) {
    m_uses += countTagSeparators(cell);
    QList<qsizetype> terrains;
    for (const QString& name : isTooLarge() ? QStringList() : splitTagCell(cell, {})) {
        if (const QString key = keyOf(name); key == u"any" || key == u"all")
            terrains << everywhere;
        else if (!key.isEmpty())
            terrains << indexOf(name);
    }
    return terrains;
}

void Terrains::fillDown() {
    for (qsizetype row = 1; row < ofRows.size(); ++row) {
        if (ofRows[row].isEmpty())
            ofRows[row] = ofRows[row - 1];
    }
}

void Terrains::spellOutEverywhere() {
    QList<qsizetype> all(names.size());
    std::iota(all.begin(), all.end(), 0);
    for (QList<qsizetype>& terrains : ofRows) {
        if (terrains.contains(everywhere) || isTooLarge()) {
            terrains = isTooLarge() ? QList<qsizetype>() : all;
        } else {
            std::ranges::sort(terrains);
            terrains.erase(std::unique(terrains.begin(), terrains.end()), terrains.end());
        }
        m_uses += terrains.size();
    }
}

} // namespace chancery::encounters
