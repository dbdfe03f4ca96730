#include "ui/render/dice/ChartParts.h"

#include "ui/render/Picture.h"

#include <QPainter>

#include <array>
#include <cmath>

namespace chancery::render {

double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const int multiple : {1, 2, 5}) {
        if (multiple * power >= least)
            return multiple * power;
    }
    return 10 * power;
}

QPen seriesPen(const Colours& colours, int index) {
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return {colours.series(index), 2, dashes[index % dashes.size()], Qt::FlatCap, Qt::RoundJoin};
}

QColor shareColour(const Colours& colours, qsizetype index, qsizetype count) {
    if (index == 0)
        return colours.tint(colours.faintInk, 0.45F);
    const float rank = static_cast<float>(index) / static_cast<float>(count - 1);
    return colours.tint(colours.series(0), count == 2 ? 0.9F : 0.1F + 0.85F * rank);
}

void paintShareBar(QPainter& painter, const QRectF& area, const QList<dice::Share>& shares, const Colours& colours) {
    constexpr double thickness = 14;
    constexpr double swatch = 10;
    const double labelWidth = area.width() / static_cast<double>(shares.size());
    double left = area.left();
    for (qsizetype i = 0; i < shares.size(); ++i) {
        const QColor colour = shareColour(colours, i, shares.size());
        const double width = shares[i].chance * area.width();
        painter.fillRect(QRectF(left, area.top(), width > 2 ? width - 1 : width, thickness), colour);
        left += width;

        const QPointF label(area.left() + static_cast<double>(i) * labelWidth, area.top() + thickness + 16);
        painter.fillRect(QRectF(label.x(), label.y() - swatch, swatch, swatch), colour);
        painter.setPen(colours.ink);
        painter.setFont(pixelFont(12, QFont::Bold));
        const QString chance = dice::chanceText(shares[i].chance);
        const double nameLeft = swatch + 10 + painter.fontMetrics().horizontalAdvance(chance);
        if (nameLeft > labelWidth)
            continue;
        painter.drawText(label + QPointF(swatch + 5, 0), chance);
        painter.setFont(pixelFont(12));
        painter.drawText(
            label + QPointF(nameLeft, 0),
            painter.fontMetrics().elidedText(shares[i].name, Qt::ElideRight, qRound(labelWidth - nameLeft - 4)));
    }
}

void paintReadOutBox(QPainter& painter, const QRectF& plot, double x, const QStringList& lines,
                     const Colours& colours) {
    const QString text = lines.join(u'\n');
    QRectF box = painter.boundingRect(QRectF(), Qt::AlignLeft, text).adjusted(0, 0, 16, 12);
    const double left = x > plot.center().x() ? x - 10 - box.width() : std::min(x + 10, plot.right() - box.width());
    box.moveTopLeft({std::max(2.0, left), plot.top() + 32});

    painter.setPen(colours.rule);
    painter.setBrush(colours.paper);
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(colours.ink);
    painter.drawText(box.adjusted(8, 6, 0, 0), Qt::AlignLeft, text);
}

} // namespace chancery::render
