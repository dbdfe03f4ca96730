#pragma once

#include "ui/rooms/drawing/DrawingTool.h"

namespace chancery::ui {

/// Paints one kind of mark over squares. A stroke that begins on that mark removes it.
class MarkBrush : public DrawingTool {
public:
    MarkBrush(DrawingState& state, rooms::Mark mark) : DrawingTool(state), m_mark(mark) {}

    void begin(Stroke& stroke) override;
    void extend(const Stroke& stroke, QPoint previous) override;
    void paintGhost(QPainter& painter, const Stroke& stroke, const render::Colours& colours) const override;

private:
    QString undoText(const Stroke& stroke) const;

    rooms::Mark m_mark;
};

} // namespace chancery::ui
