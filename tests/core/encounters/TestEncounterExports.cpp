#include "core/common/JsonText.h"
#include "core/encounters/exports/Exports.h"
#include "core/sheets/codecs/Csv.h"
#include "tests/support/Test.h"

#include <QRegularExpression>

namespace chancery::test {

using namespace encounters;

class TestEncounterExports : public QObject {
    Q_OBJECT

    static constexpr auto awkward = "=1+1 <b>\"Big\"</b> & [[d6]] --a|b @{x} \\page %1^";

    static Campaign awkwardCampaign(int plainEncounters = 3) {
        Campaign campaign;
        campaign.entries(ListKind::Locations) = {{.name = "Forêt/Bob's [old]", .tags = {"a"}},
                                                 {.name = "Void", .tags = {"b"}}};
        campaign.entries(ListKind::Encounters) = {
            {.name = awkward, .factor = "3", .tags = {"a", "Night"}, .quantity = "2-5", .notes = "One\n| two"}};
        for (int i = 0; i < plainEncounters; ++i)
            campaign.entries(ListKind::Encounters)
                .append({.name = QString("Imp_%1").arg(i), .factor = "0.1", .tags = {"a"}});
        return campaign;
    }

    static Result<OutputFiles> exported(const QString& format, const QString& die = "d20",
                                        const Campaign& campaign = awkwardCampaign(),
                                        const ExportOptions& options = {}) {
        return exportTables(*makeTableSets(*makeCatalog(campaign), {"Night"}, {}, {*TableDie::parse(die)}), format,
                            "out", options);
    }

    static Campaign nestedCampaign() {
        Campaign campaign;
        campaign.entries(ListKind::Locations) = {{.name = "Тёмный лес", .tags = {"a"}}, {.name = "Den", .tags = {"b"}}};
        campaign.entries(ListKind::Encounters) = {
            {.name = "{dice:d4} imps, {table:Mood}", .tags = {"a", "Night"}, .quantity = "d4-2", .notes = "a_b ==c=="},
            {.name = "<Ghost> & co", .tags = {"a"}, .onlyWhen = {"Night + not Rain"}},
            {.name = "Lark", .tags = {"a"}, .onlyWhen = {"Day"}},
            {.name = "Frog", .tags = {"a"}, .onlyWhen = {"Rain"}},
            {.name = "Bear", .tags = {"b"}}};
        campaign.entries(ListKind::Tables) = {{.name = "calm", .factor = "2", .table = "Mood"},
                                              {.name = "{random:sad:wild}", .table = "Mood"}};
        return campaign;
    }

    static QString nested(const QString& format, qsizetype file = 0) {
        return QString::fromUtf8(exported(format, "d6", nestedCampaign())->at(file).bytes);
    }

private slots:
    void programsRollSubTables() {
        const Json result = (*parseJson(nested("foundry").toUtf8()))["results"].at(0);
        QCOMPARE(result["description"].toString(), "<p>[[1d4]] imps, @RollTable[Mood (Night)]{Mood}</p>"
                                                   "<p>Quantity: [[max(1, 1d4-2)]]</p><p>a_b ==c==</p>");
        QCOMPARE((*parseJson(nested("foundry", 1).toUtf8()))["name"].toString(), "Mood (Night)");

        const QString note = nested("obsidian");
        QVERIFY(
            note.contains("| 1-4 | `dice: 1d4` imps, `dice: [[random_tables-Night^mood]]` (`dice: 1d4-2`, at least 1)"
                          " - a&#95;b &#61;&#61;c&#61;&#61; |"));
        QVERIFY(note.contains("| 1-4 | calm |\n| 5-6 | `dice: [[random_tables-Night^choice]]` |\n\n^mood\n"));
        QVERIFY(note.endsWith("| 1 | sad |\n| 2 | wild |\n\n^choice\n"));

        const QString chat = nested("roll20").replace("<%%91%%>", "[").replace("<%%93%%>", "]");
        QVERIFY(chat.contains("--Temnyj-les-Night --[[1d4]] imps, [[1t[Mood-Night]]] (1d4-2, at least 1) --4 --\n"));
        QVERIFY(chat.contains("--&lt;Ghost&gt; &amp; co --2 --\n"));
        QVERIFY(chat.contains("--Mood-Night --[[1t[Mood-Night-choice]]] --2 --\n"));
        QVERIFY(chat.endsWith("--Mood-Night-choice --wild --1 --\n"));
    }

