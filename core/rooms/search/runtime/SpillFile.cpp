#include "core/rooms/search/runtime/SpillFile.h"

#include "core/rooms/search/runtime/Platform.h"

#include <bit>
#include <cstring>
#include <thread>

namespace chancery::rooms::search {
namespace {

constexpr std::size_t blockBytes = platform::hugePage;

} // namespace

SpillFile::~SpillFile() {
    if (!m_file)
        return;
    // Closing deletes the file, which for gigabytes takes longer than Stop may.
    try {
        std::thread([file = m_file] { std::fclose(file); }).detach();
    } catch (const std::exception&) {
        std::fclose(m_file);
    }
}

void SpillFile::append(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        if (m_size == m_blocks.size() * blockBytes)
            addBlock();
        const std::size_t at = m_size % blockBytes;
        const std::size_t count = std::min(bytes.size(), blockBytes - at);
        std::memcpy(m_blocks.back().memory.data() + at, bytes.data(), count);
        m_size += count;
        bytes = bytes.subspan(count);
    }
}

bool SpillFile::read(std::uint64_t offset, std::span<std::byte> bytes) const {
    while (!bytes.empty()) {
        const Block& block = m_blocks[offset / blockBytes];
        const std::size_t at = offset % blockBytes;
        const std::size_t count = std::min(bytes.size(), blockBytes - at);
        if (block.memory.data()) {
            std::memcpy(bytes.data(), block.memory.data() + at, count);
        } else {
            const std::lock_guard lock(m_fileMutex);
            if (!platform::seek(m_file, block.fileOffset + at) || std::fread(bytes.data(), 1, count, m_file) != count) {
                m_budget.end(Ending::DiskFull);
                return false;
            }
        }
        offset += count;
        bytes = bytes.subspan(count);
    }
    return true;
}

void SpillFile::addBlock() {
    m_blocks.reserve(std::bit_ceil(m_blocks.size() + 1)); // So that nothing throws once a block has been spilled.
    const bool isSpilled = m_size > m_bytesInMemory && spill(m_blocks.back());
    Pages memory = isSpilled ? std::move(m_blocks.back().memory) : Pages(m_budget, blockBytes);
    m_blocks.push_back({std::move(memory)});
}

bool SpillFile::spill(Block& block) {
    if (!m_file) {
        m_file = platform::openScratchFile();
        if (m_file)
            std::setvbuf(m_file, nullptr, _IONBF, 0);
    }
    if (!m_file || !platform::seek(m_file, m_fileSize) ||
        std::fwrite(block.memory.data(), blockBytes, 1, m_file) != 1) {
        m_budget.end(Ending::DiskFull);
        return false;
    }
    block.fileOffset = m_fileSize;
    m_fileSize += blockBytes;
    return true;
}

} // namespace chancery::rooms::search
