#pragma once

#include "core/dice/questions/Questions.h"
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
    dice::Bands bands;               ///< Colour the bars.
    QString title;                   ///< For a question that the series do not state.

    /// Of the title, the names and the shares above the plot.
    double legendHeight() const;

    /// The totals shown: all of a short range, else those that hold nearly all the probability.
    std::pair<qint64, qint64> shownValues() const;
    std::optional<qint64> valueAt(const QPointF& point, const QSizeF& size) const;
    QStringList summary() const;
    QStringList readOut(qint64 total) const;
    void paint(QPainter& painter, const QSizeF& size, const Colours& colours) const;
};

QString measureTitle(dice::Measure measure);

} // namespace chancery::render
