#pragma once

#include "core/worlds/Templates.h"

namespace chancery::worlds {

/// A maze whose every room can be reached and whose every key can be found, unless an author's edit prevents it, which
/// gives a warning. Each side is 1 to `largestMaze` long. Fails with `too-many-locks` and `too-many-required`.
Result<World> buildMaze(const Templates& templates, const QString& seed, const MazeShape& shape);

} // namespace chancery::worlds
