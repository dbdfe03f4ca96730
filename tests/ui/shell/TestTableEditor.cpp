#include "tests/ui/shell/ListStudio.h"
#include "ui/common/grid/TableView.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QSignalSpy>

namespace chancery::test {

class TestTableEditor : public QObject {
    Q_OBJECT

    /// Keys by name, and text between quotes: "'Wolf' Tab '3' Return".
    static void play(const Studio& studio, const QString& script) {
        for (const QString& word : script.split(u' ')) {
            if (word.startsWith(u'\''))
                studio.type(word.mid(1).chopped(1));
            else
                studio.press(qPrintable(word));
        }
    }

    static QStringList shownColumn(const ListStudio& studio, int column) {
        QStringList cells;
        for (int row = 0; row < studio.table()->model()->rowCount() - 1; ++row)
            cells << studio.table()->model()->index(row, column).data().toString();
        return cells;
    }

    static void clickHeading(const ListStudio& studio, int column) {
        const QHeaderView* header = studio.table()->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(column) + 20, 5});
    }

private slots:
    void hasASpreadsheetsHabits_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QByteArray>("rows");
        const auto add = [](const char* name, const char* script, const char* rows) {
            QTest::newRow(name) << script << QByteArray(rows);
        };
        add("typing replaces, after Tab too", "'x' Tab '5' Return", "x,5 a,2 c,3");
        add("Enter goes down", "'x' Return 'y' Return Return 'z' Return", "x,1 y,2 c,3 z,");
        add("Enter after Tabs returns", "'x' Tab '5' Return 'y' Tab '6' Return", "x,5 y,6 c,3");
        add("Tab goes on in the next row", "Tab '5' Tab 'y' Return", "b,5 y,2 c,3");
        add("Shift goes back", "Down Tab '5' Shift+Tab 'y' Shift+Return 'x' Return", "x,1 y,5 c,3");
        add("the arrows commit", "'x' Down 'y' Up 'z' Return", "z,1 y,2 c,3");
        add("the blank row takes entries", "Ctrl+End Home 'd' Tab '4' Return 'e' Tab '5' Return",
            "b,1 a,2 c,3 d,4 e,5");
        add("an empty entry adds no row", "Ctrl+End 'x' Backspace Return Del", "b,1 a,2 c,3");
        add("Escape cancels", "'x' Esc Return 'y' Return", "b,1 y,2 c,3");
        add("F2 edits", "F2 End 'x' Return", "bx,1 a,2 c,3");
        add("a suggestion is not forced", "Tab 'For' Tab 'y' Return", "b,For y,2 c,3");
        add("a suggestion is picked", "Tab 'for' Down Down Return 'y' Return", "b,Fort y,2 c,3");
        add("fill down a selection", "Shift+Down Shift+Down Shift+Right Ctrl+D", "b,1 b,1 b,1");
        add("fill down from above", "Down Right Ctrl+D", "b,1 a,1 c,3");
        add("replace one", "Ctrl+H 'A' Return Tab 'new' Return", "b,1 new,2 c,3");
    }

    void hasASpreadsheetsHabits() {
        QFETCH(QString, script);
        QFETCH(QByteArray, rows);
        ListStudio studio;
        play(studio, script);
        QCOMPARE(studio.rows(), rows);
    }

    void shortcutsWorkWhileWordsAreSuggested() {
        ListStudio studio;
        const QString path = studio.scratch.write("a.csv", "a,1\n");
        studio.open(path);
        play(studio, "Tab 'Fo'");
        QVERIFY(studio.find<QWidget>("suggestions")->isVisible());
        studio.press("Ctrl+S");
        QCOMPARE(readBytes(path), "a,Fo\n");
    }

    void tabCanLeaveTheTable() {
        ListStudio studio;
        play(studio, "'x' Ctrl+Tab");
        QCOMPARE(QApplication::focusWidget()->objectName(), "name");
        play(studio, "Shift+Tab Ctrl+End End Tab");
        QCOMPARE(QApplication::focusWidget()->objectName(), "name");
        QCOMPARE(studio.rows(), "x,1 a,2 c,3");
    }

    void ctrlEndGoesToWhereTheNextRowBegins() {
        ListStudio studio;
        play(studio, "Ctrl+End 'x' Return");
        QCOMPARE(studio.rows(), "b,1 a,2 c,3 x,");
    }

    void replaceAllIsOneStep() {
        ListStudio studio;
        studio.open(studio.scratch.write("a.csv", "Wolf,wolf den\nwerewolf,wolf\n"));
        play(studio, "Ctrl+H 'wolf' Tab 'bat'");
        studio.click("replaceAllButton");
        QCOMPARE(studio.rows(), "bat,bat den werebat,bat");
        studio.table()->setFocus();
        studio.press("Ctrl+Z");
        for (const char* option : {"matchCase", "wholeCells"}) {
            studio.find<QWidget>(option)->setFocus();
            studio.press("Space");
        }
        studio.click("replaceAllButton");
        QCOMPARE(studio.rows(), "Wolf,wolf den werewolf,bat");
    }

    void numbersSortAsNumbers() {
        ListStudio studio;
        studio.open(studio.scratch.write("a.csv", "Goal 10,10\ngoal 9,\nx,rare\nx,9\nx,1/2\nx,-3\nx,\"0,75\"\n"));
        clickHeading(studio, 1);
        QCOMPARE(shownColumn(studio, 1), QStringList({"-3", "1/2", "0,75", "9", "10", "rare", ""}));
        clickHeading(studio, 1);
        QCOMPARE(shownColumn(studio, 1), QStringList({"rare", "10", "9", "0,75", "1/2", "-3", ""}));
        clickHeading(studio, 0);
        QCOMPARE(shownColumn(studio, 0).first(2), QStringList({"goal 9", "Goal 10"}));
    }

    void rowsKeepStillWhileTheyAreTypedIn() {
        ListStudio studio;
        clickHeading(studio, 0);
        studio.clickCell(studio.table(), 0, 0);
        play(studio, "'z' Tab '9' Return");
        QCOMPARE(shownColumn(studio, 0), QStringList({"z", "b", "c"}));
        play(studio, "Ctrl+F 'c' Return 'x' Tab '8' Return 'new' Tab '7' Return");
        QCOMPARE(studio.rows(), "b,1 z,9 x,8 new,7");
        QCOMPARE(shownColumn(studio, 0), QStringList({"x", "new"}));
    }

    void deletingScatteredRowsKeepsTheFilterTrue() {
        ListStudio studio;
        studio.open(studio.scratch.write("a.csv", "x1\ny1\nx2\ny2\nx3\ny3\n"));
        play(studio, "Ctrl+F 'x' Return Shift+Down Ctrl+Del");
        QCOMPARE(studio.rows(), "y1 y2 x3 y3");
        QCOMPARE(shownColumn(studio, 0), QStringList{"x3"});
        studio.press("Ctrl+Z");
        QCOMPARE(shownColumn(studio, 0), QStringList({"x1", "x2", "x3"}));
    }

    void typingFillsTheSelectedRowsInOneStep() {
        ListStudio studio;
        studio.clickCell(studio.table(), 0, 1);
        studio.clickCell(studio.table(), 2, 1, Qt::ControlModifier);
        studio.type("9");
        studio.press("Return");
        QCOMPARE(studio.rows(), "b,9 a,2 c,9");
        QCOMPARE(studio.find<QAction>("undo")->text(), "&Undo Edit Tag");
        studio.press("Ctrl+Z");
        QCOMPARE(studio.rows(), "b,1 a,2 c,3");
    }

    void copiesAndPastesBlocks() {
        ListStudio studio;
        studio.clickCell(studio.table(), 0, 0);
        studio.clickCell(studio.table(), 1, 1, Qt::ShiftModifier);
        studio.press("Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), "b\t1\na\t2");
        studio.clickCell(studio.table(), 2, 0);
        studio.press("Ctrl+V");
        QCOMPARE(studio.rows(), "b,1 a,2 b,1 a,2");
        studio.press("Ctrl+Z");
        QCOMPARE(studio.rows(), "b,1 a,2 c,3");
    }

    void sortingAndFilteringChangeTheViewOnly() {
        ListStudio studio;
        QTest::mouseClick(studio.table()->horizontalHeader()->viewport(), Qt::LeftButton, {}, {20, 5});
        QCOMPARE(studio.table()->model()->index(0, 0).data().toString(), "a");
        studio.typeInCell(studio.table(), 0, 1, "7");
        QCOMPARE(studio.rows(), "b,1 a,7 c,3");
        studio.press("Ctrl+F");
        studio.type("C");
        studio.clickCell(studio.table(), 0, 0);
        studio.press("Ctrl+Del");
        QCOMPARE(studio.rows(), "b,1 a,7");
    }

    void aProblemRepaintsTheRowWhereItShows() {
        ListStudio studio;
        clickHeading(studio, 0);
        ui::TableModel& table = studio.find<ui::TableView>("list")->table();
        QSignalSpy changes(studio.table()->model(), &QAbstractItemModel::dataChanged);
        const auto rowsRepainted = [&changes] {
            const QVariantList change = changes.takeFirst();
            return QList{change[0].toModelIndex().row(), change[1].toModelIndex().row()};
        };

        const Diagnostic atB = Diagnostic::error("fault", "a fault", {}, {0, 0, 0});
        const Diagnostic atC = Diagnostic::error("fault", "a fault", {}, {0, 2, 1});
        table.showProblems({atB}, 0);
        QCOMPARE(changes.size(), 1);
        QCOMPARE(rowsRepainted(), QList({1, 1}));
        table.showProblems({atB}, 0);
        QCOMPARE(changes.size(), 0);
        table.showProblems({atC}, 0);
        QCOMPARE(changes.size(), 1);
        QCOMPARE(rowsRepainted(), QList({0, 2}));
    }

    void addsRepeatsAndMovesRowsByKeyboard() {
        ListStudio studio;
        studio.clickCell(studio.table(), 0, 0);
        studio.press("Alt+Down");
        studio.press("Ctrl+Shift+D");
        QCOMPARE(studio.rows(), "a,2 b,1 b,1 c,3");
        studio.press("Ctrl+Return");
        studio.type("new");
        studio.press("Return");
        QCOMPARE(studio.rows(), "a,2 b,1 b,1 new, c,3");
    }
};

CHANCERY_TEST(TestTableEditor)

} // namespace chancery::test

#include "TestTableEditor.moc"
