#include "core/rooms/search/Engine.h"
#include "tests/core/search/BruteForce.h"
#include "tests/core/search/Replaying.h"
#include "tests/core/search/Sketch.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>

namespace chancery::test {

using namespace rooms;

namespace {

bool keeps(const StartRule& rule, const Puzzle& puzzle, const Position& position) {
    const bool isAsDrawn = position.spent.none() && position.closedToggles == puzzle.closedToggles;
    return (rule.withBlock & ~position.blocks).none() && (rule.withoutBlock & position.blocks).none() &&
           (isAsDrawn || !rule.keepsTilesAsDrawn);
}

/// Five squares by four of mixed tiles. A lone sink far away makes the search use each of its board widths.
Puzzle randomPuzzle(QRandomGenerator& random, std::string& rows) {
    rows = "-----/-----/-----/-----";
    const auto place = [&](char sign) { rows[random.bounded(4) * 6 + random.bounded(5)] = sign; };
    const std::array<std::string_view, 12> kits{"#", "BU", "BUU", "GX", "YXO", "P", "Q", "QQ", "D", "F", "FF", "."};
    for (int kit = random.bounded(5); kit > 0; --kit)
        std::ranges::for_each(kits[random.bounded(static_cast<int>(kits.size()))], place);
    if (random.bounded(3) > 0)
        place('@');
    place(random.bounded(5) > 0 ? 'T' : '.');

    Puzzle puzzle = sketch(rows);
    for (Square button = 0; button < 4 * maxSide; ++button) {
        for (Square trap = 0; trap < 4 * maxSide && puzzle.ground[button] == Ground::BrownButton; ++trap) {
            if (puzzle.ground[trap] == Ground::Trap && random.bounded(4) > 0)
                puzzle.links.push_back({button, trap});
        }
    }
    for (int walls = random.bounded(3); walls > 0; --walls)
        puzzle.thinWalls[squareAt(random.bounded(5), random.bounded(4))] |= sideBit(allDirections[random.bounded(4)]);
    const std::array corners{squareAt(7, 7), squareAt(29, 0), squareAt(31, 7), squareAt(31, 31)};
    puzzle.ground[corners[random.bounded(4)]] = Ground::Sink;
    return puzzle;
}

const char* const roomyHall = "-T------/-@------/--------/--------/--------/--------/--------/--------";

} // namespace

class TestSearch : public QObject {
    Q_OBJECT

    Engine m_engine;

private slots:
    void agreesWithBruteForceOnRandomRooms() {
        QRandomGenerator random(2024);
        int longest = 0;
        for (int round = 0; round < 48; ++round) {
            std::string rows;
            Puzzle puzzle = randomPuzzle(random, rows);
            if (round >= 32)
                puzzle.rules = RuleSet::Cc2;
            const SearchOptions options{.metric = round % 2 ? Metric::Lines : Metric::Pushes,
                                        .maxBlocks = round % 15 ? 2 : 3,
                                        .mostNearBest = 5};
            const Census census = bruteForce(puzzle, options.metric, *options.maxBlocks);
            const Generated found = m_engine.generate(puzzle, options);
            QVERIFY2(std::tie(found.states, found.length, found.tieCount) ==
                         std::tie(census.states, census.length, census.ties),
                     rows.c_str());
            QCOMPARE(found.ties.size(), census.ties);

            const Generated shared =
                Engine({.mostLanes = 2 << round % 3, .mostStatesForOneThread = 0}).generate(puzzle, options);
            QVERIFY2(std::tie(shared.states, shared.ties, shared.hardestByBlocks, shared.nearBest) ==
                         std::tie(found.states, found.ties, found.hardestByBlocks, found.nearBest),
                     rows.c_str());
            for (const std::vector<Layout>& layouts : {found.ties, found.hardestByBlocks, found.nearBest}) {
                for (const Layout& layout : layouts) {
                    QVERIFY2(playsOut(puzzle, layout, options.metric), rows.c_str());
                    QVERIFY2(layout.firstPushes == m_engine.tryFirstPushes(puzzle, layout.start), rows.c_str());
                }
            }
            for (std::size_t i = 0; i < census.positions.size(); i += 1 + census.positions.size() / 12) {
                const std::optional<Layout> solution =
                    m_engine.solve(puzzle, census.positions[i].position, options).layout;
                QVERIFY2((solution ? std::optional(solution->length) : std::nullopt) == census.positions[i].distance,
                         rows.c_str());
                QVERIFY2(!solution || playsOut(puzzle, *solution, options.metric), rows.c_str());
            }
            longest = std::max(longest, census.length);
        }
        QVERIFY(longest >= 8); // The rooms were not all trivial.
    }

