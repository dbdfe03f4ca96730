#pragma once

#include "core/rooms/Level.h"

/// Chip's Challenge 2 levels.
namespace chancery::rooms {

constexpr int mostC2mSide = 100;

/// A map with a tile of unknown length gives a warning and a level without cells, whose texts can still be edited.
Result<Level> readC2m(const QByteArray& bytes);
/// Keeps the bytes of every chunk and square that was not edited. A solution that reaches the exit under the game's
/// rules becomes the replay, unless the level has one that still holds.
Result<QByteArray> writeC2m(const Level& level);

/// Whether the square holds more than its two layers and thin walls say.
bool hasC2mExtras(const Cell& cell);
/// The way that the square's piece faced in its C2M file, where even a block faces.
Direction c2mFacing(const Cell& cell);
/// The sides to which its floor, steel or button has a wire; a mask of `sideBit`.
quint8 c2mWires(const Cell& cell);

} // namespace chancery::rooms
