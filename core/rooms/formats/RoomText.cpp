#include "core/rooms/formats/RoomText.h"

#include "core/common/Format.h"
#include "core/common/Text.h"
#include "core/common/Tr.h"
#include "core/rooms/formats/Holding.h"

#include <QHash>

namespace chancery::rooms {
namespace {

struct Symbol {
    char character;
    Tile top;
    Tile bottom = Tile::Floor;
};
constexpr Symbol symbols[] = {
    {'#', Tile::Wall},          {'-', Tile::Floor},
    {'_', Tile::Floor},         {' ', Tile::Floor},
    {'T', Tile::Sink},          {'.', Tile::Goal},
    {'@', Tile::PlayerSouth},   {'+', Tile::PlayerSouth, Tile::Goal},
    {'$', Tile::Block},         {'*', Tile::Block, Tile::Goal},
    {'n', Tile::ThinNorth},     {'e', Tile::ThinEast},
    {'s', Tile::ThinSouth},     {'w', Tile::ThinWest},
    {'j', Tile::ThinSouthEast}, {'B', Tile::BrownButton},
    {'U', Tile::Trap},          {'G', Tile::GreenButton},
    {'Y', Tile::GrayButton},    {'X', Tile::ClosedToggle},
    {'O', Tile::OpenToggle},    {'P', Tile::Popup},
    {'Q', Tile::Turtle},        {'D', Tile::Dirt},
    {'F', Tile::Fire},          {'~', Tile::Water},
};
constexpr QStringView sideLetters = u"nesw";

class RoomParser {
public:
    Result<Level> parse(const QStringList& lines, bool isWholeRoom) {
        QList<int> directiveLines;
        int width = 0;
        for (int line = 1; line <= lines.size(); ++line) {
            const QString& text = lines[line - 1];
            if (text.isEmpty() || text.startsWith(u';'))
                continue;
            (text.startsWith(u'!') ? directiveLines : m_rowLines) << line;
            if (!text.startsWith(u'!') && (text.size() > maxSide || m_rowLines.size() > maxSide))
                return Diagnostic::error("too-large", Tr::tr("a room is at most 32 × 32"), {.line = line});
            width = std::max(width, text.startsWith(u'!') ? 0 : static_cast<int>(text.size()));
        }
        if (m_rowLines.isEmpty())
            return Diagnostic::error("no-sink", Tr::tr("the file has no rows of squares"), {.line = 1});
        m_level = Level::filled({width, static_cast<int>(m_rowLines.size())}, Tile::Wall);
        for (int y = 0; y < m_rowLines.size(); ++y)
            readRow(y, lines[m_rowLines[y] - 1]);
        for (qsizetype i = 0; i < directiveLines.size() && m_found.size() < mostErrors; ++i) {
            m_line = directiveLines[i];
            readDirective(lines[m_line - 1].simplified().split(u' '));
        }
        if (m_found.isEmpty() && isWholeRoom)
            checkRoom();
        return Result<Level>::unlessErrors(m_level, abridged(m_found));
    }

private:
    static constexpr qsizetype mostErrors = 100;

    void refuse(const char* id, const QString& cause) { m_found << Diagnostic::error(id, cause, {.line = m_line}); }

    void readRow(int y, const QString& text) {
        m_line = m_rowLines[y];
        for (int x = 0; x < text.size(); ++x) {
            const std::optional<Cell> cell = cellOfCharacter(text[x]);
            if (!cell) {
                refuse("unknown-character",
                       Tr::tr("\"%1\" in column %2 is not a tile; start a comment with \";\"").arg(text[x]).arg(x + 1));
                return;
            }
            m_level.at({x, y}) = {cell->ground()};
            if (cell->piece())
                addPiece(cell->top, {x, y});
        }
    }

    void addPiece(Tile piece, QPoint square) {
        Cell& cell = m_level.at(square);
        if (cell.piece())
            refuse("two-pieces", Tr::tr("square %1 already has a piece").arg(squareText(square)));
        else if (isPlayer(piece) && std::exchange(m_hasPlayer, true))
            refuse("two-players", Tr::tr("a room has one player at most"));
        else if (cell.top == Tile::Wall || cell.top == Tile::Water)
            refuse("bad-piece", Tr::tr("%1 cannot stand on %2").arg(tileName(piece), tileName(cell.top)));
        cell.setPiece(piece);
        m_pieceLines[square] = m_line;
    }

