#include "tests/core/bingo/Lists.h"
#include "tests/support/Studio.h"
#include "ui/bingo/BingoDocument.h"
#include "ui/bingo/BingoTool.h"
#include "ui/bingo/board/BoardPane.h"
#include "ui/bingo/views/TierOverview.h"
#include "ui/common/Notice.h"
#include "ui/common/SeedField.h"
#include "ui/common/grid/TableView.h"
#include "ui/documents/DocumentSaver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QThreadPool>

namespace chancery::test {

class BingoStudio : public Studio {
public:
    enum View { Goals, Tiers, Settings, Statistics };

    BingoStudio() : Studio({ui::bingoTool()}) { seedField().setSeed("1234"); }

    const bingo::GoalList& list() const { return document<ui::BingoDocument>().value(); }
    ui::TableView* table() const { return find<ui::TableView>("goalTable"); }
    ui::BoardView* boardView() const { return find<ui::BoardView>("board"); }
    QStringList board() const { return boardView()->board().names(); }
    ui::SeedField& seedField() const { return *tab().editor()->findChild<ui::SeedField*>(); }
    QStringList problemIds() const { return idsOf(tab().problems()); }

    void show(View view) const {
        auto* bar = find<QWidget>("views")->findChild<QTabBar*>();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(view).center());
    }
    static void answerNextDialog(const QString& text) {
        QTimer::singleShot(0, [text] {
            const QWidget* dialog = QApplication::activeModalWidget();
            QTest::keyClicks(dialog->focusWidget(), text);
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        });
    }
    void acceptOffer() const {
        QTest::mouseClick(find<QWidget>("listNotice")->findChild<QPushButton*>(), Qt::LeftButton);
    }
};

