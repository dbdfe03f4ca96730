#include "core/rooms/search/backward/ParallelSearch.h"

namespace chancery::rooms::search {

ParallelSearch::Worker::Worker(const Room& room, ChunkStore& store, int threadNumber)
    : thread(threadNumber), expander(room.makeExpander()), current(store, Use::Queue, room.shape),
      sameDepth(store, Use::Queue, room.shape), nextDepth(store, Use::Queue, room.shape),
      entries(store, Use::Entries, room.shape), newEntries(store, Use::Entries, room.shape) {}

ParallelSearch::ParallelSearch(const Room& room, Runtime& runtime, Budget& budget, ChunkStore& store, KeyLog& log,
                               SearchProgress& progress)
    : m_room(room), m_budget(budget), m_log(log), m_progress(progress),
      m_threads(runtime.threads), m_layer{room.fewestBlocks - 1, 0} {
    m_tables.reserve(shardCount);
    for (int shard = 0; shard < shardCount; ++shard)
        m_tables.emplace_back(store, room.shape, shard, runtime.mostLanes);
    for (int thread = 0; thread < m_threads.size(); ++thread)
        m_workers.emplace_back(room, store, thread);
}

bool ParallelSearch::hasMoreStrata() const {
    return !m_budget.isOver() && (hasSolvedStates() || m_lastNewEntryDepth > 0) && m_layer.blocks < m_room.mostBlocks;
}

void ParallelSearch::guarded(auto&& work) {
    try {
        work();
    } catch (const std::bad_alloc&) {
        m_budget.endForWantOfMemory();
    }
}

DeepestStarts ParallelSearch::searchStratum(const std::function<void()>& betweenLayers) {
    m_deepest = {};
    guarded([&] {
        beginStratum();
        for (m_layer.depth = 0; !m_budget.isOver(); ++m_layer.depth) {
            searchLayer();
            if (advance(&Worker::nextDepth) == 0 && m_layer.depth >= m_lastEntryDepth)
                break;
            betweenLayers();
        }
    });
    return m_deepest;
}

void ParallelSearch::beginStratum() {
    m_progress.blocks = ++m_layer.blocks;
    m_lastEntryDepth = std::exchange(m_lastNewEntryDepth, 0);
    for (Worker& worker : m_workers) {
        std::swap(worker.entries, worker.newEntries);
        worker.newEntries.clear();
    }
    for (SeenTable& table : m_tables)
        table.clear();
}

void ParallelSearch::searchLayer() {
    const Layer entered{m_layer.blocks + 1, m_layer.depth + 1};
    m_progress.depth = m_layer.depth;
    m_log.begin(m_layer);
    for (Worker& worker : m_workers) {
        worker.newEntries.begin(entered);
        m_progress.waiting += worker.entries.sizeOf(m_layer) / m_room.shape.words;
    }

    // Steps are free, so a layer is closed under them, round after round, before any block moves. A plain room has
    // one round.
    bool takesEntries = true;
    do {
        // Few at first, so that there is a result before any limit is looked at.
        if (Worker& first = m_workers.front(); hasSolvedStates())
            first.expander->dealSolvedStates(m_progress.states == 0 ? 1 : 1 << 14, first.current);
        runRound(std::exchange(takesEntries, false));
    } while (!m_budget.isOver() && ((m_room.hasFreeSteps && advance(&Worker::sameDepth) > 0) || hasSolvedStates()));

    for (const Worker& worker : m_workers) {
        if (worker.newEntries.sizeOf(entered) > 0)
            m_lastNewEntryDepth = entered.depth;
    }
}

std::uint64_t ParallelSearch::advance(KeyLists Worker::*queue) {
    std::uint64_t words = 0;
    for (Worker& worker : m_workers) {
        std::swap(worker.current, worker.*queue);
        for (int shard = 0; shard < shardCount; ++shard)
            words += worker.current.size(shard);
    }
    return m_progress.waiting = words / m_room.shape.words;
}

void ParallelSearch::runRound(bool takesEntries) {
    // A task takes as many shards as make it worth handing to another thread, and fill its vectors.
    constexpr std::uint64_t keysInTask = 768;
    const auto tasks =
        static_cast<int>(std::bit_floor(std::clamp<std::uint64_t>(m_progress.waiting / keysInTask, 1, shardCount)));
    const ThreadPool::Task task = [&](int number, int thread) {
        guarded([&] {
            for (int shard = number * shardCount / tasks; shard < (number + 1) * shardCount / tasks; ++shard)
                siftShard(shard, takesEntries, m_workers[thread]);
            expandFresh(m_workers[thread]);
        });
    };
    if (tasks > 1)
        m_threads.run(tasks, task);
    else
        task(0, 0);

    for (Worker& worker : m_workers) {
        if (worker.starts > 0 && m_deepest.layer != m_layer)
            m_deepest = {m_layer, 0};
        m_deepest.starts += std::exchange(worker.starts, 0);
    }
    m_progress.bestLength = std::max(m_progress.bestLength, m_deepest.layer.depth);
    keepWatch(m_workers.front());
    m_budget.checkStates(m_progress.states); // Between rounds, the count is the same on any machine.
}

void ParallelSearch::siftShard(int shard, bool takesEntries, Worker& worker) {
    SeenTable& table = m_tables[shard];
    const std::size_t first = worker.fresh.size();
    const auto sift = [&](Keys keys) {
        table.sift(keys, worker.fresh, worker.thread);
        return !m_budget.isOver();
    };
    for (Worker& source : m_workers) {
        if (m_budget.isOver())
            break;
        source.current.read(shard, 0, source.current.size(shard), sift);
        source.current.clear(shard);
        if (takesEntries)
            source.entries.read(m_layer, shard, sift);
    }
    table.siftOnDisk(worker.fresh, first);

    // The log is only appended to, which costs far less than a parent pointer for each state.
    m_log.lists().append(shard, Keys(worker.fresh).subspan(first), worker.thread);
}

void ParallelSearch::expandFresh(Worker& worker) {
    const bool mayAddBlock = m_layer.blocks < m_room.mostBlocks;
    const Outlets outlets{m_room.hasFreeSteps ? &worker.sameDepth : nullptr, &worker.nextDepth,
                          mayAddBlock ? &worker.newEntries.lists() : nullptr, worker.thread};

    const std::size_t wordsInPart = std::size_t{16384} * m_room.shape.words;
    for (Keys left(worker.fresh); !left.empty();) {
        const Keys part = left.first(std::min(left.size(), wordsInPart));
        worker.starts += worker.expander->expand(part, outlets);
        worker.states += part.size() / m_room.shape.words;
        left = left.subspan(part.size());

        if (part.size() >= Chunk::wordCount) // Reading the clock is slow beside a few states.
            keepWatch(worker);
        if (m_budget.isOver())
            break;
    }
    worker.fresh.clear();
}

void ParallelSearch::keepWatch(const Worker& watcher) {
    m_budget.check();
    if (watcher.thread != 0)
        return;

    m_progress.states = 0;
    for (const Worker& worker : m_workers)
        m_progress.states += worker.states;
    if (m_budget.isReportDue())
        m_budget.report(m_progress);
}

} // namespace chancery::rooms::search
