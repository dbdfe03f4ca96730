#pragma once

#include "core/rooms/Level.h"

/// A trap finish in Chip's Challenge 2. There a brown button works the next trap in reading order, so two buttons in
/// one row cannot have a trap each. Black buttons can: each gives power until it is pressed, and one wire joins them
/// all to gates that are shut while they have power.
namespace chancery::rooms {

/// The level with gates for the traps before its exit. Empty if it has no such traps, or no wire can be laid.
std::optional<Level> withGates(const Level& level);
/// Undoes exactly that. Any other level is unchanged.
Level withoutGates(const Level& level);

} // namespace chancery::rooms
