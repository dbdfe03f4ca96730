#pragma once

#include "core/worlds/World.h"
#include "ui/render/Colours.h"
#include "ui/render/Picture.h"

#include <QRectF>

namespace chancery::render {

enum class MapUse {
    Screen,     ///< All that the game master sees, and the template of each room by colour and letter.
    GameMaster, ///< Room numbers, locks, keys, features and the way out, in black and grey.
    Players,    ///< Walls, doors and the start. A locked door looks like any other.
};

/// Draws a world as a floor plan with north at the top. Rooms are `mapPitch` apart, and the room at (0, 0) is centred
/// on the origin.
class MapPainter {
public:
    static constexpr double mapPitch = 56;

    MapPainter(const worlds::World& world, const Colours& colours, MapUse use);

    /// The most that a room fills.
    static QRectF boxOf(worlds::Place place);
    static worlds::Place placeAt(const QPointF& point);
    QRectF bounds() const;

    /// The keys that a player has taken and the locks opened, which are then drawn faint.
    void showProgress(const QList<int>& keys, const QList<int>& opened);
    /// Leaves out what is not `visible`, and the details that `zoom` would make too small to read.
    void paint(QPainter& painter, const QRectF& visible, double zoom) const;
    /// Draws the legend in rows from the origin, if there is a painter, and returns its height.
    double paintLegend(QPainter* painter, double width) const;

private:
    using Rooms = QList<const worlds::Room*>;
    struct LegendEntry {
        QString text;
        std::function<void(QPainter&)> paintSign; ///< About the origin.
    };

    QRectF floorOf(const worlds::Room& room) const;
    QColor floorColour(const worlds::Room& room) const;
    QColor lockColour(bool isSpent) const;
    bool hasDoor(const worlds::Room& room, worlds::Way way) const;
    void paintOverview(QPainter& painter, const Rooms& rooms, double zoom) const;
    void paintOutline(QPainter& painter, const Rooms& rooms, double growth, const QColor& colour) const;
    void paintFloors(QPainter& painter, const Rooms& rooms) const;
    void paintWayOut(QPainter& painter, const QRectF& near, double zoom) const;
    void paintDoors(QPainter& painter, const worlds::Room& room) const;
    void paintLabels(QPainter& painter, const worlds::Room& room) const;
    void paintLocks(QPainter& painter, const QRectF& near, double zoom) const;
    void paintEnds(QPainter& painter, const QRectF& near, double zoom) const;

    /// These draw about the origin.
    void paintDoor(QPainter& painter) const;
    void paintLock(QPainter& painter, const QString& letter, const QColor& colour) const;
    void paintKey(QPainter& painter, const QString& letter, const QColor& colour) const;
    void paintFeatureMark(QPainter& painter) const;
    void paintEditMark(QPainter& painter, bool isPinned) const;
    QPen wayOutPen() const;

    QList<LegendEntry> signEntries() const;
    QList<LegendEntry> templateEntries() const;

    const worlds::World& m_world;
    Colours m_colours;
    MapUse m_use;
    QList<worlds::Place> m_wayOut;
    QList<int> m_keys;
    QList<int> m_opened;
};

/// Saves the painter, and moves its origin, until the end of a scope.
class PaintingAt {
public:
    PaintingAt(QPainter& painter, const QPointF& origin, double scale = 1);
    ~PaintingAt();
    Q_DISABLE_COPY_MOVE(PaintingAt)

private:
    QPainter& m_painter;
};

/// The title, the whole map and its legend.
Picture mapPicture(const worlds::World& world, MapUse use);

} // namespace chancery::render
