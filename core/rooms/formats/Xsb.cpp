#include "core/rooms/formats/Xsb.h"

#include "core/common/Text.h"
#include "core/common/Tr.h"
#include "core/rooms/Lurd.h"
#include "core/rooms/formats/Holding.h"
#include "core/rooms/formats/RoomText.h"

#include <QRegularExpression>

#include <algorithm>

namespace chancery::rooms {
namespace {

/// Lines that keep their ends, so that joining them gives the text back.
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
    return line.contains(u'#') && hasOnly(withoutTrailingSpace(line), u"#.@p+P$b*B -_0123456789()|");
}

/// The value of a `Key: value` line with this key.
std::optional<QString> noteValue(const QString& line, const QString& key) {
    const QString text = line.trimmed();
    return text.startsWith(key + u':', Qt::CaseInsensitive) ? std::optional(text.sliced(key.size() + 1).trimmed())
                                                            : std::nullopt;
}

bool opensComment(const QString& line) {
    return line.trimmed().compare(u"Comment:", Qt::CaseInsensitive) == 0;
}

bool closesComment(const QString& line) {
    return noteValue(line, "Comment-End") || noteValue(line, "Comment_End");
}

QString strippedTitle(const QString& line) {
    static const QRegularExpression marks("^[;\\s]+");
    return line.trimmed().remove(marks);
}

/// Where a level lies among the lines. Each range ends where the next begins.
struct BoardSpan {
    qsizetype start = 0; ///< Its title paragraph, or its board.
    qsizetype board = 0;
    qsizetype notes = 0;
    qsizetype notesEnd = 0;
};

QList<BoardSpan> findBoards(const QStringList& lines) {
    static const QRegularExpression keyAndValue("^\\s*\\w[\\w -]*:");
    enum Kind { Other, Board, Comment };
    QList<Kind> kinds;
    bool isInComment = false;
    for (const QString& line : lines) {
        isInComment = isInComment || opensComment(line);
        kinds << (isInComment ? Comment : isBoardLine(line) ? Board : Other);
        isInComment = isInComment && !closesComment(line);
    }
    QList<BoardSpan> spans;
    for (qsizetype i = 0; i < lines.size();) {
        if (kinds[i++] != Board)
            continue;
        BoardSpan span{.start = i - 1, .board = i - 1, .notes = i};
        for (; i < lines.size() && (kinds[i] == Board || hasOnly(lines[i].trimmed(), u"-_")); ++i)
            span.notes = kinds[i] == Board ? i + 1 : span.notes;
        for (i = span.notes;
             i < lines.size() && kinds[i] != Board && (kinds[i] == Comment || !lines[i].trimmed().isEmpty());)
            ++i;
        span.notesEnd = i;

        const qsizetype earliest = spans.isEmpty() ? 0 : spans.last().notesEnd;
        const auto hasWords = [&](qsizetype line) {
            return kinds[line] == Other && !strippedTitle(lines[line]).isEmpty();
        };
        qsizetype title = span.board;
        while (title > earliest && !hasWords(title - 1))
            --title;
        while (title > earliest && hasWords(title - 1))
            span.start = --title;
        if (!spans.isEmpty() && earliest == span.board && hasWords(earliest - 1) &&
            !lines[earliest - 1].contains(keyAndValue))
            span.start = --spans.last().notesEnd;
        spans << span;
    }
    return spans;
}

Result<Level> levelOfBoard(const QStringList& lines) {
    const Diagnostic tooLarge = Diagnostic::error(
        "too-large", Tr::tr("the board is larger than 255 × 255, or its counts and brackets do not match"));
    QStringList rows;
    qsizetype width = 0;
    for (const QString& line : lines) {
        const std::optional<QString> text = expandRuns(withoutTrailingSpace(line), mostLevelSide * (mostLevelSide + 1));
        if (!text)
            return tooLarge;
        rows << (text->endsWith(u'|') ? text->chopped(1) : *text).split(u'|');
        if (rows.size() > mostLevelSide)
            return tooLarge;
    }
    for (const QString& row : std::as_const(rows))
        width = std::max(width, row.size());
    if (width > mostLevelSide)
        return tooLarge;
    Level level = Level::filled({static_cast<int>(width), static_cast<int>(rows.size())}, Tile::Floor);
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            const qsizetype letter = QStringView(u"pPbB").indexOf(rows[y][x]);
            level.at({x, y}) = cellOfCharacter(letter < 0 ? rows[y][x] : QChar(u"@+$*"[letter])).value_or(Cell());
        }
    }
    return level;
}

