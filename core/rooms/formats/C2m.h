#pragma once

#include "core/rooms/Level.h"

/// Chip's Challenge 2 levels.
namespace chancery::rooms {

constexpr int mostC2mSide = 100;

/// A map with a tile of unknown length gives a warning and a level without cells, whose texts can still be edited.
Result<Level> readC2m(const QByteArray& bytes);
/// Keeps the bytes of every chunk and square that was not edited.
Result<QByteArray> writeC2m(const Level& level);

/// Whether the square holds more than its two layers and thin walls say.
bool hasC2mExtras(const Cell& cell);

} // namespace chancery::rooms