    void aStartRuleAgreesWithBruteForce() {
        QRandomGenerator random(7);
        Engine parallel({.mostStatesForOneThread = 0});
        int roomsWithAStart = 0;
        for (int round = 0; round < 24; ++round) {
            std::string rows;
            const Puzzle puzzle = randomPuzzle(random, rows);
            SearchOptions options{.maxBlocks = 2, .startRule = {.keepsTilesAsDrawn = round % 2 == 0}};
            StartRule& rule = options.startRule;
            rule.withBlock.set(squareAt(1 + random.bounded(3), 1));
            rule.withoutBlock.set(squareAt(1 + random.bounded(3), 2));

            std::optional<int> longest;
            for (const auto& [position, distance] : bruteForce(puzzle, Metric::Pushes, 2).positions) {
                if (isCalm(puzzle, position, position.player) && keeps(rule, puzzle, position))
                    longest = std::max(longest, distance);
            }
            const Generated found = m_engine.generate(puzzle, options);
            QVERIFY2((found.tieCount > 0 ? std::optional(found.length) : std::nullopt) == longest, rows.c_str());
            QVERIFY2(found.ties == parallel.generate(puzzle, options).ties, rows.c_str());
            for (const Layout& tie : found.ties)
                QVERIFY2(keeps(rule, puzzle, tie.start), rows.c_str());
            roomsWithAStart += longest.has_value();
        }
        QVERIFY(roomsWithAStart >= 8);
    }

    void inCc2ASlapNeedsARunUp() {
        Puzzle puzzle = sketch("#T#/#F#/---");
        puzzle.finish.reset();
        puzzle.rules = RuleSet::Cc2;
        const Position start{.blocks = Squares().set(squareAt(1, 1)), .player = squareAt(1, 2)};
        QCOMPARE(replay(puzzle, start, m_engine.solve(puzzle, start).layout->moves).lurd, "lrUr");
        QVERIFY(replay(puzzle, start, {{Direction::North, Direction::East}}).outcomes.empty());

        puzzle.ground[squareAt(0, 2)] = Ground::Wall;
        QVERIFY(!m_engine.solve(puzzle, start).layout);
        puzzle.rules = RuleSet::Standard;
        QVERIFY(m_engine.solve(puzzle, start).layout);
    }

    void inCc2ABlockCannotLeaveTheButtonOfThePlayersTrap() {
        Puzzle puzzle = sketch("-UBT");
        puzzle.finish.reset();
        puzzle.links = {{squareAt(2, 0), squareAt(1, 0)}};
        const Position start{.blocks = Squares().set(squareAt(2, 0)), .player = squareAt(0, 0)};
        QVERIFY(m_engine.solve(puzzle, start).layout);
        puzzle.rules = RuleSet::Cc2;
        QVERIFY(!m_engine.solve(puzzle, start).layout);
    }

    void firstPushesAreCounted() {
        // Of the four pushes, those east and south put the block against walls that have no sink.
        const Position start{.blocks = Squares().set(squareAt(2, 2)), .player = squareAt(1, 1)};
        const FirstPushes first = m_engine.tryFirstPushes(sketch("T---/-@--/----/----"), start);
        QVERIFY(first == (FirstPushes{.possible = 4, .dead = 2}));
    }

    void layoutsNearTheBestDiffer() {
        const Generated found = m_engine.generate(sketch("--T---/--@-#-/------/-#----/----#-"), {.mostNearBest = 6});
        QVERIFY(found.nearBest.size() >= 3);
        QVERIFY(found.nearBest.front() == found.ties.front());
        for (std::size_t i = 0; i < found.nearBest.size(); ++i) {
            const Layout& layout = found.nearBest[i];
            QVERIFY(4 * layout.length >= 3 * found.length);
            for (std::size_t earlier = 0; earlier < i; ++earlier) {
                const Squares& other = found.nearBest[earlier].start.blocks;
                QVERIFY(2 * (other & layout.start.blocks).count() <=
                        std::max(other.count(), layout.start.blocks.count()));
            }
        }
    }

