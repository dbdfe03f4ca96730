#include "core/rooms/formats/SetFile.h"

#include "core/common/JsonText.h"
#include "core/common/Tr.h"
#include "core/rooms/formats/Holding.h"
#include "core/rooms/formats/RoomText.h"

#include <QSet>

#include <algorithm>

namespace chancery::rooms {
namespace {

constexpr char setFormat[] = "chancery-rooms";
/// Version 2 adds painted squares, and version 3 the settings `rules` and `tiles`.
constexpr int setVersion = 3;
constexpr int mostWord = 0xFFFF;
/// Stands in a row for a square that `squares` describes.
constexpr QChar otherSquare = u'?';
constexpr std::array encodingNames{"utf-8", "utf-8-bom", "utf-16le", "utf-16be", "windows-1252"};

/// Reads the members of one object, noting those of the wrong kind and those it was never asked for.
class MemberReader {
public:
    MemberReader(const Json& object, QString path, Diagnostics& found)
        : m_object(object), m_path(std::move(path)), m_found(found) {
        if (!object.isObject() && !object.isNull())
            refuse({}, Tr::tr("this should be an object"));
    }

    void refuse(const QString& key, const QString& cause) {
        m_found << Diagnostic::error("damaged", cause, {.part = pathTo(key)});
    }
    QString pathTo(const QString& key) const {
        return m_path.isEmpty() || key.isEmpty() ? m_path + key : m_path + u'.' + key;
    }

    const Json& take(const QString& key, bool (Json::*isRightKind)() const) {
        m_asked << key;
        if (!m_object[key].isNull() && !(m_object[key].*isRightKind)())
            refuse(key, Tr::tr("this is the wrong kind of value"));
        return m_object[key];
    }
    MemberReader child(const QString& key) { return {take(key, &Json::isObject), pathTo(key), m_found}; }
    QString text(const QString& key) { return take(key, &Json::isString).toString(); }
    QByteArray bytes(const QString& key) { return QByteArray::fromBase64(text(key).toLatin1()); }
    int choice(const QString& key, const QStringList& choices) {
        const QString chosen = text(key);
        if (!chosen.isEmpty() && !choices.contains(chosen))
            refuse(key, Tr::tr("this should be one of %1").arg(choices.join(", ")));
        return std::max(0, static_cast<int>(choices.indexOf(chosen)));
    }
    int number(const QString& key) { return word(take(key, &Json::isInteger), key); }
    /// A list of exactly `count` numbers; zeros if it is not one.
    QList<int> numbers(const Json& list, const QString& key, qsizetype count) {
        if (list.items().size() != count)
            refuse(key, Tr::tr("this should be a list of %n number(s)", nullptr, static_cast<int>(count)));
        QList<int> result;
        for (qsizetype i = 0; i < count; ++i)
            result << word(list.at(i), key);
        return result;
    }
    QList<QList<int>> rows(const QString& key, qsizetype count) {
        QList<QList<int>> result;
        for (const Json& row : take(key, &Json::isArray).items())
            result << numbers(row, key, count);
        return result;
    }
    Json unknown() const {
        Json::Object rest = m_object.members();
        rest.removeIf([this](const JsonMember& member) { return m_asked.contains(member.key); });
        return rest.isEmpty() ? Json() : Json::object(rest);
    }

private:
    int word(const Json& value, const QString& key) {
        const qint64 number = value.isNull() ? 0 : value.toInteger(-1);
        if (number >= 0 && number <= mostWord)
            return static_cast<int>(number);
        refuse(key, Tr::tr("this should be a whole number from 0 to 65535"));
        return 0;
    }

