#include "ui/render/worlds/MapPainter.h"

#include "core/common/Tr.h"
#include "core/worlds/mazes/Routes.h"

#include <QPainter>

namespace chancery::render {
namespace {

using worlds::Place;
using worlds::Room;
using worlds::Way;

constexpr double passageWidth = 15;
constexpr double wallWidth = 1.8;

QPointF centreOf(Place place) {
    return MapPainter::boxOf(place).center();
}

QLineF passageOf(const Room& room, Way way) {
    return {centreOf(room.place), centreOf(room.place.toward(way))};
}

QList<QLineF> passagesOf(const QList<const Room*>& rooms) {
    QList<QLineF> passages;
    for (const Room* room : rooms) {
        for (const Way way : worlds::onwardWays) {
            if (room->hasExit(way))
                passages << passageOf(*room, way);
        }
    }
    return passages;
}

/// Small signs keep a readable size however far out the view is.
double signScale(double zoom) {
    return std::max(1.0, 0.8 / zoom);
}

} // namespace

PaintingAt::PaintingAt(QPainter& painter, const QPointF& origin, double scale) : m_painter(painter) {
    painter.save();
    painter.translate(origin);
    painter.scale(scale, scale);
}

PaintingAt::~PaintingAt() {
    m_painter.restore();
}

MapPainter::MapPainter(const worlds::World& world, const Colours& colours, MapUse use)
    : m_world(world), m_colours(colours), m_use(use),
      m_wayOut(use == MapUse::Players ? QList<Place>() : worlds::wayOut(world)) {}

QRectF MapPainter::boxOf(Place place) {
    return {place.x * mapPitch - 20, -place.y * mapPitch - 20, 40, 40};
}

Place MapPainter::placeAt(const QPointF& point) {
    return {qRound(point.x() / mapPitch), qRound(-point.y() / mapPitch)};
}

QRectF MapPainter::bounds() const {
    const auto [least, most] = m_world.bounds();
    return boxOf(least).united(boxOf(most)).adjusted(-12, -12, 12, 12);
}

void MapPainter::showProgress(const QList<int>& keys, const QList<int>& opened) {
    m_keys = keys;
    m_opened = opened;
}

/// The chambers of a dungeon differ in size, by their templates.
QRectF MapPainter::floorOf(const Room& room) const {
    QRectF floor = boxOf(room.place);
    if (room.isCorridor) {
        floor.setSize({passageWidth, passageWidth});
    } else if (m_world.shape && m_world.shape->style == worlds::Style::Dungeon) {
        static constexpr std::array<QSizeF, 4> sizes{{{48, 48}, {50, 40}, {42, 42}, {40, 50}}};
        floor.setSize(sizes[room.templateIndex % sizes.size()]);
    }
    floor.moveCenter(centreOf(room.place));
    return floor;
}

QColor MapPainter::floorColour(const Room& room) const {
    if (m_use != MapUse::Screen || room.isCorridor)
        return m_colours.paper;
    return m_colours.tint(m_colours.series(room.templateIndex), room.isVisited ? 0.24F : 0.06F);
}

QColor MapPainter::lockColour(bool isSpent) const {
    if (isSpent)
        return m_colours.tint(m_colours.faintInk, 0.6F);
    return m_use == MapUse::Screen ? m_colours.error : m_colours.ink;
}

/// On the screen, doors would only hide the course of a maze.
bool MapPainter::hasDoor(const Room& room, Way way) const {
    if (!m_world.shape || (room.isLocked(way) && m_use != MapUse::Players))
        return false;
    if (room.isLocked(way))
        return true;
    if (m_use == MapUse::Screen && m_world.shape->style != worlds::Style::Dungeon)
        return false;
    return !room.isCorridor || !m_world.roomAt(room.place.toward(way))->isCorridor;
}

void MapPainter::paint(QPainter& painter, const QRectF& visible, double zoom) const {
    const QRectF near = visible.adjusted(-mapPitch, -mapPitch, mapPitch, mapPitch);
    Rooms shown;
    for (const Room& room : m_world.rooms) {
        if (near.contains(centreOf(room.place)))
            shown << &room;
    }

    painter.save();
    const bool isDetailed = zoom >= 0.45;
    painter.setRenderHint(QPainter::Antialiasing, isDetailed);
    if (isDetailed) {
        if (m_use != MapUse::Screen)
            paintOutline(painter, shown, 7, m_colours.tint(m_colours.faintInk, 0.24F));
        paintOutline(painter, shown, wallWidth, m_colours.ink);
        paintFloors(painter, shown);
        paintWayOut(painter, near, zoom);
        for (const Room* room : std::as_const(shown)) {
            paintDoors(painter, *room);
            paintLabels(painter, *room);
        }
    } else {
        paintOverview(painter, shown, zoom);
        paintWayOut(painter, near, zoom);
    }

    painter.setRenderHint(QPainter::Antialiasing);
    paintEnds(painter, near, zoom);
    if (m_use != MapUse::Players)
        paintLocks(painter, near, zoom);
    painter.restore();
}

void MapPainter::paintOverview(QPainter& painter, const Rooms& rooms, double zoom) const {
    painter.setPen(QPen(m_colours.faintInk, zoom > 0.2 ? 8 : 0));
    painter.drawLines(passagesOf(rooms));
    for (const Room* room : rooms) {
        if (!room->isCorridor)
            painter.fillRect(boxOf(room->place),
                             m_colours.tint(m_colours.series(room->templateIndex), room->isVisited ? 0.8F : 0.3F));
    }
}

/// Every floor, grown on all sides. What the floors then leave uncovered is their common wall.
void MapPainter::paintOutline(QPainter& painter, const Rooms& rooms, double growth, const QColor& colour) const {
    painter.setPen(QPen(colour, passageWidth + 2 * growth, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(passagesOf(rooms));
    painter.setPen(Qt::NoPen);
    for (const Room* room : rooms) {
        painter.setBrush(room->isVisited ? colour : m_colours.tint(colour, 0.35F));
        painter.drawRoundedRect(floorOf(*room).marginsAdded(QMarginsF() + growth), growth, growth);
    }
}

void MapPainter::paintFloors(QPainter& painter, const Rooms& rooms) const {
    painter.setPen(QPen(m_colours.paper, passageWidth, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(passagesOf(rooms));
    for (const Room* room : rooms)
        painter.fillRect(floorOf(*room), floorColour(*room));
}

QPen MapPainter::wayOutPen() const {
    const QColor colour = m_use == MapUse::Screen ? m_colours.accent : m_colours.faintInk;
    QPen pen(colour, 2.2, Qt::CustomDashLine, Qt::RoundCap);
    pen.setDashPattern({0.1, 2.2});
    return pen;
}

/// It stops short of each room's number.
void MapPainter::paintWayOut(QPainter& painter, const QRectF& near, double zoom) const {
    const double clear = zoom >= 0.45 ? 0.22 : 0;
    QList<QLineF> moves;
    for (qsizetype step = 1; step < m_wayOut.size(); ++step) {
        const QLineF move(centreOf(m_wayOut[step - 1]), centreOf(m_wayOut[step]));
        if (near.contains(move.center()))
            moves << QLineF(move.pointAt(clear), move.pointAt(1 - clear));
    }
    painter.setPen(clear > 0 ? wayOutPen() : QPen(m_colours.ink, 2 / zoom));
    painter.drawLines(moves);
}

void MapPainter::paintDoors(QPainter& painter, const Room& room) const {
    for (const Way way : worlds::onwardWays) {
        if (!room.hasExit(way) || !hasDoor(room, way))
            continue;

        const QLineF passage = passageOf(room, way);
        const PaintingAt there(painter, passage.center());
        painter.rotate(-passage.angle());
        paintDoor(painter);
    }
}

void MapPainter::paintLabels(QPainter& painter, const Room& room) const {
    if (m_use == MapUse::Players)
        return;

    const QRectF floor = floorOf(room);
    const int number = m_world.numberAt(room.place);
    const int shrinking = number >= 1000 ? 2 : 0;
    painter.setPen(room.isVisited ? m_colours.ink : m_colours.faintInk);
    painter.setFont(room.isCorridor ? pixelFont((number < 100 ? 9 : 7) - shrinking)
                                    : pixelFont(13 - shrinking, QFont::DemiBold));
    painter.drawText(boxOf(room.place), Qt::AlignCenter, QString::number(number));

    const QRectF corners =
        room.isCorridor ? floor.marginsAdded(QMarginsF() + 8) : floor.marginsRemoved(QMarginsF() + 6.5);
    if (m_use == MapUse::Screen && !room.isCorridor) {
        painter.setFont(pixelFont(8));
        painter.drawText(floor.adjusted(3, 1, 0, 0), Qt::AlignLeft | Qt::AlignTop,
                         worlds::letterOf(room.templateIndex).toLower());
    }
    if (room.feature) {
        const PaintingAt there(painter, corners.topRight());
        paintFeatureMark(painter);
    }
    if (m_use == MapUse::Screen && room.isEdited) {
        const PaintingAt there(painter, corners.bottomLeft());
        paintEditMark(painter, room.isPinned);
    }
}

void MapPainter::paintLocks(QPainter& painter, const QRectF& near, double zoom) const {
    QHash<Place, int> keysSoFar;
    for (int index = 0; index < m_world.locks.size(); ++index) {
        const worlds::Lock& lock = m_world.locks[index];
        const QPointF door = (centreOf(lock.side.place) + centreOf(lock.side.beyond())) / 2;
        if (near.contains(door)) {
            const PaintingAt there(painter, door, signScale(zoom));
            paintLock(painter, worlds::letterOf(index), lockColour(m_opened.contains(index)));
        }

        const QPointF key = centreOf(lock.keyPlace) + QPointF(6, 14 + 11 * keysSoFar[lock.keyPlace]++);
        if (near.contains(key)) {
            const PaintingAt there(painter, key, signScale(zoom));
            paintKey(painter, worlds::letterOf(index), lockColour(m_keys.contains(index)));
        }
    }
}

void MapPainter::paintEnds(QPainter& painter, const QRectF& near, double zoom) const {
    QList<std::pair<Place, QString>> ends{{m_world.start, Tr::tr("Start")}};
    if (m_world.end && m_use != MapUse::Players)
        ends.append({*m_world.end, Tr::tr("End")});

    painter.setFont(pixelFont(8, QFont::Bold));
    for (const auto& [place, label] : std::as_const(ends)) {
        if (!near.contains(centreOf(place)))
            continue;

        const double width = painter.fontMetrics().horizontalAdvance(label) + 9;
        const QRectF tag(-width / 2, -5.5, width, 11);
        const double below = place == m_world.start ? 14 : -14; // Neither has an exit there.
        const PaintingAt there(painter, centreOf(place) + QPointF(0, 1.5 * below), signScale(zoom));
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_colours.ink);
        painter.drawRoundedRect(tag, 5.5, 5.5);
        painter.setPen(m_colours.paper);
        painter.drawText(tag, Qt::AlignCenter, label);
    }
}

void MapPainter::paintDoor(QPainter& painter) const {
    painter.setPen(QPen(m_colours.ink, 1.1, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(m_colours.paper);
    painter.drawLine(QLineF(0, -passageWidth / 2, 0, passageWidth / 2));
    painter.drawRect(QRectF(-2.2, -5, 4.4, 10));
}

void MapPainter::paintLock(QPainter& painter, const QString& letter, const QColor& colour) const {
    const QRectF body(-7.5, -4, 15, 13);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_colours.paper);
    painter.drawRoundedRect(body.adjusted(-1, -7, 1, 1), 4, 4);
    painter.setPen(QPen(colour, 1.8));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(-4, -9, 8, 12), 4, 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(body, 2, 2);
    painter.setPen(m_colours.paper);
    painter.setFont(pixelFont(letter.size() > 1 ? 7 : 10, QFont::Bold));
    painter.drawText(body, Qt::AlignCenter, letter);
}

/// The letter stands in the key's bow.
void MapPainter::paintKey(QPainter& painter, const QString& letter, const QColor& colour) const {
    const QRectF bow(0, -6, 12, 12);
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(QList<QLineF>{{-12, -1, 2, -1}, {-11, -1, -11, 3.5}, {-7, -1, -7, 2.5}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(bow);
    painter.setPen(m_colours.paper);
    painter.setFont(pixelFont(letter.size() > 1 ? 6 : 9, QFont::Bold));
    painter.drawText(bow, Qt::AlignCenter, letter);
}

void MapPainter::paintFeatureMark(QPainter& painter) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_colours.ink);
    painter.drawPolygon(QPolygonF({{0, -3.5}, {3.5, 0}, {0, 3.5}, {-3.5, 0}}));
}

/// A pin, or else a pencil.
void MapPainter::paintEditMark(QPainter& painter, bool isPinned) const {
    painter.setPen(QPen(m_colours.accent, isPinned ? 1.2 : 2.8, Qt::SolidLine, Qt::FlatCap));
    painter.setBrush(m_colours.accent);
    painter.drawLine(isPinned ? QLineF(-4, 4, 1, -1) : QLineF(-1.5, 1.5, 3.5, -3.5));
    painter.setPen(Qt::NoPen);
    if (isPinned)
        painter.drawEllipse(QPointF(1.2, -1.2), 3, 3);
    else
        painter.drawPolygon(QPolygonF({{-4.2, 4.2}, {-3, 1}, {-1, 3}}));
}

} // namespace chancery::render
