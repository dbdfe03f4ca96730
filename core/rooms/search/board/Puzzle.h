#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

namespace chancery::rooms {

constexpr int maxSide = 32;

/// A square of the 32 × 32 grid. Rising numbers are reading order.
using Square = int;
using Squares = std::bitset<maxSide * maxSide>;

constexpr Square squareAt(int x, int y) {
    return y * maxSide + x;
}
constexpr int columnOf(Square square) {
    return square % maxSide;
}
constexpr int rowOf(Square square) {
    return square / maxSide;
}

enum class Direction : std::uint8_t { North, East, South, West };
inline constexpr std::array<Direction, 4> allDirections{Direction::North, Direction::East, Direction::South,
                                                        Direction::West};

constexpr Direction turned(Direction direction, int quarterTurnsClockwise) {
    return static_cast<Direction>((static_cast<int>(direction) + quarterTurnsClockwise) & 3);
}
constexpr Direction opposite(Direction direction) {
    return turned(direction, 2);
}
/// The bit of a side in a mask of thin walls: 1 north, 2 east, 4 south, 8 west.
constexpr std::uint8_t sideBit(Direction side) {
    return static_cast<std::uint8_t>(1 << static_cast<int>(side));
}

/// Empty past the edge of the grid.
constexpr std::optional<Square> neighbour(Square square, Direction direction) {
    const int x = columnOf(square) + (direction == Direction::East) - (direction == Direction::West);
    const int y = rowOf(square) + (direction == Direction::South) - (direction == Direction::North);
    return x >= 0 && y >= 0 && x < maxSide && y < maxSide ? std::optional(squareAt(x, y)) : std::nullopt;
}

/// What a square is to the rules. Water, and everything outside the room, is `Wall`.
enum class Ground : std::uint8_t {
    Wall,
    Floor,
    Sink,
    Goal,
    BrownButton,
    Trap,
    GreenButton,
    GrayButton,
    Toggle,
    Popup,
    Turtle,
    Dirt,
    Fire
};

enum class Metric { Pushes, Lines };

/// `Cc2` leaves out the moves that go wrong in Chip's Challenge 2: a slap needs a run-up, and only a resting block
/// holds a trap.
enum class RuleSet { Standard, Cc2 };

/// The fixed part of a room, already checked: what the rules and the search need of it.
struct Puzzle {
    struct Link {
        Square button = 0;
        Square trap = 0;
        bool operator==(const Link&) const = default;
    };

    std::array<Ground, maxSide * maxSide> ground{};
    std::array<std::uint8_t, maxSide * maxSide> thinWalls{}; ///< Masks of `sideBit`; either side of an edge will do.
    std::vector<Link> links;                                 ///< Default wiring included; both ends are inside.
    Squares closedToggles;                                   ///< As drawn.
    std::optional<Square> finish; ///< Floor that the player must be able to reach at the end.
    RuleSet rules = RuleSet::Standard;

    bool operator==(const Puzzle&) const = default;
};

/// Everything that moves or changes.
struct Position {
    Squares blocks;
    Square player = 0;
    Squares closedToggles;
    Squares spent; ///< Popups, turtles and dirt that have been entered; always those under a piece.

    bool operator==(const Position&) const = default;
};

/// One press of a key. What stands ahead decides whether it is a step, a push, a turtle push or a slap.
struct Move {
    Direction direction = Direction::North;
    std::optional<Direction> sidestep; ///< Where the player goes in a slap; empty for every other move.

    bool operator==(const Move&) const = default;
};
using Moves = std::vector<Move>;

} // namespace chancery::rooms
