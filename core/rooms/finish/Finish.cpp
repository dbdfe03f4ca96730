#include "core/rooms/finish/Finish.h"

#include "core/common/Tr.h"
#include "core/rooms/Lurd.h"
#include "core/rooms/finish/FinishParts.h"
#include "core/rooms/formats/Ccl.h"
#include "core/rooms/formats/c2m/C2m.h"
#include "core/rooms/play/Playthrough.h"

#include <QHash>

#include <algorithm>
#include <unordered_set>

namespace chancery::rooms {
namespace {

/// A level under construction, in the room's coordinates and without bounds. What it lacks is wall.
struct Draft {
    QHash<QPoint, Cell> cells;
    QList<Wire> wires;

    QRect bounds() const {
        QRect box;
        for (auto each = cells.keyBegin(); each != cells.keyEnd(); ++each)
            box |= QRect(*each, *each);
        return box;
    }

    /// Walled round, except where that alone would make it too large for CCL: the map's edge is a wall too.
    QRect frame() const {
        const QRect box = bounds();
        const int across = box.width() + 2 <= maxSide ? 1 : 0;
        const int along = box.height() + 2 <= maxSide ? 1 : 0;
        return box.adjusted(-across, -along, across, along);
    }

    Level toLevel() const {
        const QRect box = frame();
        Level level = Level::filled(box.size(), Tile::Wall);
        for (auto each = cells.begin(); each != cells.end(); ++each)
            level.at(each.key() - box.topLeft()) = each.value();
        for (const Wire& wire : wires)
            level.trapWires << Wire{wire.button - box.topLeft(), wire.target - box.topLeft()};
        level.search.setFinish(std::nullopt);
        return level;
    }
};

/// A finish that has been built, and the same squares as the search can check them.
struct Plan {
    Draft draft;
    QString moves;
    int pushes = 0;
    Draft model;
    int modelPushes = 0;
    Diagnostics warnings;
};

Diagnostic cannotFinish(const QString& cause) {
    return Diagnostic::error("cannot-finish", cause);
}

bool isStopped(const Diagnostics& refusal) {
    return refusal.first().id == u"stopped";
}

Diagnostic noLane(const QString& cause) {
    return cannotFinish(Tr::tr("%1; teleports can finish this room").arg(cause));
}

QString walk(Direction direction, int steps) {
    return {steps, letterOf(direction)};
}

/// The fewest steps after which `isThere` holds.
std::optional<QString> stepsUntil(const Puzzle& puzzle, const Position& start,
                                  const std::function<bool(Square)>& isThere) {
    constexpr std::size_t mostPositions = 200'000;
    const auto hash = [](const Position& position) {
        return std::hash<Squares>()(position.closedToggles ^ position.spent) + position.player;
    };
    std::unordered_set<Position, decltype(hash)> seen{start};
    QList<std::pair<Position, QString>> waiting{{start, {}}};
    while (!waiting.isEmpty() && seen.size() < mostPositions) {
        const auto [position, steps] = waiting.takeFirst();
        if (isThere(position.player))
            return steps;
        for (const Direction direction : allDirections) {
            const std::optional<Outcome> next = play(puzzle, position, {direction});
            if (next && next->kind == MoveKind::Step && seen.insert(next->position).second)
                waiting.emplace_back(next->position, steps + letterOf(direction));
        }
    }
    return std::nullopt;
}

class Finisher {
public:
    Finisher(Engine& engine, const Level& plain, const Room& room, SearchOptions limits)
        : m_engine(engine), m_room(room), m_limits(std::move(limits)),
          m_blocks(static_cast<int>(room.drawn.blocks.count())) {
        m_limits.metric = Metric::Pushes;
        m_limits.maxBlocks.reset();
        for (const QPoint square : squaresIn(room.bounds())) {
            if (room.insideSquare(square))
                m_base.cells[square] = plain.at(square);
        }
        for (const Puzzle::Link& link : room.puzzle.links)
            m_base.wires << Wire{room.pointOf(link.button), room.pointOf(link.trap)};
        // A button that works nothing in the room must not come to work a trap of the finish.
        for (const QPoint button : room.pointsOf(Ground::BrownButton)) {
            if (std::ranges::find(m_base.wires, button, &Wire::button) == m_base.wires.end())
                m_base.cells[button].setGround(Tile::Floor);
        }
    }

