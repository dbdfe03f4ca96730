#include "core/bingo/Fields.h"
#include "core/bingo/editing/Edits.h"
#include "tests/core/bingo/Lists.h"

#include <QDir>

namespace chancery::test {

using namespace bingo;

class TestFormats : public QObject {
    Q_OBJECT

    static Result<OutputFiles> written(const GoalList& list, const QString& format, const QString& path = "out") {
        return formatById(listFormats(), format)->write(list, path);
    }

private slots:
    void version1OpensAndSavesUnchanged() {
        const QByteArray bytes = readBytes(sourcePath("tests/core/bingo/samples/version-1.bingo"));
        const Result<GoalList> list = readChancery(bytes, {});
        VERIFY_RESULT(list);
        QCOMPARE(list->goals[1].tier, noTier);
        QCOMPARE(writeChancery(*list), bytes);
        QCOMPARE(idsOf(readChancery(QByteArray(bytes).replace("\"version\": 1", "\"version\": 4"), {}).diagnostics),
                 QStringList{"newer-version"});
    }

    void aListComesBackWhole_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("simple") << QByteArray(R"(["a",null,{"z":1,"name":"b"}])");
        QTest::newRow("ladx") << QByteArray(R"([{"name":"a","group":""}])");
        QTest::newRow("isaac") << QByteArray(R"([[{"name":"a"}],[],7,[null]])");
        QTest::newRow("srl-v5") << QByteArray(R"({"2":[{"name":"a"}],"note":"kept","1":[]})");
        QTest::newRow("synergen") << QByteArray(R"({"7":{},"bingoTypes":{},"b":{},"maxScore":1.5,"a":{}})");
        QTest::newRow("oot") << QByteArray(
            R"({"info":{"combined":"true"},"short":{"1":[{"id":"s"}]},"normal":{"1":[{"id":"n"}]}})");
    }
    void aListComesBackWhole() {
        QFETCH(QByteArray, text);
        GoalList list = *readJsonList(text, {});
        QCOMPARE(infoOf(list.generator).id, QTest::currentDataTag());
        QCOMPARE(describe(written(list, "json").diagnostics), "");
        setMode(list, "short");
        QCOMPARE(compactJson(assemble(*readChancery(writeChancery(list), {}))), text);
    }

    void realListsComeBackWhole() {
        NEEDS_REFERENCE_DATA();
        for (const QFileInfo& file : QDir(referencePath("bingo/lists")).entryInfoList(QDir::Files)) {
            const Json original = json(readBytes(file.filePath()));
            QVERIFY2(assemble(takeApart(original, inferGenerator(original))) == original, qPrintable(file.fileName()));
        }
    }

