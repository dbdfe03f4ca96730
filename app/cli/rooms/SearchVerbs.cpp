#include "app/cli/TextTable.h"
#include "app/cli/rooms/LevelInput.h"
#include "app/cli/rooms/NearBest.h"
#include "app/cli/rooms/Verbs.h"
#include "core/common/Tr.h"
#include "core/rooms/Finish.h"
#include "core/rooms/Hints.h"
#include "core/rooms/Lurd.h"
#include "core/rooms/TileWorld.h"
#include "core/rooms/formats/RoomText.h"

#include <QIODevice>

namespace chancery::cli {
namespace {

using namespace rooms;

/// Searches, asking only for the one tie that is shown.
Result<Generated> generateOne(const Invocation& call, Engine& engine, const ChosenRoom& chosen,
                              const SearchOptions& limits, std::uint64_t tie) {
    if (const std::optional<Diagnostic> error = checkSettings(chosen.room, chosen.level.search))
        return chosen.placed({*error});
    SearchOptions options = searchOptionsFor(chosen.level, chosen.room, limits);
    options.firstTie = tie;
    options.mostTies = 1;
    options.wantsHardestByBlocks = call.isSet("by-blocks");
    const Generated found = engine.generate(chosen.room.puzzle, options);
    clearProgress(call);
    if (call.isSet("progress") && found.ending == Ending::Complete) // A quick search ends before its first report.
        call.remark(Tr::tr("memory %1 MB at most, depth %2, %3 visited, 0 waiting")
                        .arg(found.peakMemoryBytes >> 20)
                        .arg(found.length)
                        .arg(found.states));
    if (!found.ties.empty())
        return found;
    if (found.ending != Ending::Complete && found.tieCount <= tie)
        return chosen.placed({Diagnostic::error("stopped", endingText(found.ending))});
    if (found.tieCount == 0)
        return chosen.placed({noStartError(chosen.level.search)});
    return chosen.placed({Diagnostic::error(
        "no-such-tie", Tr::tr("there is no tie %1; the room has %2").arg(tie + 1).arg(found.tieCount))});
}

Status statusAfter(const Invocation& call, Ending ending) {
    if (ending == Ending::Complete)
        return Status::Done;
    call.remark(endingText(ending) + u' ' + Tr::tr("The result is the best so far."));
    return Status::Stopped;
}

/// The level with its start. The command's own options are not a part of it that a format could lose.
Level resultLevel(const ChosenRoom& chosen, const Layout& layout, const QString& formatId) {
    if (formatId == u"room") {
        if (const Result<Level> start = readRoomText(startText(chosen.level, chosen.room, layout.start).toUtf8()))
            return *start;
    }
    Level level = withStart(chosen.level, chosen.room, layout.start);
    if (formatId == u"xsb")
        level.setSolution(lurdOf(chosen.room.puzzle, layout));
    if (formatId == u"ccl" || formatId == u"c2m" || formatId == u"xsb")
        level.search = {.finish = level.search.finish, .finishSquare = level.search.finishSquare};
    return level;
}

QString drawing(const ChosenRoom& chosen, const Position& position) {
    return roomRows(chosen.level, chosen.room, position).join(u'\n') + u'\n';
}

Json reportByBlocks(const Invocation& call, const ChosenRoom& chosen, const Generated& found) {
    Json list = Json::array();
    for (const Candidate& each : candidatesOf(chosen.level, chosen.room, found.hardestByBlocks)) {
        const Layout& layout = each.layout;
        const int blocks = static_cast<int>(layout.start.blocks.count());
        call.print(
            u'\n' +
            Tr::tr("With %n block(s): %1", nullptr, blocks).arg(lengthText(layout.length, chosen.level.search.metric)) +
            u'\n' + drawing(chosen, layout.start));
        list.append(layoutJson(each));
    }
    return list;
}

/// Whether a first push is dead takes a search of its own, which the limits hold for too.
Json reportMeasures(const Invocation& call, Engine& engine, const ChosenRoom& chosen, Layout layout,
                    const SearchOptions& options) {
    layout.firstPushes = engine.tryFirstPushes(chosen.room.puzzle, layout.start, options);
    clearProgress(call);
    const Measures measures = measure(chosen.room.puzzle, layout);
    call.print(measuresText(measures));
    return measuresJson(measures);
}

/// What `-o`, `--solution` and `--ruleset` ask for, read before any search so that a mistake costs no time.
class Outputs {
public:
    explicit Outputs(const Invocation& call)
        : m_call(call), m_formatId(call.isSet("o") ? call.outputFormat(levelOutputFormats()) : QString()),
          m_ruleset(chosenRuleset(call)), m_finish(finishIds().indexOf(call.choice("finish", finishIds()))) {
        if (call.isSet("solution") && m_finish < 0)
            throw UsageError{Tr::tr("--solution needs --finish, since only a finished level has an exit")};
    }

