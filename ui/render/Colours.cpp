#include "ui/render/Colours.h"

#include <QPalette>

#include <array>

namespace chancery::render {

Colours Colours::light() {
    return {.isDark = false,
            .paper = 0xFFFFFF,
            .desk = 0xE9EBF0,
            .ink = 0x1D2230,
            .faintInk = 0x626A7C,
            .rule = 0xD3D7E0,
            .accent = 0x4457D5,
            .onAccent = 0xFFFFFF,
            .error = 0xC5303A,
            .warning = 0xA86400,
            .good = 0x1C8150};
}

Colours Colours::dark() {
    return {.isDark = true,
            .paper = 0x1E2129,
            .desk = 0x16181E,
            .ink = 0xE6E8EE,
            .faintInk = 0x9BA3B5,
            .rule = 0x3C414F,
            .accent = 0x8C9BFF,
            .onAccent = 0x12152B,
            .error = 0xFF8088,
            .warning = 0xF0B450,
            .good = 0x5CCB94};
}

Colours Colours::of(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128 ? dark() : light();
}

QColor Colours::series(int index) const {
    constexpr std::array<QRgb, 8> hues{0x4457D5, 0xD9730D, 0x12917E, 0xC2418F, 0x7A8B1E, 0x8755C9, 0x2492C9, 0x96603C};
    const QColor hue(hues[static_cast<std::size_t>(index) % hues.size()]);
    return isDark ? mix(hue, Qt::white, 0.35F) : hue;
}

QColor Colours::tint(const QColor& colour, float strength) const {
    return mix(paper, colour, strength);
}

QColor mix(const QColor& from, const QColor& to, float share) {
    const auto between = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(between(from.redF(), to.redF()), between(from.greenF(), to.greenF()),
                            between(from.blueF(), to.blueF()));
}

} // namespace chancery::render
