#pragma once

#include "core/rooms/search/runtime/Budget.h"
#include "core/rooms/search/runtime/ScratchFile.h"

#include <deque>

namespace chancery::rooms::search {

/// All that a large search keeps is made of these, so memory passes freely from one use to another, and any of it
/// can go to disk.
struct alignas(64) Chunk {
    static constexpr std::size_t wordCount = 1024;
    static constexpr std::size_t bytes = wordCount * sizeof(std::uint64_t);

    std::array<std::uint64_t, wordCount> words;
    /// A cache line more, or chunks that fill side by side would all meet in the same sets of the cache.
    std::array<std::uint64_t, 8> stagger;
};

/// Each has its share of the memory.
enum class Use { Table, Queue, Entries, Log };

/// A chunk in memory, or else on disk.
struct Shelved {
    Chunk* chunk = nullptr;
    std::uint32_t file = 0;
    std::uint32_t slot = 0;
};

/// The memory and the disk of one search. Any thread may use it.
class ChunkStore {
public:
    /// Without a limit for the disk, it is half of what is free.
    ChunkStore(Budget& budget, int threads, std::optional<std::uint64_t> diskBytes);

    /// Not zeroed. Throws `std::bad_alloc`.
    Chunk* take(Use use);
    void giveBack(Chunk* chunk, Use use);
    bool fitsShare(Use use, std::size_t moreChunks) const {
        return m_used[static_cast<int>(use)] + moreChunks <= m_shares[static_cast<int>(use)];
    }

    /// Writes the chunk to disk and gives it back. If the disk refuses, it stays in memory, which then runs out sooner.
    Shelved shelve(Chunk* chunk, Use use, int thread);
    /// Null if the disk fails, which ends the search.
    const Chunk* read(const Shelved& shelved, Chunk& buffer) const;
    void discard(const Shelved& shelved, Use use);

private:
    struct File {
        std::optional<platform::ScratchFile> scratch;
        std::uint32_t slots = 0;
        std::vector<std::uint32_t> freeSlots;
    };

    std::optional<std::uint32_t> takeSlot(File& file);

    Budget& m_budget;
    std::array<std::size_t, 4> m_shares{};
    std::array<std::atomic<std::size_t>, 4> m_used{};
    std::atomic<bool> m_hasDiskFailed = false;

    std::mutex m_mutex;
    std::vector<Pages> m_pages;
    std::vector<Chunk*> m_freeChunks;
    std::deque<File> m_files; ///< One for each thread, since writes to one file wait for each other.
    std::optional<std::uint64_t> m_diskLimit;
    std::optional<std::uint64_t> m_diskRoom; ///< Empty until the disk is first needed.
};

} // namespace chancery::rooms::search
