#include "core/rooms/search/sokoban/Solver.h"

#include "core/rooms/search/sokoban/BoundedSearch.h"
#include "core/rooms/search/sokoban/FeatureSearch.h"
#include "core/rooms/search/sokoban/Restarts.h"

namespace chancery::rooms::search::sokoban {
namespace {

/// Several searches of one level take turns, side by side where there are threads. A turn is an amount of work, and
/// answers are only looked at between turns and in a fixed order, so the threads cannot change the result.
class Portfolio {
public:
    Portfolio(const Level& level, Want want, ThreadPool& threads, Budget& budget,
              std::function<void(const Shifts&)> onSolution)
        : m_level(level), m_want(want), m_threads(threads), m_budget(budget), m_onSolution(std::move(onSolution)),
          m_forwards(level, Heading::Forwards), m_backwards(level, Heading::Backwards) {}

    void run() {
        addProvers();
        if (m_want != Want::Shortest)
            addFinders();

        // The first turns are short, for a level that takes microseconds.
        for (Work turn = 1000; !m_isDone && !m_budget.isOver(); turn = std::min(2 * turn, longestTurn)) {
            takeTurn(turn);
            keepWatch();
            collect();
        }
    }

    bool isDone() const { return m_isDone; }

    std::uint64_t states() const {
        std::uint64_t states = m_droppedStates;
        for (const Entrant& entrant : m_entrants)
            states += entrant.attempt->states();
        return states;
    }

private:
    static constexpr Work longestTurn = 100'000;
    static constexpr Work restartShare = 40'000'000;

    enum class Role {
        Prover,   ///< Its solution is shortest, and if it finds none there is no shorter one.
        Finder,   ///< Its solution may be long, and if it finds none there is none.
        Shortener ///< If it finds nothing, that proves nothing.
    };

    struct Entrant {
        std::unique_ptr<Attempt> attempt;
        Role role = Role::Prover;
        int share = 1;
    };

    void addProvers() {
        for (const Course* course : {&m_forwards, &m_backwards}) {
            auto prover = std::make_unique<BoundedSearch>(*course, BoundedSearch::Aim::Shortest);
            m_provers.push_back(prover.get());
            m_entrants.push_back({std::move(prover), Role::Prover, m_want == Want::Shortest ? 8 : 1});
        }
    }

    void addFinders() {
        const auto add = [this](Restarts::Maker make, int share) {
            m_entrants.push_back(
                {std::make_unique<Restarts>(std::move(make), restartShare * share / 6), Role::Finder, share});
        };
        const auto byFeatures = [](const Course& course, const Course& opposite, int first, int stride) {
            return [&course, &opposite, first, stride](int number) {
                return std::make_unique<FeatureSearch>(course, opposite, Style::number(first + stride * number));
            };
        };

        add([this](int number) { return greedySearch(number); }, 3);
        add(byFeatures(m_backwards, m_forwards, 0, 1), 3);
        add(byFeatures(m_forwards, m_backwards, 1, 2), 6);
        add(byFeatures(m_forwards, m_backwards, 0, 2), 6);
    }

    /// Pulling meets few deadlocks, which suits a greedy search, so three in four go backwards.
    std::unique_ptr<Attempt> greedySearch(int number) const {
        using enum BoundedSearch::Aim;
        constexpr std::array aims{NovelByBound, NovelByTargets, Nearest};
        return std::make_unique<BoundedSearch>(number % 4 == 3 ? m_forwards : m_backwards, aims[number % aims.size()]);
    }

    /// The last entrants, which have the largest shares, are begun first.
    void takeTurn(Work turn) {
        const ThreadPool::Task task = [&](int number, int) {
            try {
                m_entrants[number].attempt->advance(turn * m_entrants[number].share);
            } catch (const std::bad_alloc&) {
                m_budget.end(Ending::MemoryLimit);
            }
        };

        const int count = static_cast<int>(m_entrants.size());
        if (turn == longestTurn) {
            m_threads.run(count, task);
        } else {
            for (int number = 0; number < count; ++number)
                task(number, 0);
        }
    }

