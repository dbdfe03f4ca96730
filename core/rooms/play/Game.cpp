#include "core/rooms/play/Game.h"

#include "core/common/Tr.h"
#include "core/rooms/formats/c2m/C2m.h"
#include "core/rooms/formats/c2m/C2mGates.h"

#include <algorithm>

namespace chancery::rooms {
namespace {

bool isIceCorner(Tile tile) {
    return tile >= Tile::IceSouthEast && tile <= Tile::IceNorthEast;
}

quint8 closedSidesOfCorner(Tile tile) {
    const Direction open = facingOf(tile).value_or(Direction::North);
    return sideBit(turned(open, 2)) | sideBit(turned(open, 3));
}

/// The ground of the room rules that lets the same pieces enter. Empty for a tile that play does not know.
std::optional<Ground> nearestGround(Tile tile) {
    using enum Tile;
    switch (tile) {
    case Bomb:
    case Water:
        return Ground::Sink;
    case Chip:
    case Socket:
    case FakeBlueWall:
        return Ground::Dirt;
    case Exit:
        return Ground::Popup;
    case InvisibleWall:
    case AppearingWall:
    case RealBlueWall:
        return Ground::Wall;
    case Sink:
    case Ice:
    case Gravel:
    case Hint:
        return Ground::Floor;
    default:
        return isIceCorner(tile) ? std::optional(Ground::Floor) : groundOf(tile);
    }
}

std::optional<QString> unknownTileIn(const Cell& cell) {
    if (cell.piece() && cell.top != Tile::Block && !isPlayer(cell.top))
        return tileName(cell.top);
    if (!nearestGround(cell.ground()))
        return tileName(cell.ground());
    if (!cell.piece() && cell.bottom != Tile::Floor)
        return Tr::tr("%1 under %2").arg(tileName(cell.bottom), tileName(cell.top));
    if (cell.piece() && nearestGround(cell.ground()) == Ground::Sink)
        return Tr::tr("%1 on %2").arg(tileName(cell.top), tileName(cell.bottom));
    if (hasC2mExtras(cell))
        return Tr::tr("this square's wiring, canopy or third layer");
    return std::nullopt;
}

std::optional<Diagnostic> unknownTileError(const Level& level) {
    for (const QPoint square : squaresIn(level.bounds())) {
        if (const std::optional<QString> name = unknownTileIn(level.at(square)))
            return atSquare(Diagnostic::error("unknown-tile",
                                              Tr::tr("Chancery does not know the rules of this tile: %1").arg(*name)),
                            square);
    }
    return std::nullopt;
}

/// The squares that a piece could get to, on foot or by teleport.
QList<QPoint> squaresInPlay(Level level, QPoint player) {
    for (Cell& cell : level.cells) {
        if (cell.ground() == Tile::Water)
            cell = {};
    }
    const QList<bool> isReached = reachedFrom(level, squaresWithGround(level, Tile::Sink) << player);
    QList<QPoint> squares = squaresIn(level.bounds());
    squares.removeIf([&](QPoint square) { return !isReached[square.y() * level.size.width() + square.x()]; });
    return squares;
}

bool takesBlock(const Puzzle& puzzle, const Position& position, Square square) {
    switch (puzzle.ground[square]) {
    case Ground::Wall:
    case Ground::Popup:
        return false;
    case Ground::Toggle:
        return !position.closedToggles[square] && !position.blocks[square];
    case Ground::Turtle:
        return !position.spent[square];
    case Ground::Dirt:
        return position.spent[square] && !position.blocks[square];
    default:
        return !position.blocks[square];
    }
}

} // namespace

/// Carries one piece over ice and through teleports until it rests. Each function is false if the player would die, or
/// the piece would never rest.
class Game::Slide {
public:
    Slide(const Game& game, const Puzzle& puzzle, GameState& state)
        : m_game(game), m_puzzle(puzzle), m_state(state), m_position(state.position) {}

    /// The block has just been pushed onto `square`.
    bool settleBlock(Square square, Direction heading) {
        if (m_puzzle.ground[square] == Ground::Sink)
            m_state.filled.set(square);
        if (!m_game.isSlippery(square))
            return true;

        m_position.blocks.reset(square);
        const auto isOpen = [this](Square from, Direction way) {
            const std::optional<Square> to = passage(m_puzzle, from, way);
            return to && takesBlock(m_puzzle, m_position, *to);
        };
        for (int steps = 0; m_game.isSlippery(square); ++steps) {
            const std::optional<Way> way = wayOn(square, heading, isOpen);
            if (!way || steps == mostSteps)
                return false;
            heading = way->heading;
            square = neighbour(way->from, heading).value_or(square);
            if (square == m_position.player)
                return false;
        }

        (m_puzzle.ground[square] == Ground::Sink ? m_state.filled : m_position.blocks).set(square);
        if (m_puzzle.ground[square] == Ground::Turtle)
            m_position.spent.set(square);
        m_position.closedToggles ^= togglesFlippedBy(m_puzzle, square);
        return true;
    }

