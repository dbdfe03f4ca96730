#pragma once

#include "core/rooms/search/Engine.h"

#include <QString>

namespace chancery::rooms {

/// Values below 0x100 are the codes of CCL, named or not. A tile that faces has four in a row: north, west, south,
/// east.
enum class Tile : quint16 {
    Floor = 0x00,
    Wall,
    Chip,
    Water,
    Fire,
    InvisibleWall,
    ThinNorth,
    ThinWest,
    ThinSouth,
    ThinEast,
    Block,
    Dirt,
    Ice,
    ForceSouth,
    CloneBlock,
    ForceNorth = 0x12,
    ForceEast,
    ForceWest,
    Exit,
    BlueDoor,
    RedDoor,
    GreenDoor,
    YellowDoor,
    IceSouthEast,
    IceSouthWest,
    IceNorthWest,
    IceNorthEast,
    FakeBlueWall,
    RealBlueWall,
    Thief = 0x21,
    Socket,
    GreenButton,
    RedButton,
    ClosedToggle,
    OpenToggle,
    BrownButton,
    BlueButton,
    Sink, ///< A teleport.
    Bomb,
    Trap,
    AppearingWall,
    Gravel,
    Popup,
    Hint,
    ThinSouthEast,
    CloneMachine,
    ForceRandom,
    DrownedPlayer,
    BurnedPlayer,
    BombedPlayer,
    ExitAnimation = 0x39,
    SwimmingPlayer = 0x3C,
    Bug = 0x40,
    Fireball = 0x44,
    Ball = 0x48,
    Tank = 0x4C,
    Glider = 0x50,
    Teeth = 0x54,
    Walker = 0x58,
    Blob = 0x5C,
    Paramecium = 0x60,
    BlueKey = 0x64,
    RedKey,
    GreenKey,
    YellowKey,
    Flippers,
    FireBoots,
    Skates,
    SuctionBoots,
    Player,
    PlayerSouth = 0x6E,
    Goal = 0x100,
    Turtle,
    GrayButton,
    /// Plus its code there, a tile that only Chip's Challenge 2 has.
    FirstC2m = 0x200,
};

constexpr int codeOf(Tile tile) {
    return static_cast<int>(tile);
}
constexpr Tile operator+(Tile tile, int steps) {
    return static_cast<Tile>(codeOf(tile) + steps);
}
constexpr bool isPlayer(Tile tile) {
    return tile >= Tile::Player && tile <= Tile::Player + 3;
}
constexpr bool isMonster(Tile tile) {
    return tile >= Tile::Bug && tile < Tile::BlueKey;
}
/// Whether it stands on a ground, instead of being one.
bool isPiece(Tile tile);

/// Empty for a tile that does not face.
std::optional<Direction> facingOf(Tile tile);
/// The same tile facing that way; others are unchanged.
Tile faced(Tile tile, Direction direction);
/// The mask of `sideBit` for one of CCL's five thin walls, and 0 for any other tile.
quint8 sidesOf(Tile tile);

/// A quarter turn clockwise, or a mirror.
enum class Transform { Rotate, MirrorAcross, MirrorDown };
Tile transformed(Tile tile, Transform transform);
quint8 transformedSides(quint8 sides, Transform transform);

QString tileName(Tile tile);

} // namespace chancery::rooms
