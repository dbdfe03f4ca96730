#include "core/bingo/Fields.h"
#include "core/bingo/checks/Checks.h"
#include "core/bingo/editing/Conversion.h"
#include "core/bingo/formats/Pasting.h"
#include "core/bingo/generators/SeedRandom.h"
#include "core/sheets/codecs/Workbooks.h"
#include "tests/core/bingo/Lists.h"

namespace chancery::test {

using namespace bingo;

/// Lists that were not made for Bingosync: texts, people's own sheets, and other sites' JSON.
class TestOtherLists : public QObject {
    Q_OBJECT

    Result<OpenedList> opened(const QString& name, const QByteArray& bytes, const ReadOptions& options = {}) const {
        return openList(m_scratch.write(name, bytes), options);
    }

    static Result<OutputFiles> exported(const GoalList& list, const QString& format, const QString& path = "out") {
        return formatById(listFormats(), format)->write(list, path);
    }

    /// "name (type) @difficulty", with "; " between goals.
    static QString gist(const GoalList& list) {
        QStringList goals;
        for (const Goal& goal : list.goals) {
            goals << squareText(goal, list.generator);
            if (goal.entry.contains("types"))
                goals.last() += " (" + goal.entry["types"].toStringList().join(u'+') + u')';
            if (const qint64 tier = goal.entry["difficulty"].toInteger(goal.tier); tier != noTier)
                goals.last() += " @" + QString::number(tier);
        }
        return goals.join("; ");
    }

    static GoalList withRanges() {
        Json::Array goals = Json(numberedGoals(23)).items();
        goals << json("{\"name\": \"Catch {{X}} crab[[s]]\", \"range\": [1, 3]}")
              << json("{\"name\": \"Sell {{X}} box[[es]]\", \"range\": [10, 20, 30]}");
        return takeApart(Json::array(goals), Generator::Simple);
    }

    static QByteArray lockoutSet() {
        return "{\"schema_version\": 3, \"schema_mode\": \"strict\", \"game_name\": \"Bay\", \"set_name\": \"S\", "
               "\"tag_names\": [\"pier\"], \"limits\": {\"board\": {}, \"line\": {}}, \"own\": 1, \"objectives\": ["
               "{\"goal\": \"A\", \"icons\": [], \"tag\": \"\", \"disabled\": false, \"name\": \"a\"}, "
               "{\"goal\": \"B\", \"icons\": [], \"weighting\": 5, \"tag\": \"pier\", \"disabled\": true}]}";
    }

    Scratch m_scratch;

private slots:
    void readsAList_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("goals");
        QTest::addColumn<QString>("warnings");
        const auto row = [](const char* file, const char* text, const char* goals, const char* warnings = "") {
            QTest::newRow(file) << text << goals << warnings;
        };
        row("as written.txt", "100 coins\n-1 world\n#1 racer\n2. Liga\n*Any* fish\n🐟",
            "100 coins; -1 world; #1 racer; 2. Liga; *Any* fish; 🐟");
        row("marked.txt", "Draft\n// no\nTown:\n1) A\n• **B**\n[x] C\n---\n- TBD", "A (Town); B (Town); C (Town)",
            "skipped-prose skipped-lines");
        row("note.md", "---\na: b\n---\n# Bay\n<div>\nProse\n**Sea**\n- [ ] [A](u) <!-- c -->\n  + ~~B~~", "A (Sea)",
            "skipped-prose skipped-lines");
        row("tiers.md", "## Tier 2\n### Sea\n- A\n## difficulty 3 (hard)\n- B\n\nLand\n===\n- C",
            "A (Sea) @2; B @3; C (Land) @3", "difficulty-unused");
        row("tables.md", "- rule\n\n|Goal|Tier|\n|-|-|\n|A \\| B|1|\n\n|Tier|Name|\n|-|-|\n|2|`C`|", "A | B @1; C @2",
            "skipped-prose");
        row("card.md", "B | I\n-|-\n1. Fog | 16. Hail\n\n- Rain", "Rain", "skipped-prose");
        row("described.md", "**A** | more\n<details><summary>Sea</summary>\n- B", "A; B (Sea)");
        row("chat.txt", "Here!\n```json\n[\"A\", \"B\", \"C\"]```\nEnjoy", "A; B; C", "fenced-list");
        row("types.csv", "Goal,Tier,Type,Type\nA,1,sea,\"fog, rain\"\nB,2,,land", "A (sea+fog+rain) @1; B (land) @2");
        row("play.json", "[\"A\", {\"goal\": \"B\", \"categories\": [{\"name\": \"sea\"}], \"difficulty\": 4}]",
            "A; B (sea) @4", "other-site difficulty-unused");
        row("wrapped.json", "{\"title\": \"T\", \"goals\": [{\"text\": \"A\"}]}", "A", "wrapped-list");
    }

