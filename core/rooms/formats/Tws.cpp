#include "core/rooms/formats/Tws.h"

#include "core/common/Tr.h"
#include "core/rooms/formats/Bytes.h"
#include "core/rooms/formats/Ccl.h"
#include "core/rooms/play/Playthrough.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace chancery::rooms {
namespace {

constexpr char twsSignature[] = "\x35\x33\x9B\x99";
constexpr int recordHeaderBytes = 16;
constexpr int ticksPerMove = 4;
constexpr int ticksPerWait = 12;
/// The command of each of the eight directions that the short forms hold.
constexpr std::array directionCommands{1, 2, 4, 8, 3, 6, 9, 12};

std::optional<QList<TimedMove>> readMoves(ByteReader in) {
    QList<TimedMove> moves;
    const auto add = [&moves](qint64 gap, qint64 command) {
        moves << TimedMove{(moves.isEmpty() ? -1 : moves.last().tick) + gap + 1, static_cast<int>(command)};
    };
    while (in.hasMore()) {
        const int first = in.u8();
        const int form = first & 3;
        const bool isCommand = form == 3 && (first & 0x10);
        const int moreBytes = isCommand ? 1 + (first >> 2 & 3) : std::array{0, 0, 1, 3}[form];
        const qint64 bits = first | in.number(moreBytes) << 8;
        if (form == 0) {
            for (const int shift : {2, 4, 6})
                add(3, directionCommands[bits >> shift & 3]);
        } else if (isCommand) {
            add(bits >> 14, bits >> 5 & 0x1FF);
        } else {
            add(bits >> 5, directionCommands[bits >> 2 & (form == 3 ? 3 : 7)]);
        }
    }
    return in.ranOut() ? std::nullopt : std::optional(moves);
}

QByteArray solutionRecord(const Level& level) {
    constexpr int ticksToSpare = 40; // Enough for the slide at the end of any finish.
    const QList<TimedMove> moves = timedMoves(level.solution);
    return littleEndian(level.number, 2) + level.password.toLatin1().leftJustified(4, '\0', true) +
           QByteArray(6, '\0') + littleEndian((moves.isEmpty() ? 0 : moves.last().tick) + ticksToSpare, 4) +
           moveBytes(moves);
}

/// The inverse of `timedMoves`, for moves that have its timing.
QString lettersOf(const QList<TimedMove>& moves) {
    QString letters;
    qint64 due = 0;
    for (const TimedMove& move : moves) {
        const qsizetype direction = std::ranges::find(directionCommands, move.command) - directionCommands.begin();
        if (direction > 3)
            return {};
        if (move.tick > due)
            letters += u'!';
        letters += u"uldr"[direction];
        due = move.tick + ticksPerMove;
    }
    return letters;
}

std::optional<QString> dacValue(const QString& line, QStringView key) {
    const bool hasKey =
        line.contains(u'=') && line.section(u'=', 0, 0).trimmed().compare(key, Qt::CaseInsensitive) == 0;
    return hasKey ? std::optional(line.section(u'=', 1).trimmed()) : std::nullopt;
}

} // namespace

Result<TwsFile> readTws(const QByteArray& bytes) {
    constexpr qsizetype mostBytes = 4 * 1024 * 1024;
    if (bytes.size() > mostBytes)
        return Diagnostic::error("too-large", Tr::tr("a solution file is at most 4 MB"));
    ByteReader in(bytes);
    in.take(4);
    const int ruleset = in.u8();
    in.take(2);
    in.take(in.u8());
    if (!bytes.startsWith(twsSignature) || in.ranOut() || (ruleset != 1 && ruleset != 2))
        return Diagnostic::error("damaged", Tr::tr("this is not a Tile World solution file"), {.offset = 0});
    TwsFile file{ruleset == 1 ? Ruleset::Lynx : Ruleset::Ms, bytes.first(in.offset())};
    while (in.hasMore() && ByteReader(in).u32() != 0xFFFFFFFF) {
        ByteReader record = in.part(in.u32());
        const qsizetype size = record.left();
        if (in.ranOut() || (size != 0 && size != 6 && size <= recordHeaderBytes))
            return record.damage(Tr::tr("a solution is cut short"));
        TwsRecord parsed{.level = ByteReader(record).u16(), .bytes = record.rest()};
        if (parsed.level != 0 && size > recordHeaderBytes) {
            record.take(recordHeaderBytes);
            const std::optional<QList<TimedMove>> moves = readMoves(record);
            if (!moves)
                return inLevel({record.damage(Tr::tr("the solution ends in the middle of a move"))}, parsed.level - 1);
            parsed.moves = *moves;
        }
        file.records << parsed;
    }
    file.tail = in.rest();
    return file;
}

QList<TimedMove> timedMoves(const QString& solution) {
    QList<TimedMove> moves;
    qint64 tick = 0;
    for (const QChar letter : solution) {
        const qsizetype direction = QStringView(u"uldr").indexOf(letter.toLower());
        if (direction >= 0)
            moves << TimedMove{tick, directionCommands[direction]};
        tick += direction >= 0 ? ticksPerMove : letter == u'!' ? ticksPerWait : 0;
    }
    return moves;
}

QByteArray moveBytes(const QList<TimedMove>& moves) {
    QByteArray bytes;
    qint64 tick = -1;
    for (const TimedMove& move : moves) {
        const qint64 gap = move.tick - std::exchange(tick, move.tick) - 1;
        const qint64 direction = std::ranges::find(directionCommands, move.command) - directionCommands.begin();
        const int form = gap < 8 ? 1 : gap < 2048 ? 2 : 3;
        bytes += littleEndian(form | direction << 2 | gap << 5, form == 3 ? 4 : form);
    }
    return bytes;
}

