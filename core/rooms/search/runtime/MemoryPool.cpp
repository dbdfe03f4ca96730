#include "core/rooms/search/runtime/MemoryPool.h"

#include "core/rooms/search/runtime/Platform.h"

#include <algorithm>
#include <new>

namespace chancery::rooms::search {
namespace {

constexpr std::uint64_t mostSparePages = 16;

std::uint64_t shareOfFreeMemory() {
    return platform::availableMemory() / 4 * 3;
}

} // namespace

MemoryPool::~MemoryPool() {
    for (std::byte* page : m_sparePages)
        platform::freePages(page, platform::hugePage);
}

void MemoryPool::setLimit(std::uint64_t bytes) {
    const std::lock_guard lock(m_mutex);
    if (bytes == 0 && m_followsFreeMemory)
        return;

    m_followsFreeMemory = bytes == 0;
    m_limit = m_followsFreeMemory ? shareOfFreeMemory() : bytes;
    m_lastLook = std::chrono::steady_clock::now();
    m_sparePages.reserve(mostSparePages); // So that `release` cannot throw.
}

void MemoryPool::followFreeMemory() {
    const std::lock_guard lock(m_mutex);
    const auto now = std::chrono::steady_clock::now();
    if (!m_followsFreeMemory || m_used > 0 || now - m_lastLook < std::chrono::seconds(1))
        return;

    m_limit = shareOfFreeMemory();
    m_lastLook = now;
}

std::byte* MemoryPool::allocate(std::size_t bytes) {
    if (const std::lock_guard lock(m_mutex); bytes == platform::hugePage && !m_sparePages.empty()) {
        std::byte* page = m_sparePages.back();
        m_sparePages.pop_back();
        return page;
    }

    void* pages = platform::allocatePages(bytes);
    if (!pages)
        throw std::bad_alloc();
    return static_cast<std::byte*>(pages);
}

void MemoryPool::release(std::byte* pages, std::size_t bytes) {
    const std::uint64_t wanted = std::min(mostSparePages, m_limit / 16 / platform::hugePage);
    if (const std::lock_guard lock(m_mutex); bytes == platform::hugePage && m_sparePages.size() < wanted) {
        m_sparePages.push_back(pages);
        return;
    }
    platform::freePages(pages, bytes);
}

} // namespace chancery::rooms::search
