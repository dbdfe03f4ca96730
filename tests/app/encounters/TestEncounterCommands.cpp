#include "app/cli/encounters/EncounterCommands.h"
#include "tests/support/CliRun.h"
#include "tests/support/Test.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace chancery::test {

class TestEncounterCommands : public QObject {
    Q_OBJECT

    CliRun run(const QString& verb, const QStringList& words = {}) const {
        return runCli(cli::encounterCommands(), QStringList{"encounters", verb, m_scratch->path()} + words);
    }

    std::optional<Scratch> m_scratch;

private slots:
    void init() {
        m_scratch.emplace();
        QCOMPARE(run("new").status, 0);
    }

    void anImportIsReadAsToldAndNeverChanged() {
        const QString file = m_scratch->write("wood.csv", "Critter;CR;d4\n\xC2\xEE\xEB\xEA;1/4;1-4\n");
        const auto onFile = [&file](const QString& verb, const QStringList& words) {
            return runCli(cli::encounterCommands(), QStringList{"encounters", verb, file} + words);
        };
        const Json table =
            onFile("tables", {"--column", "Critter=name", "--encoding", "cp1251", "--json"}).json()["tables"].at(0);
        QCOMPARE(table["die"].toString(), "d4");
        QCOMPARE(table["rows"].at(0)["name"].toString(), "Волк");
        QCOMPARE(table["rows"].at(0)["extra"]["CR"].toString(), "1/4");
        QCOMPARE(onFile("tables", {"--column", "Critter=colour"}).status, 2);
        QCOMPARE(onFile("tables", {"--encoding", "Klingon"}).status, 2);
        QVERIFY(onFile("add", {"encounter", "Owlbear"}).err.contains("convert"));
    }

    void addsToOneFileAndRefusesFaults() {
        QCOMPARE(run("new").status, 1);
        QCOMPARE(run("add", {"encounter", "Owlbear", "--tag", "Forest,Night", "--factor", "rare"}).status, 0);
        QCOMPARE(run("add", {"encounter", "owlbear"}).status, 1);
        QCOMPARE(run("add", {"encounter", "Imp", "--factor", "often"}).status, 1);
        QCOMPARE(run("add", {"tag", "Fog", "--factor", "2"}).status, 2);
        QVERIFY(readBytes(m_scratch->path("encounters_list.csv")).endsWith("3,Owlbear,rare,Forest,\r\n3,,,Night,\r\n"));
        QVERIFY(run("tables", {"--when", "night"}).out.contains("1 shared tag × rare × Night"));
        QCOMPARE(run("check").out, "No problems.\n");
    }

    void rollsFromASeed() {
        // The seed's first draws are 55 on a d100, then 1 and 4 on two d4.
        const Json rolled = run("roll", {"--at", "old_wood", "--seed", "butternut", "--json"}).json()["rolls"].at(0);
        QVERIFY(rolled == Json::object({{"roll", 55}, {"name", "Wolf pack"}, {"quantity", 5}, {"text", "Wolf pack"}}));
        QCOMPARE(run("roll", {"--at", "Old Wod", "--json"}).json()["error"]["id"].toString(), "unknown-location");
        QCOMPARE(run("roll").status, 2);
    }

    void aJourneyGoesInTheLogOnlyWhenAsked() {
        QCOMPARE(run("add", {"table", "Mood", "--text", "calm"}).status, 0);
        QCOMPARE(run("add", {"location", "Peak", "--tag", "Rock", "--check", "100%"}).status, 0);
        QCOMPARE(run("add", {"encounter", "A {table:Mood} hermit", "--tag", "Rock", "--unique"}).status, 0);
        const auto firstWatch = [this](const QStringList& more) {
            return run("journey", QStringList{"--route", "Peak:2", "--json"} + more).json()["watches"].at(0);
        };
        QCOMPARE(firstWatch({})["encounter"]["text"].toString(), "A calm hermit");
        QCOMPARE(run("log").out, "The log is empty.\n");
        QCOMPARE(firstWatch({"--log"})["encounter"]["text"].toString(), "A calm hermit");
        QVERIFY(firstWatch({"--log"})["nothingLeft"].toBool());

        QCOMPARE(run("log", {"--strike", "1", "--reroll", "4"}).status, 0);
        QVERIFY(run("log", {"--markdown"}).out.contains("### Day 2: Peak\n\n- **A calm hermit**\n"));
        QCOMPARE(run("log", {"--strike", "5"}).status, 2);
        QCOMPARE(run("journey", {"--check", "often"}).status, 2);
        QCOMPARE(run("roll", {"--at", "Peak", "--times", "2", "--json"}).json()["rolls"].items().size(), 1);
        QCOMPARE(run("export", {"--to", "foundry", "--side-by-side"}).status, 2);
    }

    void exportsSeveralSetsAndWhatFitsASmallDie() {
        QCOMPARE(run("export", {"--to", "csv", "--die", "d2", "--each", "Day", "--each", "Night+Road"}).status, 1);
        QCOMPARE(QDir(m_scratch->path("output_tables")).entryList(QDir::Files),
                 QStringList({"random_table-Old Wood-Day.csv", "random_table-Old Wood-Road+Night.csv"}));
    }

    void aLongPdfTableRepeatsItsHeader() {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("needs pdftotext");
        QByteArray rows = "name,factor,tag\n";
        for (int i = 0; i < 100; ++i)
            rows += "=<b>Imp" + QByteArray::number(i) + "&amp;,1,Road\n";
        m_scratch->write("encounters_list.csv", rows);
        QCOMPARE(run("export", {"--to", "pdf"}).status, 0);
        QProcess reader;
        reader.start("pdftotext", {"-layout", m_scratch->path("output_tables/random_tables.pdf"), "-"});
        QVERIFY(reader.waitForFinished());
        const QString text = QString::fromUtf8(reader.readAllStandardOutput());
        for (int face = 1; face <= 100; ++face)
            QCOMPARE(text.count(QRegularExpression(QString(R"(\s%1 +=<b>Imp%2&amp; +1\.0%)").arg(face).arg(face - 1))),
                     1);
        QVERIFY(text.count(u'\f') > 1);
        QCOMPARE(text.count("Chance"), text.count(u'\f'));
    }
};

CHANCERY_TEST(TestEncounterCommands)

} // namespace chancery::test

#include "TestEncounterCommands.moc"
