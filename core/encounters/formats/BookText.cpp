#include "core/encounters/formats/BookText.h"

#include "core/common/Tr.h"
#include "core/encounters/formats/Headings.h"
#include "core/encounters/tables/OwnTable.h"

#include <QRegularExpression>

namespace chancery::encounters {
namespace {

struct BookRow {
    QString range;
    QString result;
    WrittenRange numbers;
};

std::optional<BookRow> bookRow(const QString& line) {
    static const QRegularExpression form(R"(^(\d{1,4}(?: ?[\p{Pd}−] ?\d{1,4}| to \d{1,4})?\+?)([.):]?)(?:\s+|$))");
    const QRegularExpressionMatch match = form.match(line);
    const std::optional<WrittenRange> numbers = WrittenRange::parse(match.captured(1));
    if (!numbers)
        return std::nullopt;
    return BookRow{match.captured(1), line.mid(match.capturedEnd()), *numbers};
}

class BookReader {
public:
    explicit BookReader(QStringList lines) : m_lines(std::move(lines)) {
        for (QString& line : m_lines)
            line = sheets::tidyCell(line).simplified();
    }

    Result<sheets::Workbook> read(const QString& file) {
        QList<qsizetype> headers;
        for (qsizetype at = 0; at < m_lines.size(); ++at) {
            if (isHeader(at))
                headers << at;
        }

        qsizetype firstUsed = 0;
        for (qsizetype i = 0; i < headers.size(); ++i) {
            const qsizetype title = titleLine(headers[i]);
            const qsizetype end = i + 1 < headers.size() ? titleLine(headers[i + 1]) : m_lines.size();
            firstUsed = i == 0 ? title : firstUsed;
            addTable(title < headers[i] ? m_lines[title] : QString(), findDie(m_lines[headers[i]]).die, headers[i],
                     end);
        }
        if (const qsizetype first = headers.isEmpty() ? startOfBareRows() : -1; first >= 0)
            addTable(m_lines.value(filledBefore(first)), "Roll", first - 1, m_lines.size());

        if (filledBefore(firstUsed) >= 0)
            m_warnings.prepend(Diagnostic::warning("skipped-text",
                                                   Tr::tr("the text before the first table is left out"),
                                                   {.line = static_cast<int>(filledAfter(-1)) + 1}));
        return {m_workbook, inFile(m_warnings, file)};
    }

private:
    qsizetype filledAfter(qsizetype at) const {
        while (++at < m_lines.size() && m_lines[at].isEmpty()) {
        }
        return at;
    }

    qsizetype filledBefore(qsizetype at) const {
        while (--at >= 0 && m_lines[at].isEmpty()) {
        }
        return at;
    }

    /// "2d6 goblins" is a result, unless the rows below it begin where that die does.
    bool isHeader(qsizetype at) const {
        static const QRegularExpression start(R"(^\d{0,4}[dD](?:\d+|%)[^,;]*\s\p{L})");
        if (!m_lines[at].contains(start))
            return false;
        const DieInHeading found = findDie(m_lines[at]);
        const std::optional<BookRow> first = bookRow(m_lines.value(filledAfter(at)));
        if (found.die.isEmpty() || !first)
            return false;

        const Result<TableDie> die = TableDie::parse(found.die);
        return readHeading(found.words).role == ColumnRole::Name ||
               (die && first->numbers.low <= die->faces.constFirst().label);
    }

    /// The header's own line, where the table has no title.
    qsizetype titleLine(qsizetype header) const {
        const qsizetype above = filledBefore(header);
        const bool standsApart = above == 0 || (above > 0 && m_lines[above - 1].isEmpty());
        return standsApart && !bookRow(m_lines[above]) ? above : header;
    }

    /// Rows without a header, perhaps under a title. "3 goblins" is a name, so there must be a range with two ends, or
    /// a numbered list. -1 if the text is not that.
    qsizetype startOfBareRows() const {
        static const QRegularExpression numbered(R"(^\d+[.):]\s)");
        qsizetype first = filledAfter(-1);
        if (!bookRow(m_lines.value(first)))
            first = filledAfter(first);
        if (!bookRow(m_lines.value(first)))
            return -1;

        qsizetype rows = 0;
        qsizetype others = 0;
        bool isClear = m_lines[first].contains(numbered);
        bool rises = true;
        for (int previous = -1; const QString& line : m_lines.mid(first)) {
            const std::optional<BookRow> row = bookRow(line);
            others += !row && !line.isEmpty();
            if (!row)
                continue;
            ++rows;
            isClear |= row->numbers.hasTwoEnds && !row->result.isEmpty();
            rises &= row->numbers.low > previous || row->numbers.low == 0;
            previous = row->numbers.low;
        }

        constexpr qsizetype mostLinesToARow = 4;
        return isClear && rises && rows > 1 && others < mostLinesToARow * rows ? first : -1;
    }

    void addTable(const QString& title, const QString& rollHeading, qsizetype header, qsizetype end) {
        sheets::Grid grid{
            title, {{static_cast<int>(header) + 1, {rollHeading, "Encounter"}}}, sheets::Grid::Numbering::Lines};
        for (qsizetype at = header + 1; at < end; ++at) {
            if (const std::optional<BookRow> row = bookRow(m_lines[at]))
                grid.rows.append({static_cast<int>(at) + 1, {row->range, row->result}});
            else if (!m_lines[at].isEmpty())
                runOn(grid.rows.last(), at);
        }
        m_workbook.grids << grid;
    }

    /// A result that wraps goes on in the middle of a sentence. A new sentence may be the book's own prose.
    void runOn(sheets::SheetRow& row, qsizetype at) {
        const QString& line = m_lines[at];
        QString& result = row.cells.last();
        const bool isSentence = line.front().isUpper() && line.count(u' ') > 2;
        const bool mayBeProse = m_lines[at - 1].isEmpty() || (isSentence && !bookRow(m_lines.value(filledAfter(at))));
        const bool isWarned = !m_warnings.isEmpty() && m_warnings.last().where.line > row.number;
        if (mayBeProse && !result.isEmpty() && !isWarned)
            m_warnings << Diagnostic::warning(
                "prose-row",
                Tr::tr("\"%1\" has no range, so it is read as more of the result above; delete it if it is a remark")
                    .arg(excerpt(line)),
                {.line = static_cast<int>(at) + 1});
        result += u' ' + line;
    }

    QStringList m_lines;
    sheets::Workbook m_workbook;
    Diagnostics m_warnings;
};

} // namespace

Result<sheets::Workbook> bookTables(const QStringList& lines, const QString& file) {
    return BookReader(lines).read(file);
}

} // namespace chancery::encounters
