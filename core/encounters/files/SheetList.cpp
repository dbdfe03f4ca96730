#include "core/encounters/files/SheetList.h"

#include "core/common/Tr.h"
#include "core/encounters/Cells.h"
#include "core/encounters/files/RowGroups.h"
#include "core/sheets/codecs/Csv.h"

#include <algorithm>

namespace chancery::encounters {
namespace {

using sheets::CsvRows;
using sheets::Sheet;
using sheets::SheetRow;

bool isSameFactor(const QString& first, const QString& second) {
    const std::optional<qint64> value = parseFactor(first).value;
    return first == second || (value && value == parseFactor(second).value);
}

class SheetListReader {
public:
    SheetListReader(Sheet sheet, const QString& file, ListKind kind, const QSet<QString>& declared,
                    const sheets::ColumnChoices& choices)
        : m_rows(std::move(sheet.rows)), m_headerRow(sheet.header.number), m_kind(kind), m_declared(declared),
          m_columns(sheet.header.cells, kind, choices), m_file{.name = file,
                                                               .style = sheet.style,
                                                               .titles = sheet.titles,
                                                               .headings = sheet.header.cells,
                                                               .choices = choices} {}

    Result<EntryList> read() {
        m_problems = sheets::unknownHeadings(m_file.choices, m_file.headings, m_file.name);
        checkHeadings();
        if (hasErrors(m_problems))
            return m_problems;
        if (std::ranges::count_if(m_columns.tags, [this](qsizetype at) { return !m_file.headings[at].isEmpty(); }) > 1)
            m_file.tagLayout = TagLayout::AcrossColumns;
        QList<Entry> rows;
        rows.reserve(m_rows.size());
        for (SheetRow& row : m_rows) {
            Entry entry = entryOf(std::exchange(row, {}));
            if (entry.isBlank() && entry.origin.unusedCells.constFirst().isEmpty())
                continue;
            if (rows.isEmpty() || !onlyAddsTags(entry, rows.constLast()) || !addRow(rows.last(), entry, true))
                rows << std::move(entry);
        }
        m_rows = {};
        if (m_tagUses > mostTagUses)
            return tooManyTags(m_file.name);

        // So that Save gives back `Forest;Night`, which would otherwise be written `Forest, Night`.
        m_file.style.spellings.insert(
            sheets::spellingsOf({m_writtenTagCells}, {m_joinedTagCells}, sheets::guardFormula));
        if (m_kind == ListKind::Tables)
            fillInTableNames(rows);
        else
            joinRows(rows);
        return {{std::move(rows), m_file}, m_problems};
    }

private:
    void checkHeadings() {
        const Location where{.file = m_file.name, .row = std::max(1, m_headerRow)};
        const auto require = [&](bool isPresent, const char* role) {
            if (!isPresent)
                m_problems << Diagnostic::error("missing-column",
                                                Tr::tr("there is no \"%1\" column; add that heading to the header row "
                                                       "(headings found: %2)")
                                                    .arg(role, sheets::headingList(m_file.headings)),
                                                where);
        };
        require(m_columns.of(Field::Name) >= 0, m_kind == ListKind::Tables ? "text" : "name");
        require(!takesTags(m_kind) || !m_columns.tags.isEmpty(), "tag");
        require(m_kind != ListKind::Tables || m_columns.of(Field::Table) >= 0, "table");

        QStringList unused;
        for (const qsizetype column : std::as_const(m_columns.unused))
            unused << m_file.headings[column];
        if (m_kind == ListKind::Encounters)
            unused.removeIf(isForFiltering);
        if (!unused.isEmpty() && !hasErrors(m_problems))
            m_problems << Diagnostic::warning(
                "unused-column", Tr::tr("these columns are kept but ignored: %1").arg(excerpt(unused.join(", "), 300)),
                where);
    }