    std::optional<QPoint> squareOf(const QString& word) {
        const QStringList parts = word.split(u',');
        const auto isNumber = [](const QString& part) {
            return !part.isEmpty() && part.size() < 9 &&
                   std::ranges::all_of(part, [](QChar each) { return each >= u'0' && each <= u'9'; });
        };
        if (parts.size() != 2 || !std::ranges::all_of(parts, isNumber))
            refuse("bad-directive", Tr::tr("\"%1\" is not a square; write it as x,y").arg(excerpt(word)));
        else if (const QPoint square(parts[0].toInt(), parts[1].toInt()); m_level.bounds().contains(square))
            return square;
        else
            refuse("past-edge", Tr::tr("square %1 is past the edge of the grid").arg(word));
        return std::nullopt;
    }

    void readDirective(const QStringList& words) {
        static const QHash<QString, QString> forms{{"!thin", "!thin x,y sides"},
                                                   {"!link", "!link x,y x,y"},
                                                   {"!finish", "!finish x,y"},
                                                   {"!player", "!player x,y"},
                                                   {"!block", "!block x,y"}};
        const QString& name = words.first();
        if (!forms.contains(name))
            return refuse(
                "unknown-directive",
                Tr::tr("\"%1\" is not a directive; use !thin, !link, !finish, !player or !block").arg(excerpt(name)));
        if (words.size() != forms[name].count(u' ') + 1)
            return refuse("bad-directive", Tr::tr("write this directive as \"%1\"").arg(forms[name]));
        if (name == u"!finish") {
            if (std::exchange(m_finishLine, m_line) != 0)
                refuse("two-finishes", Tr::tr("a room has one !finish line at most"));
            return m_level.search.setFinish(words[1] == u"any" ? std::nullopt : squareOf(words[1]));
        }
        const std::optional<QPoint> square = squareOf(words[1]);
        if (!square)
            return;
        if (name == u"!thin")
            addThinWalls(*square, words[2]);
        else if (name == u"!link")
            addWire(*square, squareOf(words[2]));
        else
            addPiece(name == u"!block" ? Tile::Block : Tile::PlayerSouth, *square);
    }

    void addThinWalls(QPoint square, const QString& letters) {
        Cell& cell = m_level.at(square);
        for (const QChar letter : letters) {
            if (!sideLetters.contains(letter))
                return refuse(
                    "bad-directive",
                    Tr::tr("\"%1\" is not a list of sides; use the letters n, e, s and w").arg(excerpt(letters)));
            cell.setSides(cell.sides() | sideBit(allDirections[sideLetters.indexOf(letter)]));
        }
    }

    void addWire(QPoint button, std::optional<QPoint> trap) {
        constexpr qsizetype mostWires = 4096;
        if (!trap || m_level.trapWires.contains(Wire{button, *trap}))
            return;
        if (m_level.groundAt(button) != Tile::BrownButton || m_level.groundAt(*trap) != Tile::Trap)
            return refuse("bad-link", Tr::tr("a link must go from a brown button (B) to a trap (U)"));
        if (m_level.trapWires.size() == mostWires)
            return refuse("too-large", Tr::tr("a room has at most %1 links").arg(mostWires));
        m_level.trapWires << Wire{button, *trap};
    }

    void checkRoom() {
        m_found = roomOf(m_level).diagnostics;
        for (Diagnostic& problem : m_found) {
            const int line = problem.id == u"bad-finish" && m_finishLine != 0
                                 ? m_finishLine
                                 : m_pieceLines.value({problem.anchor.column, problem.anchor.row}, m_rowLines.first());
            problem.where = {.line = line};
        }
    }

