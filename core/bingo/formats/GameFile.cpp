#include "core/bingo/Board.h"
#include "core/bingo/Fields.h"
#include "core/bingo/ScriptRunner.h"
#include "core/bingo/formats/Readers.h"
#include "core/bingo/statistics/Statistics.h"
#include "core/common/JsonText.h"
#include "core/common/Tr.h"

#include <QDeadlineTimer>
#include <QDir>

namespace chancery::bingo {
namespace {

constexpr int seedsCompared = 300;
/// A few seconds of work, so that only a script that stalls meets it, and not one on a busy machine.
constexpr std::chrono::minutes comparisonLimit{5};

/// One of our generators that gives the same boards as the script. A few seeds prove little: near copies agree often.
/// A warning tells of a match, or of a comparison that was cut short.
Result<std::optional<Generator>> matchingGenerator(ScriptRunner& runner, const Json& bingoList, const QString& file) {
    const auto remark = [&file](const QString& cause) {
        return Diagnostics{Diagnostic::warning("own-generator", cause, {file})};
    };
    const QDeadlineTimer patience(comparisonLimit);
    QList<QStringList> boards;
    for (const Generator generator : {Generator::SrlV5, Generator::SrlV8, Generator::SrlV8Subtypes}) {
        BoardMaker ours(takeApart(bingoList, generator, "normal", Origin::GameFile));
        int agreed = 0;
        for (; agreed < seedsCompared; ++agreed) {
            const Result<Board> board = ours.deal(QString::number(agreed + 1));
            if (board && boards.size() == agreed)
                boards << runner.board(board->seed).value.value_or(QStringList());
            if (!runner.isRunning() || patience.hasExpired())
                return {std::optional<Generator>(),
                        remark(Tr::tr("the file's own generator was stopped at seed %1 while it was compared with %2, "
                                      "so the file opens read-only")
                                   .arg(QString::number(agreed + 1), infoOf(generator).id))};
            if (!board || board->names() != boards[agreed])
                break;
        }
        if (agreed == seedsCompared)
            return {std::optional(generator),
                    remark(Tr::tr("the file has a generator of its own, which gave the same boards as "
                                  "%1 for %2 seeds, so that is used")
                               .arg(infoOf(generator).id)
                               .arg(seedsCompared))};
    }
    return {std::optional<Generator>(), {}};
}

bool hasProtoKey(const Json& value) {
    return value.contains("__proto__") || std::ranges::any_of(value.items(), hasProtoKey) ||
           std::ranges::any_of(value.members(), hasProtoKey, &JsonMember::value);
}

/// JSON with each character that `needsEscape` written as `\uXXXX`.
QByteArray escapedJson(const QByteArray& json, bool (*needsEscape)(char16_t)) {
    QString text;
    for (const QChar c : QString::fromUtf8(json))
        text += needsEscape(c.unicode()) ? QString("\\u%1").arg(static_cast<int>(c.unicode()), 4, 16, QChar(u'0'))
                                         : QString(c);
    return text.toUtf8();
}

QByteArray literalOf(const Json& value) {
    return escapedJson(indentedJson(value).trimmed(),
                       [](char16_t c) { return c == 0x2028 || c == 0x2029; }); // Line ends in older JavaScript.
}

/// The list as the generator's base file needs it.
Json gameList(GoalList list) {
    if (list.firstTier == 1)
        list.frame = Json::array(Json::Array(std::exchange(list.firstTier, 0)) + list.frame.items());
    for (Goal& goal : list.goals) {
        if (list.generator == Generator::SimpleAlttp && goal.entry.isObject())
            goal.entry = goal.entry["name"];
        if (list.generator == Generator::SrlV8 && goal.entry.isObject() && !goal.entry.contains("types"))
            goal.entry.set("types", Json::array());
    }
    if (list.generator == Generator::SynerGen && list.frame.isObject() && !list.frame.contains("bingoTypes"))
        list.frame.set("bingoTypes", Json::object());
    return assemble(list);
}

QByteArray pullRequestNote(const GoalList& list, const QString& game) {
    return Tr::tr("# Adding %1 to Bingosync\n\n"
                  "1. Copy the folder `bingosync-app` over the one in your fork of Bingosync.\n"
                  "2. In `bingosync-app/bingosync/models/game_type.py`, add the member `%2` to the enumeration, with "
                  "the next free number.\n"
                  "3. In the same file, add a group entry for `%2`, keeping the entries sorted by member name. Give "
                  "the game's full name, and a short one of at most 12 characters if you can.\n"
                  "4. Run Bingosync's tests, and open the pull request. Leave this note out.\n")
        .arg(list.shownTitle().simplified(), game)
        .toUtf8();
}

} // namespace

Result<GoalList> readGameFile(const QByteArray& bytes, const QString& file, const ReadOptions& options) {
    const Script script{QFileInfo(file).absoluteFilePath(), decodeText(bytes, options.choices.encoding).text};
    ScriptRunner runner(script);
    const Result<Json> answer = runner.describe();
    if (!answer)
        return answer.diagnostics;
    const Json& about = *answer;
    const Result<Json> bingoList = parseJson(about["list"].toString().toUtf8(), file);
    if (!bingoList)
        return bingoList.diagnostics;

    std::optional<Generator> generator = options.generator;
    Diagnostics remarks;
    if (!generator && about.contains("base")) {
        const auto base = std::ranges::find(generators(), about["base"].toString(), &GeneratorInfo::baseFile);
        if (base == generators().end())
            return Diagnostic::error("unknown-generator",
                                     Tr::tr("the generator base \"%1\" is not one that Chancery knows")
                                         .arg(excerpt(about["base"].toString())),
                                     {file});
        generator = base->generator;
    } else if (!generator && about["ownGenerator"].toBool()) {
        const Result<std::optional<Generator>> match = matchingGenerator(runner, *bingoList, file);
        generator = *match;
        remarks = match.diagnostics;
    }
    const Origin origin = generator ? Origin::GameFile : Origin::BareJson;
    GoalList list =
        takeApart(*bingoList, generator.value_or(inferGenerator(*bingoList)), about["mode"].toString("normal"), origin);
    list.language = about["lang"].toString();
    if (!generator && about["ownGenerator"].toBool())
        list.script = script;
    return {list, remarks};
}

Result<QByteArray> writeGameFile(const GoalList& whole) {
    const Result<GoalList> plain = asPlainList(whole);
    if (!plain)
        return plain.diagnostics;
    const GoalList& list = *plain;
    if (list.script)
        return list.script->source.toUtf8();
    const QString baseFile = infoOf(list.generator).baseFile;
    if (list.generator == Generator::Fair)
        return Diagnostic::error("no-base", Tr::tr("Bingosync has no generator like fair; paste one board as a fixed "
                                                   "board, or spread the goals over tiers"));
    if (list.geometry() != Geometry())
        return Diagnostic::error("no-base", otherGeometryCause());
    if (baseFile.isEmpty())
        return Diagnostic::error("no-base",
                                 Tr::tr("Bingosync has no generator file for a fixed board; export it as paste text"));
    const Json value = gameList(list);
    if (hasProtoKey(value))
        return Diagnostic::error("bad-key", Tr::tr("JavaScript cannot hold the key \"__proto__\"; rename it"));

    Diagnostics warnings = plain.diagnostics;
    if (const auto waiting = std::ranges::count(list.goals, noTier, &Goal::tier); list.hasTiers() && waiting > 0)
        warnings << lossWarning(Tr::tr("%n goal(s) without a tier are left out", nullptr, static_cast<int>(waiting)));
    if (list.generator == Generator::SrlV8 && list.mode == u"short")
        warnings << Diagnostic::warning(
            "site-refuses",
            Tr::tr("on Bingosync, srl-v8 prints debugging text in the mode short, which spoils its boards"));

    QByteArray settings;
    if (list.activeMode() != u"normal")
        settings += "  options.mode = " + literalOf(list.mode) + ";\n";
    if (usesSrlLayout(list.generator) && !list.language.isEmpty())
        settings += "  options.lang = " + literalOf(list.language) + ";\n";
    const QByteArray base = "require(\"./generators/generator_bases/" + baseFile.toUtf8() + "\");\n";
    const QByteArray head = settings.isEmpty() ? "bingoGenerator = " + base
                                               : "var base = " + base + "\nfunction bingoGenerator(list, options) {\n" +
                                                     settings + "  return base(list, options);\n}\n";
    return {head + "\nvar bingoList = " + literalOf(value) + ";\n", warnings};
}

Result<OutputFiles> writePullRequest(const GoalList& whole, const QString& folder) {
    const Result<QByteArray> gameFile = writeGameFile(whole);
    if (!gameFile)
        return gameFile.diagnostics;
    const GoalList list = *asPlainList(whole);
    const QString game = gameIdentifier(list.shownTitle().isEmpty() ? QDir(folder).dirName() : list.shownTitle());
    const QDir root(folder);
    OutputFiles files{{root.filePath("PULL_REQUEST.md"), pullRequestNote(list, game)},
                      {root.filePath("bingosync-app/generators/" + game + "_generator.js"), *gameFile}};
    GoalList written = takeApart(gameList(list), list.generator, list.mode, Origin::GameFile);
    written.language = list.language;
    const Result<OutputFiles> boards = testBoards(list.script ? list : written, game, folder);
    if (!boards)
        return boards.diagnostics;
    return {files + *boards, gameFile.diagnostics};
}

Result<OutputFiles> testBoards(const GoalList& list, const QString& game, const QString& folder) {
    const QDir root(folder);
    OutputFiles files;
    BoardMaker maker(list);
    QList<QStringList> earlier;
    for (const QString seed : {"1", "1000", "1234", "12345"}) {
        const Result<Board> board = maker.deal(seed);
        if (!board)
            return board.diagnostics;
        const QStringList names = board->names();
        const auto isRefused = [](const QString& name) {
            return name.contains("\"name\":") || codePoints(name) > longestName;
        };
        if (earlier.contains(names) || std::ranges::any_of(names, isRefused))
            return Diagnostic::error("site-refuses",
                                     Tr::tr("Bingosync's tests would refuse the board of seed %1: it equals another, "
                                            "or a name is too long or contains \"name\":")
                                         .arg(seed));
        earlier << names;
        Json squares = Json::array();
        for (const QString& name : names)
            squares.append(Json::object({{"name", name}}));
        files.append({root.filePath(QString("bingosync-app/testdata/gen_output/%1/%2.json").arg(game, seed)),
                      escapedJson(indentedJson(squares, 4).trimmed(), [](char16_t c) { return c > 0x7E; })});
    }
    return files;
}

QString gameIdentifier(const QString& title) {
    QString words = title.normalized(QString::NormalizationForm_KD).toLower().removeIf([](QChar c) {
        return c.isMark() || c == u'\'' || c == u'’';
    });
    std::replace_if(
        words.begin(), words.end(), [](QChar c) { return c.unicode() > 0x7F || !c.isLetterOrNumber(); }, u' ');
    const QString name = words.simplified().replace(u' ', u'_');
    static const QStringList pythonWords =
        QString("and as assert async await break class continue def del elif else except finally for from global if "
                "import in is lambda nonlocal not or pass raise return try while with yield")
            .split(u' ');
    if (name.isEmpty())
        return "my_game";
    return name.front().isDigit() || pythonWords.contains(name) ? u'_' + name : name;
}

} // namespace chancery::bingo
