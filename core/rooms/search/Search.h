#pragma once

#include "core/rooms/search/Puzzle.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace chancery::rooms {

/// A start, with a shortest solution. The moves end as soon as the position is solved.
struct Layout {
    Position start;
    int length = 0;
    Moves moves;

    bool operator==(const Layout&) const = default;
};

/// Why a search ended.
enum class Ending { Complete, Stopped, TimeLimit, MemoryLimit, DiskFull };

struct SearchProgress {
    std::uint64_t states = 0;
    std::uint64_t waiting = 0; ///< Found, and not yet expanded.
    double seconds = 0;
    std::uint64_t memoryBytes = 0;
    int blocks = 0; ///< The number of blocks being searched.
    int depth = 0;
    int bestLength = 0;
    /// The hardest layout for each number of blocks that is finished, fewest blocks first.
    std::vector<Layout> hardestByBlocks;
};

struct SearchOptions {
    Metric metric = Metric::Pushes;
    std::optional<int> maxBlocks;
    int threads = 0;               ///< 0 uses every core. Results never depend on it.
    std::uint64_t memoryBytes = 0; ///< 0 follows the machine's free memory.
    std::optional<std::chrono::duration<double>> timeLimit;
    std::stop_token stop;
    /// Called about ten times a second, on the thread that called the search.
    std::function<void(const SearchProgress&)> onProgress;
    /// How many of the ties get a `Layout`: those from `firstTie`, at most `mostTies` of them.
    std::uint64_t firstTie = 0;
    std::uint64_t mostTies = 1000;
    bool wantsHardestByBlocks = true;
    bool allowsVectorInstructions = true; ///< False takes the portable code.
};

struct Generated {
    Ending ending = Ending::Complete;
    std::uint64_t states = 0;
    int length = 0;
    std::uint64_t tieCount = 0; ///< 0 if the room has no start, as when `maxBlocks` is below the number of goals.
    std::vector<Layout> ties;   ///< In an order that is the same on every run.
    std::vector<Layout> hardestByBlocks;
    std::uint64_t peakMemoryBytes = 0;
};

/// Finds the starts whose shortest solution is longest. An early ending gives the best so far, with its true length.
Generated generate(const Puzzle& puzzle, const SearchOptions& options = {});

struct Solution {
    Ending ending = Ending::Complete;
    std::uint64_t states = 0;
    /// Empty after a complete search means unsolvable; after an early ending it means nothing.
    std::optional<Layout> layout;
};

/// Finds a shortest solution of one legal position.
Solution solve(const Puzzle& puzzle, const Position& start, const SearchOptions& options = {});

} // namespace chancery::rooms