    void aLimitOfStatesIsExactAndRepeatable() {
        const Puzzle open = sketch("T@---/-----/-----/-----/-----"); // 16 states with one block.
        QCOMPARE(m_engine.generate(open, {.maxBlocks = 1, .stateLimit = 16}).ending, Ending::Complete);
        QCOMPARE(m_engine.generate(open, {.maxBlocks = 1, .stateLimit = 15}).ending, Ending::StateLimit);

        const Puzzle hall = sketch(roomyHall);
        const Generated alone = Engine({.threads = 1}).generate(hall, {.stateLimit = 60'000});
        const Generated shared = Engine({.threads = 5}).generate(hall, {.stateLimit = 60'000});
        QCOMPARE(alone.ending, Ending::StateLimit);
        QVERIFY(alone.states > 60'000 && alone.states < 120'000);
        QCOMPARE(shared.states, alone.states);
        QVERIFY(!alone.ties.empty() && shared.ties == alone.ties);

        const Solution cut = m_engine.solve(hall, alone.ties.front().start, {.stateLimit = 3});
        QCOMPARE(cut.ending, Ending::StateLimit);
        QVERIFY(!cut.layout);
    }

    void searchesShareOneMemoryBudget() {
        const Puzzle hall = sketch(roomyHall);
        Engine engine({.threads = 1});
        const std::uint64_t needed = engine.generate(hall, {.maxBlocks = 4}).peakMemoryBytes;

        // While a large search holds its memory, that room no longer fits beside it; afterwards it fits again.
        std::stop_source stop;
        std::optional<Ending> beside;
        const auto searchBeside = [&](const SearchProgress& progress) {
            engine.setMemoryLimit(progress.memoryBytes + needed / 2);
            beside = engine.generate(hall, {.maxBlocks = 4, .diskBytes = 0}).ending;
            stop.request_stop();
        };
        engine.generate(hall, {.stop = stop.get_token(), .onProgress = searchBeside});
        QVERIFY(beside == Ending::MemoryLimit);

        engine.setMemoryLimit(needed + (1 << 20));
        QCOMPARE(engine.generate(hall, {.maxBlocks = 4, .diskBytes = 0}).ending, Ending::Complete);
    }

    void aSearchThatOutgrowsMemoryCarriesOnFromDisk_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<int>("blocks");
        const QByteArray wide =
            "-T" + QByteArray(8, '-') + "/-@" + QByteArray(8, '-') + QByteArray("/----------").repeated(8);
        QTest::newRow("short tags") << QByteArray("--T----/--@-#--/-------/-------/-------/-------/-------") << 8;
        QTest::newRow("long keys") << wide << 4;
    }

    void aSearchThatOutgrowsMemoryCarriesOnFromDisk() {
        QFETCH(QByteArray, rows);
        QFETCH(int, blocks);
        const Puzzle puzzle = sketch(rows.toStdString());
        const Generated inMemory = m_engine.generate(puzzle, {.maxBlocks = blocks, .mostTies = 3});

        constexpr std::uint64_t limit = 13 << 20;
        Engine small({.threads = 1, .memoryBytes = limit});
        QCOMPARE(small.generate(puzzle, {.maxBlocks = blocks, .diskBytes = 0}).ending, Ending::MemoryLimit);
        const Generated onDisk = small.generate(puzzle, {.maxBlocks = blocks, .mostTies = 3});
        QCOMPARE(onDisk.ending, Ending::Complete);
        QCOMPARE(onDisk.states, inMemory.states);
        QVERIFY(onDisk.ties == inMemory.ties && onDisk.hardestByBlocks == inMemory.hardestByBlocks);
        QVERIFY(onDisk.peakMemoryBytes <= limit);
    }

    void anEstimateCountsASmallRoomAndCapsALargeOne() {
        const Estimate small = m_engine.estimate(sketch("T@---/-----/-----/-----/-----"), {.maxBlocks = 1});
        QVERIFY(small.isExact && !small.capWithin(60));
        QCOMPARE(small.whole().states, 16.0);

        const Puzzle goals = sketch("----/-..-/----/----");
        QCOMPARE(m_engine.estimate(goals).whole().states, static_cast<double>(m_engine.generate(goals).states));

        const Estimate large = m_engine.estimate(
            sketch("-T--------/-@--------/----------/----------/----------/----------/----------/----------"));
        QVERIFY(!large.isExact);
        const std::optional<Estimate::Size> cap = large.capWithin(large.whole().seconds / 100);
        QVERIFY(cap && cap->blocks < large.whole().blocks && cap->states < large.whole().states);
    }

    void aSurveyPassesOverALargeRoomAndForgetsIt() {
        Surveyor surveyor = m_engine.surveyor();
        QCOMPARE(surveyor.survey(sketch(roomyHall), {}).verdict, Survey::Verdict::TooLarge);

        const Survey open = surveyor.survey(sketch("T@---/-----/-----/-----/-----"), {.maxBlocks = 1});
        QCOMPARE(open.states, 16U);
        QCOMPARE(open.length, 6);
        QCOMPARE(surveyor.survey(sketch(".#---/#--.-/-----"), {}).stuckBlocks, 1);
    }

    void anOpenRoomFollowsItsFormula_data() {
        QTest::addColumn<int>("side");
        for (const int side : {5, 8, 9, 11, 12, 16, 17, 32})
            QTest::addRow("%d", side) << side;
    }

    void anOpenRoomFollowsItsFormula() {
        QFETCH(int, side);
        std::string rows;
        for (int row = 0; row < side; ++row)
            rows += std::string(side, '-') + '/';
        const Generated found = m_engine.generate(sketch(rows.replace(0, 2, "T@")), {.maxBlocks = 1});
        QCOMPARE(found.states, std::uint64_t(side - 1) * (side - 1));
        QCOMPARE(found.length, 2 * (side - 2));
        QCOMPARE(found.tieCount, 1U);
    }

    void aLaterTieCanBeAskedForAlone() {
        const Puzzle puzzle = sketch("-----/-----/--T--/--@--/-----");
        const Generated all = m_engine.generate(puzzle, {.maxBlocks = 1});
        QCOMPARE(all.ties.size(), 4U); // By symmetry, the four inner corners.
        QVERIFY(m_engine.generate(puzzle, {.maxBlocks = 1, .firstTie = 2, .mostTies = 1}).ties ==
                std::vector{all.ties[2]});
    }

    void anEarlyEndStillGivesATruePuzzle_data() {
        QTest::addColumn<int>("ending");
        QTest::addColumn<int>("diskBytes");
        QTest::newRow("stop") << static_cast<int>(Ending::Stopped) << 0;
        QTest::newRow("time") << static_cast<int>(Ending::TimeLimit) << 0;
        QTest::newRow("memory") << static_cast<int>(Ending::MemoryLimit) << 0;
        QTest::newRow("disk limit") << static_cast<int>(Ending::DiskFull) << (1 << 20);
        QTest::newRow("no such disk") << static_cast<int>(Ending::DiskFull) << (1 << 30);
    }

    void anEarlyEndStillGivesATruePuzzle() {
        QFETCH(int, ending);
        QFETCH(int, diskBytes);
        std::stop_source stop;
        EngineOptions resources{.threads = 8};
        SearchOptions options{.diskBytes = diskBytes, .stop = stop.get_token()};
        if (ending == static_cast<int>(Ending::Stopped))
            options.onProgress = [&stop](const SearchProgress&) { stop.request_stop(); };
        else if (ending == static_cast<int>(Ending::TimeLimit))
            options.timeLimit = std::chrono::milliseconds(50);
        else
            resources.memoryBytes = 20 << 20;

        const char* folderVariable = QSysInfo::productType() == u"windows" ? "TMP" : "TMPDIR";
        const QByteArray usualFolder = qgetenv(folderVariable);
        if (diskBytes == 1 << 30)
            qputenv(folderVariable, "/no/such/folder");
        const Puzzle puzzle = sketch(roomyHall);
        const Generated found = Engine(resources).generate(puzzle, options);
        usualFolder.isEmpty() ? qunsetenv(folderVariable) : qputenv(folderVariable, usualFolder);
        QCOMPARE(static_cast<int>(found.ending), ending);
        QVERIFY(!found.ties.empty());
        QCOMPARE(found.ties.front().length, found.length);
        QVERIFY(playsOut(puzzle, found.ties.front(), Metric::Pushes));
        QCOMPARE(m_engine.solve(puzzle, found.ties.front().start).layout->length, found.length);
    }

    void aSearchThatMayDoNothingGivesTheSolvedRoom() {
        const Generated found = Engine({.memoryBytes = 1}).generate(sketch("T@--/PPPP/DDDD"));
        QCOMPARE(found.ending, Ending::MemoryLimit);
        QCOMPARE(found.ties.at(0).length, 0);
    }

    void aStoppedSolveClaimsNothing() {
        std::stop_source stop;
        stop.request_stop();
        Position start{.player = squareAt(1, 1)};
        for (const Square block : {squareAt(2, 2), squareAt(4, 2), squareAt(3, 4), squareAt(5, 5), squareAt(2, 6)})
            start.blocks.set(block);
        const Solution solution =
            m_engine.solve(sketch(roomyHall), start, {.metric = Metric::Lines, .stop = stop.get_token()});
        QCOMPARE(solution.ending, Ending::Stopped);
        QVERIFY(!solution.layout);
    }
};

CHANCERY_TEST(TestSearch)

} // namespace chancery::test

#include "TestSearch.moc"