bool isOpenAtEdge(const Level& level, const QList<bool>& isInside) {
    const QList<QPoint> squares = squaresIn(level.bounds());
    for (qsizetype i = 0; i < squares.size(); ++i) {
        if (isInside[i] && !level.bounds().contains(squares[i], true))
            return true;
    }
    return false;
}

QList<QPoint> playersOf(const Level& level) {
    QList<QPoint> players = squaresIn(level.bounds());
    players.removeIf([&level](QPoint square) { return !isPlayer(level.at(square).top); });
    return players;
}

std::optional<QString> boardFault(const Level& level) {
    const QList<QPoint> players = playersOf(level);
    if (players.size() != 1)
        return Tr::tr("the board has %n player(s), not one", nullptr, static_cast<int>(players.size()));
    const QList<bool> isInside = reachedFrom(level, players);
    int surplus = 0;
    for (qsizetype i = 0; i < level.cells.size(); ++i)
        surplus += isInside[i] * ((level.cells[i].top == Tile::Block) - (level.cells[i].ground() == Tile::Goal));
    if (isOpenAtEdge(level, isInside))
        return Tr::tr("the board has a gap in its outer wall");
    return surplus == 0 ? std::nullopt : std::optional(Tr::tr("the board has unequal numbers of blocks and goals"));
}

/// The lines of a solution: the one that starts with the word, and those of moves after it.
std::pair<qsizetype, qsizetype> solutionLines(const QStringList& lines, qsizetype from) {
    while (from < lines.size() && !lines[from].trimmed().startsWith(u"Solution", Qt::CaseInsensitive))
        ++from;
    qsizetype end = std::min(from + 1, lines.size());
    while (end < lines.size() && hasOnly(lines[end].trimmed(), u"lurdLURD0123456789() "))
        ++end;
    return {from, end};
}

void readNotes(Level& level, const QStringList& lines, const BoardSpan& span, bool titlesFollow) {
    level.title = titlesFollow              ? strippedTitle(lines[span.notes])
                  : span.start < span.board ? strippedTitle(lines[span.start])
                                            : QString();
    for (qsizetype i = span.notesEnd - 1; i >= span.notes; --i) {
        level.title = noteValue(lines[i], "Title").value_or(level.title);
        level.author = noteValue(lines[i], "Author").value_or(level.author);
    }
    if (level.title.isEmpty())
        level.title = QString::number(level.number);
    const auto [first, end] = solutionLines(lines, span.notes);
    if (first < end) {
        const QString inLine = lines[first].section(u':', 1).trimmed();
        level.setSolution(((hasOnly(inLine, u"lurdLURD0123456789() ") ? inLine : QString()) +
                           lines.mid(first + 1, end - first - 1).join(u' '))
                              .simplified()
                              .remove(u' '));
    }
}

