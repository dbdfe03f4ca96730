#include "core/rooms/play/InnerRoom.h"

#include "core/rooms/finish/FinishParts.h"
#include "core/rooms/formats/c2m/C2mGates.h"
#include "core/rooms/play/Routes.h"

#include <algorithm>

namespace chancery::rooms {
namespace {

class RoomFinder {
public:
    RoomFinder(const Game& game, const GameState& state)
        : m_game(game), m_state(state), m_room{game.puzzleAt(state), state.position} {}

    std::optional<InnerRoom> find() {
        const Level drawn = withOptionsApplied(withoutGates(m_game.level()));
        std::optional<ExitLane> lane = exitLaneOf(drawn);
        bool isFound = false;
        if (!lane)
            isFound = removeShelf(drawn);
        else if (lane->tile == Tile::Trap)
            isFound = removeTraps(drawn, *lane);
        else
            isFound = removeLane(*lane);
        return isFound && keepInside() ? std::optional(m_room) : std::nullopt;
    }

private:
    bool setGround(QPoint point, Ground ground) {
        const std::optional<Square> square = m_game.room().insideSquare(point);
        if (square)
            m_room.puzzle.ground[*square] = ground;
        if (square && ground != Ground::Wall)
            m_ends.set(*square);
        return square.has_value();
    }

    /// The squares beside a lane from which it could be entered.
    QList<QPoint> sideDoors(QPoint point, Direction along) const {
        QList<QPoint> doors;
        const std::optional<Square> square = m_game.room().insideSquare(point);
        for (const Direction side : {turned(along, 1), turned(along, 3)}) {
            if (square && passage(m_room.puzzle, *square, side) && m_game.room().insideSquare(point + stepOf(side)))
                doors << point + stepOf(side);
        }
        return doors;
    }

    /// The next bomb or water to be filled is the sink.
    bool removeLane(ExitLane lane) {
        const auto isFilled = [this](QPoint point) {
            const std::optional<Square> square = m_game.room().insideSquare(point);
            return !square || m_state.filled[*square];
        };
        const QPoint exit = lane.exit();
        lane.squares.erase(std::find_if(lane.squares.cbegin(), lane.squares.cend(), isFilled), lane.squares.cend());
        if (lane.squares.isEmpty())
            return false;

        for (const QPoint point : std::as_const(lane.squares)) {
            m_room.isWholePuzzle = m_room.isWholePuzzle && sideDoors(point, lane.toExit).isEmpty();
            setGround(point, Ground::Wall);
        }
        m_blocksNeeded = lane.squares.size();
        return setGround(exit, Ground::Wall) && setGround(lane.squares.last(), Ground::Sink);
    }

    /// The buttons are goals, and the player must end at the mouth.
    bool removeTraps(const Level& level, const ExitLane& lane) {
        const std::optional<QList<QPoint>> buttons = buttonsOfLane(level, lane);
        m_room.puzzle.finish = m_game.room().insideSquare(lane.mouth());
        if (!buttons || !m_room.puzzle.finish || m_room.puzzle.ground[*m_room.puzzle.finish] != Ground::Floor)
            return false;

        for (qsizetype i = 0; i < buttons->size(); ++i) {
            QList<QPoint> doors = sideDoors(lane.squares[i], lane.toExit);
            doors.removeAll(buttons->at(i));
            m_room.isWholePuzzle = m_room.isWholePuzzle && doors.isEmpty();
            if (!setGround(lane.squares[i], Ground::Wall) || !setGround(buttons->at(i), Ground::Goal))
                return false;
        }
        m_blocksNeeded = buttons->size();
        return setGround(lane.exit(), Ground::Wall);
    }

    /// The one teleport that is not on the shelf is the sink.
    bool removeShelf(const Level& level) {
        const QPoint corner = squaresWithGround(level, Tile::Exit).value(0);
        int fires = 0;
        while (level.groundAt(corner + QPoint(fires + 1, 0)) == Tile::Fire)
            ++fires;

        const Level shelf = shelfFor(fires);
        QList<QPoint> teleports = squaresWithGround(level, Tile::Sink);
        m_blocksNeeded = fires;
        for (const QPoint point : squaresIn(shelf.bounds().adjusted(-1, -1, 1, 1))) {
            const auto isOnShelf = [&](Direction way) { return shelf.groundAt(point + stepOf(way)) != Tile::Wall; };
            if (std::ranges::none_of(allDirections, isOnShelf))
                continue;
            if (level.groundAt(corner + point) != shelf.groundAt(point))
                return false;
            if (const std::optional<Square> square = m_game.room().insideSquare(corner + point))
                m_blocksNeeded -= m_state.position.blocks[*square];
            teleports.removeAll(corner + point);
            setGround(corner + point, Ground::Wall);
        }
        return teleports.size() == 1 && setGround(teleports.first(), Ground::Sink);
    }

