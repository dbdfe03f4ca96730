#include "ui/render/rooms/LevelPainter.h"

#include "core/common/Tr.h"
#include "core/rooms/Room.h"
#include "core/rooms/formats/c2m/C2m.h"
#include "ui/render/rooms/Sketch.h"
#include "ui/render/rooms/TileArt.h"

#include <QPainter>

namespace chancery::render {
namespace {

void paintC2mWires(QPainter& painter, const QRectF& square, quint8 sides) {
    for (const rooms::Direction side : rooms::allDirections) {
        if (sides & sideBit(side))
            Sketch(painter, square).turn(90 * static_cast<int>(side)).fill(hue::red).box(-3, -50, 6, 53);
    }
}

/// A block hides its ground, and a player must see which blocks are home.
void markWhatIsCovered(QPainter& painter, const QRectF& square, rooms::Tile ground) {
    if (ground != rooms::Tile::Goal && ground != rooms::Tile::BrownButton)
        return;
    Sketch(painter, square)
        .solid(ground == rooms::Tile::Goal ? hue::green : hue::brown)
        .disc(22)
        .stroke(hue::white, 7)
        .line({{-10, 1}, {-3, 9}, {11, -8}});
}

void paintCell(QPainter& painter, const QRectF& square, const rooms::Cell& cell, const rooms::SearchSettings& settings,
               const Colours& colours) {
    paintTile(painter, square, asMeant(cell.ground(), settings), colours);
    if (!cell.c2mStack.isEmpty())
        paintC2mWires(painter, square, c2mWires(cell));
    if (cell.piece())
        paintTile(painter, square, cell.top, colours);
    if (cell.top == rooms::Tile::Block)
        markWhatIsCovered(painter, square, cell.ground());
    paintThinWalls(painter, square, cell.thin, colours);
    if (cell.piece() || cell.bottom == rooms::Tile::Floor)
        return;
    // A buried tile shows in the corner.
    const QRectF corner(square.center() + QPointF(0.04, 0.04), QSizeF(0.42, 0.42));
    painter.fillRect(corner.adjusted(-0.04, -0.04, 0.04, 0.04), floorColour(colours));
    paintTile(painter, corner, cell.bottom, colours);
}

} // namespace

void paintWire(QPainter& painter, const QPointF& from, const QPointF& to, const QColor& colour) {
    constexpr double clearance = 0.26; // Leaves the button's letter showing.
    const double length = QLineF(from, to).length();
    if (length <= 2 * clearance)
        return;
    const QPointF start = from + (to - from) * clearance / length;
    painter.setPen(QPen(colour, 0.05, Qt::DotLine, Qt::RoundCap));
    painter.drawLine(start, to);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(to, 0.08, 0.08);
}

void paintLevel(QPainter& painter, const rooms::Level& level, const QRect& part, const Colours& colours) {
    const QRect shown = part & level.bounds();
    if (shown.isEmpty())
        return;
    painter.save();
    painter.fillRect(QRectF(shown), floorColour(colours));
    painter.setPen(QPen(mix(floorColour(colours), colours.ink, 0.12F), 0.025));
    for (int x = shown.left() + 1; x <= shown.right(); ++x)
        painter.drawLine(QLineF(x, shown.top(), x, shown.bottom() + 1));
    for (int y = shown.top() + 1; y <= shown.bottom(); ++y)
        painter.drawLine(QLineF(shown.left(), y, shown.right() + 1, y));
    for (const QPoint square : rooms::squaresIn(shown))
        paintCell(painter, QRectF(square, QSizeF(1, 1)), level.at(square), level.search, colours);

    const auto paintWires = [&](const QList<rooms::Wire>& wires, const QColor& colour) {
        const QPointF centre(0.5, 0.5);
        for (const rooms::Wire& wire : wires) {
            if (level.bounds().contains(wire.button) && level.bounds().contains(wire.target))
                paintWire(painter, wire.button + centre, wire.target + centre, colour);
        }
    };
    paintWires(rooms::effectiveWires(level), 0xD08A2E);
    paintWires(level.cloneWires, colours.error);
    painter.restore();
}

Picture levelPicture(const rooms::Level& level, const Colours& colours) {
    constexpr double pixelsPerSquare = 32;
    const QRect part = level.size == QSize(rooms::maxSide, rooms::maxSide) ? rooms::usedBounds(level) : level.bounds();
    return {QSizeF(part.size()) * pixelsPerSquare,
            [level, part, colours](QPainter& painter) {
                painter.scale(pixelsPerSquare, pixelsPerSquare);
                painter.translate(-part.topLeft());
                paintLevel(painter, level, part, colours);
            },
            level.title};
}

FormatTable<rooms::Level> levelPictureFormats() {
    const auto drawnAs = [](auto encode) {
        return [encode](const rooms::Level& level) -> Result<QByteArray> {
            if (level.cells.isEmpty())
                return Diagnostic::error("no-map", Tr::tr("this level's map could not be read"));
            return encode(levelPicture(level, Colours::light()));
        };
    };
    return {fileFormat<rooms::Level>({"png", Tr::tr("Level as PNG"), {"png"}},
                                     drawnAs([](const Picture& picture) { return toPng(picture); })),
            fileFormat<rooms::Level>({"svg", Tr::tr("Level as SVG"), {"svg"}},
                                     drawnAs([](const Picture& picture) { return toSvg(picture); }))};
}

} // namespace chancery::render
