#pragma once

#include "core/rooms/search/board/Flood.h"
#include "core/rooms/search/board/Rules.h"

#include <algorithm>
#include <cstring>
#include <tuple>
#include <utility>

namespace chancery::rooms::search {

/// The smallest rectangle round a room. The search numbers its squares in reading order.
struct Frame {
    int left = 0;
    int top = 0;
    int width = 1;
    int height = 1;

    static Frame of(const Puzzle& puzzle) {
        static constexpr std::array<Ground, maxSide> solidRow{};
        int left = maxSide, top = maxSide, right = -1, bottom = -1;
        for (int y = 0; y < maxSide; ++y) {
            const Ground* row = &puzzle.ground[squareAt(0, y)];
            if (std::memcmp(row, solidRow.data(), sizeof solidRow) == 0)
                continue;

            top = std::min(top, y);
            bottom = y;
            for (int x = 0; x < left; ++x)
                left = row[x] == Ground::Wall ? left : x;
            for (int x = maxSide - 1; x > right; --x)
                right = row[x] == Ground::Wall ? right : x;
        }
        return right < 0 ? Frame() : Frame{left, top, right - left + 1, bottom - top + 1};
    }

    int size() const { return width * height; }
    int indexOf(Square square) const { return (rowOf(square) - top) * width + columnOf(square) - left; }
    Square squareOf(int index) const { return squareAt(left + index % width, top + index / width); }
};

/// Calls `run.operator()<N>()` with the fewest words that hold the room.
auto withBoardFor(const Puzzle& puzzle, auto&& run) {
    const int size = Frame::of(puzzle).size();
    if (size <= 64)
        return run.template operator()<1>();
    if (size <= 128)
        return run.template operator()<2>();
    if (size <= 256)
        return run.template operator()<4>();
    return run.template operator()<16>();
}

/// A position in each lane. The player is a board too: his square, or his whole area.
template <int N, class Word = std::uint64_t>
struct Positions {
    Bits<N, Word> blocks;
    Bits<N, Word> marks;
    Bits<N, Word> player;
};

/// The squares of one move in each lane. Those that it does not have are empty.
template <int N, class Word = std::uint64_t>
struct MoveSquares {
    Bits<N, Word> blockFrom{};
    Bits<N, Word> blockTo{};
    Bits<N, Word> playerTo{};
};

/// A `Position` on bitboards.
template <int N>
struct Node {
    Bits<N> blocks{};
    Bits<N> marks{}; ///< Closed toggles and spent one-shot tiles.
    int player = 0;

    Positions<N> positions() const { return {blocks, marks, Bits<N>::single(player)}; }

    bool operator==(const Node&) const = default;
    bool operator<(const Node& other) const {
        return std::tie(blocks, marks, player) < std::tie(other.blocks, other.marks, other.player);
    }
};

/// A room on bitboards, with what each tile allows. Moves forwards and backwards both ask here.
template <int N>
class Terrain {
public:
    using Board = Bits<N>;

    explicit Terrain(const Puzzle& puzzle) : frame(Frame::of(puzzle)), rules(puzzle.rules) {
        readSquares(puzzle);

        using enum Ground;
        ordinary = tiles(Floor) | tiles(Goal) | tiles(BrownButton);
        oneShots = tiles(Popup) | tiles(Turtle) | tiles(Dirt);
        const Board shared = ordinary | tiles(Trap) | tiles(GreenButton) | tiles(GrayButton) | tiles(Toggle);
        holdsPlayer = shared | oneShots;
        holdsBlock = shared | tiles(Turtle) | tiles(Dirt) | tiles(Fire);
        for (const Puzzle::Link& link : puzzle.links)
            m_links.push_back({Board::single(frame.indexOf(link.button)), Board::single(frame.indexOf(link.trap))});
        drawnMarks = toBoard(puzzle.closedToggles) & tiles(Toggle);
        if (puzzle.finish)
            finish = frame.indexOf(*puzzle.finish);
    }

    const Board& tiles(Ground ground) const { return m_tiles[static_cast<int>(ground)]; }
    bool isPlain() const { return (holdsPlayer | holdsBlock) == ordinary; }

    int offset(Direction way) const { return std::array{-frame.width, 1, frame.width, -1}[static_cast<int>(way)]; }

    // The templates from here on serve one board, or one in each lane of a vector.

    /// Moves every square, heedless of walls and edges.
    template <class Boards>
    Boards shifted(const Boards& squares, Direction way) const {
        switch (way) {
        case Direction::North:
            return squares >> frame.width;
        case Direction::East:
            return squares << 1;
        case Direction::South:
            return squares << frame.width;
        default:
            return squares >> 1;
        }
    }

    /// Where a step that way leads from these squares.
    template <class Boards>
    Boards ahead(const Boards& squares, Direction way) const {
        return shifted(squares, way) & arrivals[static_cast<int>(way)];
    }

    template <class Boards>
    Boards behind(const Boards& squares, Direction way) const {
        return ahead(squares, opposite(way));
    }

    bool leadsOn(int from, Direction way) const { return arrivals[static_cast<int>(opposite(way))].has(from); }

    template <class Boards>
    Boards playerMayEnter(const Boards& marks) const {
        return (~marks | tiles(Ground::Dirt)) & holdsPlayer;
    }

    template <class Boards>
    Boards blockMayEnter(const Boards& marks) const {
        return (~(marks ^ tiles(Ground::Dirt)) & holdsBlock) | tiles(Ground::Sink);
    }

    /// Where the player may be found: a one-shot tile under him is spent.
    template <class Boards>
    Boards playerMayStand(const Boards& blocks, const Boards& marks) const {
        return ~blocks & holdsPlayer & (marks | ~oneShots);
    }

