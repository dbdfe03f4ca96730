#include "core/rooms/formats/sokoban/XsbLayout.h"

#include <QRegularExpression>

#include <algorithm>

namespace chancery::rooms::xsb {
namespace {

bool opensComment(const QString& line) {
    return line.trimmed().compare(u"Comment:", Qt::CaseInsensitive) == 0;
}

bool closesComment(const QString& line) {
    return noteValue(line, "Comment-End") || noteValue(line, "Comment_End");
}

bool hasPlayer(const QString& line) {
    return std::ranges::any_of(line, [](QChar each) { return QStringView(u"@+pP").contains(each); });
}

class BoardFinder {
public:
    explicit BoardFinder(const QStringList& lines) : m_lines(lines) {
        for (const QString& line : lines)
            m_kinds << kindOf(line);
        markComments();
        findRuns();
    }

    TitlePlace likelyTitlePlace() const {
        if (m_spans.isEmpty())
            return TitlePlace::Before;

        const auto hasTitleNote = [this](const BoardSpan& span) { return hasTitle(span.notes, span.notesEnd); };
        const BoardSpan& last = m_spans.last();
        if (std::ranges::none_of(m_spans, hasTitleNote) && hasTitle(last.notesEnd, nextParagraphEnd(last)))
            return TitlePlace::NoteAfterGap;

        if (std::ranges::all_of(m_spans, [this](const BoardSpan& span) { return isRemark(span.notes); }))
            return TitlePlace::After;

        const auto hasRemarkAfterGap = [this](const BoardSpan& span) { return isRemark(afterBlanks(span.notes)); };
        const bool opensWithBoard = afterBlanks(0) == m_spans.first().board;
        if (m_spans.size() > 1 && opensWithBoard && std::ranges::all_of(m_spans, hasRemarkAfterGap))
            return TitlePlace::AfterGap;
        return TitlePlace::Before;
    }

    QList<BoardSpan> spansWith(TitlePlace place) const {
        QList<BoardSpan> spans;
        for (BoardSpan span : m_spans) {
            if (place == TitlePlace::NoteAfterGap && hasTitle(span.notesEnd, nextParagraphEnd(span)))
                span.notesEnd = nextParagraphEnd(span);
            if (place == TitlePlace::AfterGap)
                span.notesEnd = paragraphEnd(afterBlanks(span.notes));
            if (place == TitlePlace::Before ||
                (place == TitlePlace::NoteAfterGap && !hasTitle(span.notes, span.notesEnd)))
                takeTitleParagraph(span, spans.isEmpty() ? nullptr : &spans.last());
            spans << span;
        }
        return spans;
    }

private:
    enum class Kind { Blank, Text, Board, Comment };

    static Kind kindOf(const QString& line) {
        if (isBoardLine(line))
            return Kind::Board;
        return line.trimmed().isEmpty() ? Kind::Blank : Kind::Text;
    }

    bool is(qsizetype line, Kind kind) const { return line < m_kinds.size() && m_kinds[line] == kind; }
    bool isRemark(qsizetype line) const { return is(line, Kind::Text) && m_lines[line].startsWith(u';'); }
    bool hasWords(qsizetype line) const { return is(line, Kind::Text) && !strippedTitle(m_lines[line]).isEmpty(); }

    bool hasTitle(qsizetype from, qsizetype end) const {
        for (qsizetype line = from; line < end; ++line) {
            if (is(line, Kind::Text) && noteValue(m_lines[line], "Title"))
                return true;
        }
        return false;
    }

    qsizetype afterBlanks(qsizetype line) const {
        while (is(line, Kind::Blank))
            ++line;
        return line;
    }

    qsizetype paragraphEnd(qsizetype line) const {
        while (is(line, Kind::Text) || is(line, Kind::Comment))
            ++line;
        return line;
    }

    qsizetype nextParagraphEnd(const BoardSpan& span) const { return paragraphEnd(afterBlanks(span.notesEnd)); }

    /// Many sets never close their comments, and such a one hides nothing.
    void markComments() {
        qsizetype opened = -1;
        for (qsizetype line = 0; line < m_lines.size(); ++line) {
            if (opensComment(m_lines[line])) {
                opened = line;
            } else if (opened >= 0 && closesComment(m_lines[line])) {
                std::fill(m_kinds.begin() + opened, m_kinds.begin() + line + 1, Kind::Comment);
                opened = -1;
            }
        }
    }

