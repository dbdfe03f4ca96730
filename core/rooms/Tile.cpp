#include "core/rooms/Tile.h"

#include "core/common/Tr.h"
#include "core/rooms/C2mTile.h"

#include <algorithm>

namespace chancery::rooms {
namespace {

/// The tile's forms facing north, east, south and west. An ice corner faces the first of its open sides, clockwise.
std::optional<std::array<Tile, 4>> facingsOf(Tile tile) {
    using enum Tile;
    const auto fourFrom = [](Tile north) { return std::array{north, north + 3, north + 2, north + 1}; };
    if (isMonster(tile) || isPlayer(tile) || (tile >= SwimmingPlayer && tile < Bug))
        return fourFrom(static_cast<Tile>(codeOf(tile) & ~3));
    if (tile >= CloneBlock && tile < ForceNorth)
        return fourFrom(CloneBlock);
    if (tile == ForceSouth || (tile >= ForceNorth && tile <= ForceWest))
        return {{ForceNorth, ForceEast, ForceSouth, ForceWest}};
    if (tile >= IceSouthEast && tile <= IceNorthEast)
        return {{IceNorthEast, IceSouthEast, IceSouthWest, IceNorthWest}};
    return std::nullopt;
}

Direction transformedDirection(Direction direction, Transform transform) {
    if (transform == Transform::Rotate)
        return turned(direction, 1);
    const bool isAcross = direction == Direction::East || direction == Direction::West;
    return isAcross == (transform == Transform::MirrorAcross) ? opposite(direction) : direction;
}

} // namespace

bool isPiece(Tile tile) {
    constexpr std::array c2mPieces{0x1A, 0x53, 0x56, 0x57, 0x58, 0x5D, 0x63, 0x65, 0x66, 0x69, 0x79, 0x81, 0x82, 0x8B};
    if (tile >= Tile::FirstC2m)
        return std::ranges::count(c2mPieces, codeOf(tile) - codeOf(Tile::FirstC2m)) > 0;
    return tile == Tile::Block || isPlayer(tile) || isMonster(tile) ||
           (tile >= Tile::CloneBlock && tile < Tile::ForceNorth);
}

std::optional<Direction> facingOf(Tile tile) {
    const auto forms = facingsOf(tile);
    return forms ? std::optional(allDirections[std::ranges::find(*forms, tile) - forms->begin()]) : std::nullopt;
}

Tile faced(Tile tile, Direction direction) {
    const auto forms = facingsOf(tile);
    return forms ? (*forms)[static_cast<int>(direction)] : tile;
}

quint8 sidesOf(Tile tile) {
    constexpr std::array sides{Direction::North, Direction::West, Direction::South, Direction::East};
    if (tile == Tile::ThinSouthEast)
        return sideBit(Direction::South) | sideBit(Direction::East);
    return tile >= Tile::ThinNorth && tile <= Tile::ThinEast ? sideBit(sides[codeOf(tile) - codeOf(Tile::ThinNorth)])
                                                             : 0;
}

Tile transformed(Tile tile, Transform transform) {
    const std::optional<Direction> facing = facingOf(tile);
    if (!facing)
        return tile;
    // A mirror reverses the order of a corner's two open sides.
    const bool isMirroredCorner =
        transform != Transform::Rotate && tile >= Tile::IceSouthEast && tile <= Tile::IceNorthEast;
    return faced(tile, transformedDirection(turned(*facing, isMirroredCorner ? 1 : 0), transform));
}

quint8 transformedSides(quint8 sides, Transform transform) {
    quint8 result = 0;
    for (const Direction side : allDirections) {
        if (sides & sideBit(side))
            result |= sideBit(transformedDirection(side, transform));
    }
    return result;
}

QString tileName(Tile tile) {
    using enum Tile;
    switch (faced(tile, Direction::North)) {
    // clang-format off
    case Floor: return Tr::tr("Floor");
    case Wall: return Tr::tr("Wall");
    case Chip: return Tr::tr("Chip");
    case Water: return Tr::tr("Water");
    case Fire: return Tr::tr("Fire");
    case InvisibleWall: return Tr::tr("Invisible wall");
    case ThinNorth: case ThinWest: case ThinSouth: case ThinEast: case ThinSouthEast: return Tr::tr("Thin wall");
    case Block: return Tr::tr("Block");
    case Dirt: return Tr::tr("Dirt");
    case Ice: return Tr::tr("Ice");
    case CloneBlock: return Tr::tr("Clone block");
    case ForceNorth: return Tr::tr("Force floor");
    case Exit: return Tr::tr("Exit");
    case BlueDoor: return Tr::tr("Blue door");
    case RedDoor: return Tr::tr("Red door");
    case GreenDoor: return Tr::tr("Green door");
    case YellowDoor: return Tr::tr("Yellow door");
    case IceNorthEast: return Tr::tr("Ice corner");
    case FakeBlueWall: return Tr::tr("Fake blue wall");
    case RealBlueWall: return Tr::tr("Real blue wall");
    case Thief: return Tr::tr("Thief");
    case Socket: return Tr::tr("Socket");
    case GreenButton: return Tr::tr("Green button");
    case RedButton: return Tr::tr("Red button");
    case ClosedToggle: return Tr::tr("Closed toggle");
    case OpenToggle: return Tr::tr("Open toggle");
    case BrownButton: return Tr::tr("Brown button");
    case BlueButton: return Tr::tr("Blue button");
    case Sink: return Tr::tr("Sink (teleport)");
    case Bomb: return Tr::tr("Bomb");
    case Trap: return Tr::tr("Trap");
    case AppearingWall: return Tr::tr("Appearing wall");
    case Gravel: return Tr::tr("Gravel");
    case Popup: return Tr::tr("Popup wall");
    case Hint: return Tr::tr("Hint");
    case CloneMachine: return Tr::tr("Clone machine");
    case ForceRandom: return Tr::tr("Random force floor");
    case DrownedPlayer: return Tr::tr("Drowned player");
    case BurnedPlayer: return Tr::tr("Burned player");
    case BombedPlayer: return Tr::tr("Bombed player");
    case SwimmingPlayer: return Tr::tr("Swimming player");
    case Bug: return Tr::tr("Bug");
    case Fireball: return Tr::tr("Fireball");
    case Ball: return Tr::tr("Ball");
    case Tank: return Tr::tr("Tank");
    case Glider: return Tr::tr("Glider");
    case Teeth: return Tr::tr("Teeth");
    case Walker: return Tr::tr("Walker");
    case Blob: return Tr::tr("Blob");
    case Paramecium: return Tr::tr("Paramecium");
    case BlueKey: return Tr::tr("Blue key");
    case RedKey: return Tr::tr("Red key");
    case GreenKey: return Tr::tr("Green key");
    case YellowKey: return Tr::tr("Yellow key");
    case Flippers: return Tr::tr("Flippers");
    case FireBoots: return Tr::tr("Fire boots");
    case Skates: return Tr::tr("Skates");
    case SuctionBoots: return Tr::tr("Suction boots");
    case Player: return Tr::tr("Player");
    case Goal: return Tr::tr("Goal");
    case Turtle: return Tr::tr("Turtle");
    case GrayButton: return Tr::tr("Gray button");
    // clang-format on
    default:
        break;
    }
    if (tile >= ExitAnimation && tile < SwimmingPlayer)
        return Tr::tr("Exit animation");
    if (QString name = tile >= FirstC2m ? c2mTileName(asC2mTile(tile)) : QString(); !name.isEmpty())
        return name;
    const QString code = QString::asprintf("%02X", codeOf(tile) & 0xFF);
    return tile >= FirstC2m ? Tr::tr("C2M tile %1").arg(code) : Tr::tr("Tile %1").arg(code);
}

} // namespace chancery::rooms
