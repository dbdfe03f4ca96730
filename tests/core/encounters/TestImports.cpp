#include "core/encounters/ExtraColumns.h"
#include "core/encounters/Merge.h"
#include "core/encounters/exports/Exports.h"
#include "core/encounters/files/CampaignFiles.h"
#include "core/encounters/files/Snapshot.h"
#include "core/encounters/formats/Formats.h"
#include "core/sheets/codecs/Workbooks.h"
#include "tests/support/Test.h"

#include <QRandomGenerator>

namespace chancery::test {

using namespace encounters;

class TestImports : public QObject {
    Q_OBJECT

    static Result<Campaign> imported(const QString& name, const QByteArray& bytes, const ImportOptions& options = {}) {
        const FormatTable<Campaign> formats = campaignFormats(options);
        return formatToRead(formats, name, bytes)->read(bytes, name);
    }

    static TableSet tablesOf(const Campaign& campaign, const QString& die = {}) {
        return makeTables(makeCatalog(campaign).value.value(), {}, {TableDie::parse(die).value});
    }

    /// "Wood d6: 1-2 Boar, 3-6 Fog", with "; " between locations.
    static QString gist(const TableSet& set) {
        QStringList tables;
        for (const Table& table : set.tables) {
            QStringList rows;
            for (const Row& row : table.rows)
                rows << rangeText(row.range, u'-') + u' ' + set.encounter(row).name;
            tables << set.location(table).name + u' ' + table.die.name + ": " + rows.join(", ");
        }
        return tables.join("; ");
    }

    static QString gist(const Result<Campaign>& campaign) {
        return campaign ? gist(tablesOf(*campaign)) : describe(campaign.diagnostics);
    }

    static QByteArray workbookOf(const QList<std::pair<QString, QString>>& sheets) {
        sheets::Workbook workbook;
        for (const auto& [title, text] : sheets) {
            workbook.grids.append({title});
            for (const QString& line : text.split(u'\n'))
                workbook.grids.last().rows.append({0, line.split(u',')});
        }
        return *sheets::writeXlsx(workbook);
    }

    static QString extrasOf(const Campaign& campaign) {
        const EntryList& list = campaign.list(ListKind::Encounters);
        QStringList cells;
        for (const ExtraColumn& column : extraColumns(list, ListKind::Encounters))
            cells << column.heading + u'=' + extraCell(list.entries.last(), column);
        return cells.join(u' ');
    }

private slots:
    void warnsOfWhatItMayMisread_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("warnings");
        const auto row = [](const char* name, const QByteArray& text, const char* ids) {
            QTest::newRow(name) << text << ids;
        };
        row("weights beside ranges.csv", "d4,Result,Weight\n1-3,Imp,1\n4,Orc,5\n", "ignored-weights");
        row("chances beside ranges.csv", "d4,Result,Chance\n1-3,Imp,75%\n4,Orc,25%\n", "");
        row("two weights.csv", "Name,Chance,Weight\nImp,75%,1\nOrc,25%,5\n", "ignored-weights");
        row("remark under a book.txt", "d4 Encounter\n1-3 Imp\n4 Orc\nRoll twice when it is dark.\n", "prose-row");
        row("wrapped result.txt", "d4 Encounter\n1-3 Imp\n4 Orc with a\nsack of old boots.\n", "");
        row("remark in a list.txt", "Imp\nOrc\nHag\nBoar\nRoll twice when it is dark.\n", "prose-row");
        row("remark in a sheet.csv", "d4,Result,Notes\n1-3,Imp,\n4,Orc,\n,,Roll twice\n", "prose-row");
        row("short of 100.csv", "Roll,Result\n01-50,Imp\n51-95,Orc\n", "odd-die");
        row("a d20.csv", "Roll,Result\n1-10,Imp\n11-20,Orc\n", "");
    }
    void warnsOfWhatItMayMisread() {
        QFETCH(QByteArray, text);
        QFETCH(QString, warnings);
        const Result<Campaign> campaign = imported(QTest::currentDataTag(), text);
        QCOMPARE(idsOf(campaign.diagnostics + makeCatalog(campaign.value.value()).diagnostics).join(u' '), warnings);
    }

