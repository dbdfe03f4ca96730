#include "core/rooms/search/Engine.h"

#include "core/rooms/search/backward/Estimate.h"
#include "core/rooms/search/backward/Generate.h"
#include "core/rooms/search/backward/SmallSearches.h"
#include "core/rooms/search/board/LoneBlock.h"
#include "core/rooms/search/forward/Solve.h"
#include "core/rooms/search/runtime/Runtime.h"

#include <algorithm>
#include <mutex>

namespace chancery::rooms {
namespace {

/// What the search of a room on one thread may need.
constexpr std::uint64_t smallSearchBytes = 4 << 20;

int threadsFor(const EngineOptions& options) {
    const int cores = static_cast<int>(std::thread::hardware_concurrency());
    return std::clamp(options.threads > 0 ? options.threads : cores, 1, search::mostThreads);
}

} // namespace

std::vector<int> loneBlockPushes(const Puzzle& puzzle) {
    std::vector<int> pushesFrom(puzzle.ground.size());
    search::withBoardFor(puzzle, [&]<int N>() {
        const search::Terrain<N> terrain(puzzle);
        spreadFromEnds(terrain, [&](const search::Bits<N>& squares, int pushes) {
            squares.forEach([&](int index) { pushesFrom[terrain.frame.squareOf(index)] = pushes; });
        });
    });
    return pushesFrom;
}

struct Engine::Resources {
    explicit Resources(const EngineOptions& options)
        : runtime{search::MemoryPool(options.memoryBytes), search::ThreadPool(threadsFor(options)), options.mostLanes},
          mostStatesForOneThread(options.mostStatesForOneThread) {}

    std::unique_ptr<search::SmallSearches> lendTables() {
        const std::lock_guard lock(mutex);
        if (idleTables.empty())
            return std::make_unique<search::SmallSearches>(runtime);

        std::unique_ptr<search::SmallSearches> tables = std::move(idleTables.back());
        idleTables.pop_back();
        return tables;
    }

    /// Tables that have grown large are dropped, so that an idle engine holds little.
    void takeBack(std::unique_ptr<search::SmallSearches> tables) {
        tables->rest();
        const std::lock_guard lock(mutex);
        if (tables->bytes() <= 2 * smallSearchBytes && idleTables.size() < 2)
            idleTables.push_back(std::move(tables));
    }

    search::Runtime runtime;
    std::uint64_t mostStatesForOneThread;
    std::mutex mutex;
    std::vector<std::unique_ptr<search::SmallSearches>> idleTables;
};

Engine::Engine(const EngineOptions& options) : m_resources(std::make_unique<Resources>(options)) {}

Engine::~Engine() = default;

int Engine::threadCount() const {
    return m_resources->runtime.threads.size();
}

void Engine::setMemoryLimit(std::uint64_t bytes) {
    m_resources->runtime.memory.setLimit(bytes);
}

Generated Engine::generate(const Puzzle& puzzle, const SearchOptions& options) {
    search::Budget budget(options, m_resources->runtime.memory);

    // Both searches give the same answer, so which of them gives it never shows.
    budget.check();
    if (!budget.isOver() && budget.hasRoomFor(smallSearchBytes)) {
        const std::uint64_t limit =
            std::min(m_resources->mostStatesForOneThread, options.stateLimit.value_or(UINT64_MAX));
        Surveyor small = surveyor();
        const Survey survey = small.survey(
            puzzle, {options.metric, options.maxBlocks, options.startRule, static_cast<std::uint32_t>(limit)});
        if (survey.verdict == Survey::Verdict::Complete)
            return small.m_searches->generated(options, budget);
    }

    return search::generateInParallel(puzzle, options, m_resources->runtime);
}

Estimate Engine::estimate(const Puzzle& puzzle, const SearchOptions& options) {
    return estimateFrom(takeSample(puzzle, options, m_resources->runtime), puzzle, options.maxBlocks);
}

Solution Engine::solve(const Puzzle& puzzle, const Position& start, const SearchOptions& options) {
    return search::solvePosition(puzzle, start, search::Want::Shortest, options, m_resources->runtime);
}

Solution Engine::solveQuickly(const Puzzle& puzzle, const Position& start, const SearchOptions& options) {
    return search::solvePosition(puzzle, start, search::Want::EverShorter, options, m_resources->runtime);
}

FirstPushes Engine::tryFirstPushes(const Puzzle& puzzle, const Position& start, const SearchOptions& options) {
    return search::solveFirstPushes(puzzle, start, options, m_resources->runtime);
}

Surveyor Engine::surveyor() {
    return {*this, m_resources->lendTables()};
}

void Engine::share(int count, const std::function<void(int, int)>& task) {
    m_resources->runtime.threads.run(count, task);
}

Surveyor::Surveyor(Engine& engine, std::unique_ptr<search::SmallSearches> searches)
    : m_engine(engine), m_searches(std::move(searches)) {}

Surveyor::Surveyor(Surveyor&&) noexcept = default;

Surveyor::~Surveyor() {
    if (m_searches)
        m_engine.m_resources->takeBack(std::move(m_searches));
}

Survey Surveyor::survey(const Puzzle& puzzle, const SurveyOptions& options) {
    return m_searches->survey(puzzle, options);
}

std::vector<Layout> Surveyor::hardestStarts(int most) const {
    return m_searches->hardestStarts(most);
}

FirstPushes Surveyor::firstPushes(const Position& start, int length) const {
    return m_searches->firstPushes(start, length);
}

} // namespace chancery::rooms
