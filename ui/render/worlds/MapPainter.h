#pragma once

#include "core/worlds/World.h"
#include "ui/render/Colours.h"
#include "ui/render/Picture.h"

#include <QRectF>

namespace chancery::render {

/// Draws a world with north at the top. Rooms are `mapPitch` apart, and the room at (0, 0) is centred on the origin.
class MapPainter {
public:
    static constexpr double mapPitch = 56;

    MapPainter(const worlds::World& world, const Colours& colours) : m_world(world), m_colours(colours) {}

    static QRectF boxOf(worlds::Place place);
    static worlds::Place placeAt(const QPointF& point);
    QRectF bounds() const;

    /// Leaves out what is not `visible`, and the details that `zoom` would make too small to read.
    void paint(QPainter& painter, const QRectF& visible, double zoom) const;
    /// Draws the legend in rows from the origin, if there is a painter, and returns its height.
    double paintLegend(QPainter* painter, double width) const;

private:
    void paintDetails(QPainter& painter, const worlds::Room& room) const;
    void paintFeatureMark(QPainter& painter, const QPointF& centre) const;

    const worlds::World& m_world;
    Colours m_colours;
};

/// The whole map above its legend.
Picture mapPicture(const worlds::World& world);

} // namespace chancery::render
