#include "core/rooms/Lurd.h"
#include "core/rooms/Problems.h"
#include "core/rooms/formats/Ccl.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/formats/Tws.h"
#include "tests/ui/rooms/RoomsStudio.h"
#include "ui/rooms/RoomsDocument.h"

#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QSlider>
#include <QTabWidget>

#include <random>

namespace chancery::test {

using rooms::Tile;

class TestRoomsTab : public QObject {
    Q_OBJECT

private slots:
    void fromAnEmptyGridToAFinishedLevel() {
        RoomsStudio studio;
        studio.screenshot("rooms-start");
        studio.press("Ctrl+N");
        studio.drag({1, 1}, {8, 1});
        studio.drag({8, 2}, {8, 7});
        studio.drag({1, 7}, {7, 7});
        for (const QPoint wall : QList<QPoint>{{3, 2}, {1, 4}, {3, 4}, {6, 4}, {3, 6}, {7, 6}})
            studio.tap(wall);
        studio.chooseTile(Tile::Sink);
        studio.tap({5, 1});
        studio.chooseTile(Tile::PlayerSouth);
        studio.tap({5, 2});
        studio.find<QWidget>("generateButton")->setFocus();
        studio.screenshot("rooms-drawn");
        studio.click("generateButton");
        // The courtyard example is this same room.
        QTRY_COMPARE(studio.label("headline"), "Hardest: 29 pushes");
        studio.screenshot("rooms");
        studio.pressEach(". .");
        QCOMPARE(studio.find<QSlider>("scrubber")->value(), 2);
        studio.click("applyResultButton");

        studio.find<QAction>("copyMoves")->trigger();
        studio.press("F7");
        for (const QChar letter : QGuiApplication::clipboard()->text())
            studio.press(
                std::array{"Up", "Right", "Down", "Left"}[static_cast<int>(*rooms::directionOfLetter(letter))]);
        QCOMPARE(studio.label("pushCount"), "29 pushes, best 29");
        QVERIFY(studio.label("playMessage").startsWith("Solved"));
        studio.press("Esc");

        studio.find<QWidget>("finishRoomButton")->setFocus();
        studio.press("Space");
        QTRY_COMPARE(studio.set().levels.size(), 2);
        studio.screenshot("rooms-finished");
        studio.saveAs(studio.scratch.path("mine.ccl"), "ccl");
        QCOMPARE(studio.dialogs.questions, QStringList());
        const Result<rooms::LoadedSet> saved = rooms::loadSet(studio.scratch.path("mine.ccl"));
        VERIFY_RESULT(saved);
        QCOMPARE(std::ranges::count(saved->set.levels[1].cells, Tile::Exit, &rooms::Cell::top), 1);
        studio.exportTo(studio.scratch.path("mine.dac"), "dac");
        QCOMPARE(readBytes(studio.scratch.path("mine.dac")), "file=mine.ccl\nruleset=ms\n");
        studio.exportTo(studio.scratch.path("mine.dac.tws"), "tws");
        QCOMPARE(rooms::readTws(readBytes(studio.scratch.path("mine.dac.tws")))->records.first().level, 2);
        studio.exportTo(studio.scratch.path("level.png"), "png");
        QCOMPARE(QImage(studio.scratch.path("level.png")).size(), studio.set().levels[1].size * 64);

        studio.chooseTile(Tile::Dirt);
        studio.tap({0, 0});
        QTRY_VERIFY(idsOf(studio.tab().problems()).contains("stale-solution"));
    }

    void eachToolIsOneUndoStep() {
        RoomsStudio studio;
        const QString start = "T----/-----/B---U/-----";
        studio.openRoom(start);
        const auto check = [&](const char* tool, QPoint from, QPoint to, const QString& expected) {
            studio.press(tool);
            studio.drag(from, to);
            QCOMPARE(studio.firstLevel(), expected);
            studio.press("Ctrl+Z");
            QCOMPARE(studio.firstLevel(), start);
        };
        check("P", {1, 0}, {4, 0}, "T####/-----/B---U/-----");
        check("L", {1, 0}, {3, 2}, "T#---/--#--/B--#U/-----");
        check("R", {1, 0}, {3, 2}, "T###-/-#-#-/B###U/-----");
        check("F", {1, 0}, {1, 0}, "T####/#####/B###U/#####");
        check("E", {0, 2}, {4, 2}, "T----/-----/-----/-----");
        check("K", {0, 2}, {4, 2}, start + "/!link 0,2 4,2");
        check("M", {2, 1}, {2, 1}, start + "/!finish 2,1");
        check("G", {0, 0}, {2, 1}, "T--/---");

        studio.press("I");
        studio.tap({4, 2});
        studio.pressEach("Up Return T Left Shift+Up");
        QCOMPARE(studio.firstLevel(), "T----/---nU/B---U/-----");
        studio.press("S");
        studio.drag({3, 1}, {4, 1});
        studio.pressEach("Ctrl+C Ctrl+R");
        QCOMPARE(studio.firstLevel(), "T----/---e-/B--UU/-----");
        studio.drag({3, 1}, {1, 0});
        studio.pressEach("Down Down Down Ctrl+V");
        QCOMPARE(studio.firstLevel(), "Te---/-U---/B---U/-nU--");
    }