    void givesTheTables_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("tables");
        const auto row = [](const char* file, const char* text, const char* tables) {
            QTest::newRow(file) << text << tables;
        };
        row("dashes.csv", "d%,Result\n01–05,A\n6 to 95,B\n96−00,A", "dashes d100: 1-5 A, 6-95 B, 96-100 A");
        row("open.csv", "Roll (d8);Monster\n5+;B\n1 - 3;A\n4.;C", "open d8: 1-3 A, 4 C, 5-8 B");
        row("chat.csv", "```csv\nd2,Name\n1-2,A\n```", "chat d2: 1-2 A");
        row("zero.csv", "d10,Event\n1-9,A\n0,B", "zero d10: 1-9 A, 10 B");
        row("from zero.csv", "Range,Name\n00-04,A\n05-99,B", "from zero d100: 1-5 A, 6-100 B");
        row("d66.csv", "Roll,Name\n11-36,A\n41-66,B", "d66 d66: 11-36 A, 41-66 B");
        row("ends.csv", "Name,Min,Max,Rarity\nA,3,10,odd\nB,11,18,", "ends 3d6: 3-10 A, 11-18 B");
        row("no header.tsv", "1-2\tMonster\t2d4\n3-4\tB\t1", "no header d4: 1-2 Monster, 3-4 B");
        row("title.csv", "Encounters\n\nName,Day,Night\nA,1-4,-\nB,,1-6", "Day d4: 1-4 A; Night d6: 1-6 B");
        row("folded.csv", "d4,Name,,d4,Name\n1,A,,3,C\n2,B,,4,D", "folded d4: 1 A, 2 B, 3 C, 4 D");
        row("dice.csv", "Name,Wood (2d4),Fen (d4)\nA,2-8,1-4", "Wood 2d4: 2-8 A; Fen d4: 1-4 A");
        row("results.csv", "d2,Wood,d4,Fen\n1,A,1-3,C\n2,B,4,D", "Wood d2: 1 A, 2 B; Fen d4: 1-3 C, 4 D");
        row("notes.csv", "d2,Description\n1,A\n2,B", "notes d2: 1 A, 2 B");
        row("terrains.csv", "Region,d2,Name\nWood,1,A\n,2,B\nFen,1-2,A", "Wood d2: 1 A, 2 B; Fen d2: 1-2 A");
        row("one terrain.csv", "Region,d2,Name\nWood,1,A\nFen,2,B", "one terrain d2: 1 A, 2 B");
        row("chances.csv", "Name,%\nA,25%\nA,75\nTotal,100%", "chances d100: 1-25 A, 26-100 A");
        row("chance ranges.csv", "Chance,Name\n01-25,A\n26-00,B", "chance ranges d100: 1-25 A, 26-100 B");
        row("ticks.csv", "Name,Cities,Marsh,Range\nA,x,-,30 ft\nB,Yes,✓,",
            "Cities d100: 1-50 A, 51-100 B; Marsh d100: 1-100 B");
        row("tags.csv", "Name,Tags,Rarity\nA,Fen,3\n,Wood,\nB,all,1",
            "Fen d100: 1-75 A, 76-100 B; Wood d100: 1-75 A, 76-100 B");
        row("counted.txt", "2d6 goblins\n3 ogres, hungry\n\"Help!\nd4 bats",
            "counted d4: 1 2d6 goblins, 2 3 ogres, hungry, 3 \"Help!, 4 d4 bats");
        row("book.txt", "Wood\nd4 Encounter\n1–3 A and\n2d6 more\n4 B\n\nFen\nd2 Sight\n1 C\n2 D",
            "Wood d4: 1-3 A and 2d6 more, 4 B; Fen d2: 1 C, 2 D");
        row("rows.txt", "01-05\u00A0Wolves\n06-00 Rain", "rows d100: 1-5 Wolves, 6-100 Rain");
        row("same.md", "# A\n|d2|X|\n|-|-|\n|1-2|B|\n\n|d2|X|\n|-|-|\n|1-2|C|", "A d2: 1-2 B; A 2 d2: 1-2 C");
        row("foundry.json",
            "[{\"name\": \"W\", \"formula\": \"1d6*10+1d6\", \"results\": [{\"range\": [11, 66], \"text\": "
            "\"@UUID[Actor.a]{Orc}\"}, {\"range\": [11, 66], \"name\": \"Wolf\"}]}]",
            "W d66: 11-66 Orc + Wolf");
        row("records.json", "{\"v\": 1, \"all\": [{\"name\": \"A\", \"habitats\": [\"Fen\", \"Sea\"]}]}",
            "Fen d100: 1-100 A; Sea d100: 1-100 A");
    }

    void givesTheTables() {
        QFETCH(QString, text);
        QFETCH(QString, tables);
        for (const TextVariant& variant : savedVariants(text))
            QCOMPARE(gist(imported(QTest::currentDataTag(), variant.bytes)), tables);
    }

    void savingAnImportKeepsItsTables_data() { givesTheTables_data(); }

    void savingAnImportKeepsItsTables() {
        QFETCH(QString, text);
        const Campaign campaign = *imported(QTest::currentDataTag(), text.toUtf8());
        QTEST(gist(fromSnapshot(toSnapshot(campaign))), "tables");
        for (const Format<Campaign>& format : campaignFormats()) {
            if (!format.write)
                continue;
            const Scratch scratch;
            const QString path = scratch.path(format.info.isFolder ? QString() : "a.xlsx");
            QCOMPARE(describe(writeFiles(*format.write(campaign, path))), "");
            const Result<OpenedCampaign> again = openCampaign(path);
            VERIFY_RESULT(again);
            QTEST(gist(again->campaign), "tables");
            QCOMPARE(extrasOf(again->campaign), extrasOf(campaign));
        }
    }

    void namesEachFault_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* text, const char* message) {
            QTest::newRow(name) << QByteArray(text) << message;
        };
        row("gap", "d8,Name\n1-2,A\n5-8,B", "a.csv: row 3: error: there is a gap: no row has 3–4");
        row("gap at the end", "d8,Name\n1-2,A\n3-7,B", "a.csv: row 3: error: there is a gap: no row has 8");
        row("blank result", "d8,Name\n1-2,\n3-8,B", "a.csv: row 2: error: there is a gap: the result for 1–2");
        row("overlap", "d8,Name\n4-8,B\n1-5,A",
            "a.csv: row 2: error: there is an overlap: both \"A\" and \"B\" have 4–5");
        row("date", "d8,Name\n2-Jan,A\n3-8,B", "a.csv: row 2: error: the range \"2-Jan\" is a date");
        row("backwards", "d8,Name\n1,A\n8-2,B", "a.csv: row 3: error: the range \"8-2\" runs backwards");
        row("off the die", "d66,Name\n11-17,A\n21-66,B", "a.csv: row 2: error: the range \"11-17\" is off the die");
        row("words", "d8,Name\n1-7,A\nelse,B", "a.csv: row 3: error: \"else\" is not a range");
        row("which die", "Roll,Name\n2-9,A\n10-20,B", "a.csv: row 1: error: the numbers run from 2 to 20");
        row("which top", "Roll,Name\n1-8,A\n9+,B", "a.csv: row 1: error: the numbers run from 1 to 9");
    }

    void namesEachFault() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        for (const QString die : {"", "d100"}) {
            const TableSet set = tablesOf(*imported("a.csv", text), die);
            QCOMPARE(set.problems().size(), 1);
            QCOMPARE(describe(set.problems()).left(message.size()), message);
            QVERIFY(set.tables.first().rows.isEmpty());
        }
    }

    void anotherDieGoesByTheOdds() {
        const Campaign campaign = *imported("a.csv", "2d6,Name\n2-4,A\n5-12,B");
        QCOMPARE(gist(tablesOf(campaign, "d6")), "a d6: 1 A, 2-6 B");
        QCOMPARE(gist(tablesOf(campaign, "d6+d6")), "a d6+d6: 2-4 A, 5-12 B");
    }

    void exportsImportWithTheSameRanges() {
        QRandomGenerator random(1);
        for (const QString name : {"d20", "d100", "d66", "2d6", "3d6"}) {
            const QList<TableDie::Face> faces = TableDie::parse(name)->faces;
            QString text = name + ",Name\n";
            for (qsizetype first = 0, last = 0; first < faces.size(); first = last + 1) {
                last = std::min<qsizetype>(first + random.bounded(2), faces.size() - 1);
                text += QString("%1-%2,Orc %1\n").arg(faces[first].label).arg(faces[last].label);
            }
            const TableSet set = tablesOf(*imported("Wood.csv", text.toUtf8()));
            for (const QString format : {"csv", "classic-csv", "xlsx", "foundry", "obsidian", "homebrewery"}) {
                const OutputFile file = exportTables({set}, format, {})->first();
                QCOMPARE(gist(imported("Wood." + QFileInfo(file.path).suffix(), file.bytes)), gist(set));
            }
        }
    }

    void aWorkbookHasATableToASheet() {
        const Result<Campaign> campaign = imported("a.xlsx", workbookOf({{"Read me", "Roll well"},
                                                                         {"Low", "Name,Habitat\nOrc,Fen"},
                                                                         {"High", "Name,Habitat\nOrc,Sea\nHag,Fen"}}));
        QCOMPARE(gist(campaign), "Fen d100: 1-100 Orc; Sea d100: 1-100 Orc; Fen 2 d100: 1-100 Hag");
        QVERIFY(describe(campaign.diagnostics).endsWith("Read me"));
    }

    void theUserChoosesRoles() {
        const QByteArray text = "Critter,Found in,Weight,CR\nCrab,Beach,2 lb,1/4";
        sheets::Survey survey;
        QVERIFY(gist(imported("a.csv", text, {.survey = &survey})).contains("--column"));
        QVERIFY(survey.isUnsure);

        sheets::ReadChoices choices{.columns = {{"critter", "name"}, {"FOUND IN", "tag"}, {"Weight", "ignore"}}};
        QCOMPARE(gist(imported("a.csv", text, {choices})), "Beach d100: 1-100 Crab");
        QCOMPARE(extrasOf(*imported("a.csv", text, {choices})), "CR=1/4");
        choices.columns << sheets::ColumnChoice{"Tally", "quantity"};
        QCOMPARE(idsOf(imported("a.csv", text, {choices}).diagnostics), {"unknown-column"});
        QCOMPARE(gist(imported("a.csv", "orc,city,5\nhag,city,6", {{{}, {{"column 2", "tag"}}, true}})),
                 "city d100: 1-50 orc, 51-100 hag");
    }

    void onlyAWholeCampaignOpensItsFolder() {
        const Scratch scratch;
        const QString list = scratch.write("encounters_list.csv", "name,tag\nOrc,Fen");
        QVERIFY(openCampaign(list)->isImport);
        QVERIFY(!openCampaign(list, {}, Gaps::Supply)->isImport);
        QVERIFY(describe(openCampaign(scratch.path()).diagnostics).endsWith("alone: encounters_list.csv"));

        scratch.write("locations_list.csv", "name,tag\nMire,Fen");
        QCOMPARE(gist(openCampaign(list)->campaign), "Mire d100: 1-100 Orc");
        QVERIFY(openCampaign(scratch.write("wood.csv", "d2,Name\n1-2,Elk"))->isImport);
    }

    void addingNamesWhatWasThere() {
        Campaign campaign = *imported("a.csv", "Name,Habitat,CR\nOrc,Fen,1");
        QVERIFY(describe(addCampaign(campaign, *imported("b.csv", "Name,Page,Habitat,CR\norc,1,Fen,2\nHag,7,Fen,3")))
                    .endsWith("left out: orc, Fen"));
        QCOMPARE(extrasOf(campaign), "CR=3 Page=7");
        QVERIFY(describe(addCampaign(campaign, *imported("Fen.csv", "d2,Name\n1-2,Orc"))).endsWith("Fen 2"));
        QCOMPARE(gist(campaign), "Fen d100: 1-50 Orc, 51-100 Hag; Fen 2 d2: 1-2 Orc");
    }

    void pastedTextIsATableOnlyIfItSaysSo() {
        for (const QString text :
             {"Name\tFactor\nOrc\t2", "1-3 Orc\n4 Hag", "1-3\tOrc\n4\tHag", "|d2|X|\n|-|-|\n|1-2|A|"}) {
            QVERIFY2(isTableText(text, ListKind::Encounters), qPrintable(text));
            const Result<Campaign> pasted = readTableText(text, ListKind::Encounters, "Pasted");
            QCOMPARE(pasted->entries(ListKind::Locations).size(), text.startsWith("Name") ? 0 : 1);
        }
        for (const QString text : {"Orc\t2\nHag\t1", "3 orcs\n4 hags", "Monster", "1-3\n4-6"})
            QVERIFY2(!isTableText(text, ListKind::Encounters), qPrintable(text));
    }

    void saveLeavesUntouchedCellsAlone() {
        const Scratch scratch;
        const QByteArray bytes = "name,tag,Bonus,Sum\n+1 sword ,Fen;Sea,-1,=C2*2\n'+2 axe,\"Fen,Sea\",'-1,-\n";
        scratch.write("encounters_list.csv", bytes);
        scratch.write("locations_list.csv", "name,tag\nMire,Fen\n");
        const Campaign campaign = *fromSnapshot(toSnapshot(*loadCampaign(scratch.path())));
        QCOMPARE(campaignToFiles(campaign, SaveForm::AsOpened, {})->first().bytes, bytes);
        QVERIFY(exportTables({tablesOf(campaign)}, "csv", {})->first().bytes.contains("\n'+1 sword,"));
    }

    void recoveryFilesOfEachVersionOpen() {
        const auto sample = [](const char* name) {
            return gist(fromSnapshot(readBytes(sourcePath("tests/core/encounters/samples/") + name)));
        };
        QCOMPARE(sample("snapshot-1.json"), "Mire d100: 1-100 Orc");
        QCOMPARE(sample("snapshot-2.json"), "Mire d4: 1-3 Orc, 4 Hag");
    }
};

CHANCERY_TEST(TestImports)

} // namespace chancery::test

#include "TestImports.moc"