    /// One row as an entry of its own.
    Entry entryOf(SheetRow row) {
        QStringList& cells = row.cells;
        const qsizetype width = m_file.headings.size();
        Entry entry{.origin = {.row = row.number, .factorRow = row.number}};
        if (const qsizetype at = m_columns.of(Field::Factor);
            at >= 0 && cells.size() > width && isAllDigits(cells[at]) && isAllDigits(cells[at + 1])) {
            const QString fraction = cells.takeAt(at + 1);
            cells[at] += u',' + fraction;
            entry.isFactorSplit = true;
        }
        const auto take = [&](Field field) {
            const qsizetype at = m_columns.of(field);
            return at >= 0 && at < cells.size() ? std::exchange(cells[at], {}) : QString();
        };
        entry.origin.id = take(Field::Id);
        entry.name = m_kind == ListKind::Tables ? take(Field::Name) : take(Field::Name).simplified();
        entry.factor = take(Field::Factor);
        entry.onlyWhen = tagsIn(take(Field::OnlyWhen));
        entry.quantity = take(Field::Quantity);
        entry.notes = take(Field::Notes);
        entry.type = take(Field::Type);
        entry.table = take(Field::Table).simplified();
        entry.range = take(Field::Range);
        entry.die = take(Field::Die);
        entry.check = take(Field::Check);
        entry.once = take(Field::Once);
        for (qsizetype at = 0; at < cells.size(); ++at) {
            if (cells[at].isEmpty())
                continue;
            if (at < width ? m_columns.isTag(at) : m_columns.tagsRunOn)
                addTagCell(entry, std::exchange(cells[at], {}));
            else if (at >= width)
                entry.strayCells << std::exchange(cells[at], {});
        }
        while (!cells.isEmpty() && cells.last().isEmpty())
            cells.removeLast();
        entry.origin.unusedCells = cells.isEmpty() ? m_noUnusedCells : CsvRows{cells};
        entry.origin.tagRows.fill(row.number, entry.tags.size());
        return entry;
    }

    /// Past the limit, nothing more is split.
    QStringList tagsIn(const QString& cell) {
        m_tagUses += cell.isEmpty() ? 0 : 1 + countTagSeparators(cell);
        QStringList tags = m_tagUses > mostTagUses ? QStringList() : splitTagCell(cell, m_declared);
        if (tags.size() > 1) {
            m_writtenTagCells << m_file.style.spellings.value(cell).value(0, sheets::guardFormula(cell));
            m_joinedTagCells << tags.join(", ");
        }
        return tags;
    }

    void addTagCell(Entry& entry, const QString& cell) {
        const QStringList tags = tagsIn(cell);
        if (!entry.tags.isEmpty())
            m_file.tagLayout = TagLayout::AcrossColumns;
        else if (tags.size() > 1 && m_file.tagLayout == TagLayout::OneToARow)
            m_file.tagLayout = TagLayout::InOneCell;
        entry.tags << tags;
    }

    /// Most rows of a long list do, and can join the row above at once.
    bool onlyAddsTags(const Entry& row, const Entry& above) const {
        Entry rest = row;
        rest.tags = QStringList();
        if (row.name == above.name)
            rest.name.clear();
        if (row.factor == above.factor)
            rest.factor.clear();
        return takesTags(m_kind) && rest.isBlank() && !above.name.isEmpty() && above.table.isEmpty() &&
               above.strayCells.isEmpty() && !above.isFactorSplit &&
               (row.origin.id.isEmpty() || row.origin.id == above.origin.id);
    }

