#pragma once

#include "core/rooms/search/Backward.h"
#include "core/rooms/search/Crew.h"
#include "core/rooms/search/PlainPulls.h"
#include "core/rooms/search/ShardQueue.h"
#include "core/rooms/search/Sieve.h"
#include "core/rooms/search/SolvedPositions.h"
#include "core/rooms/search/StateLog.h"

namespace chancery::rooms::search {

/// The backward breadth-first search, one number of blocks at a time.
///
/// Going backwards a block comes out of a sink and never leaves. So the states with k blocks are reached only from
/// each other and from *entries*: pulls out of a sink, made from states with k − 1 blocks, each at a known depth.
/// Only one such stratum is ever in the tables. A layer's set of states does not depend on the order of the work, and
/// so neither does any result.
template <int N, bool HasMarks>
class Sweep {
public:
    using Item = Record<N, HasMarks>;
    using Log = StateLog<N, HasMarks>;

    /// The deepest layer of a stratum that has a start.
    struct Summit {
        Layer layer;
        std::uint64_t starts = 0;
    };

    Sweep(const Terrain<N>& terrain, const SearchOptions& options, int threads, Budget& budget, Log& log,
          SearchProgress& progress)
        : m_options(options), m_budget(budget), m_log(log), m_progress(progress), m_backward(terrain, options.metric),
          m_pulls(terrain, options.metric), m_solved(terrain), m_arena(budget),
          m_crew(threads), m_layer{terrain.tiles(Ground::Goal).count() - 1, 0} {
        for (int thread = 0; thread < threads; ++thread)
            m_workers.emplace_back(terrain, options, m_arena, thread);
    }

    bool hasMoreStrata() const {
        return !m_budget.isOver() && (!m_solved.isExhausted() || !m_newEntries.byDepth.empty()) &&
               m_layer.blocks < m_options.maxBlocks.value_or(maxSide * maxSide);
    }

    /// Searches the states with one block more than the last, until they or the budget run out.
    Summit searchStratum() {
        m_summit = {};
        guarded([this] {
            beginStratum();
            for (m_layer.depth = 0; !m_budget.isOver(); ++m_layer.depth) {
                searchLayer();
                if (advance(&Worker::nextDepth) == 0 &&
                    m_entries.byDepth.upper_bound(m_layer.depth + 1) == m_entries.byDepth.end())
                    break;
            }
        });
        return m_summit;
    }

private:
    using Queue = ShardQueue<Item>;
    using BatchSieve = Sieve<N, HasMarks>;
    static constexpr std::size_t batchSize = BatchSieve::batchSize;

    struct alignas(64) Worker {
        Worker(const Terrain<N>& terrain, const SearchOptions& options, Arena& arena, int threadNumber)
            : thread(threadNumber), sieve(terrain, options.allowsVectorInstructions), current(arena), sameDepth(arena),
              nextDepth(arena) {}

        int thread;
        BatchSieve sieve;
        Queue current;   ///< Drained in this round, by the owners of the shards.
        Queue sameDepth; ///< What comes one free step before the states of this round.
        Queue nextDepth;
        std::vector<Item> entries;
        std::uint64_t starts = 0;
        std::uint64_t batches = 0;
        std::atomic<std::uint64_t> states = 0;
    };

    struct Entries {
        std::deque<Tape> tapes;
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
            m_newEntries.tapes.emplace_back(m_budget, inMemory / m_workers.size());
        for (auto& table : m_tables)
            table.clear();
    }