    Squares inside() const {
        Squares reached = m_ends;
        std::vector<Square> waiting;
        for (Square square = 0; square < maxSide * maxSide; ++square) {
            if (m_ends[square])
                waiting.push_back(square);
        }
        while (!waiting.empty()) {
            const Square square = waiting.back();
            waiting.pop_back();
            for (const Direction direction : allDirections) {
                const std::optional<Square> next = neighbour(square, direction);
                if (next && !reached[*next] && m_game.room().puzzle.ground[*next] != Ground::Wall &&
                    (m_room.puzzle.ground[*next] != Ground::Wall || m_game.tileAt(*next) == Tile::Socket)) {
                    reached.set(*next);
                    waiting.push_back(*next);
                }
            }
        }
        return reached;
    }

    bool isBeyondRooms(Square square) const {
        const Tile tile = m_game.tileAt(square);
        return m_game.isSlippery(square) || m_room.puzzle.ground[square] == Ground::Sink || tile == Tile::Socket ||
               tile == Tile::Exit;
    }

    /// False if what is left is no room, or has another number of blocks than the finish takes.
    bool keepInside() {
        const Squares kept = inside();
        for (Square square = 0; square < maxSide * maxSide; ++square) {
            if (!kept[square])
                m_room.puzzle.ground[square] = Ground::Wall;
            else if (!m_ends[square] && isBeyondRooms(square))
                return false;
            else if (m_game.tileAt(square) == Tile::Chip && m_room.start.blocks[square])
                m_room.start.spent.set(square);
        }
        std::erase_if(m_room.puzzle.links,
                      [&kept](const Puzzle::Link& link) { return !kept[link.button] || !kept[link.trap]; });
        m_room.puzzle.closedToggles &= kept;
        m_room.start.closedToggles &= kept;
        m_room.start.spent &= kept;
        m_room.start.blocks &= kept;
        return kept[m_room.start.player] && std::cmp_equal(m_room.start.blocks.count(), m_blocksNeeded);
    }

    const Game& m_game;
    const GameState& m_state;
    InnerRoom m_room;
    Squares m_ends; ///< The sink or the goals.
    qsizetype m_blocksNeeded = 0;
};

/// The block is in the room's sink, which in a lane may be filled already. It is pushed on until it is gone, and the
/// player comes back, treading down the dirt that water leaves.
bool useUpBlock(const Game& game, Playthrough& played) {
    const Direction along = played.turns().back().move.direction;
    int steps = 0;
    for (; !played.turns().back().isBlockGone; ++steps) {
        if (!played.play(game, {along}) || played.turns().back().kind == MoveKind::Step)
            return false;
    }
    if (game.tileAt(played.turns().back().blockTo) == Tile::Water && played.play(game, {along}))
        ++steps;
    const bool isLast = played.end().position.blocks.none();
    for (; steps > 0 && !isLast; --steps) {
        if (!played.play(game, {opposite(along)}))
            return false;
    }
    return true;
}

} // namespace

std::optional<InnerRoom> InnerRoom::of(const Game& game, const GameState& state) {
    return RoomFinder(game, state).find();
}

std::optional<Playthrough> InnerRoom::playedOut(const Game& game, const GameState& from, const Moves& solution) const {
    Playthrough played(from);
    const Replay inRoom = replay(puzzle, start, solution);
    for (std::size_t i = 0; i < inRoom.outcomes.size(); ++i) {
        if (!played.play(game, solution[i]) || (inRoom.outcomes[i].sank && !useUpBlock(game, played)))
            return std::nullopt;
    }

    const std::optional<Moves> last = walkToExit(game, played.end());
    if (!last)
        return std::nullopt;
    for (const Move move : *last)
        played.play(game, move);
    return played;
}

} // namespace chancery::rooms