    Level m_level;
    Diagnostics m_found;
    QList<int> m_rowLines;
    QHash<QPoint, int> m_pieceLines;
    int m_line = 0;
    int m_finishLine = 0;
    bool m_hasPlayer = false;
};

/// Where the level's squares begin in its text: a room far into a large level is moved up to fit the notation.
QRect textBounds(const Level& plain, const Level& level) {
    if (plain.size.width() <= maxSide && plain.size.height() <= maxSide)
        return plain.bounds();
    const Result<Room> room = roomOf(level);
    return room ? room->bounds() : plain.bounds();
}

} // namespace

std::optional<Cell> cellOfCharacter(QChar character) {
    const auto* found = std::ranges::find(symbols, character.unicode(), &Symbol::character);
    return found == std::end(symbols) ? std::nullopt : std::optional(Cell{found->top, found->bottom});
}

QChar characterOf(const Cell& cell) {
    const Tile top = isPlayer(cell.top) ? Tile::PlayerSouth : cell.top;
    char shown = '-';
    for (const Symbol& symbol : symbols) {
        if (symbol.top == top && symbol.bottom == cell.bottom)
            return QLatin1Char(symbol.character);
        if (symbol.top == cell.ground())
            shown = symbol.character;
    }
    return QLatin1Char(shown);
}

Result<Level> readRoomText(const QByteArray& bytes) {
    const QString text = decodeText(bytes).text;
    if (const std::optional<Diagnostic> refusal = refuseManyLines(text))
        return *refusal;
    Result<Level> level = RoomParser().parse(splitLines(text), true);
    if (level)
        level->origin = {"room", bytes};
    return level;
}

Result<Level> readRoomFragment(const QString& text) {
    return RoomParser().parse(splitLines(text), false);
}

QString roomText(const Level& level) {
    const Level plain = plainLevel(level);
    const QRect shown = textBounds(plain, level);
    const auto name = [&shown](QPoint square) { return squareText(square - shown.topLeft()); };
    QString grid;
    QString directives;
    for (const QPoint square : squaresIn(shown)) {
        const Cell& cell = plain.at(square);
        const QChar character = characterOf(cell);
        grid += square.x() == shown.right() ? character + QString("\n") : QString(character);
        if (cell.piece() && !cellOfCharacter(character)->piece())
            directives += (cell.top == Tile::Block ? "!block " : "!player ") + name(square) + u'\n';
        QString sides;
        for (const Direction side : allDirections) {
            if (cell.thin & sideBit(side))
                sides += sideLetters[static_cast<int>(side)];
        }
        if (!sides.isEmpty())
            directives += "!thin " + name(square) + u' ' + sides + u'\n';
    }
    for (const Wire& wire : plain.trapWires) {
        if (shown.contains(wire.button) && shown.contains(wire.target))
            directives += "!link " + name(wire.button) + u' ' + name(wire.target) + u'\n';
    }
    if (plain.search.finish != SearchSettings::Finish::Usual)
        directives +=
            "!finish " +
            (plain.search.finish == SearchSettings::Finish::Anywhere ? "any" : name(plain.search.finishSquare)) + u'\n';
    return grid + directives;
}

QString startText(const Level& level, const Room& room, const Position& start) {
    Level result = withPosition(plainLevel(level), room, start);
    result.search.setFinish(room.puzzle.finish ? std::optional(room.pointOf(*room.puzzle.finish)) : std::nullopt);
    return roomText(result);
}

QStringList roomRows(const Level& level, const Room& room, const Position& position) {
    const Level plain = withPosition(plainLevel(level), room, position);
    const QRect shown = room.bounds().adjusted(-1, -1, 1, 1);
    QStringList rows(shown.height());
    for (const QPoint square : squaresIn(shown)) {
        Cell cell = plain.bounds().contains(square) ? plain.at(square) : Cell{Tile::Wall};
        if (cell.piece() && cell.bottom != Tile::Goal)
            cell.bottom = Tile::Floor;
        rows[square.y() - shown.top()] += characterOf(cell);
    }
    return rows;
}

Result<QByteArray> writeRoomText(const Level& level) {
    const QString format = Tr::tr("Room text");
    if (const Result<Room> room = roomOf(level); !room)
        return room.diagnostics;
    Diagnostics found = lossesOf(level, format, ~FinishPart);
    const Level plain = plainLevel(level);
    const QRect shown = textBounds(plain, level);
    if (shown != level.bounds())
        found << lossWarning(cannotHold(format, Tr::tr("the squares outside the room")).cause);
    for (const QPoint square : squaresIn(shown & level.search.region.value_or(shown))) {
        const Cell& kept = plain.at(square);
        for (const Tile tile : {level.at(square).top, level.at(square).bottom}) {
            const bool isReadAsOther = (tile == Tile::Water && kept.ground() == Tile::Turtle) ||
                                       (tile == Tile::GreenButton && kept.ground() == Tile::GrayButton);
            if (tile != Tile::Floor && faced(tile, Direction::South) != kept.top && tile != kept.bottom &&
                !isReadAsOther)
                found << atSquare(lossWarning(cannotHold(format, tileName(tile)).cause), square);
        }
    }

    const QString text = roomText(level);
    QString comments = level.title.isEmpty() ? QString() : "; " + asOneLine(level.title) + u'\n';
    if (level.origin.format != u"room")
        return {(comments + text).toUtf8(), found};
    if (const Result<Level> before = readRoomText(level.origin.bytes); before && roomText(*before) == text)
        return {level.origin.bytes, found};
    const DecodedText old = decodeText(level.origin.bytes);
    comments.clear();
    for (const QString& line : splitLines(old.text)) {
        if (line.startsWith(u';'))
            comments += line + u'\n';
    }
    const QString whole = QString(comments + text).replace(u'\n', lineEndOf(old.text));
    return {encodeText(whole, old.encoding).value_or(whole.toUtf8()), found};
}

} // namespace chancery::rooms