    /// `known` is a solution to fall back on, or empty.
    Result<Finished> finish(FinishKind kind, const Moves& known) {
        const QList<QPoint> sinks = m_room.pointsOf(Ground::Sink);
        const bool hasGoals = !m_room.pointsOf(Ground::Goal).isEmpty();
        if (const std::optional<Diagnostic> objection = finishObjection(m_room, kind))
            return *objection;
        if (m_blocks == 0)
            return cannotFinish(Tr::tr("the room has no blocks; generate or draw some first"));
        const Result<Layout> shortest = solved(m_room.puzzle, m_room.drawn);
        const bool takesAnySolution =
            hasGoals || kind == FinishKind::Teleports; // A lane must be entered from one side.
        if (!shortest && (!takesAnySolution || known.empty() || !isStopped(shortest.diagnostics)))
            return shortest.diagnostics;
        m_isProven = static_cast<bool>(shortest);
        m_shortest =
            shortest ? *shortest : Layout{m_room.drawn, replay(m_room.puzzle, m_room.drawn, known).pushes, known};
        if (hasGoals)
            return withCorridor();

        const Result<Plan> plan =
            kind == FinishKind::Teleports ? withShelf(sinks.first()) : withLane(sinks.first(), kind);
        return plan ? checked(*plan) : plan.diagnostics;
    }

private:
    Result<Layout> solved(const Puzzle& puzzle, const Position& start) const {
        SearchOptions limits = m_limits;
        if (limits.timeLimit)
            limits.timeLimit = std::max<std::chrono::duration<double>>(
                *limits.timeLimit - (std::chrono::steady_clock::now() - m_began), std::chrono::milliseconds(1));
        const Solution solution = m_engine.solve(puzzle, start, limits);
        if (solution.ending != Ending::Complete)
            return Diagnostic::error("stopped",
                                     Tr::tr("the finish could not be checked. %1").arg(endingText(solution.ending)));
        if (!solution.layout)
            return cannotFinish(Tr::tr("the room cannot be solved with the blocks as drawn"));
        return *solution.layout;
    }

    /// The solution's letters, with `afterSinking(k)` following the push that sinks the k-th block.
    QString movesOf(const Layout& layout, const std::function<QString(int)>& afterSinking) {
        QString letters;
        int sunk = 0;
        m_end = layout.start;
        const Replay played = replay(m_room.puzzle, layout.start, layout.moves);
        for (std::size_t i = 0; i < played.outcomes.size(); ++i) {
            const Outcome& outcome = played.outcomes[i];
            const QChar letter = letterOf(layout.moves[i].direction);
            letters += outcome.kind == MoveKind::Step ? letter : letter.toUpper();
            if (const std::optional<Direction> sidestep = layout.moves[i].sidestep)
                letters += letterOf(*sidestep);
            if (outcome.sank)
                letters += afterSinking(++sunk);
            m_end = outcome.position;
        }
        return letters;
    }

    bool isOpen(QPoint from, Direction direction) const {
        const QPoint to = from + stepOf(direction);
        return m_room.insideSquare(to) && !(m_base.cells[from].sides() & sideBit(direction)) &&
               !(m_base.cells[to].sides() & sideBit(opposite(direction)));
    }

    bool isPlainFloor(QPoint square) const {
        return m_room.insideSquare(square) && m_base.cells[square].ground() == Tile::Floor &&
               m_base.cells[square].thin == 0;
    }

    /// Whether these squares keep clear of the room, touching it only at `door`.
    bool keepsClear(const QList<QPoint>& squares, QPoint door) const {
        return std::ranges::none_of(squares, [&](QPoint square) {
            return m_room.insideSquare(square) || std::ranges::any_of(allDirections, [&](Direction side) {
                       return square + stepOf(side) != door && m_room.insideSquare(square + stepOf(side));
                   });
        });
    }

