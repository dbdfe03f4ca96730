#include "core/encounters/files/CampaignFiles.h"
#include "tests/support/Studio.h"
#include "ui/common/Notice.h"
#include "ui/common/grid/TableModel.h"
#include "ui/encounters/EncountersTool.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabBar>
#include <QTableView>
#include <QTreeWidget>

namespace chancery::test {

class TestEncountersTab : public QObject {
    Q_OBJECT

    static QStringList column(const Studio& studio, const char* view, int index) {
        const QAbstractItemModel* model = studio.find<QAbstractItemView>(view)->model();
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row) {
            if (!model->index(row, index).data(ui::TableModel::IsBlankRowRole).toBool())
                cells << model->index(row, index).data().toString();
        }
        return cells;
    }

    static void showPage(const Studio& studio, const char* pages, int index) {
        QTabBar* bar = studio.find<QTabWidget>(pages)->tabBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    }

    static void toggleCondition(const Studio& studio, const QString& name) {
        auto* list = studio.find<QTreeWidget>("conditions");
        QTRY_COMPARE(list->findItems(name, Qt::MatchRecursive).size(), 1);
        QTreeWidgetItem* item = list->findItems(name, Qt::MatchRecursive).first();
        list->scrollToItem(item);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
    }

    /// Works the next dialog, which blocks the test's own flow.
    static void inDialog(const Studio& studio, const std::function<void(QDialog&)>& work) {
        auto* timer = new QTimer(studio.window.get());
        connect(timer, &QTimer::timeout, timer, [timer, work] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                timer->stop();
                work(*dialog);
            }
        });
        timer->start(5);
    }

    static void exportTables(Studio& studio, const QString& format, const QString& sets = {}) {
        inDialog(studio, [sets](QDialog& dialog) {
            auto* field = dialog.findChild<QLineEdit*>("conditionSets");
            QTest::keyClicks(field, sets);
            QTest::keyClick(field, Qt::Key_Return);
        });
        studio.exportTo(studio.scratch.path("out"), format);
    }

    static qsizetype pagesOfHandout(Studio& studio, const QString& scope) {
        studio.find<QComboBox>("handoutScope")->setCurrentText(scope);
        const QString path = studio.scratch.path(scope + ".pdf");
        studio.exportTo(path, "handout");
        return QString::fromLatin1(readBytes(path)).count(QRegularExpression(R"(/Type /Page\b)"));
    }

