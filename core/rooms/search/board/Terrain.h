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

/// A `Position` on bitboards.
template <int N>
struct Node {
    Bits<N> blocks{};
    Bits<N> marks{}; ///< Closed toggles and spent one-shot tiles.
    int player = 0;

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

    explicit Terrain(const Puzzle& puzzle) : frame(Frame::of(puzzle)), m_flips(frame.size()) {
        readSquares(puzzle);

        using enum Ground;
        ordinary = tiles(Floor) | tiles(Goal) | tiles(BrownButton);
        oneShots = tiles(Popup) | tiles(Turtle) | tiles(Dirt);
        const Board shared = ordinary | tiles(Trap) | tiles(GreenButton) | tiles(GrayButton) | tiles(Toggle);
        holdsPlayer = shared | oneShots;
        holdsBlock = shared | tiles(Turtle) | tiles(Dirt) | tiles(Fire);
        for (const Puzzle::Link& link : puzzle.links)
            m_links.emplace_back(frame.indexOf(link.button), frame.indexOf(link.trap));
        drawnMarks = toBoard(puzzle.closedToggles) & tiles(Toggle);
        if (puzzle.finish)
            finish = frame.indexOf(*puzzle.finish);
    }

    const Board& tiles(Ground ground) const { return m_tiles[static_cast<int>(ground)]; }
    bool isPlain() const { return (holdsPlayer | holdsBlock) == ordinary; }

    int offset(Direction way) const { return std::array{-frame.width, 1, frame.width, -1}[static_cast<int>(way)]; }
    /// Moves every square, heedless of walls and edges.
    Board shifted(const Board& squares, Direction way) const {
        const int places = offset(way);
        return way == Direction::East || way == Direction::South ? squares << places : squares >> -places;
    }
    /// Where a step that way leads from these squares.
    Board ahead(const Board& squares, Direction way) const {
        return shifted(squares, way) & arrivals[static_cast<int>(way)];
    }
    Board behind(const Board& squares, Direction way) const { return ahead(squares, opposite(way)); }
    bool leadsOn(int from, Direction way) const { return arrivals[static_cast<int>(opposite(way))].has(from); }

    Board playerMayEnter(const Board& marks) const { return holdsPlayer & ~(marks & ~tiles(Ground::Dirt)); }
    Board blockMayEnter(const Board& marks) const {
        return (holdsBlock & ~(marks ^ tiles(Ground::Dirt))) | tiles(Ground::Sink);
    }
    /// Where the player may be found: a one-shot tile under him is spent.
    Board playerMayStand(const Node<N>& node) const { return holdsPlayer & ~node.blocks & ~(oneShots & ~node.marks); }

    bool mayLeave(int square, const Node<N>& node) const {
        return !tiles(Ground::Trap).has(square) || heldTraps(node.blocks | Board::single(node.player)).has(square);
    }

    const Board& flipsOf(int square) const { return m_flips[square]; }

    Board calm(const Node<N>& node) const {
        const Board byMarks = (tiles(Ground::Dirt) & node.marks) | (tiles(Ground::Toggle) & ~node.marks);
        return (ordinary | byMarks | heldTraps(node.blocks)) & ~node.blocks;
    }

    /// The squares that the player's area may spread over: none, unless he stands on a calm one.
    Board roaming(const Node<N>& node) const {
        const Board squares = calm(node);
        return squares.has(node.player) ? squares : Board{};
    }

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
    Arrivals<N> arrivals{};
    Board ordinary{}; ///< Always calm, and without effect on whatever enters.
    Board oneShots{};
    Board holdsPlayer{};
    Board holdsBlock{};
    Board drawnMarks{};
    std::optional<int> finish;

private:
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
                    m_flips[index] = toBoard(togglesFlippedBy(puzzle, square));
                for (unsigned sides = puzzle.thinWalls[square] & 15U; sides != 0; sides &= sides - 1)
                    shut[std::countr_zero(sides)] |= Board::single(index);
            }
            shutOn(Direction::East) |= Board::single(index - 1);
        }

        open &= ~tiles(Ground::Wall);
        for (const Direction way : allDirections)
            arrivals[static_cast<int>(way)] = shifted(open & ~shutOn(way), way) & open & ~shutOn(opposite(way));
    }

    Board heldTraps(const Board& pieces) const {
        Board held{};
        for (const auto& [button, trap] : m_links) {
            if (pieces.has(button))
                held |= Board::single(trap);
        }
        return held;
    }

    Squares toSquares(const Board& board) const {
        Squares squares;
        board.forEach([&](int index) { squares.set(frame.squareOf(index)); });
        return squares;
    }

    std::array<Board, static_cast<int>(Ground::Fire) + 1> m_tiles{};
    std::vector<Board> m_flips;
    std::vector<std::pair<int, int>> m_links;
};

} // namespace chancery::rooms::search
