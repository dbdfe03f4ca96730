#include "ui/rooms/drawing/SelectTool.h"

#include "ui/render/rooms/LevelPainter.h"
#include "ui/rooms/CurrentLevel.h"
#include "ui/rooms/drawing/Selection.h"

#include <QPainter>

namespace chancery::ui {

bool SelectTool::movesSelection(const Stroke& stroke) const {
    return stroke.isPressed && state().selection.area().contains(stroke.from);
}

void SelectTool::end(const Stroke& stroke) {
    if (movesSelection(stroke))
        state().selection.moveBy(stroke.to - stroke.from);
    else
        state().selection.select(areaOf(stroke));
}

void SelectTool::paintGhost(QPainter& painter, const Stroke& stroke, const render::Colours& colours) const {
    if (!movesSelection(stroke))
        return;

    const rooms::Level clip = rooms::copyOf(*level(), state().selection.area());
    painter.translate(markedArea(stroke).topLeft());
    render::paintLevel(painter, clip, clip.bounds(), colours);
}

QRect SelectTool::markedArea(const Stroke& stroke) const {
    if (stroke.isPressed && !movesSelection(stroke))
        return areaOf(stroke);
    return state().selection.area().translated(stroke.to - stroke.from);
}

} // namespace chancery::ui
