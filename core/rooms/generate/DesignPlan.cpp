#include "core/rooms/generate/DesignPlan.h"

#include "core/common/Tr.h"
#include "core/rooms/Editing.h"
#include "core/rooms/Room.h"

#include <algorithm>

namespace chancery::rooms {
namespace {

Diagnostic cannotDesign(const QString& cause) {
    return Diagnostic::error("cannot-design", cause);
}

/// Plans one request, a step at a time. Each step returns its objection, if it has one.
class Planner {
public:
    using Objection = std::optional<Diagnostic>;

    explicit Planner(const DesignRequest& request) : m_request(request) {}

    Result<DesignPlan> plan() {
        const auto readLevel = m_request.drawn ? &Planner::readDrawnLevel : &Planner::makeBlankLevel;
        for (const auto step : {readLevel, &Planner::readSquares, &Planner::chooseFinish, &Planner::markStarts,
                                &Planner::chooseEnds, &Planner::chooseCap, &Planner::checkSymmetry}) {
            if (const Objection objection = (this->*step)())
                return *objection;
        }
        return DesignPlan{m_level, m_frame, m_brief};
    }

private:
    Square squareOf(QPoint point) const { return squareAt(point.x() - m_frame.left(), point.y() - m_frame.top()); }
    QPoint pointOf(Square square) const { return m_frame.topLeft() + QPoint(columnOf(square), rowOf(square)); }
    int countOf(Ground ground) const { return static_cast<int>(std::ranges::count(m_brief.drawn.ground, ground)); }

    Objection makeBlankLevel() {
        const QSize size = m_request.size;
        if (size.isEmpty() || size.width() > maxSide || size.height() > maxSide)
            return cannotDesign(Tr::tr("a room is at most 32 × 32"));

        m_level = Level::filled(size + QSize(2, 2), Tile::Wall);
        m_frame = QRect(QPoint(1, 1), size);
        m_brief.isBlank = true;
        return std::nullopt;
    }

    Objection readDrawnLevel() {
        m_level = *m_request.drawn;
        m_level.search.rules = m_brief.drawn.rules = m_request.rules.value_or(m_level.search.rules);
        if (m_level.cells.isEmpty())
            return firstError(roomOf(m_level).diagnostics);
        const QRect area = m_level.search.region.value_or(m_level.bounds()) & m_level.bounds();
        if (m_request.free && !area.contains(*m_request.free))
            return cannotDesign(
                Tr::tr("the free squares reach past the room, which is %1 × %2").arg(area.width()).arg(area.height()));

        // Where the pieces stand is the designer's to choose, so it is no reason to refuse the room.
        Level bare = plainLevel(m_level);
        for (const QPoint point : squaresIn(bare.bounds())) {
            if (isPlayer(bare.at(point).top))
                m_drawnPlayer = point;
            bare.at(point).setPiece(std::nullopt);
        }
        bare.search.setFinish(std::nullopt);
        const Result<Room> room = roomOf(bare);
        if (!room && firstError(room.diagnostics).id != u"no-sink")
            return firstError(room.diagnostics);
        m_room = room.value;

        m_frame = frameWithin(area) | m_request.free.value_or(QRect());
        if (m_frame.isEmpty() || m_frame.width() > maxSide || m_frame.height() > maxSide)
            return cannotDesign(Tr::tr("a room is at most 32 × 32"));
        return std::nullopt;
    }

    /// A small level is all room, within its border if it has one. In a large one, the room keeps its size.
    QRect frameWithin(const QRect& area) const {
        constexpr int mostSmallSide = 16;
        if (m_room && std::max(area.width(), area.height()) > mostSmallSide)
            return m_room->bounds();

        const auto isWall = [this](QPoint point) { return m_level.at(point).top == Tile::Wall; };
        const bool hasBorder =
            std::min(area.width(), area.height()) > 2 && std::ranges::all_of(outlineOf(area), isWall);
        return hasBorder ? area.adjusted(1, 1, -1, -1) : area;
    }

    /// The open squares that are not the room's and must not join it: the rest of a large level, and the blank
    /// margin of a sokoban one.
    QList<bool> beyondTheRoom(const Level& plain) const {
        QList<QPoint> seeds = squaresIn(plain.bounds());
        seeds.removeIf([this](QPoint point) { return m_frame.contains(point); });
        if (m_level.origin.format == u"xsb" && m_room)
            seeds << outlineOf(plain.bounds());
        seeds.removeIf([this](QPoint point) { return m_room && m_room->insideSquare(point); });
        return reachedFrom(plain, seeds);
    }

