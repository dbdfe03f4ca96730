#include "app/cli/rooms/Outputs.h"
#include "app/cli/rooms/Verbs.h"
#include "core/common/Tr.h"
#include "core/rooms/formats/RoomText.h"
#include "core/rooms/generate/Gallery.h"
#include "core/rooms/play/GameSolver.h"

#include <QElapsedTimer>

namespace chancery::cli {
namespace {

using namespace rooms;

/// A solution, as the command answers with it.
struct SolveAnswer {
    Solution solution;
    std::optional<Playthrough> played;
    Json json;

    bool isDecided() const { return played || solution.ending == Ending::Complete; }
};

SolveAnswer solveAsAsked(const Invocation& call, Engine& engine, const Game& game, const GameLimits& limits) {
    const bool isQuick = call.isSet("quick");
    SolveAnswer answer{solveGame(engine, game, game.start(), limits, isQuick ? Haste::AnyFirst : Haste::ShortestOnly)};
    clearProgress(call);

    Solution& solution = answer.solution;
    const bool isComplete = solution.ending == Ending::Complete;
    if (!isQuick && !isComplete)
        solution.layout.reset();
    if (solution.layout)
        answer.played.emplace(game, game.start(), solution.layout->moves);
    answer.json = Json::object({{"solvable", answer.isDecided() ? Json(answer.played.has_value()) : Json()},
                                {"length", solution.layout ? Json(solution.layout->length) : Json()},
                                {"moves", answer.played ? Json(answer.played->lurd(game)) : Json()},
                                {"complete", isComplete},
                                {"states", solution.states}});
    if (isQuick)
        answer.json.set("optimal", solution.layout && solution.isShortest);
    return answer;
}

/// Whether a first push is dead takes a search of its own, which the limits hold for too.
Json reportMeasures(const Invocation& call, Engine& engine, const Game& game, Layout layout, SearchOptions options) {
    options.metric = game.level().search.metric;
    layout.firstPushes = engine.tryFirstPushes(game.room().puzzle, layout.start, options);
    clearProgress(call);
    const Measures measures = measure(game.room().puzzle, layout);
    call.print(measuresText(measures));
    return measuresJson(measures);
}

void printOutcome(const Invocation& call, const Game& game, const SolveAnswer& answer) {
    const Solution& solution = answer.solution;
    if (!answer.isDecided())
        return call.remark(endingText(solution.ending) + u' ' +
                           Tr::tr("It is not known whether the level can be solved."));
    if (!solution.layout || !answer.played)
        return call.print(Tr::tr("The level is unsolvable."));

    if (!game.endsAtExit())
        call.print(roomRows(game.level(), game.room(), game.start().position).join(u'\n') + "\n\n");
    const Metric metric = game.level().search.metric;
    const QString length =
        call.isSet("quick") ? solutionText(solution, metric) : lengthText(solution.layout->length, metric);
    call.print(Tr::tr("Solved in %1: %2").arg(length, answer.played->lurd(game)));
}

/// Solves the levels of a set one after another.
class SetSolver {
public:
    SetSolver(const Invocation& call, const ChosenLevel& chosen)
        : m_call(call), m_chosen(chosen), m_set(chosen.file.set), m_engine(engineOptions(call)),
          m_limits(searchLimits(call)), m_progress(call) {
        m_clock.start();
    }

    Status solveAll() {
        for (qsizetype index = 0; index < m_set.levels.size() && !m_limits.stop.stop_requested(); ++index)
            solveLevel(index);
        m_call.remark(
            Tr::tr("Solved %1 of %n level(s).", nullptr, static_cast<int>(m_set.levels.size())).arg(m_solved));
        if (m_hasErrors)
            return Status::BadInput;
        return m_decided == m_set.levels.size() ? Status::Done : Status::Stopped;
    }

    /// With the solutions that were found.
    const LevelSet& set() const { return m_set; }

private:
    void showProgress(qsizetype index) {
        if (m_call.wantsProgress())
            m_progress.show(Tr::tr("level %1 of %2, %3 solved").arg(index + 1).arg(m_set.levels.size()).arg(m_solved),
                            static_cast<double>(m_clock.elapsed()) / 1000);
    }

