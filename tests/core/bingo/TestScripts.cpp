#include "core/bingo/editing/Conversion.h"
#include "core/bingo/editing/Edits.h"
#include "core/bingo/statistics/Statistics.h"
#include "tests/core/bingo/Lists.h"
#include "tests/support/Links.h"

#include <QDir>

namespace chancery::test {

using namespace bingo;

class TestScripts : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    Result<GoalList> run(const QByteArray& source) const { return readGameFile(source, m_scratch.path("game.js")); }

private slots:
    void initTestCase() {
        qputenv("CHANCERY_SCRIPT_HOST", SCRIPT_HOST);
        QVERIFY(QDir(m_scratch.path()).mkdir("goal_lists"));
    }

    void aWrapperOverASharedListGivesItsMode() {
        m_scratch.write("goal_lists/harbour.js",
                        "var bingoList = []; bingoList[1] = [{name: 'Café',},]; module.exports = bingoList;");
        const QString source =
            "var base = require('./generators/generator_bases/srl_generator_v8.js'); // Café\n"
            "var bingoList = require('./generators/goal_lists/harbour.js');\n"
            "function bingoGenerator(list, options) { options.mode = 'long'; return base(list, options); }\n";
        for (const TextVariant& variant : savedVariants(source)) {
            const Result<GoalList> list = run(variant.bytes);
            VERIFY_RESULT(list);
            QCOMPARE(list->generator, Generator::SrlV8);
            QCOMPARE(list->mode, "long");
            QCOMPARE(compactJson(assemble(*list)), R"([null,[{"name":"Café"}]])");
        }
    }

    void exportedFilesOpenAsTheyWere() {
        for (const GeneratorInfo& info : generators()) {
            if (info.baseFile.isEmpty())
                continue;
            GoalList list = convert(example("lantern-isles"), info.generator).list;
            list.mode = info.modes.last();
            const Result<GoalList> back = run(*writeGameFile(list));
            VERIFY_RESULT(back);
            QCOMPARE(back->generator, list.generator);
            QCOMPARE(back->mode, list.mode);
            QVERIFY(assemble(*back) == assemble(list));
        }
    }

    void aGeneratorOfItsOwnIsRun() {
        const Result<GoalList> list = run(
            "const bingoList = " + compactJson(numberedGoals(30)) +
            ";"
            "const bingoGenerator = (list, options) => list.splice(Number(options.seed), 25).map(name => ({name}));");
        VERIFY_RESULT(list);
        QVERIFY(list->script);
        QCOMPARE(list->goals.size(), 30);
        QCOMPARE(dealt(*list, "2"), numberedGoals(27).mid(2));
        const Statistics statistics = gatherStatistics(*list, {{4, 7}});
        QCOMPARE(statistics.boards, 2);
        QCOMPARE(statistics.failures.firstSeed, 6);
        QVERIFY(!convert(*list, Generator::Simple).list.script);
    }

    void aComparisonThatIsCutShortSaysSo() {
        const Result<GoalList> list = run("var bingoList = " + compactJson(assemble(example("lantern-isles"))) +
                                          "; var first = " + compactJson(dealt(example("lantern-isles"), "1")) +
                                          "; function bingoGenerator(list, options) { while (options.seed != 1) {}"
                                          "return first.map(name => ({name})); }");
        VERIFY_RESULT(list);
        QVERIFY(list->script);
        QVERIFY2(describe(list.diagnostics).contains("stopped at seed 2"), qPrintable(describe(list.diagnostics)));
    }

    void aFaultyScriptIsReported_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("message");
        m_scratch.write("beside.js", "module.exports = [];");
        const auto row = [](const char* name, const QByteArray& source, const QString& message) {
            QTest::newRow(name) << source << message;
        };
        row("syntax", "var a;\nvar = ;", "game.js:2: error: the script failed: SyntaxError");
        row("throws text", "throw 'no goals yet';", "no goals yet");
        row("no list", "var a;", "does not define bingoList");
        row("module", "var bingoList = require('fs');", "cannot load");
        row("parent", "var bingoList = require('./generators/goal_lists/../beside.js');", "cannot load");
        if (makeLink(m_scratch.path("beside.js"), m_scratch.path("goal_lists/link.js")))
            row("link", "var bingoList = require('./generators/goal_lists/link.js');", "cannot load");
        row("loop", "for (;;) {}", "game.js: error: the script was stopped after 2 seconds");
        row("memory", "var all = []; for (;;) all.push(new Uint8Array(1 << 24));",
            "game.js: error: the script was stopped");
    }
    void aFaultyScriptIsReported() {
        QFETCH(QByteArray, source);
        QFETCH(QString, message);
        const Result<GoalList> list = run(source);
        QVERIFY2(!list && describe(list.diagnostics).contains(message), qPrintable(describe(list.diagnostics)));
    }
};

CHANCERY_TEST(TestScripts)

} // namespace chancery::test

#include "TestScripts.moc"
