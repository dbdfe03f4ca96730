#include "core/rooms/formats/sokoban/Xsb.h"

#include "core/common/Text.h"
#include "core/common/Tr.h"
#include "core/rooms/Lurd.h"
#include "core/rooms/formats/Holding.h"
#include "core/rooms/formats/RoomText.h"
#include "core/rooms/formats/sokoban/XsbLayout.h"

#include <algorithm>

namespace chancery::rooms {
namespace {

using namespace xsb;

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

std::optional<QString> boardFault(const Level& level) {
    const QList<QPoint> players = playerSquares(level);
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

/// Takes the first `Title:` and the first `Author:` of these lines.
void readKeys(Level& level, const QStringList& lines, qsizetype from, qsizetype end) {
    for (qsizetype i = end - 1; i >= from; --i) {
        level.title = noteValue(lines[i], "Title").value_or(level.title);
        level.author = noteValue(lines[i], "Author").value_or(level.author);
    }
}

bool hasTitleNote(const QStringList& lines, qsizetype from, qsizetype end) {
    return std::any_of(lines.begin() + from, lines.begin() + end,
                       [](const QString& line) { return noteValue(line, "Title").has_value(); });
}

void readNotes(Level& level, const QStringList& lines, const BoardSpan& span, TitlePlace place) {
    const auto notesEnd = lines.begin() + span.notesEnd;
    if (place == TitlePlace::After || place == TitlePlace::AfterGap) {
        const auto remark = std::find_if(lines.begin() + span.notes, notesEnd,
                                         [](const QString& line) { return line.startsWith(u';'); });
        level.title = remark == notesEnd ? QString() : strippedTitle(*remark);
    } else if (span.start < span.board && !hasTitleNote(lines, span.notes, span.notesEnd)) {
        level.title = strippedTitle(lines[span.start]);
        if (isKeyAndValue(lines[span.start]) && hasTitleNote(lines, span.start, span.board))
            readKeys(level, lines, span.start, span.board);
    }
    readKeys(level, lines, span.notes, span.notesEnd);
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
    const QList<QPoint> players = playerSquares(level);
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

/// A level's text, and what it says.
struct LevelText {
    QStringList lines;
    BoardSpan span;
    Level level;
    bool isNew = false;
};

/// Read alone, the text may not show where its collection put the titles, so each place is tried.
LevelText textBefore(const Level& level, const QString& lineEnd) {
    const QStringList lines =
        linesWithEnds(level.origin.format == u"xsb" ? fromUtf8Part(level.origin.bytes) : QString());
    const Boards alone = findBoards(lines);
    if (alone.spans.size() != 1) {
        LevelText fresh{{"; " + asOneLine(level.title) + lineEnd, lineEnd, u'#' + lineEnd, lineEnd}, {0, 2, 3, 3}};
        fresh.level.number = level.number;
        fresh.isNew = true;
        readNotes(fresh.level, fresh.lines, fresh.span, TitlePlace::Before);
        return fresh;
    }

    const BoardSpan rows = alone.spans.first();
    Level board = levelOfBoard(lines.mid(rows.board, rows.notes - rows.board)).value.value_or(Level());
    board.number = level.number;
    const auto readAs = [&](TitlePlace place) {
        LevelText text{lines, findBoards(lines, place).spans.first(), board};
        readNotes(text.level, lines, text.span, place);
        return text;
    };
    using enum TitlePlace;
    for (const TitlePlace place : {alone.titlePlace, Before, After, NoteAfterGap, AfterGap}) {
        if (LevelText text = readAs(place); text.level.title == level.title && text.level.author == level.author)
            return text;
    }
    return readAs(alone.titlePlace);
}

QString solutionToWrite(const Level& level, const QString& otherwise) {
    return level.hasFreshSolution() ? level.solution : otherwise;
}

enum class TitleNotes { WhereChanged, Always };

/// The level's old text, or a new one, with the parts that differ replaced.
Result<QString> levelText(const Level& level, const QString& lineEnd, TitleNotes titleNotes) {
    LevelText old = textBefore(level, lineEnd);
    QStringList& lines = old.lines;
    const BoardSpan& span = old.span;
    const Level& before = old.level;
    const Diagnostics losses = lossesOf(level, "XSB", ~(AuthorPart | SolutionPart));
    const bool isSameMap = !old.isNew && before.size == level.size && before.cells == level.cells;
    const QString solution = solutionToWrite(level, isSameMap ? before.solution : QString());
    const bool needsTitle = titleNotes == TitleNotes::Always || before.title != level.title;
    const bool needsAuthor = needsTitle || before.author != level.author;
    if (isSameMap && !needsAuthor && before.solution == solution)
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
    while (titleNotes == TitleNotes::Always && !notes.isEmpty() && notes.first().trimmed().isEmpty())
        notes.removeFirst();
    if (needsTitle)
        setNote("Title", level.title);
    Level noted;
    readKeys(noted, notes, 0, notes.size());
    if (needsAuthor && noted.author != level.author)
        setNote("Author", level.author);
    if (before.solution != solution) {
        for (QStringList* part : {&notes, &after}) {
            const auto [first, end] = solutionLines(*part, 0);
            part->remove(first, end - first);
        }
        if (!solution.isEmpty())
            notes << "Solution:" + lineEnd + solution + lineEnd;
    }
    const Result<QStringList> rows = isSameMap ? QStringList() : boardRows(level);
    if (!rows)
        return rows.diagnostics;
    const QString board =
        isSameMap ? lines.mid(span.board, span.notes - span.board).join(QString()) : rows->join(lineEnd) + lineEnd;
    return {(lines.first(span.board) + QStringList{board} + notes + after).join(QString()), losses};
}

Result<QStringList> levelTexts(const LevelSet& set, const QString& lineEnd, TitleNotes titleNotes) {
    QStringList texts;
    Diagnostics found;
    for (qsizetype index = 0; index < set.levels.size(); ++index) {
        const Result<QString> level = levelText(set.levels[index], lineEnd, titleNotes);
        found << inLevel(level.diagnostics, index);
        texts << level.value.value_or(QString());
    }
    return Result<QStringList>::unlessErrors(texts, abridged(found));
}

QString withBlankLines(const QStringList& texts, const QString& lineEnd) {
    QString whole;
    for (const QString& text : texts)
        whole += withoutTrailingSpace(text) + lineEnd + lineEnd;
    return whole;
}

bool readsBack(const QString& text, const LevelSet& set) {
    const auto hasSameTitle = [](const Level& read, const Level& meant) {
        return meant.title.isEmpty() || read.title == asOneLine(meant.title).trimmed() || read.title == meant.title;
    };
    const Result<LevelSet> again = readXsb(encodeText(text, Encoding::Utf8WithMark).value_or(QByteArray()));
    return again && std::ranges::equal(again->levels, set.levels, hasSameTitle);
}

} // namespace

Result<Level> readXsbBoard(const QStringList& rows) {
    Result<Level> level = levelOfBoard(rows);
    if (const std::optional<QString> fault = level ? boardFault(*level) : std::nullopt)
        level.diagnostics << Diagnostic::warning("odd-board", *fault);
    return level;
}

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
    const Boards boards = findBoards(lines);
    const QList<BoardSpan>& spans = boards.spans;
    if (spans.isEmpty())
        return Diagnostic::error("no-levels", Tr::tr("the file has no sokoban boards"), {.line = 1});
    const QString opening = lines.first(spans.first().start).join(QString());
    LevelSet set{.origin = {"xsb", opening.toUtf8()}, .textEncoding = decoded.encoding};
    if (encodeText(decoded.text, decoded.encoding) != bytes) // As for UTF-16 without a mark.
        set.tail = bytes;
    Diagnostics found;
    qsizetype squares = 0;
    for (qsizetype index = 0; index < spans.size(); ++index) {
        const BoardSpan& span = spans[index];
        Result<Level> level = readXsbBoard(lines.mid(span.board, span.notes - span.board));
        for (Diagnostic& each : level.diagnostics)
            each.where.line = static_cast<int>(span.board + 1);
        if (!level)
            return inLevel(level.diagnostics, index);
        found << inLevel(level.diagnostics, index);
        if ((squares += std::max(level->cells.size(), leastCountedSquares)) > mostSetSquares)
            return setTooLarge();
        const qsizetype end = index + 1 < spans.size() ? spans[index + 1].start : lines.size();
        const QStringList own = lines.mid(span.start, end - span.start);
        level->number = static_cast<int>(index + 1);
        readNotes(*level, own, {0, span.board - span.start, span.notes - span.start, span.notesEnd - span.start},
                  boards.titlePlace);
        level->origin = {"xsb", own.join(QString()).toUtf8()};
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
    const Result<QStringList> texts = levelTexts(set, lineEnd, TitleNotes::WhereChanged);
    if (!texts)
        return texts.diagnostics;

    // Moving or adding a level can make one's title the other's note. A blank line mends that, or else `Title:` notes.
    QString levels = texts->join(QString());
    if (!readsBack(text + levels, set)) {
        levels = withBlankLines(*texts, lineEnd);
        if (!readsBack(text + levels, set))
            levels = withBlankLines(*levelTexts(set, lineEnd, TitleNotes::Always), lineEnd);
    }
    text += levels;
    if (!set.tail.isEmpty() && decodeText(set.tail).text == text)
        return {set.tail, texts.diagnostics};
    return {encodeText(text, set.textEncoding).value_or(text.toUtf8()), texts.diagnostics};
}

} // namespace chancery::rooms
