#include "core/rooms/search/backward/Generate.h"

#include "core/rooms/search/backward/LoggedStates.h"
#include "core/rooms/search/backward/ParallelSearch.h"
#include "core/rooms/search/backward/ResultCollector.h"

#include <numeric>

namespace chancery::rooms::search {
namespace {

constexpr double secondsBeforeEstimate = 0.4;

template <int N>
Generated searchAllBlockCounts(const Puzzle& puzzle, const SearchOptions& options, Runtime& runtime, Sample& sample) {
    const Terrain<N> terrain(puzzle);
    const KeyCodec<N> codec(terrain);
    const ParallelSearch::Room room{codec.shape(), terrain.tiles(Ground::Goal).count(),
                                    options.maxBlocks.value_or(maxSide * maxSide), !terrain.isPlain(),
                                    [&] { return makeExpander(terrain, codec, options, runtime.mostLanes); }};

    Budget budget(options, runtime.memory);
    ChunkStore store(budget, runtime.threads.size(), options.diskBytes);
    KeyLog log(store, Use::Log, codec.shape());
    const LoggedStates<N> found(log, codec);
    ResultCollector<N> collector(terrain, options, budget, found);
    SearchProgress progress;

    const auto updateSample = [&] {
        const auto states = static_cast<double>(progress.states);
        sample.unfinished = states - std::accumulate(sample.counts.begin(), sample.counts.end(), 0.0);
        sample.secondsForAState = budget.seconds() / std::max(1.0, states);
    };
    bool owesEstimate = options.onEstimate != nullptr;
    const auto estimateOnce = [&] {
        if (!owesEstimate || budget.seconds() < secondsBeforeEstimate || budget.isOver())
            return;
        owesEstimate = false;
        updateSample();
        // With goals, this search has only numbers of blocks that are too large to finish in time.
        options.onEstimate(estimateFrom(room.fewestBlocks == 0 ? sample : takeSample(puzzle, options, runtime), puzzle,
                                        options.maxBlocks));
    };

    try {
        ParallelSearch search(room, runtime, budget, store, log, progress);
        while (search.hasMoreStrata()) {
            const DeepestStarts deepest = search.searchStratum(estimateOnce);
            updateSample();
            if (!budget.isOver())
                sample.counts.push_back(std::exchange(sample.unfinished, 0));
            if (std::optional<Layout> hardest = collector.addBlockCount(progress.blocks, deepest))
                progress.hardestByBlocks.push_back(std::move(*hardest));
        }
    } catch (const std::bad_alloc&) {
        budget.endForWantOfMemory();
    }

    sample.isWhole = !budget.isOver();
    return collector.result(progress.states, std::move(progress.hardestByBlocks));
}

} // namespace

Generated generateInParallel(const Puzzle& puzzle, const SearchOptions& options, Runtime& runtime, Sample* sample) {
    Sample unasked;
    return withBoardFor(
        puzzle, [&]<int N>() { return searchAllBlockCounts<N>(puzzle, options, runtime, sample ? *sample : unasked); });
}

} // namespace chancery::rooms::search
