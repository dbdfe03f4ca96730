#include "app/cli/Invocation.h"
#include "app/cli/TextTable.h"
#include "tests/support/CliRun.h"
#include "tests/support/Test.h"

namespace chancery::test {
namespace {

CliRun runEcho(const QStringList& words) {
    const auto echo = [](cli::Invocation& call) {
        const QString text = call.arguments().first().repeated(call.integer("times", 1, 3).value_or(1));
        if (call.isSet("o"))
            return call.write(oneFile(call.value("o"), text.toUtf8()), call.arguments());
        call.print(text);
        call.printJson(Json::object({{"text", text}}));
        return cli::Status::Done;
    };
    return runCli({"say",
                   "Says things",
                   {{.verb = "echo",
                     .arguments = "TEXT",
                     .options = {{{"times"}, "N"}, cli::outputOption({})},
                     .examples = {"hello"},
                     .run = echo}}},
                  words);
}

} // namespace

class TestDispatch : public QObject {
    Q_OBJECT

private slots:
    void answersPeopleOrScripts() {
        QCOMPARE(runEcho({"say", "echo", "--times", "2", "--", "-d4"}).out, "-d4-d4\n");
        QCOMPARE(runEcho({"say", "echo", "é", "--json"}).out, "{\"text\":\"é\"}\n");
        QCOMPARE(runEcho({"say", "echo", "\x1B[2J"}).out, "\uFFFD[2J\n");
    }

    void helpShowsExamplesAtEveryLevel() {
        for (const QStringList& words : QList<QStringList>{{"--help"}, {"say", "--help"}, {"say", "echo", "-h"}}) {
            QCOMPARE(runEcho(words).status, 0);
            QVERIFY(runEcho(words).out.contains("chancery-cli say echo hello"));
        }
    }

    void aWrongCommandLineGivesStatusTwo() {
        for (const QStringList& words : QList<QStringList>{{},
                                                           {"sing"},
                                                           {"say"},
                                                           {"say", "what"},
                                                           {"say", "echo"},
                                                           {"say", "echo", "a", "b"},
                                                           {"say", "echo", "a", "--loud"},
                                                           {"say", "echo", "a", "--times", "4"}}) {
            const CliRun run = runEcho(words);
            QVERIFY2(run.status == 2 && run.out.isEmpty() && !run.err.isEmpty(), qPrintable(words.join(u' ')));
        }
        QCOMPARE(runEcho({"say", "echo", "--json"}).json()["error"]["id"].toString(), "usage");
    }

    void tablesAlignWideAndCombinedLetters() {
        cli::TextTable table("lr");
        table.addRow({"竜王", "1"});
        table.addRow({"e\u0301", "20"});
        table.addRow({"orc", "3"});
        QCOMPARE(table.toString(), "竜王   1\ne\u0301     20\norc    3\n");
    }

    void neverWritesOverItsInput() {
        const Scratch scratch;
        const QString input = scratch.write("in", "kept");
        QCOMPARE(runEcho({"say", "echo", input, "--output", scratch.path("./in")}).status, 1);
        QCOMPARE(readBytes(input), "kept");
    }
};

CHANCERY_TEST(TestDispatch)

} // namespace chancery::test

#include "TestDispatch.moc"
