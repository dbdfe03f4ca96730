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
