#include "ui/worlds/map/MapView.h"

#include "core/common/Tr.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace chancery::ui {
namespace {

using render::MapPainter;
using worlds::Place;
using worlds::Way;

class MapLegend : public QWidget {
public:
    explicit MapLegend(const MapView& map) : m_map(map) {}

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return qCeil(m_map.mapPainter().paintLegend(nullptr, width)); }
    QSize sizeHint() const override { return {400, heightForWidth(width())}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        m_map.mapPainter().paintLegend(&painter, width());
    }

private:
    const MapView& m_map;
};

/// A maze's entrance lies on a diagonal, which either of its two arrows takes.
Way diagonalOf(Way way) {
    return way == Way::North || way == Way::East ? Way::Northeast : Way::Southwest;
}

bool isLetter(const QKeyEvent& event) {
    const bool isShortcut = event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    return !isShortcut && !event.text().isEmpty() && event.text().front().isLetter();
}

} // namespace

MapView::MapView() : m_legend(new MapLegend(*this)) {
    setObjectName("map");
    setAccessibleName(Tr::tr("Map; the arrow keys walk"));
    setAccessibleDescription(Tr::tr("Ctrl and an arrow key choose a room, and Enter edits it"));
    setZoomLimits(0.02, 4, 1.5);
}

MapPainter MapView::mapPainter() const {
    MapPainter map(m_world, render::Colours::of(palette()), render::MapUse::Screen);
    map.showProgress(m_keys, m_opened);
    return map;
}

void MapView::showWalk(const worlds::Walk& walk) {
    const bool isFirst = m_world.rooms.isEmpty();
    m_world = walk.world();
    m_keys = walk.keys();
    m_opened = walk.opened();
    setContentRect(mapPainter().bounds());

    if (std::exchange(m_player, walk.here().place) != walk.here().place)
        ensureVisible(MapPainter::boxOf(m_player));
    if (isFirst || !world().roomAt(m_chosen))
        m_chosen = m_player;
    m_legend->updateGeometry();
    m_legend->update();
    emit shown();
}

void MapView::choose(Place place) {
    if (!world().roomAt(place))
        return;

    m_chosen = place;
    ensureVisible(MapPainter::boxOf(place));
    update();
    emit shown();
}

void MapView::paintContent(QPainter& painter, const QRectF& visible) {
    if (m_world.rooms.isEmpty())
        return;

    const render::Colours colours = render::Colours::of(palette());
    const double scale = std::max(1.0, 0.8 / zoom());
    mapPainter().paint(painter, visible, zoom());
    painter.setPen(QPen(colours.accent, 2 * scale));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(MapPainter::boxOf(m_chosen).marginsAdded(QMarginsF() + 5.5), 6, 6);

    // The player is a token that bears the room's number.
    const render::PaintingAt there(painter, MapPainter::boxOf(m_player).center(), scale);
    const QRectF token(-11.5, -11.5, 23, 23);
    const int number = m_world.numberAt(m_player);
    painter.setPen(QPen(colours.paper, 1.5));
    painter.setBrush(colours.accent);
    painter.drawEllipse(token);
    painter.setPen(colours.onAccent);
    painter.setFont(render::pixelFont(number < 100 ? 11 : 7, QFont::Bold));
    painter.drawText(token, Qt::AlignCenter, QString::number(number));
}

void MapView::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->position();
    Canvas::mousePressEvent(event);
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    Canvas::mouseReleaseEvent(event);
    const Place place = MapPainter::placeAt(toContent(event->position()));
    if ((event->position() - m_pressedAt).manhattanLength() < QApplication::startDragDistance() &&
        world().roomAt(place)) {
        choose(place);
        emit roomPicked();
    }
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
    m_pressedAt = {-1000, -1000}; // So the release that follows is no click.
    if (world().roomAt(MapPainter::placeAt(toContent(event->position()))))
        emit editRequested();
}

/// Passes through walls and over rock.
void MapView::pickToward(Way way) {
    Place place = m_chosen.toward(way);
    for (int steps = 0; steps < worlds::largestMaze && !world().roomAt(place); ++steps)
        place = place.toward(way);
    choose(world().roomAt(place) ? place : m_chosen.toward(diagonalOf(way)));
    emit roomPicked();
}

void MapView::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, Way> ways{
        {Qt::Key_Up, Way::North}, {Qt::Key_Right, Way::East}, {Qt::Key_Down, Way::South}, {Qt::Key_Left, Way::West}};
    const worlds::Room* here = world().roomAt(m_player);
    if (here && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        return emit editRequested();
    if (isLetter(*event))
        return emit letterTyped(event->text());
    if (!here || !ways.contains(event->key()) || event->modifiers().testFlag(Qt::ShiftModifier))
        return Canvas::keyPressEvent(event);

    const Way way = ways[event->key()];
    if (event->modifiers().testFlag(Qt::ControlModifier))
        pickToward(way);
    else
        emit wayPressed(!here->hasExit(way) && here->hasExit(diagonalOf(way)) ? diagonalOf(way) : way);
}

} // namespace chancery::ui
