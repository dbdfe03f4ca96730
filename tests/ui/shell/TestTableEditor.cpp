#include "tests/ui/shell/ListStudio.h"

#include <QAction>
#include <QClipboard>
#include <QHeaderView>

namespace chancery::test {

class TestTableEditor : public QObject {
    Q_OBJECT

private slots:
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
        QCOMPARE(studio.table()->selectionModel()->selectedIndexes().size(), 2);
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

    void addsRepeatsAndMovesRowsByKeyboard() {
        ListStudio studio;
        studio.clickCell(studio.table(), 0, 0);
        studio.press("Alt+Down");
        studio.press("Ctrl+D");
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