    void printSaysWhatItLeavesOut() {
        for (const QString format : {"html", "homebrewery", "obsidian"})
            QVERIFY2(nested(format).contains("Lark (Day); Frog (Rain)."), qPrintable(format));
        const QString page = nested("html");
        QVERIFY(page.contains("d4 imps, [Mood]") && page.contains("(sad / wild)"));
        QVERIFY(page.indexOf("<h2>Mood</h2>") > 0 && page.indexOf("<h2>Mood</h2>") < page.indexOf("<h2>Den"));
    }

    void aHandoutPutsTheSetsSideBySide() {
        const QList<TableSet> sets =
            *makeTableSets(*makeCatalog(nestedCampaign()), {}, {"Day", "Night"}, {*TableDie::parse("d6")});
        const OutputFiles sheets = *exportHandout(sets, "csv", "out");
        QCOMPARE(sheets.first().path, "out/random_table-Тёмный лес-Day-Night.csv");
        QCOMPARE(
            decodeText(sheets.first().bytes).text,
            "Day (d6),Night (d6),name,quantity,notes\r\n1–3,1–4,\"d4 imps, [Mood]\",\"1d4-2, at least 1\",a_b ==c==\r\n"
            "—,5–6,<Ghost> & co,,\r\n4–6,—,Lark,,\r\n");

        const QList<PrintedPage> pages = handoutPages(sets);
        QCOMPARE(pages.size(), 2);
        QCOMPARE(pages.first().first().footnote, "Only under other conditions: Frog (Rain).");
        QCOMPARE(pages.first().last().title, "Mood");
        QCOMPARE(exportHandout(sets, "homebrewery", "out")->first().bytes.count("\\page"), 1);
    }

    void everyFaceHasOneRow_data() {
        QTest::addColumn<QString>("pattern");
        QTest::newRow("csv") << ",(\\d+),(\\d+),0\\.\\d{6},";
        QTest::newRow("classic-csv") << ",(\\d+)-(\\d+)\\r";
        QTest::newRow("foundry") << "\"range\": \\[\\s*(\\d+),\\s*(\\d+)";
        QTest::newRow("obsidian") << "\\n\\| (\\d+)(?:-(\\d+))? \\| [^|\\n]* \\|(?=\\n)";
        QTest::newRow("homebrewery") << "\\n\\| (\\d+)(?:–&#8288;(\\d+))? \\| [^|\\n]* \\|(?=\\n)";
        QTest::newRow("html") << "<tr><td class=\"number\">(\\d+)(?:–(\\d+))?<";
    }
    void everyFaceHasOneRow() {
        QFETCH(QString, pattern);
        for (const char* die : {"d100", "d66", "2d6"}) {
            const Result<OutputFiles> files = exported(QTest::currentDataTag(), die);
            QCOMPARE(files->size(), 1);
            QCOMPARE(idsOf(files.diagnostics), QStringList{"no_encounters"});
            const QString text = QString::fromUtf8(files->first().bytes);
            const TableDie parsed = *TableDie::parse(die);
            for (const TableDie::Face& face : parsed.faces) {
                int rows = 0;
                for (const QRegularExpressionMatch& row : QRegularExpression(pattern).globalMatch(text))
                    rows += row.captured(1).toInt() <= face.label &&
                            face.label <= row.captured(row.lastCapturedIndex()).toInt();
                QCOMPARE(rows, 1);
            }
        }
    }

    void csvGuardsFormulasAndDates() {
        const OutputFile file = exported("csv")->first();
        QCOMPARE(file.path, "out/random_table-Forêt_Bob's [old]-Night.csv");
        QVERIFY(file.bytes.startsWith("\xEF\xBB\xBFname,low,high,probability,quantity,notes\r\n"));
        QCOMPARE(sheets::parseCsv(decodeText(file.bytes).text, u',')->at(1),
                 QStringList({u'\'' + QString(awkward), "1", "17", "0.952381", "1d4+1", "One\n| two"}));
        QVERIFY(exported("classic-csv")->first().bytes.endsWith("Imp_2,20-20\r\n"));
    }

