#include "core/rooms/Editing.h"
#include "core/rooms/Lurd.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/formats/SetFile.h"
#include "core/rooms/generate/Design.h"
#include "core/rooms/play/Playthrough.h"
#include "tests/core/rooms/Sketches.h"
#include "tests/support/Test.h"

#include <QDir>

namespace chancery::test {

using namespace rooms;

namespace {

/// What is wrong with a design as a level, by the plain rules and the forward solver; empty if nothing is.
QString faultOf(Engine& engine, const Level& level, const QList<QPoint>& mayBeUnreached = {}) {
    const Result<Room> room = roomOf(level);
    const Result<Moves> moves = room ? readLurd(level.solution, Game({}, *room, room->drawn)) : room.diagnostics;
    if (!moves || moves->empty() || !level.hasFreshSolution())
        return "it has no legal solution";

    const Replay played = replay(room->puzzle, room->drawn, *moves);
    const Solution shortest = engine.solve(room->puzzle, room->drawn, {.metric = level.search.metric});
    if (!isSolved(room->puzzle, played.outcomes.back().position))
        return "its moves do not solve it";
    if (played.cost(level.search.metric) != shortest.layout->length)
        return "its solution is not a shortest one";

    Squares unmoved = room->drawn.blocks;
    Squares reached = areaOf(room->puzzle, room->drawn) | unmoved;
    for (const Outcome& outcome : played.outcomes) {
        if (outcome.kind != MoveKind::Step)
            unmoved.reset(outcome.blockFrom);
        reached |= areaOf(room->puzzle, outcome.position) | outcome.position.blocks;
    }
    for (const QPoint point : squaresIn(level.bounds())) {
        const std::optional<Square> square = room->insideSquare(point);
        if (level.at(point).ground() == Tile::Floor && !(square && reached[*square]) && !mayBeUnreached.contains(point))
            return "square " + squareText(point) + " is never reached";
    }
    return unmoved.any() ? "a block never moves" : "";
}

/// The fewest squares in which the grounds differ, over the turns and mirrors of a square level.
int groundDifference(const Level& level, Level other) {
    int fewest = static_cast<int>(level.cells.size());
    for (int i = 0; i < 8; ++i) {
        other = transformed(other, i == 4 ? Transform::MirrorAcross : Transform::Rotate);
        const auto differs = [&](QPoint point) { return level.groundAt(point) != other.groundAt(point); };
        fewest = std::min(fewest, static_cast<int>(std::ranges::count_if(squaresIn(level.bounds()), differs)));
    }
    return fewest;
}

} // namespace

class TestDesign : public QObject {
    Q_OBJECT

    Result<Designs> design(const DesignRequest& request, std::uint64_t rooms = 300) {
        const Result<DesignPlan> plan = planDesign(request);
        return plan ? designRooms(m_engine, *plan, {.seed = "test", .rooms = rooms}) : plan.diagnostics;
    }

    /// The measures of a level's shortest solution, or nothing if it takes long to find.
    std::optional<Measures> measuresOf(const Level& level) {
        const Room room = *roomOf(level);
        std::optional<Layout> layout = m_engine.solve(room.puzzle, room.drawn, {.stateLimit = 5000}).layout;
        if (!layout)
            return std::nullopt;
        layout->firstPushes = m_engine.tryFirstPushes(room.puzzle, room.drawn, {.stateLimit = 5000});
        return measure(room.puzzle, *layout);
    }

    Engine m_engine;

private slots:
    void measuresFollowTheirDefinitions() {
        // The upper block goes one away from its goal and one back. Then the lower moves, the upper, and the lower.
        const Room room = *roomOf(sketch("-----/.@$--/.-$--"));
        const Result<Moves> moves = readLurd("RurrdLdLruLLrdL", Game({}, room, room.drawn));
        VERIFY_RESULT(moves);
        const Measures measures = measure(room.puzzle, {room.drawn, 6, *moves, {.possible = 4, .dead = 1}});
        QVERIFY(measures == (Measures{.pushes = 6, .lines = 5, .changes = 3, .away = 1, .deadFirst = 0.25}));
        QCOMPARE(measures.interest(), 17.6); // (9 + 2 + 5 + 0.6) × 1.0625
    }