    /// Blocks come out of the sink onto a sealed shelf, where each fills a fire that would otherwise meet the player.
    Result<Plan> withShelf(QPoint sink) {
        constexpr int mostBlocks = 20;
        if (m_blocks > mostBlocks)
            return cannotFinish(Tr::tr("teleports take at most 20 blocks, and the room has %1").arg(m_blocks));
        const Level shelf = shelfFor(m_blocks);
        Plan plan{m_base, movesOf(m_shortest, [](int) { return "!"; }), m_shortest.length, m_base, m_shortest.length};
        const QPoint corner = m_room.bounds().topLeft() - QPoint(0, 4);
        for (const QPoint square : squaresIn(shelf.bounds()))
            plan.draft.cells[corner + square] = shelf.at(square);
        Puzzle open = m_room.puzzle;
        const Square target = m_room.insideSquare(sink).value_or(0);
        open.ground[target] = Ground::Floor;
        const std::optional<QString> last =
            stepsUntil(open, m_end, [target](Square square) { return square == target; });
        if (!last)
            return cannotFinish(Tr::tr("the player cannot reach the sink once the last block is gone"));
        plan.moves += *last;
        return plan;
    }

    Result<Plan> withLane(QPoint sink, FinishKind kind) {
        Diagnostic refusal = noLane(Tr::tr("no plain floor lies beside the sink for a lane to start from"));
        for (const Direction along : allDirections) {
            if (!isOpen(sink, opposite(along)) || !isPlainFloor(sink - stepOf(along)))
                continue;
            Result<Plan> plan = withLane(sink, kind, along);
            if (plan || isStopped(plan.diagnostics))
                return plan;
            if (refusal.id != u"lane-fits") // The side that got furthest says most.
                refusal = plan.diagnostics.first();
        }
        refusal.id = "cannot-finish";
        return atSquare(refusal, sink);
    }

    Result<Plan> withLane(QPoint sink, FinishKind kind, Direction along) {
        const int n = m_blocks;
        const QPoint step = stepOf(along);
        // Traps go east of their buttons where they can, which is the wiring that C2M assumes.
        Direction aside = along == Direction::South ? Direction::East : turned(along, 1);
        Draft lane = laneOf(sink, kind, along, aside);
        const auto fits = [&] { return keepsClear(lane.cells.keys(), sink); };
        if (!fits())
            lane = laneOf(sink, kind, along, aside = opposite(aside));
        if (!fits())
            return noLane(Tr::tr("a lane from the sink would run into the room or touch it"));

        const auto refuse = [](const QString& cause) { return Diagnostic::error("lane-fits", noLane(cause).cause); };
        Plan plan{m_base};
        Puzzle oneSided = m_room.puzzle;
        for (const Direction side : {turned(along, 1), turned(along, 3)}) {
            const QPoint guard = sink + stepOf(side);
            if (!isOpen(sink, side))
                continue;
            if (!isPlainFloor(guard))
                return refuse(Tr::tr("square %1 needs a thin wall to guard the lane, and is not plain floor")
                                  .arg(squareText(guard)));
            plan.draft.cells[guard].setSides(sideBit(opposite(side)));
            oneSided.thinWalls[m_room.insideSquare(sink).value_or(0)] |= sideBit(side);
            if (m_room.insideSquare(guard + stepOf(side)))
                plan.warnings = {Diagnostic::warning(
                    "flick", Tr::tr("under MS rules the player can push a block through a thin wall at the lane's "
                                    "mouth, which may be a shortcut"))};
        }
        const Result<Layout> layout = oneSided == m_room.puzzle ? m_shortest : solved(oneSided, m_room.drawn);
        if (!layout && isStopped(layout.diagnostics))
            return layout.diagnostics;
        if (!layout || layout->length != m_shortest.length)
            return refuse(Tr::tr("no shortest solution enters the sink from one side only"));

        Cell& first = plan.draft.cells[sink];
        first.setSides(first.sides() & ~sideBit(along));
        first.setGround(Tile::Floor);
        plan.model = plan.draft; // A walkable first square is what could open a shortcut; beyond it, a block is gone.
        plan.model.cells[sink + step] = {Tile::Sink};
        plan.modelPushes = m_shortest.length + n;
        first.setGround(kind == FinishKind::Traps ? Tile::Floor : kind == FinishKind::Bombs ? Tile::Bomb : Tile::Water);
        plan.draft.cells.insert(lane.cells);
        plan.draft.wires << lane.wires;

        const Direction back = opposite(along);
        plan.pushes = m_shortest.length + (kind == FinishKind::Traps ? n * (n + 3) / 2 : n * (n - 1) / 2);
        plan.moves = movesOf(*layout, [&](int k) -> QString {
            if (kind == FinishKind::Traps)
                return walk(along, n + 2 - k).toUpper() +
                       (k < n ? walk(back, n + 2 - k) : walk(aside, 1) + walk(along, n + 1));
            const QString onward = walk(along, k - 1).toUpper() + u'!';
            if (k == n)
                return onward + walk(along, 2);
            return onward + (kind == FinishKind::Water ? walk(along, 1) + walk(back, k) : walk(back, k - 1));
        });
        return plan;
    }

