#pragma once

#include "core/rooms/Tile.h"
#include "ui/render/Colours.h"

#include <QRectF>

class QPainter;

namespace chancery::render {

QColor floorColour(const Colours& colours);
QColor wallColour(const Colours& colours);

/// Draws a tile over whatever is there: floor itself draws nothing, and a piece leaves its ground showing.
void paintTile(QPainter& painter, const QRectF& square, rooms::Tile tile, const Colours& colours);
void paintThinWalls(QPainter& painter, const QRectF& square, quint8 sides, const Colours& colours);

} // namespace chancery::render
