#include "core/rooms/search/runtime/ScratchFile.h"

#include <filesystem>
#include <thread>
#include <utility>

#if defined(__linux__)
#include <cstdlib>
#include <unistd.h>
#else
#include <fstream>
#include <mutex>
#include <random>
#endif

namespace chancery::rooms::search::platform {
namespace {

std::filesystem::path scratchFolder() {
#if defined(__linux__)
    // /tmp is often held in memory, which is what these files are there to save.
    if (const char* chosen = std::getenv("TMPDIR"); chosen && *chosen)
        return chosen;
    if (access("/var/tmp", W_OK) == 0)
        return "/var/tmp";
#endif
    std::error_code ignored;
    return std::filesystem::temp_directory_path(ignored);
}

} // namespace

#if defined(__linux__)

struct ScratchFile::Handle {
    Handle() {
        std::string path = scratchFolder() / "chancery-XXXXXX";
        descriptor = mkstemp(path.data());
        if (descriptor >= 0)
            unlink(path.c_str());
    }
    ~Handle() { close(descriptor); }

    int descriptor = -1;
};

bool ScratchFile::write(std::uint64_t offset, std::span<const std::byte> bytes) {
    return pwrite(m_handle->descriptor, bytes.data(), bytes.size(), static_cast<off_t>(offset)) == std::ssize(bytes);
}

bool ScratchFile::read(std::uint64_t offset, std::span<std::byte> bytes) const {
    return pread(m_handle->descriptor, bytes.data(), bytes.size(), static_cast<off_t>(offset)) == std::ssize(bytes);
}

#else

/// Here the file has a name while it is open, so a crash leaves it among the temporary files.
struct ScratchFile::Handle {
    ~Handle() {
        stream.close();
        std::error_code ignored;
        std::filesystem::remove(path, ignored);
    }

    std::filesystem::path path = scratchFolder() / ("chancery-" + std::to_string(std::random_device()()));
    std::fstream stream{path, std::ios::in | std::ios::out | std::ios::binary | std::ios::trunc};
    std::mutex mutex;
};

bool ScratchFile::write(std::uint64_t offset, std::span<const std::byte> bytes) {
    const std::lock_guard lock(m_handle->mutex);
    m_handle->stream.clear();
    m_handle->stream.seekp(static_cast<std::streamoff>(offset));
    return m_handle->stream.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).flush().good();
}

bool ScratchFile::read(std::uint64_t offset, std::span<std::byte> bytes) const {
    const std::lock_guard lock(m_handle->mutex);
    m_handle->stream.clear();
    m_handle->stream.seekg(static_cast<std::streamoff>(offset));
    return m_handle->stream.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)).good();
}

#endif

ScratchFile::ScratchFile() : m_handle(std::make_unique<Handle>()) {}

ScratchFile::~ScratchFile() {
    // Closing deletes the file, which for gigabytes takes longer than Stop may.
    try {
        std::thread([handle = std::move(m_handle)]() mutable { handle.reset(); }).detach();
    } catch (const std::exception&) { // Without a thread, it has been closed here.
    }
}

std::uint64_t ScratchFile::freeBytes() {
    std::error_code error;
    const std::filesystem::space_info space = std::filesystem::space(scratchFolder(), error);
    return error ? 0 : space.available;
}

} // namespace chancery::rooms::search::platform
