#pragma once

#include "core/dice/questions/Questions.h"
#include "ui/render/Colours.h"

#include <QPointF>
#include <QSizeF>

class QPainter;

namespace chancery::render {

/// The figures of a question as a variable or the armour class runs over a range: chances above, means below.
struct RangeChart {
    QString title;
    dice::Range range;
    QList<dice::Answer> answers;
    std::optional<qint64> pointedAt; ///< Gets a read-out.

    std::pair<qint64, qint64> shownValues() const { return {range.first, range.last}; }
    QStringList summary() const { return {title}; }
    std::optional<qint64> valueAt(const QPointF& point, const QSizeF& size) const;
    QStringList readOut(qint64 value) const;
    void paint(QPainter& painter, const QSizeF& size, const Colours& colours) const;
};

} // namespace chancery::render
