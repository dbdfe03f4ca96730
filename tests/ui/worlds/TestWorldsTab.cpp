#include "app/cli/worlds/WorldsCommands.h"
#include "core/common/JsonText.h"
#include "tests/support/CliRun.h"
#include "tests/support/Studio.h"
#include "ui/common/Notice.h"
#include "ui/render/worlds/MapPainter.h"
#include "ui/worlds/MapView.h"
#include "ui/worlds/WorldsTool.h"

#include <QAction>
#include <QLineEdit>
#include <QProcess>
#include <QTabWidget>
#include <QTableView>
#include <QTextEdit>
#include <QXmlStreamReader>

namespace chancery::test {
namespace {

QString cellarsPath() {
    return sourcePath("tests/core/worlds/samples/templates-v1.json");
}

} // namespace

class TestWorldsTab : public QObject {
    Q_OBJECT

private slots:
    void editsATemplateWalksAndExports() {
        Studio studio({ui::worldsTool()});
        const auto* map = studio.find<ui::MapView>("map");
        studio.typeOver("seed", "heron");
        QTRY_COMPARE(map->world().seed, "heron");
        studio.clickCell(studio.find<QTableView>("templateTable"), 1, 0);
        studio.screenshot("worlds");

        studio.open(studio.scratch.write("cellars.json", readBytes(cellarsPath())));
        map = studio.find<ui::MapView>("map");
        const auto* story = studio.find<QTextEdit>("story");
        studio.typeOver("grownMoves", "1");
        studio.typeOver("nameText", "{cap:wine} <b>Hall");
        QTRY_VERIFY(story->toPlainText().startsWith("Wine <b>Hall") && map->world().rooms.size() == 5);

        studio.find<QWidget>("map")->setFocus();
        studio.press("Up");
        QVERIFY(map->world().roomAt({0, 1})->isVisited);
        studio.typeOver("command", "s");
        studio.press("Return");
        studio.type("e");
        studio.press("Return");
        const qsizetype rooms = map->world().rooms.size();
        QVERIFY(rooms > 5);

        studio.exportTo(studio.scratch.path("data.js"), "questjs");
        const QByteArray script = readBytes(studio.scratch.path("data.js"));
        QCOMPARE(script.count("createRoom("), rooms);
        QVERIFY(script.contains("alias:\"Wine &#60;b&#62;Hall\""));

        studio.dialogs.destinations.append({studio.scratch.path("today.walk")});
        studio.find<QAction>("saveWalk")->trigger();
        studio.waitForFiles();
        studio.typeOver("seed", "other");
        QTRY_COMPARE(map->world().rooms.size(), 5);
        studio.dialogs.chosenFiles << studio.scratch.path("today.walk");
        studio.find<QAction>("resumeWalk")->trigger();
        QTRY_COMPARE(map->world().rooms.size(), rooms);

        studio.press("Ctrl+S");
        const Json saved = *parseJson(readBytes(studio.scratch.path("cellars.json")));
        QCOMPARE(saved["rooms"].at(0)["name"].toString(), "{cap:wine} <b>Hall");
        QVERIFY(saved.contains("notes"));
    }

    void aFaultKeepsTheMapAndLeadsToItsCell() {
        Studio studio({ui::worldsTool()});
        auto* map = studio.find<ui::MapView>("map");
        QTRY_VERIFY(!map->world().rooms.isEmpty());
        auto* items = studio.find<QTableView>("itemsTable");
        studio.find<QTabWidget>("templateForm")->setCurrentIndex(1);
        studio.typeInCell(items, 1, 2, "often");
        QTRY_VERIFY(studio.find<ui::Notice>("staleWorld")->isVisible());
        QVERIFY(!map->world().rooms.isEmpty());
        studio.screenshot("worlds-fault");

        QTest::mouseClick(map, Qt::LeftButton, {}, map->toWidget(render::MapPainter::boxOf({1, 0}).center()).toPoint());
        QVERIFY(studio.find<QTextEdit>("story")->toPlainText().contains(map->world().roomAt({1, 0})->description));
        studio.press("F8");
        QVERIFY(items->hasFocus());
        QCOMPARE(items->currentIndex().data().toString(), "often");
        studio.press("Ctrl+Z");
        QTRY_VERIFY(studio.find<ui::Notice>("staleWorld")->isHidden());
    }

