#include "app/studio/Tools.h"
#include "core/sheets/codecs/Workbooks.h"
#include "tests/support/Studio.h"
#include "ui/common/ImportDialog.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QPushButton>
#include <QTableView>

namespace chancery::test {

/// People's own files in the real window.
class TestImporting : public QObject {
    Q_OBJECT

    static QString cellOf(const QTableView* view, int row, int column) {
        return view->model()->index(row, column).data().toString();
    }

    QString shownRow(int row) const {
        const auto* table = m_studio->find<QTableView>("rollTable");
        return cellOf(table, row, 0) + u' ' + cellOf(table, row, 1);
    }

    QString toolId() const { return m_studio->tab().tool().id; }

    /// Runs `work` in the import dialog that `start` leads to.
    void inDialog(const std::function<void()>& start, const std::function<void(ui::ImportDialog&)>& work) const {
        bool isDone = false;
        QTimer watch;
        connect(&watch, &QTimer::timeout, [&] {
            auto* dialog = qobject_cast<ui::ImportDialog*>(QApplication::activeModalWidget());
            if (!dialog || dialog->isReading())
                return;
            watch.stop();
            work(*dialog);
            if (dialog->isVisible())
                dialog->reject();
            isDone = true;
        });
        watch.start(10);
        start();
        QTRY_VERIFY(isDone);
        m_studio->activate();
        m_studio->waitForFiles();
    }

    static void chooseRole(ui::ImportDialog& dialog, int column, const QString& title) {
        QTest::keyClicks(dialog.findChild<QComboBox*>(QString("role%1").arg(column)), title.left(1));
        QTRY_VERIFY(!dialog.isReading());
        QCOMPARE(dialog.findChild<QComboBox*>(QString("role%1").arg(column))->currentText(), title);
    }

    static void click(const ui::ImportDialog& dialog, const char* button) {
        QTest::mouseClick(dialog.findChild<QPushButton*>(button), Qt::LeftButton);
    }

    void paste(const char* table, const QString& text) const {
        m_studio->clickCell(m_studio->find<QTableView>(table), 0, 0);
        QApplication::clipboard()->setText(text);
        m_studio->press("Ctrl+V");
    }

    std::optional<Studio> m_studio;

private slots:
    void init() { m_studio.emplace(studioTools()); }
    void cleanup() { m_studio.reset(); }

    void aFileGoesToItsToolOrAsks() {
        m_studio->open(m_studio->scratch.write("list.csv", "Name,CR,Habitat\nOrc,1/2,Fen"));
        QCOMPARE(toolId(), "encounters");
        QTRY_COMPARE(shownRow(0), "1–100 Orc");
        QCOMPARE(cellOf(m_studio->find<QTableView>("encountersTable"), 0, 7), "1/2");

        m_studio->open(
            m_studio->scratch.write("b.xlsx", *sheets::writeXlsx({{{"A", {{1, {"Goal"}}, {2, {"Swim"}}}}}})));
        QCOMPARE(toolId(), "bingo");

        m_studio->dialogs.answers << 1; // The tool that is showing comes first.
        m_studio->open(m_studio->scratch.write("ideas.txt", "Rain\nFog\nHail\nSun"));
        QTRY_COMPARE(toolId(), "encounters");
        QTRY_COMPARE(shownRow(3), "4 Sun");
    }

    void aGapIsMendedAndSavedElsewhere() {
        const QByteArray bytes = "d6,Encounter\n1-2,Orc\n4-6,Hag\n";
        const QString path = m_studio->scratch.write("Fen.csv", bytes);
        m_studio->open(path);
        QTRY_COMPARE(idsOf(m_studio->document().problems()), QStringList{"bad_ranges"});
        m_studio->typeInCell(m_studio->find<QTableView>("encountersTable"), 0, 1, "1-3");
        QTRY_COMPARE(shownRow(0), "1–3 Orc");
        QCOMPARE(m_studio->find<QComboBox>("die")->currentText(), "Own");

        const Scratch folder;
        m_studio->saveAs(folder.path(), "csv");
        QVERIFY(readBytes(folder.path("locations_list.csv")).contains("Fen,,d6"));
        QCOMPARE(readBytes(path), bytes);
    }