Result<QStringList> boardRows(const Level& level) {
    Diagnostics found;
    for (const QPoint square : squaresIn(level.bounds())) {
        const Cell& cell = level.at(square);
        const bool isPlain = cell.ground() == Tile::Floor || cell.ground() == Tile::Goal || cell == Cell{Tile::Wall};
        if (cell.piece() && cell.top != Tile::Block && !isPlayer(cell.top))
            found << atSquare(cannotHold("XSB", tileName(cell.top)), square);
        else if (cell.thin != 0 || !isPlain)
            found << atSquare(cannotHold("XSB", tileName(cell.thin != 0 ? Tile::ThinNorth : cell.ground())), square);
    }
    if (level.cells.isEmpty())
        found << cannotHold("XSB", Tr::tr("a map that could not be read"));
    if (!found.isEmpty())
        return abridged(found);
    // The notation has no implied wall past the edge, so one is drawn where the room reaches it.
    const QList<QPoint> players = playersOf(level);
    const bool isOpen = players.isEmpty() || isOpenAtEdge(level, reachedFrom(level, players));
    const QRect shown = isOpen ? level.bounds().adjusted(-1, -1, 1, 1) : usedBounds(level);
    QStringList rows(shown.height());
    for (const QPoint square : squaresIn(shown))
        rows[square.y() - shown.top()] += level.bounds().contains(square) ? characterOf(level.at(square)) : u'#';
    for (QString& row : rows) {
        row = withoutTrailingSpace(row.replace(u'-', u' '));
        row = row.isEmpty() ? "-" : row.contains(u'#') ? row : row + u'#';
    }
    return rows;
}

/// The level's old text, or a new one, with the parts that differ replaced.
Result<QString> levelText(const Level& level, const QString& lineEnd) {
    QStringList lines = linesWithEnds(level.origin.format == u"xsb" ? fromUtf8Part(level.origin.bytes) : QString());
    QList<BoardSpan> spans = findBoards(lines);
    const bool isNew = spans.size() != 1;
    if (isNew) {
        lines = QStringList{"; " + asOneLine(level.title) + lineEnd, lineEnd, u'#' + lineEnd, lineEnd};
        spans = {{0, 2, 3, 3}};
    }
    const BoardSpan span = spans.first();
    Level before = levelOfBoard(lines.mid(span.board, span.notes - span.board)).value.value_or(Level());
    before.number = level.number;
    readNotes(before, lines, span,
              span.notes < span.notesEnd && lines[span.notes].startsWith(u';') &&
                  strippedTitle(lines[span.notes]) == level.title);
    const Diagnostics losses = lossesOf(level, "XSB", ~(AuthorPart | SolutionPart));
    const bool isSameMap = !isNew && before.size == level.size && before.cells == level.cells;
    const QString solution = level.hasFreshSolution() ? level.solution : before.solution;
    if (isSameMap && before.title == level.title && before.author == level.author && before.solution == solution)
        return {lines.join(QString()), losses};

    if (!lines.last().endsWith(u'\n') && !lines.last().endsWith(u'\r'))
        lines.last() += lineEnd;
    QStringList notes = lines.mid(span.notes, span.notesEnd - span.notes);
    QStringList after = lines.mid(span.notesEnd);
    const auto setNote = [&](const QString& key, const QString& value) {
        notes.removeIf([&key](const QString& line) { return noteValue(line, key).has_value(); });
        if (!value.isEmpty())
            notes << key + ": " + asOneLine(value) + lineEnd;
    };
    if (before.title != level.title)
        setNote("Title", level.title);
    if (before.author != level.author)
        setNote("Author", level.author);
    if (before.solution != solution) {
        for (QStringList* part : {&notes, &after}) {
            const auto [first, end] = solutionLines(*part, 0);
            part->remove(first, end - first);
        }
        notes << "Solution:" + lineEnd + solution + lineEnd;
    }
    const Result<QStringList> rows = isSameMap ? QStringList() : boardRows(level);
    if (!rows)
        return rows.diagnostics;
    const QString board =
        isSameMap ? lines.mid(span.board, span.notes - span.board).join(QString()) : rows->join(lineEnd) + lineEnd;
    return {(lines.first(span.board) + QStringList{board} + notes + after).join(QString()), losses};
}

} // namespace

bool looksLikeXsb(const QByteArray& head) {
    const QStringList lines = splitLines(decodeText(head).text);
    const auto isRows = [](const QString& line) { return isBoardLine(line) && line.contains(u'|'); };
    const auto areBoard = [](const QString& first, const QString& second) {
        return isBoardLine(first) && isBoardLine(second);
    };
    return std::ranges::any_of(lines, isRows) || std::ranges::adjacent_find(lines, areBoard) != lines.end();
}

