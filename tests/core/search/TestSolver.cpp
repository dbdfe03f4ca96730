#include "core/rooms/search/sokoban/BoundedSearch.h"
#include "core/rooms/search/sokoban/FeatureSearch.h"
#include "tests/core/search/BruteForce.h"
#include "tests/core/search/Replaying.h"
#include "tests/core/search/Sketch.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>

namespace chancery::test {

using namespace rooms;
namespace sokoban = search::sokoban;

namespace {

struct RandomLevel {
    std::string rows;
    Puzzle puzzle;
};

RandomLevel randomLevel(QRandomGenerator& random, int width, int height, int goals) {
    RandomLevel level;
    for (int row = 0; row < height; ++row)
        level.rows += std::string(width, '-') + '/';
    const auto place = [&](char sign, int count) {
        while (count > 0) {
            char& square = level.rows[random.bounded(height) * (width + 1) + random.bounded(width)];
            if (square == '-') {
                square = sign;
                --count;
            }
        }
    };
    place('.', goals);
    place('#', 1 + random.bounded(width * height / 5));
    place('@', random.bounded(3) == 0);

    level.puzzle = sketch(level.rows);
    if (random.bounded(3) == 0)
        level.puzzle.thinWalls[squareAt(random.bounded(width), random.bounded(height))] =
            sideBit(allDirections[random.bounded(4)]);
    return level;
}

Squares goalsIn(const Puzzle& puzzle) {
    Squares goals;
    for (std::size_t square = 0; square < goals.size(); ++square)
        goals[square] = puzzle.ground[square] == Ground::Goal;
    return goals;
}

/// Plays pushes by the plain rules.
bool solves(const Puzzle& puzzle, Position position, const sokoban::Maze& maze, const sokoban::Shifts& pushes) {
    for (const sokoban::Shift& push : pushes) {
        const Direction way = allDirections[push.way];
        const std::optional<Square> behind = neighbour(maze.squareOf(push.from), opposite(way));
        if (!behind || !areaOf(puzzle, position)[*behind])
            return false;
        position.player = *behind;
        const std::optional<Outcome> outcome = play(puzzle, position, {way});
        if (!outcome || outcome->kind != MoveKind::Push)
            return false;
        position = outcome->position;
    }
    return isSolved(puzzle, position);
}

/// On a small level the first search to end would hide the others' faults, so each is run alone. Empty if all agree.
QString faultOfAnySearch(const Puzzle& puzzle, const Position& start, std::optional<int> distance, int style) {
    const sokoban::Maze maze(puzzle);
    sokoban::Level level{maze, {maze.cellsOf(start.blocks), maze.cellOf(start.player)}, maze.cellsOf(goalsIn(puzzle))};
    if (puzzle.finish)
        level.finish = maze.cellOf(*puzzle.finish);
    const std::array courses{sokoban::Course(level, sokoban::Heading::Forwards),
                             sokoban::Course(level, sokoban::Heading::Backwards)};

    using Aim = sokoban::BoundedSearch::Aim;
    for (int heading = 0; heading < 2; ++heading) {
        sokoban::BoundedSearch shortest(courses[heading], Aim::Shortest);
        sokoban::BoundedSearch greedy(courses[heading], static_cast<Aim>(1 + style % 3));
        sokoban::FeatureSearch byFeatures(courses[heading], courses[1 - heading], sokoban::Style::number(style));
        const std::array<sokoban::Attempt*, 3> attempts{&shortest, &greedy, &byFeatures};
        for (std::size_t kind = 0; kind < attempts.size(); ++kind) {
            attempts[kind]->advance(std::numeric_limits<int>::max());
            const std::optional<sokoban::Shifts>& pushes = attempts[kind]->solution();
            const bool isRight = pushes ? distance && solves(puzzle, start, maze, *pushes) : !distance;
            if (!isRight || (kind == 0 && pushes && std::ssize(*pushes) != *distance))
                return QString("search %1, heading %2, style %3").arg(kind).arg(heading).arg(style);
        }
    }
    return {};
}

std::vector<Position> afterOnePush(const Puzzle& puzzle, Position position) {
    std::vector<Position> positions;
    const Squares area = areaOf(puzzle, position);
    for (position.player = 0; position.player < maxSide * maxSide; ++position.player) {
        for (const Direction way : allDirections) {
            const std::optional<Outcome> moved = area[position.player] ? play(puzzle, position, {way}) : std::nullopt;
            if (moved && moved->kind == MoveKind::Push)
                positions.push_back(moved->position);
        }
    }
    return positions;
}

std::optional<int> lengthOf(const Solution& solution) {
    return solution.layout ? std::optional(solution.layout->length) : std::nullopt;
}

/// A hall of blocks for a store with one door, in which the order of packing matters.
const char* const warehouse =
    "--------######/--------#--.../--#--#--#--.../-----------.../--#--#--#--.../--------#-----/--------######";

Position warehouseStart() {
    Position start{.player = squareAt(0, 0)};
    for (const auto& [x, y] :
         {std::pair{1, 1}, {3, 1}, {5, 1}, {1, 3}, {3, 3}, {6, 3}, {1, 5}, {3, 5}, {5, 5}, {4, 2}, {6, 2}, {4, 4}})
        start.blocks.set(squareAt(x, y));
    return start;
}

} // namespace

class TestSolver : public QObject {
    Q_OBJECT

