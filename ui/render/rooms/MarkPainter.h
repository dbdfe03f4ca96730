#pragma once

#include "core/rooms/Editing.h"
#include "ui/render/Colours.h"

class QPainter;

namespace chancery::render {

/// Draws a mark over a square that is one unit wide. Each has its own shape, and leaves the tile visible.
void paintMark(QPainter& painter, QPoint square, rooms::Mark mark, const Colours& colours);
void paintMarks(QPainter& painter, const rooms::SearchSettings& settings, const Colours& colours);

} // namespace chancery::render
