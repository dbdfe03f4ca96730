#include "core/rooms/search/runtime/ScratchFile.h"

#include <thread>

namespace chancery::rooms::search::platform {

ScratchFile::~ScratchFile() {
    if (!m_file)
        return;

    // Closing deletes the file, which for gigabytes takes longer than Stop may.
    try {
        std::thread(closeFile, *m_file).detach();
    } catch (const std::exception&) {
        closeFile(*m_file);
    }
}

std::uint64_t ScratchFile::freeBytes() {
    std::error_code error;
    const std::filesystem::space_info space = std::filesystem::space(scratchFolder(), error);
    return error ? 0 : space.available;
}

} // namespace chancery::rooms::search::platform
