#include "tests/support/Studio.h"
#include "ui/common/Notice.h"
#include "ui/dice/DiceDocument.h"
#include "ui/dice/DiceTool.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

namespace chancery::test {

class TestDiceTab : public QObject {
    Q_OBJECT

    static QString described(const Studio& studio, const char* name) {
        return studio.find<QWidget>(name)->accessibleDescription();
    }

private slots:
    void rollsReplaysAndCompares() {
        Studio studio({ui::diceTool()});
        studio.typeOver("seed", "butternut");
        studio.typeOver("expression", "3d6e");
        studio.press("Return");
        QCOMPARE(described(studio, "tray"), "17: 4 2 6! 5");
        studio.typeOver("expression", "d%");
        studio.press("Return");
        studio.press("Shift+F5");
        studio.press("Up");
        studio.press("Return");
        QCOMPARE(described(studio, "tray"), "17: 4 2 6! 5");
        QCOMPARE(studio.find<QTableView>("history")->model()->rowCount(), 1 + 3);

        studio.typeOver("expression", "2d20h");
        studio.press("Ctrl+G");
        studio.type("d20");
        QTRY_COMPARE(described(studio, "chart"),
                     "d20: mean 10.5, spread 5.766, from 1 to 20\n2d20h: mean 13.825, spread 4.711, from 1 to 20");
        studio.typeOver("target", "11");
        QCOMPARE(studio.find<QLabel>("targetChance")->text(), "At least 11: 50.00% with d20, 75.00% with 2d20h");
        auto* chart = studio.find<QWidget>("chart");
        QTest::mouseMove(studio.window->windowHandle(),
                         chart->mapTo(studio.window.get(), QPoint(chart->width() - 24, 150)));
        QTRY_VERIFY(described(studio, "chart").contains("2d20h: exactly 9.75%"));
        studio.screenshot("dice-compare");

        studio.exportTo(studio.scratch.path("odds.csv"), "csv");
        QVERIFY(readBytes(studio.scratch.path("odds.csv")).endsWith("2d20h,20,0.0975,0.0975,1\r\n"));
        studio.exportTo(studio.scratch.path("odds.png"), "png");
        QVERIFY(QImage(studio.scratch.path("odds.png")).width() > 1000);
    }

