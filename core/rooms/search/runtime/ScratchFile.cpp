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
    const std::filesystem::path folder = scratchFolder();
    if (folder.empty())
        return 0;

    std::error_code error;
    const std::filesystem::space_info space = std::filesystem::space(folder, error);
    return error ? 0 : space.available;
}

} // namespace chancery::rooms::search::platform
