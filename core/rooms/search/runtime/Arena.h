#pragma once

#include "core/rooms/search/runtime/Budget.h"

#include <mutex>
#include <span>
#include <utility>

namespace chancery::rooms::search {

/// Small allocations cut from huge pages, for any thread. What is returned is handed out again as chunks.
class Arena {
public:
    static constexpr std::size_t chunkBytes = 8192;
    static constexpr std::size_t largestPiece = 128 * chunkBytes;

    explicit Arena(Budget& budget) : m_budget(budget) {}

    /// Zeroed. `bytes` is a multiple of `chunkBytes`, up to `largestPiece`.
    std::span<std::byte> takePiece(std::size_t bytes);
    /// Not zeroed.
    std::byte* takeChunk();
    void giveBack(std::span<std::byte> piece);

private:
    std::span<std::byte> cut(std::size_t bytes);
    void recycle(std::span<std::byte> piece);

    Budget& m_budget;
    std::mutex m_mutex;
    std::vector<Pages> m_pages;
    std::span<std::byte> m_unused;
    std::vector<std::byte*> m_freeChunks;
};

} // namespace chancery::rooms::search
