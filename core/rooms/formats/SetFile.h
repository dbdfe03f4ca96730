#pragma once

#include "core/rooms/Level.h"

/// Chancery's own level set, which holds everything.
namespace chancery::rooms {

bool looksLikeSetFile(const QByteArray& head);
Result<LevelSet> readSetFile(const QByteArray& bytes);
QByteArray writeSetFile(const LevelSet& set);

} // namespace chancery::rooms
