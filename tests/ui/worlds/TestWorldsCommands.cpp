#include "app/cli/worlds/WorldsCommands.h"
#include "app/stock/CampaignStock.h"
#include "core/common/JsonText.h"
#include "tests/support/CliRun.h"
#include "tests/support/Test.h"

#include <QImage>
#include <QProcess>
#include <QXmlStreamReader>

namespace chancery::test {

class TestWorldsCommands : public QObject {
    Q_OBJECT

    static QString cellars() { return sourcePath("tests/core/worlds/samples/templates-v1.json"); }
    static QString vaults() { return sourcePath("tests/core/worlds/samples/templates-v2.json"); }
    static CliRun run(const QStringList& words) {
        return runCli(cli::worldsCommands(readCampaignStock), QStringList{"worlds"} + words);
    }

private slots:
    void theDrawnExportsKeepTheAuthorsText() {
        const Scratch scratch;
        const QStringList maze{"worlds", "maze", sourcePath("tests/core/worlds/samples/punctuation.json"),
                               "--size", "1",    "-o"};
        QCOMPARE(runCli(cli::worldsCommands(), maze + QStringList{scratch.path("key.md")}).status, 0);
        QXmlStreamReader svg(readBytes(scratch.path("key-map.svg")));
        QStringList labels;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                labels << svg.readElementText();
        }
        QVERIFY(!svg.hasError());
        QCOMPARE(labels.join(u' '), ": A \"<Title>\" & $more 1 2 3 Start End door way out");

        QCOMPARE(runCli(cli::worldsCommands(), maze + QStringList{scratch.path("key.pdf")}).status, 0);
        QProcess reader;
        reader.start("pdftotext", {scratch.path("key.pdf"), "-"});
        if (!reader.waitForFinished())
            QSKIP("needs pdftotext");
        QVERIFY(reader.readAll().contains(R"(2. <b>&amp; "q" 'a' [[x]] {y} | $1 %s %1)"));
    }

    void playsInATerminal() {
        const Scratch scratch;
        const CliRun first =
            runCli(cli::worldsCommands(), {"worlds", "play", cellars(), "--seed", "cork", "-o", scratch.path("a.walk")},
                   "N\nmap\nexamine moon\nquit\ns\n");
        QVERIFY(first.out.contains("[@]") && first.out.contains("[S]") && first.out.contains("You see no such thing."));
        const CliRun second =
            runCli(cli::worldsCommands(), {"worlds", "play", cellars(), "--resume", scratch.path("a.walk"), "--json"});
        QCOMPARE(second.json()["room"].toString(), "r_0_1");
        QCOMPARE(runCli(cli::worldsCommands(), {"worlds", "maze", cellars(), "--size", "101"}).status, 2);
    }

    void theOptionsOutrankTheFile() {
        const Json own = run({"maze", vaults(), "--json"}).json();
        QCOMPARE(own["seed"].toString(), "heron");
        QCOMPARE(own["maze"]["style"].toString(), "winding");
        QCOMPARE(own["maze"]["locks"].items().size(), 2);

        const Json other =
            run({"maze", vaults(), "--size", "7", "--height", "5", "--style", "classic", "--locks", "0", "--json"})
                .json();
        QCOMPARE(other["rooms"].items().size(), 7 * 5);
        QVERIFY(other["maze"]["locks"].items().isEmpty());
        QCOMPARE(run({"maze", cellars(), "--json"}).json()["maze"]["style"].toString(), "classic");
    }

    void aLockShowsOnBothSidesOfItsDoor() {
        const Json maze = run({"maze", cellars(), "--size", "4", "--locks", "1", "--seed", "a", "--json"}).json();
        QStringList sides;
        for (const Json& room : maze["rooms"].items()) {
            for (const JsonMember& lock : room["locks"].members())
                sides << lock.value.toString();
        }
        QCOMPARE(sides, QStringList({"brass key", "brass key"}));
        QCOMPARE(maze["end"].toString(), "r_3_3");
    }

    void refusesWhatCannotBeBuilt() {
        const CliRun crowded = run({"maze", cellars(), "--size", "2", "--locks", "3", "--json"});
        QCOMPARE(crowded.status, 1);
        QCOMPARE(crowded.json()["error"]["id"].toString(), "too-many-locks");
        QCOMPARE(run({"maze", cellars(), "--style", "round"}).status, 2);
        QCOMPARE(run({"maze", cellars(), "--locks", "-1"}).status, 2);
        QCOMPARE(run({"maze", cellars(), "--players", "-o", "game.twee"}).status, 2);
    }

    void thePlayersMapKeepsTheSecrets() {
        const Scratch scratch;
        QCOMPARE(run({"maze", vaults(), "-o", scratch.path("master.svg")}).status, 0);
        QCOMPARE(run({"maze", vaults(), "--players", "-o", scratch.path("players.svg")}).status, 0);
        for (const char* secret : {"skull key", ">A</text>", ">7</text>", ">End</text>"}) {
            QVERIFY2(readBytes(scratch.path("master.svg")).contains(secret), secret);
            QVERIFY2(!readBytes(scratch.path("players.svg")).contains(secret), secret);
        }
        QCOMPARE(run({"maze", vaults(), "--players", "-o", scratch.path("players.png")}).status, 0);
        QVERIFY(QImage(scratch.path("players.png")).width() > 1000);
    }

    void stocksRoomsFromACampaign() {
        const Scratch scratch;
        const QString campaign = scratch.write(
            "wood.md", "# Old Wood\n\n| d6 | Encounter |\n|---|---|\n| 1-4 | wolf |\n| 5-6 | bear {x} |\n");
        const QString stocked = scratch.path("stocked.json");
        const CliRun stocking = run({"stock", cellars(), campaign, "--at", "stair=Old Wood", "-o", stocked});
        QVERIFY2(stocking.status == 0, qPrintable(stocking.err));
        QCOMPARE((*parseJson(readBytes(stocked)))["version"].toInteger(), 2);

        QMap<QString, int> met;
        const Json maze = run({"maze", stocked, "--size", "30", "--seed", "a", "--json"}).json();
        for (const Json& room : maze["rooms"].items()) {
            if (room["template"] == "stair")
                ++met[room["npcs"].at(0)["name"].toString()];
        }
        QCOMPARE(met.keys(), QStringList({"", "bear {x}", "wolf"}));
        QVERIFY(met["wolf"] > met["bear {x}"] * 1.3 && met["wolf"] < met["bear {x}"] * 3);

        QCOMPARE(run({"stock", cellars(), campaign, "--at", "stair=Moon", "-o", stocked}).status, 1);
        QCOMPARE(run({"stock", cellars(), sourcePath("resources/examples/encounters/frontier"), "-o", stocked}).status,
                 0);
    }
};

CHANCERY_TEST(TestWorldsCommands)

} // namespace chancery::test

#include "TestWorldsCommands.moc"