    void rolesAreChosenInTheDialogAndOutliveARestart() {
        const QString path =
            m_studio->scratch.write("monsters.csv", "Critter,Found in,How often,CR\nMud crab,\"Beach, "
                                                    "Estuary\",3,1/8\nGull,Beach,1,0\nBore worm,Estuary,2,5");
        const auto choose = [](ui::ImportDialog& dialog) {
            QVERIFY(!dialog.findChild<QPushButton*>("importOpen")->isEnabled());
            chooseRole(dialog, 0, "Encounter");
            chooseRole(dialog, 1, "Terrain or Tag");
            chooseRole(dialog, 2, "Factor");
            QCOMPARE(cellOf(dialog.findChild<QTableView*>("importResult"), 0, 0), "1–75");
            if (const QString folder = qEnvironmentVariable("CHANCERY_SCREENSHOTS"); !folder.isEmpty())
                dialog.grab().save(folder + "/import.png");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        };
        inDialog([&] { m_studio->window->files().open({path}); }, choose);
        QTRY_COMPARE(shownRow(0), "1–75 Mud crab");

        m_studio->restart();
        QTRY_COMPARE(shownRow(0), "1–75 Mud crab");
    }

    void importAddsAsOneStepAndNamesDuplicates() {
        m_studio->open(m_studio->scratch.write("a.csv", "Goal\nSwim"));
        m_studio->dialogs.chosenFiles = QStringList{m_studio->scratch.write("more goals.md", "- swim\n- Run\n- Fly")};
        inDialog([this] { m_studio->press("Ctrl+Shift+O"); },
                 [](ui::ImportDialog& dialog) { click(dialog, "importAdd"); });

        const auto* goals = m_studio->find<QTableView>("goalTable");
        QCOMPARE(cellOf(goals, 2, 0), "Fly");
        QVERIFY(describe(m_studio->document().fileProblems()).contains("left out: swim"));
        m_studio->press("Ctrl+Z");
        QVERIFY(!m_studio->document().isModified());
    }

    void pasteTakesWholeTables() {
        m_studio->open(m_studio->scratch.write("a.csv", "Goal\nSwim"));
        paste("goalTable", "[{\"name\": \"Run\"}]");
        paste("goalTable", "Notes\tGoal\nslow\tWalk");
        QCOMPARE(cellOf(m_studio->find<QTableView>("goalTable"), 1, 0), "Run");
        QCOMPARE(cellOf(m_studio->find<QTableView>("goalTable"), 2, 1), "slow");

        m_studio->open(m_studio->scratch.write("b.csv", "Monster,Habitat\nOrc,Fen"));
        paste("encountersTable", "Tags\tName\nFen\tHag");
        QTRY_COMPARE(shownRow(1), "51–100 Hag");
        paste("encountersTable", "01-05 Wolves\n06-20 Rain");
        QTRY_COMPARE(m_studio->find<QComboBox>("location")->currentText(), "Pasted");
        QTRY_COMPARE(shownRow(1), "6–20 Rain");
    }

    void rolesFollowTheirColumnsIntoAnotherEncoding() {
        const QString path = m_studio->scratch.write("a.csv", "\xCA\xF2\xEE,Habitat\n\xC2\xEE\xEB\xEA,Fen\n");
        const auto choose = [](ui::ImportDialog& dialog) {
            chooseRole(dialog, 0, "Encounter");
            click(dialog, "importOpen");
        };
        m_studio->showTool(2);
        m_studio->dialogs.chosenFiles = QStringList{path};
        inDialog([this] { m_studio->press("Ctrl+Shift+O"); }, choose);
        QTRY_COMPARE(shownRow(0), "1–100 Âîëê");
        m_studio->choose("encodingMenu", "encodingMenu-Windows-1251");
        QTRY_COMPARE(shownRow(0), "1–100 Волк");
    }

    void reopensWithAnEncodingAndSavesInIt() {
        const QByteArray bytes = "Goal\n\xC2\xEE\xEB\xEA\n";
        const QString path = m_studio->scratch.write("a.csv", bytes);
        m_studio->open(path);
        m_studio->choose("encodingMenu", "encodingMenu-Windows-1251");
        auto* goals = m_studio->find<QTableView>("goalTable");
        QTRY_COMPARE(cellOf(goals, 0, 0), "Волк");

        m_studio->typeInCell(goals, 1, 0, "Run");
        m_studio->press("Ctrl+S");
        QCOMPARE(readBytes(path), bytes + "Run\n");
    }
};

CHANCERY_TEST(TestImporting)

} // namespace chancery::test

#include "TestImporting.moc"
