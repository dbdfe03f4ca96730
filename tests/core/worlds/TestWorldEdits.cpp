#include "core/common/JsonText.h"
#include "core/worlds/mazes/Maze.h"
#include "core/worlds/mazes/Routes.h"
#include "tests/core/worlds/Explorer.h"
#include "tests/support/Test.h"

namespace chancery::test {

using namespace worlds;

/// Edits, pins, and what is unique or required.
class TestWorldEdits : public QObject {
    Q_OBJECT

    static Json vaultsFile() {
        return *parseJson(readBytes(sourcePath("tests/core/worlds/samples/templates-v2.json")));
    }

    static Templates uneditedVaults() {
        Templates templates = *checkTemplates(vaultsFile());
        templates.maze.edits = {};
        return templates;
    }

    static Templates withPin(const World& world, const Room& room) {
        Json file = vaultsFile();
        const Json edit = Json::object({{"x", room.place.x}, {"y", room.place.y}, {"pinned", pinToJson(world, room)}});
        file.set("maze", Json::object({{"edits", Json::array({edit})}, {"keys", file["maze"]["keys"]}}));
        return *checkTemplates(file);
    }

    static QMap<QString, int> census(const World& world) {
        QMap<QString, int> counts;
        for (const Room& room : world.rooms) {
            ++counts[world.templateIds[room.templateIndex]];
            if (room.feature)
                ++counts[*room.feature == 0 ? "well" : "draught"];
            for (const Thing& thing : room.things())
                ++counts[thing.name];
        }
        return counts;
    }

    static bool hasItsRarities(const World& world) {
        const QMap<QString, int> counts = census(world);
        return counts["crown"] <= 1 && counts["dragon"] <= 1 && counts["well"] <= 1 && counts["shrine"] <= 1 &&
               counts["lamp"] >= 1 && counts["draught"] >= 1 && counts["throne"] == 1;
    }

    static QString textOf(const Room& room) {
        return room.name + room.description + room.smell + QString::fromUtf8(compactJson(thingsToJson(room)));
    }

    static QStringList problemsOf(const World& world, const QList<ExitEdit>& exits) {
        Templates templates = uneditedVaults();
        templates.maze.edits.exits = exits;
        return idsOf(buildMaze(templates, world.seed, *world.shape).diagnostics);
    }

private slots:
    void opensAFileOfVersionTwo() {
        const Result<Templates> templates = checkTemplates(vaultsFile());
        QCOMPARE(describe(templates.diagnostics), "");
        const Result<World> maze = buildMaze(*templates, templates->seed, templates->maze.shape);
        QCOMPARE(describe(maze.diagnostics), "");
        QCOMPARE(maze->roomAt({1, 1})->name, "My {Study}");
        QCOMPARE(maze->roomAt({1, 1})->npcs.size(), 2);
        QCOMPARE(maze->roomAt({3, 1})->description, "Kept.");
        QVERIFY(maze->roomAt({3, 1})->ways() == (QList{Way::North, Way::West}));
        QVERIFY(maze->roomAt({0, 0})->hasExit(Way::East));
        QCOMPARE(maze->locks.first().door, "red portal");
    }

    void inVersionOneTheNewKeysAreTheAuthorsOwn() {
        const Json old = *parseJson(R"({"version": 1, "tables": 3, "maze": {"style": "baroque", "locks": 2},
                                        "rooms": [{"id": "a", "name": "A", "unique": true}]})");
        const Result<Templates> templates = checkTemplates(old);
        QCOMPARE(idsOf(templates.diagnostics), QStringList(4, "unknown-key"));
        QVERIFY(templates->maze.shape == MazeShape() && !templates->hasRarities);

        Json edited = old;
        edited.set("title", "New");
        raiseVersion(edited, old);
        QCOMPARE(edited["version"].toInteger(), 1);
        edited.set("language", "de");
        raiseVersion(edited, old);
        QCOMPARE(edited["version"].toInteger(), 2);
    }

    void uniqueAndRequiredHoldForEverySeed() {
        const Templates templates = uneditedVaults();
        int crowns = 0;
        for (int seed = 0; seed < 90; ++seed) {
            const World maze =
                *buildMaze(templates, QString::number(seed), {2 + seed % 4, 3, static_cast<Style>(seed % 3)});
            QVERIFY2(hasItsRarities(maze), qPrintable(maze.seed));
            crowns += census(maze)["crown"];
        }
        QVERIFY(crowns > 45);
        for (const QString seed : {"a", "b", "c"})
            QVERIFY(hasItsRarities(*growWorld(templates, seed, 16)));
    }