    void readsAList() {
        QFETCH(QString, text);
        const Result<OpenedList> list = opened(QTest::currentDataTag(), text.toUtf8());
        VERIFY_RESULT(list);
        QTEST(gist(list->list), "goals");
        QTEST(idsOf(list.diagnostics).join(u' '), "warnings");
        QCOMPARE(list->isImport, !QStringList({"as written.txt", "types.csv"}).contains(QTest::currentDataTag()));
    }

    void plainTakesEveryLine() { QCOMPARE(gist(opened("a.md", "# A\n\n- B:", {.isPlain = true})->list), "# A; - B:"); }

    void saysWhatItFoundAndLookedFor() {
        QVERIFY(describe(opened("a.json", "{\"easy\": [], \"hard\": []}").diagnostics).contains("easy, hard"));
        QVERIFY(describe(opened("a.json", "[{\"label\": \"A\"}]").diagnostics).contains("found: label"));
        QVERIFY(describe(opened("a.md", "|Task|Where|\n|-|-|\n|A|B|").diagnostics).contains("found: Task, Where"));
        QCOMPARE(gist(opened("a.md", "|Task|Where|\n|-|-|\n|A|B|", {.choices = {{}, {{"task", "name"}}}})->list), "A");
    }

    void rangesHaveAStreamOfTheirOwn() {
        const GoalList list = withRanges();
        for (int seed = 1; seed <= 30; ++seed) {
            SeedRandom numbers(QString("%1:range").arg(seed));
            QStringList expected = dealt(takeApart(numberedGoals(25), Generator::Simple), QString::number(seed));
            for (QString& name : expected) {
                if (name == u"Goal 24")
                    name = QStringList{"Catch 1 crab", "Catch 3 crabs"}[numbers.pick(2)];
                else if (name == u"Goal 25")
                    name = QString("Sell %1 boxes").arg(10 * (1 + numbers.pick(3)));
            }
            QCOMPARE(dealt(list, QString::number(seed)), expected);
        }
    }

    void noPlaceholderLeavesUnfilled() {
        GoalList list = withRanges();
        const QStringList withoutRanges{"paste", "js", "playbingo", "text"};
        for (const QString& format : withoutRanges) {
            const QByteArray bytes = exported(list, format)->first().bytes;
            QVERIFY(bytes.contains("Catch 1 crab") && bytes.contains("Sell 20 boxes") && !bytes.contains("range"));
        }
        QCOMPARE(dealt(*readSpreadsheet(writeSpreadsheet(list), {}), "1"), dealt(list, "1"));

        list.goals.last().entry.set("range", "ten");
        QCOMPARE(dealt(list, "1"), {"bad-goal"});
        QCOMPARE(idsOf(checkList(list)), {"no-range"});
        for (const QString& format : withoutRanges)
            QCOMPARE(idsOf(exported(list, format).diagnostics).first(), "no-range");
    }

    void aDisabledGoalIsAsIfAbsent() {
        const GoalList without = takeApart(numberedGoals(30), Generator::Simple);
        GoalList list = without;
        list.goals.prepend({.entry = "Goal 30", .isDisabled = true});
        QCOMPARE(dealt(list, "1"), dealt(without, "1"));
        QCOMPARE(describe(checkList(list)), "");
        QCOMPARE(gatherStatistics(list, {{1, 2}}).goals.first().row, 1);
        QCOMPARE(BoardMaker(list).deal("1")->squares.first().row,
                 BoardMaker(without).deal("1")->squares.first().row + 1);
        for (const QString format : {"json", "csv", "text", "js", "paste", "playbingo"}) {
            QCOMPARE(exported(list, format)->first().bytes, exported(without, format)->first().bytes);
            QVERIFY(describe(exported(list, format).diagnostics).contains("disabled"));
        }
    }

    void aLockoutSetComesBackWhole() {
        const Result<OpenedList> set = opened("a.json", lockoutSet());
        QCOMPARE(set->list.generator, Generator::Simple);
        QVERIFY(describe(set.diagnostics).endsWith("ignore them: weighting"));
        const Result<OutputFiles> files = exported(*readChancery(writeChancery(set->list), {}), set->formatId);
        QCOMPARE(describe(files.diagnostics), "");
        QCOMPARE(compactJson(json(files->first().bytes)), compactJson(json(lockoutSet())));
    }

