#include "ui/render/dice/DiePainter.h"

#include "ui/render/Picture.h"

#include <QMap>
#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace chancery::render {
namespace {

// Dice are drawn about the origin, within ±24.

QPolygonF regularPolygon(int corners, double radius, double drop = 0) {
    QPolygonF polygon;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * i / corners;
        polygon << QPointF(radius * std::sin(angle), drop - radius * std::cos(angle));
    }
    return polygon;
}

QPainterPath outlineOf(const dice::Die& die) {
    static const QMap<qint64, QPolygonF> shapes{
        {4, regularPolygon(3, 25, 3)},
        {8, regularPolygon(4, 22)},
        {10, QPolygonF({{0, -21}, {21, -2}, {21, 7}, {0, 21}, {-21, 7}, {-21, -2}})},
        {12, regularPolygon(5, 22, 2)},
        {20, regularPolygon(6, 22)}};
    QPainterPath path;
    if (die.isCustom() || die.isFate() || die.sides() == 6)
        path.addRoundedRect(QRectF(-18, -18, 36, 36), 7, 7);
    else if (shapes.contains(die.sides()))
        path.addPolygon(shapes[die.sides()]);
    else
        path.addEllipse(QPointF(), 20, 20);
    path.closeSubpath();
    return path;
}

void paintPips(QPainter& painter, qint64 face, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    const auto pair = [&painter](const QPointF& at) {
        painter.drawEllipse(at, 3.2, 3.2);
        painter.drawEllipse(-at, 3.2, 3.2);
    };
    if (face % 2 == 1)
        painter.drawEllipse(QPointF(), 3.2, 3.2);
    if (face >= 2)
        pair({9, -9});
    if (face >= 4)
        pair({9, 9});
    if (face == 6)
        pair({9, 0});
}

void paintBadge(QPainter& painter, const QPointF& centre, const QString& sign, const QColor& colour,
                const Colours& colours) {
    painter.setPen(QPen(colours.paper, 1.2));
    painter.setBrush(colour);
    painter.drawEllipse(centre, 7, 7);
    painter.setFont(pixelFont(static_cast<int>(std::clamp<qsizetype>(18 / sign.size(), 3, 10)), QFont::Bold));
    painter.drawText(QRectF(centre - QPointF(7, 7), QSizeF(14, 14)), Qt::AlignCenter, sign);
}

} // namespace

void paintDie(QPainter& painter, const QRectF& square, const dice::Die& die, const dice::Throw& thrown,
              const Colours& colours) {
    const bool counts = !thrown.isDropped && !thrown.isRerolled;
    const QColor body = counts ? colours.series(thrown.term) : colours.faintInk;
    const QColor ink = counts ? colours.paper : colours.faintInk;
    painter.save();
    painter.translate(square.center());
    painter.scale(square.width() / 50, square.height() / 50);
    painter.setPen(QPen(body, 1.5, thrown.isRerolled ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(counts ? body : colours.paper);
    painter.drawPath(outlineOf(die));
    if (thrown.isDropped)
        painter.drawLine(QPointF(-20, -20), QPointF(20, 20));

    if (!die.isCustom() && die.sides() == 6 && thrown.face >= 1 && thrown.face <= 6) {
        paintPips(painter, thrown.face, ink);
    } else {
        const bool isSign = die.isFate() && std::abs(thrown.face) <= 1;
        const QString text = isSign ? QString(QStringView(u"− +")[thrown.face + 1]) : QString::number(thrown.face);
        painter.setPen(ink);
        painter.setFont(pixelFont(static_cast<int>(std::min<qsizetype>(17, 44 / text.size())), QFont::Bold));
        painter.drawText(QRectF(-24, die.sides() == 4 && !die.isCustom() ? -20 : -24, 48, 48), Qt::AlignCenter, text);
    }
    if (thrown.hasExploded || thrown.isRerolled)
        paintBadge(painter, {16, -16}, thrown.hasExploded ? "!" : "r",
                   thrown.hasExploded ? colours.warning : colours.faintInk, colours);
    if (thrown.isBonus)
        paintBadge(painter, {-16, -16}, "+", colours.faintInk, colours);
    if (thrown.isSuccess)
        paintBadge(painter, {16, 16}, "✓", colours.good, colours);
    if (thrown.isFailure)
        paintBadge(painter, {16, 16}, "✕", colours.error, colours);
    if (thrown.countsAs && counts)
        paintBadge(painter, {-16, 16}, QString::number(*thrown.countsAs), colours.ink, colours);
    if (thrown.isCriticalSuccess || thrown.isCriticalFailure)
        paintBadge(painter, {0, -18}, thrown.isCriticalSuccess ? "↑" : "↓",
                   thrown.isCriticalSuccess ? colours.good : colours.error, colours);
    painter.restore();
}

} // namespace chancery::render
