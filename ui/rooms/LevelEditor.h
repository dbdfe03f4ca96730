#pragma once

#include "core/rooms/Editing.h"
#include "ui/rooms/LevelView.h"

namespace chancery::ui {

enum class EditTool { Pencil, Line, Rectangle, Fill, Eraser, Picker, Select, ThinWall, Link, Region, FinishMarker };

/// Turns the mouse and the keyboard into edits. One stroke is one undo step, and the right button erases.
/// The arrows move a cursor and Enter stands for the button: once for a click, and twice for the ends of a drag.
class LevelEditor : public LevelView {
    Q_OBJECT

public:
    explicit LevelEditor(CurrentLevel& level);

    EditTool tool() const { return m_tool; }
    void setTool(EditTool tool);
    void setBrush(rooms::Tile tile);
    void setLayer(rooms::Layer layer) { m_layer = layer; }
    /// While it is locked, as in play, nothing is edited.
    void setLocked(bool isLocked);
    void showSquare(QPoint square);
    /// Turns the selection or, without one, the whole level.
    void transform(rooms::Transform how);

signals:
    void toolChanged();
    void picked(rooms::Tile tile);
    /// The coordinates and tiles of the square under the cursor.
    void pointedAt(const QString& description);
    void remarked(const QString& text);

protected:
    void paintContent(QPainter& painter, const QRectF& visible) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Stroke {
        QPoint from;
        bool erases = false;
        bool movesSelection = false;
        bool isFilled = false; ///< A rectangle drawn with Shift.
    };

    void pointAt(QPoint square);
    void pointAt(const QPointF& widgetPoint);
    void begin(bool erases, Qt::KeyboardModifiers modifiers);
    void extend(QPoint previous);
    void end();
    void draw(const QList<QPoint>& squares);
    QRect spanned() const;
    /// The squares that the brush would cover if the stroke ended now.
    QList<QPoint> pendingSquares() const;
    void paintGhost(QPainter& painter, const render::Colours& colours) const;

    bool handleClipboardKey(const QKeyEvent& event);
    void handleArrow(rooms::Direction direction, Qt::KeyboardModifiers modifiers);
    void pasteAtCursor();
    void moveSelection(QPoint corner, std::optional<rooms::Transform> how = {});

    EditTool m_tool = EditTool::Pencil;
    rooms::Tile m_brush = rooms::Tile::Wall;
    rooms::Layer m_layer = rooms::Layer::Auto;
    QPoint m_cursor;
    rooms::Direction m_edge = rooms::Direction::North; ///< The side of the cursor's square that the mouse is nearest.
    bool m_showsCursor = false;
    bool m_isLocked = false;
    std::optional<Stroke> m_stroke;
    QRect m_selection;
};

} // namespace chancery::ui
