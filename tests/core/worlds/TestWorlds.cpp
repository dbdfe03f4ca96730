#include "core/common/JsonText.h"
#include "core/text/Directives.h"
#include "core/worlds/Walk.h"
#include "core/worlds/mazes/Maze.h"
#include "tests/core/worlds/Explorer.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>

namespace chancery::test {

using namespace worlds;

namespace {

QString sampleTemplates() {
    return sourcePath("tests/core/worlds/samples/templates-v1.json");
}

QString exitLetters(const Room& room) {
    QString letters;
    for (const Way way : room.ways())
        letters += wayKey(way).left(1).toUpper();
    return letters;
}

} // namespace

class TestWorlds : public QObject {
    Q_OBJECT

    static std::optional<text::TextFault> checkDirectives(const QString& source) {
        const auto parsed = text::Template::parse(source, text::Syntax::Strict);
        return parsed.fault() ? std::optional(*parsed.fault()) : std::nullopt;
    }

private slots:
    void expandsDirectives_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<int>("draws");
        QTest::newRow("pick") << "{random:a:b:c:d}"
                              << "c" << 1;
        QTest::newRow("inner first") << "{random:{random:a:b}:{random:c:d}:e} {random:f:g}"
                                     << "e g" << 4;
        QTest::newRow("one choice") << "{random:only}"
                                    << "only" << 1;
        QTest::newRow("empty choice") << "x{random::y}z"
                                      << "xyz" << 1;
        QTest::newRow("capital") << "{cap:{random:red:green} door}"
                                 << "Green door" << 1;
        QTest::newRow("comment draws") << "{!:{random:a:b}}{random:p:q:r}"
                                       << "p" << 2;
        QTest::newRow("outer colon") << "at 5:30 {random:a:b}"
                                     << "at 5:30 b" << 1;
        QTest::newRow("dice") << "{dice:2d6+1} rats"
                              << "7 rats" << 2;
        QTest::newRow("escapes") << R"(\{5\:30\} {random:a\:b})"
                                 << "{5:30} a:b" << 1;
    }

