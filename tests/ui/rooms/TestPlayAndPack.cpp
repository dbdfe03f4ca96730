#include "core/rooms/Editing.h"
#include "core/rooms/Problems.h"
#include "core/rooms/TileWorld.h"
#include "core/rooms/formats/Ccl.h"
#include "core/rooms/formats/Formats.h"
#include "tests/ui/rooms/RoomsStudio.h"
#include "ui/common/Notice.h"
#include "ui/rooms/Thumbnails.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace chancery::test {

using rooms::Tile;

class TestPlayAndPack : public QObject {
    Q_OBJECT

    static void openCollection(RoomsStudio& studio, QString text) {
        studio.open(studio.scratch.write("set.xsb", text.replace(u'/', u'\n').toUtf8()));
    }

    static void pack(RoomsStudio& studio, const QString& name) {
        studio.dialogs.destinations.append({studio.scratch.path(name)});
        studio.click("packSetButton");
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(studio.scratch.path(name)), 60'000);
    }

private slots:
    void aSetIsPlayedThroughWithTheMouse() {
        RoomsStudio studio;
        openCollection(studio, "######/#@   #/# $  #/#   .#/#    #/######//#####/#@$.#/#####");
        studio.press("F7");
        studio.tap({3, 1});
        QTRY_VERIFY(studio.label("moveCount").startsWith("2 moves"));
        studio.drag({2, 2}, {1, 2});
        QTRY_VERIFY(studio.editor()->signText().startsWith("Unsolvable"));
        studio.screenshot("rooms-play");
        studio.press("Z");
        QCOMPARE(studio.editor()->signText(), "");
        QVERIFY(studio.label("moveCount").startsWith("2 moves")); // The whole drag is taken back.
        QVERIFY(!studio.window->isWindowModified());

        studio.tap({2, 2});
        studio.tap({4, 3});
        QTRY_COMPARE(studio.label("pushCount"), "3 pushes, best 3");
        QVERIFY(studio.set().levels[0].hasFreshSolution());
        studio.pressEach("Return Right");
        QCOMPARE(studio.set().levels[1].solution, "R");
        QCOMPARE(studio.editor()->signText(), "Solved.");
    }

    void aFinishedLevelIsSolvedAndPlayed() {
        RoomsStudio studio;
        studio.openRoom("T-$-@");
        studio.find<QComboBox>("finishKind")->setCurrentText("Water");
        studio.press("F9");
        QTRY_COMPARE(studio.set().levels.size(), 2);
        QCOMPARE(studio.label("pushCount"), "0 pushes, best 2");
        studio.press("F6");
        QTRY_COMPARE(studio.label("playMessage"), "The shortest solution takes 2 pushes.");
        studio.pressEach("F7 Left Left Left Left Left");
        QCOMPARE(studio.editor()->signText(), "Solved.");

        studio.press("Esc");
        studio.chooseTile(Tile::BlueKey);
        studio.tap({5, 1});
        studio.press("F7");
        QVERIFY(studio.label("playMessage").contains("Blue key"));
    }

    void solveAllKeepsTheSolutionsInOneStep() {
        RoomsStudio studio;
        openCollection(studio, "#####/#@$.#/#####//#####/#$@.#/#####//######/#@$ .#/######");
        studio.press("Shift+F6");
        QTRY_COMPARE(studio.find<ui::Notice>("setNotice")->text(), "Solved 2 of 3 levels. Proven shortest: 2.");
        QCOMPARE(studio.set().levels[2].solution, "RR");
        QVERIFY(describe(studio.tab().problems()).contains("level 2"));
        QCOMPARE(studio.document().undoStack().count(), 1);
    }

