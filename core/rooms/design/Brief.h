#pragma once

#include "core/rooms/design/Measures.h"

namespace chancery::rooms {

enum class Aim { Pushes, Lines, Interest };

/// What the length of a design with this aim counts.
constexpr Metric metricFor(Aim aim) {
    return aim == Aim::Lines ? Metric::Lines : Metric::Pushes;
}

/// Of the walls: left and right alike, top and bottom too, or the same after half a turn.
enum class Symmetry { None, Mirror, DoubleMirror, HalfTurn };

} // namespace chancery::rooms

namespace chancery::rooms::design {

/// What the designer is asked for, already checked. Its frame has its corner at 0,0.
struct Brief {
    int width = 1;
    int height = 1;
    /// The frame as drawn, with the tiles and links that are now outside the room, since a change may let them in.
    Puzzle drawn;
    bool isBlank = false; ///< Nothing is drawn, so each search begins with a random room.
    Squares free;         ///< Plain walls, floor, goals and sinks that may change.
    Squares needed;       ///< What must stay inside the room.
    int newGoals = 0;     ///< To be put on free squares, besides those drawn.
    int newSinks = 0;

    std::optional<int> maxBlocks;
    StartRule startRule;
    Aim aim = Aim::Interest;
    Symmetry symmetry = Symmetry::None;

    /// The squares that the symmetry makes alike, this one first. Some may be the same.
    std::array<Square, 4> imagesOf(Square square) const {
        const int x = columnOf(square);
        const int y = rowOf(square);
        const Square across = squareAt(width - 1 - x, y);
        const Square down = squareAt(x, height - 1 - y);
        const Square opposite = squareAt(width - 1 - x, height - 1 - y);
        switch (symmetry) {
        case Symmetry::Mirror:
            return {square, across, square, across};
        case Symmetry::DoubleMirror:
            return {square, across, down, opposite};
        case Symmetry::HalfTurn:
            return {square, opposite, square, opposite};
        case Symmetry::None:
            break;
        }
        return {square, square, square, square};
    }

    /// Calls `visit(square)` in reading order.
    void forEachSquare(auto&& visit) const {
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x)
                visit(squareAt(x, y));
        }
    }

    SurveyOptions surveyOptions() const { return {metricFor(aim), maxBlocks, startRule}; }
};

/// A tidy room with its start.
struct Find {
    Puzzle room; ///< Only what is inside.
    Layout layout;
    Measures measures;
    double score = 0; ///< What the brief aims at.
};

} // namespace chancery::rooms::design
