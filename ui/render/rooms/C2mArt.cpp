#include "ui/render/rooms/C2mArt.h"

#include "ui/render/rooms/Motifs.h"
#include "ui/render/rooms/TileArt.h"

namespace chancery::render {
namespace {

using enum rooms::C2mTile;

void drawFlag(Sketch& art, const QColor& colour, const char* value) {
    art.stroke(hue::steel, 6).line({{-36, -34}, {-36, 38}});
    art.solid(colour).box(-36, -34, 76, 44, 4).text(value, hue::white, 27, -12);
}

void drawClock(Sketch& art, const QColor& colour, const char* sign) {
    art.solid(colour).box(-8, -42, 16, 14).disc(33, 0, 5).fill(hue::white).disc(24, 0, 5).text(sign, hue::dark, 38, 4);
}

void drawSign(Sketch& art, const QColor& colour) {
    art.fill(colour.lighter(150)).square(44).stroke(colour, 8).square(40).solid(colour).disc(18);
}

bool drawC2mGround(Sketch& art, rooms::C2mTile tile, const Colours& colours) {
    switch (tile) {
    case RedTeleport:
        drawTeleport(art, hue::red, "R");
        break;
    case YellowTeleport:
        drawTeleport(art, hue::yellow, "Y");
        break;
    case GreenTeleport:
        drawTeleport(art, hue::green, "G");
        break;
    case Slime:
        art.ground(0x7CC242).stroke(0xDDF5B5, 5).disc(12, -18, -16).disc(8, 20, -4).disc(10, -2, 24);
        break;
    case SwivelSouthWest:
    case SwivelNorthWest:
    case SwivelNorthEast:
    case SwivelSouthEast:
        art.turn(90 * (static_cast<int>(tile) - static_cast<int>(SwivelSouthWest)));
        art.stroke(hue::green, 11).line({{-42, -42}, {-42, 42}, {42, 42}}).fill(hue::green).disc(9);
        break;
    case Transmogrifier:
        art.fill(hue::violet).disc(41).fill(hue::yellow).star(6, 32, 12).fill(hue::dark).disc(8);
        break;
    case Track:
        art.ground(0xB4B8C2).stroke(hue::brown, 9).line({{-32, -30}, {32, -30}}).line({{-32, 0}, {32, 0}});
        art.line({{-32, 30}, {32, 30}}).fill(hue::dark).box(-22, -50, 7, 100).box(15, -50, 7, 100);
        break;
    case SteelWall:
        drawWall(art, hue::steel);
        art.fill(hue::dark).disc(4, -32, -32).disc(4, 32, -32).disc(4, -32, 32).disc(4, 32, 32);
        break;
    case ColouredFloor:
        art.ground(mix(floorColour(colours), hue::pink, 0.3F));
        break;
    case ColouredWall:
        drawWall(art, QColor(hue::pink).darker(130));
        break;
    case Letter:
        art.stroke(hue::steel, 4).square(40).text("A", colours.ink, 52);
        break;
    case RealGreenWall:
    case FakeGreenWall:
        drawWall(art, hue::green);
        if (tile == FakeGreenWall)
            art.dashes(hue::white, 5).square(24, 0);
        break;
    case FirstPlayerOnly:
        drawSign(art, hue::blue);
        art.text("C", hue::white, 26);
        break;
    case SecondPlayerOnly:
        drawSign(art, hue::pink);
        art.text("M", hue::white, 26);
        break;
    case KeyThief:
        drawThief(art, hue::red);
        break;
    default:
        return false;
    }
    return true;
}

bool drawC2mMachine(Sketch& art, rooms::C2mTile tile, const Colours& colours) {
    switch (tile) {
    case LogicGate:
        art.stroke(hue::red, 6).line({{0, -46}, {0, 46}}).solid(hue::steel).shape({{0, -24}, {28, 26}, {-28, 26}});
        break;
    case PinkButton:
        drawButton(art, hue::pink, "P");
        break;
    case OrangeButton:
        drawButton(art, hue::orange, "O");
        break;
    case YellowButton:
        drawButton(art, hue::yellow, "T");
        break;
    case BlackButton:
        drawButton(art, hue::dark, "K");
        break;
    case FlameJetOff:
    case FlameJetOn:
        art.solid(hue::steel).square(38).fill(hue::dark).disc(24);
        if (tile == FlameJetOn)
            drawFlame(art);
        break;
    case PurpleFloor:
        art.dashes(hue::violet, 7).square(42, 4);
        break;
    case PurpleWall:
        drawWall(art, wallColour(colours));
        art.stroke(QColor(hue::violet).lighter(130), 8).square(41);
        break;
    case SwitchOff:
    case SwitchOn:
        art.solid(hue::steel).box(-38, -20, 76, 40, 20);
        art.solid(tile == SwitchOn ? hue::green : hue::dark).disc(15, tile == SwitchOn ? 18 : -18);
        break;
    default:
        return false;
    }
    return true;
}

bool drawC2mItem(Sketch& art, rooms::C2mTile tile) {
    switch (tile) {
    case ExtraChip:
        drawChip(art, hue::blue);
        break;
    case GreenChip:
        drawChip(art, hue::green);
        break;
    case GreenBomb:
        drawBomb(art, hue::green);
        break;
    case TimeBonus:
        drawClock(art, hue::green, "+");
        break;
    case TimePenalty:
        drawClock(art, hue::red, "−");
        break;
    case Stopwatch:
        drawClock(art, hue::steel, "II");
        break;
    case Dynamite:
        art.stroke(hue::brown, 5).curve({{0, -20}, {2, -40}, {22, -36}}).solid(hue::red);
        art.box(-27, -20, 18, 56, 5).box(-9, -20, 18, 56, 5).box(9, -20, 18, 56, 5);
        break;
    case Helmet:
        art.solid(hue::yellow).curve({{-30, 16}, {-30, -28}, {0, -28}, {30, -28}, {30, 16}}).box(-38, 14, 76, 11, 5);
        break;
    case HikingBoots:
        drawBoot(art, hue::brown, "H");
        break;
    case SpeedBoots:
        drawBoot(art, hue::orange, "»");
        break;
    case Lightning:
        art.solid(hue::yellow).shape({{12, -40}, {-24, 6}, {-3, 6}, {-12, 40}, {24, -8}, {3, -8}});
        break;
    case BowlingBall:
        art.solid(0x4A5270).disc(32).fill(hue::white).disc(5, -4, -16).disc(5, 12, -10).disc(5, 0, 2);
        break;
    case TrackSign:
        art.solid(hue::yellow).disc(34).stroke(hue::dark, 7).line({{-20, -20}, {20, 20}}).line({{20, -20}, {-20, 20}});
        break;
    case NoSign:
        art.stroke(hue::red, 9).disc(34).line({{-23, -23}, {23, 23}});
        break;
    case Flag10:
        drawFlag(art, hue::teal, "10");
        break;
    case Flag100:
        drawFlag(art, hue::blue, "100");
        break;
    case Flag1000:
        drawFlag(art, hue::violet, "1k");
        break;
    case FlagDouble:
        drawFlag(art, hue::red, "×2");
        break;
    case Foil:
        art.solid(0xC5CAD6).box(-34, -10, 68, 40).solid(hue::steel).box(-38, -28, 76, 20, 10);
        break;
    case SecretEye:
        art.solid(hue::white).oval(0, 0, 38, 22).fill(hue::blue).disc(16).fill(hue::dark).disc(7);
        break;
    case Bribe:
        art.solid(hue::green).box(-38, -23, 76, 46, 4).text("$", hue::white, 36);
        break;
    case Hook:
        art.stroke(hue::steel, 10).curve({{12, -36}, {12, -10}, {12, 10}, {12, 36}, {-8, 34}, {-28, 30}, {-24, 6}});
        break;
    default:
        return false;
    }
    return true;
}

bool drawC2mPiece(Sketch& art, rooms::C2mTile tile, const Colours& colours) {
    switch (tile) {
    case IceBlock:
        art.solid(hue::ice).square(36).stroke(hue::white, 6).line({{-20, 4}, {4, -20}}).line({{-6, 20}, {20, -6}});
        break;
    case ArrowBlock:
        art.solid(hue::violet).square(36).fill(hue::white).star(4, 28, 9);
        break;
    case SecondPlayer:
        drawPlayer(art.turn(180), hue::pink);
        break;
    case MirrorPlayer:
    case MirrorSecondPlayer:
        drawPlayer(art.turn(180), tile == MirrorPlayer ? hue::blue : hue::pink);
        art.dashes(colours.ink, 5).disc(43);
        break;
    case TimidTeeth:
        drawTeeth(art, hue::blue);
        break;
    case YellowTank:
        drawTank(art, hue::yellow);
        break;
    case Rover:
        art.solid(hue::orange).disc(32).fill(hue::dark).disc(18).fill(hue::yellow).disc(7, 0, -8);
        break;
    case FloorMimic:
        art.solid(floorColour(colours)).square(38, 2).fill(hue::red).disc(6, -14, -8).disc(6, 14, -8);
        break;
    case Ghost:
        art.solid(0xE8EBF2).curve({{-28, 34}, {-36, -36}, {0, -36}, {36, -36}, {28, 34}, {0, 14}, {-28, 34}});
        art.fill(hue::dark).disc(6, -10, -10).disc(6, 10, -10);
        break;
    default:
        return false;
    }
    return true;
}

} // namespace

bool drawC2mTile(Sketch& art, rooms::C2mTile tile, const Colours& colours) {
    return drawC2mGround(art, tile, colours) || drawC2mMachine(art, tile, colours) || drawC2mItem(art, tile) ||
           drawC2mPiece(art, tile, colours);
}

} // namespace chancery::render