    void filteringTheTemplatesFollowsTheChosenOne() {
        Studio studio({ui::worldsTool()});
        auto* table = studio.find<QTableView>("templateTable");
        studio.typeOver("templateTableFilter", "mere");
        QCOMPARE(table->currentIndex().data().toString(), "mere");
        QTRY_VERIFY(studio.find<QWidget>("nameText")->property("plainText").toString().contains("Mere"));
    }

    void renamingATemplateKeepsItsRules() {
        Studio studio({ui::worldsTool()});
        studio.open(cellarsPath());
        studio.typeInCell(studio.find<QTableView>("templateTable"), 0, 0, "lobby");
        studio.find<QTabWidget>("worldPages")->setCurrentIndex(1);
        studio.typeInCell(studio.find<QTableView>("neighbourMatrix"), 2, 1, "4");
        studio.screenshot("worlds-neighbours");
        studio.find<QTabWidget>("worldPages")->setCurrentIndex(2);
        studio.typeOver("open.thresholds", "0, 5, 9");
        studio.screenshot("worlds-settings");
        studio.saveAs(studio.scratch.path("out.json"));
        const Json saved = *parseJson(readBytes(studio.scratch.path("out.json")));
        QCOMPARE(compactJson(saved["open"]), R"({"start":"lobby","loopChance":30,"thresholds":[0,5,9]})");
        QCOMPARE(compactJson(saved["neighbours"]["pairs"]), R"([["lobby","vault",0],["stair","vault",4]])");
    }

    void theDrawnExportsKeepTheAuthorsText() {
        const Scratch scratch;
        const QStringList maze{"worlds", "maze", sourcePath("tests/core/worlds/samples/punctuation.json"),
                               "--size", "1",    "-o"};
        QCOMPARE(runCli(cli::worldsCommands(), maze + QStringList{scratch.path("key.md")}).status, 0);
        QXmlStreamReader svg(readBytes(scratch.path("key-map.svg")));
        QStringList labels;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                labels << svg.readElementText();
        }
        QVERIFY(!svg.hasError());
        QCOMPARE(labels.join(u' '), "A 1 A 2 A 3 Start End A a");

        QCOMPARE(runCli(cli::worldsCommands(), maze + QStringList{scratch.path("key.pdf")}).status, 0);
        QProcess reader;
        reader.start("pdftotext", {scratch.path("key.pdf"), "-"});
        if (!reader.waitForFinished())
            QSKIP("needs pdftotext");
        QVERIFY(reader.readAll().contains(R"(2. <b>&amp; "q" 'a' [[x]] {y} | $1 %s %1)"));
    }

    void playsInATerminal() {
        const Scratch scratch;
        const CliRun first = runCli(cli::worldsCommands(),
                                    {"worlds", "play", cellarsPath(), "--seed", "cork", "-o", scratch.path("a.walk")},
                                    "N\nmap\nexamine moon\nquit\ns\n");
        QVERIFY(first.out.contains("[@]") && first.out.contains("[S]") && first.out.contains("You see no such thing."));
        const CliRun second = runCli(cli::worldsCommands(),
                                     {"worlds", "play", cellarsPath(), "--resume", scratch.path("a.walk"), "--json"});
        QCOMPARE(second.json()["room"].toString(), "r_0_1");
        QCOMPARE(runCli(cli::worldsCommands(), {"worlds", "maze", cellarsPath(), "--size", "101"}).status, 2);
    }
};

CHANCERY_TEST(TestWorldsTab)

} // namespace chancery::test

#include "TestWorldsTab.moc"