Result<QByteArray> writeTws(const LevelSet& set, const QByteArray& existing) {
    const QByteArray header = twsSignature + littleEndian(set.ruleset == Ruleset::Lynx ? 1 : 2, 4);
    Result<TwsFile> file = readTws(existing.isEmpty() ? header : existing);
    if (!file)
        return file.diagnostics;
    if (file->ruleset != set.ruleset)
        return Diagnostic::error(
            "other-ruleset",
            Tr::tr("this file holds solutions for %1 rules; choose another name").arg(rulesetName(file->ruleset)));
    LevelSet complete = set;
    fillPasswords(complete);
    Diagnostics found;
    bool hasAny = false;
    for (qsizetype index = 0; index < complete.levels.size(); ++index) {
        const Level& level = complete.levels.at(index);
        if (const std::optional<QString> objection =
                level.hasFreshSolution() ? tileWorldObjection(level) : std::nullopt) {
            found << inLevel({Diagnostic::warning("no-tws", Tr::tr("the solution is left out: %1").arg(*objection))},
                             index);
        } else if (level.hasFreshSolution()) {
            QList<TwsRecord>& records = file->records;
            records.removeIf([&level](const TwsRecord& each) { return each.level == level.number; });
            records.insert(std::find_if(records.cbegin(), records.cend(),
                                        [&level](const TwsRecord& each) { return each.level > level.number; }),
                           {.level = level.number, .bytes = solutionRecord(level)});
            hasAny = true;
        } else if (!level.solution.isEmpty()) {
            found << inLevel({Diagnostic::warning(
                                 "stale-solution",
                                 Tr::tr("the level was edited after it was finished, so its solution is left out"))},
                             index);
        }
    }
    if (!hasAny)
        return found << Diagnostic::error("no-solutions", Tr::tr("no level has a solution; finish a result first"));
    QByteArray bytes = file->header;
    for (const TwsRecord& record : std::as_const(file->records))
        bytes += counted(record.bytes, 4);
    return {bytes + file->tail, found};
}

void takeOwnSolutions(LevelSet& set, const QByteArray& file) {
    for (const TwsRecord& record : readTws(file).value.value_or(TwsFile()).records) {
        if (record.level < 1 || record.level > set.levels.size())
            continue;
        Level solved = set.levels.at(record.level - 1);
        solved.setSolution(lettersOf(record.moves));
        if (solutionRecord(solved) == record.bytes)
            set.levels[record.level - 1] = solved;
    }
}

std::optional<QString> tileWorldObjection(const Level& level) {
    if (!hasExit(level))
        return Tr::tr("the level has no exit; finish it first");
    if (const Result<QByteArray> record = writeCclLevel(level); !record)
        return firstError(record.diagnostics).cause;

    const Result<Game> game = Game::of(level);
    const Moves moves = game ? readLurd(level.solution, *game).value.value_or(Moves()) : Moves();
    if (std::ranges::any_of(moves, [](const Move& move) { return move.sidestep.has_value(); }))
        return Tr::tr("it slaps a block off fire, which MS rules do not allow");
    return std::nullopt;
}

QString dacPathOf(const QString& setPath) {
    const QFileInfo set(setPath);
    return setPath.chopped(set.fileName().size()) + set.completeBaseName() + ".dac";
}

QString solutionsPathOf(const QString& setPath) {
    return dacPathOf(setPath) + ".tws";
}

QString nameForTileWorld(QString fileName) {
    static const QRegularExpression space("\\s");
    return fileName.replace(space, "_");
}

bool looksLikeDac(const QByteArray& head) {
    return dacValue(splitLines(decodeText(head).text).value(0), u"file").has_value();
}

Result<DacFile> readDac(const QByteArray& bytes) {
    const QString text = decodeText(bytes).text;
    if (const std::optional<Diagnostic> refusal = refuseManyLines(text))
        return *refusal;
    const QStringList lines = splitLines(text);
    DacFile dac{dacValue(lines.value(0), u"file").value_or(QString())};
    if (dac.setFile.isEmpty() || dac.setFile.contains(u'/') || dac.setFile.contains(u'\\'))
        return Diagnostic::error("damaged", Tr::tr("the first line must be file=NAME, with no folder"), {.line = 1});
    for (int i = 1; i < lines.size(); ++i) {
        const std::optional<QString> ruleset = dacValue(lines[i].toLower(), u"ruleset");
        if (ruleset && ruleset != u"ms" && ruleset != u"lynx")
            return Diagnostic::error("damaged", Tr::tr("the ruleset must be ms or lynx"), {.line = i + 1});
        if (ruleset)
            dac.ruleset = ruleset == u"ms" ? Ruleset::Ms : Ruleset::Lynx;
    }
    return dac;
}

QByteArray writeDac(const QString& setFile, Ruleset ruleset, const QByteArray& existing) {
    const Result<DacFile> before = readDac(existing);
    if (before && before->setFile.compare(setFile, Qt::CaseInsensitive) == 0 && before->ruleset == ruleset)
        return existing;
    const QString old = before ? decodeText(existing).text : QString();
    QStringList others = splitLines(old).mid(1);
    others.removeIf([](const QString& line) { return dacValue(line, u"ruleset").has_value(); });
    const QStringList own{"file=" + setFile, "ruleset=" + rulesetName(ruleset).toLower()};
    return ((own + others).join(lineEndOf(old)) + lineEndOf(old)).toUtf8();
}

QString rulesetName(Ruleset ruleset) {
    return ruleset == Ruleset::Ms ? "MS" : "Lynx";
}

} // namespace chancery::rooms
