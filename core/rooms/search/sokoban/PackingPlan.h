#pragma once

#include "core/rooms/search/sokoban/Course.h"
#include "core/rooms/search/sokoban/Style.h"

namespace chancery::rooms::search::sokoban {

/// An order in which to fill the targets, so that no block shuts another out. Each stage is a set of cells to have
/// blocks on. The last is the targets; earlier ones may also park a block on a cell that it has to leave again.
using PackingPlan = std::vector<Cells>;

/// Unpacks the targets along the opposite course. Blocks that can get well away vanish; when none can,
/// it searches for the few moves that let one.
PackingPlan planPacking(const Course& opposite, const Style& style, Work& work);

} // namespace chancery::rooms::search::sokoban
