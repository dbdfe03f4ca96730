#pragma once

#include "core/rooms/Level.h"

/// The map of a C2M level: its stacks of tiles and its packing.
namespace chancery::rooms {

/// A level with just its size and cells.
Result<Level> readC2mMap(const QByteArray& map);
/// A map below `leastSide` either way is padded with wall.
Result<QByteArray> writeC2mMap(const Level& level, int leastSide);

std::optional<QByteArray> unpackC2m(const QByteArray& packed);
/// `plain` is at most 65,535 bytes.
QByteArray packC2m(const QByteArray& plain);

} // namespace chancery::rooms