    void expandsDirectives() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QFETCH(int, draws);
        random::Random used(u"butternut");
        random::Random counted(u"butternut");
        QCOMPARE(*text::expand(text, used), expected);
        while (draws-- > 0)
            counted.next();
        QCOMPARE(used.state(), counted.state());
    }

    void findsTheFaultOfAText() {
        QCOMPARE(checkDirectives("ab {random:x")->position, 3);
        QCOMPARE(checkDirectives("ab}")->position, 2);
        QCOMPARE(checkDirectives("a {random}")->length, 8);
        QVERIFY(checkDirectives("{b:bold}")->cause.contains("\"b\""));
        QVERIFY(checkDirectives("{dice:d0}"));
        QVERIFY(!checkDirectives("{dice:d{random:0:6}}"));
        QVERIFY(!checkDirectives(QString("{cap:").repeated(16) + QString("}").repeated(16)));
        QVERIFY(checkDirectives(QString("{cap:").repeated(17) + QString("}").repeated(17)));
    }

    void namesThePathOfEachFault_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("path");
        const QString room = R"("rooms": [{"id": "a", "name": "A"}])";
        QTest::newRow("no rooms") << R"("rooms": [])"
                                  << "$.rooms";
        QTest::newRow("id twice") << R"("rooms": [{"id": "a", "name": ""}, {"id": "a", "name": ""}])"
                                  << "$.rooms[1].id";
        QTest::newRow("two lines") << R"("rooms": [{"id": "a", "name": "x\ny"}])"
                                   << "$.rooms[0].name";
        QTest::newRow("fraction") << R"("rooms": [{"id": "a", "name": "", "weight": 1.5}])"
                                  << "$.rooms[0].weight";
        QTest::newRow("no weight") << R"("rooms": [{"id": "a", "name": "", "weight": 0}])"
                                   << "$.rooms";
        QTest::newRow("count") << R"("rooms": [{"id": "a", "name": "", "npcs": [{"name": "", "count": "d"}]}])"
                               << "$.rooms[0].npcs[0].count";
        QTest::newRow("unknown id") << room + R"(, "maze": {"exit": "b"})"
                                    << "$.maze.exit";
        QTest::newRow("thresholds") << room + R"(, "open": {"thresholds": [0, 4, 4]})"
                                    << "$.open.thresholds";
        QTest::newRow("pair twice") << room + R"(, "neighbours": {"pairs": [["a", "a", 1], ["a", "a", 2]]})"
                                    << "$.neighbours.pairs[1]";
        QTest::newRow("no neighbour") << room + R"(, "neighbours": {"default": 0})"
                                      << "$.rooms[0]";
    }

    void namesThePathOfEachFault() {
        QFETCH(QString, members);
        QFETCH(QString, path);
        const Result<Templates> templates = checkTemplates(*parseJson(QString(u'{' + members + u'}').toUtf8()));
        QVERIFY(!templates);
        QCOMPARE(templates.diagnostics.size(), 1);
        QCOMPARE(templates.diagnostics.first().where.part, path);
    }

    void readsTemplatesHoweverTheyWereSaved() {
        const QByteArray original = readBytes(sampleTemplates());
        for (const TextVariant& variant : savedVariants(QString::fromUtf8(original)))
            QVERIFY2(indentedJson(*parseTemplateFile(variant.bytes, {})) == original, variant.name);
        QCOMPARE(idsOf(loadTemplates(sampleTemplates()).diagnostics), {"unknown-key"});
        QCOMPARE(
            idsOf(parseTemplateFile(QByteArray(original).replace("\"version\": 1", "\"version\": 3"), {}).diagnostics),
            {"newer-version"});
    }

    void growsTheWorkedExample() {
        NEEDS_REFERENCE_DATA();
        Templates templates = *loadTemplates(referencePath("worlds/under-the-hill.json"));
        QStringList rows;
        const World grown = *growWorld(templates, "butternut", 3);
        for (const Room& room : grown.rooms)
            rows << QString(room.isVisited ? "" : "*") + room.name + u' ' + exitLetters(room) + u' ' +
                        QString::number(room.things().size());
        QCOMPARE(rows.join(u','),
                 "*Cave E 0,*Lair N 1,Cave ES 0,Long Hall NE 0,Long Hall ESW 2,*Cave E 0,Low Hall NW 0,Low Hall NESW 0,"
                 "Long Hall NSW 2,Low Hall ESW 1,*Lair N 1,Cave NS 0,Low Hall NESW 1,Low Hall S 1,*Cave W 0,*Lair N 1,"
                 "Cave NESW 0,*Lair S 0,*Cave W 0");
        QCOMPARE(grown.roomAt({-1, -1})->description, "Water covers the floor. Bats stir overhead.");
        QCOMPARE(grown.roomAt({2, -1})->npcs.first().description, "It has 8 teeth.");
        QVERIFY(parentOf({7, 0}, "butternut") == (Place{7, 1}) && parentOf({0, -2}, "butternut") == (Place{-1, -2}));
        OpenWorld open = *OpenWorld::begin(templates, "butternut");
        QCOMPARE(templates.rooms[open.templateAt({40, -25})].id, "cave");
        for (const Way way : compassWays)
            QCOMPARE(open.isOpen({40, -25}, way), way != Way::North);

        templates.maze.thresholds = {0, 3};
        const World maze = *buildMaze(templates, "butternut", {3, 3});
        rows.clear();
        for (const Room& room : maze.rooms)
            rows << maze.templateIds[room.templateIndex] + u' ' + exitLetters(room);
        QCOMPARE(rows.join(u','), "hall E,hall E,hall E,hall EW,hall EW,cave EW,cave NW,cave NSW,lair SW");
    }

    void makesQuestJsTextChoices() {
        NEEDS_REFERENCE_DATA();
        const World maze =
            *buildMaze(*loadTemplates(referencePath("worlds/maze-features.json")), "butternut", {10, 10});
        for (const auto& [place, time] :
             {std::pair(Place{0, 1}, "8:15"), {{0, 3}, "3:59"}, {{1, 1}, "9:57"}, {{8, 4}, "8:38"}, {{8, 7}, "11:42"}})
            QVERIFY2(compactJson(toJson(World{.templateIds = maze.templateIds, .rooms = {*maze.roomAt(place)}}))
                         .contains(time),
                     time);
        QVERIFY(maze.roomAt({0, 1})->description.startsWith("A cramped stone gallery"));
    }

    void everyMazeIsSound() {
        const Templates templates = *loadTemplates(sourcePath("resources/examples/worlds/salt-mine.json"));
        for (int seed = 0; seed < 40; ++seed) {
            const World maze = *buildMaze(templates, QString::number(seed), {1 + seed % 8, 1 + seed % 8});
            QCOMPARE(maze.rooms.size(), (1 + seed % 8) * (1 + seed % 8) + 2);
            QVERIFY(isSound(maze));
        }
    }

    void theOrderOfExplorationChangesNothing() {
        const Templates templates = *loadTemplates(sampleTemplates());
        QRandomGenerator steps(7);
        for (int seed = 0; seed < 25; ++seed) {
            Walk walk = *Walk::start(templates, {QString::number(seed)});
            for (int step = 0; step < 60; ++step)
                walk.go(compassWays[steps.bounded(4)]);
            QVERIFY(isSound(walk.world()));
            const Walk resumed = *Walk::start(templates, *readWalk(writeWalk(walk.plan()), {}));
            QVERIFY(resumed.world() == walk.world() && resumed.here() == walk.here());

            const World grown = *growWorld(templates, QString::number(seed), 5);
            for (const Room& room : walk.world().rooms) {
                const Room* same = grown.roomAt(room.place);
                QVERIFY(!same || !same->isVisited || !room.isVisited || *same == room);
                for (const Way way : room.ways())
                    QVERIFY(templates.affinity(room.templateIndex,
                                               walk.world().roomAt(room.place.toward(way))->templateIndex) > 0);
            }
        }
    }

    void resumesAWalkOfVersionOne() {
        const Walk walk = *Walk::start(*loadTemplates(sampleTemplates()),
                                       *readWalk(readBytes(sourcePath("tests/core/worlds/samples/walk-v1.walk")), {}));
        QVERIFY(walk.here().place == (Place{1, 0}));
        QCOMPARE(walk.plan().progress.visited.size(), 3);
    }

    void aRefusedGrowthChangesNothing() {
        const Json file = *parseJson(
            R"({"rooms": [{"id": "pit", "name": "Pit", "description": "{dice:d{random:0:6:6:6:6:6:6:6}}"}]})");
        OpenWorld open = *OpenWorld::begin(*checkTemplates(file), "butternut");
        const World before = open.world();
        const Diagnostics errors = open.grow(30);
        QVERIFY(errors.value(0).cause.contains("\"pit\""));
        QVERIFY(open.world() == before);
    }
};

CHANCERY_TEST(TestWorlds)

} // namespace chancery::test

#include "TestWorlds.moc"
