#include "ui/rooms/drawing/BrushTools.h"

#include "core/common/Tr.h"
#include "ui/render/rooms/LevelPainter.h"
#include "ui/render/rooms/TileArt.h"
#include "ui/rooms/CurrentLevel.h"

#include <QPainter>

namespace chancery::ui {
namespace {

constexpr char strokeMergeKey[] = "stroke";

QString strokeLabel(const Stroke& stroke, rooms::Tile tile) {
    return stroke.erases ? Tr::tr("Erase") : Tr::tr("Draw %1").arg(tileName(tile));
}

} // namespace

void BrushTool::draw(const Stroke& stroke, const QList<QPoint>& squares) {
    const auto change = [&](rooms::Level& edited) {
        if (stroke.erases)
            rooms::erase(edited, squares, state().layer);
        else
            rooms::paint(edited, squares, state().brush, state().layer);
    };
    level().edit(strokeLabel(stroke, state().brush), change, strokeMergeKey);
}

void BrushTool::paintGhost(QPainter& painter, const Stroke& stroke, const render::Colours& colours) const {
    const rooms::Tile tile = stroke.erases ? rooms::Tile::Floor : state().brush;
    for (const QPoint square : pendingSquares(stroke)) {
        const QRectF box(square, QSizeF(1, 1));
        painter.fillRect(box, render::floorColour(colours));
        render::paintTile(painter, box, tile, colours);
    }
}

void PencilTool::extend(const Stroke& stroke, QPoint previous) {
    draw(stroke, rooms::lineBetween(previous, stroke.to));
}

QList<QPoint> LineTool::pendingSquares(const Stroke& stroke) const {
    return rooms::lineBetween(stroke.from, stroke.to);
}

QList<QPoint> RectangleTool::pendingSquares(const Stroke& stroke) const {
    const bool isFilled = stroke.isShifted || stroke.erases;
    return isFilled ? rooms::squaresIn(areaOf(stroke)) : rooms::outlineOf(areaOf(stroke));
}

void FillTool::begin(Stroke& stroke) {
    draw(stroke, rooms::alikeAround(*level(), stroke.from));
}

void ThinWallTool::begin(Stroke& stroke) {
    stroke.erases = stroke.erases || rooms::hasThinWall(*level(), stroke.from, stroke.edge);
}

void ThinWallTool::extend(const Stroke& stroke, QPoint previous) {
    const auto change = [&](rooms::Level& edited) {
        for (const QPoint square : rooms::lineBetween(previous, stroke.to))
            rooms::setThinWall(edited, square, stroke.edge, !stroke.erases);
    };
    level().edit(strokeLabel(stroke, rooms::Tile::ThinNorth), change, strokeMergeKey);
}

void ThinWallTool::paintGhost(QPainter& painter, const Stroke& stroke, const render::Colours& colours) const {
    render::paintThinWalls(painter, QRectF(stroke.to, QSizeF(1, 1)), sideBit(stroke.edge), colours);
}

} // namespace chancery::ui
