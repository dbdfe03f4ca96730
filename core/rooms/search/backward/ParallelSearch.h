#pragma once

#include "core/rooms/search/backward/BackwardMoves.h"
#include "core/rooms/search/backward/DuplicateFilter.h"
#include "core/rooms/search/backward/PlainPulls.h"
#include "core/rooms/search/backward/ShardQueue.h"
#include "core/rooms/search/backward/SolvedPositions.h"
#include "core/rooms/search/backward/StartTest.h"
#include "core/rooms/search/backward/StateLog.h"
#include "core/rooms/search/runtime/Runtime.h"

namespace chancery::rooms::search {

static_assert(mostThreads == shardCount);

/// The backward breadth-first search of a large room, one number of blocks at a time.
///
/// Going backwards a block comes out of a sink and never leaves. So the states with k blocks are reached only from
/// each other and from *entries*: pulls out of a sink, made from states with k − 1 blocks, each at a known depth.
/// Only one such stratum is ever in the tables. A layer's set of states does not depend on the order of the work, and
/// so neither does any result.
///
/// The time goes to waiting for memory, so the work is arranged to wait less. Positions are not looked up as they are
/// made, but queued by shard. One thread then takes all of a shard's: it needs no lock, it touches a sixty-fourth of
/// the table, and it has hundreds of look-ups at hand to overlap.
template <int N, bool HasMarks>
class ParallelSearch {
public:
    using Item = Record<N, HasMarks>;
    using Log = StateLog<N, HasMarks>;

    ParallelSearch(const Terrain<N>& terrain, const SearchOptions& options, Runtime& runtime, Budget& budget, Log& log,
                   SearchProgress& progress)
        : m_options(options), m_budget(budget), m_log(log), m_progress(progress), m_backward(terrain, options.metric),
          m_pulls(terrain, options.metric), m_solved(terrain), m_startTest(terrain, options.startRule), m_arena(budget),
          m_threads(runtime.threads), m_layer{terrain.tiles(Ground::Goal).count() - 1, 0} {
        for (int thread = 0; thread < m_threads.size(); ++thread)
            m_workers.emplace_back(terrain, runtime.allowsVectorInstructions, m_arena, thread);
    }

    bool hasMoreStrata() const {
        return !m_budget.isOver() && (!m_solved.isExhausted() || !m_newEntries.byDepth.empty()) &&
               m_layer.blocks < m_options.maxBlocks.value_or(maxSide * maxSide);
    }

    /// Searches the states with one block more than the last, until they or the budget run out.
    DeepestStarts searchStratum() {
        m_deepest = {};
        guarded([this] {
            beginStratum();
            for (m_layer.depth = 0; !m_budget.isOver(); ++m_layer.depth) {
                searchLayer();
                if (advance(&Worker::nextDepth) == 0 &&
                    m_entries.byDepth.upper_bound(m_layer.depth + 1) == m_entries.byDepth.end())
                    break;
            }
        });
        return m_deepest;
    }

private:
    using Queue = ShardQueue<Item>;
    using Filter = DuplicateFilter<N, HasMarks>;
    static constexpr std::size_t batchSize = Filter::batchSize;

    struct alignas(64) Worker {
        Worker(const Terrain<N>& terrain, bool allowsVectorInstructions, Arena& arena, int threadNumber)
            : thread(threadNumber), filter(terrain, allowsVectorInstructions), current(arena), sameDepth(arena),
              nextDepth(arena) {}

        int thread;
        Filter filter;
        Queue current;   ///< Drained in this round, by the owners of the shards.
        Queue sameDepth; ///< What comes one free step before the states of this round.
        Queue nextDepth;
        std::vector<Item> entries;
        std::uint64_t starts = 0;
        std::uint64_t batches = 0;
        std::atomic<std::uint64_t> states = 0;
    };

    struct Entries {
        std::deque<SpillFile> files;
        std::map<int, std::vector<Extent>> byDepth;
    };

    /// Running out of memory ends the search like any other limit.
    void guarded(auto&& work) {
        try {
            work();
        } catch (const std::bad_alloc&) {
            m_budget.end(Ending::MemoryLimit);
        }
    }

