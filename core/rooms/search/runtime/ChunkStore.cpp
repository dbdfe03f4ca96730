#include "core/rooms/search/runtime/ChunkStore.h"

#include "core/rooms/search/runtime/Platform.h"

#include <algorithm>
#include <bit>

namespace chancery::rooms::search {

ChunkStore::ChunkStore(Budget& budget, int threads, std::optional<std::uint64_t> diskBytes)
    : m_budget(budget), m_files(threads), m_diskLimit(diskBytes) {
    // Pages are taken whole, and each thread has a few lists for each shard, whose last chunks cannot go to disk.
    const std::uint64_t room = budget.pool().room();
    const std::uint64_t available = room - std::min<std::uint64_t>((threads + 1) * platform::hugePage, room / 4 * 3);
    // What is only read back once is not worth keeping in memory, even where there is plenty.
    const std::array<std::uint64_t, 4> shares{available / 16 * 9, available / 5,
                                              std::min<std::uint64_t>(available / 16, 24 << 20),
                                              std::min<std::uint64_t>(available / 16, 40 << 20)};
    for (std::size_t use = 0; use < shares.size(); ++use)
        m_shares[use] = shares[use] / sizeof(Chunk);
}

Chunk* ChunkStore::take(Use use) {
    std::unique_lock lock(m_mutex);
    if (m_freeChunks.empty()) {
        // The system clears a page when it is first touched, and no other thread should wait for that.
        lock.unlock();
        Pages pages(m_budget, platform::hugePage);
        const std::span fresh(reinterpret_cast<Chunk*>(pages.data()), pages.size() / sizeof(Chunk));
        fresh.front().words.front() = 0;
        lock.lock();

        m_freeChunks.reserve(std::bit_ceil((m_pages.size() + 1) * fresh.size())); // So that `giveBack` cannot throw.
        m_pages.push_back(std::move(pages));
        for (Chunk& chunk : fresh)
            m_freeChunks.push_back(&chunk);
    }

    ++m_used[static_cast<int>(use)];
    Chunk* chunk = m_freeChunks.back();
    m_freeChunks.pop_back();
    return chunk;
}

void ChunkStore::giveBack(Chunk* chunk, Use use) {
    const std::lock_guard lock(m_mutex);
    --m_used[static_cast<int>(use)];
    m_freeChunks.push_back(chunk);
}

Shelved ChunkStore::shelve(Chunk* chunk, Use use, int thread) {
    if (m_diskLimit == 0U)
        return {chunk};

    File& file = m_files[thread];
    const std::optional<std::uint32_t> slot = m_hasDiskFailed ? std::nullopt : takeSlot(file);
    if (slot && file.scratch->write(std::uint64_t{*slot} * Chunk::bytes, std::as_bytes(std::span(chunk->words)))) {
        giveBack(chunk, use);
        return {nullptr, static_cast<std::uint32_t>(thread), *slot};
    }

    if (slot)
        m_hasDiskFailed = true;
    m_budget.noteDiskFull();
    return {chunk};
}

const Chunk* ChunkStore::read(const Shelved& shelved, Chunk& buffer) const {
    if (shelved.chunk)
        return shelved.chunk;
    if (m_files[shelved.file].scratch->read(std::uint64_t{shelved.slot} * Chunk::bytes,
                                            std::as_writable_bytes(std::span(buffer.words))))
        return &buffer;

    m_budget.end(Ending::DiskFull);
    return nullptr;
}

void ChunkStore::discard(const Shelved& shelved, Use use) {
    if (shelved.chunk)
        return giveBack(shelved.chunk, use);

    const std::lock_guard lock(m_mutex);
    m_files[shelved.file].freeSlots.push_back(shelved.slot);
}

std::optional<std::uint32_t> ChunkStore::takeSlot(File& file) {
    const std::lock_guard lock(m_mutex);
    if (!file.freeSlots.empty()) {
        const std::uint32_t slot = file.freeSlots.back();
        file.freeSlots.pop_back();
        return slot;
    }

    if (!m_diskRoom)
        m_diskRoom = m_diskLimit.value_or(platform::ScratchFile::freeBytes() / 2);
    if (*m_diskRoom < Chunk::bytes || file.slots == UINT32_MAX)
        return std::nullopt;
    if (!file.scratch)
        file.scratch.emplace();
    *m_diskRoom -= Chunk::bytes;
    return file.slots++;
}

} // namespace chancery::rooms::search
