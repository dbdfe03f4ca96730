#pragma once

#include "core/worlds/World.h"
#include "ui/common/Canvas.h"

namespace chancery::ui {

/// The map with the player on it. Arrow keys ask to walk, and a click asks about a room.
class MapView : public Canvas {
    Q_OBJECT

public:
    MapView();

    void showWorld(const worlds::World& world, worlds::Place player);
    const worlds::World& world() const { return m_world; }
    /// The legend, which its owner places under the map.
    QWidget* legend() const { return m_legend; }

signals:
    void wayPressed(chancery::worlds::Way way);
    void roomClicked(chancery::worlds::Place place);

protected:
    void paintContent(QPainter& painter, const QRectF& visible) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    worlds::World m_world;
    worlds::Place m_player;
    std::optional<worlds::Place> m_chosen;
    QPointF m_pressedAt;
    QWidget* m_legend;
};

} // namespace chancery::ui
