#include "core/rooms/search/backward/Estimate.h"

#include "core/rooms/search/backward/Generate.h"

#include <algorithm>
#include <utility>

namespace chancery::rooms::search {
namespace {

using Seconds = std::chrono::duration<double>;

/// Counts the states with 0, 1, 2 … blocks for as long as it may. A room needs a block for each goal, so fewer blocks
/// than that are counted with only as many of its goals.
class Sampler {
public:
    Sampler(const Puzzle& puzzle, const SearchOptions& options, Runtime& runtime)
        : m_options(options), m_runtime(runtime) {
        for (Square square = 0; square < maxSide * maxSide; ++square) {
            if (puzzle.ground[square] == Ground::Goal)
                m_goals.push_back(square);
        }

        Puzzle fewer = puzzle;
        for (const Square goal : m_goals)
            fewer.ground[goal] = Ground::Floor;
        for (int blocks = 0; blocks < goalCount(); ++blocks) {
            if (!sample(fewer, blocks))
                return;
            fewer.ground[m_goals[blocks]] = Ground::Goal;
        }
        isWhole = sample(puzzle, options.maxBlocks);
    }

    int goalCount() const { return static_cast<int>(m_goals.size()); }
    double secondsForAState() const { return elapsed().count() / std::max(1.0, m_allStates); }

    std::vector<double> counts; ///< By the number of blocks.
    double unfinished = 0;      ///< Of the next number, those that were found in time.
    bool isWhole = false;

private:
    Seconds elapsed() const { return std::chrono::steady_clock::now() - m_start; }

    bool sample(const Puzzle& puzzle, std::optional<int> maxBlocks) {
        constexpr Seconds allowed(0.5);
        const Generated found = generateInParallel(puzzle,
                                                   {.metric = m_options.metric,
                                                    .maxBlocks = maxBlocks,
                                                    .timeLimit = allowed - elapsed(),
                                                    .diskBytes = m_options.diskBytes,
                                                    .stop = m_options.stop,
                                                    .mostTies = 0,
                                                    .wantsHardestByBlocks = false},
                                                   m_runtime);
        std::uint64_t before = 0;
        for (const std::uint64_t states : found.statesUpToBlocks)
            counts.push_back(static_cast<double>(states - std::exchange(before, states)));
        unfinished = static_cast<double>(found.states - before);
        m_allStates += static_cast<double>(found.states);
        return found.ending == Ending::Complete;
    }

    const SearchOptions& m_options;
    Runtime& m_runtime;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::vector<Square> m_goals;
    double m_allStates = 0;
};

/// The k-th block multiplies the states by the squares left for it, over k. Each block takes its own square and spoils
/// those beside it, so that number falls steadily: by three or more in the rooms that we have measured.
void carryOn(std::vector<double>& counts, double unfinished, int mostBlocks) {
    constexpr double leastSpoilt = 3;
    const auto squaresFor = [&counts](std::size_t block) {
        return static_cast<double>(block) * counts[block] / std::max(1.0, counts[block - 1]);
    };

    const std::size_t known = counts.size();
    double squares = known >= 2 ? squaresFor(known - 1) : 0;
    const double spoilt =
        known >= 4 ? std::clamp(squaresFor(known - 2) - squares, leastSpoilt, 2 * leastSpoilt) : leastSpoilt;
    while (std::ssize(counts) <= mostBlocks) {
        squares -= spoilt;
        const auto block = static_cast<double>(counts.size());
        const double next =
            std::max(counts.empty() ? 0 : counts.back() * squares / block, std::exchange(unfinished, 0));
        if (next < 1)
            break;
        counts.push_back(next);
    }
}

} // namespace

Estimate estimateSearch(const Puzzle& puzzle, const SearchOptions& options, Runtime& runtime) {
    Sampler sampler(puzzle, options, runtime);
    const bool hasSink = std::ranges::find(puzzle.ground, Ground::Sink) != puzzle.ground.end();
    if (!sampler.isWhole) {
        const int mostBlocks = hasSink ? maxSide * maxSide : sampler.goalCount();
        carryOn(sampler.counts, sampler.unfinished, std::min(mostBlocks, options.maxBlocks.value_or(mostBlocks)));
    }
    // Goals can be packed closer than the trend allows blocks to stand, and such a room is no smaller for it.
    if (!sampler.isWhole && std::ssize(sampler.counts) <= sampler.goalCount() && !sampler.counts.empty())
        sampler.counts.resize(sampler.goalCount() + 1, std::ranges::max(sampler.counts));

    // Only one number of blocks is in memory at a time. Once that is past the cache, a state takes a little longer.
    constexpr double fixedBytes = 20e6;
    constexpr double bytesForAState = 13;
    constexpr double statesInCache = 4e6;
    Estimate estimate{.isExact = sampler.isWhole};
    Estimate::Size size;
    for (int blocks = sampler.goalCount(); blocks < std::ssize(sampler.counts); ++blocks) {
        const double count = sampler.counts[blocks];
        size.blocks = blocks;
        size.states += count;
        size.seconds += count * sampler.secondsForAState() * (count > statesInCache ? 1.25 : 1);
        size.memoryBytes = std::max(size.memoryBytes, fixedBytes + count * bytesForAState);
        estimate.byCap.push_back(size);
    }
    return estimate;
}

} // namespace chancery::rooms::search
