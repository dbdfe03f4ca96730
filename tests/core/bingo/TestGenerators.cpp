#include "core/bingo/Cards.h"
#include "core/bingo/editing/Conversion.h"
#include "core/bingo/editing/Edits.h"
#include "core/bingo/generators/Layout.h"
#include "core/bingo/statistics/Statistics.h"
#include "tests/core/bingo/Lists.h"

namespace chancery::test {

using namespace bingo;

class TestGenerators : public QObject {
    Q_OBJECT

private slots:
    void theStreamGivesKnownNumbers() {
        QVERIFY(SeedRandom(u"1").next() == 0.2694488477791326);
        QVERIFY(SeedRandom(u"1000").next() == 0.0006693498191372695);
        QVERIFY(SeedRandom(u"世界🎲").next() == 0.5108418862787153);
        std::array items{1, 2, 3, 4, 5};
        SeedRandom(u"1").shuffle(std::span<int>(items));
        QVERIFY((items == std::array{4, 1, 5, 2, 3}));
    }

    void theStreamMatchesRecordedNumbers() {
        NEEDS_REFERENCE_DATA();
        const Json cases = json(readBytes(referencePath("bingo/prng.json")));
        QVERIFY(!cases.items().isEmpty());
        for (const Json& recorded : cases.items()) {
            SeedRandom random(recorded["seed"].toString());
            for (const Json& number : recorded["first"].items())
                QVERIFY(random.next() == number.toDouble());
        }
    }

    void theLayoutIsAMagicSquare() {
        const Squares<int> known = srlDifficulties(u"1234", Length::Normal);
        QVERIFY((known == Squares<int>{2, 21, 14, 18, 10, 19, 8,  5,  22, 11, 25, 12, 16,
                                       9, 3,  6,  4,  23, 15, 17, 13, 20, 7,  1,  24}));
        SeedRandom random(u"1234");
        QVERIFY((fillOrder(random, known) == Squares<int>{10, 24, 17, 12, 8, 4,  18, 16, 0, 6, 20, 3, 21,
                                                          11, 15, 19, 13, 7, 23, 14, 22, 9, 2, 1,  5}));
        for (int seed = 0; seed < 2'000'000; seed += 9973) {
            const Squares<int> layout = srlDifficulties(QString::number(seed), Length::Normal);
            for (const auto& line : lineSquares)
                QCOMPARE(layout[line[0]] + layout[line[1]] + layout[line[2]] + layout[line[3]] + layout[line[4]], 65);
        }
    }

    void synerGenPutsEachDiffOnItsNumber() {
        Json goals = json(R"({"bingoTypes": {}})");
        for (int diff = 1; diff <= 25; ++diff)
            goals.set(QString("g%1").arg(diff), Json::object({{"Desc", QString::number(diff)}, {"Diff", diff}}));
        QCOMPARE(dealt(takeApart(goals, Generator::SynerGen), "1234").join(u' '),
                 "12 20 9 23 1 8 21 2 15 19 5 14 18 6 22 16 7 25 4 13 24 3 11 17 10");
    }

    void keysFollowJavaScriptOrder() {
        QCOMPARE(javaScriptOrder({"b", "3000", "07", "7", "-1", "4294967295", "0"}), (QList<int>{6, 3, 1, 0, 2, 4, 5}));
    }

    void faultsHaveNames_data() {
        QTest::addColumn<QString>("generator");
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<QString>("seed");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* name, const QString& generator, const QByteArray& list, const QString& error,
                            const QString& seed = "1") { QTest::newRow(name) << generator << list << seed << error; };
        const QByteArray tiers = compactJson(Json::array(letteredTiers()));
        row("words", "srl-v5", tiers, "bad-seed", "race night");
        row("sixteen digits", "srl-v5", tiers, "bad-seed", "1234567890123456");
        row("short", "simple", compactJson(numberedGoals(24)), "too-few-goals");
        row("long", "fixed", compactJson(numberedGoals(26)), "bad-list");
        row("strings", "ladx", compactJson(numberedGoals(25)), "bad-goal");
        row("objects", "simple-alttp", R"([{"name": "a"}])", "bad-goal");
        row("types as text", "srl-v5", R"([null, [{"name": "a", "types": "boss"}]])", "bad-list");
        row("from index 0", "srl-v8", tiers, "missing-tier");
        row("empty", "isaac", "[[], [], [], []]", "empty-tier");
        row("hang", "isaac", R"([[], [{"name": "a", "types": ["t"]}], [{"name": "b", "types": ["t"]}], []])",
            "too-few-goals");
        row("no types object", "synergen", "{}", "bad-list");
        row("no goals", "oot", compactJson(emptyList(Generator::Oot).frame), "no-board");
        QByteArray boosters = R"({"bingoTypes": {})";
        for (int i = 0; i < 30; ++i)
            boosters += QString(R"(, "g%1": {"Synergy": ["s", "s", "s"]})").arg(i).toUtf8();
        row("runaway", "synergen", boosters + '}', "no-board");
    }
    void faultsHaveNames() {
        QFETCH(QString, generator);
        QFETCH(QByteArray, list);
        QFETCH(QString, seed);
        QFETCH(QString, error);
        QCOMPARE(dealt(takeApart(json(list), *generatorById(generator)), seed), QStringList{error});
    }

