#pragma once

#include "core/rooms/search/backward/Expander.h"
#include "core/rooms/search/backward/KeyLog.h"
#include "core/rooms/search/backward/SeenTable.h"
#include "core/rooms/search/runtime/Runtime.h"

namespace chancery::rooms::search {

static_assert(mostThreads == shardCount);

/// The backward breadth-first search of a large room, one number of blocks at a time. It knows states only as keys.
///
/// Going backwards a block comes out of a sink and never leaves. So the states with k blocks are reached only from
/// each other and from *entries*: pulls out of a sink, made from states with k − 1 blocks, each at a known depth.
/// Only one such stratum is ever in the tables. A layer's set of states does not depend on the order of the work, and
/// so neither does any result.
///
/// Keys are not looked up as they are made, but queued by shard. One thread then takes all of a shard's: it needs no
/// lock, it touches a sixty-fourth of the table, and it has hundreds of look-ups at hand to overlap.
class ParallelSearch {
public:
    struct Room {
        KeyShape shape;
        int fewestBlocks = 0;
        int mostBlocks = 0;
        bool hasFreeSteps = false;
        std::function<std::unique_ptr<Expander>()> makeExpander;
    };

    ParallelSearch(const Room& room, Runtime& runtime, Budget& budget, ChunkStore& store, KeyLog& log,
                   SearchProgress& progress);

    bool hasMoreStrata() const;
    /// Searches the states with one block more than the last, until they or the budget run out. While
    /// `betweenLayers` is called, the threads are idle.
    DeepestStarts searchStratum(const std::function<void()>& betweenLayers);

private:
    struct alignas(64) Worker {
        Worker(const Room& room, ChunkStore& store, int threadNumber);

        int thread;
        std::unique_ptr<Expander> expander;
        KeyLists current;   ///< Drained in this round, by the owners of the shards.
        KeyLists sameDepth; ///< What comes one free step before the states of this round.
        KeyLists nextDepth;
        KeyLog entries;                   ///< Into this stratum.
        KeyLog newEntries;                ///< Into the next.
        std::vector<std::uint64_t> fresh; ///< New states that are not expanded yet.
        std::uint64_t starts = 0;
        std::atomic<std::uint64_t> states = 0;
    };

    /// Running out of memory ends the search like any other limit.
    void guarded(auto&& work);
    void beginStratum();
    void searchLayer();
    bool hasSolvedStates() const { return m_workers.front().expander->hasSolvedStates(); }
    /// Makes one of the workers' queues current, and returns how many keys it holds.
    std::uint64_t advance(KeyLists Worker::*queue);
    /// Sifts and expands every shard's current keys, and perhaps the entries that are due.
    void runRound(bool takesEntries);
    void siftShard(int shard, bool takesEntries, Worker& worker);
    void expandFresh(Worker& worker);
    void keepWatch(const Worker& watcher);

    const Room& m_room;
    Budget& m_budget;
    KeyLog& m_log;
    SearchProgress& m_progress;
    ThreadPool& m_threads;
    std::vector<SeenTable> m_tables;
    std::deque<Worker> m_workers;
    Layer m_layer;
    DeepestStarts m_deepest;
    int m_lastEntryDepth = 0;    ///< Into this stratum; 0 without any.
    int m_lastNewEntryDepth = 0; ///< Into the next.
};

} // namespace chancery::rooms::search
