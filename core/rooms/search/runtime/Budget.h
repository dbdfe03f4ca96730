#pragma once

#include "core/rooms/search/Search.h"
#include "core/rooms/search/runtime/MemoryPool.h"

#include <atomic>
#include <cstddef>

namespace chancery::rooms::search {

/// What one search may spend, and why it must end. Any thread may use it, except where noted.
class Budget {
public:
    Budget(const SearchOptions& options, MemoryPool& pool);
    /// Gives back whatever is still taken.
    ~Budget();

    Ending ending() const { return m_ending.load(std::memory_order_relaxed); }
    bool isOver() const { return ending() != Ending::Complete; }
    /// The first reason stands.
    void end(Ending reason);
    /// The disk has refused something, which is then the reason if memory runs out.
    void noteDiskFull() { m_isDiskFull = true; }
    void endForWantOfMemory() { end(m_isDiskFull ? Ending::DiskFull : Ending::MemoryLimit); }
    /// Ends the search if it has been stopped or has run out of time or memory.
    void check();
    /// To be called only where `states` does not depend on threads or timing.
    void checkStates(std::uint64_t states);
    /// For the calling thread alone: true about ten times a second, if anyone listens.
    bool isReportDue();
    /// Adds the time and memory, and tells the listener.
    void report(SearchProgress& progress) const;

    double seconds() const;
    MemoryPool& pool() const { return m_pool; }
    std::uint64_t peakMemory() const { return m_peakMemory; }
    bool hasRoomFor(std::uint64_t bytes) const { return m_pool.hasRoomFor(bytes); }
    void take(std::uint64_t bytes);
    void giveBack(std::uint64_t bytes);

private:
    const SearchOptions& m_options;
    MemoryPool& m_pool;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    double m_lastReport = 0;
    std::atomic<Ending> m_ending = Ending::Complete;
    std::atomic<bool> m_isDiskFull = false;
    std::atomic<std::uint64_t> m_memory = 0; ///< This search's part of the pool.
    std::atomic<std::uint64_t> m_peakMemory = 0;
};

/// Memory, counted against a budget. Throws `std::bad_alloc` if the system has none.
class Pages {
public:
    Pages() = default;
    Pages(Budget& budget, std::size_t leastBytes);
    Pages(Pages&& other) noexcept { swap(other); }
    Pages& operator=(Pages other) noexcept {
        swap(other);
        return *this;
    }
    ~Pages();

    std::byte* data() const { return m_data; }
    std::size_t size() const { return m_size; }

private:
    void swap(Pages& other) noexcept;

    Budget* m_budget = nullptr;
    std::byte* m_data = nullptr;
    std::size_t m_size = 0;
};

} // namespace chancery::rooms::search