private slots:
    void aMessyCampaignIsMendedSavedAndExported() {
        Studio studio({ui::encountersTool()});
        const QString sheet =
            studio.scratch.write("Game - Encounters.csv", "Autumn game;;;\r\nMonster;Rarity;Tags;Page\r\n"
                                                          "F\xE9"
                                                          "e;0,5;Forest, Night;12\r\nOgre;02-Jan;Forrest;40\r\n");
        studio.scratch.write("locations.txt", "Place\tTags\nOld Wood\tForest\n");
        studio.scratch.write("tag_list.csv", "name,type\nForest,Terrain\nDay,Time\nNight,Time\n");
        studio.open(sheet);
        QTRY_VERIFY(describe(studio.tab().problems()).contains("Game - Encounters.csv: row 4: error: Ogre"));
        studio.screenshot("encounters-messy");

        auto* problems = studio.find<QTreeView>("problems");
        studio.click("problemsButton");
        QTRY_VERIFY(problems->isVisible());
        const auto rows =
            problems->model()->match(problems->model()->index(0, 0), Qt::DisplayRole, "02-Jan", 1, Qt::MatchContains);
        QCOMPARE(rows.size(), 1);
        studio.clickCell(problems, rows.first().row(), 0);
        studio.type("1,5");
        studio.press("Return");
        QTRY_COMPARE(column(studio, "rollTable", 1), QStringList{"Fée"});

        studio.clickCell(studio.find<QTableView>("encountersTable"), 1, 2);
        auto* offer = studio.find<ui::Notice>("fix")->findChild<QPushButton*>();
        QCOMPARE(offer->text(), "Change to \"Forest\"");
        QTest::mouseClick(offer, Qt::LeftButton);
        QTRY_COMPARE(column(studio, "rollTable", 0), QStringList({"1–25", "26–100"}));

        studio.press("Ctrl+S");
        QCOMPARE(readBytes(sheet), "Autumn game;;;\r\nMonster;Rarity;Tags;Page\r\nF\xE9"
                                   "e;0,5;Forest, Night;12\r\nOgre;1,5;Forest;40\r\n");
        exportTables(studio, "classic-csv", "Day; Night");
        QCOMPARE(readBytes(studio.scratch.path("out/random_table-Old Wood-Day.csv")),
                 "name,results\r\nFée,1-25\r\nOgre,26-100\r\n");
        QCOMPARE(readBytes(studio.scratch.path("out/random_table-Old Wood-Night.csv")),
                 "name,results\r\nFée,1-40\r\nOgre,41-100\r\n");

        studio.scratch.write("locations.txt", "Place\tTags\nNew Wood\tForest\n");
        QTRY_COMPARE(studio.find<QComboBox>("location")->currentText(), "New Wood");
    }

    void anUnfinishedCampaignOpensAndIsCompleted() {
        Studio studio({ui::encountersTool()});
        const QString sheet = studio.scratch.write("encounters_list.csv", "Monster,Page\nOgre,40\n");
        studio.open(sheet);
        QTRY_VERIFY(idsOf(studio.tab().problems()).contains("missing-column"));
        studio.typeInCell(studio.find<QTableView>("encountersTable"), 0, 2, "Hills");
        studio.press("Ctrl+S");
        QCOMPARE(readBytes(sheet), "Monster,Page,tag\nOgre,40,Hills\n");
        VERIFY_RESULT(encounters::loadCampaign(sheet));
    }

    void theBlankTemplateNeverReplacesTheOpenCampaign() {
        Studio studio({ui::encountersTool()});
        const QByteArray rows = "Monster,Tags\nOgre,Hills\n";
        const QString sheet = studio.scratch.write("game/Game - Encounters.csv", rows);
        studio.scratch.write("game/Game - Locations.csv", "Place,Tags\nPass,Hills\n");
        studio.open(sheet);
        studio.dialogs.answers << 0;
        studio.exportTo(studio.scratch.path("game"), "template");
        QVERIFY(studio.find<ui::Notice>("fileNotice")->text().contains("nothing was written"));
        QCOMPARE(QDir(studio.scratch.path("game")).entryList(QDir::Files).size(), 2);
        QCOMPARE(readBytes(sheet), rows);
    }

    void islandsAtNightGivesFiveTables() {
        NEEDS_REFERENCE_DATA();
        Studio studio({ui::encountersTool()});
        studio.open(referencePath("encounters/islands"));
        QTRY_COMPARE(studio.find<QComboBox>("location")->count(), 5);
        toggleCondition(studio, "Night");
        QTRY_COMPARE(column(studio, "rollTable", 0), QStringList({"1–18", "19–55", "56–73", "74–82", "83–100"}));
        exportTables(studio, "csv");
        QCOMPARE(QDir(studio.scratch.path("out")).entryList(QDir::Files).size(), 5);
        QVERIFY(readBytes(studio.scratch.path("out/random_table-Derik's_Island-Night.csv"))
                    .contains("Pirate_squad,1,18,0.181818,,"));
    }

    void aNewCampaignIsEditedRolledAndSaved() {
        Studio studio({ui::encountersTool()});
        studio.press("Ctrl+N");
        QTRY_COMPARE(column(studio, "rollTable", 1), QStringList({"Wolf pack", "Bandits"}));
        studio.find<QLineEdit>("seed")->setFocus();
        studio.press("Ctrl+A");
        studio.type("butternut");
        studio.press("F5");
        studio.click("copyLogButton");
        QCOMPARE(QApplication::clipboard()->text(), "Seed butternut\nOld Wood, 55 on d100: 5 × Wolf pack.");
        studio.click("copyTableButton");
        QVERIFY(QApplication::clipboard()->text().contains("1–67\tWolf pack\t2d4\t67.0%\n"));

        showPage(studio, "lists", 4);
        studio.clickCell(studio.find<QTableView>("matrix"), 2, 0);
        QTRY_COMPARE(column(studio, "rollTable", 1).size(), 3);
        showPage(studio, "lists", 2);
        studio.typeInCell(studio.find<QTableView>("tagsTable"), 1, 0, "Forest");
        QCOMPARE(column(studio, "locationsTable", 1), QStringList({"Forest", "Forest"}));
        studio.press("Ctrl+Z");
        QCOMPARE(column(studio, "locationsTable", 1), QStringList({"Forest", "Forest, Road"}));

        showPage(studio, "lists", 0);
        studio.typeInCell(studio.find<QTableView>("encountersTable"), 0, 1, "x?");
        QTRY_VERIFY(studio.find<ui::Notice>("tableNotice")->text().contains("stale"));
        QCOMPARE(column(studio, "rollTable", 1).size(), 3);
        studio.saveAs(studio.scratch.path(), "json");
        QCOMPARE(
            encounters::loadCampaign(studio.scratch.path())->entries(encounters::ListKind::Encounters).first().factor,
            "x?");
    }

    void theExampleHasAGraphAnOverviewAndAPreview() {
        Studio studio({ui::encountersTool()});
        QTRY_VERIFY(!column(studio, "rollTable", 1).isEmpty());
        QCOMPARE(describe(studio.tab().problems()), QString());
        toggleCondition(studio, "Day");
        toggleCondition(studio, "Night");
        QTRY_VERIFY(column(studio, "rollTable", 6).join(u' ').contains("Night"));
        QVERIFY(!column(studio, "rollTable", 6).join(u' ').contains("Day"));
        studio.press("F5");
        studio.screenshot("encounters");
        showPage(studio, "views", 3);
        showPage(studio, "lists", 4);
        studio.screenshot("encounters-graph");
        studio.find<QWidget>("wholeCampaign")->setFocus();
        studio.press("Space");
        QVERIFY(studio.find<QWidget>("graph")->accessibleDescription().startsWith("12 locations"));
        showPage(studio, "lists", 2);
        studio.screenshot("encounters-whole-graph");
        showPage(studio, "views", 4);
        QCOMPARE(studio.find<QTreeWidget>("overview")->topLevelItem(2)->childCount(), 12);
        studio.screenshot("encounters-overview");

        studio.press("Ctrl+P");
        QTRY_COMPARE(studio.find<QWidget>("handoutPreview")->accessibleDescription(), "1 page");
        QVERIFY(!QApplication::activeModalWidget());
        showPage(studio, "lists", 3);
        studio.clickCell(studio.find<QTableView>("tablesTable"), 4, 1);
        studio.screenshot("encounters-handout");
        showPage(studio, "lists", 0);
        showPage(studio, "views", 1);
        studio.screenshot("encounters-journey");
    }

    void aSubTableIsAddedCompletedAndRenamed() {
        Studio studio({ui::encountersTool()});
        studio.press("Ctrl+N");
        auto* encounters = studio.find<QTableView>("encountersTable");
        studio.typeInCell(encounters, 1, 0, "Bandits, {table:Mood}");
        QTRY_VERIFY(idsOf(studio.tab().problems()).contains("unknown-table"));
        studio.clickCell(encounters, 1, 1);
        QTest::mouseClick(studio.find<ui::Notice>("fix")->findChild<QPushButton*>(), Qt::LeftButton);
        studio.type("hungry");
        studio.press("Return");
        studio.typeInCell(studio.find<QTableView>("tablesTable"), 0, 0, "Temper");
        QTRY_COMPARE(column(studio, "rollTable", 1), QStringList({"Wolf pack", "Bandits, [Temper]"}));

        showPage(studio, "lists", 0);
        studio.clickCell(encounters, 0, 0);
        studio.type("Wolves, {te");
        studio.press("Down");
        studio.press("Return");
        studio.type("!");
        studio.press("Return");
        QCOMPARE(column(studio, "encountersTable", 0).first(), "Wolves, {table:Temper}!");
        studio.press("Up");
        QTRY_VERIFY(studio.find<QLabel>("samples")->text().endsWith("Wolves, hungry!"));
    }

    void aMonsterListGivesAJourneyAndItsHandout() {
        Studio studio({ui::encountersTool()});
        studio.open(studio.scratch.write("monsters.csv", "Monster,CR,Environment\nWolf,1/4,Forest\nBoar,1/4,Forest\n"
                                                         "Owlbear,3,Forest\nDragon,17,Forest\n"));
        QTRY_COMPARE(column(studio, "rollTable", 1).size(), 4);
        QCOMPARE(column(studio, "rollTable", 2), QStringList({"1/4", "1/4", "3", "17"}));
        QVERIFY(studio.find<QTableView>("rollTable")->isColumnHidden(3)); // No quantities.
        studio.typeOver("where", "CR <= 3");
        studio.find<QComboBox>("die")->setCurrentText("d2");
        QTRY_VERIFY(studio.find<QCheckBox>("overflow")->isVisible());
        studio.find<QCheckBox>("overflow")->setFocus();
        studio.press("Space");
        QTRY_COMPARE(column(studio, "rollTable", 1), QStringList({"Wolf", "Roll on Forest 2"}));

        studio.press("F6");
        QTRY_VERIFY(studio.find<ui::Notice>("journeyNotice")->text().contains("the route is empty"));
        studio.type("Forest");
        studio.press("Return");
        studio.typeInCell(studio.find<QTableView>("route"), 0, 1, "3");
        studio.typeOver("watches", "Day, Night");
        studio.typeOver("check", "100%");
        studio.press("F6");
        QTRY_COMPARE(column(studio, "journeyLines", 2).size(), 6);
        QStringList lines = column(studio, "journeyLines", 2);

        studio.clickCell(studio.find<QTableView>("journeyLines"), 3, 2);
        studio.press("F7");
        QTRY_VERIFY(column(studio, "journeyLines", 2)[3] != lines[3]);
        lines[3] = column(studio, "journeyLines", 2)[3];
        QCOMPARE(column(studio, "journeyLines", 2), lines);
        const QString challenge = lines[3] == u"Owlbear" ? "CR 3" : "CR 1/4";
        QCOMPARE(column(studio, "journeyLines", 3)[3], challenge);
        studio.press("Shift+F7");
        studio.click("copyJourneyButton");
        QVERIFY(QApplication::clipboard()->text().contains("- Night: ~~**" + lines[3] + "** — " + challenge +
                                                           "~~\n\n### Day 3: Forest"));
        studio.press("Ctrl+Z");

        QVERIFY(QDir().mkpath(studio.scratch.path("game")));
        studio.saveAs(studio.scratch.path("game"), "csv");
        const encounters::Log log = encounters::loadCampaign(studio.scratch.path("game")).value.value().log;
        QCOMPARE(log.journeys.first().watches[3].meeting->name, lines[3]);
        QVERIFY(!log.journeys.first().watches[3].isStruck);
        studio.exportTo(studio.scratch.path("handout.pdf"), "handout");
        QVERIFY(readBytes(studio.scratch.path("handout.pdf")).startsWith("%PDF"));
    }

    void aLargeMonsterListShowsWholeRangesAndNoEmptyColumns() {
        QByteArray list = "name,environment,unique\nOld One,forest,unique\n";
        for (int i = 0; i < 110; ++i)
            list += "Beast " + QByteArray::number(i) + ",forest,\n";
        Studio studio({ui::encountersTool()});
        studio.open(studio.scratch.write("monsters.csv", list));
        QTRY_COMPARE(column(studio, "rollTable", 0).size(), 111);
        QCOMPARE(column(studio, "rollTable", 0).last(), "992–1000");
        const QAbstractItemView* table = studio.find<QTableView>("rollTable");
        const QModelIndex last = table->model()->index(110, 0);
        QVERIFY(table->visualRect(last).width() >= table->sizeHintForIndex(last).width());

        const QAbstractItemModel* encounters = studio.find<QTableView>("encountersTable")->model();
        QCOMPARE(encounters->headerData(1, Qt::Horizontal).toString(), "Factor");
        QCOMPARE(column(studio, "locationsTable", 1), QStringList{"d1000"});
        QCOMPARE(describe(studio.tab().problems()), QString());
        QCOMPARE(encounters->index(0, 5).data(Qt::CheckStateRole).toInt(), Qt::Checked);
    }

    void aMessyImportStaysReadable() {
        QByteArray list = "Monster,Environment\nWolf,\"Urban, Hill\"\nOwl,\"Swamp, Coast, Forest, Desert, Arctic\"\n"
                          "Wolf,\"Hill, Forest\"\n";
        for (int i = 0; i < 30; ++i)
            list += "Stray " + QByteArray::number(i) + ",\n";
        Studio studio({ui::encountersTool()});
        studio.open(studio.scratch.write("monsters.csv", list));
        QTRY_COMPARE(idsOf(studio.tab().problems()), QStringList({"repeated-name", "no-tags", "never-appears"}));
        QVERIFY(studio.tab().problems().last().cause.endsWith("(and 29 more like it)"));
        const QAbstractItemModel* rows = studio.find<QTableView>("encountersTable")->model();
        QVERIFY(rows->index(31, 2).data(ui::TableModel::SeverityRole).isValid());
        QCOMPARE(column(studio, "encountersTable", 2).first(), "Urban, Hill, Forest");

        const QTreeWidgetItem* terrains = studio.find<QTreeWidget>("conditions")->topLevelItem(0);
        QCOMPARE(terrains->child(0)->text(0), "Arctic");
        QCOMPARE(terrains->child(6)->text(0), "Urban");
    }

    void namesStayInSightBesideFarColumns() {
        Studio studio({ui::encountersTool()});
        auto* table = studio.find<QTableView>("encountersTable");
        auto* names = table->findChild<QTableView*>("frozenColumn");
        studio.clickCell(table, 0, 0);
        QVERIFY(!names->isVisible());
        studio.press("End");
        studio.press("PgDown");
        studio.press("PgDown");
        QVERIFY(names->isVisible());
        QVERIFY(table->rowAt(0) > 0);
        QTRY_COMPARE(names->rowAt(0), table->rowAt(0));
        studio.screenshot("encounters-frozen");
        while (table->currentIndex().column() > 2) {
            studio.press("Left");
            QVERIFY(table->visualRect(table->currentIndex()).left() >= names->width());
        }

        const int row = table->currentIndex().row();
        studio.press("End");
        studio.clickCell(names, row, 0);
        studio.type("Troll");
        studio.press("Return");
        QCOMPARE(column(studio, "encountersTable", 0)[row], "Troll");
        QVERIFY(!names->isVisible());
    }

    void aSubTableIsTypedLineByLine() {
        Studio studio({ui::encountersTool()});
        studio.press("Ctrl+N");
        showPage(studio, "lists", 3);
        studio.clickCell(studio.find<QTableView>("tablesTable"), 0, 0);
        studio.type("Mood");
        studio.press("Tab");
        for (const char* text : {"hungry", "asleep", "lost"}) {
            studio.type(text);
            studio.press("Return");
        }
        QCOMPARE(column(studio, "tablesTable", 0), QStringList(3, "Mood"));
        QCOMPARE(column(studio, "tablesTable", 1), QStringList({"hungry", "asleep", "lost"}));
    }

    void aNewSeedGoesToTheViewThatIsShown() {
        Studio studio({ui::encountersTool()});
        const auto seeds = [&studio] {
            return QStringList{studio.find<QLineEdit>("seed")->text(), studio.find<QLineEdit>("journeySeed")->text()};
        };
        studio.typeOver("seed", "table");
        showPage(studio, "views", 1);
        studio.typeOver("journeySeed", "journey");
        studio.press("Ctrl+R");
        const QStringList afterOne = seeds();
        QCOMPARE(afterOne[0], "table");
        QVERIFY(afterOne[1] != u"journey");

        showPage(studio, "views", 0);
        studio.press("Ctrl+R");
        QVERIFY(seeds()[0] != u"table");
        QCOMPARE(seeds()[1], afterOne[1]);
    }

    void theHandoutTakesAllLocationsTheRouteOrOne() {
        Studio studio({ui::encountersTool()});
        studio.open(studio.scratch.write("monsters.csv",
                                         "Monster,Environment,Only When,Quantity\n"
                                         "Wolf,any,,2d4\nOwl,Forest,Night,\nToad,Swamp,,\nGoat,Hill,,\n"));
        QTRY_COMPARE(studio.find<QComboBox>("location")->count(), 3);
        showPage(studio, "views", 1);
        for (int row = 0; const char* place : {"hill", "Forest", "Hill"})
            studio.typeInCell(studio.find<QTableView>("route"), row++, 0, place);
        studio.typeOver("watches", "Day, Night");
        studio.typeOver("check", "100%");
        studio.press("F6");
        QTRY_COMPARE(column(studio, "journeyLines", 2).size(), 6);
        const auto* lines = studio.find<QTableView>("journeyLines");
        QVERIFY(lines->isColumnHidden(3));
        QTRY_VERIFY(lines->columnWidth(2) > 2 * lines->columnWidth(0));

        studio.press("Ctrl+P");
        QCOMPARE(pagesOfHandout(studio, "All locations"), 3);
        QCOMPARE(pagesOfHandout(studio, "The route"), 2);
        QCOMPARE(pagesOfHandout(studio, "This location"), 1);
    }
};

CHANCERY_TEST(TestEncountersTab)

} // namespace chancery::test

#include "TestEncountersTab.moc"