    void designsArePackedForBothGames() {
        RoomsStudio studio;
        studio.press("Ctrl+N");
        studio.showPage(1);
        studio.find<QSpinBox>("designRooms")->setValue(600);
        studio.click("designButton");
        QTRY_VERIFY_WITH_TIMEOUT(!studio.isSearching(), 60'000);
        const int count = studio.label("designHeadline").section(u' ', 0, 0).toInt(); // It depends on the seed.
        QVERIFY(count > 0);
        studio.screenshot("rooms-design");
        studio.click("addAllDesignsButton");
        QCOMPARE(studio.set().levels.size(), count);
        QCOMPARE(describe(studio.tab().problems()), ""); // Nobody has asked for CCL, which has no goals.

        studio.showPage(4);
        studio.screenshot("rooms-set");
        pack(studio, "mine.ccl");
        const rooms::LevelSet packed = rooms::loadSet(studio.scratch.path("mine.dac"))->set;
        QCOMPARE(packed.levels.size(), count);
        QCOMPARE(describe(checkSet(packed, "ccl")), "");
        QVERIFY(std::ranges::all_of(packed.levels, &rooms::Level::hasFreshSolution));

        studio.find<QComboBox>("packTarget")->setCurrentIndex(1);
        pack(studio, "mine.c2g");
        QCOMPARE(rooms::loadSet(studio.scratch.path("mine.c2g"))->set.levels.size(), count);
        QCOMPARE(describe(studio.tab().problems()), "");
    }

    void packingTellsOfEachLevel() {
        RoomsStudio studio;
        openCollection(studio, "#####/#@$.#/#####//######/#@$ .#/######//#######/#@$  .#/#######");
        studio.showPage(4);
        const auto* progress = studio.find<QProgressBar>("setProgress");
        QStringList shown;
        connect(progress, &QProgressBar::valueChanged, this, [&] { shown << progress->text(); });

        pack(studio, "three.ccl");
        QCOMPARE(shown.mid(0, 3),
                 (QStringList{"Packing level 1 of 3", "Packing level 2 of 3", "Packing level 3 of 3"}));
        const QString verdict = rooms::tileWorldProgram().isEmpty() ? "" : " Tile World accepts 3 of 3 solutions.";
        QTRY_COMPARE(studio.find<ui::Notice>("setNotice")->text(), "Packed 3 levels." + verdict);
        QTRY_VERIFY(!progress->isVisible());
    }

    void oneStopEndsSolveAndSolveAll() {
        // The exit is walled off, which the search learns only from every placing of six blocks.
        rooms::Level level = sketch("@-------#-/--------##/-$-$-$--##/--------##/-$-$-$--##/--------##/--------##");
        paint(level, {{9, 0}}, Tile::Exit);
        RoomsStudio studio;
        studio.open(studio.scratch.write("set.ccl", *rooms::writeCcl({{level}})));

        for (const char* keys : {"F6", "Shift+F6"}) {
            studio.press(keys);
            QVERIFY(studio.isSearching());
            studio.press("Shift+F5");
            QTRY_VERIFY(!studio.isSearching());
        }
        QVERIFY(studio.find<ui::Notice>("setNotice")->text().endsWith("Proven shortest: 0."));
    }

    void aRoomWithGoalsIsOfferedOnlyTraps() {
        RoomsStudio studio;
        openCollection(studio, "#####/#@$.#/#####");
        QCOMPARE(studio.find<ui::Thumbnails>("levelList")->model()->index(0, 0).data(), "Level 1");
        QCOMPARE(studio.find<QPushButton>("finishRoomButton")->text(), "Finish With Traps");
        QVERIFY(!studio.find<QComboBox>("finishKind")->isVisible());

        studio.click("finishRoomButton");
        QTRY_COMPARE(studio.set().levels.size(), 2);
        QCOMPARE(squaresWithGround(studio.set().levels[1], Tile::Trap).size(), 1);
        QVERIFY(!studio.find<QAction>("finishRoom")->isEnabled());
        QCOMPARE(studio.find<QComboBox>("finishKind")->currentText(), "Teleports"); // For the next room with a sink.

        studio.pressEach("[ ]");
        QVERIFY(!studio.find<ui::Notice>("searchNotice")->isVisible());
    }

    void checkListsTheProblemsOfEveryLevel() {
        RoomsStudio studio;
        openCollection(studio, "#####/#@$.#/#####//#####/# $.#/#####");
        studio.showPage(4);
        studio.click("checkSetButton");
        QTRY_VERIFY(idsOf(studio.tab().problems()).contains("no-player"));
    }

    void whatIsShownIsExported() {
        RoomsStudio studio;
        studio.openRoom("#####/#.--#/#---#/#---#/#####");
        studio.press("F5");
        QTRY_VERIFY(studio.label("headline").startsWith("Hardest:"));
        studio.exportTo(studio.scratch.path("shown.xsb"), "xsb");
        const rooms::Level exported = rooms::loadSet(studio.scratch.path("shown.xsb"))->set.levels.first();
        QCOMPARE(exported.cells, studio.editor()->shown().cells);
        QVERIFY(sketchOf(exported).contains(u'$') && exported.hasFreshSolution());
    }

    void c2mOffersItsRules() {
        RoomsStudio studio;
        studio.openRoom("TF-@/----");
        studio.dialogs.answers << 0;
        studio.exportTo(studio.scratch.path("fire.c2m"), "c2m");
        QCOMPARE(studio.set().levels.first().search.rules, rooms::RuleSet::Cc2);
    }

    void aPocketIsExplainedAndLifted() {
        RoomsStudio studio;
        studio.openRoom("@T---/##---");
        studio.press("F5");
        QTRY_VERIFY(studio.find<ui::Notice>("searchNotice")->text().contains("square 0,0"));
        QTest::mouseClick(studio.find<ui::Notice>("searchNotice")->findChild<QPushButton*>(), Qt::LeftButton);
        QTRY_VERIFY(studio.label("headline").startsWith("Hardest:") && !studio.label("headline").contains(" 0 "));
    }

    void aShortPasswordIsCompleted() {
        RoomsStudio studio;
        studio.press("Ctrl+N");
        studio.showPage(3);
        studio.typeOver("levelPassword", "ab");
        studio.press("Tab");
        QCOMPARE(studio.set().levels.first().password, "ABAA");
    }

    void theLowerLayerAndTheMonstersAreEdited() {
        rooms::Level level = sketch("T---@/-----");
        paint(level, {{1, 1}}, Tile::Bug);
        paint(level, {{3, 1}}, Tile::Ball);
        RoomsStudio studio;
        studio.open(studio.scratch.write("set.ccl", *rooms::writeCcl({{level}})));
        studio.showPage(3);
        studio.clickCell(studio.find<QListWidget>("monsterList"), 1, 0);
        studio.click("monsterEarlierButton");
        QCOMPARE(studio.set().levels.first().monsters, (QList<QPoint>{{3, 1}, {1, 1}}));
        studio.find<QListWidget>("monsterList")->setFocus();
        studio.press("Space");
        QCOMPARE(studio.set().levels.first().monsters, (QList<QPoint>{{1, 1}}));

        studio.find<QComboBox>("layer")->setCurrentIndex(2);
        studio.chooseTile(Tile::Dirt);
        studio.tap({1, 1});
        QCOMPARE(studio.set().levels.first().at({1, 1}), (rooms::Cell{Tile::Bug, Tile::Dirt}));
        studio.screenshot("rooms-lower-layer");
        studio.drag({1, 1}, {1, 1}, Qt::RightButton);
        QCOMPARE(studio.set().levels.first().at({1, 1}), rooms::Cell{Tile::Bug});
    }

    void anArchiveOfSeveralSetsAsksWhich() {
        RoomsStudio studio;
        QTimer answering;
        connect(&answering, &QTimer::timeout, [&studio] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                dialog->findChild<QComboBox*>("archiveEntry")->setCurrentIndex(1);
                QTest::keyClick(dialog, Qt::Key_Return);
                studio.window->activateWindow();
            }
        });
        answering.start(10);
        studio.open(sourcePath("tests/fuzz/inputs/zip/refused-two-sets.zip"));
        QTRY_COMPARE(studio.set().levels.first().title, "Ten");
        QCOMPARE(studio.document().origin().formatId, "");
    }
};

CHANCERY_TEST(TestPlayAndPack)

} // namespace chancery::test

#include "TestPlayAndPack.moc"
