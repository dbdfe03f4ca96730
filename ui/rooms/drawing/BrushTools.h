#pragma once

#include "ui/rooms/drawing/DrawingTool.h"

/// The tools that put tiles on squares, take them away or pick them up.
namespace chancery::ui {

class BrushTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    bool usesBrush() const override { return true; }
    void paintGhost(QPainter& painter, const Stroke& stroke, const render::Colours& colours) const override;

protected:
    /// The squares that are still to be drawn if the stroke ends now.
    virtual QList<QPoint> pendingSquares(const Stroke& stroke) const { return {stroke.to}; }
    void draw(const Stroke& stroke, const QList<QPoint>& squares);
};

class PencilTool : public BrushTool {
public:
    using BrushTool::BrushTool;

    void extend(const Stroke& stroke, QPoint previous) override;
};

class EraserTool : public PencilTool {
public:
    using PencilTool::PencilTool;

    bool usesBrush() const override { return false; }
    void begin(Stroke& stroke) override { stroke.erases = true; }
    void paintGhost(QPainter&, const Stroke&, const render::Colours&) const override {}
};

class LineTool : public BrushTool {
public:
    using BrushTool::BrushTool;

    bool hasTwoEnds() const override { return true; }
    void end(const Stroke& stroke) override { draw(stroke, pendingSquares(stroke)); }

protected:
    QList<QPoint> pendingSquares(const Stroke& stroke) const override;
};

class RectangleTool : public LineTool {
public:
    using LineTool::LineTool;

protected:
    QList<QPoint> pendingSquares(const Stroke& stroke) const override;
};

class FillTool : public BrushTool {
public:
    using BrushTool::BrushTool;

    void begin(Stroke& stroke) override;
};

class PickerTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    void end(const Stroke& stroke) override { state().pickTileAt(stroke.from); }
};

/// A stroke keeps to the side on which it began, and erases if that already has a wall.
class ThinWallTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    bool drawsOnEdges() const override { return true; }
    void begin(Stroke& stroke) override;
    void extend(const Stroke& stroke, QPoint previous) override;
    void paintGhost(QPainter& painter, const Stroke& stroke, const render::Colours& colours) const override;
};

} // namespace chancery::ui
