#include "core/encounters/Merge.h"

#include "core/common/Tr.h"
#include "core/encounters/ExtraColumns.h"
#include "core/encounters/Renaming.h"

namespace chancery::encounters {
namespace {

/// Rows of a location's own table may share a name with anything.
QSet<QString> nameKeys(const QList<Entry>& entries) {
    QSet<QString> keys;
    for (const Entry& entry : entries) {
        if (entry.table.isEmpty() && !entry.name.isEmpty())
            keys << keyOf(entry.name);
    }
    return keys;
}

/// Returns the names of those removed.
QStringList removeKnown(QList<Entry>& entries, const QList<Entry>& known) {
    const QSet<QString> keys = nameKeys(known);
    QStringList removed;
    QList<Entry> kept;
    for (const Entry& entry : std::as_const(entries)) {
        if (entry.table.isEmpty() && keys.contains(keyOf(entry.name)))
            removed << entry.name;
        else
            kept << entry;
    }
    entries = kept;
    return removed;
}

/// Returns the new names.
QStringList renumberOwnTables(Campaign& more, const QList<Entry>& known) {
    QSet<QString> tables;
    for (const Entry& row : std::as_const(more).entries(ListKind::Encounters))
        tables << keyOf(row.table);

    const QList<Entry> locations = more.entries(ListKind::Locations);
    LocationNames names;
    for (const QString& key : nameKeys(known + locations))
        names.take(key);

    const QSet<QString> taken = nameKeys(known);
    QStringList renamed;
    for (const Entry& location : locations) {
        if (const QString key = keyOf(location.name); taken.contains(key) && tables.contains(key)) {
            renamed << names.take(location.name);
            renameLocation(more, location.name, renamed.last());
        }
    }
    return renamed;
}

/// Rows for a sub-table that is there already join it, unless it has them.
void removeKnownSubTableRows(QList<Entry>& rows, const QList<Entry>& known) {
    QSet<std::pair<QString, QString>> present;
    for (const Entry& row : known)
        present.insert({keyOf(row.table), row.name});
    rows.removeIf([&present](const Entry& row) { return present.contains({keyOf(row.table), row.name}); });
}

} // namespace

Diagnostics addCampaign(Campaign& campaign, Campaign more) {
    const QStringList renamed = renumberOwnTables(more, campaign.entries(ListKind::Locations));

    // A first declared tag would make every tag so far an undeclared one.
    if (campaign.entries(ListKind::Tags).isEmpty() && !more.entries(ListKind::Encounters).isEmpty() &&
        !tagNames(campaign).isEmpty())
        more.entries(ListKind::Tags).clear();

    removeKnownSubTableRows(more.entries(ListKind::Tables), campaign.entries(ListKind::Tables));
    QStringList leftOut;
    for (const ListKind kind : allLists) {
        const QStringList known = removeKnown(more.entries(kind), campaign.entries(kind));
        if (kind != ListKind::Tags)
            leftOut << known;
        appendEntries(campaign.list(kind), more.list(kind), kind);
    }

    Diagnostics warnings;
    if (!leftOut.isEmpty())
        warnings << Diagnostic::warning(
            "duplicates", Tr::tr("already in the campaign, and so left out: %1").arg(excerpt(leftOut.join(", "), 600)));
    if (!renamed.isEmpty())
        warnings << Diagnostic::warning(
            "duplicates",
            Tr::tr("numbered, because the campaign has such a location: %1").arg(excerpt(renamed.join(", "), 600)));
    return warnings;
}

QString LocationNames::take(const QString& name) {
    QString unique = name;
    while (m_lastNumbers.contains(keyOf(unique)))
        unique = name + u' ' + QString::number(++m_lastNumbers[keyOf(name)]);
    m_lastNumbers.insert(keyOf(unique), 1);
    return unique;
}

} // namespace chancery::encounters
