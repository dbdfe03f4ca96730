#include "tests/ui/shell/ListStudio.h"
#include "ui/common/Notice.h"

#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

namespace chancery::test {

class TestDocuments : public QObject {
    Q_OBJECT

private slots:
    void anExampleIsAnUntitledCopy() {
        ListStudio studio;
        studio.typeInCell(studio.table(), 0, 0, "x");
        QVERIFY(studio.window->isWindowModified());
        studio.dialogs.destinations.append({studio.scratch.path("mine.csv")});
        studio.press("Ctrl+S");
        QCOMPARE(readBytes(studio.scratch.path("mine.csv")), "x,1\na,2\nc,3\n");
        QVERIFY(studio.window->windowTitle().startsWith("mine.csv") && !studio.window->isWindowModified());
        auto* recent = studio.find<QMenu>("recentMenu");
        recent->popup({});
        QCOMPARE(recent->actions().first()->text(), studio.scratch.path("mine.csv"));
    }

    void saveTakesTheCellThatIsBeingTyped() {
        ListStudio studio;
        const QString path = studio.scratch.write("a.csv", "a,1\n");
        studio.open(path);
        studio.clickCell(studio.table(), 0, 0);
        studio.type("typed");
        studio.press("Ctrl+S");
        QCOMPARE(readBytes(path), "typed,1\n");
    }

    void aDamagedFileLeavesTheDocumentAlone() {
        ListStudio studio;
        studio.typeInCell(studio.table(), 0, 0, "x");
        studio.open(studio.scratch.write("bad.csv", "a\n\"b"));
        QVERIFY(studio.find<ui::Notice>("fileNotice")->text().contains("bad.csv: row 2: error: a quote"));
        studio.open(studio.scratch.write("what.bin", "?"));
        QVERIFY(studio.find<ui::Notice>("fileNotice")->text().contains("what.bin"));
        QCOMPARE(studio.rows(), "x,1 a,2 c,3");
        QVERIFY(studio.dialogs.questions.isEmpty());
    }

    void asksBeforeLosingWork() {
        ListStudio studio;
        studio.typeInCell(studio.table(), 0, 0, "x");
        studio.press("Ctrl+N");
        studio.open(studio.scratch.write("a.csv", "a,1\n"));
        QVERIFY(!studio.window->close());
        QCOMPARE(studio.dialogs.questions.size(), 3);
        QCOMPARE(studio.rows(), "x,1 a,2 c,3");
        studio.dialogs.answers << 1;
        studio.press("Ctrl+N");
        QCOMPARE(studio.rows(), "");
    }

    void neverSavesOverWhatCannotHoldTheDocument() {
        ListStudio studio;
        for (const char* name : {"a.names", "a.import"}) {
            const QString path = studio.scratch.write(name, "a\n");
            studio.open(path);
            studio.typeInCell(studio.table(), 0, 1, "tag");
            studio.dialogs.answers = {0};
            studio.dialogs.destinations.append({path + ".csv"});
            studio.press("Ctrl+S");
            QCOMPARE(readBytes(path) + readBytes(path + ".csv"), "a\na,tag\n");
        }
        QCOMPARE(studio.dialogs.questions.filter("the tags are lost").size(), 1);
    }

    void aFailedSaveLeavesTheDocumentModified() {
        ListStudio studio;
        studio.open(studio.scratch.write("folder/a.csv", "a,1\n"));
        studio.typeInCell(studio.table(), 0, 0, "x");
        QVERIFY(QDir(studio.scratch.path("folder")).removeRecursively());
        studio.press("Ctrl+S");
        QVERIFY(studio.window->isWindowModified());
        QVERIFY(studio.find<ui::Notice>("fileNotice")->text().contains("does not exist"));
    }

    void followsOutsideEdits() {
        ListStudio studio;
        const QString path = studio.scratch.write("a.csv", "a,1\n");
        studio.open(path);
        writeBytes(path, "b,2\n");
        QTRY_COMPARE(studio.rows(), "b,2");
        studio.typeInCell(studio.table(), 0, 0, "mine");
        writeBytes(path, "c,3\n");
        QTRY_VERIFY(studio.find<ui::Notice>("fileNotice")->isVisible());
        studio.press("Ctrl+S");
        QCOMPARE(studio.rows() + readBytes(path), "mine,2c,3\n");
        studio.click("noticeButton");
        QTRY_COMPARE(studio.rows(), "c,3");
    }

    void exportAsksOnceAndRepeats() {
        ListStudio studio;
        const QString path = studio.scratch.write("out.csv", "old");
        studio.exportTo(path, "csv");
        QCOMPARE(readBytes(path), "old");
        studio.dialogs.answers << 0;
        studio.exportTo(path, "csv");
        studio.typeInCell(studio.table(), 0, 0, "x");
        studio.press("Ctrl+E");
        QTRY_COMPARE(readBytes(path), "x,1\na,2\nc,3\n");
        QCOMPARE(studio.dialogs.questions.size(), 2);
    }

    void opensADroppedFile() {
        ListStudio studio;
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(studio.scratch.write("a.csv", "a,1\n"))});
        // Newer Qt deprecates the constructor that older Qt has alone.
        constexpr bool takesPointF = std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                             Qt::MouseButtons, Qt::KeyboardModifiers>;
        using Position = std::conditional_t<takesPointF, QPointF, QPoint>;
        QDragEnterEvent enter(Position(5, 5), Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(studio.window.get(), &enter);
        QApplication::sendEvent(studio.window.get(), &drop);
        QTRY_COMPARE(studio.rows(), "a,1");
    }

    void aRunningCopyKeepsItsRecoveryFiles() {
        const Scratch data;
        ListStudio first(data.path());
        first.typeInCell(first.table(), 0, 0, "x");
        QTRY_VERIFY(!QDir(data.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).isEmpty());
        ListStudio second(data.path());
        second.window->offerRecovery();
        QVERIFY(second.dialogs.questions.isEmpty());

        first.dialogs.answers << 1;
        QVERIFY(first.window->close());
        first.window.reset();
        QVERIFY(QDir(data.path()).isEmpty());
    }
};

CHANCERY_TEST(TestDocuments)

} // namespace chancery::test

#include "TestDocuments.moc"
