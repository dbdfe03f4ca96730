#pragma once

#include "core/rooms/search/runtime/Budget.h"

#include <cstdio>
#include <memory>
#include <mutex>
#include <span>

namespace chancery::rooms::search {

/// Bytes that are written once and read later: in memory while they are few, and then in a temporary file.
/// One thread writes; once it has finished, any may read. A failing disk ends the search and loses nothing written.
class SpillFile {
public:
    SpillFile(Budget& budget, std::size_t bytesInMemory) : m_budget(budget), m_bytesInMemory(bytesInMemory) {}
    ~SpillFile();

    std::uint64_t size() const { return m_size; }
    void append(std::span<const std::byte> bytes);
    /// False if the file could not be read.
    bool read(std::uint64_t offset, std::span<std::byte> bytes) const;

private:
    struct Block {
        Pages memory; ///< Empty once the block is in the file.
        std::uint64_t fileOffset = 0;
    };

    void addBlock();
    bool spill(Block& block);

    Budget& m_budget;
    std::size_t m_bytesInMemory;
    std::vector<Block> m_blocks;
    std::uint64_t m_size = 0;
    std::FILE* m_file = nullptr;
    std::uint64_t m_fileSize = 0;
    mutable std::mutex m_fileMutex;
};

} // namespace chancery::rooms::search
