#include "core/bingo/Fields.h"
#include "core/bingo/editing/Conversion.h"
#include "core/bingo/update/ScriptEditor.h"
#include "core/bingo/update/Update.h"
#include "tests/core/bingo/Lists.h"

#include <QDir>
#include <QRandomGenerator>

namespace chancery::test {

using namespace bingo;

class TestUpdate : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// The lists are JSON with apostrophes for quotes.
    static QString edited(const QString& source, QByteArray before, QByteArray after) {
        const Json old = json(before.replace('\'', '"'));
        const Generator generator = inferGenerator(old);
        const ScriptTree tree(source, [](const QString&) { return std::nullopt; });
        const Result<QStringList> texts =
            editScript(tree, takeApart(old, generator), takeApart(json(after.replace('\'', '"')), generator));
        return texts ? texts->first() : texts.diagnostics.first().id;
    }

    static void editAtRandom(GoalList& list, QRandomGenerator& random) {
        const auto anyRow = [&] { return random.bounded(list.goals.size()); };
        const Column& name = generatorColumns(list.generator).first();
        for (int step = 0; step < 2; ++step) {
            setCellText(list.goals[anyRow()], name, QString("It's \"new\" \\ %1").arg(step), list.generator);
            Goal added = list.goals[anyRow()];
            setCellText(added, name, QString("Added %1").arg(step), list.generator);
            added.key = added.key.isEmpty() ? QString() : QString("added%1").arg(step);
            list.goals.insert(anyRow(), added);
            std::swap(list.goals[anyRow()].tier, list.goals[anyRow()].tier);
            list.goals.move(anyRow(), anyRow());
            if (Goal& goal = list.goals[anyRow()]; goal.entry.isObject())
                goal.entry.set("note", step);
        }
        const qsizetype doomed = anyRow();
        const bool isAdded = squareText(list.goals[doomed], list.generator).startsWith("Added");
        if (!isAdded && std::ranges::count(list.goals, list.goals[doomed].tier, &Goal::tier) > 2)
            list.goals.removeAt(doomed);
    }

private slots:
    void initTestCase() { qputenv("CHANCERY_SCRIPT_HOST", SCRIPT_HOST); }