    /// Adds a further row to its entry. False for a faulty row, which must stay apart to be seen and mended.
    bool join(Entry& entry, const Entry& row) const {
        if (row.isFactorSplit || !row.strayCells.isEmpty() ||
            (!row.factor.isEmpty() && !entry.factor.isEmpty() && !isSameFactor(entry.factor, row.factor)))
            return false;
        if (entry.factor.isEmpty() && !row.factor.isEmpty()) {
            entry.factor = row.factor;
            entry.origin.factorRow = row.origin.row;
        }
        entry.tags << row.tags;
        entry.origin.tagRows << row.origin.tagRows;
        entry.onlyWhen << row.onlyWhen;
        QStringList unused = row.origin.unusedCells.first();
        const auto keepFirst = [&](QString Entry::*member, Field field) {
            if ((entry.*member).isEmpty()) {
                entry.*member = row.*member;
            } else if (!(row.*member).isEmpty() && row.*member != entry.*member) {
                unused.resize(std::max(unused.size(), m_columns.of(field) + 1));
                unused[m_columns.of(field)] = row.*member;
            }
        };
        keepFirst(&Entry::quantity, Field::Quantity);
        keepFirst(&Entry::notes, Field::Notes);
        keepFirst(&Entry::type, Field::Type);
        keepFirst(&Entry::range, Field::Range);
        keepFirst(&Entry::die, Field::Die);
        keepFirst(&Entry::check, Field::Check);
        keepFirst(&Entry::once, Field::Once);
        entry.origin.unusedCells << unused << row.origin.unusedCells.sliced(1);
        return true;
    }

    /// Rows can then be sorted, moved and deleted without changing their table.
    void fillInTableNames(QList<Entry>& rows) {
        for (qsizetype i = 1; i < rows.size(); ++i) {
            if (rows[i].table.isEmpty())
                rows[i].table = rows[i - 1].table;
            else if (rows[i].table == rows[i - 1].table)
                m_file.repeatsNames = true;
        }
    }

    /// Leaves each entry, followed by its faulty rows. Those that nothing names come last.
    void joinRows(QList<Entry>& rows) {
        const QList<qsizetype> firsts = firstRowsOf(rows);
        QList<qsizetype> kept;
        for (qsizetype i = 0; i < rows.size(); ++i) {
            const bool isAdjacent = i > 0 && firsts[i - 1] == firsts[i];
            if (firsts[i] == i || !addRow(rows[firsts[i]], rows[i], isAdjacent))
                kept << i;
        }
        std::ranges::stable_sort(kept, {}, [&](qsizetype i) {
            const Entry& first = rows.at(firsts[i]);
            return std::tuple(first.name.isEmpty() && first.table.isEmpty(), firsts[i], firsts[i] != i);
        });
        keepRows(rows, kept);
    }

    /// False for a row that must stay apart, which gets the entry's name.
    bool addRow(Entry& entry, Entry& row, bool isAdjacent) {
        if (!row.name.isEmpty() && !isAdjacent && entry.origin.row < row.origin.row)
            m_problems << Diagnostic::warning("repeated-name",
                                              Tr::tr("\"%1\" is also on row %2; the rows are not adjacent but are read "
                                                     "as one entry")
                                                  .arg(excerpt(entry.name), QString::number(entry.origin.row)),
                                              {.file = m_file.name, .row = row.origin.row});
        if (!join(entry, row)) {
            row.name = entry.name;
            return false;
        }
        m_file.repeatsNames |= !row.name.isEmpty() && isAdjacent;
        return true;
    }