    const Json& m_object;
    QString m_path;
    Diagnostics& m_found;
    QSet<QString> m_asked;
};

/// Members that say nothing are left out, and unknown ones go last.
Json tidyObject(Json::Object members, const Json& unknown = {}) {
    members.removeIf([](const JsonMember& member) {
        const Json& value = member.value;
        return value.isNull() || value == Json("") || value == Json::array() || value == Json::object();
    });
    return Json::object(members + unknown.members());
}

Json base64(const QByteArray& bytes) {
    return QString::fromLatin1(bytes.toBase64());
}

Json originJson(const Origin& origin) {
    return tidyObject({{"format", origin.format}, {"bytes", base64(origin.bytes)}});
}

Origin readOrigin(MemberReader in) {
    return {in.text("format"), in.bytes("bytes")};
}

Json wiresJson(const QList<Wire>& wires) {
    Json list = Json::array();
    for (const Wire& wire : wires)
        list.append(Json::array({wire.button.x(), wire.button.y(), wire.target.x(), wire.target.y(), wire.spare}));
    return list;
}

QList<Wire> readWires(MemberReader& in, const QString& key) {
    QList<Wire> wires;
    for (const QList<int>& row : in.rows(key, 5))
        wires << Wire{{row[0], row[1]}, {row[2], row[3]}, static_cast<quint16>(row[4])};
    return wires;
}

Json squaresJson(const QList<QPoint>& squares) {
    Json list = Json::array();
    for (const QPoint square : squares)
        list.append(Json::array({square.x(), square.y()}));
    return list;
}

QList<QPoint> readSquares(MemberReader& in, const QString& key) {
    QList<QPoint> squares;
    for (const QList<int>& square : in.rows(key, 2))
        squares.emplace_back(square[0], square[1]);
    return squares;
}

Json searchJson(const SearchSettings& search, const Json& unknown) {
    using Finish = SearchSettings::Finish;
    const QRect region = search.region.value_or(QRect());
    const bool hasSquare = search.finish == Finish::AtSquare || !search.finishSquare.isNull();
    return tidyObject(
        {{"region", search.region ? Json::array({region.x(), region.y(), region.width(), region.height()}) : Json()},
         {"finish", search.finish == Finish::Usual      ? ""
                    : search.finish == Finish::Anywhere ? "any"
                                                        : "square"},
         {"finishSquare", hasSquare ? Json::array({search.finishSquare.x(), search.finishSquare.y()}) : Json()},
         {"water", search.waterIsTurtle ? "turtle" : ""},
         {"green", search.greenIsGray ? "gray" : ""},
         {"metric", search.metric == Metric::Lines ? "lines" : ""},
         {"rules", search.rules == RuleSet::Cc2 ? "cc2" : ""},
         {"tiles", search.keepsTiles ? "drawn" : ""},
         {"maxBlocks", search.maxBlocks ? Json(*search.maxBlocks) : Json()},
         {"locked", squaresJson(search.locked)},
         {"withBlock", squaresJson(search.withBlock)},
         {"withoutBlock", squaresJson(search.withoutBlock)}},
        unknown);
}

SearchSettings readSearch(MemberReader& in) {
    SearchSettings search{.finish =
                              static_cast<SearchSettings::Finish>(in.choice("finish", {"usual", "any", "square"})),
                          .waterIsTurtle = in.choice("water", {"water", "turtle"}) == 1,
                          .greenIsGray = in.choice("green", {"green", "gray"}) == 1,
                          .metric = static_cast<Metric>(in.choice("metric", {"pushes", "lines"})),
                          .rules = static_cast<RuleSet>(in.choice("rules", {"standard", "cc2"})),
                          .keepsTiles = in.choice("tiles", {"any", "drawn"}) == 1};
    if (const Json& region = in.take("region", &Json::isArray); !region.isNull()) {
        const QList<int> numbers = in.numbers(region, "region", 4);
        search.region = QRect(numbers[0], numbers[1], numbers[2], numbers[3]);
    }
    if (const Json& square = in.take("finishSquare", &Json::isArray); !square.isNull()) {
        const QList<int> numbers = in.numbers(square, "finishSquare", 2);
        search.finishSquare = {numbers[0], numbers[1]};
    }
    if (!in.take("maxBlocks", &Json::isInteger).isNull())
        search.maxBlocks = in.number("maxBlocks");
    search.locked = readSquares(in, "locked");
    search.withBlock = readSquares(in, "withBlock");
    search.withoutBlock = readSquares(in, "withoutBlock");
    return search;
}

/// Rows are in `.room` characters. Each other square is a word in `squares`, in reading order: its tiles, its thin
/// walls and its C2M bytes in hex, as "2a/0/4/".
std::pair<QStringList, QString> mapText(const Level& level) {
    QStringList rows(level.size.height());
    QString squares;
    for (qsizetype i = 0; i < level.cells.size(); ++i) {
        const Cell& cell = level.cells[i];
        const QChar character = characterOf(cell);
        const bool isShown = cellOfCharacter(character) == cell;
        rows[i / level.size.width()] += isShown ? character : otherSquare;
        if (!isShown)
            squares += QString::asprintf("%x/%x/%x/%s ", codeOf(cell.top), codeOf(cell.bottom), cell.thin,
                                         cell.c2mStack.toHex().constData());
    }
    return {rows, squares.trimmed()};
}

std::optional<Cell> cellOfWord(const QString& word) {
    const QStringList parts = word.split(u'/');
    std::array<quint16, 3> numbers{};
    for (int i = 0; i < 3; ++i) {
        bool isNumber = false;
        numbers[i] = parts.value(i).toUShort(&isNumber, 16);
        if (!isNumber || numbers[i] > (i < 2 ? codeOf(Tile::FirstC2m) + 0xFF : 0x0F))
            return std::nullopt;
    }
    return Cell{static_cast<Tile>(numbers[0]), static_cast<Tile>(numbers[1]), static_cast<quint8>(numbers[2]),
                QByteArray::fromHex(parts.value(3).toLatin1())};
}

void readMap(MemberReader& in, Level& level) {
    const QStringList rows = in.take("rows", &Json::isArray).toStringList();
    const QStringList words = in.text("squares").split(u' ', Qt::SkipEmptyParts);
    const qsizetype width = rows.value(0).size();
    const bool areEven =
        std::ranges::all_of(rows, [width](const QString& row) { return row.size() == width && width > 0; });
    if (!areEven || width > mostLevelSide || rows.size() > mostLevelSide)
        return in.refuse("rows", Tr::tr("the rows must be of one length, and at most 255 × 255"));
    level.size = {static_cast<int>(width), static_cast<int>(rows.size())};
    qsizetype used = 0;
    for (const QChar character : rows.join(QString())) {
        const std::optional<Cell> cell =
            character == otherSquare ? cellOfWord(words.value(used++)) : cellOfCharacter(character);
        if (!cell) {
            const QPoint square(static_cast<int>(level.cells.size() % width),
                                static_cast<int>(level.cells.size() / width));
            return in.refuse("rows", Tr::tr("square %1 is not a tile").arg(squareText(square)));
        }
        level.cells << *cell;
    }
}

Json levelJson(const Level& level) {
    const auto [rows, squares] = mapText(level);
    Json unknown = level.unknownKeys;
    unknown.remove("search");
    return tidyObject(
        {{"title", level.title},
         {"number", level.number},
         {"author", level.author},
         {"hint", level.hint},
         {"password", level.password},
         {"seconds", level.seconds},
         {"chips", level.chips},
         {"rows", rows},
         {"squares", squares},
         {"trapLinks", wiresJson(level.trapWires)},
         {"cloneLinks", wiresJson(level.cloneWires)},
         {"monsters", squaresJson(level.monsters)},
         {"search", searchJson(level.search, level.unknownKeys["search"])},
         {"solution", level.solution},
         {"solvedMap", base64(level.hasFreshSolution() ? level.mapKey(level.seconds) : level.solutionKey)},
         {"origin", originJson(level.origin)}},
        unknown);
}

Level readLevel(MemberReader in) {
    MemberReader search = in.child("search");
    Level level{.trapWires = readWires(in, "trapLinks"),
                .cloneWires = readWires(in, "cloneLinks"),
                .number = in.number("number"),
                .title = in.text("title"),
                .author = in.text("author"),
                .hint = in.text("hint"),
                .password = in.text("password"),
                .seconds = in.number("seconds"),
                .chips = in.number("chips"),
                .search = readSearch(search),
                .solution = in.text("solution"),
                .solutionKey = in.bytes("solvedMap"),
                .origin = readOrigin(in.child("origin"))};
    readMap(in, level);
    if (!level.solution.isEmpty() && level.solutionKey == level.mapKey(level.seconds))
        level.solutionKey = level.mapKey();
    level.monsters = readSquares(in, "monsters");
    level.unknownKeys = in.unknown();
    if (!search.unknown().isNull())
        level.unknownKeys.set("search", search.unknown());
    return level;
}

/// So that as many releases as possible can read it.
int oldestVersionFor(const LevelSet& set) {
    const auto needsThird = [](const SearchSettings& search) {
        return search.rules != RuleSet::Standard || search.keepsTiles;
    };
    if (std::ranges::any_of(set.levels, needsThird, &Level::search))
        return 3;
    return std::ranges::any_of(set.levels, &SearchSettings::hasMarks, &Level::search) ? 2 : 1;
}

} // namespace

bool looksLikeSetFile(const QByteArray& head) {
    const QString text = decodeText(head).text.trimmed();
    return text.startsWith(u'{') && text.contains(QLatin1String(setFormat));
}

Result<LevelSet> readSetFile(const QByteArray& bytes) {
    const Result<Json> root = parseJson(bytes);
    if (!root)
        return root.diagnostics;
    if (const std::optional<Diagnostic> refusal = checkFormatVersion(*root, setFormat, setVersion))
        return *refusal;
    Diagnostics found = root.diagnostics;
    MemberReader in(*root, {}, found);
    in.text("format");
    in.number("version");
    LevelSet set{.ruleset = static_cast<Ruleset>(in.choice("ruleset", {"ms", "lynx"})),
                 .origin = readOrigin(in.child("origin")),
                 .tail = in.bytes("tail"),
                 .dac = in.bytes("dac"),
                 .textEncoding =
                     static_cast<Encoding>(in.choice("encoding", {encodingNames.begin(), encodingNames.end()}))};
    qsizetype squares = 0;
    for (const Json& level : in.take("levels", &Json::isArray).items()) {
        set.levels << readLevel({level, QString("levels[%1]").arg(set.levels.size()), found});
        if ((squares += std::max<qsizetype>(set.levels.last().cells.size(), leastCountedSquares)) > mostSetSquares)
            return setTooLarge();
    }
    set.unknownKeys = in.unknown();
    return Result<LevelSet>::unlessErrors(set, abridged(found));
}

QByteArray writeSetFile(const LevelSet& set) {
    Json levels = Json::array();
    for (const Level& level : set.levels)
        levels.append(levelJson(level));
    return indentedJson(tidyObject(
        {{"format", setFormat},
         {"version", oldestVersionFor(set)},
         {"ruleset", set.ruleset == Ruleset::Ms ? "ms" : "lynx"},
         {"levels", levels},
         {"origin", originJson(set.origin)},
         {"tail", base64(set.tail)},
         {"dac", base64(set.dac)},
         {"encoding", set.textEncoding == Encoding::Utf8 ? "" : encodingNames[static_cast<int>(set.textEncoding)]}},
        set.unknownKeys));
}

} // namespace chancery::rooms
