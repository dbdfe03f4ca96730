#include "core/rooms/play/Routes.h"

#include "core/rooms/play/Playthrough.h"

#include <queue>
#include <unordered_map>

namespace chancery::rooms {
namespace {

/// Enough for one block and the player in a room of 250 squares, and few enough to answer a click.
constexpr std::uint64_t mostStatesForAClick = 65'000;
constexpr std::uint64_t usualRouteBytes = std::uint64_t{512} << 20;

using TurnTest = std::function<bool(const Turn&)>;

/// Dijkstra's search, for the least cost and then the fewest moves.
class RouteSearch {
public:
    RouteSearch(const Game& game, GameLimits options) : m_game(game), m_options(std::move(options)) {
        for (Square square = 0; square < maxSide * maxSide; ++square) {
            if (game.room().puzzle.ground[square] != Ground::Wall)
                m_open.push_back(square);
        }
    }

    Solution run(const GameState& from, const TurnTest& isAllowed, const TurnTest& arrives) {
        reach({from}, {}, false);
        for (std::uint64_t expanded = 0; !m_waiting.empty(); ++expanded) {
            if (const Ending ending = limitReached(expanded); ending != Ending::Complete)
                return {ending, m_visits.size()};

            const Waiting next = m_waiting.top();
            m_waiting.pop();
            const Visit& visit = next.entry->second;
            if (visit.cost != next.cost)
                continue;
            if (visit.hasArrived)
                return {Ending::Complete, m_visits.size(), Layout{from.position, visit.cost.first, movesTo(visit)},
                        true};
            expand(*next.entry, isAllowed, arrives);
        }
        return {Ending::Complete, m_visits.size()};
    }

private:
    using Cost = std::pair<int, int>;
    struct Visit {
        Cost cost;
        const Visit* before = nullptr;
        Move move;
        MoveKind kind = MoveKind::Step;
        Square blockTo = 0;
        bool hasArrived = false;
    };
    using Visits = std::unordered_map<std::string, Visit>;
    struct Waiting {
        Cost cost;
        const Visits::value_type* entry = nullptr;
        bool operator<(const Waiting& other) const { return cost > other.cost; }
    };
    enum KeyByte { PlayerColumn, PlayerRow, RunUp, LineUnderWay, Arrival, FirstSquare };

    Ending limitReached(std::uint64_t expanded) const {
        constexpr std::size_t bytesBesideKey = 150;
        if (m_options.stateLimit && m_visits.size() > *m_options.stateLimit)
            return Ending::StateLimit;
        if (expanded % 256 != 0)
            return Ending::Complete;
        if (m_options.stop.stop_requested())
            return Ending::Stopped;
        if (m_options.timeLimit && std::chrono::steady_clock::now() - m_began > *m_options.timeLimit)
            return Ending::TimeLimit;

        const std::uint64_t allowed = m_options.memoryBytes > 0 ? m_options.memoryBytes : usualRouteBytes;
        const std::uint64_t used = m_visits.size() * (m_open.size() + bytesBesideKey);
        return used > allowed ? Ending::MemoryLimit : Ending::Complete;
    }

    std::string keyOf(const Turn& turn, bool hasArrived) const {
        const Position& position = turn.state.position;
        std::string key(FirstSquare, '\0');
        key[PlayerColumn] = static_cast<char>(columnOf(position.player));
        key[PlayerRow] = static_cast<char>(rowOf(position.player));
        key[Arrival] = static_cast<char>(hasArrived);
        if (turn.state.runUp)
            key[RunUp] = static_cast<char>(1 + static_cast<int>(*turn.state.runUp));
        if (m_options.metric == Metric::Lines && turn.kind == MoveKind::Push)
            key[LineUnderWay] = static_cast<char>(1 + static_cast<int>(turn.move.direction));
        for (const Square square : m_open)
            key += static_cast<char>(position.blocks[square] + 2 * position.closedToggles[square] +
                                     4 * position.spent[square] + 8 * turn.state.filled[square]);
        return key;
    }

    GameState stateOf(const std::string& key) const {
        GameState state{{.player = squareAt(key[PlayerColumn], key[PlayerRow])}};
        if (key[RunUp] != 0)
            state.runUp = allDirections[key[RunUp] - 1];
        for (std::size_t i = 0; i < m_open.size(); ++i) {
            const char bits = key[FirstSquare + i];
            if (bits == 0)
                continue;
            state.position.blocks[m_open[i]] = (bits & 1) != 0;
            state.position.closedToggles[m_open[i]] = (bits & 2) != 0;
            state.position.spent[m_open[i]] = (bits & 4) != 0;
            state.filled[m_open[i]] = (bits & 8) != 0;
        }
        return state;
    }

