#pragma once

#include "core/common/Format.h"
#include "core/rooms/Level.h"
#include "ui/render/Colours.h"
#include "ui/render/Picture.h"

namespace chancery::render {

/// Draws these squares of the level, each one unit wide, as its reading options mean them.
void paintLevel(QPainter& painter, const rooms::Level& level, const QRect& part, const Colours& colours);
void paintWire(QPainter& painter, const QPointF& from, const QPointF& to, const QColor& colour);

/// The part of the level that is used, 32 pixels to a square.
Picture levelPicture(const rooms::Level& level, const Colours& colours);

FormatTable<rooms::Level> levelPictureFormats();

} // namespace chancery::render
