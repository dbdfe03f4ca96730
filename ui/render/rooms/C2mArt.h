#pragma once

#include "core/rooms/C2mTile.h"
#include "ui/render/Colours.h"
#include "ui/render/rooms/Sketch.h"

namespace chancery::render {

/// False, drawing nothing, for a code that the game does not use.
bool drawC2mTile(Sketch& art, rooms::C2mTile tile, const Colours& colours);

} // namespace chancery::render
