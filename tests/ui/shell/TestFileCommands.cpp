#include "tests/ui/shell/ListStudio.h"
#include "ui/common/Notice.h"
#include "ui/shell/WindowDialogs.h"

#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTabBar>

namespace chancery::test {

class TestFileCommands : public QObject {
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
        QCOMPARE(recent->actions().first()->text(), QDir::toNativeSeparators(studio.scratch.path("mine.csv")));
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
        studio.press("Ctrl+W");
        QVERIFY(!studio.window->close());
        QCOMPARE(studio.dialogs.questions.size(), 2);
        QCOMPARE(studio.rows(), "x,1 a,2 c,3");
        studio.dialogs.answers << 1;
        studio.press("Ctrl+W");
        QVERIFY(studio.find<QWidget>("startPage")->isVisible());
        studio.click("startNewButton");
        QCOMPARE(studio.rows(), "");
    }

    void enterNeverLosesWork() {
        const auto answerOfEnter = [](const QList<ui::Dialogs::Answer>& answers) {
            QTimer::singleShot(0, [] { QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return); });
            return ui::WindowDialogs().ask("Question", {}, answers).value_or(-1);
        };
        QCOMPARE(answerOfEnter({ui::losingWork("Replace")}), -1);
        QCOMPARE(answerOfEnter({{"Save"}, ui::losingWork("Discard")}), 0);
    }

    void severalDocumentsShareATab() {
        ListStudio studio;
        studio.dialogs.chosenFiles << studio.scratch.write("a.csv", "a,1\n");
        studio.open(studio.scratch.write("b.csv", "b,2\n"));
        auto* strip = studio.find<QTabBar>("documents");
        QCOMPARE(strip->count(), 2); // The untouched example has given way.
        studio.type("typed");
        QTest::mouseClick(strip, Qt::LeftButton, {}, strip->tabRect(0).topLeft() + QPoint(8, 8));
        QCOMPARE(studio.rows(), "a,1");
        QVERIFY(studio.table()->hasFocus());
        QCOMPARE(strip->tabText(1), "b.csv •");
        studio.screenshot("documents");
        studio.press("Ctrl+PgDown");
        QCOMPARE(studio.rows(), "typed,2");
        studio.open(studio.scratch.path("a.csv"));
        QCOMPARE(strip->currentIndex(), 0);
        QCOMPARE(strip->count(), 2);
    }

    void aRestartBringsBackDocumentsAndNoExample() {
        ListStudio studio;
        const QString path = studio.scratch.write("a.csv", "a,1\n");
        studio.open(path);
        studio.typeOver("die", "d20");
        studio.clickCell(studio.table(), 0, 0);
        studio.type("half");
        studio.dialogs.answers << 1;
        studio.restart();
        QCOMPARE(studio.window->documents().documents().size(), 1);
        QCOMPARE(studio.rows() + readBytes(path), "half,1a,1\n");
        QCOMPARE(studio.find<QLineEdit>("die")->text(), "d20");
        QVERIFY(studio.window->isWindowModified() && studio.table()->hasFocus());

        studio.dialogs.answers << 0;
        studio.restart();
        QCOMPARE(readBytes(path), "half,1\n");
        studio.press("Ctrl+W");
        studio.restart();
        QVERIFY(studio.find<QWidget>("startPage")->isVisible());
    }

    void aDeletedFileIsUnsavedWork() {
        ListStudio studio;
        const QString path = studio.scratch.write("a.csv", "a,1\n");
        studio.open(path);
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY(studio.window->isWindowModified());
        QVERIFY(studio.find<ui::Notice>("fileNotice")->text().contains("deleted"));
        studio.press("Ctrl+S");
        QCOMPARE(readBytes(path), "a,1\n");
        QVERIFY(studio.find<ui::Notice>("fileNotice")->isHidden());
    }

    void quitWaitsForAnExport() {
        ListStudio studio;
        const QString path = studio.scratch.path("out.slow");
        studio.dialogs.destinations.append({path, "slow"});
        studio.choose("exportMenu", "export-slow");
        studio.dialogs.answers << 0;
        QVERIFY(!studio.window->close());
        writeBytes(path + ".go", {});
        QTRY_VERIFY(studio.window->isHidden());
        QCOMPARE(readBytes(path), "slow");
    }

    void aJobThatThrowsIsReported() {
        ListStudio studio;
        studio.exportTo(studio.scratch.path("out.x"), "throws");
        QVERIFY(studio.find<ui::Notice>("fileNotice")->text().contains("not enough memory"));
        studio.exportTo(studio.scratch.path("out.csv"), "csv");
        QCOMPARE(readBytes(studio.scratch.path("out.csv")), "b,1\na,2\nc,3\n");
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
        QTest::mouseClick(studio.find<QWidget>("fileNotice")->findChild<QPushButton*>(), Qt::LeftButton);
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

    void opensEveryDroppedFile() {
        ListStudio studio;
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(studio.scratch.write("b.csv", "b,2\n")),
                       QUrl::fromLocalFile(studio.scratch.write("a.csv", "a,1\n"))});
        // Newer Qt deprecates the constructor that older Qt has alone.
        constexpr bool takesPointF = std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                             Qt::MouseButtons, Qt::KeyboardModifiers>;
        using Position = std::conditional_t<takesPointF, QPointF, QPoint>;
        QDragEnterEvent enter(Position(5, 5), Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(studio.window.get(), &enter);
        QApplication::sendEvent(studio.window.get(), &drop);
        QTRY_COMPARE(studio.rows(), "a,1");
        QCOMPARE(studio.window->documents().documents().size(), 2);
    }
};

CHANCERY_TEST(TestFileCommands)

} // namespace chancery::test

#include "TestFileCommands.moc"