    void explainingChangesNoBoard() {
        for (const GeneratorInfo& info : generators().mid(1)) {
            GoalList list = info.generator == Generator::Fair ? timedList(40)
                                                              : convert(example("lantern-isles"), info.generator).list;
            for (qsizetype row = 0; row < list.goals.size() && info.generator == Generator::Isaac; ++row)
                list.goals[row] = {Json::object({{"name", list.goals[row].entry["name"]}}),
                                   static_cast<int>(row % 4) + 1};
            BoardMaker maker(list);
            for (const QString seed : {"1", "22", "333"}) {
                const Result<Board> board = maker.deal(seed, Detail::Explained);
                VERIFY_RESULT(board);
                QCOMPARE(board->names(), dealt(list, seed));
                QVERIFY(board->squares.last().explanation.size() >= 2);
                QVERIFY(info.generator != Generator::SrlV8Subtypes || board->clashes.isEmpty());
            }
        }
    }

    void aPassedGoalIsExplainedByItsType() {
        GoalList list = takeApart(Json::array(letteredTiers()), Generator::SrlV5);
        for (Goal& goal : list.goals)
            goal.entry.set("types", QStringList{"cave"});
        const Result<Board> board = BoardMaker(list).deal("1234", Detail::Explained);
        const QString text = board->squares[1].explanation.join(u'\n');
        QVERIFY2(text.contains("tier 21") &&
                     text.contains("Passed over \"21a\": it shares the type \"cave\" with \"2") &&
                     text.contains("synergy 3"),
                 qPrintable(text));
        QCOMPARE(board->clashes.size(), lineCount * 10);
    }

    void statisticsAgreeWithSingleBoardsOnAnyThreads() {
        const GoalList list = example("star-freighter");
        const Statistics statistics = gatherStatistics(list, {{0, 199}});
        QVERIFY(gatherStatistics(list, {{0, 199}, 3}) == statistics);
        QHash<QString, Share> expected;
        BoardMaker maker(list);
        for (int seed = 0; seed < 200; ++seed) {
            QStringList names = maker.deal(QString::number(seed))->names();
            names.removeDuplicates();
            for (const QString& name : std::as_const(names))
                expected[name].add(seed);
        }
        for (const GoalFrequency& goal : statistics.goals)
            QVERIFY(goal.boards == expected.value(goal.name));
    }

    void aStoppedRunSaysSo() {
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY(!gatherStatistics(example("road-trip"), {{1, SeedRange::highest}}, stop.get_token()).isComplete());
    }

    void statisticsMatchRecordedRows_data() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("expected"); // Failures, repeated goal, repeated text, clash, highest frequency.
        const auto row = [](const char* game, const QString& mode, const QString& expected) {
            QTest::newRow(game) << mode << expected;
        };
        row("celeste", "normal", "0 0 0 5(144) 172");
        row("myst", "normal", "0 0 451(2) 1000(1) 782");
        row("zelda_botw", "short", "0 498(3) 498(3) 0 401");
        row("halo_master_chief_collection_synergy", "normal", "195(23) 0 0 26(89) 295");
        row("binding_of_isaac", "normal", "0 0 0 125(1) 154");
    }
    void statisticsMatchRecordedRows() {
        NEEDS_REFERENCE_DATA();
        QFETCH(QString, mode);
        const auto opened =
            openList(referencePath(QString("bingo/lists/%1.json").arg(QTest::currentDataTag())), {.mode = mode});
        VERIFY_RESULT(opened);
        const Statistics statistics = gatherStatistics(opened->list);
        QString found;
        for (const Headline& line : headlines(statistics))
            found += line.share.count == 0 ? "0 " : QString("%1(%2) ").arg(line.share.count).arg(line.share.firstSeed);
        QTEST(found + QString::number(statistics.commonestFirst().first().boards.count), "expected");
    }

    void cardsDifferOrSayWhyNot() {
        const Result<QList<Board>> cards = dealCards(example("road-trip"), "picnic", 3);
        QCOMPARE(cards->last().seed, "picnic-3");
        QCOMPARE(cards->last().names(), dealt(example("road-trip"), "picnic-3"));
        QCOMPARE(idsOf(dealCards(fixedList(numberedGoals(25)), "1", 2).diagnostics), QStringList{"too-few-boards"});
    }
};

CHANCERY_TEST(TestGenerators)

} // namespace chancery::test

#include "TestGenerators.moc"
