#pragma once

#include "core/rooms/Level.h"

namespace chancery::rooms {

/// Whether nothing has been drawn in it yet.
bool isUndrawn(const Level& level);

/// What is wrong with one level as it is being drawn, and the squares that the format `formatId` could not hold.
Diagnostics problemsOf(const LevelSet& set, qsizetype index, const QString& formatId);

/// What would spoil the set for those who play it, as a file of the format `formatId`. It searches nothing.
Diagnostics checkSet(const LevelSet& set, const QString& formatId);

} // namespace chancery::rooms
