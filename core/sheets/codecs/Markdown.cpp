#include "core/sheets/codecs/Markdown.h"

#include "core/common/Limits.h"
#include "core/common/Text.h"
#include "core/sheets/codecs/Csv.h"
#include "core/sheets/codecs/Markup.h"

#include <QRegularExpression>

#include <algorithm>

namespace chancery::sheets {
namespace {

using LineKind = NoteLine::Kind;

qsizetype leadingRun(QStringView text, QChar character) {
    return std::ranges::find_if(text, [character](QChar each) { return each != character; }) - text.begin();
}

class LineSorter {
public:
    explicit LineSorter(const QString& text) {
        for (const QString& line : splitLines(text)) {
            m_lastCommentEnd = line.contains(u"-->") ? m_lines.size() : m_lastCommentEnd;
            m_lines.append({line.trimmed()});
        }
    }

    QList<NoteLine> sorted() {
        for (m_at = skipFrontMatter(); m_at < m_lines.size(); ++m_at) {
            NoteLine& line = m_lines[m_at];
            if (!m_fence.isEmpty())
                continueFence(line);
            else if (m_isInComment || !openFence(line))
                removeComments(line);
        }
        return m_lines;
    }

private:
    /// Returns the first line after it.
    qsizetype skipFrontMatter() {
        const auto isRule = [](const NoteLine& line) { return line.text == u"---"; };
        if (m_lines.isEmpty() || !isRule(m_lines.first()))
            return 0;
        const auto end = std::find_if(m_lines.begin() + 1, m_lines.end(), isRule);
        if (end == m_lines.end())
            return 0;
        std::fill(m_lines.begin(), end + 1, NoteLine{{}, LineKind::Comment});
        return end + 1 - m_lines.begin();
    }

    bool openFence(NoteLine& line) {
        static const QRegularExpression language(R"(^[\w+#.-]*(?:\s+|$))");
        const qsizetype length = std::max(leadingRun(line.text, u'`'), leadingRun(line.text, u'~'));
        QString rest = line.text.mid(length).trimmed();
        if (length < 3 || (line.text.front() == u'~' && rest.contains(u'~')))
            return false;

        m_fence = line.text.left(length);
        line = {rest.remove(language), LineKind::Fence};
        closeFenceAtEnd(line);
        return true;
    }

    void continueFence(NoteLine& line) {
        line.kind = LineKind::Code;
        if (line.text.startsWith(m_fence) && leadingRun(line.text, m_fence.front()) == line.text.size())
            line.text = m_fence;
        closeFenceAtEnd(line);
    }

    void closeFenceAtEnd(NoteLine& line) {
        if (!line.text.endsWith(m_fence))
            return;
        line = {line.text.chopped(m_fence.size()), LineKind::Fence};
        m_fence.clear();
    }

    void removeComments(NoteLine& line) {
        if (!m_isInComment && !line.text.contains(u"<!--"))
            return;

        QString kept;
        for (QStringView rest = line.text; !rest.isEmpty(); m_isInComment = !m_isInComment) {
            const QStringView mark = m_isInComment ? QStringView(u"-->") : QStringView(u"<!--");
            const qsizetype at = rest.indexOf(mark);
            const bool neverCloses = !m_isInComment && m_at >= m_lastCommentEnd && !rest.contains(u"-->");
            if (!m_isInComment)
                kept += at < 0 || neverCloses ? rest : rest.first(at);
            if (at < 0 || neverCloses)
                break;
            rest = rest.sliced(at + mark.size());
        }
        line.text = kept.trimmed();
        line.kind = line.text.isEmpty() ? LineKind::Comment : LineKind::Text;
    }

    QList<NoteLine> m_lines;
    qsizetype m_at = 0;
    qsizetype m_lastCommentEnd = -1;
    QString m_fence; ///< The marks that opened it, while inside one.
    bool m_isInComment = false;
};

/// The text of a line, without the marks of a quotation or callout round it.
QString unquoted(const NoteLine& line) {
    const auto isQuoteMark = [](QChar each) { return each == u'>' || each == u' '; };
    if (line.kind != LineKind::Text)
        return {};
    return line.text.mid(std::ranges::find_if_not(line.text, isQuoteMark) - line.text.begin());
}

bool isDelimiterRow(const QString& line) {
    const auto isAllowed = [](QChar each) { return each.isSpace() || QStringView(u"|:-").contains(each); };
    return line.contains(u'|') && line.contains(u'-') && std::ranges::all_of(line, isAllowed);
}

QStringList pipeCells(QStringView line) {
    QStringList cells;
    QString cell;
    for (qsizetype at = line.startsWith(u'|') ? 1 : 0; at < line.size(); ++at) {
        if (line.sliced(at).startsWith(u"\\|"))
            cell += line[++at];
        else if (line[at] == u'|')
            cells << tidyCell(plainMarkdown(std::exchange(cell, {})));
        else
            cell += line[at];
    }
    if (!cell.isEmpty())
        cells << tidyCell(plainMarkdown(cell));
    return cells;
}

bool isUnderline(const QString& line) {
    return line.size() > 1 && std::max(leadingRun(line, u'='), leadingRun(line, u'-')) == line.size();
}

} // namespace

Result<QList<NoteLine>> noteLines(const QString& text, const QString& file) {
    if (const std::optional<Diagnostic> refusal = refuseManyLines(text))
        return inFile({*refusal}, file);
    return LineSorter(text).sorted();
}

std::optional<NoteHeading> hashHeading(const QString& line) {
    constexpr qsizetype deepest = 6;
    const qsizetype level = leadingRun(line, u'#');
    if (level == 0 || level > deepest || level == line.size() || !line[level].isSpace())
        return std::nullopt;

    QStringView text = QStringView(line).sliced(level);
    QStringView unclosed = text;
    while (unclosed.endsWith(u'#'))
        unclosed.chop(1);
    if (unclosed.endsWith(u' '))
        text = unclosed;
    return NoteHeading{static_cast<int>(level), tidyCell(plainMarkdown(text.toString()))};
}

Result<Workbook> markdownTables(const QList<NoteLine>& lines, const QString& file) {
    Workbook workbook;
    QString title;
    qsizetype bars = 0;
    bool isInTable = false;
    for (int at = 0; at < lines.size(); ++at) {
        const QString line = unquoted(lines[at]);
        const QString next = unquoted(lines.value(at + 1));
        const std::optional<NoteHeading> heading = hashHeading(line);
        const bool hasBar = line.contains(u'|') && (!heading || isDelimiterRow(next));
        if ((bars += hasBar ? line.count(u'|') : 0) > limits::sheetCells)
            return inFile({tooManyCells(at + 1)}, file);

        if (hasBar && !isInTable && isDelimiterRow(next)) {
            workbook.grids.append({title, {{at + 1, pipeCells(line)}}, Grid::Numbering::Lines});
            isInTable = true;
            ++at;
        } else if (hasBar && isInTable) {
            if (!isDelimiterRow(line))
                workbook.grids.last().rows.append({at + 1, pipeCells(line)});
        } else if (lines[at].kind != LineKind::Comment) {
            isInTable = false;
            if (heading)
                title = heading->text;
            else if (!line.isEmpty() && !isUnderline(line) && isUnderline(next))
                title = tidyCell(plainMarkdown(line));
        }
    }
    return workbook;
}

} // namespace chancery::sheets