    void solveLevel(qsizetype index) {
        Json line = Json::object({{"level", index + 1}, {"title", m_set.levels[index].title}});
        const Result<Game> game = Game::of(withSearchOptions(m_call, m_set.levels[index]));
        const Diagnostics found = inFile(inLevel(game.diagnostics, index), m_chosen.file.path);
        m_call.report(found);
        if (!game) {
            m_hasErrors = true;
            return m_call.printJson(Json::object(line.members() + errorJson(firstError(found)).members()));
        }

        showProgress(index);
        m_limits.onProgress = [this, index](const SearchProgress&) { showProgress(index); };
        const SolveAnswer answer = solveAsAsked(m_call, m_engine, *game, m_limits);
        m_decided += answer.isDecided();
        m_solved += answer.played.has_value();
        m_call.print(QString("%1  %2: %3")
                         .arg(index + 1, 4)
                         .arg(m_set.levels[index].title.simplified(),
                              solutionText(answer.solution, game->level().search.metric)));
        line = Json::object(line.members() + answer.json.members());
        if (answer.solution.layout && m_call.isSet("measures") && !game->endsAtExit())
            line.set("measures", reportMeasures(m_call, m_engine, *game, *answer.solution.layout, m_limits));
        if (answer.played)
            keepSolution(m_set.levels[index], *game, *answer.played);
        m_call.printJson(line);
    }

    const Invocation& m_call;
    const ChosenLevel& m_chosen;
    LevelSet m_set;
    Engine m_engine;
    GameLimits m_limits;
    ProgressLine m_progress;
    QElapsedTimer m_clock;
    qsizetype m_decided = 0;
    qsizetype m_solved = 0;
    bool m_hasErrors = false;
};

Status solveWholeSet(Invocation& call) {
    for (const char* option : {"level", "finish"}) {
        if (call.isSet(option))
            throw UsageError{Tr::tr("give --%1 or --%2, not both").arg("all", option)};
    }
    const Outputs outputs(call);
    const Result<ChosenLevel> chosen = chooseLevel(call, call.arguments().first());
    if (!chosen)
        return call.fail(chosen.diagnostics);
    call.report(chosen.diagnostics);
    const QStringList inputs{call.arguments().first(), chosen->file.path};
    if (const Diagnostics errors = call.isSet("o") ? checkOutputPath(call.value("o"), inputs) : Diagnostics();
        !errors.isEmpty())
        return call.fail(errors);

    SetSolver solver(call, *chosen);
    const Status solved = solver.solveAll();
    const Status written = outputs.write(*chosen, solver.set());
    return written == Status::Done ? solved : written;
}

} // namespace

Status solveRoom(Invocation& call) {
    if (call.isSet("all"))
        return solveWholeSet(call);

    const Outputs outputs(call);
    Engine engine(engineOptions(call));
    const GameLimits limits = searchLimits(call);
    const Result<ChosenGame> chosen = chooseGame(call, call.arguments().first());
    if (!chosen)
        return call.fail(chosen.diagnostics);
    const Game& game = chosen->game;
    if (game.endsAtExit() && call.isSet("finish"))
        return call.fail(chosen->placed({Diagnostic::error("cannot-finish", Tr::tr("the level has an exit already"))}));
    const Diagnostics found = chosen.diagnostics + outputs.check(*chosen);
    if (hasErrors(found))
        return call.fail(found);
    call.report(found);

    SolveAnswer answer = solveAsAsked(call, engine, game, limits);
    printOutcome(call, game, answer);
    const std::optional<Layout>& layout = answer.solution.layout;
    if (layout && call.isSet("measures") && !game.endsAtExit())
        answer.json.set("measures", reportMeasures(call, engine, game, *layout, limits));
    if (!layout && answer.isDecided() && (call.isSet("o") || call.isSet("finish")))
        return call.fail(chosen->placed(
            {Diagnostic::error("unsolvable", Tr::tr("the level is unsolvable, so nothing was written"))}));

    Status written = Status::Done;
    if (answer.played && game.endsAtExit()) {
        Level level = chosen->file.set.levels[chosen->index];
        level.setSolution(answer.played->lurd(game));
        written = outputs.write(*chosen, chosen->setOf(level));
    } else if (layout) {
        written = outputs.write(engine, *chosen, *layout, limits, answer.json);
    }
    if (written != Status::Done)
        return written;
    call.printJson(answer.json);
    return answer.isDecided() ? Status::Done : Status::Stopped;
}

} // namespace chancery::cli