    void aCorridorRanksBelowMicrobanLevelsAsLong() {
        const QDir folder("/usr/share/games/cavepacker/maps");
        const QStringList files = folder.entryList({"microban01_*.sok"});
        if (files.isEmpty())
            QSKIP("Debian's cavepacker-data is not installed");

        int compared = 0;
        for (const QString& file : files.first(60)) {
            const std::optional<Measures> level = measuresOf(loadSet(folder.filePath(file))->set.levels.first());
            if (!level || level->pushes < 2 || level->pushes > 30)
                continue;
            const Measures corridor = *measuresOf(sketch("@$" + QString(level->pushes - 1, u'-') + u'.'));
            QCOMPARE(corridor.pushes, level->pushes);
            QVERIFY2(corridor.interest() < level->interest(), qPrintable(file));
            ++compared;
        }
        QVERIFY(compared >= 40);
    }

    void designsAreTidyShortestAndDifferent_data() {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("goals"); // None means a sink.
        QTest::addColumn<Aim>("aim");
        QTest::addColumn<Symmetry>("symmetry");
        QTest::newRow("goals") << 6 << 3 << Aim::Interest << Symmetry::None;
        QTest::newRow("crowded") << 5 << 5 << Aim::Pushes << Symmetry::None;
        QTest::newRow("sink") << 6 << 0 << Aim::Lines << Symmetry::None;
        QTest::newRow("mirror") << 7 << 2 << Aim::Pushes << Symmetry::Mirror;
        QTest::newRow("double mirror") << 7 << 0 << Aim::Interest << Symmetry::DoubleMirror;
        QTest::newRow("half turn") << 6 << 2 << Aim::Lines << Symmetry::HalfTurn;
        QTest::newRow("largest") << 32 << 1 << Aim::Pushes << Symmetry::None;
    }

    void designsAreTidyShortestAndDifferent() {
        QFETCH(int, side);
        QFETCH(int, goals);
        QFETCH(Aim, aim);
        QFETCH(Symmetry, symmetry);
        DesignRequest request{.size = {side, side}, .wantsSink = goals == 0, .aim = aim, .symmetry = symmetry};
        (goals > 0 ? request.goals : request.maxBlocks) = goals > 0 ? goals : 3;
        const Result<Designs> found = design(request);
        VERIFY_RESULT(found);
        QVERIFY(found->designs.size() >= 2);

        for (qsizetype i = 0; i < found->designs.size(); ++i) {
            const Candidate& each = found->designs[i];
            QCOMPARE(faultOf(m_engine, each.level), "");
            QCOMPARE(each.room.pointsOf(Ground::Goal).size(), goals);
            QCOMPARE(each.room.pointsOf(Ground::Sink).size(), goals == 0);
            QVERIFY(each.layout.firstPushes == m_engine.tryFirstPushes(each.room.puzzle, each.layout.start));
            QVERIFY(each.measures == measure(each.room.puzzle, each.layout));

            Level image = each.level;
            if (symmetry != Symmetry::None)
                image = transformed(image, Transform::MirrorAcross);
            if (symmetry == Symmetry::DoubleMirror || symmetry == Symmetry::HalfTurn)
                image = transformed(image, Transform::MirrorDown);
            for (const QPoint point : squaresIn(image.bounds()))
                QCOMPARE(image.groundAt(point) == Tile::Wall, each.level.groundAt(point) == Tile::Wall);

            for (const Candidate& better : found->designs.first(i)) {
                QVERIFY(groundDifference(each.level, better.level) >= 3);
                QVERIFY(aim == Aim::Interest ? better.measures.interest() >= each.measures.interest()
                                             : better.layout.length >= each.layout.length);
            }
        }
    }