    void beginStratum() {
        m_progress.blocks = ++m_layer.blocks;
        m_mayAddBlock = m_layer.blocks < m_options.maxBlocks.value_or(maxSide * maxSide);
        m_entries = std::exchange(m_newEntries, {});
        const std::uint64_t inMemory = std::min<std::uint64_t>(16 << 20, m_budget.memoryLimit() / 16);
        for (std::size_t thread = 0; thread < m_workers.size(); ++thread)
            m_newEntries.files.emplace_back(m_budget, inMemory / m_workers.size());
        for (auto& table : m_tables)
            table.clear();
    }

    void searchLayer() {
        m_progress.depth = m_layer.depth;

        // 1. Note where this layer's pulls out of a sink will begin in each thread's file.
        std::vector<std::uint64_t> entriesBefore;
        for (const SpillFile& file : m_newEntries.files)
            entriesBefore.push_back(file.size());

        // 2. Steps are free, so a layer is closed under them, round after round, before any block moves. A plain
        // room has one round. The first also queues the entries that are due at the next depth.
        const auto due = m_entries.byDepth.find(m_layer.depth + 1);
        std::span<const Extent> entries = due == m_entries.byDepth.end() ? std::span<const Extent>() : due->second;
        do {
            seedSolvedPositions();
            runRound(std::exchange(entries, {}));
        } while (!m_budget.isOver() && (advance(&Worker::sameDepth) > 0 || !m_solved.isExhausted()));

        // 3. File the new entries under their depth, in pieces small enough to share out among threads.
        constexpr std::uint64_t entriesInTask = 16384;
        for (std::size_t thread = 0; thread < m_workers.size(); ++thread) {
            const SpillFile& file = m_newEntries.files[thread];
            for (std::uint64_t at = entriesBefore[thread]; at < file.size(); at += entriesInTask * sizeof(Item))
                m_newEntries.byDepth[m_layer.depth + 1].push_back(
                    {&file, at, std::min(entriesInTask, (file.size() - at) / sizeof(Item))});
        }
    }

    void seedSolvedPositions() {
        // Few at first, so that there is a result before any limit is looked at.
        const int most = m_progress.states == 0 ? 1 : 1 << 14;
        for (int seeded = 0; seeded < most && !m_solved.isExhausted();) {
            m_solved.visitNext([&](const Node<N>& node) {
                m_workers.front().current.push(Item(node));
                ++seeded;
            });
            ++seeded;
        }
    }

    /// Makes one of the workers' queues current, and returns how many records it holds.
    std::uint64_t advance(Queue Worker::*queue) {
        if (!HasMarks && queue == &Worker::sameDepth)
            return 0;
        m_progress.waiting = 0;
        for (Worker& worker : m_workers) {
            std::swap(worker.current, worker.*queue);
            for (int shard = 0; shard < shardCount; ++shard)
                m_progress.waiting += worker.current.size(shard);
        }
        return m_progress.waiting;
    }

    /// Sifts every shard's current records, and queues the entries of the next depth.
    void runRound(std::span<const Extent> entries) {
        typename Log::ExtentsByShard& extentsByShard = m_log.extentsOf(m_layer);
        const int entryTasks = static_cast<int>(entries.size());
        const ThreadPool::Task task = [&](int number, int thread) {
            guarded([&] {
                if (number < shardCount)
                    siftShard(number, m_workers[thread], extentsByShard[number]);
                else
                    queueEntries(entries[number - shardCount], m_workers[thread]);
            });
        };

        // Waking another thread takes longer than a few hundred look-ups.
        constexpr std::uint64_t worthSharing = 512;
        if (m_progress.waiting >= worthSharing) {
            m_threads.run(shardCount + entryTasks, task);
        } else {
            for (int number = 0; number < shardCount + entryTasks; ++number)
                task(number, 0);
        }

        for (Worker& worker : m_workers) {
            if (worker.starts > 0 && m_deepest.layer != m_layer)
                m_deepest = {m_layer, 0};
            m_deepest.starts += std::exchange(worker.starts, 0);
        }
        m_progress.bestLength = std::max(m_progress.bestLength, m_deepest.layer.depth);
        keepWatch(m_workers.front());
        m_budget.checkStates(m_progress.states); // Between rounds, the count is the same on any machine.
    }

    void queueEntries(const Extent& extent, Worker& worker) {
        readExtent<Item>(extent, [&](std::span<const Item> items) {
            for (const Item& item : items)
                worker.nextDepth.push(item);
            return !m_budget.isOver();
        });
    }

