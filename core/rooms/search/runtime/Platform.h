#pragma once

#include <cstddef>
#include <cstdint>

/// All that the search asks of the operating system. Each has a portable fallback.
namespace chancery::rooms::search::platform {

constexpr std::size_t hugePage = std::size_t{2} << 20;

/// Zeroed, and in huge pages where there are any. `bytes` is a multiple of `hugePage`. Null when memory has run out.
void* allocatePages(std::size_t bytes);
void freePages(void* pages, std::size_t bytes);

/// What this process could still take without swapping or being killed.
std::uint64_t availableMemory();

inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address, 1);
#endif
}

} // namespace chancery::rooms::search::platform
