#include "core/common/JsonText.h"
#include "core/worlds/mazes/Maze.h"
#include "core/worlds/mazes/Routes.h"
#include "tests/core/worlds/Explorer.h"
#include "tests/support/Test.h"

namespace chancery::test {

using namespace worlds;

class TestMazes : public QObject {
    Q_OBJECT

    static Templates bareTemplates(const QByteArray& maze = "{}") {
        return *checkTemplates(*parseJson(R"({"rooms": [{"id": "a", "name": "A"}], "maze": )" + maze + '}'));
    }

    /// Empty if the lock is as promised.
    static QString faultOfLock(const World& maze, int lock) {
        const QHash<Place, int> before = movesFrom(maze, maze.start, lock);
        const QHash<Place, int> toEnd = movesFrom(maze, *maze.end);
        const auto isAside = [&](Place place) { return before[place] + toEnd[place] > toEnd[maze.start]; };
        if (before.contains(*maze.end))
            return "a loop goes round it";
        if (!before.contains(maze.locks[lock].keyPlace))
            return "its key lies behind it";
        if (!isAside(maze.locks[lock].keyPlace) && std::any_of(before.keyBegin(), before.keyEnd(), isAside))
            return "its key lies on the direct path";
        return {};
    }

private slots:
    void everyLockedMazeCanBeLeft_data() {
        QTest::addColumn<int>("style");
        for (const QString& key : styleKeys())
            QTest::newRow(qPrintable(key)) << static_cast<int>(*styleNamed(key));
    }

    void everyLockedMazeCanBeLeft() {
        QFETCH(int, style);
        const QList variants{bareTemplates(), bareTemplates(R"({"loopChance": 60, "entrance": "a", "exit": "a"})"),
                             bareTemplates(R"({"loopChance": 100})")};
        for (int seed = 0; seed < 1000; ++seed) {
            MazeShape shape{1 + seed % 5, 2 + seed / 5 % 4, static_cast<Style>(style)};
            shape.locks = 1 + seed / 20 % std::min(4, shape.width + shape.height - 2);
            const Result<World> maze = buildMaze(variants[seed % 3], QString::number(seed), shape);
            VERIFY_RESULT(maze);
            QCOMPARE(maze->locks.size(), shape.locks);
            QVERIFY2(isSound(*maze) && canBeLeft(*maze), qPrintable(maze->seed));
            for (int lock = 0; lock < shape.locks; ++lock)
                QCOMPARE(maze->seed + faultOfLock(*maze, lock), maze->seed);
        }
    }

    void aWindingMazeFavoursNoDirection() {
        const Templates templates = bareTemplates(R"({"loopChance": 0})");
        std::array<int, 4> deadEnds{};
        int straightRows = 0;
        for (int seed = 0; seed < 150; ++seed) {
            const World maze = *buildMaze(templates, QString::number(seed), {8, 8, Style::Winding});
            for (const Room& room : maze.rooms) {
                if (room.ways().size() == 1)
                    ++deadEnds[static_cast<int>(room.ways().first())];
            }
            const auto isInRow = [](const Room& room) { return room.place.y == 7 && room.hasExit(Way::East); };
            straightRows += std::ranges::count_if(maze.rooms, isInRow) == 7 ? 1 : 0;
        }
        QVERIFY(std::ranges::max(deadEnds) < 1.25 * std::ranges::min(deadEnds));
        QVERIFY(straightRows < 40);
    }

    void aDungeonHasChambersCorridorsAndRock() {
        const Templates templates = *loadTemplates(sourcePath("resources/examples/worlds/sunken-keep.json"));
        const World dungeon = *buildMaze(templates, "heron", {12, 9, Style::Dungeon});
        QVERIFY(dungeon.rooms.size() < 12 * 9);
        QVERIFY(std::ranges::count(dungeon.rooms, false, &Room::isCorridor) > 25);
        for (const Room& room : dungeon.rooms) {
            QCOMPARE(room.isCorridor, dungeon.templateIds[room.templateIndex] == u"passage");
            QVERIFY(!room.isCorridor || room.ways().size() > 1);
        }
    }

    /// With the chances at their ends, a classic maze is a comb.
    void measuresTheWayOutAndTheDeadEnds() {
        const World comb = *buildMaze(bareTemplates(R"({"loopChance": 0, "eastChance": 0, "exit": "a"})"), "x", {4, 3});
        QCOMPARE(wayOut(comb).size() - 1, 2 + 3 + 1);
        QCOMPARE(countDeadEnds(comb), 3);
    }

    void refusesMoreLocksThanFit() {
        VERIFY_RESULT(buildMaze(bareTemplates(), "x", {3, 3, Style::Classic, 4}));
        QCOMPARE(idsOf(buildMaze(bareTemplates(), "x", {3, 3, Style::Classic, 5}).diagnostics), {"too-many-locks"});
        QCOMPARE(idsOf(buildMaze(bareTemplates(), "x", {1, 1, Style::Dungeon, 1}).diagnostics), {"too-many-locks"});
    }

    void noOtherThingHasTheNameOfAKey() {
        Templates templates =
            *checkTemplates(*parseJson(R"({"rooms": [{"id": "a", "name": "A", "items": [{"name": "Brass key"}]}]})"));
        QCOMPARE(buildMaze(templates, "x", {3, 3, Style::Winding, 1})->locks.first().key, "iron key");

        templates.maze.lockNames = {{"brass key"}};
        const Result<World> maze = buildMaze(templates, "x", {3, 3, Style::Winding, 1});
        QCOMPARE(idsOf(maze.diagnostics), {"key-name-taken"});
        QCOMPARE(std::ranges::count_if(maze->rooms, [](const Room& room) { return !room.items.isEmpty(); }), 1);
    }

    void aDoorWaitsForItsKey() {
        Walk walk = *Walk::start(bareTemplates(), {"heron", MazeShape{6, 6, Style::Winding, 2}});
        Walk hasty = walk;
        World withoutKeys = walk.world();
        withoutKeys.locks.clear();
        QStringList answers;
        for (const Way way : solutionOf(withoutKeys))
            answers << hasty.go(way);
        QVERIFY(answers.contains("You need the brass key to open the brass door."));
        QVERIFY(hasty.here().place != walk.world().end);

        answers.clear();
        for (const Way way : solutionOf(walk.world())) {
            answers << walk.go(way).split(u'\n');
            walk = *Walk::start(bareTemplates(), *readWalk(writeWalk(walk.plan()), {}));
        }
        QCOMPARE(answers.filter("You "),
                 QStringList({"You see: a brass key.", "You take the brass key.",
                              "You unlock the brass door with the brass key.", "You see: an iron key.",
                              "You take the iron key.", "You unlock the iron door with the iron key.",
                              "You have found the way out."}));
        QCOMPARE(walk.command("i"), "You carry: a brass key and an iron key.");
    }

    void resumesAWalkOfVersionTwo() {
        const QByteArray saved = readBytes(sourcePath("tests/core/worlds/samples/walk-v2.walk"));
        Walk walk = *Walk::start(*loadTemplates(sourcePath("tests/core/worlds/samples/templates-v2.json")),
                                 *readWalk(saved, {}));
        QCOMPARE(walk.command("inventory"), "You carry: a skull key.");
        QCOMPARE(writeWalk(walk.plan()), saved);
        QVERIFY(writeWalk({"x", MazeShape{3, 3}}).contains("\"version\": 1"));
    }
};

CHANCERY_TEST(TestMazes)

} // namespace chancery::test

#include "TestMazes.moc"