    void aRareToolHasAButtonWhileItIsChosen() {
        RoomsStudio studio;
        const auto* lock = studio.find<QWidget>("lockButton");
        QVERIFY(!lock->isVisible());
        QVERIFY(studio.find<QMenu>("moreToolsMenu")->actions().contains(studio.find<QAction>("lock")));
        studio.press("O");
        QVERIFY(lock->isVisible());
        studio.click("pencilButton");
        QVERIFY(!lock->isVisible());
    }

    void playCountsUndoesAndAdvises() {
        RoomsStudio studio;
        studio.openRoom("T-$@-/-----/-----");
        studio.press("F7");
        QTRY_COMPARE(studio.label("pushCount"), "0 pushes, best 2");
        studio.pressEach("Down Left Left Up Right Right H");
        QTRY_VERIFY(studio.label("playMessage").contains("cannot be solved"));
        studio.pressEach("Ctrl+Z H");
        QTRY_VERIFY(studio.label("playMessage").contains("3 pushes to go"));
        studio.press("Home");
        QCOMPARE(studio.label("pushCount"), "0 pushes, best 2");
        QVERIFY(!studio.window->isWindowModified());
    }

    void liveSearchAndHintsFollowEachStroke() {
        RoomsStudio studio;
        studio.openRoom("#######/###T###/#--@--#/#-#---#/#-----#/#--#--#/#######");
        const auto lengthNow = [&] {
            return rooms::Engine().generate(rooms::roomOf(studio.set().levels.first())->puzzle).length;
        };
        studio.pressEach("Ctrl+L W");
        QTRY_VERIFY(!studio.isSearching());
        studio.screenshot("rooms-hints");
        studio.chooseTile(Tile::Water);
        studio.tap({2, 3}); // The hint is taken, and not the brush.
        QCOMPARE(studio.set().levels.first().at({2, 3}).top, Tile::Floor);
        studio.press("W");
        QTRY_VERIFY(!studio.isSearching());
        QCOMPARE(studio.label("headline"), QString("Hardest: %1 pushes").arg(lengthNow()));
    }

    void stopKeepsTheBestSoFar() {
        RoomsStudio studio;
        studio.openRoom("T" + QString("---------/-").repeated(10));
        studio.press("F5");
        QTRY_VERIFY(studio.label("headline").contains("so far"));
        studio.click("stopSearchButton");
        QTRY_VERIFY(studio.label("headline").startsWith("Hardest so far"));
        QVERIFY(studio.find<QAction>("applyResult")->isEnabled());
    }

    void saveOffersTheSetFileWhenCclWillNotDo() {
        RoomsStudio studio;
        studio.open(studio.scratch.write("set.ccl", *rooms::writeCcl({{sketch("T--@")}})));
        studio.chooseTile(Tile::Turtle);
        studio.tap({1, 0});
        QTRY_VERIFY(idsOf(studio.tab().problems()).contains("cannot-hold"));
        studio.showPage(2);
        studio.screenshot("rooms-problem");
        studio.dialogs.answers << 0;
        studio.dialogs.destinations.append({studio.scratch.path("set")});
        studio.press("Ctrl+S");
        QVERIFY(studio.dialogs.questions.first().contains("square 1,0"));
        QCOMPARE(rooms::loadSet(studio.scratch.path("set"))->set.levels.first().at({1, 0}).top, Tile::Turtle);
    }

