#include "app/stock/CampaignStock.h"
#include "core/common/JsonText.h"
#include "tests/core/worlds/Explorer.h"
#include "tests/support/Studio.h"
#include "ui/common/Notice.h"
#include "ui/worlds/WorldsDocument.h"
#include "ui/worlds/WorldsTool.h"
#include "ui/worlds/map/MapView.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>
#include <QTextEdit>

namespace chancery::test {

using worlds::Place;
using worlds::Way;

class TestMazeTab : public QObject {
    Q_OBJECT

    enum Page { RoomPage, TemplatesPage, KeysPage, TablesPage };

    static void turnTo(const Studio& studio, Page page) {
        studio.find<QTabWidget>("worldPages")->setCurrentIndex(page);
    }
    static const worlds::World& shown(const Studio& studio) { return studio.find<ui::MapView>("map")->world(); }
    static Json file(const Studio& studio) { return studio.document<ui::WorldsDocument>().value(); }

    static void clickRoom(const Studio& studio, Place place) {
        auto* map = studio.find<ui::MapView>("map");
        QTest::mouseClick(map, Qt::LeftButton, {}, map->toWidget(render::MapPainter::boxOf(place).center()).toPoint());
    }

    static void toggle(const Studio& studio, const QString& name) {
        studio.find<QCheckBox>(name)->setFocus();
        studio.press("Space");
    }

    static void startLockedMaze(const Studio& studio) {
        studio.press("Ctrl+N");
        studio.typeOver("seed", "heron");
        studio.typeOver("maze.locks", "2");
        studio.press("Tab");
        QTRY_VERIFY(shown(studio).locks.size() == 2 && shown(studio).seed == u"heron");
    }

private slots:
    void makesALockedMazeWithARoomOfItsOwnAndWalksOut() {
        Studio studio({ui::worldsTool()});
        startLockedMaze(studio);
        QVERIFY(shown(studio).shape == (worlds::MazeShape{6, 6, worlds::Style::Winding, 2}));
        QVERIFY(studio.find<QLabel>("worldSummary")->text().startsWith("36 rooms, way out in "));

        studio.press("Ctrl+M");
        for (const char* keys : {"Ctrl+Up", "Ctrl+Right", "Return"})
            studio.press(keys);
        studio.type("My Study");
        QTRY_COMPARE(shown(studio).roomAt({1, 1})->name, "My Study");
        studio.typeInCell(studio.find<QTableView>("roomThings"), 0, 0, "quill");
        QTRY_COMPARE(shown(studio).roomAt({1, 1})->items.value(0).name, "quill");
        turnTo(studio, KeysPage);
        studio.typeInCell(studio.find<QTableView>("keyTable"), 1, 0, "moon key");
        QTRY_COMPARE(shown(studio).locks.last().key, "moon key");
        studio.screenshot("worlds-keys");

        studio.press("Ctrl+M");
        for (const Way way : solutionOf(shown(studio)))
            studio.press(std::array{"Up", "Right", "Down", "Left"}[static_cast<int>(way)]);
        const QString story = studio.find<QTextEdit>("story")->toPlainText();
        QVERIFY(story.contains("You take the moon key.") && story.endsWith("You have found the way out."));

        studio.exportTo(studio.scratch.path("game.html"), "html");
        QVERIFY(readBytes(studio.scratch.path("game.html")).contains("My Study"));

        // The file alone gives the same maze again.
        const worlds::World made = shown(studio);
        studio.saveAs(studio.scratch.path("mine.json"));
        studio.open(studio.scratch.write("copy.json", readBytes(studio.scratch.path("mine.json"))));
        QTRY_VERIFY(shown(studio) == made);
    }

