#include "app/cli/bingo/BingoCommands.h"
#include "tests/core/bingo/Lists.h"
#include "tests/support/CliRun.h"

namespace chancery::test {

class TestBingoCommands : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_isles = examplePath("lantern-isles");

    static CliRun run(const QStringList& words) { return runCli(cli::bingoCommands(), QStringList{"bingo"} + words); }

private slots:
    void eachSeedHasALineAndFailuresDoNotStopTheRest() {
        const CliRun result = run({"board", m_isles, "--seed", "words", "--seeds", "7-8", "--json"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.json(0)["error"]["id"].toString(), "bad-seed");
        QCOMPARE(result.json(2)["seed"].toString(), "8");
        QCOMPARE(result.json(2)["board"].toStringList(), dealt(example("lantern-isles"), "8"));
    }

    void aGuessedGeneratorIsNamedAndTheSeedShown() {
        const CliRun result =
            run({"board", m_scratch.write("goals.txt", numberedGoals(25).join(u'\n').toUtf8()), "--explain"});
        QCOMPARE(result.status, 0);
        QVERIFY(result.err.contains("generator simple"));
        QVERIFY(result.out.startsWith("Seed ") && result.out.contains("│ Goal 25 ") &&
                result.out.contains("Drawn at random"));
    }

    void checkFailsOnlyForErrors() {
        QCOMPARE(run({"check", m_isles}).status, 0);
        const CliRun result = run({"check", m_scratch.write("few.json", R"(["a"])"), "--seeds", "5-9", "--json"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.json()["problems"].at(0)["id"].toString(), "short-list");
        QVERIFY(result.json()["problems"].at(1)["where"].toString().endsWith("seed 5"));
    }

    void exportMendsMutesAndTimes() {
        const QString list = m_scratch.write("mend.json", compactJson(numberedGoals(25) << "Two  spaces"
                                                                                        << "goal 1"));
        const QString mended = m_scratch.path("mended.bingo");
        const QStringList command{"export", list,         "--fix", "--mute", "similar-name=goal 1",
                                  "--time", "Goal 2=1,5", "-o",    mended};
        QCOMPARE(run(command + QStringList{"--dry-run"}).status, 0);
        QVERIFY(!QFile::exists(mended));
        QCOMPARE(run(command).status, 0);
        QVERIFY(run({"check", mended, "--json"}).json()["problems"].items().isEmpty());
        QCOMPARE(bingo::openList(mended)->list.goals[1].entry.text("Minutes"), "1.5");
        QCOMPARE(run({"export", list, "--mute", "short-list", "-o", mended}).status, 2);
    }

    void statsCompareWithAnEarlierList() {
        bingo::GoalList list = timedList(25);
        for (bingo::Goal& goal : list.goals)
            goal.entry.set("Minutes", 5);
        const QString before = m_scratch.write("before.bingo", bingo::writeChancery(list));
        list.goals[0].entry.set("Minutes", 8);
        const QString after = m_scratch.write("after.bingo", bingo::writeChancery(list));
        const Json gap =
            run({"stats", after, "--since", before, "--seeds", "1-5", "--json"}).json()["since"]["medianGap"];
        QCOMPARE(gap["before"].toDouble(-1), 0);
        QCOMPARE(gap["after"].toDouble(), 3);
        QCOMPARE(run({"board", m_isles, "--size", "3"}).status, 2);
    }

    void statsCountEverySquare() {
        const Json stats = run({"stats", m_isles, "--seeds", "1-40", "--json"}).json();
        QCOMPARE(stats["boards"].toInteger(), 40);
        qint64 squares = 0;
        for (const Json& goal : stats["goals"].items())
            squares += goal["count"].toInteger();
        QCOMPARE(squares, 40 * 25);
        QVERIFY(run({"stats", m_isles}).out.contains("Squares per board"));
    }

    void exportConvertsAndRenames() {
        const QString path = m_scratch.path("out.csv");
        QCOMPARE(run({"export", m_isles, "--rename-type", "harbour=docks", "--convert", "synergen", "-o", path}).status,
                 0);
        QVERIFY(readBytes(path).contains("Ring the harbour bell,goal1,docks,,,,1\r\n"));
        QCOMPARE(run({"export", m_isles, "--to", "pull-request", "-o", m_scratch.path("fork"), "--json"})
                     .json()["files"]
                     .items()
                     .size(),
                 6);
    }

    void picturesAndCardsAreWritten() {
        QCOMPARE(run({"board", m_isles, "--seed", "5", "-o", m_scratch.path("a.svg")}).status, 0);
        QVERIFY(readBytes(m_scratch.path("a.svg")).contains("Seed 5"));
        const CliRun cards = run({"cards", m_isles, "--seed", "5", "--count", "5", "--per-page", "4", "-o",
                                  m_scratch.path("a.pdf"), "--json"});
        QCOMPARE(cards.json()["seeds"].toStringList(), (QStringList{"5", "6", "7", "8", "9"}));
        QCOMPARE(readBytes(m_scratch.path("a.pdf")).count("/Type /Page\n"), 2);
    }

    void wrongCommandLinesAreRefused() {
        QCOMPARE(run({"stats", m_isles, "--seeds", "9-1"}).status, 2);
        QCOMPARE(run({"board", m_isles, "--generator", "srl"}).status, 2);
        QCOMPARE(run({"board", m_isles, "--seeds", "1-2", "-o", m_scratch.path("a.png")}).status, 2);
        QCOMPARE(run({"export", m_isles}).status, 2);
    }
};

CHANCERY_TEST(TestBingoCommands)

} // namespace chancery::test

#include "TestBingoCommands.moc"
