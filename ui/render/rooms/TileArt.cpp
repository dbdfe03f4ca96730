#include "ui/render/rooms/TileArt.h"

#include "ui/render/rooms/C2mArt.h"
#include "ui/render/rooms/Motifs.h"

namespace chancery::render {
namespace {

using rooms::Tile;

/// Tiles whose art is drawn facing north, and turned.
void drawFacing(Sketch& art, Tile tile, const Colours& colours) {
    switch (tile) {
    case Tile::Player:
        drawPlayer(art, Colours::light().accent);
        break;
    case Tile::SwimmingPlayer:
        drawWater(art);
        drawPlayer(art, hue::teal);
        break;
    case Tile::CloneBlock:
        drawBlock(art);
        art.fill(hue::dark).shape({{0, -24}, {20, 12}, {-20, 12}});
        break;
    case Tile::ForceNorth:
        art.ground(hue::mint)
            .stroke(hue::green, 9)
            .line({{-24, -4}, {0, -28}, {24, -4}})
            .line({{-24, 28}, {0, 4}, {24, 28}});
        break;
    case Tile::IceNorthEast:
        art.ground(hue::ice)
            .fill(wallColour(colours))
            .curve({{-50, -50}, {-50, 0}, {-50, 50}, {0, 50}, {50, 50}, {50, 45}, {50, 40}, {-40, 40}, {-40, -50}});
        break;
    case Tile::Bug:
        art.stroke(colours.ink, 5).line({{-33, -16}, {33, 24}}).line({{33, -16}, {-33, 24}}).line({{-35, 4}, {35, 4}});
        art.solid(hue::orange).disc(12, 0, -27).oval(0, 8, 19, 28);
        break;
    case Tile::Fireball:
        art.solid(hue::orange).star(8, 38, 22).fill(hue::yellow).disc(14).fill(hue::dark).disc(5, 0, -24);
        break;
    case Tile::Ball:
        art.solid(hue::pink).disc(30).fill(hue::white).shape({{0, -22}, {11, -5}, {-11, -5}});
        break;
    case Tile::Tank:
        drawTank(art, hue::blue);
        break;
    case Tile::Glider:
        art.solid(hue::steel).shape({{0, -38}, {35, 33}, {0, 14}, {-35, 33}});
        break;
    case Tile::Teeth:
        drawTeeth(art, hue::red);
        break;
    case Tile::Walker:
        art.stroke(hue::teal, 9).line({{0, -28}, {0, 28}}).solid(hue::teal).disc(15, 0, -22).disc(10, 0, 27);
        break;
    case Tile::Blob:
        art.solid(hue::green)
            .curve({{0, -32}, {40, -40}, {32, 0}, {42, 40}, {0, 30}, {-44, 42}, {-32, 0}, {-38, -36}, {0, -32}});
        art.fill(hue::white).disc(6, -11, -14).disc(6, 11, -14);
        break;
    case Tile::Paramecium:
        art.dashes(hue::violet, 6)
            .oval(0, 0, 25, 41)
            .solid(hue::violet)
            .oval(0, 0, 17, 34)
            .fill(hue::white)
            .disc(6, 0, -17);
        break;
    default:
        break;
    }
}

/// The tiles of the room rules.
bool drawRoomTile(Sketch& art, Tile tile, const Colours& colours) {
    switch (tile) {
    case Tile::Wall:
        drawWall(art, wallColour(colours));
        break;
    case Tile::Block:
        drawBlock(art);
        break;
    case Tile::Sink:
        art.fill(hue::teal)
            .disc(41)
            .fill(0x0B6F78)
            .disc(29)
            .fill(0x083642)
            .disc(16)
            .stroke(0xB8F4F0, 4)
            .curve({{-30, -17}, {-16, -38}, {10, -33}});
        break;
    case Tile::Goal:
        art.fill(QColor(47, 163, 92, 70)).square(46, 12).stroke(hue::green, 7).disc(19).fill(hue::green).disc(6);
        break;
    case Tile::Water:
        drawWater(art);
        break;
    case Tile::Fire:
        art.ground(mix(floorColour(colours), hue::orange, 0.45F));
        drawFlame(art);
        break;
    case Tile::Dirt:
        art.ground(hue::earth)
            .fill(hue::brown)
            .disc(6, -24, -22)
            .disc(5, 20, -28)
            .disc(7, 4, 2)
            .disc(5, -26, 24)
            .disc(6, 27, 25);
        break;
    case Tile::Turtle:
        art.ground(hue::water)
            .fill(hue::mint)
            .disc(10, 0, -36)
            .disc(8, -27, -20)
            .disc(8, 27, -20)
            .disc(8, -25, 28)
            .disc(8, 25, 28);
        art.solid(hue::green).oval(0, 4, 27, 31).stroke(hue::mint, 4).star(3, 15, 15);
        break;
    case Tile::Popup:
        art.stroke(hue::steel, 6).square(39).fill(hue::steel).shape({{0, -22}, {22, 6}, {-22, 6}}).box(-22, 13, 44, 8);
        break;
    case Tile::BrownButton:
        drawButton(art, hue::brown, "B");
        break;
    case Tile::GreenButton:
        drawButton(art, hue::green, "G");
        break;
    case Tile::GrayButton:
        drawButton(art, hue::steel, "Y");
        break;
    case Tile::Trap:
        art.fill(hue::brown)
            .square(46, 12)
            .fill(hue::dark)
            .disc(34)
            .fill(hue::brown)
            .star(8, 36, 22)
            .fill(hue::dark)
            .disc(18);
        break;
    case Tile::ClosedToggle:
        drawWall(art, wallColour(colours));
        art.stroke(0x5FD68C, 8).square(41).line({{-16, -16}, {16, 16}}).line({{16, -16}, {-16, 16}});
        break;
    case Tile::OpenToggle:
        art.dashes(hue::green, 7).square(42, 4);
        break;
    default:
        return false;
    }
    return true;
}

/// The rest of Chip's Challenge.
bool drawGameTile(Sketch& art, Tile tile) {
    const auto lockColour = [tile](Tile blue) {
        return std::array{hue::blue, hue::red, hue::green, hue::yellow}[codeOf(tile) - codeOf(blue)];
    };
    const auto lockLetter = [tile](Tile blue) { return QString(QChar(u"BRGY"[codeOf(tile) - codeOf(blue)])); };
    switch (tile) {
    case Tile::Chip:
        drawChip(art, 0x3B4258);
        break;
    case Tile::Socket:
        art.ground(0x3B4258).dashes(hue::yellow, 8).square(38, 0).stroke(hue::steel, 5).box(-14, -22, 28, 44, 3);
        break;
    case Tile::Exit:
        art.ground(hue::blue)
            .fill(hue::white)
            .box(-26, -36, 52, 72, 6)
            .fill(hue::blue)
            .shape({{-16, -7}, {0, -7}, {0, -19}, {19, 0}, {0, 19}, {0, 7}, {-16, 7}});
        break;
    case Tile::BlueDoor:
    case Tile::RedDoor:
    case Tile::GreenDoor:
    case Tile::YellowDoor:
        drawWall(art, lockColour(Tile::BlueDoor));
        art.fill(hue::dark)
            .disc(21, 0, -12)
            .shape({{0, -10}, {16, 36}, {-16, 36}})
            .text(lockLetter(Tile::BlueDoor), hue::white, 26, -12);
        break;
    case Tile::BlueKey:
    case Tile::RedKey:
    case Tile::GreenKey:
    case Tile::YellowKey:
        art.solid(lockColour(Tile::BlueKey))
            .box(-6, -4, 12, 43)
            .box(6, 22, 14, 11)
            .disc(22, 0, -19)
            .text(lockLetter(Tile::BlueKey), hue::white, 26, -19);
        break;
    case Tile::Ice:
        art.ground(hue::ice).stroke(hue::white, 6).line({{-28, 6}, {6, -28}}).line({{-8, 26}, {26, -8}});
        break;
    case Tile::ForceRandom:
        art.ground(hue::mint).fill(hue::green).star(4, 42, 13);
        break;
    case Tile::InvisibleWall:
        art.dashes(hue::steel, 6).square(40, 0);
        break;
    case Tile::AppearingWall:
        art.dashes(hue::steel, 6).square(40, 0).fill(hue::steel).square(18, 4);
        break;
    case Tile::RealBlueWall:
        drawWall(art, hue::blue);
        break;
    case Tile::FakeBlueWall:
        drawWall(art, hue::blue);
        art.dashes(hue::white, 5).square(24, 0);
        break;
    case Tile::Thief:
        drawThief(art, 0x4A5270);
        break;
    case Tile::RedButton:
        drawButton(art, hue::red, "C");
        break;
    case Tile::BlueButton:
        drawButton(art, hue::blue, "T");
        break;
    case Tile::Bomb:
        drawBomb(art, hue::red);
        break;
    case Tile::Gravel:
        art.ground(0xB4B8C2)
            .fill(0x767C8C)
            .oval(-24, -24, 12, 8)
            .oval(18, -20, 9, 12)
            .oval(-4, 4, 10, 8)
            .oval(-26, 28, 8, 9)
            .oval(24, 26, 13, 9);
        break;
    case Tile::Hint:
        art.solid(hue::yellow).disc(32).text("?", hue::dark, 48);
        break;
    case Tile::CloneMachine:
        drawWall(art, hue::steel);
        art.stroke(hue::red, 7).box(-30, -30, 42, 42, 5).box(-12, -12, 42, 42, 5);
        break;
    case Tile::Flippers:
        drawBoot(art, hue::blue, "W");
        break;
    case Tile::FireBoots:
        drawBoot(art, hue::red, "F");
        break;
    case Tile::Skates:
        drawBoot(art, hue::teal, "I");
        break;
    case Tile::SuctionBoots:
        drawBoot(art, hue::green, "S");
        break;
    case Tile::DrownedPlayer:
    case Tile::BurnedPlayer:
    case Tile::BombedPlayer:
        art.solid(tile == Tile::DrownedPlayer  ? hue::water
                  : tile == Tile::BurnedPlayer ? hue::orange
                                               : hue::steel)
            .star(10, 42, 30)
            .text("××", hue::dark, 32);
        break;
    default:
        if (tile < Tile::ExitAnimation || tile >= Tile::SwimmingPlayer)
            return false;
        art.ground(hue::blue).fill(hue::white).star(5, 40 - 8 * (codeOf(tile) - codeOf(Tile::ExitAnimation)), 14);
    }
    return true;
}

} // namespace

QColor floorColour(const Colours& colours) {
    return colours.isDark ? 0x272B36 : 0xF8F6F0;
}

QColor wallColour(const Colours& colours) {
    return colours.isDark ? 0x555E78 : 0x515A73;
}

void paintTile(QPainter& painter, const QRectF& square, Tile tile, const Colours& colours) {
    if (tile == Tile::Floor || sidesOf(tile) != 0)
        return paintThinWalls(painter, square, sidesOf(tile), colours);
    Sketch art(painter, square);
    if (const std::optional<rooms::Direction> facing = facingOf(tile)) {
        drawFacing(art.turn(90 * static_cast<int>(*facing)), faced(tile, rooms::Direction::North), colours);
    } else if (tile >= Tile::FirstC2m ? !drawC2mTile(art, asC2mTile(tile), colours)
                                      : !drawRoomTile(art, tile, colours) && !drawGameTile(art, tile)) {
        const QColor colour = tile >= Tile::FirstC2m ? hue::violet : hue::pink;
        art.fill(colours.tint(colour, 0.3F))
            .square(42)
            .text(QString::asprintf("%02X", codeOf(tile) & 0xFF), colours.ink, 42);
    }
}

void paintThinWalls(QPainter& painter, const QRectF& square, quint8 sides, const Colours& colours) {
    for (const rooms::Direction side : rooms::allDirections) {
        if (sides & sideBit(side))
            Sketch(painter, square)
                .turn(90 * static_cast<int>(side))
                .fill(mix(wallColour(colours), colours.ink, 0.5F))
                .box(-50, -50, 100, 13, 3);
    }
}

} // namespace chancery::render