    /// Empty rows belong to a board only where more of it follows.
    qsizetype boardEnd(qsizetype first) const {
        qsizetype end = first + 1;
        for (qsizetype line = end; line < m_lines.size(); ++line) {
            if (is(line, Kind::Board))
                end = line + 1;
            else if (!hasOnly(m_lines[line].trimmed(), u"-_"))
                break;
        }
        return end;
    }

    void findRuns() {
        for (qsizetype line = 0; line < m_lines.size(); ++line) {
            if (!is(line, Kind::Board))
                continue;

            const qsizetype end = boardEnd(line);
            const QString text = m_lines[line].trimmed();
            const bool isOneRow = end == line + 1 && !text.chopped(1).contains(u'|');
            if (isOneRow && !hasPlayer(text))
                m_kinds[line] = hasOnly(text, u"#-_ ") ? Kind::Blank : Kind::Text;
            else
                m_spans << BoardSpan{.start = line, .board = line, .notes = end};
            line = end - 1;
        }
        for (BoardSpan& span : m_spans)
            span.notesEnd = paragraphEnd(span.notes);
    }

    void takeTitleParagraph(BoardSpan& span, BoardSpan* previous) const {
        const qsizetype earliest = previous ? previous->notesEnd : 0;
        qsizetype title = span.board;
        while (title > earliest && !hasWords(title - 1))
            --title;
        while (title > earliest && hasWords(title - 1))
            span.start = --title;

        // Where no blank line parts two boards, the line just above the second is its title.
        if (previous && earliest == span.board && hasWords(earliest - 1) && !isKeyAndValue(m_lines[earliest - 1]))
            span.start = --previous->notesEnd;
    }

    const QStringList& m_lines;
    QList<Kind> m_kinds;
    QList<BoardSpan> m_spans; ///< With the notes that follow straight on, and no titles.
};

} // namespace

QStringList linesWithEnds(const QString& text) {
    QStringList lines;
    for (qsizetype start = 0, i = 0; i < text.size(); ++i) {
        const bool isEnd = text[i] == u'\n' || (text[i] == u'\r' && QStringView(text).mid(i + 1, 1) != u"\n");
        if (isEnd || i + 1 == text.size())
            lines << text.sliced(start, i + 1 - start);
        start = isEnd ? i + 1 : start;
    }
    return lines;
}

QString withoutTrailingSpace(QString line) {
    while (!line.isEmpty() && line.back().isSpace())
        line.chop(1);
    return line;
}

bool hasOnly(QStringView line, QStringView allowed) {
    return !line.isEmpty() && std::ranges::all_of(line, [allowed](QChar each) { return allowed.contains(each); });
}

bool isBoardLine(const QString& line) {
    if (!line.contains(u'#') || !hasOnly(withoutTrailingSpace(line), u"#.@p+P$b*B -_0123456789()|"))
        return false;

    const QStringView text = QStringView(line).trimmed();
    const bool isNumberedTitle = text.lastIndexOf(u'#') == 0 && text.back().isDigit() && !text.contains(u'|');
    return !isNumberedTitle;
}

std::optional<QString> noteValue(const QString& line, const QString& key) {
    const QString text = line.trimmed();
    if (!text.startsWith(key + u':', Qt::CaseInsensitive))
        return std::nullopt;
    return text.sliced(key.size() + 1).trimmed();
}

bool isKeyAndValue(const QString& line) {
    static const QRegularExpression keyAndValue("^\\s*\\w[\\w -]*:");
    return line.contains(keyAndValue);
}

QString strippedTitle(const QString& line) {
    static const QRegularExpression marks("^[;\\s]+");
    return line.trimmed().remove(marks);
}

Boards findBoards(const QStringList& lines, std::optional<TitlePlace> titlePlace) {
    const BoardFinder finder(lines);
    const TitlePlace place = titlePlace ? *titlePlace : finder.likelyTitlePlace();
    return {finder.spansWith(place), place};
}

} // namespace chancery::rooms::xsb
