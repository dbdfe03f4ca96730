#include "core/encounters/tables/OwnTable.h"

#include "core/common/Tr.h"
#include "core/encounters/Cells.h"
#include "core/encounters/tables/Tables.h"

#include <QRegularExpression>

#include <algorithm>

namespace chancery::encounters {
namespace {

QString dieOfSpan(int lowest, int highest) {
    if (lowest == 2 && highest == 12)
        return "2d6";
    if (lowest == 3 && highest == 18)
        return "3d6";
    if (highest == 66)
        return lowest == 11 ? "d66" : QString();
    return lowest == 1 ? "d" + QString::number(highest) : QString();
}

class OwnTableReader {
public:
    explicit OwnTableReader(const QList<WrittenRow>& rows) : m_written(rows), m_isFaulty(rows.size()) {}

    OwnTable read(const QString& dieText) {
        if (!dieText.isEmpty())
            takeDie(dieText);
        readCells();
        if (m_parsed.isEmpty())
            return m_table;

        countFromOne();
        readZeros();
        if (dieText.isEmpty())
            inferDie();
        placeRows();
        checkCoverage();
        std::ranges::stable_sort(m_table.problems, {}, [](const Diagnostic& each) { return each.anchor.row; });
        return m_table;
    }

private:
    struct ParsedRow {
        qsizetype index;
        WrittenRange range;
    };

    void fault(qsizetype index, const QString& cause) {
        m_table.problems << Diagnostic::error("bad_ranges", cause, {}, {.row = static_cast<int>(index)});
    }

    void cellFault(qsizetype index, const QString& cause) {
        m_isFaulty[index] = true;
        fault(index, cause.arg(excerpt(m_written[index].range)));
    }

    void warn(qsizetype index, const char* id, const QString& cause) {
        m_table.problems << Diagnostic::warning(id, cause, {}, {.row = static_cast<int>(index)});
    }

    void takeDie(const QString& text) {
        const Result<TableDie> die = TableDie::parse(text);
        m_table.die = die.value;
        if (!die)
            fault(-1, die.diagnostics.first().cause);
    }

    void readCells() {
        for (qsizetype index = 0; index < m_written.size(); ++index) {
            const QString& cell = m_written[index].range;
            if (isNoRange(cell))
                warn(index, "no-range", Tr::tr("this row has no range, so it never comes up"));
            else if (const std::optional<WrittenRange> range = WrittenRange::parse(cell))
                m_parsed.append({index, *range});
            else if (looksLikeDate(cell))
                cellFault(index, Tr::tr("the range \"%1\" is a date, which a spreadsheet made of it; format the column "
                                        "as text and retype it"));
            else
                cellFault(index, Tr::tr("\"%1\" is not a range; write 7, 01-05, 2 to 3 or 19+"));
        }
    }

    void countFromOne() {
        const auto startsAtZero = [](const ParsedRow& row) { return row.range.low == 0 && row.range.high > 0; };
        const auto first = std::ranges::find_if(m_parsed, startsAtZero);
        if (first == m_parsed.end() || (m_table.die && m_table.die->isBell()))
            return;

        warn(first->index, "counts-from-zero", Tr::tr("the table counts from 0, so 1 was added to every number"));
        for (ParsedRow& row : m_parsed) {
            ++row.range.low;
            ++row.range.high;
        }
    }

    /// `00` is the top face of a percentile die, and a spreadsheet turns it into `0`.
    void readZeros() {
        int highest = 0;
        for (const ParsedRow& row : std::as_const(m_parsed))
            highest = std::max({highest, row.range.low, row.range.high});
        const int top = m_table.die ? m_table.die->faces.constLast().label : 0;

        for (ParsedRow& row : m_parsed) {
            WrittenRange& range = row.range;
            if (range.high != 0)
                continue;
            if (range.highDigits > 2 || top == 1000 || (top == 0 && highest > 100))
                range.high = 1000;
            else if (top == 10 || (top == 0 && highest < 10 && range.highDigits == 1))
                range.high = 10;
            else
                range.high = 100;
            range.low = range.low == 0 ? range.high : range.low;
        }
    }

    void inferDie() {
        int lowest = std::numeric_limits<int>::max();
        int highest = 0;
        bool isOpen = false;
        for (const ParsedRow& row : std::as_const(m_parsed)) {
            lowest = std::min({lowest, row.range.low, row.range.high});
            highest = std::max({highest, row.range.low, row.range.high});
            isOpen |= row.range.isOpen;
        }

        const bool isTopKnown = !isOpen || lowest > 1 || highest == 20 || highest == 100;
        if (m_isFaulty.contains(true))
            return; // The faulty cells may hold either end.
        m_table.die = TableDie::parse(isTopKnown ? dieOfSpan(lowest, highest) : QString()).value;
        if (!m_table.die)
            fault(-1, Tr::tr("the numbers run from %1 to %2, which does not say what the die is; write the die in the "
                             "heading of the ranges, such as 2d10")
                          .arg(lowest)
                          .arg(highest));
        else if (stopsShortOfD100(lowest, highest))
            warn(-1, "odd-die",
                 Tr::tr("the numbers end at %1, so the die is a d%1; if it is a d100, rows are missing").arg(highest));
    }