    void reach(const Turn& turn, Visit visit, bool hasArrived) {
        visit = {visit.cost, visit.before, turn.move, turn.kind, turn.blockTo, hasArrived};
        const auto [entry, isNew] = m_visits.try_emplace(keyOf(turn, hasArrived), visit);
        if (!isNew && entry->second.cost <= visit.cost)
            return;
        entry->second = visit;
        m_waiting.push({visit.cost, &*entry});
    }

    Moves movesFrom(const GameState& state) const {
        Moves moves;
        for (const Direction direction : allDirections) {
            if (m_game.wouldSlap(state, direction))
                moves.insert(moves.end(), {{direction, turned(direction, 1)}, {direction, turned(direction, 3)}});
            else
                moves.push_back({direction});
        }
        return moves;
    }

    void expand(const Visits::value_type& entry, const TurnTest& isAllowed, const TurnTest& arrives) {
        const Visit& visit = entry.second;
        const Turn last{
            .state = stateOf(entry.first), .move = visit.move, .kind = visit.kind, .blockTo = visit.blockTo};
        for (const Move move : movesFrom(last.state)) {
            const std::optional<Turn> turn = m_game.play(last.state, move);
            if (!turn || !isAllowed(*turn))
                continue;
            const bool isFree =
                turn->kind == MoveKind::Step || (m_options.metric == Metric::Lines && continuesLine(last, *turn));
            reach(*turn, {{visit.cost.first + !isFree, visit.cost.second + 1}, &visit}, arrives(*turn));
        }
    }

    static Moves movesTo(const Visit& last) {
        Moves moves;
        for (const Visit* visit = &last; visit->before; visit = visit->before)
            moves.push_back(visit->move);
        return {moves.rbegin(), moves.rend()};
    }

    const Game& m_game;
    GameLimits m_options;
    std::chrono::steady_clock::time_point m_began = std::chrono::steady_clock::now();
    std::vector<Square> m_open;
    Visits m_visits;
    std::priority_queue<Waiting> m_waiting;
};

std::optional<Moves> shortRoute(const Game& game, const GameState& from, const TurnTest& isAllowed,
                                const TurnTest& arrives) {
    const Solution found = RouteSearch(game, {{.stateLimit = mostStatesForAClick}}).run(from, isAllowed, arrives);
    return found.layout ? std::optional(found.layout->moves) : std::nullopt;
}

bool isStep(const Turn& turn) {
    return turn.kind == MoveKind::Step;
}

} // namespace

std::optional<Moves> walkTo(const Game& game, const GameState& from, Square square) {
    const auto arrives = [square](const Turn& turn) { return turn.state.position.player == square; };
    const auto changesNothing = [&](const Turn& turn) {
        const Position& now = turn.state.position;
        const bool isUnchanged = now.spent == from.position.spent && now.closedToggles == from.position.closedToggles;
        return isStep(turn) && (isUnchanged || arrives(turn));
    };
    if (from.position.player == square)
        return Moves();
    const std::optional<Moves> careful = shortRoute(game, from, changesNothing, arrives);
    return careful ? careful : shortRoute(game, from, isStep, arrives);
}

std::optional<Moves> walkToExit(const Game& game, const GameState& from) {
    if (game.isWon(from))
        return Moves();
    return shortRoute(game, from, isStep, [&game](const Turn& turn) { return game.isWon(turn.state); });
}

std::optional<Moves> pushTo(const Game& game, const GameState& from, Square block, Square target) {
    const Squares others = Squares(from.position.blocks).reset(block);
    const auto arrives = [target](const Turn& turn) { return !isStep(turn) && turn.blockTo == target; };
    const auto keepsToBlock = [&](const Turn& turn) {
        return isStep(turn) || (!others[turn.blockFrom] && (!turn.isBlockGone || arrives(turn)));
    };
    return shortRoute(game, from, keepsToBlock, arrives);
}

Solution searchMoves(const Game& game, const GameState& from, const GameLimits& options) {
    if (game.isWon(from))
        return {.layout = Layout{from.position}, .isShortest = true};
    const auto any = [](const Turn&) { return true; };
    return RouteSearch(game, options).run(from, any, [&game](const Turn& turn) { return game.isWon(turn.state); });
}

} // namespace chancery::rooms
