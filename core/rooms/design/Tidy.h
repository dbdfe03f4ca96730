#pragma once

#include "core/rooms/design/Draft.h"

namespace chancery::rooms::design {

/// How many of the start's blocks the solution leaves where they are.
int idleBlocks(const Layout& layout, const Replay& played);

/// Walls up the free floor that the player has no way to at any point of the solution, and the dead ends that the
/// solution does not enter. Fewer squares open no shortcut, so the solution stays a shortest one.
/// Empty where the symmetry forbids that.
std::optional<Puzzle> tidied(const Drafter& drafter, Draft draft, const Puzzle& room, const Layout& layout,
                             const Replay& played);

} // namespace chancery::rooms::design