    bool settlePlayer(Direction heading) {
        const auto isOpen = [this](Square from, Direction way) { return stepFrom(from, way) || isDeadly(from, way); };
        for (int steps = 0; m_game.isSlippery(m_position.player); ++steps) {
            const std::optional<Way> way = wayOn(m_position.player, heading, isOpen);
            const std::optional<Outcome> outcome = way ? stepFrom(way->from, way->heading) : std::nullopt;
            if (!way || !outcome || steps == mostSteps)
                return false;
            heading = way->heading;
            m_position = outcome->position;
            if (outcome->kind != MoveKind::Step && !settleBlock(outcome->blockTo, heading))
                return false;
        }
        return true;
    }

private:
    static constexpr int mostSteps = 4 * maxSide * maxSide;

    struct Way {
        Square from = 0;
        Direction heading = Direction::North;
    };
    using WayTest = std::function<bool(Square from, Direction heading)>;

    std::optional<Outcome> stepFrom(Square from, Direction heading) const {
        Position there = m_position;
        there.player = from;
        return rooms::play(m_puzzle, there, {heading});
    }

    bool isDeadly(Square from, Direction heading) const {
        const std::optional<Square> to = passage(m_puzzle, from, heading);
        return to && !m_position.blocks[*to] &&
               (m_puzzle.ground[*to] == Ground::Fire || m_puzzle.ground[*to] == Ground::Sink);
    }

    /// A piece that is stopped bounces back.
    std::optional<Way> wayOn(Square square, Direction heading, const WayTest& isOpen) const {
        const Tile tile = m_game.tileAt(square);
        const std::optional<Way> onward =
            tile == Tile::Sink ? wayOutOfTeleport(square, heading, isOpen) : Way{square, headingOnIce(tile, heading)};
        if (onward && isOpen(onward->from, onward->heading))
            return onward;
        return isOpen(square, opposite(heading)) ? std::optional(Way{square, opposite(heading)}) : std::nullopt;
    }

    static Direction headingOnIce(Tile tile, Direction heading) {
        if (!isIceCorner(tile))
            return heading;
        const Direction right = turned(heading, 1);
        return closedSidesOfCorner(tile) & sideBit(right) ? opposite(right) : right;
    }

    /// The others are tried in reverse reading order, and this one last.
    std::optional<Way> wayOutOfTeleport(Square entered, Direction heading, const WayTest& isOpen) const {
        const std::vector<Square>& teleports = m_game.m_teleports;
        const std::size_t count = teleports.size();
        const std::size_t first = std::ranges::find(teleports, entered) - teleports.begin();
        for (std::size_t back = 1; back <= count; ++back) {
            const Square teleport = teleports[(first + count - back) % count];
            if (!m_position.blocks[teleport] && isOpen(teleport, heading))
                return Way{teleport, heading};
        }
        return std::nullopt;
    }