    void refusesMoreRequiredRoomsThanPlaces() {
        QCOMPARE(idsOf(buildMaze(uneditedVaults(), "x", {1, 1}).diagnostics), {"too-many-required"});
        VERIFY_RESULT(buildMaze(uneditedVaults(), "x", {2, 1}));
    }

    void aPinChangesNothingAndOutlastsTheSeed() {
        for (int seed = 0; seed < 120; ++seed) {
            const MazeShape shape{5, 4, static_cast<Style>(seed % 3), 2};
            const World maze = *buildMaze(uneditedVaults(), QString::number(seed), shape);
            const Room& pinned = maze.rooms[seed % maze.rooms.size()];
            const Templates templates = withPin(maze, pinned);
            QCOMPARE(compactJson(toJson(*buildMaze(templates, maze.seed, shape))), compactJson(toJson(maze)));

            const Result<World> other = buildMaze(templates, "not " + maze.seed, shape);
            QCOMPARE(describe(other.diagnostics), "");
            QCOMPARE(textOf(*other->roomAt(pinned.place)), textOf(pinned));
            QCOMPARE(other->roomAt(pinned.place)->exits, pinned.exits);
            QVERIFY2(isSound(*other) && canBeLeft(*other) && hasItsRarities(*other), qPrintable(other->seed));
        }
    }

    void anExitFromAnotherMazeLeavesRoomForLocks() {
        Templates templates = uneditedVaults();
        templates.maze.edits.exits = {{{{0, 0}, Way::East}, true, "another maze"}};
        for (int seed = 0; seed < 200; ++seed) {
            const Result<World> maze = buildMaze(templates, QString::number(seed), {4, 4, Style::Winding, 6});
            QCOMPARE(describe(maze.diagnostics), "");
            QVERIFY(maze->roomAt({0, 0})->hasExit(Way::East) && isSound(*maze) && canBeLeft(*maze));
        }
    }

    void namesWhatAnEditSpoils() {
        Templates templates = uneditedVaults();
        templates.maze.loopChance = 0;
        const auto problemsOf = [&templates](const QList<ExitEdit>& exits) {
            templates.maze.edits.exits = exits;
            return idsOf(buildMaze(templates, "x", {2, 2, Style::Classic, 1}).diagnostics);
        };
        // Going east by choice, the south row leads out, and the room north of the start hangs from the end.
        templates.maze.eastChance = 100;
        QCOMPARE(problemsOf({}), QStringList());
        QCOMPARE(problemsOf({{{{0, 1}, Way::East}, false}}), {"room-cut-off"});
        QCOMPARE(problemsOf({{{{0, 0}, Way::North}, true}}), {"lock-bypassed"});

        const World maze = *buildMaze(uneditedVaults(), "heron", {6, 6, Style::Winding, 2});
        QList<ExitEdit> walls;
        for (const Way way : maze.roomAt(maze.locks.first().keyPlace)->ways())
            walls.append({Side::of(maze.locks.first().keyPlace, way), false, mazeMark(maze)});
        QCOMPARE(TestWorldEdits::problemsOf(maze, walls), QStringList({"room-cut-off", "key-cut-off"}));
        QVERIFY(TestWorldEdits::problemsOf(maze, {{maze.locks.last().side, false}}).contains("lock-removed"));
    }

    void anOpenWorldTakesEditsToo() {
        Templates templates = uneditedVaults();
        templates.open.edits.rooms[{1, 0}].rewritten.name = "Mine";
        const Result<World> edited = growWorld(templates, "x", 2);
        QCOMPARE(edited->roomAt({1, 0})->name, "Mine");

        for (const Way way : compassWays)
            templates.open.edits.exits.append({Side::of({1, 0}, way), false});
        const Result<World> walled = growWorld(templates, "x", 4);
        QVERIFY(!walled->roomAt({1, 0}) && isSound(*walled));
        QVERIFY(idsOf(walled.diagnostics).contains("room-cut-off"));
    }
};

CHANCERY_TEST(TestWorldEdits)

} // namespace chancery::test

#include "TestWorldEdits.moc"
