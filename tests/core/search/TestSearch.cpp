#include "core/rooms/search/Rules.h"
#include "core/rooms/search/Search.h"
#include "tests/core/search/BruteForce.h"
#include "tests/core/search/Sketch.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>

namespace chancery::test {

using namespace rooms;

namespace {

bool playsOut(const Puzzle& puzzle, const Layout& layout, Metric metric) {
    const Replay played = replay(puzzle, layout.start, layout.moves);
    return played.outcomes.size() == layout.moves.size() && played.cost(metric) == layout.length &&
           isSolved(puzzle, played.outcomes.empty() ? layout.start : played.outcomes.back().position);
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

private slots:
    void agreesWithBruteForceOnRandomRooms() {
        QRandomGenerator random(2024);
        int longest = 0;
        for (int round = 0; round < 50; ++round) {
            std::string rows;
            const Puzzle puzzle = randomPuzzle(random, rows);
            const SearchOptions options{.metric = round % 2 ? Metric::Lines : Metric::Pushes,
                                        .maxBlocks = round % 15 ? 2 : 3,
                                        .allowsVectorInstructions = round % 3 > 0};
            const Census census = bruteForce(puzzle, options.metric, *options.maxBlocks);
            const Generated found = generate(puzzle, options);
            QVERIFY2(std::tie(found.states, found.length, found.tieCount) ==
                         std::tie(census.states, census.length, census.ties),
                     rows.c_str());
            QCOMPARE(found.ties.size(), census.ties);
            for (const std::vector<Layout>& layouts : {found.ties, found.hardestByBlocks}) {
                for (const Layout& layout : layouts)
                    QVERIFY2(playsOut(puzzle, layout, options.metric), rows.c_str());
            }
            for (std::size_t i = 0; i < census.positions.size(); i += 1 + census.positions.size() / 12) {
                const std::optional<Layout> solution = solve(puzzle, census.positions[i].position, options).layout;
                QVERIFY2((solution ? std::optional(solution->length) : std::nullopt) == census.positions[i].distance,
                         rows.c_str());
                QVERIFY2(!solution || playsOut(puzzle, *solution, options.metric), rows.c_str());
            }
            longest = std::max(longest, census.length);
        }
        QVERIFY(longest >= 8); // The rooms were not all trivial.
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
        const Generated found = generate(sketch(rows.replace(0, 2, "T@")), {.maxBlocks = 1});
        QCOMPARE(found.states, std::uint64_t(side - 1) * (side - 1));
        QCOMPARE(found.length, 2 * (side - 2));
        QCOMPARE(found.tieCount, 1U);
    }

    void aLaterTieCanBeAskedForAlone() {
        const Puzzle puzzle = sketch("-----/-----/--T--/--@--/-----");
        const Generated all = generate(puzzle, {.maxBlocks = 1});
        QCOMPARE(all.ties.size(), 4U); // By symmetry, the four inner corners.
        QVERIFY(generate(puzzle, {.maxBlocks = 1, .firstTie = 2, .mostTies = 1}).ties == std::vector{all.ties[2]});
    }

    void anEarlyEndStillGivesATruePuzzle_data() {
        QTest::addColumn<int>("ending");
        QTest::newRow("stop") << static_cast<int>(Ending::Stopped);
        QTest::newRow("time") << static_cast<int>(Ending::TimeLimit);
        QTest::newRow("memory") << static_cast<int>(Ending::MemoryLimit);
        QTest::newRow("disk") << static_cast<int>(Ending::DiskFull);
    }

    void anEarlyEndStillGivesATruePuzzle() {
        QFETCH(int, ending);
        std::stop_source stop;
        SearchOptions options{.threads = 8, .stop = stop.get_token()};
        const QByteArray usualFolder = qgetenv("TMPDIR");
        if (ending == static_cast<int>(Ending::Stopped))
            options.onProgress = [&stop](const SearchProgress&) { stop.request_stop(); };
        else if (ending == static_cast<int>(Ending::TimeLimit))
            options.timeLimit = std::chrono::milliseconds(50);
        else if (ending == static_cast<int>(Ending::MemoryLimit))
            options.memoryBytes = 12 << 20;
        else
            qputenv("TMPDIR", "/no/such/folder");
        if (ending == static_cast<int>(Ending::DiskFull))
            options.threads = 1;

        const Puzzle puzzle = sketch(roomyHall);
        const Generated found = generate(puzzle, options);
        usualFolder.isEmpty() ? qunsetenv("TMPDIR") : qputenv("TMPDIR", usualFolder);
        QCOMPARE(static_cast<int>(found.ending), ending);
        QVERIFY(!found.ties.empty());
        QCOMPARE(found.ties.front().length, found.length);
        QVERIFY(playsOut(puzzle, found.ties.front(), Metric::Pushes));
        QCOMPARE(solve(puzzle, found.ties.front().start).layout->length, found.length);
    }

    void aSearchThatMayDoNothingGivesTheSolvedRoom() {
        const Generated found = generate(sketch("T@--/PPPP/DDDD"), {.memoryBytes = 1});
        QCOMPARE(found.ending, Ending::MemoryLimit);
        QCOMPARE(found.ties.at(0).length, 0);
    }

    void aStoppedSolveClaimsNothing() {
        std::stop_source stop;
        stop.request_stop();
        Position start{.player = squareAt(1, 1)};
        for (const Square block : {squareAt(2, 2), squareAt(4, 2), squareAt(3, 4), squareAt(5, 5), squareAt(2, 6)})
            start.blocks.set(block);
        const Solution solution = solve(sketch(roomyHall), start, {.metric = Metric::Lines, .stop = stop.get_token()});
        QCOMPARE(solution.ending, Ending::Stopped);
        QVERIFY(!solution.layout);
    }
};

CHANCERY_TEST(TestSearch)

} // namespace chancery::test

#include "TestSearch.moc"