    void buildsRepairsAndPrimes() {
        Studio studio({ui::diceTool()});
        auto* field = studio.find<QLineEdit>("expression");
        for (const char* button : {"clearExpression", "addD20", "plusOne", "addD4", "addD4", "advantage"})
            studio.click(button);
        QCOMPARE(field->text(), "2d20kh1+2d4+1");
        QTRY_VERIFY(described(studio, "chart").startsWith("2d20kh1+2d4+1"));

        studio.typeOver("expression", "4d6-L");
        QTRY_VERIFY(studio.find<ui::Notice>("oddsNotice")->text().contains("stale"));
        studio.screenshot("dice-refusal");
        QTest::mouseClick(studio.find<ui::Notice>("remark")->findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(studio.find<QLabel>("reading")->text(), "Roll 4 six-sided dice, drop the lowest 1.");

        studio.typeOver("seed", "4711");
        studio.typeOver("times", "5");
        studio.typeOver("expression", "4d6r1!kh3+d8+2");
        studio.press("Return");
        QCOMPARE(studio.find<QTableView>("history")->model()->rowCount(), 1 + 5);
        studio.typeOver("times", "1");
        studio.typeOver("target", "22");
        QVERIFY(!studio.find<QWidget>("prime")->isVisible());
        studio.find<QAction>("primeThrows")->trigger();
        studio.type("6,1,3,5,2,4,7");
        studio.press("Return");
        QCOMPARE(described(studio, "tray"), "24: 6! 1r (3) 5 (2) 4 | 7");
        QTRY_VERIFY(described(studio, "chart").startsWith("4d6r1!kh3+d8+2"));
        studio.screenshot("dice");
    }

    void namedRollsAreKeptAndShared() {
        Studio studio({ui::diceTool()});
        studio.typeOver("expression", "7d1");
        studio.press("Ctrl+B");
        studio.type("Lucky");
        studio.press("Return");
        const auto kept = [&studio] { return *dice::loadRollBook(studio.scratch.path("data/my-rolls.json")); };
        QTRY_COMPARE(kept().rolls.last().name, "Lucky");
        QVERIFY(!studio.window->isWindowModified());
        studio.typeOver("expression", "lucky");
        studio.press("Return");
        QVERIFY(described(studio, "tray").startsWith("7: "));
        auto* named = studio.find<QTableView>("namedRolls");
        studio.typeOver("expression", "2d1");
        studio.press("Return");
        studio.clickCell(named, named->model()->rowCount() - 2, 0);
        studio.press("Shift+Return");
        QVERIFY(described(studio, "tray").startsWith("7: "));
        studio.screenshot("dice-named");
        studio.saveAs(studio.scratch.path("rolls.json"));
        QCOMPARE(dice::loadRollBook(studio.scratch.path("rolls.json"))->rolls.last().expression, "7d1");

        studio.open(sourcePath("tests/core/dice/samples/version-1.json"));
        QCOMPARE(idsOf(studio.tab().problems()), QStringList{"bad-die"});
        studio.typeInCell(studio.find<QTableView>("namedRolls"), 1, 1, "2d6");
        QTRY_VERIFY(studio.tab().problems().isEmpty() && studio.window->isWindowModified());
        QCOMPARE(kept().rolls.last().name, "Lucky");
    }

    void myRollsOfRelease1AreTakenOver() {
        Studio studio({ui::diceTool()});
        QSettings().setValue("dice/ownRolls",
                             QString::fromUtf8(readBytes(sourcePath("tests/core/dice/samples/version-1.json"))));
        QCOMPARE(ui::diceTool().standingFile->firstContents(),
                 readBytes(sourcePath("tests/core/dice/samples/version-1.json")));
    }

    void aRefusalWithoutARepairHasNoButton() {
        Studio studio({ui::diceTool()});
        studio.typeOver("expression", "2d6+(");
        const auto* remark = studio.find<ui::Notice>("remark");
        QVERIFY(remark->isVisible() && !remark->findChild<QPushButton*>()->isVisible());
    }

    void aFileSavedPastALimitIsReported() {
        Studio studio({ui::diceTool()});
        dice::RollBook full;
        for (qsizetype i = 0; i < dice::RollBook::mostRolls; ++i)
            full.rolls.append({"Roll " + QString::number(i), "d6"});
        studio.open(studio.scratch.write("full.json", dice::writeRollBook(full)));
        studio.typeOver("expression", "d8");
        studio.press("Ctrl+B");
        studio.press("Ctrl+S");
        QTRY_VERIFY(studio.find<ui::Notice>("fileNotice")->text().contains("would not open again"));
        QVERIFY(studio.window->isWindowModified());
    }

    void aWarningSwitchesTheDialectAndANamedRollKeepsIt() {
        Studio studio({ui::diceTool()});
        studio.typeOver("expression", "/r 2d6r2 [fire] damage");
        QVERIFY(studio.find<QLabel>("otherReadings")->text().startsWith("In Roll20"));
        studio.screenshot("dice-dialect");
        studio.click("readAs-roll20");
        QVERIFY(!studio.find<QLabel>("otherReadings")->isVisible());
        QTRY_VERIFY(described(studio, "chart").contains("mean 7.6,"));
        studio.click("plusOne");
        QCOMPARE(studio.find<QLineEdit>("expression")->text(), "/r 2d6r2 [fire]+1 damage");

        studio.press("Ctrl+B");
        studio.type("Flame");
        studio.press("Return");
        auto* dialect = studio.find<QComboBox>("dialect");
        dialect->setFocus();
        studio.press("Home");
        QCOMPARE(dialect->currentText(), "Default");
        studio.typeOver("expression", "flame");
        QCOMPARE(dialect->currentText(), "Roll20");
        QTRY_VERIFY(described(studio, "chart").startsWith("flame: mean 8.6,"));
        studio.typeOver("expression", "d6");
        QCOMPARE(dialect->currentText(), "Default");
    }

    void anotherProgramsCommandIsNotReadSilently() {
        Studio studio({ui::diceTool()});
        studio.typeOver("expression", "/r 2d6ro<3");
        studio.click("readAs-roll20");
        studio.typeOver("expression", "!r 2d6ro<3+4 [slashing]");
        QVERIFY(studio.find<QLabel>("otherReadings")->text().startsWith("In Avrae"));
        studio.click("readAs-avrae");
        QTRY_VERIFY(described(studio, "chart").contains("mean 12.333,"));
    }

    void theRollsOfAQuestionHaveWarnings() {
        Studio studio({ui::diceTool()});
        auto* warning = studio.find<ui::Notice>("questionWarning");
        QVERIFY(!warning->isVisible());
        studio.typeOver("compare", "d6; d%");
        QVERIFY(warning->isVisible() && warning->text().startsWith("d%: in Avrae"));

        studio.find<QComboBox>("question")->setFocus();
        studio.press("End");
        QVERIFY(!warning->isVisible());
        studio.typeOver("attackBonus", "d4r1");
        QVERIFY(warning->isVisible() && warning->text().startsWith("d4r1: in Roll20"));

        studio.find<QComboBox>("question")->setFocus();
        studio.press("Up");
        studio.typeOver("opponent", "/r 5d10>7");
        QVERIFY(warning->isVisible() && warning->text().contains("in Roll20"));
        studio.screenshot("dice-versus-warning");
        QTest::mouseClick(warning->findChild<QPushButton*>(), Qt::LeftButton);
        QVERIFY(!warning->isVisible());
        QTRY_VERIFY(described(studio, "chart").contains("/r 5d10>7: mean 2,"));
    }

    void aFaultIsShownAtItsField() {
        Studio studio({ui::diceTool()});
        const auto* notice = studio.find<ui::Notice>("oddsNotice");
        studio.typeOver("compare", "d6; 2d6+");
        QVERIFY(described(studio, "compare").startsWith("2d6+: "));
        QTRY_VERIFY(notice->isVisible() && notice->text().startsWith("Compare with – 2d6+: "));
        studio.screenshot("dice-fault");
        studio.type("1");
        QCOMPARE(described(studio, "compare"), QString());
        QTRY_VERIFY(!notice->isVisible());

        studio.find<QComboBox>("question")->setFocus();
        studio.press("End");
        studio.typeOver("armourClass", "high");
        QTRY_VERIFY(notice->isVisible() && notice->text().startsWith("AC – "));
    }

    void staleOddsGiveNoCommandLineAdvice() {
        Studio studio({ui::diceTool()});
        studio.typeOver("expression", "!r 1d20+5 adv");
        const auto* notice = studio.find<ui::Notice>("oddsNotice");
        QTRY_VERIFY(notice->text().contains("Avrae"));
        QVERIFY(!notice->text().contains("--dialect"));
    }

    void aVariableIsSetOnceAndVaried() {
        Studio studio({ui::diceTool()});
        studio.typeOver("expression", "d20+@luck");
        QTest::mouseClick(studio.find<ui::Notice>("remark")->findChild<QPushButton*>(), Qt::LeftButton);
        studio.type("4");
        studio.press("Return");
        QTRY_VERIFY(described(studio, "chart").startsWith("d20+@luck: mean 14.5"));
        studio.restart();
        QTRY_VERIFY(described(studio, "chart").startsWith("d20+@luck: mean 14.5"));

        studio.typeOver("target", "15");
        studio.find<QComboBox>("varied")->setFocus();
        studio.press("Down");
        const auto* table = studio.find<QTableView>("oddsTable");
        QTRY_COMPARE(table->model()->rowCount(), 11);
        QCOMPARE(table->model()->index(10, 1).data().toString(), "80.00%");
        studio.screenshot("dice-vary");
    }

    void answersQuestions() {
        Studio studio({ui::diceTool()});
        const auto nextQuestion = [&studio] {
            studio.find<QComboBox>("question")->setFocus();
            studio.press("Down");
        };
        const auto* answer = studio.find<QLabel>("targetChance");
        studio.typeOver("expression", "2d6+1");
        nextQuestion();
        studio.typeOver("bandNames", "miss, weak hit, strong hit");
        QTRY_VERIFY(described(studio, "chart").contains("weak hit (7 to 9): 44.44%"));
        studio.screenshot("dice-bands");

        nextQuestion();
        studio.typeOver("expression", "d20+3");
        studio.typeOver("opponent", "2d10");
        QTRY_VERIFY(answer->text().startsWith("Lose: ") && answer->text().endsWith("Win: 59.95%"));
        studio.screenshot("dice-versus");

        nextQuestion();
        studio.typeOver("expression", "1d8+3");
        QTRY_VERIFY(answer->text().startsWith("Hit: 55.00%") && answer->text().endsWith("4.35"));
        studio.screenshot("dice-attack");
        studio.typeOver("armourClass", "10..20");
        QTRY_COMPARE(studio.find<QTableView>("oddsTable")->model()->rowCount(), 11);
        studio.screenshot("dice-armour");
        studio.exportTo(studio.scratch.path("armour.csv"), "csv");
        QVERIFY(readBytes(studio.scratch.path("armour.csv")).contains("15,0.55,0.05,4.35\r\n"));

        studio.typeOver("attackBonus", "@str+@prof");
        studio.exportTo(studio.scratch.path("armour.svg"), "svg");
        QVERIFY(readBytes(studio.scratch.path("armour.svg")).contains("(str = 3, prof = 2)"));
    }

    void anEstimateIsLabelled() {
        Studio studio({ui::diceTool()});
        studio.find<QLineEdit>("expression")->setText("1000d1000000"); // Typed, each start of it would be worked on.
        QTRY_VERIFY_WITH_TIMEOUT(studio.find<ui::Notice>("estimateNotice")->isVisible(), 60'000);
        QVERIFY(described(studio, "chart").contains("estimate from"));
        studio.screenshot("dice-estimate");
    }

    void drawsFollowTheSeed() {
        Studio studio({ui::diceTool()});
        QTabBar* pages = studio.find<QTabWidget>("pages")->tabBar();
        QTest::mouseClick(pages, Qt::LeftButton, {}, pages->tabRect(3).center());
        studio.typeOver("seed", "butternut");
        const auto* results = studio.find<QPlainTextEdit>("drawResults");
        studio.click("drawNumber");
        QCOMPARE(results->toPlainText(), "55");
        studio.click("drawChance");
        QCOMPARE(results->toPlainText(), "yes");
        studio.click("drawRemoves");
        studio.click("drawPick");
        QCOMPARE(results->toPlainText(), "West");
        studio.click("drawShuffle");
        QCOMPARE(results->toPlainText(), "South\nEast\nNorth");
        studio.screenshot("dice-draws");
    }
};

CHANCERY_TEST(TestDiceTab)

} // namespace chancery::test

#include "TestDiceTab.moc"
