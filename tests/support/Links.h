#pragma once

#include <QFileInfo>

#include <filesystem>

namespace chancery::test {

/// False where there are no symbolic links, as on Windows. `QFile::link` would make a shortcut file there.
inline bool makeLink(const QString& target, const QString& link) {
    std::error_code error;
    std::filesystem::create_symlink(QFileInfo(target).filesystemFilePath(), QFileInfo(link).filesystemFilePath(),
                                    error);
    return !error;
}

} // namespace chancery::test