    /// A list that is merely numbered may have any length.
    bool stopsShortOfD100(int lowest, int highest) const {
        const bool hasRanges = std::ranges::any_of(m_parsed, [](const ParsedRow& row) { return row.range.hasTwoEnds; });
        return lowest == 1 && highest < 100 && highest > (hasRanges ? 30 : 89);
    }

    /// The position of a number among the faces, or -1. Without a die, every number is a face.
    qsizetype faceOf(int label) const {
        if (!m_table.die)
            return label;
        const QList<TableDie::Face>& faces = m_table.die->faces;
        const auto found = std::ranges::lower_bound(faces, label, {}, &TableDie::Face::label);
        return found != faces.end() && found->label == label ? found - faces.begin() : -1;
    }

    int labelOf(qsizetype face) const { return m_table.die ? m_table.die->faces[face].label : static_cast<int>(face); }

    QString facesText(qsizetype first, qsizetype last) const { return rangeText({labelOf(first), labelOf(last)}); }

    void placeRows() {
        for (const ParsedRow& row : std::as_const(m_parsed)) {
            Range range{row.range.low, row.range.high};
            if (row.range.isOpen && m_table.die)
                range.high = std::max(range.low, m_table.die->faces.constLast().label);

            if (range.low > range.high) {
                cellFault(row.index, Tr::tr("the range \"%1\" runs backwards; write the lower number first"));
            } else if (faceOf(range.low) < 0 || faceOf(range.high) < 0) {
                cellFault(row.index, Tr::tr("the range \"%2\" is off the die, a %1").arg(m_table.die->name));
            } else {
                for (qsizetype face = faceOf(range.low); m_table.die && face <= faceOf(range.high); ++face)
                    range.ways += std::as_const(m_table.die->faces)[face].ways;
                m_table.rows.append({row.index, range});
            }
        }
        std::ranges::stable_sort(m_table.rows, {}, [](const OwnTable::Row& row) { return row.range.low; });
    }

    void checkCoverage() {
        if (m_table.rows.isEmpty())
            return;

        // A gap beside a faulty cell is that cell's, which has been reported.
        qsizetype uncovered = m_table.die ? 0 : faceOf(m_table.rows.first().range.low);
        qsizetype reachesFurthest = -1;
        for (const OwnTable::Row& row : std::as_const(m_table.rows)) {
            const qsizetype first = faceOf(row.range.low);
            const qsizetype last = faceOf(row.range.high);
            if (first > uncovered && !m_isFaulty.value(row.index - 1))
                reportGap(row.index, facesText(uncovered, first - 1));
            if (first < uncovered)
                reportOverlap(row.index, reachesFurthest, facesText(first, std::min(last, uncovered - 1)));
            if (m_written[row.index].result.isEmpty())
                fault(row.index, Tr::tr("there is a gap: the result for %1 is blank").arg(facesText(first, last)));
            if (last >= uncovered) {
                uncovered = last + 1;
                reachesFurthest = row.index;
            }
        }

        if (m_table.die && uncovered < m_table.die->faces.size() && !m_isFaulty.value(reachesFurthest + 1))
            reportGap(reachesFurthest, facesText(uncovered, m_table.die->faces.size() - 1));
    }

    void reportGap(qsizetype index, const QString& faces) {
        fault(index, Tr::tr("there is a gap: no row has %1; add one, or widen a range").arg(faces));
    }

    void reportOverlap(qsizetype index, qsizetype earlier, const QString& faces) {
        fault(index, Tr::tr("there is an overlap: both \"%1\" and \"%2\" have %3; change one range")
                         .arg(excerpt(m_written[earlier].result), excerpt(m_written[index].result), faces));
    }

    const QList<WrittenRow>& m_written;
    QList<bool> m_isFaulty;
    QList<ParsedRow> m_parsed;
    OwnTable m_table;
};

} // namespace

std::optional<WrittenRange> WrittenRange::parse(const QString& cell) {
    // The second form is a JSON array.
    static const QRegularExpression form(
        R"(^(?|(\d{1,6})(?:\s*(?:[\p{Pd}−]{1,2}|to)\s*(\d{1,6}))?\.?\s*(\+)?|\[(\d{1,6}),(\d{1,6})\])$)",
        QRegularExpression::CaseInsensitiveOption);
    if (cell.isEmpty() || (!cell.front().isDigit() && cell.front() != u'['))
        return std::nullopt;
    const QRegularExpressionMatch match = form.match(cell);
    if (!match.hasMatch())
        return std::nullopt;

    const bool hasTwoEnds = match.capturedLength(2) > 0;
    const QStringView high = match.capturedView(hasTwoEnds ? 2 : 1);
    return WrittenRange{match.capturedView(1).toInt(), high.toInt(), hasTwoEnds, match.capturedLength(3) > 0,
                        static_cast<int>(high.size())};
}

bool isNoRange(const QString& cell) {
    return std::ranges::all_of(cell, [](QChar c) { return c.category() == QChar::Punctuation_Dash || c == u'−'; });
}

bool isRangeLike(const QString& cell) {
    return WrittenRange::parse(cell) || (!cell.isEmpty() && looksLikeDate(cell));
}

OwnTable layOutOwnTable(const QList<WrittenRow>& rows, const QString& dieText) {
    return OwnTableReader(rows).read(dieText);
}

} // namespace chancery::encounters
