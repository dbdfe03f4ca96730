#include "ui/render/worlds/MapPainter.h"

#include "core/common/Tr.h"

#include <QPainter>

#include <set>

namespace chancery::render {
namespace {

using worlds::Room;

/// A, B … Z, AA …: with the colour, it tells which template a room has.
QString templateLetter(int index) {
    return (index >= 26 ? templateLetter(index / 26 - 1) : QString()) + QChar(u'A' + index % 26);
}

} // namespace

QRectF MapPainter::boxOf(worlds::Place place) {
    return {place.x * mapPitch - 20, -place.y * mapPitch - 18, 40, 36};
}

worlds::Place MapPainter::placeAt(const QPointF& point) {
    return {qRound(point.x() / mapPitch), qRound(-point.y() / mapPitch)};
}

QRectF MapPainter::bounds() const {
    const auto [least, most] = m_world.bounds();
    return boxOf(least).united(boxOf(most)).adjusted(-12, -12, 12, 12);
}

void MapPainter::paint(QPainter& painter, const QRectF& visible, double zoom) const {
    const bool isDetailed = zoom >= 0.5;
    const QRectF near = visible.adjusted(-mapPitch, -mapPitch, mapPitch, mapPitch);
    QList<const Room*> shown;
    QList<QLineF> exits;
    for (const Room& room : m_world.rooms) {
        const QPointF centre = boxOf(room.place).center();
        if (!near.contains(centre))
            continue;
        shown << &room;
        for (const worlds::Way way : worlds::onwardWays) {
            if (room.hasExit(way))
                exits << QLineF(centre, boxOf(room.place.toward(way)).center());
        }
    }

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, isDetailed);
    painter.setPen(QPen(m_colours.faintInk, isDetailed ? 3 : zoom > 0.2 ? 6 : 0));
    painter.drawLines(exits);
    for (const Room* room : std::as_const(shown)) {
        const QColor colour = m_colours.series(room->templateIndex);
        if (!isDetailed) {
            painter.fillRect(boxOf(room->place), m_colours.tint(colour, room->isVisited ? 0.8F : 0.3F));
            continue;
        }
        painter.setPen(QPen(m_colours.tint(colour, room->isVisited ? 1 : 0.6F), 1.5,
                            room->isVisited ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(m_colours.tint(colour, room->isVisited ? 0.22F : 0.05F));
        painter.drawRoundedRect(boxOf(room->place), 5, 5);
        paintDetails(painter, *room);
    }

    // These keep a readable size however far out the view is.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(pixelFont(9, QFont::Bold));
    for (const auto& [place, label] :
         {std::pair(std::optional(m_world.start), Tr::tr("Start")), std::pair(m_world.end, Tr::tr("End"))}) {
        if (!place || !near.contains(boxOf(*place).center()))
            continue;
        const double width = painter.fontMetrics().horizontalAdvance(label) + 10;
        const QRectF tag(-width / 2, -3, width, 13);
        painter.save();
        painter.translate(boxOf(*place).center().x(), boxOf(*place).bottom());
        painter.scale(std::max(1.0, 1 / zoom), std::max(1.0, 1 / zoom));
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_colours.ink);
        painter.drawRoundedRect(tag, 6, 6);
        painter.setPen(m_colours.paper);
        painter.drawText(tag, Qt::AlignCenter, label);
        painter.restore();
    }
    painter.restore();
}

void MapPainter::paintDetails(QPainter& painter, const Room& room) const {
    const QRectF box = boxOf(room.place);
    const int number = m_world.numberAt(room.place);
    painter.setPen(room.isVisited ? m_colours.ink : m_colours.faintInk);
    painter.setFont(pixelFont(9, QFont::Bold));
    painter.drawText(box.adjusted(4, 2, 0, 0), Qt::AlignLeft | Qt::AlignTop, templateLetter(room.templateIndex));
    painter.setFont(pixelFont(number < 10'000 ? 13 : 11));
    painter.drawText(box.adjusted(0, 8, 0, 0), Qt::AlignCenter, QString::number(number));
    if (room.feature)
        paintFeatureMark(painter, box.topRight() + QPointF(-7.5, 7.5));
}

void MapPainter::paintFeatureMark(QPainter& painter, const QPointF& centre) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_colours.ink);
    painter.drawPolygon(QPolygonF({{0, -4}, {4, 0}, {0, 4}, {-4, 0}}).translated(centre));
}

double MapPainter::paintLegend(QPainter* painter, double width) const {
    constexpr double rowHeight = 24;
    constexpr double swatch = 20;
    constexpr std::size_t mostListed = 24;
    const QFont font = pixelFont(12);
    QPointF next;
    const auto entry = [&](const QString& text, const std::function<void(const QRectF&)>& paintSign) {
        const double needed = swatch + 6 + QFontMetricsF(font).horizontalAdvance(text);
        if (next.x() > 0 && next.x() + needed > width)
            next = {0, next.y() + rowHeight};
        if (painter) {
            paintSign(QRectF(next + QPointF(1, 3), QSizeF(swatch, 18)));
            painter->setFont(font);
            painter->setPen(m_colours.ink);
            painter->drawText(QRectF(next + QPointF(swatch + 6, 0), QSizeF(needed, rowHeight)), Qt::AlignVCenter, text);
        }
        next.rx() += needed + 14;
    };

    std::set<int> used;
    for (const Room& room : m_world.rooms)
        used.insert(room.templateIndex);
    std::size_t listed = 0;
    for (const int index : used) {
        if (listed++ == mostListed) {
            entry(Tr::tr("and %1 more").arg(used.size() - mostListed), [](const QRectF&) {});
            break;
        }
        entry(m_world.templateIds[index], [&](const QRectF& box) {
            painter->setPen(QPen(m_colours.series(index), 1.5));
            painter->setBrush(m_colours.tint(m_colours.series(index), 0.22F));
            painter->drawRoundedRect(box, 4, 4);
            painter->setPen(m_colours.ink);
            painter->setFont(pixelFont(10, QFont::Bold));
            painter->drawText(box, Qt::AlignCenter, templateLetter(index));
        });
    }
    if (std::ranges::any_of(m_world.rooms, [](const Room& room) { return room.feature.has_value(); }))
        entry(Tr::tr("feature"), [&](const QRectF& box) { paintFeatureMark(*painter, box.center() + QPointF(4, 0)); });
    if (!std::ranges::all_of(m_world.rooms, &Room::isVisited)) {
        entry(Tr::tr("not yet visited"), [&](const QRectF& box) {
            painter->setPen(QPen(m_colours.faintInk, 1.2, Qt::DashLine));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(box, 4, 4);
        });
    }
    return next.y() + rowHeight;
}

Picture mapPicture(const worlds::World& world) {
    constexpr double border = 12;
    const MapPainter measure(world, Colours::light());
    const QRectF bounds = measure.bounds();
    const double width = std::max(bounds.width(), 320.0);
    const QSizeF size(width, bounds.height() + measure.paintLegend(nullptr, width - 2 * border) + border);
    return {size,
            [world, bounds, size](QPainter& painter) {
                const MapPainter map(world, Colours::light());
                painter.fillRect(QRectF({}, size), Colours::light().paper);
                painter.save();
                painter.translate(size.width() / 2 - bounds.center().x(), -bounds.top());
                map.paint(painter, bounds, 1);
                painter.restore();
                painter.translate(border, bounds.height());
                map.paintLegend(&painter, size.width() - 2 * border);
            },
            world.title};
}

} // namespace chancery::render
