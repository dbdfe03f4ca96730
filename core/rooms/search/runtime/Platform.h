#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>

/// All that the search asks of the operating system, written once for POSIX and once for Windows.
namespace chancery::rooms::search::platform {

constexpr std::size_t hugePage = std::size_t{2} << 20;

/// Zeroed, and in huge pages where there are any. `bytes` is a multiple of `hugePage`. Null when memory has run out.
void* allocatePages(std::size_t bytes);
void freePages(void* pages, std::size_t bytes);

/// What this process could still take without swapping or being killed.
std::uint64_t availableMemory();

/// Returns once `value` differs from `old`. Whoever changes it calls `wakeSleepers`.
void sleepWhile(const std::atomic<int>& value, int old);
void wakeSleepers(std::atomic<int>& value);

using FileHandle = std::intptr_t;

std::filesystem::path scratchFolder();
/// A new file in the scratch folder, which the system deletes when it is closed or the program dies.
std::optional<FileHandle> openNamelessFile();
void closeFile(FileHandle file);
bool writeAt(FileHandle file, std::uint64_t offset, std::span<const std::byte> bytes);
bool readAt(FileHandle file, std::uint64_t offset, std::span<std::byte> bytes);

inline void prefetch(const void* address) {
    __builtin_prefetch(address, 1);
}

} // namespace chancery::rooms::search::platform
