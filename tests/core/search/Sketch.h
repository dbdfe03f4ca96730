#pragma once

#include "core/rooms/search/Engine.h"

#include <string_view>

namespace chancery::test {

/// A puzzle from rows of `.room` characters divided by `/`, without wiring or thin walls. `@` is the finish square.
inline rooms::Puzzle sketch(std::string_view rows) {
    using enum rooms::Ground;
    constexpr std::string_view signs = "#-@T.BUGYXOPQDF";
    constexpr std::array grounds{Wall,       Floor,  Floor,  Sink,  Goal,   BrownButton, Trap, GreenButton,
                                 GrayButton, Toggle, Toggle, Popup, Turtle, Dirt,        Fire};
    rooms::Puzzle puzzle;
    rooms::Square square = 0;
    for (const char sign : rows) {
        if (sign == '/') {
            square = rooms::squareAt(0, rooms::rowOf(square - 1) + 1);
            continue;
        }
        puzzle.ground[square] = grounds.at(signs.find(sign));
        puzzle.closedToggles[square] = sign == 'X';
        if (sign == '@')
            puzzle.finish = square;
        ++square;
    }
    return puzzle;
}

} // namespace chancery::test
