#pragma once

#include "core/rooms/Level.h"

namespace chancery::rooms {

/// The level's solution as the keys of a `REPL` chunk. Fails unless it reaches the exit under Chip's Challenge 2's
/// rules.
Result<QByteArray> c2mReplay(const Level& level);

/// Whether it is a room with fire or traps, for which those rules differ, and has not been given them.
bool needsCc2Rules(const Level& level);

} // namespace chancery::rooms
