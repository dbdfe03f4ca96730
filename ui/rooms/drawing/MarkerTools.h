#pragma once

#include "ui/rooms/drawing/DrawingTool.h"

/// The tools that change no tile.
namespace chancery::ui {

class LinkTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    bool hasTwoEnds() const override { return true; }
    void end(const Stroke& stroke) override;
    void paintGhost(QPainter& painter, const Stroke& stroke, const render::Colours& colours) const override;
};

class RegionTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    bool hasTwoEnds() const override { return true; }
    void end(const Stroke& stroke) override;
    QRect markedArea(const Stroke& stroke) const override;
};

/// A click on the marker removes it.
class FinishMarkerTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    void end(const Stroke& stroke) override;
};

} // namespace chancery::ui
