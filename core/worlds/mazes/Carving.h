#pragma once

#include "core/worlds/World.h"

#include <QSet>

namespace chancery::worlds {

/// The rooms of a winding maze or a dungeon, in key order, with their exits and nothing else. All are joined.
/// A dungeon leaves some places as rock, but none of `kept`.
QList<Room> carve(const MazeShape& shape, const QString& seed, int loopChance, const QSet<Place>& kept);

} // namespace chancery::worlds
