#pragma once

#include "core/worlds/Templates.h"
#include "core/worlds/World.h"

namespace chancery::worlds {

/// A connected square of rooms, `size` (1 to `largestMaze`) each way. With QuestJS's draws it is QuestJS's maze.
Result<World> buildMaze(const Templates& templates, const QString& seed, int size);

} // namespace chancery::worlds
