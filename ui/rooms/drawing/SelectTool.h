#pragma once

#include "ui/rooms/drawing/DrawingTool.h"

namespace chancery::ui {

/// A drag that begins inside the selection moves it, and any other selects.
class SelectTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    bool hasTwoEnds() const override { return true; }
    void end(const Stroke& stroke) override;
    void paintGhost(QPainter& painter, const Stroke& stroke, const render::Colours& colours) const override;
    QRect markedArea(const Stroke& stroke) const override;

private:
    bool movesSelection(const Stroke& stroke) const;
};

} // namespace chancery::ui
