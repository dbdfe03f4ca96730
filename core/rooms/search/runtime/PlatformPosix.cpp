#include "core/rooms/search/runtime/Platform.h"

#include <algorithm>
#include <fstream>
#include <string>

#include <sys/mman.h>
#include <unistd.h>

namespace chancery::rooms::search::platform {

void* allocatePages(std::size_t bytes) {
    void* mapped = mmap(nullptr, bytes + hugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED)
        return nullptr;

    const std::size_t lead = -reinterpret_cast<std::uintptr_t>(mapped) % hugePage;
    char* aligned = static_cast<char*>(mapped) + lead;
    if (lead > 0)
        munmap(mapped, lead);
    munmap(aligned + bytes, hugePage - lead);
#if defined(MADV_HUGEPAGE)
    madvise(aligned, bytes, MADV_HUGEPAGE);
#endif
    return aligned;
}

void freePages(void* pages, std::size_t bytes) {
    munmap(pages, bytes);
}

std::uint64_t availableMemory() {
    // Only Linux has these two files. Elsewhere, half of the machine's memory is taken to be free.
    auto available = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE) / 2;
    std::ifstream info("/proc/meminfo");
    for (std::string word; info >> word;) {
        if (std::uint64_t kilobytes = 0; word == "MemAvailable:" && info >> kilobytes)
            available = kilobytes << 10;
    }
    if (std::uint64_t containerLimit = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> containerLimit)
        available = std::min(available, containerLimit);
    return available;
}

void sleepWhile(const std::atomic<int>& value, int old) {
    value.wait(old);
}

void wakeSleepers(std::atomic<int>& value) {
    value.notify_all();
}

std::filesystem::path scratchFolder() {
    if (const char* chosen = std::getenv("TMPDIR"); chosen && *chosen)
        return chosen;
    // /tmp is often held in memory, which is what these files are there to save.
    return access("/var/tmp", W_OK) == 0 ? "/var/tmp" : "/tmp";
}

std::optional<FileHandle> openNamelessFile() {
    std::string path = scratchFolder() / "chancery-XXXXXX";
    const int descriptor = mkstemp(path.data());
    if (descriptor < 0)
        return std::nullopt;
    unlink(path.c_str());
    return descriptor;
}

void closeFile(FileHandle file) {
    close(static_cast<int>(file));
}

static_assert(sizeof(off_t) == sizeof(std::uint64_t));

bool writeAt(FileHandle file, std::uint64_t offset, std::span<const std::byte> bytes) {
    return pwrite(static_cast<int>(file), bytes.data(), bytes.size(), static_cast<off_t>(offset)) == std::ssize(bytes);
}

bool readAt(FileHandle file, std::uint64_t offset, std::span<std::byte> bytes) {
    return pread(static_cast<int>(file), bytes.data(), bytes.size(), static_cast<off_t>(offset)) == std::ssize(bytes);
}

} // namespace chancery::rooms::search::platform