    void aPinnedRoomOutlastsTheSeedAndUndoGoesBack() {
        Studio studio({ui::worldsTool()});
        startLockedMaze(studio);
        const worlds::World before = shown(studio);
        clickRoom(studio, {2, 3});
        toggle(studio, "roomPinned");
        QTRY_VERIFY(shown(studio).roomAt({2, 3})->isPinned);

        studio.press("Ctrl+R");
        QTRY_VERIFY(shown(studio).seed != u"heron");
        QCOMPARE(shown(studio).roomAt({2, 3})->description, before.roomAt({2, 3})->description);
        QCOMPARE(shown(studio).roomAt({2, 3})->exits, before.roomAt({2, 3})->exits);

        studio.press("Ctrl+Z");
        studio.press("Ctrl+Z");
        QTRY_VERIFY(shown(studio) == before);
    }

    void lettersTypedOnTheMapAreACommand() {
        Studio studio({ui::worldsTool()});
        startLockedMaze(studio);
        const Json before = file(studio);
        studio.press("Ctrl+M");
        for (const char* command : {"look", "inventory"}) {
            studio.type(command);
            studio.press("Return");
            QVERIFY(studio.find<QTextEdit>("story")->toPlainText().contains(QString("› ") + command));
            QVERIFY(studio.find<QWidget>("map")->hasFocus());
        }
        QVERIFY(file(studio) == before);
    }

    void aRoomThatWasWalkedToStaysChosenUnderANewSeed() {
        Studio studio({ui::worldsTool()});
        startLockedMaze(studio);
        const auto* map = studio.find<ui::MapView>("map");
        const Way way = shown(studio).roomAt({0, 0})->ways().first();
        const Place next = Place{0, 0}.toward(way);
        studio.press("Ctrl+M");
        studio.press(way == Way::North ? "Up" : "Right");
        QVERIFY(map->chosen() == next);

        studio.press("Ctrl+R");
        QTRY_VERIFY(map->player() == (Place{0, 0}));
        studio.press("Ctrl+Shift+P");
        QTRY_VERIFY(shown(studio).roomAt(next)->isPinned);
    }

    void aRoomIsRewrittenAndResetFromTheKeyboard() {
        Studio studio({ui::worldsTool()});
        startLockedMaze(studio);
        const worlds::Room drawn = *shown(studio).roomAt({0, 0});
        const auto* reset = studio.find<QPushButton>("resetRoomButton");
        QVERIFY(!reset->isEnabled());

        studio.press("Ctrl+I");
        studio.type("Den");
        studio.press("Return");
        studio.type("Wicks hang here.");
        studio.press("Tab");
        studio.type("Tar.");
        QTRY_COMPARE(shown(studio).roomAt({0, 0})->smell, "Tar.");
        QCOMPARE(shown(studio).roomAt({0, 0})->name, "Den");
        QCOMPARE(shown(studio).roomAt({0, 0})->description, "Wicks hang here.");

        studio.click("resetRoomButton");
        QTRY_COMPARE(shown(studio).roomAt({0, 0})->description, drawn.description);
        QVERIFY(!reset->isEnabled());
        toggle(studio, "exit.north");
        QVERIFY(reset->isEnabled());
    }

    void typingOnTheKeysPageNamesKeyA() {
        Studio studio({ui::worldsTool()});
        startLockedMaze(studio);
        studio.press("Ctrl+I");
        QTabBar* tabs = studio.find<QTabWidget>("worldPages")->tabBar();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(KeysPage).center());
        studio.type("tin whistle");
        studio.press("Return");
        QTRY_COMPARE(shown(studio).locks.first().key, "tin whistle");
        QCOMPARE(studio.find<QTableView>("keyTable")->model()->headerData(1, Qt::Vertical).toString(), "B");
    }

    void aTemplateIsNamedInPlainWords() {
        Studio studio({ui::worldsTool()});
        startLockedMaze(studio);
        turnTo(studio, TemplatesPage);
        auto* table = studio.find<QTableView>("templateTable");
        studio.typeInCell(table, 2, 0, "Abbot's Café");
        QCOMPARE(file(studio)["rooms"].at(2)["id"].toString(), "abbots-cafe");
        QTRY_VERIFY(shown(studio).templateIds.contains("abbots-cafe"));

        studio.typeInCell(table, 2, 0, "???");
        QCOMPARE(file(studio)["rooms"].at(2)["name"].toString(), "Abbot's Café");
        QTRY_VERIFY(idsOf(studio.document().problems()).contains("bad-id"));
    }