    void filesOpenHoweverTheyWereSaved_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("a.txt") << "Café stop\n\n  Ring, then run \n";
        QTest::newRow("pasted.txt") << "[\"Café stop\",\n\"Ring, then run\"]\n";
        QTest::newRow("a.json") << "[{\"name\": \"Café stop\"},\n\"Ring, then run\"]\n";
        QTest::newRow("a.csv") << "Our goals;;\n\nTier;Goal;Types\n1.0;Café stop;food\n2;Ring, then run;\"a, b\"\n";
        QTest::newRow("column.csv") << "Goal\nCafé stop\nRing, then run\n";
        QTest::newRow("headless.tsv") << "Café stop\n\"Ring, then run\"\n";
        QTest::newRow("a.bingo") << R"({"format": "chancery-bingo", "version": 1, "generator": "simple",)"
                                    "\n"
                                    R"("goals": [{"goal": "Café stop"}, {"goal": "Ring, then run"}]})";
    }
    void filesOpenHoweverTheyWereSaved() {
        QFETCH(QString, text);
        const Scratch scratch;
        for (const TextVariant& variant : savedVariants(text)) {
            const Result<OpenedList> opened = openList(scratch.write(QTest::currentDataTag(), variant.bytes));
            VERIFY_RESULT(opened);
            QStringList names;
            for (const Goal& goal : opened->list.goals)
                names << squareText(goal, Generator::Simple);
            QCOMPARE(names, (QStringList{"Café stop", "Ring, then run"}));
        }
    }

    void aSheetKeepsItsLayout() {
        const QByteArray bytes =
            "Our goals;;;\nNotes;Difficulty;Name;Tags\nask Jo;3;Find the lamp;cave, dark\n;;'=1+1;\n";
        const Result<GoalList> list = readSpreadsheet(bytes, {});
        QCOMPARE(compactJson(list->goals.first().entry.toJson()),
                 R"({"name":"Find the lamp","Notes":"ask Jo","types":["cave","dark"]})");
        const Result<OutputFiles> files = written(*list, "csv");
        QCOMPARE(describe(files.diagnostics), "");
        QCOMPARE(files->first().bytes, bytes);
    }

    void badFilesNameThePlace() {
        QCOMPARE(readSpreadsheet("goal,tier\na,1\nb,hard\n", "a.csv").diagnostics.value(0).where.toString(),
                 "a.csv: row 3");
        QCOMPARE(readJsonList("[\n\"a\",\n]", "a.json").diagnostics.value(0).where.toString(), "a.json:3");
        QCOMPARE(idsOf(readJsonList(R"([{"name": "a", "name": "b"}])", {}).diagnostics), QStringList{"repeated-key"});
        const Scratch scratch;
        QCOMPARE(idsOf(openList(scratch.write("huge.txt", QByteArray("a\n").repeated(mostGoals + 1))).diagnostics),
                 QStringList{"limit"});
    }

    void formatsSayWhatTheyLose() {
        GoalList list = example("lantern-isles");
        QVERIFY(describe(written(list, "json").diagnostics).contains("title"));
        list.title.clear();
        for (const FormatInfo& format : savedFormats())
            QCOMPARE(written(list, format.id).diagnostics.isEmpty(), format.id != u"text");
        list.goals[0].tier = noTier;
        QVERIFY(isLoss(written(list, "json").diagnostics.value(0)));
        QVERIFY(describe(written(example("star-freighter"), "csv").diagnostics).contains("settings"));
    }

    void pasteTextMeetsTheSitesLimits() {
        GoalList list = example("lantern-isles");
        const Json pasted = json(*writePaste(list));
        QCOMPARE(pasted.items().size(), 25);
        QCOMPARE(dealt(takeApart(pasted, Generator::SrlV5), "7"), dealt(list, "7"));
        QCOMPARE(json(*writePaste(fixedList(numberedGoals(25)))).at(0)["name"].toString(), "Goal 1");
        QVERIFY(!writePaste(takeApart(numberedGoals(24), Generator::Simple)));
        QCOMPARE(writePaste(takeApart(Json::array(letteredTiers(4)), Generator::Isaac)).diagnostics.size(), 3);
        QVERIFY(!writePaste(example("star-freighter")));
    }

    void aPullRequestHasItsTestBoards() {
        GoalList list = takeApart(numberedGoals(24) << "Café", Generator::Simple);
        list.title = "102 Café's!";
        const Result<OutputFiles> files = writePullRequest(list, "fork");
        VERIFY_RESULT(files);
        QCOMPARE(files->at(1).path, "fork/bingosync-app/generators/_102_cafes_generator.js");
        QCOMPARE(files->last().path, "fork/bingosync-app/testdata/gen_output/_102_cafes/12345.json");
        QVERIFY(files->last().bytes.contains("\n        \"name\": \"Caf\\u00e9\"\n"));
        QCOMPARE(json(files->last().bytes).at(3)["name"].toString(), dealt(list, "12345")[3]);
    }
};

CHANCERY_TEST(TestFormats)

} // namespace chancery::test

#include "TestFormats.moc"
