#pragma once

#include "core/common/Format.h"
#include "core/worlds/World.h"

namespace chancery::render {

/// Every export of a world: those of the core, then the ones with a drawn map.
FormatTable<worlds::World> worldExports();

} // namespace chancery::render
