#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <vector>

namespace chancery::rooms::search {

/// The memory of all of an engine's searches: one limit, one count, and a few pages kept for the next search.
/// Any thread may use it.
class MemoryPool {
public:
    explicit MemoryPool(std::uint64_t limit) { setLimit(limit); }
    ~MemoryPool();

    /// 0 means three quarters of what is free.
    void setLimit(std::uint64_t bytes);
    /// Looks again at what is free, if the limit follows that, nothing is in use and the last look is old.
    void followFreeMemory();

    std::uint64_t limit() const { return m_limit; }
    bool hasRoomFor(std::uint64_t bytes) const { return m_used + bytes <= m_limit; }
    std::uint64_t room() const { return m_limit - std::min<std::uint64_t>(m_used, m_limit); }
    void take(std::uint64_t bytes) { m_used += bytes; }
    void giveBack(std::uint64_t bytes) { m_used -= bytes; }

    /// Not yet counted. `bytes` is a multiple of a huge page. Throws `std::bad_alloc`.
    std::byte* allocate(std::size_t bytes);
    void release(std::byte* pages, std::size_t bytes);

private:
    std::atomic<std::uint64_t> m_limit = 0;
    std::atomic<std::uint64_t> m_used = 0;

    std::mutex m_mutex;
    bool m_followsFreeMemory = false;
    std::chrono::steady_clock::time_point m_lastLook;
    std::vector<std::byte*> m_sparePages; ///< One huge page each.
};

} // namespace chancery::rooms::search
