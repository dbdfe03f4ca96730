#pragma once

#include "core/rooms/Level.h"

namespace chancery::rooms {

/// What is wrong with one level as a room, and the squares that the format `formatId` could not hold.
Diagnostics problemsOf(const LevelSet& set, qsizetype index, const QString& formatId);

} // namespace chancery::rooms
