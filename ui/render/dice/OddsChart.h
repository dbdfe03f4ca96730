#pragma once

#include "core/common/Format.h"
#include "core/dice/Odds.h"
#include "ui/render/Colours.h"
#include "ui/render/Picture.h"

namespace chancery::render {

/// Bars for one expression; for several, lines that differ in colour and dash.
struct OddsChart {
    QList<dice::NamedOdds> series;
    dice::Measure measure = dice::Measure::Exactly;
    std::optional<qint64> rolled;
    std::optional<qint64> target;
    std::optional<qint64> pointedAt; ///< Gets a read-out.

    /// The totals shown: all of a short range, else those that hold nearly all the probability.
    std::pair<qint64, qint64> range() const;
    std::optional<qint64> totalAt(const QPointF& point, const QSizeF& size) const;
    QStringList readOut(qint64 total) const;
    void paint(QPainter& painter, const QSizeF& size, const Colours& colours) const;
};

QString measureTitle(dice::Measure measure);

QList<FormatInfo> oddsFormats();
QByteArray oddsFile(const OddsChart& chart, const QString& formatId);

} // namespace chancery::render