    void onlyWhatChangedChanges_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* source, const char* before, const char* after,
                            const char* expected) {
            QTest::newRow(name) << QString(source) << QByteArray(before) << QByteArray(after) << QString(expected);
        };
        row("rename", "bingoList = ['a', /* a */ \"b\"]", "['a','b']", "['x\\u0027','y\\u0027']",
            "bingoList = ['x\\'', /* a */ \"y'\"]");
        row("append", "bingoList = [\r\n\t'a' // one\r\n];", "['a']", "['a','b']",
            "bingoList = [\r\n\t'a', // one\r\n\t'b'\r\n];");
        row("prepend", "bingoList = [\n  'a',\n];", "['a']", "['b','a']", "bingoList = [\n  'b',\n  'a',\n];");
        row("remove the last", "bingoList = [\n  'a',\n  'b'\n];", "['a','b']", "['a']", "bingoList = [\n  'a'\n];");
        row("a comment stays", "bingoList = [\n  'a', // why\n  'b'\n];", "['a','b']", "['b']",
            "bingoList = [\n  // why\n  'b'\n];");
        row("remove within a line", "bingoList = ['a', 'b', 'c', 'd']", "['a','b','c','d']", "['a','c']",
            "bingoList = ['a', 'c']");
        row("a hole stays", "bingoList = ['a',,'b']", "['a',null,'b']", "['a',null,'c']", "bingoList = ['a',,'c']");
        row("a field", "bingoList = [{ name: 'a', x: 1 }]", "[{'name':'a','x':1}]", "[{'y':['k'],'name':'a'}]",
            "bingoList = [{ name: 'a', y: ['k'] }]");
        row("a move keeps its text",
            "var easy = [{name:'a'}, {name : \"b\"}];\nbingoList = [];\nbingoList[0] = easy\nbingoList[1] = []",
            "[[{'name':'a'},{'name':'b'}],[]]", "[[{'name':'a'}],[{'name':'b'}]]",
            "var easy = [{name:'a'}];\nbingoList = [];\nbingoList[0] = easy\nbingoList[1] = [{name : \"b\"}]");
        row("a new tier", "bingoList = [];\nbingoList[2] = [{name: 'a'}];\n", "[null,null,[{'name':'a'}]]",
            "[null,[{'name':'b'}],[{'name':'a'}]]",
            "bingoList = [];\nbingoList[1] = [{name: 'b'}];\nbingoList[2] = [{name: 'a'}];\n");
        row("two tiers part", "t = [{name: 'a'}];\nbingoList = [];\nbingoList[0] = t;\nbingoList[1] = t;",
            "[[{'name':'a'}],[{'name':'a'}]]", "[[{'name':'b'}],[{'name':'a'}]]",
            "t = [{name: 'b'}];\nbingoList = [];\nbingoList[0] = t;\nbingoList[1] = [{name: 'a'}];");
        row("a key", "bingoList = {bingoTypes: {}, a: {Desc: 'a'}}", "{'bingoTypes':{},'a':{'Desc':'a'}}",
            "{'bingoTypes':{},'b c':{'Desc':'a'}}", "bingoList = {bingoTypes: {}, 'b c': {Desc: 'a'}}");
        row("a function is passed over", "bingoList = ['a'];\nfunction f(bingoList) { bingoList = /['}]/; }", "['a']",
            "['b']", "bingoList = ['b'];\nfunction f(bingoList) { bingoList = /['}]/; }");
        row("computed", "bingoList = ['a' + 1]", "['a1']", "['b']", "cannot-update");
    }
    void onlyWhatChangedChanges() {
        QFETCH(QString, source);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, expected);
        QCOMPARE(edited(source, before, after), expected);
        QCOMPARE(edited(source, before, before), source);
    }

    void aDiffHasTheUnifiedForm() {
        const TextDiff diff = unifiedDiff("f", "1\n2\n3\n4\n5\n6", "1\n2\n3\n4\nfive\n6");
        QCOMPARE(diff.text,
                 "--- a/f\n+++ b/f\n@@ -2,5 +2,5 @@\n 2\n 3\n 4\n-5\n+five\n 6\n\\ No newline at end of file\n");
        QCOMPARE(commonItems(QString("a b c a b b a").split(u' '), QString("c b a b a c").split(u' ')).size(), 4);
    }

    /// With CHANCERY_BINGOSYNC naming a checkout, every game in it is tried too.
    void randomEditsReadBack_data() {
        QTest::addColumn<QString>("path");
        for (const Generator generator : {Generator::Simple, Generator::SrlV5, Generator::SynerGen}) {
            const QString id = infoOf(generator).id;
            const QByteArray file = *writeGameFile(convert(example("lantern-isles"), generator).list);
            QTest::newRow(qPrintable(id)) << m_scratch.write(id + "_generator.js", file);
        }
        const QString checkout = qEnvironmentVariable("CHANCERY_BINGOSYNC", m_scratch.path("none")) + "/bingosync-app/";
        for (const QString& game : QDir(checkout + "testdata/gen_output").entryList()) {
            if (const QString path = checkout + "generators/" + game + "_generator.js"; QFile::exists(path))
                QTest::newRow(qPrintable(game)) << path;
        }
    }
    void randomEditsReadBack() {
        QFETCH(QString, path);
        GoalList list = openList(path).value.value().list;
        if (list.script)
            QSKIP("It has a generator of its own, and so opens read-only.");
        const Result<Update> unedited = updateGameFile(list, path);
        VERIFY_RESULT(unedited);
        QCOMPARE(unedited->files.first().bytes, readBytes(path));
        QCOMPARE(unedited->diff.text, "");

        QRandomGenerator random(18);
        editAtRandom(list, random);
        const Result<Update> update = updateGameFile(list, path);
        VERIFY_RESULT(update);
        QVERIFY(update->diff.text.contains("Added 1"));
    }

    void aCopyOfAGeneratorDealsItsOwnTestBoards() {
        const GoalList list = example("lantern-isles");
        Json boards = Json::object();
        BoardMaker maker(list);
        for (int seed = 1; seed <= 300; ++seed)
            boards.set(QString::number(seed), maker.deal(QString::number(seed))->names());
        const QString path = m_scratch.write(
            "copy_generator.js", "var bingoList = " + compactJson(assemble(list)) +
                                     ";\nvar boards = " + compactJson(boards) +
                                     ";\nfunction bingoGenerator(list, options) { return (boards[options.seed] || "
                                     "Array(25).fill('Own ' + options.seed)).map(name => ({name})); }");
        GoalList edited = list;
        edited.goals[0].entry.set("name", "Renamed");
        const Result<Update> update = updateGameFile(edited, path);
        VERIFY_RESULT(update);
        QVERIFY(update->diff.text.contains("Renamed"));
        QVERIFY(update->files.last().bytes.contains("Own 12345"));
    }

    void aSheetChangesOnlyItsEditedCells() {
        GoalList base = example("lantern-isles");
        base.goals[0].entry.set("types", Json::array());
        base.goals[1].entry.set("weight", 3);
        const QString path = m_scratch.write("sheet_generator.js", *writeGameFile(base));
        const QByteArray sheet = writeSpreadsheet(base).replace(base.goals[1].entry.text("name").toUtf8(), "Renamed");
        const Result<Update> update = updateGameFile(*readSpreadsheet(sheet, "goals.csv"), path);
        VERIFY_RESULT(update);
        QCOMPARE(std::pair(update->diff.added, update->diff.removed), std::pair(1, 1));
    }

    void theBaseIsNeverOverwrittenOrMisread() {
        const GoalList list = example("lantern-isles");
        QVERIFY(QDir().mkpath(m_scratch.path("fork/bingosync-app/generators")));
        const QString path = m_scratch.write("fork/bingosync-app/generators/isles_generator.js", *writeGameFile(list));
        QCOMPARE(idsOf(updateGameFile(list, path)->filesIn(m_scratch.path("fork")).diagnostics), {"cannot-write"});
        QCOMPARE(idsOf(updateGameFile(example("road-trip"), path).diagnostics), {"base-mismatch"});

        // Only running it shows that the script overrules the edit.
        const QString overruling =
            m_scratch.write("over_generator.js", *writeGameFile(list) + "if (true) { bingoList[1].length = 2; }");
        GoalList longer = openList(overruling)->list;
        longer.goals.insert(2, {Json::object({{"name", "Third"}}), 1});
        QCOMPARE(idsOf(updateGameFile(longer, overruling).diagnostics), {"cannot-update"});
    }
};

CHANCERY_TEST(TestUpdate)

} // namespace chancery::test

#include "TestUpdate.moc"