    void collect() {
        std::optional<Shifts> shortest;
        for (const auto& [attempt, role, share] : m_entrants) {
            if (!attempt->hasEnded())
                continue;

            const std::optional<Shifts>& solution = attempt->solution();
            m_isDone |= role == Role::Prover || (role == Role::Finder && (!solution || m_want == Want::Any));
            if (solution && (!shortest || solution->size() < shortest->size()))
                shortest = solution;
        }
        drop([](const Entrant& entrant) { return entrant.attempt->hasEnded() && entrant.role != Role::Prover; });
        if (shortest)
            improveOn(*shortest);
    }

    void improveOn(const Shifts& pushes) {
        m_onSolution(pushes);
        if (m_isDone)
            return;

        const auto length = static_cast<int>(pushes.size());
        drop([](const Entrant& entrant) { return entrant.role != Role::Prover; });
        for (BoundedSearch* prover : m_provers)
            prover->beat(length);
        for (Entrant& prover : m_entrants)
            prover.share = 4;

        auto shortener = std::make_unique<BoundedSearch>(m_forwards, BoundedSearch::Aim::Shortest,
                                                         Vicinity(m_level.maze, m_level.start.blocks, pushes));
        shortener->beat(length);
        m_entrants.push_back({std::move(shortener), Role::Shortener, 8});
    }

    void drop(auto&& isUnwanted) {
        const std::uint64_t before = states();
        std::erase_if(m_entrants, isUnwanted);
        m_droppedStates += before - states();
    }

    void keepWatch() {
        std::uint64_t bytes = 0;
        for (const Entrant& entrant : m_entrants)
            bytes += entrant.attempt->bytes();
        m_budget.giveBack(std::exchange(m_bytes, bytes));
        m_budget.take(bytes);
        m_budget.check();
        m_budget.checkStates(states());
        if (!m_budget.isReportDue())
            return;

        SearchProgress progress{.states = states(), .blocks = static_cast<int>(m_level.goals.size())};
        for (const BoundedSearch* prover : m_provers)
            progress.depth = std::max(progress.depth, prover->lowerBound());
        m_budget.report(progress);
    }

    const Level& m_level;
    Want m_want;
    ThreadPool& m_threads;
    Budget& m_budget;
    std::function<void(const Shifts&)> m_onSolution;
    Course m_forwards;
    Course m_backwards;
    std::vector<Entrant> m_entrants;
    std::vector<BoundedSearch*> m_provers;
    std::uint64_t m_droppedStates = 0;
    std::uint64_t m_bytes = 0;
    bool m_isDone = false;
};

Squares goalsOf(const Puzzle& puzzle) {
    Squares goals;
    for (std::size_t square = 0; square < goals.size(); ++square)
        goals[square] = puzzle.ground[square] == Ground::Goal;
    return goals;
}

} // namespace

bool isSokoban(const Puzzle& puzzle, const Position& start) {
    for (std::size_t square = 0; square < puzzle.ground.size(); ++square) {
        const Ground ground = puzzle.ground[square];
        if (ground != Ground::Floor && ground != Ground::Goal && (ground != Ground::Wall || start.blocks[square]))
            return false;
    }
    return goalsOf(puzzle).count() == start.blocks.count();
}

Outcome solve(const Puzzle& puzzle, const Position& start, Want want, ThreadPool& threads, Budget& budget,
              const std::function<void(const Pushes&)>& onSolution) {
    const Maze maze(puzzle);
    Level level{maze, {maze.cellsOf(start.blocks), maze.cellOf(start.player)}, maze.cellsOf(goalsOf(puzzle))};
    if (puzzle.finish)
        level.finish = maze.cellOf(*puzzle.finish);

    const auto report = [&](const Shifts& shifts) {
        Pushes pushes;
        for (const Shift& shift : shifts)
            pushes.push_back({maze.squareOf(shift.from), allDirections[shift.way]});
        onSolution(pushes);
    };
    Portfolio portfolio(level, want, threads, budget, report);
    portfolio.run();
    return {portfolio.isDone(), portfolio.states()};
}

} // namespace chancery::rooms::search::sokoban