    Engine m_engine;

private slots:
    void everySearchAgreesWithBruteForce() {
        QRandomGenerator random(15);
        int solvable = 0;
        int unsolvable = 0;
        for (int round = 0; round < 12; ++round) {
            const int goals = 2 + round % 2;
            const auto [rows, puzzle] = randomLevel(random, 5, 4, goals);
            for (const auto& [position, distance] : bruteForce(puzzle, Metric::Pushes, goals).positions) {
                // Most are unsolvable at a glance.
                if (std::cmp_not_equal(position.blocks.count(), goals) || random.bounded(distance ? 15 : 300) > 0)
                    continue;
                const QString fault = faultOfAnySearch(puzzle, position, distance, solvable + unsolvable);
                QVERIFY2(fault.isEmpty(), qPrintable(fault + ' ' + rows.c_str()));
                ++(distance ? solvable : unsolvable);
            }
        }
        QVERIFY(solvable > 50 && unsolvable > 50);
    }

    /// Corrals need more room than a brute force can list. The hardest starts of the backward search are full of them.
    void crowdedLevelsAgreeWithTheOtherSearches() {
        QRandomGenerator random(51);
        const int rounds = std::max(12, qEnvironmentVariableIntValue("CHANCERY_SOLVER_ROUNDS"));
        int unsolvable = 0;
        for (int round = 0; round < rounds; ++round) {
            const auto [rows, puzzle] = randomLevel(random, 6, 5, 4 + round % 2);
            Puzzle withSink = puzzle; // Out of reach, but it makes the search for all tiles take the room.
            withSink.ground[squareAt(7, 7)] = Ground::Sink;

            for (const Layout& hard : m_engine.generate(puzzle, {.mostTies = 0, .mostNearBest = 2}).nearBest) {
                QString fault = faultOfAnySearch(puzzle, hard.start, hard.length, round);
                for (const Position& pushed : afterOnePush(puzzle, hard.start)) {
                    const std::optional<int> distance = lengthOf(m_engine.solve(withSink, pushed));
                    fault += faultOfAnySearch(puzzle, pushed, distance, round);
                    unsolvable += !distance;
                }
                QVERIFY2(fault.isEmpty(), qPrintable(fault + ' ' + rows.c_str()));
            }
        }
        QVERIFY(unsolvable >= 20);
    }

    void aQuickSolutionIsImprovedUntilItIsShortest_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<bool>("byLines");
        QTest::newRow("goals") << QByteArray("---#---/-..#---/-..----/--.#-#-/#------/#--##--") << false;
        QTest::newRow("goals by lines") << QByteArray("---#--/-..#--/-.----/---#--/#-----") << true;
        QTest::newRow("sink and tiles") << QByteArray("T@--G/-X---/--#P-/-----") << false;
    }

    void aQuickSolutionIsImprovedUntilItIsShortest() {
        QFETCH(QByteArray, rows);
        QFETCH(bool, byLines);
        const Puzzle puzzle = sketch(rows.toStdString());
        SearchOptions options{.metric = byLines ? Metric::Lines : Metric::Pushes};
        const Layout hardest = m_engine.generate(puzzle, options).ties.at(0);

        std::vector<Layout> reported;
        options.onSolution = [&reported](const Layout& layout) { reported.push_back(layout); };
        const Solution solution = m_engine.solveQuickly(puzzle, hardest.start, options);
        QVERIFY(solution.isShortest);
        QCOMPARE(solution.ending, Ending::Complete);
        QVERIFY(lengthOf(solution) == hardest.length && solution.layout == reported.back());
        for (std::size_t i = 0; i < reported.size(); ++i) {
            QVERIFY(playsOut(puzzle, reported[i], options.metric));
            QVERIFY(i == 0 || reported[i].length < reported[i - 1].length);
        }
    }

    void aFirstSolutionComesBeforeAnyProofWhateverTheThreads() {
        const Puzzle puzzle = sketch(warehouse);
        std::vector<Layout> firsts;
        for (const int threads : {1, 3}) {
            std::stop_source stop;
            const Solution solution =
                Engine({.threads = threads})
                    .solveQuickly(puzzle, warehouseStart(),
                                  {.metric = Metric::Lines,
                                   .stop = stop.get_token(),
                                   .onSolution = [&stop](const Layout&) { stop.request_stop(); }});
            QCOMPARE(solution.ending, Ending::Stopped);
            QVERIFY(solution.layout && !solution.isShortest && playsOut(puzzle, *solution.layout, Metric::Lines));
            firsts.push_back(*solution.layout);
        }
        QVERIFY(firsts.front() == firsts.back());
    }

    void aSearchOutOfMemoryClaimsNothing() {
        const Solution solution = Engine({.memoryBytes = 1000}).solve(sketch(warehouse), warehouseStart());
        QCOMPARE(solution.ending, Ending::MemoryLimit);
        QVERIFY(!solution.layout && !solution.isShortest);
    }

    void aLevelWithoutBlocksIsSolved() {
        QVERIFY(lengthOf(m_engine.solveQuickly(sketch("--/--"), {})) == 0);
        QVERIFY(!m_engine.solveQuickly(sketch("-#@"), {}).layout);
    }
};

CHANCERY_TEST(TestSolver)

} // namespace chancery::test

#include "TestSolver.moc"
