#include "core/encounters/files/RowGroups.h"

#include <numeric>

namespace chancery::encounters {
namespace {

constexpr qsizetype noRow = -1;

/// The entries that have a row with each id. Nearly every id has one.
class IdOwners {
public:
    void add(const QString& id, qsizetype entry) {
        if (id.isEmpty())
            return;
        if (const qsizetype first = m_first.value(id, noRow); first == noRow)
            m_first.insert(id, entry);
        else if (first != entry)
            m_further[id] << entry;
    }

    bool has(const QString& id, qsizetype entry) const {
        return m_first.value(id, noRow) == entry || m_further.value(id).contains(entry);
    }
    qsizetype soleOwner(const QString& id) const { return m_further.contains(id) ? noRow : m_first.value(id, noRow); }

private:
    QHash<QString, qsizetype> m_first;
    QHash<QString, QSet<qsizetype>> m_further;
};

QList<qsizetype> firstRowsByName(const QList<Entry>& rows) {
    QHash<QString, qsizetype> byKey;
    QList<qsizetype> firsts(rows.size(), noRow);
    for (qsizetype i = 0; i < rows.size(); ++i) {
        if (!rows[i].table.isEmpty()) {
            firsts[i] = i;
        } else if (!rows[i].name.isEmpty()) {
            const QString key = keyOf(rows[i].name);
            firsts[i] = byKey.value(key, i);
            byKey.insert(key, firsts[i]);
        }
    }
    return firsts;
}

} // namespace

QList<qsizetype> firstRowsOf(const QList<Entry>& rows) {
    QList<qsizetype> firsts = firstRowsByName(rows);
    if (!firsts.contains(noRow))
        return firsts;

    IdOwners owners;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        if (firsts[i] != noRow)
            owners.add(rows[i].origin.id, firsts[i]);
    }
    for (qsizetype i = 0, above = noRow; i < rows.size(); above = firsts[i++]) {
        if (firsts[i] != noRow)
            continue;
        const QString& id = rows[i].origin.id;
        const bool continues = above != noRow && (id.isEmpty() || owners.has(id, above) || rows[above].origin.id == id);
        firsts[i] = continues ? above : owners.soleOwner(id);
        if (firsts[i] == noRow)
            firsts[i] = i;
    }
    return firsts;
}

void keepRows(QList<Entry>& rows, const QList<qsizetype>& kept) {
    QList<qsizetype> placeOfRow(rows.size());
    std::iota(placeOfRow.begin(), placeOfRow.end(), 0);
    QList<qsizetype> rowInPlace = placeOfRow;
    for (qsizetype place = 0; place < kept.size(); ++place) {
        const qsizetype from = placeOfRow[kept[place]];
        if (from == place)
            continue;
        rows.swapItemsAt(place, from);
        placeOfRow[rowInPlace[place]] = from;
        rowInPlace[from] = rowInPlace[place];
    }

    rows.resize(kept.size());
    if (2 * rows.size() < rows.capacity())
        rows.squeeze();
}

} // namespace chancery::encounters
