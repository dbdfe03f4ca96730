#pragma once

#include "core/rooms/Level.h"

/// Level sets as they are downloaded: in a zip archive, which is read in memory.
namespace chancery::rooms {

bool looksLikeZip(const QByteArray& head);
/// The paths of the archive's sets, of the first kind that it has: scripts, CCL sets, SLC or XSB collections.
QStringList setsInZip(const QByteArray& bytes);
/// Reads the file at `entry`, or else the only set, or else all the C2M files. Several sets are the error
/// `several-sets`.
Result<LevelSet> readZipSet(const QByteArray& bytes, const QString& entry = {});

} // namespace chancery::rooms