    /// Gathers what every thread has queued for one shard into full batches.
    void siftShard(int shard, Worker& worker, std::vector<Extent>& extents) {
        std::array<Item, batchSize> batch;
        std::size_t filled = 0;
        for (Worker& source : m_workers) {
            if (source.current.size(shard) == 0 || m_budget.isOver())
                continue;
            source.current.drain(shard, [&](std::span<const Item> items) {
                while (!items.empty() && !m_budget.isOver()) {
                    const std::size_t count = std::min(items.size(), batchSize - filled);
                    std::copy_n(items.begin(), count, batch.begin() + filled);
                    items = items.subspan(count);
                    if ((filled += count) == batchSize)
                        siftBatch({batch.data(), std::exchange(filled, 0)}, m_tables[shard], worker, extents);
                }
            });
        }
        if (filled > 0)
            siftBatch({batch.data(), filled}, m_tables[shard], worker, extents);
    }

    void siftBatch(std::span<const Item> batch, typename Filter::Table& table, Worker& worker,
                   std::vector<Extent>& extents) {
        // 1. Grow the table first, so that no look-up has to ask whether it is full.
        if (!table.reserve(batch.size(), m_arena, m_budget))
            return m_budget.end(Ending::MemoryLimit);

        // 2. Keep the positions that are new states. Most are not.
        const int count = worker.filter.sift(batch, table);
        const std::span<const Item> fresh(worker.filter.states.data(), count);

        // 3. Log and count them. The log is only appended to, which costs far less than a parent pointer in each slot.
        // Only this thread writes its count, so that needs no locked addition.
        m_log.append(extents, worker.thread, fresh);
        worker.states.store(worker.states.load(std::memory_order_relaxed) + count, std::memory_order_relaxed);
        worker.starts += m_startTest.hasRule() ? m_startTest.countIn(fresh) : worker.filter.calmStates;

        // 4. Expand them now, while they and their areas are in the cache. An area is never stored.
        expand(worker, count);
        m_newEntries.files[worker.thread].append(std::as_bytes(std::span(worker.entries)));
        worker.entries.clear();

        // 5. Reading the clock is slow beside all this, so it is done seldom.
        if (++worker.batches % 128 == 0)
            keepWatch(worker);
    }

    /// Queues whatever comes one move before the states in the worker's filter.
    void expand(Worker& worker, int count) {
        const Item* states = worker.filter.states.data();
        const Bits<N>* areas = worker.filter.areas.data();
        if constexpr (HasMarks) {
            for (int i = 0; i < count; ++i) {
                const Node<N> node = states[i].node();
                for (const Undone undone : {Undone::Step, Undone::BlockMove, Undone::Sinking}) {
                    const auto keep = [&](const Positions<N>& before) {
                        const Item item(Node<N>{before.blocks, before.marks, before.player.lowest()});
                        if (before.player.any() && undone != Undone::Sinking)
                            (undone == Undone::Step ? worker.sameDepth : worker.nextDepth).push(item);
                        else if (before.player.any() && m_mayAddBlock)
                            worker.entries.push_back(item);
                    };
                    for (const Direction way : allDirections)
                        m_backward.forEach({node.blocks, node.marks, areas[i]}, undone, way, keep);
                }
            }
        } else {
            m_pulls.template forEach<false>(states, areas, count,
                                            [&](const Item& item) { worker.nextDepth.push(item); });
            if (m_mayAddBlock)
                m_pulls.template forEach<true>(states, areas, count,
                                               [&](const Item& item) { worker.entries.push_back(item); });
        }
    }

    void keepWatch(const Worker& watcher) {
        m_budget.check();
        if (watcher.thread != 0)
            return;
        m_progress.states = 0;
        for (const Worker& worker : m_workers)
            m_progress.states += worker.states.load(std::memory_order_relaxed);
        if (m_budget.isReportDue())
            m_budget.report(m_progress);
    }

    const SearchOptions& m_options;
    Budget& m_budget;
    Log& m_log;
    SearchProgress& m_progress;
    BackwardMoves<N, true> m_backward;
    PlainPulls<N, batchSize> m_pulls;
    SolvedPositions<N> m_solved;
    StartTest<N> m_startTest;
    Arena m_arena;
    std::vector<typename Filter::Table> m_tables{shardCount};
    std::deque<Worker> m_workers;
    Entries m_entries;    ///< Into this stratum.
    Entries m_newEntries; ///< Into the next.
    ThreadPool& m_threads;
    Layer m_layer;
    DeepestStarts m_deepest;
    bool m_mayAddBlock = false;
};

} // namespace chancery::rooms::search