    /// The traps that forbid a move.
    template <class Word>
    Bits<N, Word> trapsAgainst(const Positions<N, Word>& before, const MoveSquares<N, Word>& move) const {
        Bits<N, Word> mustBeHeld = before.player | move.blockFrom;
        Bits<N, Word> holders = before.blocks | before.player;
        if (rules == RuleSet::Cc2) {
            mustBeHeld |= before.blocks | move.blockTo | move.playerTo;
            holders = before.blocks & ~move.blockFrom;
        }
        return mustBeHeld & tiles(Ground::Trap) & ~effectOf(holders, m_links);
    }

    /// The toggles that flip when a square is entered.
    template <class Boards>
    Boards flipsOf(const Boards& square) const {
        return effectOf(square, m_flips);
    }

    template <class Boards>
    Boards calm(const Boards& blocks, const Boards& marks) const {
        const Boards byMarks = (marks & tiles(Ground::Dirt)) | (~marks & tiles(Ground::Toggle));
        return (byMarks | effectOf(blocks, m_links) | ordinary) & ~blocks;
    }

    /// The squares from which the player has room to run into a slap that goes on to this side.
    template <class Boards>
    Boards withRunUp(const Boards& blocks, const Boards& marks, Direction sidestep) const {
        const Boards squares = calm(blocks, marks);
        return squares & ahead(squares, sidestep);
    }

    /// The squares that the player's area may spread over: none, unless he stands on a calm one.
    template <class Word>
    Bits<N, Word> roaming(const Positions<N, Word>& positions) const {
        const Bits<N, Word> squares = calm(positions.blocks, positions.marks);
        return squares & (squares & positions.player).allIfAny();
    }

    Board roaming(const Node<N>& node) const { return roaming(node.positions()); }

    Board areaOf(const Node<N>& node) const {
        return flood(Board::single(node.player), roaming(node), arrivals, frame.width);
    }

    /// The one position that stands for all of a state's.
    Node<N> canonical(const Node<N>& node) const { return {node.blocks, node.marks, areaOf(node).lowest()}; }

    bool isSolved(const Node<N>& node) const {
        return node.blocks == tiles(Ground::Goal) && (!finish || areaOf(node).has(*finish));
    }

    Board toBoard(const Squares& squares) const {
        Board board{};
        for (int index = 0, end = squares.any() ? frame.size() : 0; index < end; ++index) {
            if (squares[frame.squareOf(index)])
                board.flip(index);
        }
        return board;
    }

    Node<N> toNode(const Position& position) const {
        const Board blocks = toBoard(position.blocks) & holdsBlock;
        const int player = frame.indexOf(position.player);
        const Board spent = (toBoard(position.spent) | blocks | Board::single(player)) & oneShots;
        return {blocks, (toBoard(position.closedToggles) & tiles(Ground::Toggle)) | spent, player};
    }

    Position toPosition(const Node<N>& node) const {
        return {toSquares(node.blocks), frame.squareOf(node.player), toSquares(node.marks & ~oneShots),
                toSquares(node.marks & oneShots)};
    }

    Frame frame;
    RuleSet rules;
    Arrivals<N> arrivals{};
    Board ordinary{}; ///< Always calm, and without effect on whatever enters.
    Board oneShots{};
    Board holdsPlayer{};
    Board holdsBlock{};
    Board drawnMarks{};
    std::optional<int> finish;

private:
    /// A button, and the toggles that it flips or a trap that it holds.
    struct Wire {
        Board button;
        Board effect;
    };

    void readSquares(const Puzzle& puzzle) {
        // By side, the squares with a thin wall there. The frame's edges count as thin walls, so no shift wraps a row.
        std::array<Board, 4> shut{};
        const auto shutOn = [&shut](Direction side) -> Board& { return shut[static_cast<int>(side)]; };
        Board open{};
        int index = 0;
        for (int y = frame.top; y < frame.top + frame.height; ++y) {
            shutOn(Direction::West) |= Board::single(index);
            for (int x = frame.left; x < frame.left + frame.width; ++x, ++index) {
                const Square square = squareAt(x, y);
                const Ground ground = puzzle.ground[square];
                m_tiles[static_cast<int>(ground)].flip(index);
                open.flip(index);
                if (ground == Ground::GreenButton || ground == Ground::GrayButton)
                    m_flips.push_back({Board::single(index), toBoard(togglesFlippedBy(puzzle, square))});
                for (unsigned sides = puzzle.thinWalls[square] & 15U; sides != 0; sides &= sides - 1)
                    shut[std::countr_zero(sides)] |= Board::single(index);
            }
            shutOn(Direction::East) |= Board::single(index - 1);
        }

        open &= ~tiles(Ground::Wall);
        for (const Direction way : allDirections)
            arrivals[static_cast<int>(way)] = shifted(open & ~shutOn(way), way) & open & ~shutOn(opposite(way));
    }

    template <class Boards>
    static Boards effectOf(const Boards& pieces, const std::vector<Wire>& wires) {
        Boards effect{};
        for (const Wire& wire : wires)
            effect |= (pieces & wire.button).allIfAny() & wire.effect;
        return effect;
    }

    Squares toSquares(const Board& board) const {
        Squares squares;
        board.forEach([&](int index) { squares.set(frame.squareOf(index)); });
        return squares;
    }

    std::array<Board, static_cast<int>(Ground::Fire) + 1> m_tiles{};
    std::vector<Wire> m_flips;
    std::vector<Wire> m_links;
};

} // namespace chancery::rooms::search
