#include "app/cli/rooms/LevelInput.h"

#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "ui/render/rooms/LevelPainter.h"

#include <QIODevice>
#include <QRegularExpression>

#include <cmath>

namespace chancery::cli {
namespace {

std::optional<QRect> chosenRegion(const Invocation& call, std::optional<QSize> crop) {
    if (!call.isSet("crop"))
        return crop ? std::optional(QRect(QPoint(), *crop)) : std::nullopt;
    const std::optional<QRect> region = areaOfText(call.value("crop"));
    if (!region)
        throw UsageError{
            Tr::tr("--crop takes a size up to 32x32, such as 10x8 or 10x8+4+2, not \"%1\"").arg(call.value("crop"))};
    return region;
}

/// Each value of the option is a square, "4,2", or a region, "3x2+4+2".
QList<QPoint> chosenSquares(const Invocation& call, const QString& option) {
    static const QRegularExpression oneSquare(R"(^(\d{1,3}),(\d{1,3})$)");
    QList<QPoint> squares;
    for (const QString& text : call.isSet(option) ? call.values(option) : QStringList()) {
        const std::optional<QRect> area = areaOfText(QString(text).replace(oneSquare, R"(1x1+\1+\2)"));
        if (!area)
            throw UsageError{
                Tr::tr("--%1 takes a square such as 4,2 or a region such as 3x2+4+2, not \"%2\"").arg(option, text)};
        squares << rooms::squaresIn(*area);
    }
    return squares;
}

/// Paints the squares that the command line names.
std::optional<Diagnostic> applyMarks(const Invocation& call, rooms::Level& level) {
    using rooms::Mark;
    for (const auto& [option, mark] : {std::pair("lock", Mark::Locked), std::pair("no-block-at", Mark::WithoutBlock),
                                       std::pair("block-at", Mark::WithBlock)}) {
        const QList<QPoint> squares = chosenSquares(call, option);
        for (const QPoint square : squares) {
            if (!level.bounds().contains(square))
                return Diagnostic::error(
                    "past-edge", Tr::tr("square %1 is past the edge of the grid").arg(rooms::squareText(square)));
        }
        if (!squares.isEmpty())
            setMark(level, squares, mark, true);
    }
    return std::nullopt;
}

std::optional<std::uint64_t> chosenSize(const Invocation& call, const QString& option, double least) {
    if (!call.isSet(option))
        return std::nullopt;
    static const QRegularExpression form(R"(^(\d{1,12}(?:\.\d+)?) ?(?:([KMGT])I?)?B?$)");
    const QRegularExpressionMatch match = form.match(call.value(option).toUpper());
    const qsizetype power = match.captured(2).isEmpty() ? 0 : QStringView(u"KMGT").indexOf(match.captured(2)) + 1;
    const double bytes = match.captured(1).toDouble() * std::pow(1024.0, static_cast<double>(power));
    if (!match.hasMatch() || bytes < least || bytes > 1e18)
        throw UsageError{Tr::tr("--%1 takes a size such as 512M or 4G, not \"%2\"").arg(option, call.value(option))};
    return static_cast<std::uint64_t>(bytes);
}

QString progressLine(const rooms::SearchProgress& progress) {
    return Tr::tr("memory %1 MB, %2 blocks, depth %3, %4 visited, %5 waiting, %6 states/s, best length %7")
        .arg(progress.memoryBytes >> 20)
        .arg(progress.blocks)
        .arg(progress.depth)
        .arg(progress.states)
        .arg(progress.waiting)
        .arg(std::llround(static_cast<double>(progress.states) / std::max(progress.seconds, 0.001)))
        .arg(progress.bestLength);
}

constexpr char eraseLine[] = "\r\x1B[K";

} // namespace

Diagnostics ChosenLevel::placed(const Diagnostics& diagnostics) const {
    return inFile(file.set.levels.size() > 1 ? rooms::inLevel(diagnostics, index) : diagnostics, file.path);
}

rooms::LevelSet ChosenLevel::setOf(const rooms::Level& only) const {
    rooms::LevelSet set = file.set;
    set.levels = {only};
    set.fileName.clear();
    if (file.set.levels.size() > 1 && set.openedAs == u"ccl")
        set.levels.first().number = 1;
    return set;
}

rooms::Level withSearchOptions(const Invocation& call, rooms::Level level, std::optional<QSize> usualCrop) {
    rooms::SearchSettings& search = level.search;
    if (const std::optional<QRect> region = chosenRegion(call, usualCrop))
        search.region = region;
    if (const QString water = call.choice("water", {"water", "turtle"}); !water.isEmpty())
        search.waterIsTurtle = water == u"turtle";
    if (const QString green = call.choice("green", {"green", "gray"}); !green.isEmpty())
        search.greenIsGray = green == u"gray";
    if (const QString metric = call.choice("metric", {"pushes", "lines"}); !metric.isEmpty())
        search.metric = metric == u"lines" ? rooms::Metric::Lines : rooms::Metric::Pushes;
    if (const std::optional<qint64> maxBlocks = call.integer("max-blocks", 0, 1'000'000))
        search.maxBlocks = static_cast<int>(std::min<qint64>(*maxBlocks, rooms::maxSide * rooms::maxSide));
    if (call.isSet("end-anywhere"))
        search.setFinish(std::nullopt);
    search.rules = chosenRules(call).value_or(search.rules);
    search.keepsTiles = search.keepsTiles || call.isSet("keep-tiles");
    return level;
}

Result<ChosenLevel> chooseLevel(const Invocation& call, const QString& path, std::optional<QSize> usualCrop) {
    const qsizetype index = call.integer("level", 1, 1'000'000).value_or(1) - 1;
    withSearchOptions(call, {}); // A wrong command line is reported before a wrong file.

    Result<rooms::LoadedSet> file = rooms::loadSet(path, call.value("entry"));
    if (!file)
        return file.diagnostics;
    const int count = static_cast<int>(file->set.levels.size());
    if (index >= count)
        return Diagnostic::error(
            "no-such-level", Tr::tr("there is no level %1; the file has %n level(s)", nullptr, count).arg(index + 1),
            {.file = path});
    rooms::Level level = withSearchOptions(call, file->set.levels.at(index), usualCrop);
    if (const std::optional<Diagnostic> error = applyMarks(call, level))
        return inFile({*error}, path);
    file.diagnostics.removeIf(
        [index](const Diagnostic& each) { return each.anchor.section >= 0 && each.anchor.section != index; });
    return {{*file, index, level}, file.diagnostics};
}

Result<ChosenRoom> chooseRoom(const Invocation& call, const QString& path, std::optional<QSize> usualCrop) {
    const Result<ChosenLevel> chosen = chooseLevel(call, path, usualCrop);
    if (!chosen)
        return chosen.diagnostics;
    const Result<rooms::Room> room = rooms::roomOf(chosen->level);
    const Diagnostics found = chosen.diagnostics + chosen->placed(room.diagnostics);
    return room ? Result<ChosenRoom>({*chosen, *room}, found) : found;
}

Result<ChosenGame> chooseGame(const Invocation& call, const QString& path) {
    const Result<ChosenLevel> chosen = chooseLevel(call, path);
    if (!chosen)
        return chosen.diagnostics;
    // A level that cannot be played to its exit may still hold a room.
    Result<rooms::Game> game = rooms::Game::of(chosen->level);
    if (!game && hasEnds(chosen->level))
        game = rooms::Game::ofRoom(chosen->level);
    const Diagnostics found = chosen.diagnostics + chosen->placed(game.diagnostics);
    return game ? Result<ChosenGame>({{*chosen, game->room()}, *game}, found) : found;
}

std::optional<QRect> areaOfText(const QString& text) {
    static const QRegularExpression form(R"(^([1-9]\d{0,2})[xX]([1-9]\d{0,2})(?:\+(\d{1,3})\+(\d{1,3}))?$)");
    const QRegularExpressionMatch match = form.match(text);
    const auto number = [&match](int group) { return match.captured(group).toInt(); };
    if (!match.hasMatch() || number(1) > rooms::maxSide || number(2) > rooms::maxSide)
        return std::nullopt;
    return QRect(number(3), number(4), number(1), number(2));
}

rooms::EngineOptions engineOptions(const Invocation& call) {
    return {.threads = static_cast<int>(call.integer("threads", 1, 256).value_or(0)),
            .memoryBytes = chosenSize(call, "memory", 1024).value_or(0)};
}

rooms::GameLimits searchLimits(const Invocation& call) {
    rooms::GameLimits options;
    options.memoryBytes = engineOptions(call).memoryBytes;
    if (const std::optional<double> seconds = call.number("time", 0, 1e7))
        options.timeLimit = std::chrono::duration<double>(*seconds);
    else if (call.isSet("quick") && !call.isSet("states")) // Shortening could go on until memory is full.
        options.timeLimit = std::chrono::seconds(10);
    options.stateLimit = call.integer("states", 1, std::numeric_limits<qint64>::max());
    options.diskBytes = chosenSize(call, "disk", 0);
    options.stop = call.console().catchInterrupt();
    if (call.wantsProgress()) {
        options.onProgress = [line = ProgressLine(call)](const rooms::SearchProgress& progress) mutable {
            line.show(progressLine(progress), progress.seconds);
        };
    }
    return options;
}

void ProgressLine::show(const QString& text, double seconds) {
    if (m_call.console().errIsTerminal) {
        m_call.console().err.write(eraseLine + text.toUtf8());
    } else if (seconds >= m_nextLine) {
        m_call.remark(text);
        m_nextLine = seconds + 1;
    }
}

void clearProgress(const Invocation& call) {
    if (call.console().errIsTerminal)
        call.console().err.write(eraseLine);
}

Status failAfterSearch(const Invocation& call, const Diagnostics& diagnostics) {
    call.fail(diagnostics);
    const bool isStopped = std::ranges::count(diagnostics, QString("stopped"), &Diagnostic::id) > 0;
    return isStopped ? Status::Stopped : Status::BadInput;
}

std::optional<rooms::RuleSet> chosenRules(const Invocation& call) {
    const QString name = call.choice("rules", {"standard", "cc2"});
    if (name.isEmpty())
        return std::nullopt;
    return name == u"cc2" ? rooms::RuleSet::Cc2 : rooms::RuleSet::Standard;
}

std::optional<rooms::Ruleset> chosenRuleset(const Invocation& call) {
    const QString name = call.choice("ruleset", {"ms", "lynx"});
    return name.isEmpty() ? std::nullopt : std::optional(name == u"ms" ? rooms::Ruleset::Ms : rooms::Ruleset::Lynx);
}

QList<FormatInfo> levelOutputFormats() {
    return writableFormats(rooms::setFormats()) + writableFormats(render::levelPictureFormats());
}

Result<OutputFiles> levelFiles(const Invocation& call, const rooms::LevelSet& set, const QString& formatId,
                               const QString& path) {
    const Format<rooms::LevelSet>* format = formatById(rooms::setFormats(), formatId);
    if (!format)
        call.console().prepareDrawing();
    Result<OutputFiles> files =
        format ? format->write(set, path)
               : formatById(render::levelPictureFormats(), formatId)->write(set.levels.first(), path);
    files.diagnostics = inFile(files.diagnostics, path);
    return files;
}

} // namespace chancery::cli
