#include "core/common/Diagnostic.h"
#include "core/common/Tr.h"
#include "core/worlds/Prose.h"
#include "ui/render/worlds/MapPainter.h"

#include <QPainter>

#include <set>

namespace chancery::render {

using worlds::Room;

QList<MapPainter::LegendEntry> MapPainter::signEntries() const {
    QList<LegendEntry> entries;
    const auto add = [&entries](const QString& text, const std::function<void(QPainter&)>& paintSign) {
        entries.append({text, paintSign});
    };
    const auto hasRoomThat = [this](auto test) { return std::ranges::any_of(m_world.rooms, test); };

    if (m_world.shape && m_use != MapUse::Screen)
        add(Tr::tr("door"), [this](QPainter& painter) { paintDoor(painter); });
    if (m_use == MapUse::Players)
        return entries;

    if (!m_world.locks.isEmpty()) {
        add(Tr::tr("locked door"), [this](QPainter& painter) { paintLock(painter, "A", lockColour(false)); });
        add(Tr::tr("its key"), [this](QPainter& painter) { paintKey(painter, "A", lockColour(false)); });
    }
    if (!m_wayOut.isEmpty()) {
        add(Tr::tr("way out"), [this](QPainter& painter) {
            painter.setPen(wayOutPen());
            painter.drawLine(QLineF(-8, 0, 10, 0));
        });
    }
    if (hasRoomThat([](const Room& room) { return room.feature.has_value(); }))
        add(Tr::tr("feature"), [this](QPainter& painter) { paintFeatureMark(painter); });
    if (m_use == MapUse::Screen && hasRoomThat([](const Room& room) { return room.isEdited && !room.isPinned; }))
        add(Tr::tr("edited"), [this](QPainter& painter) { paintEditMark(painter, false); });
    if (m_use == MapUse::Screen && hasRoomThat(&Room::isPinned))
        add(Tr::tr("pinned"), [this](QPainter& painter) { paintEditMark(painter, true); });
    if (hasRoomThat(std::not_fn(&Room::isVisited))) {
        add(Tr::tr("not yet visited"), [this](QPainter& painter) {
            painter.setPen(QPen(m_colours.tint(m_colours.ink, 0.35F), 1.8));
            painter.drawRect(QRectF(-7, -7, 14, 14));
        });
    }
    return entries;
}

QList<MapPainter::LegendEntry> MapPainter::templateEntries() const {
    constexpr qsizetype mostListed = 12;
    std::set<int> used;
    for (const Room& room : m_world.rooms) {
        if (m_use == MapUse::Screen && !room.isCorridor)
            used.insert(room.templateIndex);
    }

    QList<LegendEntry> entries;
    for (const int index : used) {
        if (entries.size() == mostListed) {
            entries.append({Tr::tr("and %1 more").arg(used.size() - mostListed), [](QPainter&) {}});
            break;
        }
        entries.append({m_world.templateIds[index], [this, index](QPainter& painter) {
                            const QRectF box(-6, -8, 16, 16);
                            painter.setPen(m_colours.ink);
                            painter.setBrush(floorColour({.templateIndex = index}));
                            painter.drawRect(box);
                            painter.setFont(pixelFont(10));
                            painter.drawText(box, Qt::AlignCenter, worlds::letterOf(index).toLower());
                        }});
    }
    return entries;
}

double MapPainter::paintLegend(QPainter* painter, double width) const {
    constexpr double rowHeight = 22;
    constexpr double signWidth = 28;
    const QFont font = pixelFont(12);
    QPointF next;
    for (const LegendEntry& entry : signEntries() + templateEntries()) {
        const double needed = signWidth + QFontMetricsF(font).horizontalAdvance(entry.text);
        if (next.x() > 0 && next.x() + needed > width)
            next = {0, next.y() + rowHeight};
        if (painter) {
            painter->setFont(font);
            painter->setPen(m_colours.ink);
            painter->drawText(QRectF(next + QPointF(signWidth, 0), QSizeF(needed, rowHeight)), Qt::AlignVCenter,
                              entry.text);
            const PaintingAt there(*painter, next + QPointF(12, rowHeight / 2));
            entry.paintSign(*painter);
        }
        next.rx() += needed + 10;
    }
    return next.y() + rowHeight;
}

Picture mapPicture(const worlds::World& world, MapUse use) {
    constexpr double border = 20;
    constexpr double titleHeight = 34;
    constexpr double lineHeight = 18;
    QStringList locks;
    for (int lock = 0; use != MapUse::Players && lock < world.locks.size(); ++lock)
        locks << worlds::lockLine(world, lock);

    const MapPainter measure(world, Colours::light(), use);
    const QRectF bounds = measure.bounds();
    double width = std::max(
        {bounds.width(), 320.0, QFontMetricsF(pixelFont(20, QFont::Bold)).horizontalAdvance(excerpt(world.title, 80))});
    for (const QString& line : std::as_const(locks))
        width = std::max(width, QFontMetricsF(pixelFont(11)).horizontalAdvance(line));
    const double legendTop = titleHeight + bounds.height() + 8;
    const double locksTop = legendTop + measure.paintLegend(nullptr, width);
    const QSizeF size =
        QSizeF(width, locksTop + lineHeight * static_cast<double>(locks.size())) + 2 * QSizeF(border, border);

    const auto paint = [=](QPainter& painter) {
        const MapPainter map(world, Colours::light(), use);
        painter.fillRect(QRectF({}, size), Colours::light().paper);
        painter.translate(border, border);
        painter.setPen(Colours::light().ink);
        painter.setFont(pixelFont(20, QFont::Bold));
        painter.drawText(QPointF(0, 20), excerpt(world.title, 80));
        painter.setFont(pixelFont(11));
        for (int line = 0; line < locks.size(); ++line)
            painter.drawText(QPointF(0, locksTop + lineHeight * (line + 0.9)), locks[line]);
        {
            const PaintingAt there(painter, {width / 2 - bounds.center().x(), titleHeight - bounds.top()});
            map.paint(painter, bounds, 1);
        }
        painter.translate(0, legendTop);
        map.paintLegend(&painter, width);
    };
    return {size, paint, world.title};
}

} // namespace chancery::render
