#include "core/encounters/ExtraColumns.h"

#include "core/encounters/files/JsonList.h"
#include "core/encounters/files/SheetList.h"

#include <algorithm>

namespace chancery::encounters {
namespace {

void putInRow(Entry& entry, qsizetype row, qsizetype column, const QString& text) {
    sheets::CsvRows& rows = entry.origin.unusedCells;
    rows.resize(std::max(rows.size(), row + 1));
    rows[row].resize(std::max(rows[row].size(), column + 1));
    rows[row][column] = text;
}

void copyExtraCells(const Entry& from, const ExtraColumn& source, Entry& to, const ExtraColumn& target) {
    if (source.index < 0 || target.index < 0) {
        if (const QString text = extraCell(from, source); !text.isEmpty())
            setExtraCell(to, target, text);
        return;
    }
    for (qsizetype row = 0; row < from.origin.unusedCells.size(); ++row) {
        if (const QString text = from.origin.unusedCells[row].value(source.index); !text.isEmpty())
            putInRow(to, row, target.index, text);
    }
}

/// A heading that the list would read as one of its own gets a word before it.
ExtraColumn addExtraColumn(ListFile& file, ListKind kind, const QString& heading) {
    if (file.isJson)
        return {usedMembers(kind).contains(heading) ? "extra " + heading : heading};

    file.headings << heading;
    const qsizetype index = file.headings.size() - 1;
    if (!unusedColumns(file, kind).contains(index))
        file.headings.last().prepend("extra ");
    return {file.headings.last(), index};
}

} // namespace

QList<ExtraColumn> extraColumns(const EntryList& list, ListKind kind) {
    QList<ExtraColumn> columns;
    if (list.file.isJson) {
        for (const QString& key : unusedMembers(list, kind))
            columns.append({key});
    } else {
        for (const qsizetype index : unusedColumns(list.file, kind))
            columns.append({list.file.headings[index], index});
    }
    return columns;
}

QString extraCell(const Entry& entry, const ExtraColumn& column) {
    if (column.index < 0)
        return memberText(entry.origin.object[column.heading]);
    for (const QStringList& cells : entry.origin.unusedCells) {
        if (QString text = cells.value(column.index); !text.isEmpty())
            return text;
    }
    return {};
}

void setExtraCell(Entry& entry, const ExtraColumn& column, const QString& text) {
    if (text == extraCell(entry, column))
        return;
    if (column.index < 0) {
        entry.origin.object.set(column.heading, text);
        return;
    }

    const sheets::CsvRows& rows = entry.origin.unusedCells;
    const auto isFilled = [&column](const QStringList& cells) { return !cells.value(column.index).isEmpty(); };
    const auto shown = std::ranges::find_if(rows, isFilled);
    putInRow(entry, shown == rows.end() ? 0 : shown - rows.begin(), column.index, text);
}

void appendEntries(EntryList& list, EntryList more, ListKind kind) {
    const QList<ExtraColumn> sources = extraColumns(more, kind);
    if (list.file.headings.isEmpty() && !list.file.isJson && !sources.isEmpty())
        list.file.headings = allHeadings(kind);

    QList<ExtraColumn> free = extraColumns(list, kind);
    QList<ExtraColumn> targets;
    for (const ExtraColumn& source : sources) {
        const qsizetype match = std::ranges::find(free, source.heading, &ExtraColumn::heading) - free.begin();
        targets << (match < free.size() ? free.takeAt(match) : addExtraColumn(list.file, kind, source.heading));
    }

    for (Entry& entry : more.entries) {
        const Entry before = entry;
        entry.origin.id.clear();
        entry.origin.unusedCells = sheets::CsvRows();
        entry.origin.object = {};
        for (qsizetype i = 0; i < sources.size(); ++i)
            copyExtraCells(before, sources[i], entry, targets[i]);
    }
    if (list.entries.isEmpty())
        list.entries = std::move(more.entries);
    else
        list.entries << std::move(more.entries);
}

} // namespace chancery::encounters
