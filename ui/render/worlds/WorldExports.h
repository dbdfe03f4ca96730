#pragma once

#include "core/common/Format.h"
#include "core/worlds/World.h"

#include <QPageSize>

namespace chancery::render {

/// Every export of a world: those of the core, then the ones with a drawn map. The ids of the players' maps
/// are those of the game master's, after "players-".
FormatTable<worlds::World> worldExports(QPageSize::PageSizeId paper = QPageSize::A4);

} // namespace chancery::render
