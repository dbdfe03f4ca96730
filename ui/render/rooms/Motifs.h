#pragma once

#include "ui/render/rooms/Sketch.h"

/// Drawings that several tiles share.
namespace chancery::render {

inline void drawWall(Sketch& art, const QColor& colour) {
    art.ground(colour).fill(colour.lighter(116)).square(43, 7);
}

inline void drawBlock(Sketch& art) {
    art.solid(hue::wood).square(36).stroke(QColor(hue::wood).darker(135), 5).square(23, 2);
    art.line({{-23, -23}, {23, 23}}).line({{23, -23}, {-23, 23}});
}

inline void drawFlame(Sketch& art) {
    art.fill(hue::red).curve({{2, -40},
                              {42, -2},
                              {27, 22},
                              {16, 39},
                              {0, 38},
                              {-36, 34},
                              {-28, -2},
                              {-26, -12},
                              {-18, -22},
                              {-14, -8},
                              {-9, -8},
                              {-10, -26},
                              {2, -40}});
    art.fill(hue::yellow).curve({{1, 0}, {28, 30}, {0, 33}, {-25, 30}, {1, 0}});
}

inline void drawWater(Sketch& art) {
    art.ground(hue::water).stroke(0xCFE7FC, 5);
    for (const double y : {-18, 18})
        art.curve({{-32, y}, {-21, y - 12}, {-11, y}, {0, y + 12}, {11, y}, {21, y - 12}, {32, y}});
}

inline void drawPlayer(Sketch& art, const QColor& colour) {
    art.solid(colour).disc(34).fill(hue::white).disc(10, -13, -11).disc(10, 13, -11);
    art.fill(hue::dark).disc(5, -13, -14).disc(5, 13, -14);
}

inline void drawButton(Sketch& art, const QColor& colour, const char* letter) {
    art.fill(QColor(128, 128, 140, 70)).disc(33).solid(colour).disc(23).text(letter, hue::white, 28);
}

inline void drawBoot(Sketch& art, const QColor& colour, const char* letter) {
    art.solid(colour)
        .shape({{-26, -34}, {6, -34}, {6, 2}, {33, 14}, {33, 32}, {-26, 32}})
        .text(letter, hue::white, 34, 12);
}

inline void drawTank(Sketch& art, const QColor& colour) {
    art.fill(hue::steel)
        .box(-35, -24, 70, 60, 8)
        .solid(colour)
        .box(-21, -18, 42, 48, 6)
        .box(-5, -42, 10, 44)
        .disc(12, 0, 6);
}

inline void drawTeeth(Sketch& art, const QColor& colour) {
    art.solid(colour)
        .disc(34)
        .fill(hue::white)
        .shape({{-24, -4}, {-16, -24}, {-8, -8}, {0, -28}, {8, -8}, {16, -24}, {24, -4}})
        .disc(6, -12, 14)
        .disc(6, 12, 14);
}

inline void drawChip(Sketch& art, const QColor& colour) {
    art.stroke(hue::steel, 6);
    for (const double y : {-18, 0, 18})
        art.line({{-33, y}, {33, y}});
    art.solid(colour).box(-21, -33, 42, 66, 5).fill(hue::yellow).disc(6, 0, -18);
}

inline void drawThief(Sketch& art, const QColor& colour) {
    art.solid(colour)
        .disc(34)
        .fill(hue::dark)
        .box(-36, -17, 72, 24, 10)
        .fill(hue::white)
        .oval(-13, -5, 8, 5)
        .oval(13, -5, 8, 5);
}

inline void drawBomb(Sketch& art, const QColor& colour) {
    art.stroke(hue::brown, 6)
        .curve({{8, -14}, {12, -36}, {28, -30}})
        .solid(colour)
        .disc(28, -2, 9)
        .fill(hue::yellow)
        .disc(8, 30, -30)
        .fill(hue::white)
        .disc(5, -13, -2);
}

inline void drawTeleport(Sketch& art, const QColor& colour, const char* letter) {
    art.fill(colour).disc(41).fill(colour.darker(150)).disc(29).fill(colour.darker(300)).disc(18);
    art.text(letter, hue::white, 26);
}

} // namespace chancery::render