    /// The lane's squares after the first, which is the sink's.
    Draft laneOf(QPoint sink, FinishKind kind, Direction along, Direction aside) const {
        Draft lane;
        const int last = kind == FinishKind::Traps ? m_blocks + 2 : m_blocks;
        for (int k = 1; k <= last; ++k) {
            const QPoint square = sink + k * stepOf(along);
            if (kind != FinishKind::Traps) {
                lane.cells[square] = {k == last ? Tile::Exit : kind == FinishKind::Bombs ? Tile::Bomb : Tile::Water};
                continue;
            }
            const QPoint beside = square + stepOf(aside);
            lane.cells[beside] = {k == 1 ? Tile::Floor : k == last ? Tile::Exit : Tile::Trap};
            if (k < last)
                lane.cells[square] = {k == 1 ? Tile::Floor : Tile::BrownButton};
            if (k > 1 && k < last)
                lane.wires << Wire{square, beside};
        }
        return lane;
    }

    /// Each goal becomes a button, and a corridor of their traps leads to the exit.
    Result<Finished> withCorridor() {
        struct Door {
            QPoint square;
            Direction out;
            QList<QPoint> corridor;
            int longestSide;
        };
        QList<Door> doors;
        for (const QPoint square : m_room.pointsOf(Ground::Floor)) {
            for (const Direction out : allDirections) {
                QList<QPoint> corridor;
                for (int k = 1; k <= m_blocks + 2; ++k)
                    corridor << square + k * stepOf(out);
                const QRect whole = m_room.bounds() | QRect(corridor.last(), corridor.last());
                if (!(m_base.cells[square].sides() & sideBit(out)) && keepsClear(corridor, square))
                    doors << Door{square, out, corridor, std::max(whole.width(), whole.height())};
            }
        }
        std::ranges::stable_sort(doors, {}, &Door::longestSide);
        const auto noSink = [](int) { return QString(); };
        Diagnostic refusal = cannotFinish(
            Tr::tr("once the room is solved, the player can reach no floor from which a corridor could leave"));
        // The solution in hand may end with the player shut in, where another as short does not.
        for (const bool solvesAgain : {false, true}) {
            for (const Door& door : std::as_const(doors)) {
                Puzzle toDoor = m_room.puzzle;
                toDoor.finish = m_room.insideSquare(door.square);
                const Result<Layout> layout = solvesAgain ? solved(toDoor, m_room.drawn) : m_shortest;
                if (!layout && isStopped(layout.diagnostics))
                    return layout.diagnostics;
                if (!layout || layout->length != m_shortest.length)
                    continue;

                const QString moves = movesOf(*layout, noSink);
                const auto isDoor = [&toDoor](Square square) { return square == toDoor.finish; };
                const std::optional<QString> steps = stepsUntil(toDoor, m_end, isDoor);
                if (!steps)
                    continue;
                Result<Finished> finished =
                    checked(corridorPlan(door.corridor, moves + *steps + walk(door.out, m_blocks + 2)));
                if (finished || isStopped(finished.diagnostics))
                    return finished;
                refusal = cannotFinish(Tr::tr("each place for the corridor would open a shortcut, or be too large"));
            }
        }
        return refusal;
    }

    Plan corridorPlan(const QList<QPoint>& corridor, const QString& moves) const {
        Plan plan{m_base, moves, m_shortest.length, m_base, m_shortest.length};
        plan.model.cells[corridor.first()] = plan.draft.cells[corridor.first()] = {Tile::Floor};
        plan.draft.cells[corridor.last()] = {Tile::Exit};
        qsizetype next = 1;
        for (const QPoint goal : m_room.pointsOf(Ground::Goal)) {
            plan.draft.cells[goal].setGround(Tile::BrownButton);
            plan.draft.cells[corridor[next]] = {Tile::Trap};
            plan.draft.wires << Wire{goal, corridor[next++]};
        }
        return plan;
    }

