#include "app/cli/dice/DiceCommands.h"
#include "tests/support/CliRun.h"
#include "tests/support/Test.h"

#include <QXmlStreamReader>

namespace chancery::test {

class TestDiceCommands : public QObject {
    Q_OBJECT

    static CliRun run(const QString& line, const QStringList& more = {}) {
        return runCli(cli::diceCommands(), ("dice " + line).split(u' ') + more);
    }
    static QString results(const QString& line) {
        return run(line + " --seed butternut --json").out.section("\"results\":", 1).chopped(2);
    }

private slots:
    void rollsAndUnderlinesARefusal() {
        QVERIFY(run("roll 3d6e --seed butternut").out.endsWith("17  [4 2 6! 5]\n"));
        QCOMPARE(run("roll 3d6!kh2 --prime 6,3,5,6,2 --json").json()["rolls"].at(0)["total"].toInteger(), 12);
        QCOMPARE(run("roll épée --prime 5 --json --rolls", {sourcePath("tests/core/dice/samples/version-1.json")})
                     .json()["rolls"]
                     .at(0)["total"]
                     .toInteger(),
                 7);
        const CliRun refused = run("roll 4d6-L");
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.err.endsWith("did you mean 4d6dl1?\n  4d6-L\n      ^\n"));
        QCOMPARE(run("roll d6 --prime six").status, 2);
    }

    void chartsTheOdds() {
        QVERIFY(run("odds 2d6").out.contains("7   16.67%    58.33%   58.33%  " + QString(40, u'█')));
        QVERIFY(run("odds 100d6").out.count(u'\n') < 60);
        const CliRun mixed = run("odds d d20 --target 11 --json");
        QCOMPARE(mixed.status, 1);
        QCOMPARE(mixed.json(1)["meets_target"].toDouble(), 0.5);

        const Scratch scratch;
        QCOMPARE(run("odds 3d6r<2 d20 -o", {scratch.path("chart.svg")}).status, 0);
        QXmlStreamReader svg(readBytes(scratch.path("chart.svg")));
        svg.readNextStartElement();
        QVERIFY(svg.readElementText(QXmlStreamReader::IncludeChildElements).contains("3d6r<2") && !svg.hasError());
        QCOMPARE(run("odds -o", {scratch.path("odds.csv"), "--", "-d2"}).status, 0);
        QVERIFY(readBytes(scratch.path("odds.csv")).endsWith("'-d2,-1,0.5,0.5,1\r\n"));
    }

    void readsDialectsAndVariables() {
        const CliRun warned = run("odds 3d6>4 --json");
        QCOMPARE(warned.json()["mean"].toDouble(), 1.0);
        QVERIFY(warned.err.contains("--dialect roll20"));
        QCOMPARE(run("odds 3d6>4 --dialect roll20 --json").json()["mean"].toDouble(), 1.5);
        QCOMPARE(run("odds d6 --dialect gurps").status, 2);

        const QString rolls = sourcePath("tests/core/dice/samples/version-2.json");
        QCOMPARE(run("odds épée --set STÄRKE=1 --json --rolls", {rolls}).json()["mean"].toDouble(), 6.5);
        QCOMPARE(run("roll d20+@prof --json").json()["error"]["id"].toString(), "unknown-variable");
        QCOMPARE(run("roll d20 --set prof").status, 2);
        QCOMPARE(run("roll 4d6-L --json").json()["error"]["suggestion"].toString(), "4d6dl1");
    }

    void answersQuestions() {
        QCOMPARE(run("odds d10 --bands 4,9 --json").json()["bands"].at(1)["p"].toDouble(), 0.5);
        QCOMPARE(run("versus d2 d2 --json").json()["tie"].toDouble(), 0.5);
        QCOMPARE(run("attack --bonus -1 --ac 10..12 --damage d8 --json").json(2)["hit"].toDouble(), 0.4);
        const CliRun varied = run("odds d4+@n d6+@n --vary n=1..2 --target 7 --json");
        QCOMPARE(varied.json(3)["value"].toInteger(), 2);
        QCOMPARE(varied.json(3)["meets_target"].toDouble(), 2.0 / 6);

        for (const char* wrong :
             {"--crit 1", "--attacks 101", "--advantage --disadvantage", "--bonus five", "--ac 9..1"})
            QCOMPARE(run(QString("attack --bonus 5 --ac 15 --damage d8 ") + wrong).status, 2);
        QCOMPARE(run("odds 2d6 --bands 10,7").status, 2);

        const Scratch scratch;
        QCOMPARE(run("versus d20+@n d20 --vary n=0..3 -o", {scratch.path("range.svg")}).status, 0);
        QVERIFY(readBytes(scratch.path("range.svg")).contains("d20+@n against d20"));
        QCOMPARE(run("odds 2d6 --bands 7 --band-names <miss>,hit -o", {scratch.path("bands.svg")}).status, 0);
        QVERIFY(readBytes(scratch.path("bands.svg")).contains("&lt;miss&gt; (6 or less)"));
    }

    void labelsAnEstimate() {
        const CliRun refused = run("odds 1000d1000000 --json");
        QCOMPARE(refused.status, 1);
        QCOMPARE(refused.json()["error"]["id"].toString(), "too-complex");
        QVERIFY(std::abs(refused.json()["estimate"]["mean"].toDouble() / 500'000'500 - 1) < 0.01);
    }

    // The seed's first draws are 0.547, 0.228, 0.988 and 0.741 of the range.
    void draws() {
        QCOMPARE(results("int 99 --times 2"), "[54,22]");
        QCOMPARE(results("chance 50 --times 2"), "[false,true]");
        QCOMPARE(results("pick a b --remove --times 3"), "[\"b\",\"a\",null]");
        QCOMPARE(results("shuffle a b c"), "[\"b\",\"a\",\"c\"]");
        QCOMPARE(run("int 6 1").status, 1);
    }
};

CHANCERY_TEST(TestDiceCommands)

} // namespace chancery::test

#include "TestDiceCommands.moc"
