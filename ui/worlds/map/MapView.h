#pragma once

#include "core/worlds/Walk.h"
#include "ui/common/Canvas.h"
#include "ui/render/worlds/MapPainter.h"

namespace chancery::ui {

/// The map with the player on it, and one chosen room. Arrow keys ask to walk; with Ctrl they choose, as a click does.
class MapView : public Canvas {
    Q_OBJECT

public:
    MapView();

    /// The chosen room stays chosen, if it is still there.
    void showWalk(const worlds::Walk& walk);
    const worlds::World& world() const { return m_world; }
    worlds::Place player() const { return m_player; }
    worlds::Place chosen() const { return m_chosen; }
    /// Does nothing where there is no room.
    void choose(worlds::Place place);
    /// The legend, which its owner places under the map.
    QWidget* legend() const { return m_legend; }
    render::MapPainter mapPainter() const;

signals:
    void wayPressed(chancery::worlds::Way way);
    /// The first letter of a command.
    void letterTyped(const QString& letter);
    /// The user has pointed at the chosen room.
    void roomPicked();
    /// By Enter or a double click.
    void editRequested();
    /// The world or the chosen room has changed.
    void shown();

protected:
    void paintContent(QPainter& painter, const QRectF& visible) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pickToward(worlds::Way way);

    worlds::World m_world;
    worlds::Place m_player;
    worlds::Place m_chosen;
    QList<int> m_keys;
    QList<int> m_opened;
    QPointF m_pressedAt;
    QWidget* m_legend;
};

} // namespace chancery::ui