    void searchLayer() {
        m_progress.depth = m_layer.depth;
        std::vector<std::uint64_t> entriesBefore;
        for (const Tape& tape : m_newEntries.tapes)
            entriesBefore.push_back(tape.size());

        // Steps are free, so a layer is closed under them, round after round, before any block moves.
        const auto due = m_entries.byDepth.find(m_layer.depth + 1);
        std::span<const Extent> entries = due == m_entries.byDepth.end() ? std::span<const Extent>() : due->second;
        do {
            seedSolvedPositions();
            runRound(std::exchange(entries, {}));
        } while (!m_budget.isOver() && (advance(&Worker::sameDepth) > 0 || !m_solved.isExhausted()));

        constexpr std::uint64_t entriesInTask = 16384;
        for (std::size_t thread = 0; thread < m_workers.size(); ++thread) {
            const Tape& tape = m_newEntries.tapes[thread];
            for (std::uint64_t at = entriesBefore[thread]; at < tape.size(); at += entriesInTask * sizeof(Item))
                m_newEntries.byDepth[m_layer.depth + 1].push_back(
                    {&tape, at, std::min(entriesInTask, (tape.size() - at) / sizeof(Item))});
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
        typename Log::Shelves& shelves = m_log.shelvesOf(m_layer);
        const int entryTasks = static_cast<int>(entries.size());
        const Crew::Task task = [&](int number, int thread) {
            guarded([&] {
                if (number < shardCount)
                    siftShard(number, m_workers[thread], shelves[number]);
                else
                    queueEntries(entries[number - shardCount], m_workers[thread]);
            });
        };
        constexpr std::uint64_t worthSharing = 512;
        if (m_progress.waiting >= worthSharing) {
            m_crew.run(shardCount + entryTasks, task);
        } else {
            for (int number = 0; number < shardCount + entryTasks; ++number)
                task(number, 0);
        }

        for (Worker& worker : m_workers) {
            if (worker.starts > 0 && m_summit.layer != m_layer)
                m_summit = {m_layer, 0};
            m_summit.starts += std::exchange(worker.starts, 0);
        }
        m_progress.bestLength = std::max(m_progress.bestLength, m_summit.layer.depth);
        keepWatch(m_workers.front());
    }

    void queueEntries(const Extent& extent, Worker& worker) {
        readExtent<Item>(extent, [&](std::span<const Item> items) {
            for (const Item& item : items)
                worker.nextDepth.push(item);
            return !m_budget.isOver();
        });
    }

    void siftShard(int shard, Worker& worker, std::vector<Extent>& shelf) {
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
                        siftBatch({batch.data(), std::exchange(filled, 0)}, m_tables[shard], worker, shelf);
                }
            });
        }
        if (filled > 0)
            siftBatch({batch.data(), filled}, m_tables[shard], worker, shelf);
    }

    void siftBatch(std::span<const Item> batch, typename BatchSieve::Table& table, Worker& worker,
                   std::vector<Extent>& shelf) {
        if (!table.reserve(batch.size(), m_arena, m_budget))
            return m_budget.end(Ending::MemoryLimit);
        const int count = worker.sieve.sift(batch, table);
        m_log.append(shelf, worker.thread, std::span<const Item>(worker.sieve.states.data(), count));
        worker.states.store(worker.states.load(std::memory_order_relaxed) + count, std::memory_order_relaxed);
        worker.starts += worker.sieve.starts;
        expand(worker, count);
        m_newEntries.tapes[worker.thread].append(std::as_bytes(std::span(worker.entries)));
        worker.entries.clear();
        if (++worker.batches % 128 == 0)
            keepWatch(worker);
    }

    /// Queues whatever comes one move before the states in the worker's sieve.
    void expand(Worker& worker, int count) {
        const Item* states = worker.sieve.states.data();
        const Bits<N>* areas = worker.sieve.areas.data();
        if constexpr (HasMarks) {
            for (int i = 0; i < count; ++i) {
                m_backward.forEach(
                    states[i].node(), areas[i], m_mayAddBlock, [&](const Node<N>& before, Undone undone) {
                        if (undone == Undone::Sinking)
                            worker.entries.emplace_back(before);
                        else
                            (undone == Undone::Step ? worker.sameDepth : worker.nextDepth).push(Item(before));
                    });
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
    BackwardMoves<N> m_backward;
    PlainPulls<N, batchSize> m_pulls;
    SolvedPositions<N> m_solved;
    Arena m_arena;
    std::vector<typename BatchSieve::Table> m_tables{shardCount};
    std::deque<Worker> m_workers;
    Entries m_entries;    ///< Into this stratum.
    Entries m_newEntries; ///< Into the next.
    Crew m_crew;
    Layer m_layer;
    Summit m_summit;
    bool m_mayAddBlock = false;
};

} // namespace chancery::rooms::search