    void anExitThatCutsOffAKeyIsAProblem() {
        Studio studio({ui::worldsTool()});
        startLockedMaze(studio);
        const Place keyPlace = shown(studio).locks.first().keyPlace;
        const QString box = "exit." + worlds::wayKey(shown(studio).roomAt(keyPlace)->ways().first());
        clickRoom(studio, keyPlace);
        toggle(studio, box);
        QTRY_VERIFY(idsOf(studio.document().problems()).contains("key-cut-off"));
        QVERIFY(studio.find<ui::Notice>("worldNotice")->text().startsWith("An edit cuts off room"));
        studio.screenshot("worlds-cut-off");

        clickRoom(studio, {5, 5});
        studio.press("F8");
        QVERIFY(studio.find<ui::MapView>("map")->chosen() == keyPlace);
        toggle(studio, box);
        QTRY_VERIFY(studio.document().problems().isEmpty());
        QVERIFY(!file(studio)["maze"].contains("exits"));
    }

    void anEditRaisesTheVersionAndFollowsItsTemplate() {
        Studio studio({ui::worldsTool()});
        studio.open(
            studio.scratch.write("mine.json", readBytes(sourcePath("resources/examples/worlds/salt-mine.json"))));
        QTRY_COMPARE(shown(studio).title, "The Salt Mine");
        clickRoom(studio, {1, 1});
        studio.find<QComboBox>("roomTemplate")->setFocus();
        studio.press("Home");
        QTRY_COMPARE(studio.find<QLineEdit>("roomName")->text(), "The Cage");
        QCOMPARE(file(studio)["version"].toInteger(), 2);

        turnTo(studio, TemplatesPage);
        studio.typeInCell(studio.find<QTableView>("templateTable"), 0, 0, "lift");
        QCOMPARE(file(studio)["maze"]["edits"].at(0)["template"].toString(), "lift");
        studio.press("Ctrl+Z");
        studio.press("Ctrl+Z");
        QCOMPARE(file(studio)["version"].toInteger(), 1);
    }

    void stocksATemplateFromACampaign() {
        Studio studio({ui::worldsTool(readCampaignStock)});
        startLockedMaze(studio);
        turnTo(studio, TablesPage);
        studio.dialogs.chosenFiles << sourcePath("resources/examples/encounters/frontier/locations_list.csv");
        studio.click("stockWorldButton");
        auto* tables = studio.find<QComboBox>("template.encounters");
        QTRY_VERIFY(tables->isVisible());
        tables->setFocus();
        studio.press("Down");
        QCOMPARE(file(studio)["rooms"].at(0)["encounters"].toString(), "Fort Tallow");
        QTRY_VERIFY(
            std::ranges::any_of(shown(studio).rooms, [](const worlds::Room& room) { return !room.npcs.isEmpty(); }));
        studio.screenshot("worlds-rules");
        turnTo(studio, TablesPage);
        studio.screenshot("worlds-tables");
    }

    void showsTheExample() {
        Studio studio({ui::worldsTool()});
        studio.typeOver("seed", "heron");
        QTRY_COMPARE(shown(studio).seed, "heron");
        const auto isChapel = [](const worlds::Room& room) { return room.name == u"Drowned Chapel"; };
        clickRoom(studio, std::ranges::find_if(shown(studio).rooms, isChapel)->place);
        QCOMPARE(studio.find<QTableView>("roomThings")->model()->index(0, 0).data().toString(), "pale chaplain");
        QCOMPARE(describe(studio.document().problems()), "");
        studio.screenshot("worlds");

        turnTo(studio, TemplatesPage);
        studio.clickCell(studio.find<QTableView>("templateTable"), 2, 0);
        studio.screenshot("worlds-templates");
    }
};

CHANCERY_TEST(TestMazeTab)

} // namespace chancery::test

#include "TestMazeTab.moc"