    void aSmallRoomBeatsMicrobansLongest() {
        const Result<Designs> found = design({.size = {6, 6}, .goals = 3, .aim = Aim::Pushes}, 4000);
        QVERIFY(found->designs.first().layout.length > 30); // Microban's longest of this size has 20.
    }

    void aStoppedSearchCanBeRepeatedByItsCount() {
        const DesignPlan plan = *planDesign({.size = {6, 5}, .goals = 2});
        std::stop_source stop;
        const auto stopAtOnce = [&stop](const Designs&) { stop.request_stop(); };
        const Result<Designs> stopped =
            designRooms(m_engine, plan, {.seed = "s", .stop = stop.get_token(), .onProgress = stopAtOnce});
        VERIFY_RESULT(stopped);
        QVERIFY(stopped->isStopped);

        Engine other({.threads = 3});
        const Result<Designs> again = designRooms(other, plan, {.seed = "s", .rooms = stopped->rooms});
        QVERIFY(std::ranges::equal(again->designs, stopped->designs, {}, &Candidate::level, &Candidate::level));
    }

    void lockedSquaresAndSpecialTilesStay_data() {
        QTest::addColumn<QString>("rows");
        QTest::newRow("plain") << "T-----/--#---/------/-#--#-/-----@";
        QTest::newRow("toggles") << "T-----/--#X--/---G--/-#-O#-/-----@";
        QTest::newRow("one-shot tiles") << ".-----/--#P--/--D-.-/-#-Q#-/-----@";
        QTest::newRow("trap, fire and thin wall") << "T--U--/--#-F-/--B-e-/-#-~#-/-----@";
    }

    void lockedSquaresAndSpecialTilesStay() {
        QFETCH(QString, rows);
        Level drawn = sketch(rows);
        const QList<QPoint> locked{{2, 1}, {1, 1}, {1, 2}};
        setMark(drawn, locked, Mark::Locked, true);
        const QRect free(1, 0, 5, 5);
        const Result<Designs> found = design({.drawn = drawn, .free = free, .maxBlocks = 2, .aim = Aim::Pushes});
        VERIFY_RESULT(found);

        QList<QPoint> kept = squaresIn(drawn.bounds());
        kept.removeIf([&](QPoint point) {
            const Tile ground = drawn.groundAt(point);
            const bool isPlain = ground == Tile::Wall || ground == Tile::Floor || ground == Tile::Goal;
            return isPlain && free.contains(point) && !locked.contains(point);
        });
        for (const Candidate& each : found->designs) {
            QCOMPARE(faultOf(m_engine, each.level, kept + QList{QPoint(5, 4)}), "");
            for (const QPoint point : std::as_const(kept))
                QCOMPARE(each.level.groundAt(point), drawn.groundAt(point));
        }

        const SearchOptions asDrawn{.maxBlocks = 2, .startRule = {.keepsTilesAsDrawn = true}};
        QVERIFY(found->designs.first().layout.length > m_engine.generate(roomOf(drawn)->puzzle, asDrawn).length);
    }

    void marksHoldForDesignsToo() {
        Level drawn = sketch("T----/-----/-----/-----");
        setMark(drawn, {{2, 2}}, Mark::WithBlock, true);
        setMark(drawn, squaresIn({0, 1, 5, 1}), Mark::WithoutBlock, true);
        const Result<Designs> found = design({.drawn = drawn, .maxBlocks = 2});
        VERIFY_RESULT(found);
        for (const Candidate& each : found->designs) {
            QCOMPARE(each.level.at({2, 2}).top, Tile::Block);
            for (const QPoint point : squaresIn({0, 1, 5, 1}))
                QVERIFY(each.level.at(point).top != Tile::Block);
        }
    }

    void aRoomInALargeLevelStaysSealed() {
        Level level = Level::filled({32, 32}, Tile::Floor);
        paint(level, outlineOf({10, 10, 7, 7}), Tile::Wall);
        paint(level, {{11, 11}}, Tile::Sink);
        const Result<Designs> found = design({.drawn = level, .free = QRect(9, 9, 9, 9), .maxBlocks = 2});
        VERIFY_RESULT(found);
        for (const Candidate& each : found->designs)
            QVERIFY(QRect(10, 10, 7, 7).contains(each.room.bounds(), true));
    }

