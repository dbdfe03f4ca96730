#pragma once

#include "core/rooms/Editing.h"

#include <functional>
#include <memory>

class QPainter;

namespace chancery::render {
struct Colours;
}

namespace chancery::ui {

class CurrentLevel;
class Selection;

/// What the tools share.
struct DrawingState {
    CurrentLevel& level;
    Selection& selection;
    std::function<void(const QString&)> remark;
    std::function<void(QPoint square)> pickTileAt;
    rooms::Tile brush = rooms::Tile::Wall;
    rooms::Layer layer = rooms::Layer::Auto;
};

/// A press of the button and the drag that follows. While no button is down, both ends are the cursor's square.
struct Stroke {
    QPoint from;
    QPoint to;
    rooms::Direction edge = rooms::Direction::North; ///< The side of the first square that was nearest the pointer.
    bool erases = false;
    bool isShifted = false;
    bool isPressed = false;
};

/// One way of drawing on a level. All that it edits during one stroke is one undo step.
class DrawingTool {
public:
    explicit DrawingTool(DrawingState& state) : m_state(state) {}
    virtual ~DrawingTool() = default;

    /// Whether Enter is pressed twice, for the two ends of a drag, and not once for a click.
    virtual bool hasTwoEnds() const { return false; }
    /// Whether it stays in use when a tile is chosen.
    virtual bool usesBrush() const { return false; }
    /// Whether Shift and an arrow make a stroke on that side of the cursor's square.
    virtual bool drawsOnEdges() const { return false; }

    /// May turn the stroke into one that erases.
    virtual void begin(Stroke& /*stroke*/) {}
    /// The stroke has gone on from `previous`.
    virtual void extend(const Stroke& /*stroke*/, QPoint /*previous*/) {}
    virtual void end(const Stroke& /*stroke*/) {}
    /// Shows faintly what ending the stroke now would do. One unit is a square.
    virtual void paintGhost(QPainter& /*painter*/, const Stroke& /*stroke*/, const render::Colours& /*colours*/) const {
    }
    /// The area to draw a dashed line round, if any.
    virtual QRect markedArea(const Stroke& /*stroke*/) const { return {}; }

protected:
    DrawingState& state() const { return m_state; }
    CurrentLevel& level() const { return m_state.level; }
    /// The squares between the stroke's ends that lie in the level.
    QRect areaOf(const Stroke& stroke) const;

private:
    DrawingState& m_state;
};

struct DrawingToolInfo {
    enum class Place { Button, Menu };

    const char* name; ///< Of its action; its icon is "rooms-" and this.
    QString text;
    const char* keys;
    QString advice;
    std::unique_ptr<DrawingTool> (*create)(DrawingState& state);
    Place place = Place::Menu;
};

/// The tools that the editor chooses by itself.
constexpr char pencilToolName[] = "pencil";
constexpr char selectToolName[] = "select";

/// In the order in which they are offered.
QList<DrawingToolInfo> drawingTools();
std::unique_ptr<DrawingTool> createDrawingTool(const QString& name, DrawingState& state);

} // namespace chancery::ui
