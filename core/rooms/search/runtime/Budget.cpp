#include "core/rooms/search/runtime/Budget.h"

#include "core/rooms/search/runtime/Platform.h"

namespace chancery::rooms::search {

Budget::Budget(const SearchOptions& options, MemoryPool& pool) : m_options(options), m_pool(pool) {
    pool.followFreeMemory();
}

Budget::~Budget() {
    m_pool.giveBack(m_memory);
}

void Budget::end(Ending reason) {
    Ending running = Ending::Complete;
    m_ending.compare_exchange_strong(running, reason);
}

void Budget::check() {
    if (m_options.stop.stop_requested())
        end(Ending::Stopped);
    else if (!hasRoomFor(0))
        endForWantOfMemory();
    else if (m_options.timeLimit && seconds() >= m_options.timeLimit->count())
        end(Ending::TimeLimit);
}

void Budget::checkStates(std::uint64_t states) {
    if (m_options.stateLimit && states > *m_options.stateLimit)
        end(Ending::StateLimit);
}

bool Budget::isReportDue() {
    if (!m_options.onProgress || seconds() < m_lastReport + 0.1)
        return false;
    m_lastReport = seconds();
    return true;
}

void Budget::report(SearchProgress& progress) const {
    progress.seconds = seconds();
    progress.memoryBytes = m_memory;
    m_options.onProgress(progress);
}

void Budget::take(std::uint64_t bytes) {
    m_pool.take(bytes);
    const std::uint64_t now = m_memory += bytes;
    for (std::uint64_t peak = m_peakMemory; peak < now && !m_peakMemory.compare_exchange_weak(peak, now);) {
    }
}

void Budget::giveBack(std::uint64_t bytes) {
    m_pool.giveBack(bytes);
    m_memory -= bytes;
}

double Budget::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
}

Pages::Pages(Budget& budget, std::size_t leastBytes)
    : m_budget(&budget), m_size((leastBytes + platform::hugePage - 1) / platform::hugePage * platform::hugePage) {
    m_data = budget.pool().allocate(m_size);
    budget.take(m_size);
}

Pages::~Pages() {
    if (!m_data)
        return;
    m_budget->pool().release(m_data, m_size);
    m_budget->giveBack(m_size);
}

void Pages::swap(Pages& other) noexcept {
    std::swap(m_budget, other.m_budget);
    std::swap(m_data, other.m_data);
    std::swap(m_size, other.m_size);
}

} // namespace chancery::rooms::search
