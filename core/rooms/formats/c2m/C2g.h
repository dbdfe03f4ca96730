#pragma once

#include "core/common/Files.h"
#include "core/rooms/Level.h"

#include <functional>

/// The script of a Chip's Challenge 2 set. It is never run: the set is the maps that it names, in order.
namespace chancery::rooms {

/// Where a script's maps are: on the disk or in an archive.
struct MapFolder {
    /// The names in a folder, which is empty or ends in a slash.
    std::function<QStringList(const QString& folder)> namesIn;
    std::function<Result<QByteArray>(const QString& path)> read;

    static MapFolder onDisk(const QString& folder);
};

bool looksLikeC2g(const QByteArray& head);
Result<LevelSet> readC2g(const QByteArray& bytes, const MapFolder& folder);
/// One level for each of these C2M files.
Result<LevelSet> readC2mFiles(const QStringList& paths, const MapFolder& folder);

/// A new script at `path`, and a numbered C2M file beside it for each level.
Result<OutputFiles> c2gFiles(const LevelSet& set, const QString& path);

} // namespace chancery::rooms
