#include "ui/render/rooms/MarkPainter.h"

#include <QPainter>
#include <QPainterPath>

namespace chancery::render {
namespace {

/// Within a badge one unit wide.
QPainterPath signOf(rooms::Mark mark) {
    QPainterPath sign;
    switch (mark) {
    case rooms::Mark::Locked:
        sign.addRect(0.27, 0.48, 0.46, 0.3);
        sign.moveTo(0.35, 0.48);
        sign.cubicTo(0.3, 0.12, 0.7, 0.12, 0.65, 0.48);
        break;
    case rooms::Mark::WithBlock:
        sign.addPolygon(QPolygonF({{0.25, 0.52}, {0.43, 0.7}, {0.75, 0.3}}));
        break;
    case rooms::Mark::WithoutBlock:
        sign.moveTo(0.3, 0.3);
        sign.lineTo(0.7, 0.7);
        sign.moveTo(0.7, 0.3);
        sign.lineTo(0.3, 0.7);
        break;
    }
    return sign;
}

QColor colourOfMark(rooms::Mark mark, const Colours& colours) {
    if (mark == rooms::Mark::Locked)
        return colours.accent;
    return mark == rooms::Mark::WithBlock ? colours.good : colours.error;
}

} // namespace

void paintMark(QPainter& painter, QPoint square, rooms::Mark mark, const Colours& colours) {
    constexpr double side = 0.38;
    const QPointF corner(mark == rooms::Mark::Locked ? 0.04 : 0.96 - side, 0.96 - side);
    painter.save();
    painter.translate(square + corner);
    painter.scale(side, side);

    painter.setPen(QPen(colours.paper, 0.06));
    painter.setBrush(colourOfMark(mark, colours));
    painter.drawRoundedRect(QRectF(0, 0, 1, 1), 0.22, 0.22);
    painter.strokePath(signOf(mark), QPen(colours.paper, 0.12, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

void paintMarks(QPainter& painter, const rooms::SearchSettings& settings, const Colours& colours) {
    for (const QPoint square : settings.locked)
        paintMark(painter, square, rooms::Mark::Locked, colours);
    for (const QPoint square : settings.withBlock)
        paintMark(painter, square, rooms::Mark::WithBlock, colours);
    for (const QPoint square : settings.withoutBlock)
        paintMark(painter, square, rooms::Mark::WithoutBlock, colours);
}

} // namespace chancery::render
