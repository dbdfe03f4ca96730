#pragma once

#include "core/rooms/search/backward/Buckets.h"

namespace chancery::rooms::search {

/// The keys of one shard that have been seen with one number of blocks.
///
/// When it may not grow, it goes to disk as it is and starts again empty. A shelved table is never written to again,
/// and is asked only about keys that the one in memory did not have, all of a round's at once and in its own order.
class alignas(64) SeenTable {
public:
    SeenTable(ChunkStore& store, KeyShape shape, int shard, int mostLanes);

    /// Adds the keys, at least one and at most a chunk's. Those that were not in memory are appended to `unseen`.
    /// Throws `std::bad_alloc` if memory and disk together cannot take them.
    void sift(Keys keys, std::vector<std::uint64_t>& unseen, int thread);
    /// To be called after a round's `sift`s. Takes those keys from `first` on out of `unseen` that are on disk.
    void siftOnDisk(std::vector<std::uint64_t>& unseen, std::size_t first);

    /// Most of the work is put off until the shard is next used, by whichever thread has it then.
    void clear();

private:
    /// Every key is looked up in each, so past this the search would crawl.
    static constexpr std::size_t mostShelves = 32;

    struct Shelf {
        BucketLayout layout;
        std::vector<Shelved> chunks;
        /// In the round that it went to disk in, it has the unseen keys before this itself.
        std::size_t firstUnseen = 0;
    };

    std::uint64_t* wordsOf(std::size_t bucket, int plane) const {
        return &m_chunks[m_layout.chunkOf(bucket, plane)]->words[BucketLayout::wordOf(bucket)];
    }

    /// Calls `work.operator()<Word, Tag>()`, compiled for this processor.
    void withTypes(auto&& work);
    /// Copies the keys that are not in their home bucket, and returns the end of those.
    template <class Word, class Tag>
    std::uint64_t* copyLikelyNew(Keys keys, std::uint64_t* to) const;
    /// Keeps only the keys that it added, and returns the end of those.
    template <class Word, class Tag>
    std::uint64_t* addNew(std::uint64_t* keys, const std::uint64_t* end);
    /// False if the table has it already.
    template <class Word, class Tag>
    bool add(const std::uint64_t* key);

    void takeChunks();
    void grow();
    void shelve(std::size_t firstUnseen, int thread);

    ChunkStore& m_store;
    int m_shard;
    int m_mostLanes;
    BucketLayout m_layout;
    std::vector<Chunk*> m_chunks;
    std::size_t m_used = 0;
    bool m_isStale = true;
    std::vector<Shelf> m_shelves;
};

} // namespace chancery::rooms::search
