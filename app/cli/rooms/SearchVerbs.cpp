#include "app/cli/TextTable.h"
#include "app/cli/rooms/NearBest.h"
#include "app/cli/rooms/Outputs.h"
#include "app/cli/rooms/Verbs.h"
#include "core/common/Tr.h"
#include "core/rooms/Lurd.h"
#include "core/rooms/formats/RoomText.h"
#include "core/rooms/generate/EstimateText.h"
#include "core/rooms/generate/Hints.h"

#include <QIODevice>

#include <cmath>

namespace chancery::cli {
namespace {

using namespace rooms;

void explainNoPushes(const Invocation& call, Engine& engine, const ChosenRoom& chosen) {
    Diagnostic reason = whyNoPushes(engine, chosen.level, chosen.room);
    if (reason.id == u"finish-in-pocket")
        reason.cause += " (--end-anywhere)";
    call.report(chosen.placed({reason}));
}

QString sizeWithAdvice(const Estimate& estimate) {
    const std::optional<Estimate::Size> cap = capForAMinute(estimate);
    return estimateText(estimate) + (cap ? QString(" (--max-blocks %1)").arg(cap->blocks) : QString());
}

void remarkOnSize(const Invocation& call, const Estimate& estimate) {
    clearProgress(call);
    call.remark(sizeWithAdvice(estimate));
}

Json sizeJson(const Estimate::Size& size) {
    return Json::object({{"blocks", size.blocks},
                         {"states", std::round(size.states)},
                         {"seconds", std::round(size.seconds * 1000) / 1000},
                         {"memory", std::round(size.memoryBytes)}});
}

Status printEstimate(const Invocation& call, Engine& engine, const ChosenRoom& chosen, const SearchOptions& limits) {
    if (const std::optional<Diagnostic> error = checkSettings(chosen.room, chosen.level.search))
        return call.fail(chosen.placed({*error}));

    const Estimate estimate = engine.estimate(chosen.room.puzzle, searchOptionsFor(chosen.level, chosen.room, limits));
    const std::optional<Estimate::Size> cap = capForAMinute(estimate);
    Json answer = sizeJson(estimate.whole());
    answer.set("exact", estimate.isExact);
    answer.set("within_a_minute", cap ? sizeJson(*cap) : Json());
    call.print(sizeWithAdvice(estimate));
    call.printJson(answer);
    return Status::Done;
}

/// Searches, asking only for the one tie that is shown.
Result<Generated> generateOne(const Invocation& call, Engine& engine, const ChosenRoom& chosen,
                              const SearchOptions& limits, std::uint64_t tie) {
    if (const std::optional<Diagnostic> error = checkSettings(chosen.room, chosen.level.search))
        return chosen.placed({*error});
    SearchOptions options = searchOptionsFor(chosen.level, chosen.room, limits);
    options.firstTie = tie;
    options.mostTies = 1;
    options.wantsHardestByBlocks = call.isSet("by-blocks");
    if (call.wantsProgress())
        options.onEstimate = [&call](const Estimate& estimate) { remarkOnSize(call, estimate); };
    const Generated found = engine.generate(chosen.room.puzzle, options);
    clearProgress(call);
    if (call.isSet("progress") && found.ending == Ending::Complete) // A quick search ends before its first report.
        call.remark(Tr::tr("memory %1 MB at most, depth %2, %3 visited, 0 waiting")
                        .arg(found.peakMemoryBytes >> 20)
                        .arg(found.length)
                        .arg(found.states));
    if (!found.ties.empty() && found.length == 0 && found.ending == Ending::Complete)
        explainNoPushes(call, engine, chosen);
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

} // namespace

Status generateRoom(Invocation& call) {
    const Outputs outputs(call);
    const qint64 tie = call.integer("tie", 1, std::numeric_limits<qint64>::max()).value_or(1);
    Engine engine(engineOptions(call));
    const NearBest nearBest(call);
    GameLimits limits = searchLimits(call);
    limits.mostNearBest = nearBest.wanted();
    const Result<ChosenRoom> chosen = chooseRoom(call, call.arguments().first());
    if (!chosen)
        return call.fail(chosen.diagnostics);
    const Diagnostics beforehand = chosen.diagnostics + outputs.check(*chosen);
    if (hasErrors(beforehand))
        return call.fail(beforehand);
    call.report(beforehand);
    if (call.isSet("estimate"))
        return printEstimate(call, engine, *chosen, limits);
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

Status hintWalls(Invocation& call) {
    Engine engine(engineOptions(call));
    GameLimits limits = searchLimits(call);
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
    const GameLimits limits = searchLimits(call);
    const Result<ChosenRoom> chosen = chooseRoom(call, call.value("map"), rootBeerCrop);
    if (!chosen)
        return call.fail(chosen.diagnostics);
    call.report(chosen.diagnostics);
    const QStringList inputs{call.value("map"), chosen->file.path};
    if (const Diagnostics errors = call.isSet("o") ? checkOutputPath(call.value("o"), inputs) : Diagnostics();
        !errors.isEmpty())
        return call.fail(errors);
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
        if (const Status written = call.write(levelFiles(call, set, "ccl", call.value("o")), inputs);
            written != Status::Done)
            return written;
    }
    call.printJson(Json::object({{"states", found->states}, {"length", found->length}, {"ties", found->tieCount}}));
    return statusAfter(call, found->ending);
}

} // namespace chancery::cli