    bool isFree(QPoint point, const Level& plain, const QList<bool>& isBeyond) const {
        const auto leadsBeyond = [&](Direction way) {
            const QPoint next = point + stepOf(way);
            return plain.bounds().contains(next) && isBeyond[next.y() * plain.size.width() + next.x()];
        };
        const Cell& cell = m_level.at(point);
        const Tile ground = cell.ground();
        const bool isPlain =
            ground == Tile::Wall || ground == Tile::Floor || ground == Tile::Goal || ground == Tile::Sink;
        return isPlain && ground == plain.groundAt(point) && !cell.piece() && cell.sides() == 0 &&
               m_request.free.value_or(m_frame).contains(point) && !m_level.search.locked.contains(point) &&
               std::ranges::none_of(allDirections, leadsBeyond);
    }

    Objection readSquares() {
        if (std::max(m_frame.width(), m_frame.height()) < 3)
            return cannotDesign(Tr::tr("a push needs three squares in a line, and the room is only %1 × %2")
                                    .arg(m_frame.width())
                                    .arg(m_frame.height()));

        const Level plain = plainLevel(m_level);
        for (const QPoint point : squaresIn(m_level.search.region.value_or(m_level.bounds()) & m_level.bounds())) {
            Cell& cell = m_level.at(point);
            if (isPlayer(cell.top) || (cell.top == Tile::Block && m_frame.contains(point)))
                cell.setPiece(std::nullopt);
        }

        m_brief.width = m_frame.width();
        m_brief.height = m_frame.height();
        m_brief.aim = m_request.aim;
        m_brief.symmetry = m_request.symmetry;
        const QList<bool> isBeyond = beyondTheRoom(plain);
        for (const QPoint point : squaresIn(m_frame)) {
            const Square square = squareOf(point);
            const Cell& cell = plain.at(point);
            m_brief.drawn.ground[square] = groundOf(cell.ground()).value_or(Ground::Floor);
            m_brief.drawn.thinWalls[square] = cell.sides();
            m_brief.drawn.closedToggles[square] = cell.ground() == Tile::ClosedToggle;
            m_brief.free[square] = isFree(point, plain, isBeyond);
            m_brief.needed[square] = !m_brief.free[square] && m_room && m_room->insideSquare(point);
        }
        for (const Wire& wire : effectiveWires(plain)) {
            if (m_frame.contains(wire.button) && m_frame.contains(wire.target))
                m_brief.drawn.links.push_back({squareOf(wire.button), squareOf(wire.target)});
        }
        return std::nullopt;
    }

    void keepOpen(Square square) {
        m_brief.free.reset(square);
        m_brief.needed.set(square);
    }

    /// On plain floor the player can always walk back, so the usual finish square changes nothing and need not stay.
    Objection chooseFinish() {
        SearchSettings& search = m_level.search;
        const bool hasSpecialTiles =
            std::ranges::any_of(m_brief.drawn.ground, [](Ground ground) { return ground > Ground::Goal; });
        if (search.finish == SearchSettings::Finish::Usual && hasSpecialTiles) {
            const bool endsWithGoals = m_request.goals || (countOf(Ground::Goal) > 0 && !m_request.wantsSink);
            if (!endsWithGoals)
                search.setFinish(m_drawnPlayer);
        }
        if (search.finish != SearchSettings::Finish::AtSquare)
            return std::nullopt;

        const QPoint point = search.finishSquare;
        if (!m_frame.contains(point) || m_brief.drawn.ground[squareOf(point)] != Ground::Floor)
            return badFinishError(point);
        m_brief.drawn.finish = squareOf(point);
        keepOpen(squareOf(point));
        return std::nullopt;
    }

    Objection markStarts() {
        StartRule& rule = m_brief.startRule;
        rule.keepsTilesAsDrawn = true;
        for (const QPoint point : std::as_const(m_level.search.withoutBlock)) {
            if (m_frame.contains(point))
                rule.withoutBlock.set(squareOf(point));
        }

        for (const QPoint point : std::as_const(m_level.search.withBlock)) {
            const Ground ground = m_frame.contains(point) ? m_brief.drawn.ground[squareOf(point)] : Ground::Wall;
            if (!mayHoldBlock(ground) || ground == Ground::Turtle || ground == Ground::Dirt)
                return noBlockHereError(point);
            rule.withBlock.set(squareOf(point));
            keepOpen(squareOf(point));
        }
        return std::nullopt;
    }

    /// Turns free ends of this kind into floor until so many are left. False if locked ones prevent it.
    bool reduce(Ground end, int wanted) {
        int surplus = countOf(end) - wanted;
        m_brief.forEachSquare([&](Square square) {
            if (surplus > 0 && m_brief.free[square] && m_brief.drawn.ground[square] == end) {
                m_brief.drawn.ground[square] = Ground::Floor;
                --surplus;
            }
        });
        return surplus <= 0;
    }

