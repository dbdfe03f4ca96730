#pragma once

#include "core/rooms/search/board/Puzzle.h"

#include <algorithm>
#include <chrono>
#include <functional>
#include <stop_token>

/// What is asked of the `Engine`, and what it answers.
namespace chancery::rooms {

/// The pushes that can be made first from a start. A push is a block and a direction.
struct FirstPushes {
    int possible = 0;
    int dead = 0;      ///< Proven to leave the room unsolvable.
    int undecided = 0; ///< Those about which a search that was cut short cannot say.

    bool operator==(const FirstPushes&) const = default;
};

/// A start, with a shortest solution. The moves end as soon as the position is solved.
struct Layout {
    Position start;
    int length = 0;
    Moves moves;
    FirstPushes firstPushes; ///< A backward search knows these; after `solve`, ask `Engine::tryFirstPushes`.

    bool operator==(const Layout&) const = default;
};

/// Why a search ended.
enum class Ending { Complete, Stopped, TimeLimit, MemoryLimit, DiskFull, StateLimit };

/// Which states may be starts. The others are still searched, since solutions pass through them.
struct StartRule {
    Squares withBlock;
    Squares withoutBlock;
    bool keepsTilesAsDrawn = false; ///< No toggle is flipped, and no popup, turtle or dirt is spent.
};

/// How large a room's search will be.
struct Estimate {
    struct Size {
        int blocks = 0; ///< With at most so many.
        double states = 0;
        double seconds = 0;
        double memoryBytes = 0; ///< To do without the disk.
    };

    bool isExact = false;    ///< The states were all counted.
    std::vector<Size> byCap; ///< Fewest blocks first.

    Size whole() const { return byCap.empty() ? Size() : byCap.back(); }
    /// The highest cap that takes no longer. Empty if none does, or if the whole search does.
    std::optional<Size> capWithin(double seconds) const {
        const auto beyond = std::ranges::upper_bound(byCap, seconds, {}, &Size::seconds);
        return beyond == byCap.begin() || beyond == byCap.end() ? std::nullopt : std::optional(beyond[-1]);
    }
};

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
    StartRule startRule;

    std::optional<std::chrono::duration<double>> timeLimit;
    /// A search that needs more states than this ends early, with the same answer on every machine. Generating
    /// finishes the depth that it is at, so it counts somewhat more.
    std::optional<std::uint64_t> stateLimit;
    /// What generating may write to disk once it outgrows its memory. Empty means half of what is free.
    std::optional<std::uint64_t> diskBytes;
    std::stop_token stop;
    /// Called about ten times a second, on the thread that called the search.
    std::function<void(const SearchProgress&)> onProgress;
    /// Called by `Engine::generate` within a second, on the thread that called it, unless it has ended by then.
    std::function<void(const Estimate&)> onEstimate;
    /// Called by `Engine::solveQuickly`, on the thread that called it, with the first solution and each shorter one.
    std::function<void(const Layout&)> onSolution;

    /// How many of the ties get a `Layout`: those from `firstTie`, at most `mostTies` of them.
    std::uint64_t firstTie = 0;
    std::uint64_t mostTies = 1000;
    int mostNearBest = 0;
    bool wantsHardestByBlocks = true;
};

struct Generated {
    Ending ending = Ending::Complete;
    std::uint64_t states = 0;
    int length = 0;
    std::uint64_t tieCount = 0; ///< 0 if the room has no start, as when `maxBlocks` is below the number of goals.
    std::vector<Layout> ties;   ///< In an order that is the same on every run.
    std::vector<Layout> hardestByBlocks;
    /// Long starts that are different puzzles, longest first: at least three quarters of the best length, with half
    /// of their blocks elsewhere than in any earlier one, and not on the way of an earlier one's solution.
    std::vector<Layout> nearBest;
    std::uint64_t peakMemoryBytes = 0;
};

struct Solution {
    Ending ending = Ending::Complete;
    std::uint64_t states = 0;
    /// Empty after a complete search means unsolvable; after an early ending it means nothing.
    std::optional<Layout> layout;
    bool isShortest = false; ///< Proven.
};

/// Where a survey has got to, at the end of one depth.
struct SurveyStep {
    int blocks = 0;
    int depth = 0;
    std::uint32_t states = 0; ///< With this many blocks, at this depth or less.
    int length = 0;           ///< Of the hardest start so far, with any number of blocks.
    bool endsBlockCount = false;
};

struct SurveyOptions {
    Metric metric = Metric::Pushes;
    std::optional<int> maxBlocks;
    StartRule startRule;
    /// The surveyor's own limit holds too: 262,144 states for a plain room of up to 64 squares, and fewer for others.
    std::uint32_t stateLimit = 1 << 18;
    /// True gives up on the room.
    std::function<bool(const SurveyStep&)> isHopeless;
};

struct Survey {
    enum class Verdict { Complete, TooLarge, GivenUp };

    Verdict verdict = Verdict::Complete;
    std::uint32_t states = 0;
    int length = 0;
    int stuckBlocks = 0; ///< Those that stand on their goal in every solvable state.
};

} // namespace chancery::rooms
