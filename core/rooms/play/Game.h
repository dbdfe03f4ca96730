#pragma once

#include "core/rooms/Room.h"

namespace chancery::rooms {

/// Everything that changes in play.
struct GameState {
    Position position;
    Squares filled;                 ///< Bombs and water that have taken a block.
    std::optional<Direction> runUp; ///< The step just made, where the rules ask for one before a slap.

    bool operator==(const GameState&) const = default;
};

/// One move, and all that followed from it.
struct Turn {
    GameState state;
    Move move;
    MoveKind kind = MoveKind::Step;
    Square blockFrom = 0; ///< These three mean nothing after a step.
    Square blockTo = 0;
    bool isBlockGone = false; ///< It sank, exploded, or left by a teleport or over ice.
};

/// Whether the level is played to its exit. With goals, one sink or a search region, it is a room that has an exit
/// drawn.
bool isPlayedToExit(const Level& level);

/// A level as it is played. A room is won by the rules of rooms. A level with an exit adds to those bombs, water,
/// teleports, ice, chips and sockets. A move that would kill the player is not allowed.
class Game {
public:
    /// Fails for a level with an exit and a tile that these rules do not know.
    static Result<Game> of(const Level& level);
    /// Takes such tiles, and the exit, for floor.
    static Result<Game> ofRoom(const Level& level);
    /// A room, from any start.
    Game(Level level, Room room, const Position& start);

    const Level& level() const { return m_level; }
    /// With an exit, its puzzle has the nearest ground for each tile that rooms lack.
    const Room& room() const { return m_room; }
    const GameState& start() const { return m_start; }
    bool endsAtExit() const { return !m_tiles.empty(); }

    std::optional<Turn> play(const GameState& state, Move move) const;
    /// Whether a move that way needs a sidestep.
    bool wouldSlap(const GameState& state, Direction direction) const;
    bool isWon(const GameState& state) const;
    int chipsLeft(const GameState& state) const;

    /// The rules as they are now, with bombs and water that are filled, and sockets that are shut.
    Puzzle puzzleAt(const GameState& state) const;
    Level levelAt(const GameState& state) const;
    /// As drawn. Only a game that ends at an exit has tiles.
    Tile tileAt(Square square) const { return m_tiles[square]; }
    bool isSlippery(Square square) const;

private:
    class Slide;

    static Result<Game> toExit(const Level& level);
    void addSquare(const Cell& cell, Square square);
    bool slideAfter(const Puzzle& puzzle, const GameState& before, Turn& turn) const;

    Level m_level;
    Room m_room;
    GameState m_start;
    std::vector<Tile> m_tiles;
    std::vector<Square> m_changing; ///< Bombs, water and sockets.
    std::vector<Square> m_teleports;
    Squares m_chips;
    int m_chipsNeeded = 0;
};

} // namespace chancery::rooms
