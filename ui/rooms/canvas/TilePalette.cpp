#include "ui/rooms/canvas/TilePalette.h"

#include "core/common/Tr.h"
#include "core/rooms/C2mTile.h"
#include "ui/render/rooms/TileArt.h"

#include <QEvent>
#include <QPainter>

namespace chancery::ui {
namespace {

constexpr int tilePixels = 28;
constexpr int framePixels = 2;

/// Empty for a group's heading.
std::optional<rooms::Tile> tileOfItem(const QListWidgetItem& item) {
    const QVariant code = item.data(Qt::UserRole);
    return code.isValid() ? std::optional(static_cast<rooms::Tile>(code.toInt())) : std::nullopt;
}

QList<rooms::Tile> tilesFrom(rooms::Tile first, rooms::Tile last) {
    QList<rooms::Tile> tiles;
    for (rooms::Tile tile = first; tile <= last; tile = tile + 1)
        tiles << tile;
    return tiles;
}

} // namespace

TilePalette::TilePalette() {
    using enum rooms::Tile;
    setObjectName("tilePalette");
    setAccessibleName(Tr::tr("Tiles"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setIconSize({tilePixels + 2 * framePixels, tilePixels + 2 * framePixels});

    addGroup(Tr::tr("The search knows these"),
             {Wall, Floor, Sink, PlayerSouth, Block, Goal, BrownButton, Trap, GreenButton, GrayButton, ClosedToggle,
              OpenToggle, Popup, Turtle, Dirt, Fire, Water});
    addGroup(Tr::tr("Thin walls"), tilesFrom(ThinNorth, ThinEast) << ThinSouthEast);
    addGroup(Tr::tr("Play knows these too"), QList{Exit, Chip, Socket, Bomb, Hint, Gravel, Ice} +
                                                 tilesFrom(IceSouthEast, RealBlueWall) +
                                                 QList{InvisibleWall, AppearingWall});
    addGroup(Tr::tr("Doors, keys and boots"), tilesFrom(BlueDoor, YellowDoor)
                                                  << tilesFrom(BlueKey, SuctionBoots) << Thief);
    addGroup(Tr::tr("Force floors and machines"),
             QList{ForceNorth, ForceWest, ForceSouth, ForceEast, ForceRandom, RedButton, BlueButton, CloneMachine} +
                 tilesFrom(CloneBlock, CloneBlock + 3));
    addGroup(Tr::tr("Monsters"), tilesFrom(Bug, Paramecium + 3));
    addGroup(Tr::tr("Only in Chip's Challenge 2"), rooms::namedC2mTiles());
    addGroup(Tr::tr("Rare"), QList{Player, Player + 1, Player + 3} + tilesFrom(DrownedPlayer, BombedPlayer) +
                                 tilesFrom(ExitAnimation, SwimmingPlayer + 3));
    setCurrentItem(itemOf(Wall));
    connect(this, &QListWidget::currentItemChanged, this, &TilePalette::announce);
    connect(this, &QListWidget::itemClicked, this, &TilePalette::announce);
}

void TilePalette::announce(const QListWidgetItem* item) {
    if (const std::optional<rooms::Tile> tile = item ? tileOfItem(*item) : std::nullopt)
        emit chosen(*tile);
}

QListWidgetItem* TilePalette::itemOf(rooms::Tile tile) const {
    for (int row = 0; row < count(); ++row) {
        if (tileOfItem(*item(row)) == tile)
            return item(row);
    }
    return nullptr;
}

void TilePalette::choose(rooms::Tile tile) {
    setCurrentItem(itemOf(tile) ? itemOf(tile) : addTile(tile));
    emit chosen(tile);
}

void TilePalette::addGroup(const QString& title, const QList<rooms::Tile>& tiles) {
    auto* heading = new QListWidgetItem(title, this);
    heading->setFlags(Qt::NoItemFlags);
    drawItem(*heading);
    heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
    for (const rooms::Tile tile : tiles)
        addTile(tile);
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
    item->setSizeHint(iconSize() + QSize(4, 4));
    drawItem(*item);
    return item;
}

void TilePalette::drawItem(QListWidgetItem& item) const {
    const std::optional<rooms::Tile> tile = tileOfItem(item);
    if (!tile)
        return item.setForeground(palette().placeholderText());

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
        render::paintTile(painter, square, *tile, colours);
        painter.end();
        icon.addPixmap(pixmap, mode);
    }
    item.setIcon(icon);
}

void TilePalette::changeEvent(QEvent* event) {
    for (int row = 0; event->type() == QEvent::PaletteChange && row < count(); ++row)
        drawItem(*item(row));
    QListWidget::changeEvent(event);
}

/// A heading that fills its row keeps the groups apart.
void TilePalette::resizeEvent(QResizeEvent* event) {
    for (int row = 0; row < count(); ++row) {
        if (!tileOfItem(*item(row)))
            item(row)->setSizeHint({viewport()->width() - 2, fontMetrics().height() + 6});
    }
    QListWidget::resizeEvent(event);
}

} // namespace chancery::ui
