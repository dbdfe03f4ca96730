#include "core/rooms/search/backward/Generate.h"

#include "core/rooms/search/backward/ParallelSearch.h"
#include "core/rooms/search/backward/ResultCollector.h"

namespace chancery::rooms::search {
namespace {

template <int N, bool HasMarks>
Generated searchAllBlockCounts(const Terrain<N>& terrain, const SearchOptions& options, Runtime& runtime) {
    Budget budget(options, runtime.memory);
    StateLog<N, HasMarks> log(budget, runtime.threads.size());
    ResultCollector<N> collector(terrain, options, budget, log);
    SearchProgress progress;

    try {
        ParallelSearch<N, HasMarks> search(terrain, options, runtime, budget, log, progress);
        while (search.hasMoreStrata()) {
            const DeepestStarts deepest = search.searchStratum();
            if (std::optional<Layout> hardest = collector.addBlockCount(progress.blocks, deepest))
                progress.hardestByBlocks.push_back(std::move(*hardest));
        }
    } catch (const std::bad_alloc&) {
        budget.end(Ending::MemoryLimit);
    }

    // The tables are freed by now, which leaves memory for retracing.
    return collector.result(progress.states, std::move(progress.hardestByBlocks));
}

} // namespace

Generated generateInParallel(const Puzzle& puzzle, const SearchOptions& options, Runtime& runtime) {
    return withBoardFor(puzzle, [&]<int N>() {
        const Terrain<N> terrain(puzzle);
        return terrain.isPlain() ? searchAllBlockCounts<N, false>(terrain, options, runtime)
                                 : searchAllBlockCounts<N, true>(terrain, options, runtime);
    });
}

} // namespace chancery::rooms::search
