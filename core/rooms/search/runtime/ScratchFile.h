#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace chancery::rooms::search::platform {

/// A file without a name, which therefore goes away on every exit, a crash included. Any threads may use it at once.
class ScratchFile {
public:
    ScratchFile();
    ~ScratchFile();

    /// The space that is free where these files go.
    static std::uint64_t freeBytes();

    /// Both are false if the file could not be made, or the disk fails.
    bool write(std::uint64_t offset, std::span<const std::byte> bytes);
    bool read(std::uint64_t offset, std::span<std::byte> bytes) const;

private:
    struct Handle;
    std::unique_ptr<Handle> m_handle;
};

} // namespace chancery::rooms::search::platform
