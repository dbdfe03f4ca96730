#include "tests/ui/shell/ListStudio.h"

#include <QAction>
#include <QClipboard>
#include <QLineEdit>
#include <QMimeData>
#include <QToolButton>

namespace chancery::test {

class TestFields : public QObject {
    Q_OBJECT

private slots:
    void oneVisitToAFieldIsOneStepOfTheDocument() {
        ListStudio studio;
        studio.typeOver("name", "first");
        studio.find<QWidget>("die")->setFocus();
        studio.typeOver("name", "second");
        QCOMPARE(studio.find<QAction>("undo")->text(), "&Undo Rename");
        studio.press("Ctrl+Z");
        QCOMPARE(studio.find<QLineEdit>("name")->text(), "first");
        studio.press("Ctrl+Z");
        QCOMPARE(studio.rows(), "b,1 a,2 c,3");
        studio.press("Ctrl+Y");
        QCOMPARE(studio.rows(), "first,1 a,2 c,3");
    }

    void aHalfTypedNumberIsCommitted_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::newRow("Save") << QByteArray("Ctrl+S");
        QTest::newRow("New") << QByteArray("Ctrl+N");
        QTest::newRow("a change of tab") << QByteArray("Ctrl+1");
        QTest::newRow("Quit") << QByteArray("Ctrl+Q");
    }

    void aHalfTypedNumberIsCommitted() {
        QFETCH(QByteArray, keys);
        ListStudio studio;
        const ui::OpenDocument* document = studio.tab().document();
        studio.typeOver("tag", "42");
        QCOMPARE(studio.rows(), "b,1 a,2 c,3");
        studio.press(keys.constData());
        QCOMPARE(document->snapshot(), "b,42\na,2\nc,3\n");
    }

    void undoTakesBackAHalfTypedNumberFirst() {
        ListStudio studio;
        studio.typeOver("name", "x");
        studio.typeOver("tag", "42");
        studio.press("Ctrl+Z");
        QCOMPARE(studio.rows(), "x,1 a,2 c,3");
        QCOMPARE(studio.find<QWidget>("tag")->property("text"), "1");
    }

    void aFieldOfItsOwnUndoesItsTypingAndThenTheDocument() {
        ListStudio studio;
        studio.typeInCell(studio.table(), 0, 0, "x");
        studio.typeOver("die", "d20");
        studio.press("Ctrl+Z");
        QCOMPARE(studio.find<QLineEdit>("die")->text() + studio.rows(), "x,1 a,2 c,3");
        studio.press("Ctrl+Z");
        QCOMPARE(studio.rows(), "b,1 a,2 c,3");
    }

    void theEditMenuActsOnTheFocusedView() {
        ListStudio studio;
        studio.clickCell(studio.table(), 1, 0);
        studio.choose("editMenu", "cut");
        QCOMPARE(studio.rows(), "b,1 ,2 c,3");
        studio.typeOver("name", "z");
        studio.choose("editMenu", "paste");
        QCOMPARE(studio.rows(), "za,1 ,2 c,3");
        QVERIFY(!studio.find<QAction>("copy")->isEnabled());
    }

    void pastingNothingDoesNothing() {
        ListStudio studio;
        QGuiApplication::clipboard()->setMimeData(new QMimeData);
        for (const char* name : {"list", "name", "text", "tag"}) {
            studio.find<QWidget>(name)->setFocus();
            studio.press("Ctrl+V");
        }
        QCOMPARE(studio.rows(), "b,1 a,2 c,3");
    }

    void anErrorDoesNotMoveThePage() {
        ListStudio studio;
        const QRect before = studio.tab().geometry();
        studio.typeInCell(studio.table(), 0, 0, "bad");
        QCOMPARE(studio.find<QToolButton>("problemsButton")->text(), "1 error");
        QVERIFY(studio.find<QWidget>("firstError")->property("text").toString().endsWith("this name is bad"));
        QCOMPARE(studio.tab().geometry(), before);
    }
};

CHANCERY_TEST(TestFields)

} // namespace chancery::test

#include "TestFields.moc"
