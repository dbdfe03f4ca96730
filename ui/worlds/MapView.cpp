#include "ui/worlds/MapView.h"

#include "core/common/Tr.h"
#include "ui/render/worlds/MapPainter.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace chancery::ui {
namespace {

using render::MapPainter;
using worlds::Way;

class MapLegend : public QWidget {
public:
    explicit MapLegend(const worlds::World& world) : m_world(world) {}

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return qCeil(map().paintLegend(nullptr, width)); }
    QSize sizeHint() const override { return {400, heightForWidth(width())}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        map().paintLegend(&painter, width());
    }

private:
    MapPainter map() const { return {m_world, render::Colours::of(palette())}; }

    const worlds::World& m_world;
};

} // namespace

MapView::MapView() : m_legend(new MapLegend(m_world)) {
    setObjectName("map");
    setAccessibleName(Tr::tr("Map; the arrow keys walk"));
    setZoomLimits(0.02, 4, 1.5);
}

void MapView::showWorld(const worlds::World& world, worlds::Place player) {
    m_world = world;
    m_chosen.reset();
    setContentRect(MapPainter(m_world, {}).bounds());
    if (std::exchange(m_player, player) != player)
        ensureVisible(MapPainter::boxOf(player));
    m_legend->updateGeometry();
    m_legend->update();
}

void MapView::paintContent(QPainter& painter, const QRectF& visible) {
    if (m_world.rooms.isEmpty())
        return;
    const render::Colours colours = render::Colours::of(palette());
    const double thickness = std::max(3.0, 2 / zoom());
    const auto ring = [&](worlds::Place place, const QPen& pen) {
        painter.setPen(pen);
        painter.drawRoundedRect(MapPainter::boxOf(place).marginsAdded(QMarginsF() + thickness + 1), 8, 8);
    };
    ring(m_player, QPen(colours.ink, thickness));
    if (m_chosen)
        ring(*m_chosen, QPen(colours.accent, thickness, Qt::DotLine));
    MapPainter(m_world, colours).paint(painter, visible, zoom());
}

void MapView::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->position();
    Canvas::mousePressEvent(event);
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    Canvas::mouseReleaseEvent(event);
    const worlds::Place place = MapPainter::placeAt(toContent(event->position()));
    if ((event->position() - m_pressedAt).manhattanLength() < QApplication::startDragDistance() &&
        m_world.roomAt(place)) {
        m_chosen = place;
        update();
        emit roomClicked(place);
    }
}

void MapView::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, Way> ways{
        {Qt::Key_Up, Way::North}, {Qt::Key_Right, Way::East}, {Qt::Key_Down, Way::South}, {Qt::Key_Left, Way::West}};
    const worlds::Room* here = m_world.roomAt(m_player);
    if (!here || !ways.contains(event->key()) || event->modifiers().testFlag(Qt::ShiftModifier))
        return Canvas::keyPressEvent(event);
    // A maze's entrance lies on a diagonal, which either of its two arrows takes.
    const Way way = ways[event->key()];
    const Way diagonal = way == Way::North || way == Way::East ? Way::Northeast : Way::Southwest;
    emit wayPressed(!here->hasExit(way) && here->hasExit(diagonal) ? diagonal : way);
}

} // namespace chancery::ui