    const CsvRows m_noUnusedCells = CsvRows(1); ///< Shared by most rows.
    QList<SheetRow> m_rows; ///< Each is given up once it is read, so that a long list is not in memory twice.
    int m_headerRow;
    ListKind m_kind;
    const QSet<QString>& m_declared;
    ListColumns m_columns;
    ListFile m_file;
    Diagnostics m_problems;
    qsizetype m_tagUses = 0;
    QStringList m_writtenTagCells;
    QStringList m_joinedTagCells;
};

Diagnostics supplyHeadings(Sheet& sheet, ListKind kind, const sheets::ColumnChoices& choices) {
    QStringList& headings = sheet.header.cells;
    if (sheet.rows.isEmpty() && headings.join(QString()).isEmpty()) {
        headings = standardHeadings(kind);
        return {};
    }
    if (const ListColumns columns(headings, kind, choices);
        !takesTags(kind) || !columns.tags.isEmpty() || columns.of(Field::Name) < 0)
        return {};
    for (const SheetRow& row : std::as_const(sheet.rows)) // Cells beyond the headings must not turn into tags.
        headings.resize(std::max(headings.size(), row.cells.size()));
    headings << "tag";
    return {Diagnostic::warning("missing-column", Tr::tr("there is no \"tag\" column, so an empty one was added"),
                                {.row = sheet.header.number})};
}

/// A tag with a separator in its name needs a cell to itself.
QStringList tagCells(const QStringList& tags, bool isJoined) {
    return isJoined && !tags.isEmpty() && std::ranges::none_of(tags, hasTagSeparator) ? QStringList{tags.join(", ")}
                                                                                      : tags;
}

CsvRows rowsOf(const Entry& entry, const ListFile& file, const ListColumns& columns, qsizetype width) {
    CsvRows rows = entry.origin.unusedCells;
    while (!rows.isEmpty() && rows.last().isEmpty())
        rows.removeLast();
    const auto put = [&rows](qsizetype row, qsizetype column, const QString& text) {
        if (column < 0)
            return;
        rows.resize(std::max(rows.size(), row + 1));
        rows[row].resize(std::max(rows[row].size(), column + 1));
        rows[row][column] = text;
    };
    put(0, columns.of(Field::Name), entry.name);
    put(0, columns.of(Field::Factor), entry.factor);
    put(0, columns.of(Field::Quantity), entry.quantity);
    put(0, columns.of(Field::Notes), entry.notes);
    put(0, columns.of(Field::Type), entry.type);
    put(0, columns.of(Field::Table), entry.table);
    put(0, columns.of(Field::Range), entry.range);
    put(0, columns.of(Field::Die), entry.die);
    put(0, columns.of(Field::Check), entry.check);
    put(0, columns.of(Field::Once), entry.once);
    const QStringList conditions = tagCells(entry.onlyWhen, true);
    for (qsizetype i = 0; i < conditions.size(); ++i)
        put(i, columns.of(Field::OnlyWhen), conditions[i]);
    const QStringList tags = tagCells(entry.tags, file.tagLayout == TagLayout::InOneCell);
    const bool isAcross = file.tagLayout == TagLayout::AcrossColumns;
    const qsizetype toARow =
        !isAcross ? 1 : std::max({qsizetype(1), columns.tags.size(), columns.tagsRunOn ? tags.size() : 0});
    for (qsizetype i = 0; i < tags.size(); ++i)
        put(i / toARow, columns.tags.value(i % toARow, width + i - columns.tags.size()), tags[i]);
    for (qsizetype row = 0; row < rows.size(); ++row) {
        put(row, columns.of(Field::Id), entry.origin.id);
        if (file.repeatsNames && entry.table.isEmpty())
            put(row, columns.of(Field::Name), entry.name);
        rows[row].resize(std::max(rows[row].size(), width));
    }
    if (rows.isEmpty())
        return rows;
    rows.first() << entry.strayCells;
    if (const qsizetype at = columns.of(Field::Factor); entry.isFactorSplit && at >= 0) {
        rows.first()[at] = entry.factor.section(u',', 0, 0);
        rows.first().insert(at + 1, entry.factor.section(u',', 1));
    }
    return rows;
}

} // namespace

Diagnostic tooManyHeadings(const QString& file) {
    return Diagnostic::error("limit", Tr::tr("a list may have at most %L1 headings").arg(mostHeadings), {.file = file});
}

QString strayCellsCause(const QStringList& cells) {
    return Tr::tr("there are more cells than headings: \"%1\"; put text that holds the separator in quotes, or delete "
                  "them")
        .arg(excerpt(cells.join("\", \""), 200));
}

Result<EntryList> readSheetList(QByteArrayView bytes, const QString& file, ListKind kind,
                                const QSet<QString>& declaredKeys, Gaps gaps, const sheets::ReadChoices& choices) {
    const sheets::ColumnChoices columns = kind == ListKind::Encounters ? choices.columns : sheets::ColumnChoices();
    Result<Sheet> sheet = sheets::readSheet(bytes, file, listHeadings(kind, columns), choices.encoding);
    if (!sheet)
        return sheet.diagnostics;
    if (gaps == Gaps::Supply && sheet->header.cell(mostHeadings).isEmpty())
        sheet.diagnostics << inFile(supplyHeadings(*sheet, kind, columns), file);

    Result<EntryList> list = readSheetList(std::move(*sheet), file, kind, declaredKeys, columns);
    list.diagnostics = sheet.diagnostics + list.diagnostics;
    return list;
}

Result<EntryList> readSheetList(Sheet sheet, const QString& file, ListKind kind, const QSet<QString>& declaredKeys,
                                const sheets::ColumnChoices& choices) {
    if (!sheet.header.cell(mostHeadings).isEmpty())
        return tooManyHeadings(file);
    return SheetListReader(std::move(sheet), file, kind, declaredKeys, choices).read();
}

QStringList neededHeadings(const EntryList& list, ListKind kind) {
    QStringList headings = list.file.headings;
    const ListColumns present(headings, kind, list.file.choices);
    const auto need = [&](Field field, const char* heading, auto isUsed) {
        if (present.of(field) < 0 && std::ranges::any_of(list.entries, isUsed))
            headings << heading;
    };
    // Only its id keeps a row without a name from joining the entry above.
    if (kind != ListKind::Tables)
        need(Field::Id, "id", [](const Entry& entry) { return entry.name.isEmpty() && !entry.isBlank(); });
    need(Field::Factor, kind == ListKind::Tables ? "factor" : "occurrence_factor",
         [](const Entry& entry) { return !entry.factor.isEmpty(); });
    need(Field::Type, "type", [](const Entry& entry) { return !entry.type.isEmpty(); });
    need(Field::OnlyWhen, "only when", [](const Entry& entry) { return !entry.onlyWhen.isEmpty(); });
    need(Field::Quantity, "quantity", [](const Entry& entry) { return !entry.quantity.isEmpty(); });
    need(Field::Notes, "notes", [&](const Entry& entry) {
        return !entry.notes.isEmpty() ||
               (!entry.strayCells.isEmpty() && ListColumns(headings, kind, list.file.choices).tagsRunOn);
    });
    need(Field::Table, "own_table", [](const Entry& entry) { return !entry.table.isEmpty(); });
    need(Field::Range, "own_range", [](const Entry& entry) { return !entry.range.isEmpty(); });
    need(Field::Die, "own_die", [](const Entry& entry) { return !entry.die.isEmpty(); });
    need(Field::Check, "check", [](const Entry& entry) { return !entry.check.isEmpty(); });
    need(Field::Once, kind == ListKind::Tags ? "exclusive" : "unique",
         [](const Entry& entry) { return !entry.once.isEmpty(); });
    return headings;
}

CsvRows sheetListRows(const EntryList& list, ListKind kind) {
    const QStringList headings = neededHeadings(list, kind);
    const ListColumns columns(headings, kind, list.file.choices);
    CsvRows rows = list.file.titles;
    rows << headings;
    const bool namesEachTableOnce = kind == ListKind::Tables && !list.file.repeatsNames;
    for (QString above; const Entry& entry : list.entries) {
        CsvRows own = rowsOf(entry, list.file, columns, headings.size());
        if (namesEachTableOnce && std::exchange(above, entry.table) == entry.table && !entry.isFactorSplit)
            own.first()[columns.of(Field::Table)].clear();
        rows << own;
    }
    return rows;
}

QByteArray writeSheetList(const EntryList& list, ListKind kind) {
    return sheets::writeSheet(sheetListRows(list, kind), list.file.style);
}

} // namespace chancery::encounters