    void aRoomTooLargeToTryGetsACap() {
        const Result<Designs> found = design({.drawn = sketch("T-------" + QString("/--------").repeated(7))}, 3);
        VERIFY_RESULT(found);
        QCOMPARE(found.diagnostics.first().id, "capped");
    }

    void fewFreeSquaresEndWithoutALimit() {
        const DesignPlan plan = *planDesign({.drawn = sketch("T---/----/----"), .free = QRect(2, 2, 2, 1)});
        const Result<Designs> found = designRooms(m_engine, plan, {.seed = "s"});
        VERIFY_RESULT(found);
        QCOMPARE(found->designs.size(), 1); // Two squares cannot make a second that really differs.
    }

    void aHopelessBriefEndsWithoutALimit() {
        // In a single row, the player can get behind two blocks at most.
        const Result<Designs> found = designRooms(m_engine, *planDesign({.size = {9, 1}, .goals = 3}), {.seed = "s"});
        QVERIFY(!found);
        QCOMPARE(found.diagnostics.first().id, "no-design");
    }

    void whatCannotBeMetIsRefusedWithoutASearch() {
        const auto refusal = [](const DesignRequest& request) { return describe(planDesign(request).diagnostics); };
        Level drawn = sketch("#-.-/----/----");
        QVERIFY(refusal({.drawn = drawn, .free = QRect(2, 2, 3, 1)}).contains("reach past"));
        QVERIFY(refusal({.drawn = drawn, .free = QRect(1, 1, 2, 1), .goals = 4}).contains("too few squares"));

        setMark(drawn, squaresIn({0, 0, 4, 1}), Mark::Locked, true);
        QVERIFY(refusal({.drawn = drawn, .symmetry = Symmetry::Mirror}).contains("3,0 and 0,0"));
        QVERIFY(refusal({.drawn = drawn, .wantsSink = true}).contains("locked squares have goals"));

        setMark(drawn, squaresIn(drawn.bounds()), Mark::Locked, true);
        QVERIFY(refusal({.drawn = drawn}).contains("no square may change"));
    }

    void marksAreSavedAndFollowTheirSquares() {
        const Result<LevelSet> set = readSetFile(readBytes(sourcePath("tests/core/rooms/samples/version-2.rooms")));
        VERIFY_RESULT(set);
        Level level = set->levels.first();
        QCOMPARE(level.search.locked, (QList<QPoint>{{0, 0}, {2, 2}}));
        QVERIFY(writeSetFile(*set).contains("\"version\": 2"));
        QVERIFY(readSetFile(writeSetFile(*set))->levels == set->levels);

        move(level, level.bounds(), {}, Transform::MirrorAcross);
        QCOMPARE(level.search.withBlock, (QList<QPoint>{{3, 1}}));
        setMark(level, {{3, 1}}, Mark::WithoutBlock, true);
        QVERIFY(level.search.withBlock.isEmpty());

        level.search = {};
        QVERIFY(writeSetFile({{level}}).contains("\"version\": 1"));
    }

    void theDesignedExamplesAreTidyAndInOrder() {
        const Result<LoadedSet> file = loadSet(sourcePath("resources/examples/rooms/designed-dozen.rooms"));
        VERIFY_RESULT(file);
        QCOMPARE(file->set.levels.size(), 12);
        double before = 0;
        for (const Level& level : file->set.levels) {
            QCOMPARE(faultOf(m_engine, level), "");
            const Room room = *roomOf(level);
            const Layout layout{room.drawn, 0, *readLurd(level.solution, Game({}, room, room.drawn)),
                                m_engine.tryFirstPushes(room.puzzle, room.drawn)};
            const double interest = measure(room.puzzle, layout).interest();
            QVERIFY2(interest > std::exchange(before, interest), qPrintable(level.title));
        }
    }
};

CHANCERY_TEST(TestDesign)

} // namespace chancery::test

#include "TestDesign.moc"