    void anyListBecomesALockoutSet() {
        const GoalList list =
            opened("Bay.csv", "Goal,Group,Category,Description,Mood\nA,Old Pier,\"a,b\",Go,odd")->list;
        const Result<QByteArray> bytes = writeLockout(list);
        QVERIFY(describe(bytes.diagnostics).endsWith("left out: Mood"));
        QCOMPARE(compactJson(json(*bytes)).replace('"', '\''),
                 "{'schema_version':3,'schema_mode':'relaxed','game_name':'Bay','set_name':'Default',"
                 "'tag_names':['old_pier'],'limits':{'board':{},'line':{'a':100,'b':100}},'objectives':[{'goal':'A',"
                 "'range':[],'board_categories':[],'line_categories':['a','b'],'icons':[],"
                 "'progression':['e','m','l','n'],'tooltip':'Go','tag':'old_pier'}]}");
    }

    void everyFormatThatIsReadDealsTheSameBoardAgain() {
        const GoalList list = takeApart(numberedGoals(30), Generator::Simple);
        for (const Format<GoalList>& format : listFormats()) {
            if (format.read && format.write && format.info.id != u"js") // Scripts have tests of their own.
                QCOMPARE(dealt(*format.read(format.write(list, "a")->first().bytes, "a"), "7"), dealt(list, "7"));
        }
    }

    void ownColumnsSurviveEveryGenerator() {
        const QByteArray sheet =
            "Notes,Goal,Minutes,Difficulty,Type,Type,Video,Range\r\n\"[1, 2]\",A,1.50,3,sea,fog,,007\r\n";
        const GoalList list = *readChancery(writeChancery(*readSpreadsheet(sheet, {})), {});
        QCOMPARE(writeSpreadsheet(list).mid(3), sheet);
        for (const Generator generator : {Generator::Simple, Generator::Ladx, Generator::SynerGen, Generator::Oot}) {
            const QStringList lines = splitLines(decodeText(writeSpreadsheet(convert(list, generator).list)).text);
            QStringList headings = lines[0].toLower().split(u',');
            QCOMPARE(headings.removeDuplicates(), 1);
            QVERIFY2(lines[1].startsWith("\"[1, 2]\",A,1.50,3,sea") && lines[1].contains(",,007"),
                     qPrintable(lines[1]));
        }
    }

    void saveLeavesUntouchedCellsAndExportsGuardThem() {
        const QByteArray bytes = "Goal,Tier,Types,Bonus\n+1 life ,03,\"sea,fog\",-1\nB,3,\"sea, fog\",=D2\n";
        GoalList list = *readRecovery(writeRecovery(opened("a.csv", bytes)->list));
        QCOMPARE(exported(list, "csv", m_scratch.path("a.csv"))->first().bytes, bytes);
        QCOMPARE(exported(list, "csv")->first().bytes,
                 "Goal,Tier,Types,Bonus\n'+1 life,3,\"sea, fog\",-1\nB,3,\"sea, fog\",'=D2\n");
        list.goals.last().entry.set("name", "=new");
        QVERIFY(exported(list, "csv", m_scratch.path("a.csv"))->first().bytes.contains("\n'=new,"));
    }

    void aWorkbookGivesOneSheet() {
        const auto sheet = [](const char* title, const char* heading, const char* goal) {
            return sheets::Grid{title, {{1, {heading, "Rank"}}, {2, {goal, "2"}}}};
        };
        const QByteArray bytes =
            *sheets::writeXlsx({{sheet("About", "Hi", "-"), sheet("Short", "Goal", "A"), sheet("Long", "Name", "B")}});
        const Result<OpenedList> first = opened("a.xlsx", bytes);
        QCOMPARE(gist(first->list), "A");
        QVERIFY(first->isImport && describe(first.diagnostics).endsWith("Long"));
        QCOMPARE(gist(opened("a.xlsx", bytes, {.generator = Generator::SrlV5, .choices = {.sheet = "long"}})->list),
                 "B @2");
        QCOMPARE(idsOf(opened("a.xlsx", bytes, {.choices = {.sheet = "Old"}}).diagnostics), {"unknown-sheet"});
    }

    void addingNamesWhatWasThere() {
        GoalList list = opened("a.csv", "Goal,Tier\nA,1")->list;
        const QString text = "Category\tName\nsea\ta\nfog\tB";
        QVERIFY(isListText(text) && isListText("- A\n- B") && !isListText("A\t1\nB\t2") && !isListText("- A"));
        const GoalList more = *readListText(text, {}, {.sheetGenerator = list.generator});
        QVERIFY(describe(addGoals(list, more)).endsWith("left out: a"));
        QCOMPARE(gist(list), "A @1; B (fog)");
    }

    void version2OpensAndSavesUnchanged() {
        const QByteArray bytes = readBytes(sourcePath("tests/core/bingo/samples/version-2.bingo"));
        const Result<GoalList> list = readChancery(bytes, {});
        QVERIFY(list->goals.last().isDisabled && list->unknown.isNull());
        QCOMPARE(writeChancery(*list), bytes);
    }
};

CHANCERY_TEST(TestOtherLists)

} // namespace chancery::test

#include "TestOtherLists.moc"