    void saveCanLeaveOutWhatCclDoesNotHold() {
        RoomsStudio studio;
        const QString path = studio.scratch.write("set.ccl", *rooms::writeCcl({{sketch("T--@")}}));
        studio.open(path);
        studio.document<ui::RoomsDocument>().document().edit("Lock", [](rooms::LevelSet& set) {
            set.levels.first().title = "Locked";
            set.levels.first().search.locked = {{1, 0}};
        });
        studio.dialogs.answers << 1;
        studio.press("Ctrl+S");
        QCOMPARE(studio.dialogs.questions.size(), 1);
        QCOMPARE(rooms::loadSet(path)->set.levels.first().title, "Locked");
    }

    void aFinishedExampleHasNoProblems() {
        RoomsStudio studio;
        studio.press("F5");
        QTRY_VERIFY(studio.find<QWidget>("finishRoomButton")->isEnabled() && studio.label("pushCount").contains("29"));
        studio.click("finishRoomButton");
        QTRY_COMPARE(studio.set().levels.size(), 2);
        QCOMPARE(describe(rooms::problemsOf(studio.set(), 1, {})), "");
    }

    void everyExampleOpensWithoutProblems() {
        RoomsStudio studio;
        for (const ui::Tool::Example& example : studio.tab().tool().examples) {
            studio.find<QAction>("example:" + example.path)->trigger();
            for (qsizetype i = 0; i < studio.set().levels.size(); ++i)
                QCOMPARE(describe(rooms::problemsOf(studio.set(), i, {})), "");
            studio.pressEach("] ]");
            studio.screenshot("rooms-" + example.title);
            QCOMPARE(describe(studio.tab().problems()), "");
        }
    }

    void randomEditsLeaveOtherLevelsBytesAlone() {
        NEEDS_REFERENCE_DATA();
        RoomsStudio studio;
        const QByteArray original = readBytes(referencePath("levels/ccl/intro.dat"));
        const QString path = studio.scratch.write("intro.dat", original);
        studio.open(path);
        studio.showPage(3);
        studio.screenshot("rooms-real");

        // What each undo step should hold, kept apart from the document: the top layer of every level.
        using Tops = QList<QList<Tile>>;
        const auto topsOf = [](const rooms::LevelSet& set) {
            Tops tops(set.levels.size());
            for (qsizetype i = 0; i < tops.size(); ++i)
                std::ranges::transform(set.levels[i].cells, std::back_inserter(tops[i]), &rooms::Cell::top);
            return tops;
        };
        const rooms::LevelSet before = *rooms::readCcl(original);
        QList<Tops> history{topsOf(before)};
        qsizetype now = 0;
        std::mt19937 random(5);
        for (int step = 0; step < 60; ++step) {
            const unsigned kind = random() % 8;
            const int level = 2 * static_cast<int>(random() % 4);
            const QPoint square(static_cast<int>(random() % 32), static_cast<int>(random() % 32));
            Tops next = history[now];
            if (kind < 3) {
                studio.press(kind < 2 ? "Ctrl+Z" : "Ctrl+Y");
                now = std::clamp<qsizetype>(now + (kind < 2 ? -1 : 1), 0, history.size() - 1);
            } else if (kind == 3) {
                studio.press("Ctrl+S");
            } else if (std::exchange(next[level][square.y() * 32 + square.x()], Tile::Wall) != Tile::Wall) {
                studio.clickCell(studio.find<QListView>("levelList"), level, 0);
                studio.tap(square);
                history = history.first(++now) << next;
            }
        }
        studio.press("Ctrl+S");
        studio.press("Ctrl+W");
        studio.open(path);
        QVERIFY(now > 0);
        QVERIFY(topsOf(studio.set()) == history[now]);
        for (qsizetype i = 0; i < before.levels.size(); ++i)
            QCOMPARE(studio.set().levels[i].origin == before.levels[i].origin, history[now][i] == history[0][i]);
    }

    void levelsAreCopiedMovedRenamedAndDeleted() {
        RoomsStudio studio;
        studio.press("Ctrl+N");
        studio.pressEach("Ctrl+D Ctrl+Shift+N Ctrl+Shift+Up");
        studio.showPage(3);
        studio.click("levelTitle");
        studio.press("Ctrl+A");
        studio.type("Middle");
        QCOMPARE(studio.set().levels[1].title, "Middle");
        QCOMPARE(studio.set().levels[1].number, 2);
        QVERIFY(studio.set().levels[0].password != studio.set().levels[2].password);
        studio.click("deleteLevelButton");
        QCOMPARE(studio.set().levels.size(), 2);
    }
};

CHANCERY_TEST(TestRoomsTab)

} // namespace chancery::test

#include "TestRoomsTab.moc"
