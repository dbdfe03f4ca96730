#include "core/common/JsonText.h"
#include "tests/support/Studio.h"
#include "ui/common/Notice.h"
#include "ui/render/worlds/MapPainter.h"
#include "ui/worlds/WorldsTool.h"
#include "ui/worlds/map/MapView.h"

#include <QAction>
#include <QLineEdit>
#include <QTabWidget>
#include <QTableView>
#include <QTextEdit>

namespace chancery::test {
namespace {

QString cellarsPath() {
    return sourcePath("tests/core/worlds/samples/templates-v1.json");
}

void showPage(const Studio& studio, const QString& title) {
    auto* pages = studio.find<QTabWidget>("worldPages");
    for (int page = 0; page < pages->count(); ++page) {
        if (pages->tabText(page) == title)
            pages->setCurrentIndex(page);
    }
}

void openTheFen(const Studio& studio) {
    const ui::Tool tool = ui::worldsTool();
    studio.window->documents().openExample(tool, tool.examples[1]);
    showPage(studio, "Templates");
}

} // namespace

class TestWorldsTab : public QObject {
    Q_OBJECT

private slots:
    void editsATemplateWalksAndExports() {
        Studio studio({ui::worldsTool()});
        studio.open(studio.scratch.write("cellars.json", readBytes(cellarsPath())));
        showPage(studio, "Templates");
        const auto* map = studio.find<ui::MapView>("map");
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
        QCOMPARE(saved["version"].toInteger(), 1);
    }

    void aFaultKeepsTheMapAndLeadsToItsCell() {
        Studio studio({ui::worldsTool()});
        openTheFen(studio);
        auto* map = studio.find<ui::MapView>("map");
        QTRY_VERIFY(!map->world().rooms.isEmpty());
        auto* items = studio.find<QTableView>("itemsTable");
        studio.find<QTabWidget>("templateForm")->setCurrentIndex(1);
        studio.typeInCell(items, 1, 2, "often");
        QTRY_VERIFY(studio.find<ui::Notice>("worldNotice")->isVisible());
        QVERIFY(!map->world().rooms.isEmpty());
        studio.screenshot("worlds-fault");

        QTest::mouseClick(map, Qt::LeftButton, {}, map->toWidget(render::MapPainter::boxOf({1, 0}).center()).toPoint());
        QCOMPARE(studio.find<QLineEdit>("roomName")->text(), map->world().roomAt({1, 0})->name);
        studio.press("F8");
        const auto* problems = studio.find<QWidget>("problems");
        QVERIFY(problems->isVisible());
        QVERIFY(items->hasFocus());
        QCOMPARE(items->currentIndex().data().toString(), "often");
        studio.press("Ctrl+Z");
        QTRY_VERIFY(studio.find<ui::Notice>("worldNotice")->isHidden());
        QTRY_VERIFY(!problems->isVisible());
    }

    void filteringTheTemplatesFollowsTheChosenOne() {
        Studio studio({ui::worldsTool()});
        openTheFen(studio);
        auto* table = studio.find<QTableView>("templateTable");
        studio.typeOver("templateTableFilter", "mere");
        QCOMPARE(table->currentIndex().data().toString(), "mere");
        QTRY_VERIFY(studio.find<QWidget>("nameText")->property("plainText").toString().contains("Mere"));
    }

    void renamingATemplateKeepsItsRules() {
        Studio studio({ui::worldsTool()});
        studio.open(cellarsPath());
        showPage(studio, "Templates");
        studio.typeInCell(studio.find<QTableView>("templateTable"), 0, 0, "lobby");
        showPage(studio, "Neighbours");
        studio.typeInCell(studio.find<QTableView>("neighbourMatrix"), 2, 1, "4");
        studio.screenshot("worlds-neighbours");
        showPage(studio, "Settings");
        studio.typeOver("open.thresholds", "0, 5, 9");
        studio.screenshot("worlds-settings");
        studio.saveAs(studio.scratch.path("out.json"));
        const Json saved = *parseJson(readBytes(studio.scratch.path("out.json")));
        QCOMPARE(compactJson(saved["open"]), R"({"start":"lobby","loopChance":30,"thresholds":[0,5,9]})");
        QCOMPARE(compactJson(saved["neighbours"]["pairs"]), R"([["lobby","vault",0],["stair","vault",4]])");
    }
};

CHANCERY_TEST(TestWorldsTab)

} // namespace chancery::test

#include "TestWorldsTab.moc"
