#include "core/rooms/search/backward/Generate.h"

#include "core/rooms/search/backward/LoggedStates.h"
#include "core/rooms/search/backward/ParallelSearch.h"
#include "core/rooms/search/backward/ResultCollector.h"

namespace chancery::rooms::search {
namespace {

template <int N>
Generated searchAllBlockCounts(const Terrain<N>& terrain, const SearchOptions& options, Runtime& runtime) {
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
    std::vector<std::uint64_t> statesUpToBlocks;

    try {
        ParallelSearch search(room, runtime, budget, store, log, progress);
        while (search.hasMoreStrata()) {
            const DeepestStarts deepest = search.searchStratum();
            if (!budget.isOver())
                statesUpToBlocks.push_back(progress.states);
            if (std::optional<Layout> hardest = collector.addBlockCount(progress.blocks, deepest))
                progress.hardestByBlocks.push_back(std::move(*hardest));
        }
    } catch (const std::bad_alloc&) {
        budget.endForWantOfMemory();
    }

    Generated result = collector.result(progress.states, std::move(progress.hardestByBlocks));
    result.statesUpToBlocks = std::move(statesUpToBlocks);
    return result;
}

} // namespace

Generated generateInParallel(const Puzzle& puzzle, const SearchOptions& options, Runtime& runtime) {
    return withBoardFor(puzzle, [&]<int N>() { return searchAllBlockCounts(Terrain<N>(puzzle), options, runtime); });
}

} // namespace chancery::rooms::search
