#pragma once

#include "core/worlds/Furnisher.h"

namespace chancery::worlds {

/// Gives an empty world, which has its shape, the rooms that its seed draws: joined, furnished, and with a start and
/// an end. A dungeon has a room at each of `kept`. Returns the warnings.
Diagnostics settleRooms(const Templates& templates, const QSet<Place>& kept, World& world, Furnisher& furnisher);

} // namespace chancery::worlds
