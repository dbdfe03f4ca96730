#include "core/rooms/search/runtime/Arena.h"

namespace chancery::rooms::search {

std::span<std::byte> Arena::takePiece(std::size_t bytes) {
    const std::lock_guard lock(m_mutex);
    return cut(bytes);
}

std::byte* Arena::takeChunk() {
    const std::lock_guard lock(m_mutex);
    if (m_freeChunks.empty())
        return cut(chunkBytes).data();
    std::byte* chunk = m_freeChunks.back();
    m_freeChunks.pop_back();
    return chunk;
}

void Arena::giveBack(std::span<std::byte> piece) {
    const std::lock_guard lock(m_mutex);
    recycle(piece);
}

std::span<std::byte> Arena::cut(std::size_t bytes) {
    if (m_unused.size() < bytes) {
        const Pages& fresh = m_pages.emplace_back(m_budget, bytes);
        recycle(std::exchange(m_unused, {fresh.data(), fresh.size()}));
    }
    return std::exchange(m_unused, m_unused.subspan(bytes)).first(bytes);
}

void Arena::recycle(std::span<std::byte> piece) {
    for (std::size_t at = 0; at < piece.size(); at += chunkBytes)
        m_freeChunks.push_back(&piece[at]);
}

} // namespace chancery::rooms::search
