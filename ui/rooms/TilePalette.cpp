#include "ui/rooms/TilePalette.h"

#include "core/common/Tr.h"
#include "ui/render/rooms/TileArt.h"

#include <QEvent>
#include <QPainter>

namespace chancery::ui {
namespace {

constexpr int tilePixels = 28;
constexpr int framePixels = 3;

rooms::Tile tileOf(const QListWidgetItem& item) {
    return static_cast<rooms::Tile>(item.data(Qt::UserRole).toInt());
}

} // namespace

TilePalette::TilePalette() {
    using enum rooms::Tile;
    setObjectName("tilePalette");
    setAccessibleName(Tr::tr("Tiles"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize({tilePixels + 2 * framePixels, tilePixels + 2 * framePixels});
    setGridSize(iconSize() + QSize(2, 2));
    for (const rooms::Tile tile : {Wall, Floor, Sink, PlayerSouth, Block, Goal, BrownButton, Trap, GreenButton,
                                   GrayButton, ClosedToggle, OpenToggle, Popup, Turtle, Dirt, Fire, Water, Exit})
        addTile(tile);
    for (rooms::Tile tile = Floor; tile <= Player + 3; tile = tile + 1) {
        const bool isMeaningless = tile == RealBlueWall + 1 || (tile > BombedPlayer && tile < ExitAnimation);
        if (!itemOf(tile) && !isMeaningless)
            addTile(tile);
    }
    setCurrentRow(0);
    const auto announce = [this](const QListWidgetItem* item) {
        if (item)
            emit chosen(tileOf(*item));
    };
    connect(this, &QListWidget::currentItemChanged, this, announce);
    connect(this, &QListWidget::itemClicked, this, announce);
}

QListWidgetItem* TilePalette::itemOf(rooms::Tile tile) const {
    for (int row = 0; row < count(); ++row) {
        if (tileOf(*item(row)) == tile)
            return item(row);
    }
    return nullptr;
}

void TilePalette::choose(rooms::Tile tile) {
    setCurrentItem(itemOf(tile) ? itemOf(tile) : addTile(tile));
    emit chosen(tile);
}

QListWidgetItem* TilePalette::addTile(rooms::Tile tile) {
    const QStringList ways{Tr::tr("%1, north"), Tr::tr("%1, east"), Tr::tr("%1, south"), Tr::tr("%1, west")};
    const std::optional<rooms::Direction> facing = facingOf(tile);
    const QString name = facing && tile != rooms::Tile::PlayerSouth
                             ? ways[static_cast<int>(*facing)].arg(tileName(tile))
                             : tileName(tile);
    auto* item = new QListWidgetItem(this);
    item->setData(Qt::UserRole, codeOf(tile));
    item->setData(Qt::AccessibleTextRole, name);
    item->setToolTip(name);
    item->setSizeHint(gridSize());
    drawIcon(*item);
    return item;
}

void TilePalette::drawIcon(QListWidgetItem& item) const {
    const render::Colours colours = render::Colours::of(palette());
    QIcon icon;
    for (const QIcon::Mode mode :
         {QIcon::Normal, QIcon::Selected}) { // Framed, since a tint would hide the tile's colours.
        QPixmap pixmap(iconSize() * devicePixelRatio());
        pixmap.fill(mode == QIcon::Selected ? colours.accent : Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(devicePixelRatio(), devicePixelRatio());
        const QRect square(framePixels, framePixels, tilePixels, tilePixels);
        painter.fillRect(square, render::floorColour(colours));
        render::paintTile(painter, square, tileOf(item), colours);
        painter.end();
        icon.addPixmap(pixmap, mode);
    }
    item.setIcon(icon);
}

void TilePalette::changeEvent(QEvent* event) {
    for (int row = 0; event->type() == QEvent::PaletteChange && row < count(); ++row)
        drawIcon(*item(row));
    QListWidget::changeEvent(event);
}

} // namespace chancery::ui