    Result<Finished> checked(const Plan& plan) const {
        Level level = plan.draft.toLevel();
        if (std::max(level.size.width(), level.size.height()) > mostC2mSide)
            return cannotFinish(Tr::tr("the finished level would be larger than 100 × 100"));
        Diagnostics found = plan.warnings;
        Level modelLevel = plan.model.toLevel();
        modelLevel.search.rules = m_room.puzzle.rules;
        const Result<Room> model = roomOf(modelLevel);
        if (!m_isProven) {
            found << Diagnostic::warning(
                "unproven", Tr::tr("a limit ended the search, so the level's solution is not proven shortest"));
        } else if (!model) {
            found << Diagnostic::warning("unchecked",
                                         Tr::tr("the finished level is too large to be searched for shortcuts"));
        } else if (plan.model.cells != m_base.cells) { // A shelf leaves the room as it was solved.
            const Result<Layout> layout = solved(model->puzzle, model->drawn);
            if (!layout)
                return layout.diagnostics;
            if (layout->length != plan.modelPushes)
                return noLane(Tr::tr("this finish would open a shortcut"));
        }
        level.search = {};
        const Result<QByteArray> record = writeCclLevel(level);
        const bool slaps =
            std::ranges::any_of(m_shortest.moves, [](const Move& move) { return move.sidestep.has_value(); });
        if (!record)
            found << Diagnostic::warning("needs-c2m",
                                         Tr::tr("this level needs C2M, and so gets no Tile World solution: %1")
                                             .arg(record.diagnostics.first().cause));
        else if (slaps)
            found << Diagnostic::warning("slaps", Tr::tr("the solution slaps a block off fire, which MS rules do not "
                                                         "allow, so it gets no Tile World solution"));
        level.setSolution(plan.moves);
        return {{level, m_shortest.length, plan.pushes}, found};
    }

    Engine& m_engine;
    const Room& m_room;
    SearchOptions m_limits;
    std::chrono::steady_clock::time_point m_began = std::chrono::steady_clock::now();
    int m_blocks;
    Draft m_base;
    Layout m_shortest;
    bool m_isProven = false; ///< Whether that really is the shortest.
    Position m_end;          ///< Where `movesOf` last ended.
};

} // namespace

QStringList finishIds() {
    return {"teleports", "bombs", "water", "traps"};
}

QStringList finishNames() {
    return {Tr::tr("Teleports"), Tr::tr("Bombs"), Tr::tr("Water"), Tr::tr("Traps")};
}

bool takesOnlyTraps(const Level& level) {
    const Level plain = plainLevel(level);
    return squaresWithGround(plain, Tile::Sink).isEmpty() && !squaresWithGround(plain, Tile::Goal).isEmpty();
}

std::optional<Diagnostic> finishObjection(const Room& room, FinishKind kind) {
    const bool hasGoals = !room.pointsOf(Ground::Goal).isEmpty();
    if (room.pointsOf(Ground::Sink).size() + hasGoals > 1)
        return cannotFinish(Tr::tr("a room with several sinks, or with both goals and a sink, cannot be finished"));
    if (hasGoals && kind != FinishKind::Traps)
        return cannotFinish(Tr::tr("a room with goals can be finished only with traps"));
    return std::nullopt;
}

Result<Finished> finishRoom(Engine& engine, const Level& level, FinishKind kind, const SearchOptions& limits,
                            std::optional<int> length) {
    Level open = level;
    open.search.setFinish(std::nullopt); // The level ends at the sink, wherever the room would have ended.
    const Result<Room> room = roomOf(open);
    if (!room)
        return room.diagnostics;
    if (!room->hasPlayer)
        return noPlayerError();
    const std::optional<Playthrough> known = keptSolution(Game(open, *room, room->drawn));
    Result<Finished> finished =
        Finisher(engine, plainLevel(open), *room, limits).finish(kind, known ? known->moves() : Moves());
    if (!finished)
        return finished;
    finished->level.title = level.title;
    finished->level.author = level.author;
    finished->level.hint = level.hint;
    if (length && finished->roomPushes < *length)
        finished.diagnostics << Diagnostic::warning(
            "shorter",
            Tr::tr("the room takes %1 pushes, but only %2 when the player need not return to the finish square")
                .arg(*length)
                .arg(finished->roomPushes));
    return finished;
}

} // namespace chancery::rooms
