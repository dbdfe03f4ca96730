#include "core/rooms/C2mTile.h"

#include "core/common/Tr.h"

namespace chancery::rooms {

QString c2mTileName(C2mTile tile) {
    using enum C2mTile;
    switch (tile) {
    // clang-format off
    case RedTeleport: return Tr::tr("Red teleport");
    case YellowTeleport: return Tr::tr("Yellow teleport");
    case GreenTeleport: return Tr::tr("Green teleport");
    case Slime: return Tr::tr("Slime");
    case IceBlock: return Tr::tr("Ice block");
    case ExtraChip: return Tr::tr("Extra chip");
    case SwivelSouthWest: case SwivelNorthWest: case SwivelNorthEast: case SwivelSouthEast: return Tr::tr("Swivel door");
    case TimeBonus: return Tr::tr("Time bonus");
    case Stopwatch: return Tr::tr("Stopwatch");
    case Transmogrifier: return Tr::tr("Transmogrifier");
    case Track: return Tr::tr("Railway track");
    case SteelWall: return Tr::tr("Steel wall");
    case Dynamite: return Tr::tr("Dynamite");
    case Helmet: return Tr::tr("Helmet");
    case SecondPlayer: return Tr::tr("Melinda");
    case TimidTeeth: return Tr::tr("Timid teeth");
    case HikingBoots: return Tr::tr("Hiking boots");
    case FirstPlayerOnly: return Tr::tr("Only for Chip");
    case SecondPlayerOnly: return Tr::tr("Only for Melinda");
    case LogicGate: return Tr::tr("Logic gate");
    case PinkButton: return Tr::tr("Pink button");
    case FlameJetOff: return Tr::tr("Flame jet, off");
    case FlameJetOn: return Tr::tr("Flame jet, on");
    case OrangeButton: return Tr::tr("Orange button");
    case Lightning: return Tr::tr("Lightning bolt");
    case YellowTank: return Tr::tr("Yellow tank");
    case YellowButton: return Tr::tr("Yellow button");
    case MirrorPlayer: return Tr::tr("Mirror Chip");
    case MirrorSecondPlayer: return Tr::tr("Mirror Melinda");
    case BowlingBall: return Tr::tr("Bowling ball");
    case Rover: return Tr::tr("Rover");
    case TimePenalty: return Tr::tr("Time penalty");
    case ColouredFloor: return Tr::tr("Coloured floor");
    case TrackSign: return Tr::tr("Railway sign");
    case ColouredWall: return Tr::tr("Coloured wall");
    case Letter: return Tr::tr("Letter floor");
    case PurpleFloor: return Tr::tr("Purple toggle floor");
    case PurpleWall: return Tr::tr("Purple toggle wall");
    case Flag10: case Flag100: case Flag1000: case FlagDouble: return Tr::tr("Bonus flag");
    case RealGreenWall: return Tr::tr("Real green wall");
    case FakeGreenWall: return Tr::tr("Fake green wall");
    case NoSign: return Tr::tr("No-entry sign");
    case ArrowBlock: return Tr::tr("Block with arrows");
    case FloorMimic: return Tr::tr("Floor mimic");
    case GreenBomb: return Tr::tr("Green bomb");
    case GreenChip: return Tr::tr("Green chip");
    case BlackButton: return Tr::tr("Black button");
    case SwitchOff: return Tr::tr("Switch, off");
    case SwitchOn: return Tr::tr("Switch, on");
    case KeyThief: return Tr::tr("Key thief");
    case Ghost: return Tr::tr("Ghost");
    case Foil: return Tr::tr("Steel foil");
    case SecretEye: return Tr::tr("Secret eye");
    case Bribe: return Tr::tr("Bribe");
    case SpeedBoots: return Tr::tr("Speed boots");
    case Hook: return Tr::tr("Hook");
        // clang-format on
    }
    return {};
}

QList<Tile> namedC2mTiles() {
    QList<Tile> tiles;
    for (Tile tile = Tile::FirstC2m; tile <= tileOf(C2mTile::Hook); tile = tile + 1) {
        if (!c2mTileName(asC2mTile(tile)).isEmpty())
            tiles << tile;
    }
    return tiles;
}

} // namespace chancery::rooms
