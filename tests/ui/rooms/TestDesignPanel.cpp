#include "core/rooms/Lurd.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/generate/Design.h"
#include "tests/ui/rooms/RoomsStudio.h"
#include "ui/common/Notice.h"
#include "ui/rooms/Thumbnails.h"

#include "ui/common/Notice.h"
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace chancery::test {
namespace {

/// Plays the level's stored solution with the arrow keys.
void playThrough(const RoomsStudio& studio, const rooms::Level& level) {
    studio.press("F7");
    for (const QChar letter : level.solution)
        studio.press(std::array{"Up", "Right", "Down", "Left"}[static_cast<int>(*rooms::directionOfLetter(letter))]);
}

QList<int> numbersOf(const ui::Thumbnails* gallery, const QString& unit) {
    QList<int> numbers;
    const QRegularExpression form(R"((\d+) )" + unit);
    for (int row = 0; row < gallery->model()->rowCount(); ++row)
        numbers << form.match(gallery->model()->index(row, 0).data().toString()).captured(1).toInt();
    return numbers;
}

} // namespace

class TestDesignPanel : public QObject {
    Q_OBJECT

private slots:
    void aNewUserGetsALevelWithoutDrawing() {
        RoomsStudio studio;
        studio.choose("newMenu", "new:design");
        const auto* gallery = studio.find<ui::Thumbnails>("designs");
        QTRY_VERIFY_WITH_TIMEOUT(gallery->model()->rowCount() >= 3, 20'000);
        QVERIFY(gallery->isVisible());
        studio.click("stopDesignButton");
        QTRY_VERIFY(!studio.isSearching());
        QVERIFY(gallery->model()->rowCount() >= 2); // A later design may put out two that are like it.

        // Until it is taken, a design is only shown, and a click on it draws nothing.
        const QString blank = studio.firstLevel();
        studio.clickCell(studio.find<ui::Thumbnails>("designs"), 1, 0);
        const rooms::Level shown = studio.editor()->shown();
        studio.tap({3, 3});
        QCOMPARE(studio.firstLevel(), blank);

        // Neither a click between the pictures nor one with Ctrl gives up the choice.
        const QPoint chosen = gallery->visualRect(gallery->model()->index(1, 0)).center();
        QTest::mouseClick(gallery->viewport(), Qt::LeftButton, Qt::ControlModifier, chosen);
        QTest::mouseClick(gallery->viewport(), Qt::LeftButton, {}, {1, 1});
        QCOMPARE(gallery->currentRow(), 1);

        studio.click("takeDesignButton");
        QCOMPARE(studio.firstLevel(), sketchOf(shown));
        QCOMPARE(studio.document().undoStack().count(), 1);
        playThrough(studio, studio.set().levels.first());
        QCOMPARE(studio.label("playMessage"), "Solved, in the fewest pushes.");
        QVERIFY(studio.find<QLabel>("playMessage")->width() > 200);
        studio.press("Esc");

        studio.exportTo(studio.scratch.path("mine.xsb"), "xsb");
        QCOMPARE(rooms::loadSet(studio.scratch.path("mine.xsb"))->set.levels.first().solution, shown.solution);
        studio.press("Ctrl+Z");
        QCOMPARE(studio.firstLevel(), blank);
    }

    void improveKeepsLockedSquaresAndFollowsItsSeed() {
        RoomsStudio studio;
        studio.openRoom("T----/-----/--#--/-----");
        studio.press("O");
        studio.drag({0, 0}, {2, 2});
        QCOMPARE(studio.set().levels.first().search.locked, (QList<QPoint>{{0, 0}, {1, 1}, {2, 2}}));
        QCOMPARE(studio.document().undoStack().count(), 1);
        const rooms::Level drawn = studio.set().levels.first();

        studio.showPage(1);
        studio.click("moreDesignOptionsBox");
        studio.typeOver("designRooms", "200");
        studio.press("Ctrl+I");
        QTRY_VERIFY_WITH_TIMEOUT(!studio.isSearching() && studio.find<QAction>("takeDesign")->isEnabled(), 20'000);
        QVERIFY(studio.label("designDetail").startsWith("200 rooms"));
        studio.screenshot("rooms-improve");
        studio.click("takeDesignButton");

        const rooms::Level taken = studio.set().levels.first();
        for (const QPoint square : drawn.search.locked)
            QCOMPARE(taken.groundAt(square), drawn.groundAt(square));
        rooms::Engine engine;
        const QString seed = studio.label("designDetail").section("seed ", 1);
        const Result<rooms::Designs> expected =
            designRooms(engine, *rooms::planDesign({.drawn = drawn}), {.seed = seed, .count = 6, .rooms = 200});
        QCOMPARE(sketchOf(taken), sketchOf(expected->designs.first().level));
    }

    void aRestartDoesNotRepeatTheLastSeed() {
        RoomsStudio studio;
        const auto seedOfARun = [&studio] {
            studio.press("F4");
            return studio.label("designDetail").section("seed ", 1);
        };
        studio.openRoom("T--/---");
        seedOfARun();
        const QString last = seedOfARun();
        studio.restart();
        QVERIFY(!last.isEmpty() && seedOfARun() != last);
    }

    void whatCannotBeMetIsSaidAtOnce() {
        RoomsStudio studio;
        studio.showPage(1);
        studio.typeOver("designWidth", "3");
        studio.typeOver("designHeight", "3");
        studio.typeOver("designBlocks", "8");
        studio.press("F4");
        QVERIFY(!studio.isSearching());
        QVERIFY(studio.find<ui::Notice>("designNotice")->text().contains("1 to 4 goals"));
    }

    void generateKeepsToPaintedSquares() {
        RoomsStudio studio;
        studio.openRoom("T----/-----/-----/-----");
        studio.press("B");
        studio.tap({2, 1});
        studio.press("N");
        studio.drag({0, 2}, {4, 2});
        studio.press("F5");
        QTRY_VERIFY(studio.label("headline").startsWith("Hardest"));
        studio.screenshot("rooms-marks");

        const rooms::Level shown = studio.editor()->shown();
        QCOMPARE(shown.at({2, 1}).top, rooms::Tile::Block);
        for (int x = 0; x < 5; ++x)
            QVERIFY(shown.at({x, 2}).top != rooms::Tile::Block);
    }

    void allDocumentsShareOneMemoryBudget() {
        RoomsStudio studio;
        const QString hall = "T" + QString("---------/-").repeated(10);
        studio.openRoom(hall);
        studio.press("F5");
        const QLabel* firstHeadline = studio.find<QLabel>("headline");
        QTRY_VERIFY(firstHeadline->text().startsWith("Searching:"));

        // The limit of another document's search is the whole window's, so it ends this one too.
        studio.open(studio.scratch.write("other.room", "T---\n----\n"));
        studio.showPage(2);
        studio.typeOver("memoryLimit", "1");
        studio.press("F5");
        QTRY_VERIFY(firstHeadline->text().startsWith("Hardest so far"));
    }

    void aLargeSearchOffersACapOnBlocks() {
        RoomsStudio studio;
        studio.openRoom("T" + QString("---------/-").repeated(10));
        studio.press("F5");
        const auto* notice = studio.find<ui::Notice>("searchNotice");
        QTRY_VERIFY_WITH_TIMEOUT(notice->isVisible() && notice->text().contains("With at most"), 30'000);

        QVERIFY(notice->text().startsWith("The whole search would take over a year."));
        const int offered = notice->text().section("With at most ", 1).section(u' ', 0, 0).toInt();
        QTest::mouseClick(notice->findChild<QPushButton*>(), Qt::LeftButton);
        QVERIFY(offered > 0);
        QCOMPARE(studio.find<QSpinBox>("maxBlocks")->value(), offered);
    }

    void theGalleryIsSortedAndFiltered() {
        RoomsStudio studio;
        studio.press("F5");
        QTRY_COMPARE(studio.label("headline"), "Hardest: 29 pushes");
        auto* kinds = studio.find<QTabBar>("resultKinds");
        QTest::mouseClick(kinds, Qt::LeftButton, {}, kinds->tabRect(1).center());
        const auto* gallery = studio.find<ui::Thumbnails>("gallery");
        const QList<int> all = numbersOf(gallery, "pushes");
        QVERIFY(all.size() > 3 && all.last() < 27);

        studio.find<QWidget>("gallerySort")->setFocus();
        studio.pressEach("Down Down Down Down");
        const QList<int> changes = numbersOf(gallery, "change");
        QVERIFY(std::ranges::is_sorted(changes, std::greater()) && changes.first() > changes.last());

        studio.click("galleryFilterBox");
        studio.find<QWidget>("galleryFilterMeasure")->setFocus();
        studio.press("Down");
        studio.typeOver("galleryFilterValue", "27");
        studio.press("Return");
        studio.screenshot("rooms-gallery");
        QCOMPARE(numbersOf(gallery, "pushes").size(), std::ranges::count_if(all, [](int each) { return each >= 27; }));
    }

    void theDesignedExamplesCanBePlayedThrough() {
        RoomsStudio studio;
        studio.open(sourcePath("resources/examples/rooms/designed-dozen.rooms"));
        QCOMPARE(studio.set().levels.size(), 12);
        for (const rooms::Level& level : QList(studio.set().levels)) {
            playThrough(studio, level);
            QTRY_COMPARE(studio.label("playMessage"), "Solved, in the fewest pushes.");
            studio.pressEach("Esc ]");
        }
    }
};

CHANCERY_TEST(TestDesignPanel)

} // namespace chancery::test

#include "TestDesignPanel.moc"
#include <QPushButton>
#include <QSpinBox>
