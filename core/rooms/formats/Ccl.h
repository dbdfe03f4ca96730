#pragma once

#include "core/rooms/Level.h"

/// Chip's Challenge level sets: `.ccl` and `.dat`.
namespace chancery::rooms {

constexpr int mostCclTrapWires = 25;

bool looksLikeCcl(const QByteArray& head);
Result<LevelSet> readCcl(const QByteArray& bytes);
/// Keeps the bytes of every level, layer and field that was not edited.
Result<QByteArray> writeCcl(const LevelSet& set);
/// One level's record, without its size.
Result<QByteArray> writeCclLevel(const Level& level);

/// The squares where a tile lies under one that cannot move, which Tile World refuses under Lynx rules.
QList<QPoint> buriedSquares(const Level& level);

} // namespace chancery::rooms