    /// Finishes the layout if that was asked, writes the files, and adds what it did to `answer`.
    Status write(Engine& engine, const ChosenRoom& chosen, const Layout& layout, SearchOptions limits,
                 Json& answer) const {
        Level level = resultLevel(chosen, layout, m_formatId);
        if (m_finish >= 0) {
            // What ended the search does not keep its best so far from being finished.
            engine.setMemoryLimit(0);
            limits = {.stop = limits.stop.stop_requested() ? std::stop_token() : limits.stop};
            const bool isInPushes = chosen.level.search.metric == Metric::Pushes;
            const Result<Finished> finished = finishRoom(engine, withStart(chosen.level, chosen.room, layout.start),
                                                         static_cast<FinishKind>(m_finish), limits,
                                                         isInPushes ? std::optional(layout.length) : std::nullopt);
            if (!finished)
                return failAfterSearch(m_call, chosen.placed(finished.diagnostics));
            m_call.report(chosen.placed(finished.diagnostics));
            level = finished->level;
            m_call.remark((Tr::tr("The finished level takes %n push(es).", nullptr, finished->pushes) + u' ' +
                           tileWorldVerdict(level))
                              .trimmed());
            answer.set("finished", Json::object({{"finish", finishIds()[m_finish]},
                                                 {"pushes", finished->pushes},
                                                 {"moves", level.solution}}));
        }
        LevelSet set = m_finish >= 0 ? LevelSet{{level}, chosen.file.set.ruleset} : chosen.setOf(level);
        set.ruleset = m_ruleset.value_or(set.ruleset);
        set.dac.clear();
        Result<OutputFiles> files =
            m_formatId.isEmpty() ? OutputFiles() : levelFiles(m_call, set, m_formatId, m_call.value("o"));
        if (files && m_call.isSet("solution")) {
            const Result<OutputFiles> solution = levelFiles(m_call, set, "tws", m_call.value("solution"));
            files.diagnostics.removeIf([](const Diagnostic& each) { return each.id == u"solution-apart"; });
            files = solution ? Result<OutputFiles>(*files + *solution, files.diagnostics) : solution;
        }
        return m_call.write(files, {m_call.arguments().first(), chosen.file.path});
    }

private:
    const Invocation& m_call;
    QString m_formatId;
    std::optional<Ruleset> m_ruleset;
    qsizetype m_finish;
};

} // namespace

Status generateRoom(Invocation& call) {
    const Outputs outputs(call);
    const qint64 tie = call.integer("tie", 1, std::numeric_limits<qint64>::max()).value_or(1);
    Engine engine(engineOptions(call));
    const NearBest nearBest(call);
    SearchOptions limits = searchLimits(call);
    limits.mostNearBest = nearBest.wanted();
    const Result<ChosenRoom> chosen = chooseRoom(call, call.arguments().first());
    if (!chosen)
        return call.fail(chosen.diagnostics);
    call.report(chosen.diagnostics);
    const Result<Generated> found = generateOne(call, engine, *chosen, limits, tie - 1);
    if (!found)
        return failAfterSearch(call, found.diagnostics);

    const Layout& layout = found->ties.front();
    const QString moves = lurdOf(chosen->room.puzzle, layout);
    const Measures measures = measure(chosen->room.puzzle, layout);
    Json answer = Json::object({{"states", found->states},
                                {"length", found->length},
                                {"ties", found->tieCount},
                                {"complete", found->ending == Ending::Complete},
                                {"room", startText(chosen->level, chosen->room, layout.start)},
                                {"moves", moves},
                                {"blocks", layout.start.blocks.count()},
                                {"peak_memory", found->peakMemoryBytes},
                                {"measures", measuresJson(measures)}});
    TextTable table;
    table.addRow({Tr::tr("Length"), lengthText(found->length, chosen->level.search.metric)});
    table.addRow({Tr::tr("Tie"), Tr::tr("%1 of %2").arg(tie).arg(found->tieCount)});
    table.addRow({Tr::tr("States"), QString::number(found->states)});
    table.addRow({Tr::tr("Measures"), measuresText(measures)});
    table.addRow({Tr::tr("Moves"), moves});
    call.print(drawing(*chosen, layout.start) + u'\n' + table.toString());
    if (call.isSet("by-blocks"))
        answer.set("by_blocks", reportByBlocks(call, *chosen, *found));
    nearBest.report(*chosen, *found, answer);
    if (const Status written = outputs.write(engine, *chosen, layout, limits, answer); written != Status::Done)
        return written;
    call.printJson(answer);
    return statusAfter(call, found->ending);
}

Status solveRoom(Invocation& call) {
    const Outputs outputs(call);
    Engine engine(engineOptions(call));
    const SearchOptions limits = searchLimits(call);
    const Result<ChosenRoom> chosen = chooseRoom(call, call.arguments().first());
    if (!chosen)
        return call.fail(chosen.diagnostics);
    call.report(chosen.diagnostics);
    if (!chosen->room.hasPlayer)
        return call.fail(chosen->placed({noPlayerError()}));
    SearchOptions options = limits;
    options.metric = chosen->level.search.metric;
    const Solution solution = engine.solve(chosen->room.puzzle, chosen->room.drawn, options);
    clearProgress(call);

    const bool isComplete = solution.ending == Ending::Complete;
    const std::optional<Layout> layout = isComplete ? solution.layout : std::nullopt;
    const QString moves = layout ? lurdOf(chosen->room.puzzle, *layout) : QString();
    Json answer = Json::object({{"solvable", isComplete ? Json(layout.has_value()) : Json()},
                                {"length", layout ? Json(layout->length) : Json()},
                                {"moves", layout ? Json(moves) : Json()},
                                {"complete", isComplete},
                                {"states", solution.states}});
    if (layout)
        call.print(drawing(*chosen, layout->start) + u'\n' +
                   Tr::tr("Solved in %1: %2").arg(lengthText(layout->length, options.metric), moves));
    else if (isComplete)
        call.print(Tr::tr("The level is unsolvable."));
    else
        call.remark(endingText(solution.ending) + u' ' + Tr::tr("It is not known whether the level can be solved."));
    if (layout && call.isSet("measures"))
        answer.set("measures", reportMeasures(call, engine, *chosen, *layout, options));
    if (!layout && isComplete && (call.isSet("o") || call.isSet("finish")))
        return call.fail(chosen->placed(
            {Diagnostic::error("unsolvable", Tr::tr("the level is unsolvable, so nothing was written"))}));
    if (const Status written = layout ? outputs.write(engine, *chosen, *layout, limits, answer) : Status::Done;
        written != Status::Done)
        return written;
    call.printJson(answer);
    return isComplete ? Status::Done : Status::Stopped;
}

Status hintWalls(Invocation& call) {
    Engine engine(engineOptions(call));
    SearchOptions limits = searchLimits(call);
    limits.onProgress = {};
    const Result<ChosenRoom> chosen = chooseRoom(call, call.arguments().first());
    if (!chosen)
        return call.fail(chosen.diagnostics);
    call.report(chosen.diagnostics);
    const Result<WallHints> found = findWallHints(engine, chosen->level, limits, [&call](const WallHints& soFar) {
        clearProgress(call);
        if (call.wantsProgress())
            call.console().err.write(Tr::tr("%n square(s) to go", nullptr, static_cast<int>(soFar.waiting)).toUtf8() +
                                     (call.console().errIsTerminal ? "" : "\n"));
    });
    clearProgress(call);
    if (!found)
        return call.fail(chosen->placed(found.diagnostics));

    const QRect shown = chosen->room.bounds().adjusted(-1, -1, 1, 1) & chosen->level.bounds();
    QList<QStringList> grid(shown.height());
    for (const QPoint square : squaresIn(shown))
        grid[square.y() - shown.top()] << characterOf(chosen->level.at(square));
    Json hints = Json::array();
    for (const WallHint& hint : found->hints) {
        hints.append(Json::object({{"x", hint.square.x()},
                                   {"y", hint.square.y()},
                                   {"change", hint.addsWall ? "add-wall" : "remove-wall"},
                                   {"length", hint.length},
                                   {"complete", hint.isComplete}}));
        if (hint.changesRoom)
            grid[hint.square.y() - shown.top()][hint.square.x() - shown.left()] =
                (hint.addsWall ? "" : "#") + QString::asprintf("%+d", hint.length - found->length) +
                (hint.isComplete ? "" : "?");
    }
    TextTable table(QString(shown.width(), u'r'));
    for (const QStringList& row : std::as_const(grid))
        table.addRow(row);
    call.print(
        Tr::tr(
            "The hardest length is %1. Each number is its change with a wall added there, or with a wall (#) removed.")
            .arg(found->length) +
        "\n\n" + table.toString());
    call.printJson(
        Json::object({{"length", found->length}, {"complete", found->ending == Ending::Complete}, {"hints", hints}}));
    return statusAfter(call, found->ending);
}

Status generateLikeRootBeer(Invocation& call) {
    constexpr QSize rootBeerCrop(10, 8);
    if (!call.isSet("map"))
        throw UsageError{Tr::tr("this command needs -map FILE")};
    Engine engine(engineOptions(call));
    const SearchOptions limits = searchLimits(call);
    const Result<ChosenRoom> chosen = chooseRoom(call, call.value("map"), rootBeerCrop);
    if (!chosen)
        return call.fail(chosen.diagnostics);
    call.report(chosen.diagnostics);
    call.print(roomText(chosen->level) + u'\n');
    const Result<Generated> found = generateOne(call, engine, *chosen, limits, 0);
    if (!found)
        return failAfterSearch(call, found.diagnostics);

    // Scripts read these two lines, so they are never translated.
    call.remark(QString("visited %1 states").arg(found->states));
    const Layout& layout = found->ties.front();
    QString text = QString("found %1 solutions of length %2\n").arg(found->tieCount).arg(found->length) +
                   drawing(*chosen, layout.start);
    int step = 0;
    for (const Outcome& outcome : replay(chosen->room.puzzle, layout.start, layout.moves).outcomes) {
        if (outcome.kind != MoveKind::Step)
            text += u'\n' + Tr::tr("push %1").arg(++step) + u'\n' + drawing(*chosen, outcome.position);
    }
    call.print(text);
    if (call.isSet("o")) {
        const LevelSet set = chosen->setOf(resultLevel(*chosen, layout, "ccl"));
        if (const Status written =
                call.write(levelFiles(call, set, "ccl", call.value("o")), {call.value("map"), chosen->file.path});
            written != Status::Done)
            return written;
    }
    call.printJson(Json::object({{"states", found->states}, {"length", found->length}, {"ties", found->tieCount}}));
    return statusAfter(call, found->ending);
}

} // namespace chancery::cli
