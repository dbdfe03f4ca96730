#include "core/rooms/play/GameSolver.h"

#include "core/common/Tr.h"
#include "core/rooms/play/InnerRoom.h"

namespace chancery::rooms {
namespace {

Solution solveWithEngine(Engine& engine, const Puzzle& puzzle, const Position& start, const SearchOptions& options,
                         Haste haste) {
    return haste == Haste::AnyFirst ? engine.solveQuickly(puzzle, start, options)
                                    : engine.solve(puzzle, start, options);
}

/// Empty where the level has no room within it, or that room's solution does not reach the exit.
std::optional<Solution> solveInnerRoom(Engine& engine, const Game& game, const GameState& from,
                                       const SearchOptions& options, Haste haste) {
    const std::optional<InnerRoom> room = InnerRoom::of(game, from);
    if (!room)
        return std::nullopt;

    const auto inLevel = [&](const Layout& layout) -> std::optional<Layout> {
        const std::optional<Playthrough> played = room->playedOut(game, from, layout.moves);
        if (!played)
            return std::nullopt;
        return Layout{from.position, played->cost(options.metric), played->moves()};
    };
    SearchOptions reporting = options;
    reporting.onSolution = [&](const Layout& layout) {
        if (const std::optional<Layout> whole = options.onSolution ? inLevel(layout) : std::nullopt)
            options.onSolution(*whole);
    };

    Solution solution = solveWithEngine(engine, room->puzzle, room->start, reporting, haste);
    if (solution.layout && !(solution.layout = inLevel(*solution.layout)))
        return std::nullopt;
    if (!room->isWholePuzzle && isProvenUnsolvable(solution))
        return std::nullopt;
    solution.isShortest = solution.isShortest && room->isWholePuzzle;
    return solution;
}

} // namespace

Solution solveGame(Engine& engine, const Game& game, const GameState& from, GameLimits options, Haste haste) {
    options.metric = game.level().search.metric;
    if (!game.endsAtExit())
        return solveWithEngine(engine, game.room().puzzle, from.position, options, haste);
    if (const std::optional<Moves> steps = walkToExit(game, from))
        return {.layout = Layout{from.position, 0, *steps}, .isShortest = true};

    const auto began = std::chrono::steady_clock::now();
    const std::optional<Solution> byRoom = solveInnerRoom(engine, game, from, options, haste);
    if (byRoom && (byRoom->isShortest || !byRoom->layout || byRoom->ending != Ending::Complete))
        return *byRoom;

    if (options.timeLimit)
        *options.timeLimit -= std::chrono::steady_clock::now() - began;
    Solution solution = searchMoves(game, from, options);
    if (!solution.layout && byRoom && haste == Haste::AnyFirst)
        solution.layout = byRoom->layout;
    return solution;
}

bool isProvenUnsolvable(const Solution& solution) {
    return !solution.layout && solution.ending == Ending::Complete;
}

void keepSolution(Level& level, const Game& game, const Playthrough& solution) {
    const Result<Moves> moves = level.hasFreshSolution() ? readLurd(level.solution, game) : Result<Moves>();
    const Playthrough kept(game, game.start(), moves.value.value_or(Moves()));
    if (!moves || !game.isWon(kept.end()) || solution.isShorterThan(kept, level.search.metric))
        level.setSolution(solution.lurd(game));
}

QString solutionText(const Solution& solution, Metric metric) {
    if (solution.layout) {
        const QString length = lengthText(solution.layout->length, metric);
        return (solution.isShortest ? Tr::tr("%1, proven shortest") : Tr::tr("%1, not proven shortest")).arg(length);
    }
    return solution.ending == Ending::Complete ? Tr::tr("unsolvable") : Tr::tr("no solution found within the limits");
}

} // namespace chancery::rooms
