#include "core/rooms/search/backward/Estimate.h"

#include "core/rooms/search/backward/Generate.h"

#include <algorithm>
#include <utility>

namespace chancery::rooms::search {
namespace {

/// The search that an estimate is made from takes this long.
constexpr std::chrono::duration<double> sampleTime(0.45);

int goalCountOf(const Puzzle& puzzle) {
    return static_cast<int>(std::ranges::count(puzzle.ground, Ground::Goal));
}

Puzzle withFirstGoals(Puzzle puzzle, int count) {
    for (Ground& ground : puzzle.ground) {
        if (ground == Ground::Goal && count-- <= 0)
            ground = Ground::Floor;
    }
    return puzzle;
}

/// The k-th block multiplies the states by the squares left for it, over k. Each block takes its own square and spoils
/// those beside it, so that number falls steadily, and a little faster as the room fills. The constants are fitted to
/// the benchmark's rooms.
void carryOn(std::vector<double>& counts, double unfinished, int mostBlocks) {
    constexpr double leastSpoilt = 1.5;
    constexpr double mostSpoilt = 6;
    constexpr double crowding = 0.12;
    const auto squaresFor = [&counts](std::size_t block) {
        return static_cast<double>(block) * counts[block] / std::max(1.0, counts[block - 1]);
    };

    const std::size_t known = counts.size();
    double squares = known >= 2 ? squaresFor(known - 1) : 0;
    double spoilt = known >= 4 ? std::clamp(squaresFor(known - 2) - squares, leastSpoilt, mostSpoilt) : leastSpoilt;
    while (std::ssize(counts) <= mostBlocks) {
        spoilt += crowding;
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

Sample takeSample(const Puzzle& puzzle, const SearchOptions& options, Runtime& runtime) {
    const auto start = std::chrono::steady_clock::now();
    const int goals = goalCountOf(puzzle);
    Sample whole;
    for (int blocks = 0; blocks <= goals; ++blocks) {
        const SearchOptions counting{.metric = options.metric,
                                     .maxBlocks = blocks < goals ? blocks : options.maxBlocks,
                                     .timeLimit = sampleTime - (std::chrono::steady_clock::now() - start),
                                     .diskBytes = options.diskBytes,
                                     .stop = options.stop,
                                     .mostTies = 0,
                                     .wantsHardestByBlocks = false};
        Sample part;
        generateInParallel(withFirstGoals(puzzle, blocks), counting, runtime, &part);
        whole.counts.insert(whole.counts.end(), part.counts.begin(), part.counts.end());
        whole.unfinished = part.unfinished;
        whole.isWhole = part.isWhole;
        if (blocks == 0 || part.secondsForAState < whole.secondsForAState) // The larger, the less of it is setting up.
            whole.secondsForAState = part.secondsForAState;
        if (!part.isWhole)
            break;
    }
    return whole;
}

Estimate estimateFrom(Sample sample, const Puzzle& puzzle, std::optional<int> maxBlocks) {
    const int goals = goalCountOf(puzzle);
    std::vector<double>& counts = sample.counts;
    if (!sample.isWhole) {
        const bool hasSink = std::ranges::find(puzzle.ground, Ground::Sink) != puzzle.ground.end();
        carryOn(counts, sample.unfinished, hasSink ? maxBlocks.value_or(maxSide * maxSide) : goals);
        // Goals can be packed closer than the trend lets blocks stand, and such a room is no smaller for it.
        if (!counts.empty() && std::ssize(counts) <= goals)
            counts.resize(goals + 1, std::ranges::max(counts));
    }

    // Only one number of blocks is in memory at a time.
    constexpr double fixedBytes = 20e6;
    constexpr double bytesForAState = 13;
    Estimate estimate{.isExact = sample.isWhole};
    Estimate::Size size;
    for (int blocks = goals; blocks < std::ssize(counts); ++blocks) {
        const double count = counts[blocks];
        size.blocks = blocks;
        size.states += count;
        size.seconds += count * sample.secondsForAState;
        size.memoryBytes = std::max(size.memoryBytes, fixedBytes + count * bytesForAState);
        estimate.byCap.push_back(size);
    }
    return estimate;
}

} // namespace chancery::rooms::search
