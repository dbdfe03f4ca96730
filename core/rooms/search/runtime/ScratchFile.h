#pragma once

#include "core/rooms/search/runtime/Platform.h"

namespace chancery::rooms::search::platform {

/// A file that goes away on every exit, a crash included. Any threads may use it at once.
class ScratchFile {
public:
    ScratchFile() = default;
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;
    ~ScratchFile();

    /// The space that is free where these files go.
    static std::uint64_t freeBytes();

    /// Both are false if the file could not be made, or the disk fails.
    bool write(std::uint64_t offset, std::span<const std::byte> bytes) {
        return m_file && writeAt(*m_file, offset, bytes);
    }
    bool read(std::uint64_t offset, std::span<std::byte> bytes) const {
        return m_file && readAt(*m_file, offset, bytes);
    }

private:
    std::optional<FileHandle> m_file = openNamelessFile();
};

} // namespace chancery::rooms::search::platform
