#pragma once

#include "ui/common/Clipboard.h"
#include "ui/rooms/canvas/LevelView.h"
#include "ui/rooms/drawing/DrawingTool.h"
#include "ui/rooms/drawing/Selection.h"

namespace chancery::ui {

/// Turns the mouse and the keyboard into strokes of the chosen tool. The right button erases.
/// The arrows move a cursor and Enter stands for the button: once for a click, and twice for the ends of a drag.
class LevelEditor : public LevelView, public ClipboardUser {
    Q_OBJECT

public:
    explicit LevelEditor(CurrentLevel& level);

    /// One of `drawingTools()`.
    const QString& toolName() const { return m_toolName; }
    void setTool(const QString& name);
    void setBrush(rooms::Tile tile);
    void setLayer(rooms::Layer layer);
    /// While it is locked, as in play, nothing is edited.
    void setLocked(bool isLocked);
    void showSquare(QPoint square);
    /// Turns the selection or, without one, the whole level.
    void transform(rooms::Transform how);
    ClipboardCommands clipboardCommands() override;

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
    enum class Button { Draws, Erases };

    bool canEdit() const;
    void pointAt(QPoint square);
    void pointAt(const QPointF& widgetPoint);
    void begin(Button button, Qt::KeyboardModifiers modifiers);
    void end();
    void dropStroke();
    void dropSelection();
    void pickTileAt(QPoint square);
    void takeHint(const rooms::WallHint& hint);

    void handleArrow(rooms::Direction direction, Qt::KeyboardModifiers modifiers);
    void handleEnter(Qt::KeyboardModifiers modifiers);
    void eraseSelectionOrCursor();
    void selectAll();
    void cut();
    void paste();
    void paintOutline(QPainter& painter, const QRect& area, Qt::PenStyle style) const;

    Selection m_selection;
    DrawingState m_state;
    QString m_toolName = pencilToolName;
    std::shared_ptr<DrawingTool> m_tool;
    Stroke m_stroke; ///< Its end is the cursor.
    bool m_showsCursor = false;
    bool m_isLocked = false;
};

} // namespace chancery::ui