    const Game& m_game;
    const Puzzle& m_puzzle;
    GameState& m_state;
    Position& m_position;
};

bool isPlayedToExit(const Level& level) {
    const auto countOf = [&level](Tile ground) { return std::ranges::count(level.cells, ground, &Cell::ground); };
    return !level.search.region && hasExit(level) && countOf(Tile::Goal) == 0 && countOf(Tile::Sink) != 1;
}

Game::Game(Level level, Room room, const Position& start)
    : m_level(std::move(level)), m_room(std::move(room)), m_start{start} {}

Result<Game> Game::of(const Level& level) {
    if (isPlayedToExit(level))
        return toExit(level);
    const bool isGameLevel = hasExit(level) && !level.search.region;
    if (const std::optional<Diagnostic> error = isGameLevel ? unknownTileError(level) : std::nullopt)
        return *error;
    return ofRoom(level);
}

Result<Game> Game::ofRoom(const Level& level) {
    const Result<Room> room = roomOf(level);
    if (!room)
        return room.diagnostics;
    if (!room->hasPlayer)
        return room.diagnostics + Diagnostics{noPlayerError()};
    return {Game(level, *room, room->drawn), room.diagnostics};
}

Result<Game> Game::toExit(const Level& level) {
    const Level plain = withOptionsApplied(withoutGates(level));
    if (const std::optional<Diagnostic> error = unknownTileError(plain))
        return *error;
    const QList<QPoint> players = playerSquares(plain);
    if (players.isEmpty())
        return noPlayerError();

    const QList<QPoint> squares = squaresInPlay(plain, players.last());
    QRect box(players.last(), players.last());
    for (const QPoint point : squares)
        box |= QRect(point, point);
    Result<Room> room = emptyRoomAround(box);
    if (!room)
        return room.diagnostics;
    room->puzzle.rules = level.search.rules;
    room->hasPlayer = true;

    Game game(level, *room, {});
    game.m_tiles.assign(room->puzzle.ground.size(), Tile::Wall);
    game.m_chipsNeeded = chipsNeeded(level);
    for (const QPoint point : squares)
        game.addSquare(plain.at(point), room->squareOf(point));
    game.m_room.addLinks(effectiveWires(plain));
    game.m_room.drawn.player = room->squareOf(players.last());
    game.m_room.drawn.closedToggles = game.m_room.puzzle.closedToggles;
    game.m_start = {game.m_room.drawn};
    return game;
}

void Game::addSquare(const Cell& cell, Square square) {
    const Tile tile = cell.ground();
    Puzzle& puzzle = m_room.puzzle;
    m_tiles[square] = tile;
    puzzle.ground[square] = nearestGround(tile).value_or(Ground::Wall);
    puzzle.thinWalls[square] = cell.sides() | (isIceCorner(tile) ? closedSidesOfCorner(tile) : 0);
    puzzle.closedToggles[square] = tile == Tile::ClosedToggle;
    m_chips[square] = tile == Tile::Chip;
    if (tile == Tile::Bomb || tile == Tile::Water || tile == Tile::Socket)
        m_changing.push_back(square);
    if (tile == Tile::Sink)
        m_teleports.push_back(square);

    m_room.drawn.blocks[square] = cell.top == Tile::Block;
    m_room.drawn.spent[square] = cell.piece() && (tile == Tile::Popup || tile == Tile::Turtle || tile == Tile::Dirt);
}

bool Game::isSlippery(Square square) const {
    return m_tiles[square] == Tile::Sink || m_tiles[square] == Tile::Ice || isIceCorner(m_tiles[square]);
}

int Game::chipsLeft(const GameState& state) const {
    return std::max(0, m_chipsNeeded - static_cast<int>((m_chips & state.position.spent).count()));
}

Puzzle Game::puzzleAt(const GameState& state) const {
    Puzzle puzzle = m_room.puzzle;
    for (const Square square : m_changing) {
        if (m_tiles[square] == Tile::Socket && chipsLeft(state) > 0)
            puzzle.ground[square] = Ground::Wall;
        else if (state.filled[square])
            puzzle.ground[square] = m_tiles[square] == Tile::Water ? Ground::Dirt : Ground::Floor;
    }
    return puzzle;
}

Level Game::levelAt(const GameState& state) const {
    Level level = m_level;
    Room room = m_room;
    room.puzzle = puzzleAt(state);
    for (const Square square : m_changing) {
        if (state.filled[square])
            level.at(room.pointOf(square)).setGround(m_tiles[square] == Tile::Water ? Tile::Dirt : Tile::Floor);
    }
    return withPosition(level, room, state.position);
}

bool Game::wouldSlap(const GameState& state, Direction direction) const {
    const std::optional<Square> ahead = neighbour(state.position.player, direction);
    return ahead && state.position.blocks[*ahead] && m_room.puzzle.ground[*ahead] == Ground::Fire;
}

bool Game::isWon(const GameState& state) const {
    return endsAtExit() ? m_tiles[state.position.player] == Tile::Exit : isSolved(m_room.puzzle, state.position);
}

std::optional<Turn> Game::play(const GameState& state, Move move) const {
    const bool needsRunUp = m_room.puzzle.rules == RuleSet::Cc2;
    if ((needsRunUp && move.sidestep && state.runUp != move.sidestep) || (endsAtExit() && isWon(state)))
        return std::nullopt;

    const std::optional<Puzzle> changed = m_changing.empty() ? std::nullopt : std::optional(puzzleAt(state));
    const Puzzle& puzzle = changed ? *changed : m_room.puzzle;
    const std::optional<Outcome> outcome = rooms::play(puzzle, state.position, move);
    if (!outcome)
        return std::nullopt;

    Turn turn{
        {outcome->position, state.filled}, move, outcome->kind, outcome->blockFrom, outcome->blockTo, outcome->sank};
    if (needsRunUp && turn.kind == MoveKind::Step)
        turn.state.runUp = move.direction;
    if (endsAtExit() && !slideAfter(puzzle, state, turn))
        return std::nullopt;
    return turn;
}

bool Game::slideAfter(const Puzzle& puzzle, const GameState& before, Turn& turn) const {
    Slide slide(*this, puzzle, turn.state);
    if (turn.kind != MoveKind::Step) {
        turn.isBlockGone = turn.isBlockGone || isSlippery(turn.blockTo);
        if (!slide.settleBlock(turn.blockTo, turn.move.direction))
            return false;
    }
    const bool hasMoved = turn.state.position.player != before.position.player;
    return !hasMoved || slide.settlePlayer(turn.move.sidestep.value_or(turn.move.direction));
}

} // namespace chancery::rooms
