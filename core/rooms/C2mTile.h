#pragma once

#include "core/rooms/Tile.h"

#include <QList>

namespace chancery::rooms {

/// The tiles that only Chip's Challenge 2 has, by their codes there.
enum class C2mTile : quint8 {
    RedTeleport = 0x10,
    YellowTeleport = 0x12,
    GreenTeleport,
    Slime = 0x15,
    IceBlock = 0x1A,
    ExtraChip = 0x2B,
    SwivelSouthWest = 0x48,
    SwivelNorthWest,
    SwivelNorthEast,
    SwivelSouthEast,
    TimeBonus,
    Stopwatch,
    Transmogrifier,
    Track,
    SteelWall,
    Dynamite,
    Helmet,
    SecondPlayer = 0x56,
    TimidTeeth,
    HikingBoots = 0x59,
    FirstPlayerOnly,
    SecondPlayerOnly,
    LogicGate,
    PinkButton = 0x5E,
    FlameJetOff,
    FlameJetOn,
    OrangeButton,
    Lightning,
    YellowTank,
    YellowButton,
    MirrorPlayer,
    MirrorSecondPlayer,
    BowlingBall = 0x68,
    Rover,
    TimePenalty,
    ColouredFloor,
    TrackSign = 0x6F,
    ColouredWall,
    Letter,
    PurpleFloor,
    PurpleWall,
    Flag10 = 0x7A,
    Flag100,
    Flag1000,
    RealGreenWall,
    FakeGreenWall,
    NoSign,
    FlagDouble,
    ArrowBlock,
    FloorMimic,
    GreenBomb,
    GreenChip,
    BlackButton = 0x87,
    SwitchOff,
    SwitchOn,
    KeyThief,
    Ghost,
    Foil,
    SecretEye = 0x8E,
    Bribe,
    SpeedBoots,
    Hook = 0x92,
};

constexpr Tile tileOf(C2mTile tile) {
    return Tile::FirstC2m + static_cast<int>(tile);
}

/// `tile` is `Tile::FirstC2m` or later. Its code need not be one that the game uses.
constexpr C2mTile asC2mTile(Tile tile) {
    return static_cast<C2mTile>(codeOf(tile) & 0xFF);
}

/// Empty for a code that the game does not use.
QString c2mTileName(C2mTile tile);
QList<Tile> namedC2mTiles();

} // namespace chancery::rooms