    void foundryFollowsItsVersion() {
        const auto table = [](int version) {
            return *parseJson(exported("foundry", "d66", awkwardCampaign(), {version})->first().bytes);
        };
        QCOMPARE(table(13)["formula"].toString(), "1d6*10+1d6");
        const Json result = table(14)["results"].at(0);
        QCOMPARE(result["name"].toString().remove(wordJoiner), awkward);
        QVERIFY(!result["name"].toString().contains("[["));
        QCOMPARE(result["description"].toString(), "<p>Quantity: [[1d4+1]]</p><p>One<br>| two</p>");
        QCOMPARE(result["weight"].toInteger(), 33);
        QCOMPARE(result["_stats"]["coreVersion"].toString(), "13.341");
        QVERIFY(table(11)["results"].at(0)["type"] == Json(0));
        QString text = table(12)["results"].at(0)["text"].toString();
        QCOMPARE(text.count("[["), 1); // The quantity's.
        QVERIFY(text.remove(wordJoiner).contains("&lt;b&gt;&quot;Big&quot;&lt;/b&gt; &amp; [[d6"));
    }

    void roll20WeightsAddUpToTheDie() {
        const QStringList lines = splitLines(QString::fromUtf8(exported("roll20", "2d6")->first().bytes));
        QCOMPARE(lines.first(), "!import-table --Foret-Bobs-old-Night --hide");
        int ways = 0;
        for (const QString& line : lines.mid(1)) {
            const QStringList fields = line.split(QRegularExpression("\\s+--"));
            QCOMPARE(fields.size(), 5);
            QVERIFY(!fields[2].contains(QRegularExpression("[\\[\\]{}]")));
            ways += fields[3].toInt();
        }
        QCOMPARE(ways, 36);
    }

    void markupStaysText() {
        const QByteArray note = exported("obsidian")->first().bytes;
        QVERIFY(note.contains("`dice: [[random_tables-Night^foret-bobs-old-night]]`\n\n| dice: 1d20 | Encounter |"));
        QVERIFY(note.contains("&#92;page &#37;1&#94; (`dice: 1d4+1`) - One &#124; two |\n| 18 | Imp 0 |"));
        QVERIFY(note.endsWith("|\n\n^foret-bobs-old-night\n"));
        const QByteArray page = exported("html")->first().bytes;
        QVERIFY(!page.contains("<b>") && page.contains("No encounter is possible here"));
        const Result<OutputFiles> graph = exported("dot", "d2");
        QVERIFY(!hasErrors(graph.diagnostics));
        QVERIFY(
            graph->first().bytes.contains("label=\"=1+1 <b>\\\"Big\\\"</b> &amp; [[d6]] --a|b @{x} \\\\page %1^\"];"));
        QVERIFY(graph->first().bytes.contains("l0 -- e0 [label=\"95.2%\", penwidth=4.81];"));
        QVERIFY(graph->first().bytes.contains("splines=true"));
    }

    void homebreweryBreaksColumnsThenPages() {
        const QString text = QString::fromUtf8(exported("homebrewery", "d100", awkwardCampaign(99))->first().bytes);
        QCOMPARE(text.count("#####"), 3);
        QVERIFY(text.indexOf("|\n\n\\column\n\n#####") > 0 &&
                text.indexOf("|\n\n\\page\n\n#####") > text.indexOf("\\column"));
    }

    void fileNamesAreSafeAndDiffer() {
        Campaign campaign = awkwardCampaign();
        campaign.entries(ListKind::Locations) = {
            {.name = "A?", .tags = {"a"}}, {.name = "a*", .tags = {"a"}}, {.name = QString(90, u'é'), .tags = {"a"}}};
        const OutputFiles files = *exported("csv", "d6", campaign);
        QCOMPARE(files[1].path, "out/random_table-a_-Night-2.csv");
        QCOMPARE(files[2].path, "out/random_table-" + QString(53, u'é') + ".csv");
        const Result<OutputFiles> none = exported("csv", "d2", campaign);
        QVERIFY(none->isEmpty() &&
                describe(none.diagnostics).contains("too small, with 2 faces for 4 possible encounters; use d4"));
    }
};

CHANCERY_TEST(TestEncounterExports)

} // namespace chancery::test

#include "TestEncounterExports.moc"