    Objection chooseEnds() {
        if (m_brief.free.none())
            return cannotDesign(Tr::tr("no square may change; unlock some walls or floor"));

        const bool hasEnds = countOf(Ground::Goal) + countOf(Ground::Sink) > 0;
        if (m_request.goals || m_request.wantsSink || !hasEnds) {
            const int goals = m_request.wantsSink ? 0 : m_request.goals.value_or(usualDesignGoals);
            const int sinks = m_request.wantsSink ? std::max(1, countOf(Ground::Sink)) : 0;
            const int mostGoals = std::min(mostDesignGoals, m_frame.width() * m_frame.height() / 2);
            if (goals > mostGoals || goals + sinks < 1)
                return cannotDesign(Tr::tr("a room of %1 × %2 can be designed with 1 to %3 goals, not %4")
                                        .arg(m_frame.width())
                                        .arg(m_frame.height())
                                        .arg(mostGoals)
                                        .arg(goals));
            if (!reduce(Ground::Goal, goals) || !reduce(Ground::Sink, sinks))
                return cannotDesign(Tr::tr("the locked squares have goals or a sink that the design is not to have"));
            m_brief.newGoals = goals - countOf(Ground::Goal);
            m_brief.newSinks = sinks - countOf(Ground::Sink);
        }

        if (m_brief.newGoals + m_brief.newSinks > placesForEnds())
            return cannotDesign(Tr::tr("too few squares may change to hold the goals or the sink"));
        return std::nullopt;
    }

    int placesForEnds() const {
        int places = 0;
        m_brief.forEachSquare([&](Square square) {
            const auto isLockedWall = [this](Square image) { return this->isLockedWall(image); };
            const Ground ground = m_brief.drawn.ground[square];
            places += m_brief.free[square] && (ground == Ground::Floor || ground == Ground::Wall) &&
                      std::ranges::none_of(m_brief.imagesOf(square), isLockedWall);
        });
        return places;
    }

    Objection chooseCap() {
        const int goals = countOf(Ground::Goal) + m_brief.newGoals;
        const bool hasSink = countOf(Ground::Sink) + m_brief.newSinks > 0;
        std::optional<int> cap = m_request.maxBlocks ? m_request.maxBlocks : m_level.search.maxBlocks;
        if (cap && *cap < goals)
            return tooFewBlocksError(goals);
        if (cap == 0)
            return cannotDesign(Tr::tr("a design needs at least one block"));

        if (!cap && hasSink && (m_brief.isBlank || m_brief.newSinks > 0))
            cap = usualDesignBlocks;
        m_brief.maxBlocks = hasSink ? cap : std::nullopt;
        m_level.search.metric = metricFor(m_request.aim);

        const auto required = static_cast<int>(m_brief.startRule.withBlock.count());
        if (const int most = hasSink ? cap.value_or(required) : goals; required > most)
            return tooManyMarksError(required, most);
        return std::nullopt;
    }

    bool isLockedWall(Square square) const {
        return !m_brief.free[square] && m_brief.drawn.ground[square] == Ground::Wall;
    }

    Objection checkSymmetry() {
        for (const QPoint point : squaresIn(m_frame)) {
            const Square square = squareOf(point);
            const Ground ground = m_brief.drawn.ground[square];
            const bool mayBeWall = ground == Ground::Wall || (ground == Ground::Floor && m_brief.free[square]);
            for (const Square image : m_brief.imagesOf(square)) {
                if (!mayBeWall && isLockedWall(image))
                    return atSquare(cannotDesign(Tr::tr("this symmetry needs the squares %1 and %2 to be alike, but "
                                                        "one must stay open and the other a wall")
                                                     .arg(squareText(point), squareText(pointOf(image)))),
                                    point);
            }
        }
        return std::nullopt;
    }

    const DesignRequest& m_request;
    Level m_level;
    QRect m_frame;
    design::Brief m_brief;
    std::optional<Room> m_room; ///< As drawn, if it has a sink or a goal.
    std::optional<QPoint> m_drawnPlayer;
};

} // namespace

bool DesignPlan::has(Ground end) const {
    const int added = end == Ground::Goal ? brief.newGoals : brief.newSinks;
    return added > 0 || std::ranges::count(brief.drawn.ground, end) > 0;
}

Result<DesignPlan> planDesign(const DesignRequest& request) {
    return Planner(request).plan();
}

} // namespace chancery::rooms