class TestBingoTab : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("CHANCERY_SCRIPT_HOST", SCRIPT_HOST); }

    void lockingKeepsTheSeed() {
        const BingoStudio studio;
        studio.click("lockSeedButton");
        QVERIFY(studio.seedField().isLocked());
        QCOMPARE(studio.seedField().seed(), "1234");
    }

    void anEditedGoalReachesTheBoardAndTheFile() {
        BingoStudio studio;
        const QString path = studio.scratch.write("goals.json", compactJson(numberedGoals(25)));
        studio.open(path);
        studio.typeInCell(studio.table(), 2, 0, "Find the lamp");
        QTRY_VERIFY(studio.board().contains("Find the lamp"));
        studio.press("Ctrl+S");
        QCOMPARE(json(readBytes(path)).at(2).toString(), "Find the lamp");
        studio.seedField().setSeed("1");
        QTRY_COMPARE(studio.board().first(), "Goal 7"); // The seed's first number is 0.269.
        studio.exportTo(studio.scratch.path("board.png"), "png");
        QVERIFY(QImage(studio.scratch.path("board.png")).width() > 1000);
        studio.press("Ctrl+Shift+C");
        QCOMPARE(json(QGuiApplication::clipboard()->text().toUtf8()).at(2)["name"].toString(), "Find the lamp");
    }

    void aSquareSelectsItsGoalAndExplainsItself() {
        BingoStudio studio;
        QTRY_COMPARE(studio.board(), dealt(example("lantern-isles"), "1234"));
        QTest::mouseClick(studio.boardView(), Qt::LeftButton, {},
                          studio.boardView()->toWidget(render::bingoSquareRect({}, 12).center()).toPoint());
        studio.press("Down");
        QCOMPARE(studio.table()->currentIndex().data().toString(), studio.board()[17]);
        QVERIFY(studio.find<QPlainTextEdit>("explanation")->toPlainText().contains("tier 23"));
        studio.screenshot("bingo");
    }

    void aTimedSheetBecomesTiersInOneStep() {
        BingoStudio studio;
        studio.open(studio.scratch.write("timed.csv", bingo::writeSpreadsheet(timedList(80))));
        const bingo::GoalList opened = studio.list();
        int previewed = 0;
        QTimer::singleShot(0, [&previewed] {
            QWidget* dialog = QApplication::activeModalWidget();
            previewed = dialog->findChild<QTableView*>("spreadPreview")->model()->rowCount();
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        studio.find<QAction>("spreadTiers")->trigger();
        QCOMPARE(previewed, 25);
        QCOMPARE(studio.list().generator, bingo::Generator::SrlV5);
        QCOMPARE(studio.list().goals.first().tier, 1);
        QTRY_COMPARE(studio.boardView()->board().lineTotals.size(), 12);
        studio.activate();
        studio.press("Ctrl+Z");
        QVERIFY(studio.list() == opened);
    }

    void aFairBoardIsCopiedAndItsFiguresFollowEdits() {
        BingoStudio studio;
        studio.open(studio.scratch.write("fair.bingo", bingo::writeChancery(timedList(25))));
        QTRY_VERIFY(studio.board().contains("Goal 25"));
        studio.click("copyPasteButton");
        QCOMPARE(json(QGuiApplication::clipboard()->text().toUtf8()).at(7)["name"].toString(), studio.board()[7]);

        studio.show(BingoStudio::Statistics);
        studio.typeOver("lastSeed", "20\n");
        studio.show(BingoStudio::Goals);
        studio.typeInCell(studio.table(), 0, 1, "500");
        const QAbstractItemModel* changes = studio.find<QTableView>("changeChart")->model();
        QTRY_VERIFY(changes->index(0, 2).data().toDouble() > 300);
        studio.press("Ctrl+S");
        QTRY_COMPARE(changes->rowCount(), 0);

        QTest::keyClick(studio.find<QComboBox>("boardSize"), Qt::Key_Up);
        QTRY_COMPARE(studio.board().size(), 16);
    }

    void aProblemIsFixedOrMutedInOneClick() {
        BingoStudio studio;
        studio.typeInCell(studio.table(), 1, 0, "Ring  the bell");
        QTRY_VERIFY(studio.find<QWidget>("fixProblemButton")->isVisible());
        QVERIFY(studio.find<QLabel>("problemText")->text().startsWith("row 2 (\"Ring"));
        studio.find<QAction>("muteForGoal")->trigger();
        QTRY_VERIFY(!studio.problemIds().contains("name-spacing"));
        studio.press("Ctrl+Z");
        QTRY_VERIFY(studio.find<QWidget>("fixProblemButton")->isVisible());
        studio.click("fixProblemButton");
        QCOMPARE(studio.list().goals[1].entry.text("name"), "Ring the bell");
    }

    void practiceWritesTimesBack() {
        BingoStudio studio;
        QTRY_COMPARE(studio.board(), dealt(example("lantern-isles"), "1234"));
        studio.click("practiseButton");
        auto* board = studio.find<ui::BoardView>("practiceBoard");
        QVERIFY(QTest::qWaitForWindowExposed(board->window()));
        studio.click("practiceStartButton");
        QTRY_VERIFY(studio.find<QLabel>("practiceClock")->text() != u"0:00");
        QTest::mouseClick(board, Qt::LeftButton, {},
                          board->toWidget(render::bingoSquareRect({}, 3).center()).toPoint());
        QString previewed;
        for (const Qt::Key answer : {Qt::Key_Escape, Qt::Key_Return}) {
            QCOMPARE(studio.document().undoStack().count(), 0);
            QTimer::singleShot(0, [&previewed, answer] {
                QWidget* dialog = QApplication::activeModalWidget();
                previewed = dialog->findChild<QTableView*>("timesPreview")->model()->index(0, 0).data().toString();
                QTest::keyClick(dialog, answer);
            });
            studio.click("practiceWriteButton");
        }
        QCOMPARE(previewed, board->board().squares[3].text);
        QVERIFY(studio.list().goals[board->board().squares[3].row].entry.text("Minutes").toDouble() >= 0.1);
        QCOMPARE(studio.document().undoStack().count(), 1);
    }

    void anUpdateShowsItsDiffBeforeWriting() {
        BingoStudio studio;
        const QByteArray game = "// Ours\n" + *bingo::writeGameFile(example("lantern-isles"));
        studio.open(studio.scratch.write("isles_generator.js", game));
        const QByteArray oldName = studio.list().goals[1].entry.text("name").toUtf8();
        studio.typeInCell(studio.table(), 1, 0, "Find the lamp");

        QString diff;
        QTimer watch;
        connect(&watch, &QTimer::timeout, this, [&diff] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (dialog && !(diff = dialog->findChild<QPlainTextEdit*>("updateDiff")->toPlainText()).isEmpty())
                QTest::keyClick(dialog, Qt::Key_Return);
        });
        watch.start(20);
        studio.exportTo(studio.scratch.path("out"), "update");
        QVERIFY(diff.contains("Find the lamp"));
        QCOMPARE(readBytes(studio.scratch.path("out/bingosync-app/generators/isles_generator.js")),
                 QByteArray(game).replace(oldName, "Find the lamp"));
    }

    void nothingIsSuggestedInsideACheckout() {
        BingoStudio studio;
        studio.open(studio.scratch.write("code/bingosync/bingosync-app/generators/isles_generator.js",
                                         *bingo::writeGameFile(example("lantern-isles"))));
        QCOMPARE(ui::suggestedPathFor(studio.document(), {}), studio.scratch.path("code/isles_generator"));
    }

    void problemsAppearAsTypedAndLeadToTheCell() {
        BingoStudio studio;
        studio.typeInCell(studio.table(), 1, 2, "Harbour");
        QTRY_VERIFY(studio.problemIds().contains("similar-type"));
        studio.show(BingoStudio::Settings);
        studio.tab().editor()->goTo(studio.tab().problems().first());
        QVERIFY(studio.table()->hasFocus());
        QCOMPARE(studio.table()->currentIndex().data().toString(), "Harbour");

        studio.show(BingoStudio::Settings);
        auto* types = studio.find<ui::TableView>("typeTable");
        const QModelIndex stray =
            types->model()
                ->match(types->model()->index(0, 0), Qt::DisplayRole, QString("Harbour"), 1, Qt::MatchExactly)
                .value(0);
        types->scrollTo(stray);
        studio.screenshot("bingo-types");
        studio.typeInCell(types, stray.row(), 0, "animals");
        QVERIFY(studio.list().goals == example("lantern-isles").goals);
    }

    void goalsMoveBetweenTiersByMouseAndKeys() {
        BingoStudio studio;
        studio.show(BingoStudio::Tiers);
        auto* tiers = studio.find<ui::TierOverview>("tierOverview");
        for (int moved = 0; moved < 3; ++moved) {
            QTest::mousePress(tiers->viewport(), Qt::LeftButton, {}, tiers->goalRect(0).center());
            QTest::mouseMove(tiers->viewport(), tiers->tierRect(3).center());
            QTest::mouseRelease(tiers->viewport(), Qt::LeftButton, {}, tiers->tierRect(3).center());
        }
        QTRY_VERIFY(studio.problemIds().contains("thin-tier"));
        studio.screenshot("bingo-tiers");
        studio.press("Alt+Down");
        studio.saveAs(studio.scratch.path("isles.bingo"));
        const bingo::GoalList saved = bingo::openList(studio.scratch.path("isles.bingo"))->list;
        QCOMPARE(assemble(saved).at(3).at(4)["name"].toString(), "Ring the harbour bell");
        QCOMPARE(assemble(saved).at(4).at(4)["name"].toString(), "Pick 3 apples");
    }

    void aNewListAsksForItsGeneratorAndTakesAPaste() {
        BingoStudio studio;
        studio.press("Ctrl+N");
        studio.screenshot("bingo-new");
        studio.press("Down");
        studio.press("Down");
        studio.press("Return");
        QCOMPARE(studio.list().generator, bingo::Generator::Ladx);
        QGuiApplication::clipboard()->setText(numberedGoals(26).join("\t\n") + "\tlast\n");
        studio.press("Ctrl+V");
        QTRY_COMPARE(studio.board().size(), 25);
        QCOMPARE(studio.list().goals.last().entry["group"].toString(), "last");
    }

    void changingGeneratorAsksFirstAndCanBeUndone() {
        BingoStudio studio;
        studio.find<QComboBox>("generator")->setFocus();
        studio.press("Home");
        QVERIFY(studio.dialogs.questions.value(0).contains("\"Types\" will be ignored"));
        QCOMPARE(studio.find<QComboBox>("generator")->currentText(), "SRL v5");
        studio.dialogs.answers << 0;
        studio.type("T");
        QCOMPARE(studio.table()->model()->headerData(3, Qt::Horizontal).toString(), "Time");
        studio.show(BingoStudio::Settings);
        studio.screenshot("bingo-oot");
        auto* rowTypes = studio.find<ui::TableView>("rowTypeTable");
        rowTypes->setFocus();
        studio.type("lamp");
        studio.press("Return");
        QVERIFY(bingo::body(studio.list())["rowtypes"].contains("lamp"));
        studio.press("Ctrl+Z");
        studio.press("Ctrl+Z");
        QVERIFY(studio.list() == example("lantern-isles"));
    }

    void synerGenSettingsAreEditable() {
        BingoStudio studio;
        studio.open(examplePath("star-freighter"));
        studio.screenshot("bingo-synergen");
        studio.show(BingoStudio::Settings);
        studio.typeInCell(studio.find<ui::TableView>("typeTable"), 0, 2, "1");
        studio.click("scoreBudget");
        studio.press("Ctrl+A");
        studio.type("9.5");
        QCOMPARE(studio.list().frame["bingoTypes"]["combat"]["Max"].toInteger(), 1);
        QCOMPARE(studio.list().frame["maxScore"].toDouble(), 9.5);
    }

    void aFailingSeedIsOneClickAway() {
        BingoStudio studio;
        bingo::GoalList list = example("lantern-isles");
        list.goals[30].entry = {};
        studio.open(studio.scratch.write("holed.json", compactJson(assemble(list))));
        studio.show(BingoStudio::Statistics);
        QTRY_VERIFY(studio.problemIds().contains("seed-fails"));
        studio.clickCell(studio.find<QTableView>("summaryChart"), 0, 0);
        QCOMPARE(dealt(list, studio.seedField().seed()), QStringList{"bad-goal"});
        QTRY_VERIFY(studio.find<ui::Notice>("boardNotice")->isVisible());
        studio.screenshot("bingo-statistics");
    }

    void shiftedTiersAreOfferedARepair() {
        BingoStudio studio;
        studio.open(studio.scratch.write(
            "game.js", "var bingoGenerator = require('./generators/generator_bases/srl_generator_v8.js');"
                       "var bingoList = " +
                           compactJson(Json::array(letteredTiers()))));
        studio.seedField().setSeed("1234");
        studio.acceptOffer();
        QTRY_VERIFY(studio.board().value(0).startsWith(u'2'));
    }

    void aScriptIsReadOnlyUntilConvertedAndNeverOverwritten() {
        BingoStudio studio;
        const QByteArray source =
            "var bingoList = " + compactJson(numberedGoals(25)) +
            "; function bingoGenerator(list) { return list.map(function (name) { return {name: name}; }); }";
        const QString path = studio.scratch.write("own.js", source);
        studio.open(path);
        QTRY_COMPARE(studio.board(), numberedGoals(25));
        QVERIFY(studio.find<ui::Notice>("listNotice")->text().contains("read-only"));
        studio.screenshot("bingo-script");
        studio.clickCell(studio.table(), 0, 0);
        studio.press("Del");
        QVERIFY(!studio.window->isWindowModified());
        studio.dialogs.answers << 0;
        studio.acceptOffer();
        studio.typeInCell(studio.table(), 0, 0, "Mine");
        studio.dialogs.destinations.append({studio.scratch.path("own.bingo")});
        studio.press("Ctrl+S");
        QCOMPARE(readBytes(path), source);
        QVERIFY(readBytes(studio.scratch.path("own.bingo")).contains("Mine"));
    }

    void aFixLeavesTheKeysWithTheGoals() {
        BingoStudio studio;
        bingo::GoalList list = example("lantern-isles");
        list.goals[0].entry.set("name", "Two  spaces");
        studio.open(studio.scratch.write("spaced.json", compactJson(assemble(list))));
        auto* bar = studio.tab().editor()->findChild<QWidget*>("problemBar");
        QTRY_VERIFY(bar->isVisible());
        for (QPushButton* button : bar->findChildren<QPushButton*>()) {
            if (button->text() == u"Trim the Name") {
                button->setFocus();
                studio.press("Space");
            }
        }
        QTRY_VERIFY(!bar->isVisible());
        QVERIFY(studio.table()->hasFocus());
    }

    void everyGoalWithoutANumberIsNamedBeforeSpreading() {
        BingoStudio studio;
        QByteArray sheet = "Goal,Minutes\nUntimed,\nUnsure,?\n";
        for (const QString& name : numberedGoals(23))
            sheet += name.toUtf8() + ",7:30\n";
        studio.open(studio.scratch.write("timed.csv", sheet));
        QStringList shown;
        QTimer::singleShot(0, [&shown] {
            QWidget* dialog = QApplication::activeModalWidget();
            const QAbstractItemModel* rows = dialog->findChild<QTableView*>("spreadPreview")->model();
            for (int row = 0; row < rows->rowCount(); ++row)
                shown << rows->index(row, 0).data().toString();
            QTest::keyClick(dialog, Qt::Key_Escape);
        });
        studio.tab().editor()->findChild<QAction*>("spreadTiers")->trigger();
        QCOMPARE(shown, QStringList({"Row 1: Untimed", "Row 2: Unsure"}));
    }

    void aTranslationGetsItsOwnColumn() {
        BingoStudio studio;
        BingoStudio::answerNextDialog("fr");
        studio.find<QAction>("addTranslation")->trigger();
        studio.window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(studio.window.get()));
        studio.type("Sonner");
        studio.press("Return");
        QCOMPARE(studio.list().goals.first().entry["fr"].toString(), "Sonner");
    }

    void aLongExportCanBeStopped() {
        BingoStudio studio;
        const QString path = studio.scratch.path("cards.pdf");
        studio.dialogs.destinations.append({path, "pdf"});
        BingoStudio::answerNextDialog("10000");
        studio.find<QMenu>("exportMenu")->popup({});
        studio.find<QMenu>("exportMenu")->hide();
        studio.find<QAction>("export-pdf")->trigger();
        QVERIFY(studio.window->files().isBusy());
        studio.click("stopFileWorkButton");
        QVERIFY(!studio.window->files().isBusy());
        QVERIFY(QThreadPool::globalInstance()->waitForDone());
        QCoreApplication::processEvents();
        QVERIFY(!QFile::exists(path));
    }

    void cardsAreCountedInADialog() {
        BingoStudio studio;
        BingoStudio::answerNextDialog("3");
        studio.exportTo(studio.scratch.path("cards.pdf"), "pdf");
        QCOMPARE(readBytes(studio.scratch.path("cards.pdf")).count("/Type /Page\n"), 3);
    }
};

CHANCERY_TEST(TestBingoTab)

} // namespace chancery::test

#include "TestBingoTab.moc"
