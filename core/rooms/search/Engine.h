#pragma once

#include "core/rooms/search/Search.h"
#include "core/rooms/search/board/Rules.h"

#include <memory>

/// The only door to the search: code outside this folder includes no other header of it.
namespace chancery::rooms {

namespace search {
class SmallSearches;
} // namespace search

/// For each square, the pushes that a block alone in the room needs from there to its nearest goal or sink, if the
/// player can always get behind it. 0 where it can get to none.
std::vector<int> loneBlockPushes(const Puzzle& puzzle);

class Engine;

/// Searches small rooms one after another, on the thread that calls it and in tables that it keeps. It is for callers
/// that try thousands of rooms, and want little more of each than its length. It must not outlive its engine.
class Surveyor {
public:
    Surveyor(Surveyor&&) noexcept;
    ~Surveyor();

    /// The answer depends on nothing but the arguments.
    Survey survey(const Puzzle& puzzle, const SurveyOptions& options);

    /// After a complete survey, up to `most` of the hardest starts. Where shortest solutions differ, theirs keep to
    /// the block that was pushed last.
    std::vector<Layout> hardestStarts(int most) const;
    /// After a complete survey, the first pushes of a start whose length is known.
    FirstPushes firstPushes(const Position& start, int length) const;

private:
    friend class Engine;
    Surveyor(Engine& engine, std::unique_ptr<search::SmallSearches> searches);

    Engine& m_engine;
    std::unique_ptr<search::SmallSearches> m_searches;
};

struct EngineOptions {
    int threads = 0;               ///< 0 uses every core. Results never depend on it.
    std::uint64_t memoryBytes = 0; ///< 0 follows the machine's free memory.
    int mostLanes = 8; ///< Boards in a vector: 2 is portable, 4 allows AVX2 and 8 AVX-512. Results never depend on it.
    /// Up to here one thread, with a table in its cache, beats all of them. A room that turns out larger has wasted
    /// about a millisecond. Results never depend on it.
    std::uint32_t mostStatesForOneThread = 30'000;
};

/// Owns what searches share: threads, tables and one memory budget. It keeps them between searches, so a tiny room
/// takes microseconds. Any number of threads may call it at once, and their searches then share the budget.
class Engine {
public:
    explicit Engine(const EngineOptions& options = {});
    ~Engine();

    int threadCount() const;
    /// Holds at once, for the searches that are running too. 0 follows the machine's free memory.
    void setMemoryLimit(std::uint64_t bytes);

    /// Finds the starts whose shortest solution is longest. An early ending gives the best so far, with its true
    /// length.
    Generated generate(const Puzzle& puzzle, const SearchOptions& options = {});

    /// What `generate` would take with these options. It takes about half a second.
    Estimate estimate(const Puzzle& puzzle, const SearchOptions& options = {});

    /// Finds a shortest solution of one legal position.
    Solution solve(const Puzzle& puzzle, const Position& start, const SearchOptions& options = {});
    /// Finds any solution, and then shorter ones, until one is proven shortest or the search is ended. The ending is
    /// `Complete` only after a proof.
    Solution solveQuickly(const Puzzle& puzzle, const Position& start, const SearchOptions& options = {});
    /// Solves the position after each first push. The limits hold for each by itself.
    FirstPushes tryFirstPushes(const Puzzle& puzzle, const Position& start, const SearchOptions& options = {});

    Surveyor surveyor();
    /// Runs tasks 0 to `count` − 1 on the engine's threads, the caller's included, and returns when all are done.
    /// `thread` is below `threadCount()`, and no two tasks have the same at once. Tasks must not throw.
    void share(int count, const std::function<void(int task, int thread)>& task);

private:
    friend class Surveyor;
    struct Resources;

    std::unique_ptr<Resources> m_resources;
};

} // namespace chancery::rooms
