#include "core/rooms/search/runtime/Platform.h"

#include <algorithm>

#include <windows.h>

namespace chancery::rooms::search::platform {
namespace {

HANDLE nativeHandle(FileHandle file) {
    return reinterpret_cast<HANDLE>(file);
}

OVERLAPPED placeAt(std::uint64_t offset) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32);
    return place;
}

} // namespace

/// Large pages would need a privilege that users do not have.
void* allocatePages(std::size_t bytes) {
    return VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void freePages(void* pages, std::size_t /*bytes*/) {
    VirtualFree(pages, 0, MEM_RELEASE);
}

std::uint64_t availableMemory() {
    MEMORYSTATUSEX status{.dwLength = sizeof status};
    GlobalMemoryStatusEx(&status);
    return std::min(status.ullAvailPhys, status.ullAvailPageFile);
}

/// Not `std::atomic::wait`, which with MinGW's g++ 12 now and then sleeps through the notification.
void sleepWhile(const std::atomic<int>& value, int old) {
    while (value == old)
        WaitOnAddress(const_cast<std::atomic<int>*>(&value), &old, sizeof old, INFINITE);
}

void wakeSleepers(std::atomic<int>& value) {
    WakeByAddressAll(&value);
}

std::filesystem::path scratchFolder() {
    std::error_code ignored;
    return std::filesystem::temp_directory_path(ignored);
}

std::optional<FileHandle> openNamelessFile() {
    wchar_t path[MAX_PATH];
    const std::filesystem::path folder = scratchFolder();
    if (folder.empty() || GetTempFileNameW(folder.c_str(), L"chy", 0, path) == 0)
        return std::nullopt;

    HANDLE file =
        CreateFileW(path, GENERIC_READ | GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        DeleteFileW(path);
        return std::nullopt;
    }
    return reinterpret_cast<FileHandle>(file);
}

void closeFile(FileHandle file) {
    CloseHandle(nativeHandle(file));
}

bool writeAt(FileHandle file, std::uint64_t offset, std::span<const std::byte> bytes) {
    OVERLAPPED place = placeAt(offset);
    DWORD done = 0;
    return WriteFile(nativeHandle(file), bytes.data(), static_cast<DWORD>(bytes.size()), &done, &place) &&
           done == bytes.size();
}

bool readAt(FileHandle file, std::uint64_t offset, std::span<std::byte> bytes) {
    OVERLAPPED place = placeAt(offset);
    DWORD done = 0;
    return ReadFile(nativeHandle(file), bytes.data(), static_cast<DWORD>(bytes.size()), &done, &place) &&
           done == bytes.size();
}

} // namespace chancery::rooms::search::platform
