#include "tests/ui/shell/ListStudio.h"

#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QTextBrowser>
#include <QTreeWidget>

namespace chancery::test {

class TestCommandList : public QObject {
    Q_OBJECT

    static QStringList namesShown(const Studio& studio) {
        const auto* rows = studio.find<QTreeWidget>("commandRows");
        QStringList names;
        for (int row = 0; row < rows->topLevelItemCount(); ++row)
            names << rows->topLevelItem(row)->text(0);
        return names;
    }

    static void runCommand(const Studio& studio, const QString& words) {
        studio.press("Ctrl+K");
        studio.type(words);
        studio.press("Return");
        QCoreApplication::processEvents();
    }

private slots:
    void wordsFindACommandByItsNameOrItsMenu() {
        ListStudio studio;
        studio.press("Ctrl+K");
        studio.type("save");
        QCOMPARE(namesShown(studio), QStringList({"Save", "Save As…"}));
        QCOMPARE(studio.find<QTreeWidget>("commandRows")->topLevelItem(1)->text(2), "Ctrl+Shift+S");

        studio.press("Ctrl+A");
        studio.type("slow export"); // That menu is filled only as it opens.
        QCOMPARE(namesShown(studio), {"Slow…"});

        studio.press("Esc");
        QCOMPARE(QApplication::activePopupWidget(), nullptr);
    }

    void aCommandActsWhereTheFocusWas() {
        ListStudio studio;
        studio.clickCell(studio.table(), 1, 0);
        runCommand(studio, "delete row");
        QCOMPARE(studio.rows(), "b,1 c,3");
        QVERIFY(studio.table()->hasFocus());

        runCommand(studio, "undo");
        QCOMPARE(studio.rows(), "b,1 a,2 c,3");
    }

    void whatIsHalfTypedIsKept() {
        ListStudio studio;
        studio.clickCell(studio.table(), 0, 0);
        studio.type("half");
        studio.press("Ctrl+K");
        studio.type("x");
        studio.press("Esc");
        QCOMPARE(studio.rows(), "half,1 a,2 c,3");
    }

    void arrowsChooseAmongTheMatches() {
        ListStudio studio;
        studio.press("Ctrl+K");
        studio.type("save");
        studio.press("Down");
        QCOMPARE(studio.find<QTreeWidget>("commandRows")->currentItem()->text(0), "Save As…");
        QCOMPARE(studio.find<QLineEdit>("commandSearch")->text(), "save");
    }

    void enterDoesNothingWithoutACommandToRun() {
        ListStudio studio;
        for (const char* words : {"redo", "no such thing"}) {
            runCommand(studio, words);
            QVERIFY(QApplication::activePopupWidget());
            studio.press("Esc");
        }
        QCOMPARE(studio.rows(), "b,1 a,2 c,3");
    }

    void aboutNamesEachLibraryWithItsLicence() {
        ListStudio studio;
        runCommand(studio, "about");
        const QString text = studio.find<QMessageBox>("about")->text();
        for (const char* part : {"MIT", "Qt", "LGPL", "ICU", "cmark", "libzip", "libxlsxwriter", "JSON for Modern C++"})
            QVERIFY2(text.contains(part), part);

        studio.click("licences");
        const auto* page = studio.find<QWidget>("helpWindow")->findChild<QTextBrowser*>();
        QVERIFY(page->toPlainText().contains("Permission is hereby granted"));
    }
};

CHANCERY_TEST(TestCommandList)

} // namespace chancery::test

#include "TestCommandList.moc"