Result<LevelSet> readXsb(const QByteArray& bytes) {
    const DecodedText decoded = decodeText(bytes);
    if (const std::optional<Diagnostic> refusal = refuseManyLines(decoded.text))
        return *refusal;
    const QStringList lines = linesWithEnds(decoded.text);
    QList<BoardSpan> spans = findBoards(lines);
    if (spans.isEmpty())
        return Diagnostic::error("no-levels", Tr::tr("the file has no sokoban boards"), {.line = 1});
    const bool titlesFollow = std::ranges::all_of(spans, [&lines](const BoardSpan& span) {
        return span.notes < span.notesEnd && lines[span.notes].startsWith(u';');
    });
    if (titlesFollow)
        spans.first().start = spans.first().board;
    const QString opening = lines.first(spans.first().start).join(QString());
    LevelSet set{.origin = {"xsb", opening.toUtf8()}, .textEncoding = decoded.encoding};
    if (encodeText(decoded.text, decoded.encoding) != bytes) // As for UTF-16 without a mark.
        set.tail = bytes;
    Diagnostics found;
    qsizetype squares = 0;
    for (qsizetype index = 0; index < spans.size(); ++index) {
        const BoardSpan& span = spans[index];
        const Location where{.line = static_cast<int>(span.board + 1)};
        Result<Level> level = levelOfBoard(lines.mid(span.board, span.notes - span.board));
        if (!level) {
            level.diagnostics.first().where = where;
            return inLevel(level.diagnostics, index);
        }
        if ((squares += std::max(level->cells.size(), leastCountedSquares)) > mostSetSquares)
            return setTooLarge();
        const qsizetype end = index + 1 < spans.size() ? spans[index + 1].start : lines.size();
        const QStringList own = lines.mid(span.start, end - span.start);
        level->number = static_cast<int>(index + 1);
        readNotes(*level, own, {0, span.board - span.start, span.notes - span.start, span.notesEnd - span.start},
                  titlesFollow);
        level->origin = {"xsb", own.join(QString()).toUtf8()};
        if (const std::optional<QString> fault = boardFault(*level))
            found << inLevel({Diagnostic::warning("odd-board", *fault, where)}, index);
        set.levels << *level;
    }
    return {set, abridged(found)};
}

Result<QByteArray> writeXsb(const LevelSet& set) {
    if (set.levels.isEmpty())
        return Diagnostic::error("no-levels", Tr::tr("the set has no levels"));
    QString text = set.origin.format == u"xsb" ? fromUtf8Part(set.origin.bytes) : QString();
    const bool hasOldText = set.levels.first().origin.format == u"xsb";
    const QString lineEnd = lineEndOf(text + (hasOldText ? fromUtf8Part(set.levels.first().origin.bytes) : QString()));
    QStringList texts;
    Diagnostics found;
    for (qsizetype index = 0; index < set.levels.size(); ++index) {
        const Result<QString> level = levelText(set.levels[index], lineEnd);
        found << inLevel(level.diagnostics, index);
        texts << level.value.value_or(QString());
    }
    // Levels that were moved or added may need a blank line between them, lest one's title become the other's note.
    const auto readsBack = [&](const QString& whole) {
        const Result<LevelSet> again = readXsb(encodeText(whole, Encoding::Utf8WithMark).value_or(QByteArray()));
        return again && std::ranges::equal(again->levels, set.levels, {}, &Level::title, &Level::title);
    };
    if (!readsBack(text + texts.join(QString()))) {
        for (QString& each : texts)
            each = withoutTrailingSpace(each) + lineEnd + lineEnd;
    }
    text += texts.join(QString());
    if (!set.tail.isEmpty() && decodeText(set.tail).text == text)
        return Result<QByteArray>::unlessErrors(set.tail, abridged(found));
    return Result<QByteArray>::unlessErrors(encodeText(text, set.textEncoding).value_or(text.toUtf8()),
                                            abridged(found));
}

} // namespace chancery::rooms
