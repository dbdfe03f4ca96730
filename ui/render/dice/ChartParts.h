#pragma once

#include "core/dice/Odds.h"
#include "ui/render/Colours.h"

#include <QPen>

class QPainter;

/// What the charts of the Dice tab have in common.
namespace chancery::render {

/// The first of 1, 2, 5, 10, 20… times a power of ten that is at least `least`.
double roundStep(double least);

/// Lines differ in colour and in dash.
QPen seriesPen(const Colours& colours, int index);
/// From the worst of `count` outcomes to the best.
QColor shareColour(const Colours& colours, qsizetype index, qsizetype count);

constexpr double shareBarHeight = 42;
/// One bar divided among the shares, with their names and chances under it.
void paintShareBar(QPainter& painter, const QRectF& area, const QList<dice::Share>& shares, const Colours& colours);

/// A box of text beside the vertical line at `x`.
void paintReadOutBox(QPainter& painter, const QRectF& plot, double x, const QStringList& lines, const Colours& colours);

} // namespace chancery::render
