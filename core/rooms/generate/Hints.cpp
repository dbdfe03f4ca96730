#include "core/rooms/generate/Hints.h"

#include <algorithm>

namespace chancery::rooms {
namespace {

/// Gives each search an equal share of the time that is left.
class TimeShare {
public:
    TimeShare(Engine& engine, const Level& level, SearchOptions options)
        : m_engine(engine), m_level(level), m_options(std::move(options)) {}

    bool isSpent() const { return m_options.stop.stop_requested() || (m_options.timeLimit && left().count() <= 0); }

    Generated search(const Room& room, qsizetype searchesLeft) const {
        SearchOptions options = searchOptionsFor(m_level, room, m_options);
        if (options.timeLimit)
            options.timeLimit = std::max(left() / static_cast<double>(searchesLeft), Seconds(0.001));
        return m_engine.generate(room.puzzle, options);
    }

private:
    using Seconds = std::chrono::duration<double>;
    Seconds left() const { return *m_options.timeLimit - Seconds(std::chrono::steady_clock::now() - m_start); }

    Engine& m_engine;
    const Level& m_level;
    SearchOptions m_options;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

bool touchesRoom(const Room& room, QPoint square) {
    return room.insideSquare(square) || std::ranges::any_of(allDirections, [&](Direction direction) {
               return room.insideSquare(square + stepOf(direction)).has_value();
           });
}

} // namespace

Level withWallToggled(const Level& level, QPoint square) {
    Level changed = level;
    changed.at(square) = {level.at(square).top == Tile::Wall ? Tile::Floor : Tile::Wall};
    return changed;
}

Result<WallHints> findWallHints(Engine& engine, const Level& level, const SearchOptions& limits,
                                const std::function<void(const WallHints&)>& onHint) {
    const Result<Room> room = roomOf(level);
    if (!room)
        return room.diagnostics;
    if (const std::optional<Diagnostic> error = checkSettings(*room, level.search))
        return *error;
    SearchOptions options = limits;
    options.mostTies = 0;
    options.wantsHardestByBlocks = false;
    const TimeShare time(engine, level, options);

    QList<WallHint> waiting;
    QList<WallHint> untouching;
    for (const QPoint square : squaresIn(level.search.region.value_or(level.bounds()) & level.bounds())) {
        const Cell& cell = level.at(square);
        const bool isFinishingPlayer =
            isPlayer(cell.top) && room->puzzle.finish && room->puzzle.finish == room->insideSquare(square);
        if ((cell.isFloor() || cell.top == Tile::Wall) && !isFinishingPlayer)
            (touchesRoom(*room, square) ? waiting : untouching) << WallHint{square, cell.isFloor()};
    }
    // Added walls make smaller searches, so they come first and leave their spare time to the rest.
    std::ranges::stable_sort(waiting, std::greater(), &WallHint::addsWall);

    constexpr qsizetype baseShare = 4;
    const Generated base = time.search(*room, baseShare);
    if (base.ending == Ending::Complete && base.tieCount == 0)
        return noStartError(level.search);
    WallHints result{base.length, base.ending == Ending::Complete, base.ending};
    for (const WallHint& hint : std::as_const(untouching))
        result.hints << WallHint{hint.square, hint.addsWall, base.length, result.isComplete, false};

    const auto place = [](const WallHint& hint) { return std::pair(hint.square.y(), hint.square.x()); };
    for (qsizetype i = 0; i < waiting.size(); ++i) {
        WallHint hint = waiting[i];
        const Result<Room> changed = roomOf(withWallToggled(level, hint.square));
        if (!changed || checkSettings(*changed, level.search))
            continue;
        if (time.isSpent()) {
            result.ending = options.stop.stop_requested() ? Ending::Stopped : Ending::TimeLimit;
            break;
        }
        const Generated found = time.search(*changed, waiting.size() - i);
        hint.length = found.length;
        hint.isComplete = found.ending == Ending::Complete;
        if (!hint.isComplete)
            result.ending = found.ending;
        if (found.tieCount > 0 || !hint.isComplete)
            result.hints.insert(std::ranges::lower_bound(std::as_const(result.hints), place(hint), {}, place), hint);
        result.waiting = waiting.size() - i - 1;
        if (onHint)
            onHint(result);
    }
    result.waiting = 0;
    return {result, room.diagnostics};
}

} // namespace chancery::rooms
