#include "core/rooms/search/runtime/Platform.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <string>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace chancery::rooms::search::platform {
namespace {

constexpr std::uint64_t assumedMemory = std::uint64_t{2} << 30;

} // namespace

#if defined(__linux__)

void* allocatePages(std::size_t bytes) {
    void* mapped = mmap(nullptr, bytes + hugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED)
        return nullptr;
    const std::size_t lead = -reinterpret_cast<std::uintptr_t>(mapped) % hugePage;
    char* aligned = static_cast<char*>(mapped) + lead;
    if (lead > 0)
        munmap(mapped, lead);
    munmap(aligned + bytes, hugePage - lead);
    madvise(aligned, bytes, MADV_HUGEPAGE);
    return aligned;
}

void freePages(void* pages, std::size_t bytes) {
    munmap(pages, bytes);
}

std::uint64_t availableMemory() {
    std::uint64_t available = assumedMemory;
    std::ifstream info("/proc/meminfo");
    for (std::string word; info >> word;) {
        if (std::uint64_t kilobytes = 0; word == "MemAvailable:" && info >> kilobytes)
            available = kilobytes << 10;
    }
    if (std::uint64_t containerLimit = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> containerLimit)
        available = std::min(available, containerLimit);
    return available;
}

#else

void* allocatePages(std::size_t bytes) {
    return std::calloc(bytes, 1);
}

void freePages(void* pages, std::size_t /*bytes*/) {
    std::free(pages);
}

std::uint64_t availableMemory() {
    return assumedMemory;
}

#endif

} // namespace chancery::rooms::search::platform
