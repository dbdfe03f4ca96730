#pragma once

#include "core/rooms/Level.h"

/// What a finish adds to a room, as it is built and as it is found again in a level.
namespace chancery::rooms {

/// The shelf of a teleport finish, without the wall round it. The exit is its upper-left square.
Level shelfFor(int blocks);

/// A straight row of bombs, water or traps that is the only way to the only exit.
struct ExitLane {
    Tile tile = Tile::Floor;
    QList<QPoint> squares; ///< From the one beside the exit.
    Direction toExit = Direction::North;

    QPoint exit() const { return squares.first() + stepOf(toExit); }
    /// The square from which it is entered.
    QPoint mouth() const { return squares.last() - stepOf(toExit); }
};
std::optional<ExitLane> exitLaneOf(const Level& level);

/// The button of each trap of the lane, if each has just one, which works nothing else.
std::optional<QList<QPoint>> buttonsOfLane(const Level& level, const ExitLane& lane);

} // namespace chancery::rooms
