#include "tests/core/search/BruteForce.h"

#include "core/rooms/search/Engine.h"

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace chancery::test {
namespace {

using namespace rooms;

struct PositionHash {
    std::size_t operator()(const Position& position) const {
        const std::hash<Squares> hash;
        return hash(position.blocks) * 31 + hash(position.closedToggles ^ position.spent) + position.player;
    }
};

bool hasAPieceOnAnUnheldTrap(const Puzzle& puzzle, const Position& position, const std::vector<Square>& inside) {
    return std::ranges::any_of(inside, [&](Square square) {
        const auto holds = [&](const Puzzle::Link& link) {
            return link.trap == square && position.blocks[link.button];
        };
        return puzzle.ground[square] == Ground::Trap && (position.blocks[square] || position.player == square) &&
               std::ranges::none_of(puzzle.links, holds);
    });
}

std::vector<Position> legalPositions(const Puzzle& puzzle, int maxBlocks) {
    std::vector<Position> layouts{{.closedToggles = puzzle.closedToggles}};
    std::vector<Square> inside;
    const auto isOneShot = [&](Square square) {
        return puzzle.ground[square] == Ground::Popup || puzzle.ground[square] == Ground::Turtle ||
               puzzle.ground[square] == Ground::Dirt;
    };
    const auto vary = [&layouts](const auto& change) {
        for (Position layout : std::vector(layouts)) {
            if (change(layout))
                layouts.push_back(layout);
        }
    };
    for (Square square = 0; square < maxSide * maxSide; ++square) {
        if (puzzle.ground[square] == Ground::Wall || puzzle.ground[square] == Ground::Sink)
            continue;
        inside.push_back(square);
        const Squares flips = togglesFlippedBy(puzzle, square);
        vary([&](Position& layout) {
            layout.closedToggles ^= flips;
            return flips.any() && std::ranges::find(layouts, layout) == layouts.end();
        });
        vary([&](Position& layout) { return layout.spent.set(square, isOneShot(square))[square]; });
    }
    for (const Square square : inside) {
        vary([&](Position& layout) {
            return puzzle.ground[square] != Ground::Popup && (!isOneShot(square) || layout.spent[square]) &&
                   static_cast<int>(layout.blocks.set(square).count()) <= maxBlocks;
        });
    }
    std::vector<Position> positions;
    for (Position layout : layouts) {
        for (const Square square : inside) {
            layout.player = square;
            if (puzzle.rules == RuleSet::Cc2 && hasAPieceOnAnUnheldTrap(puzzle, layout, inside))
                continue;
            if (!layout.blocks[square] && puzzle.ground[square] != Ground::Fire &&
                (!isOneShot(square) || layout.spent[square]))
                positions.push_back(layout);
        }
    }
    return positions;
}

/// A node is a position and the direction of the push that has just been made, or 4 for none.
constexpr int lastPushes = 5;

struct Arc {
    std::size_t from;
    int cost;
};

std::vector<std::vector<Arc>> arcsInto(const Puzzle& puzzle, const std::vector<Position>& positions, Metric metric) {
    std::unordered_map<Position, std::size_t, PositionHash> indexOf;
    for (const Position& position : positions)
        indexOf.emplace(position, indexOf.size());
    std::vector<std::vector<Arc>> arcs(positions.size() * lastPushes);
    for (std::size_t from = 0; from < positions.size(); ++from) {
        for (const Direction way : allDirections) {
            for (const Move move : {Move{way}, Move{way, turned(way, 1)}, Move{way, turned(way, 3)}}) {
                const std::optional<Outcome> outcome = play(puzzle, positions[from], move);
                if (!outcome)
                    continue;
                const int pushed = outcome->kind == MoveKind::Push && !outcome->sank ? static_cast<int>(way) : 4;
                const bool needsRunUp = move.sidestep && puzzle.rules == RuleSet::Cc2;
                for (int last = 0; last < lastPushes; ++last) {
                    const bool goesOn = metric == Metric::Lines && last == static_cast<int>(way) && !needsRunUp;
                    const bool isFree = outcome->kind == MoveKind::Step || goesOn;
                    arcs[indexOf.at(outcome->position) * lastPushes + pushed].push_back(
                        {from * lastPushes + last, isFree ? 0 : 1});
                }
            }
        }
    }
    return arcs;
}

} // namespace

Census bruteForce(const Puzzle& puzzle, Metric metric, int maxBlocks) {
    const std::vector<Position> positions = legalPositions(puzzle, maxBlocks);
    const std::vector<std::vector<Arc>> arcs = arcsInto(puzzle, positions, metric);
    std::vector<std::optional<int>> distances(arcs.size());
    std::deque<std::size_t> waiting;
    for (std::size_t i = 0; i < positions.size(); ++i) {
        for (int last = isSolved(puzzle, positions[i]) ? 0 : lastPushes; last < lastPushes; ++last) {
            distances[i * lastPushes + last] = 0;
            waiting.push_back(i * lastPushes + last);
        }
    }
    for (; !waiting.empty(); waiting.pop_front()) {
        for (const Arc& arc : arcs[waiting.front()]) {
            const int distance = *distances[waiting.front()] + arc.cost;
            if (!distances[arc.from] || distance < *distances[arc.from]) {
                distances[arc.from] = distance;
                waiting.push_back(arc.from);
            }
        }
    }

    Census census;
    for (std::size_t i = 0; i < positions.size(); ++i) {
        const Position& position = positions[i];
        const std::optional<int> distance = distances[i * lastPushes + 4];
        census.positions.push_back({position, distance});
        // A state is counted at the first square of its area.
        if (!distance || (areaOf(puzzle, position) << (maxSide * maxSide - position.player)).any())
            continue;
        ++census.states;
        if (!isCalm(puzzle, position, position.player) || *distance < census.length)
            continue;
        census.ties = *distance > census.length ? 1 : census.ties + 1;
        census.length = *distance;
    }
    return census;
}

} // namespace chancery::test
