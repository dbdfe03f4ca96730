#include "core/bingo/Measure.h"
#include "core/bingo/checks/Checks.h"
#include "core/bingo/checks/Fixes.h"
#include "core/bingo/editing/Practice.h"
#include "core/bingo/editing/Spread.h"
#include "tests/core/bingo/Lists.h"

namespace chancery::test {

using namespace bingo;

class TestFairness : public QObject {
    Q_OBJECT

    static double minutesOf(const Goal& goal) { return goal.entry.text("Minutes").toDouble(); }

    /// Worked out from rows and columns, without `Geometry`.
    static QList<double> totalsOf(const GoalList& list, const Board& board) {
        const qsizetype size = list.size;
        QList<double> totals(2 * size + 2);
        for (qsizetype square = 0; square < size * size; ++square) {
            const double minutes = minutesOf(list.goals.value(board.squares[square].row));
            totals[square / size] += minutes;
            totals[size + square % size] += minutes;
            totals[2 * size] += square / size == square % size ? minutes : 0;
            totals[2 * size + 1] += square / size + square % size == size - 1 ? minutes : 0;
        }
        return totals;
    }

    /// Each of 8 areas with each of 10 tasks.
    static GoalList broadlyTypedList(int size) {
        GoalList list = timedList(80);
        list.size = size;
        list.freeCentre = "Free";
        for (int row = 0; row < 80; ++row)
            list.goals[row].entry.set("types",
                                      QStringList{QString("area %1").arg(row / 10), QString("task %1").arg(row % 10)});
        return list;
    }

private slots:
    void anEntryGivesBackWhatItRead_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("usual") << QByteArray("{\"x\":1,\"types\":[\"a\",\"b\"],\"name\":\"n\",\"y\":[]}");
        QTest::newRow("minutes") << QByteArray("{\"Desc\":\"d\",\"name\":\"n\",\"subtypes\":{\"a\":1.5,\"b\":2}}");
        QTest::newRow("faulty") << QByteArray("{\"name\":7,\"types\":[\"a\",null],\"Types\":\"b\"}");
        QTest::newRow("bare") << QByteArray("\"n\"");
        QTest::newRow("tier") << QByteArray("[1]");
    }
    void anEntryGivesBackWhatItRead() {
        QFETCH(QByteArray, text);
        QCOMPARE(compactJson(GoalEntry(json(text)).toJson()), text);
    }

    void spreadingKeepsOrderAndFillsEveryTier() {
        for (const int count : {25, 26, 49, 80}) {
            for (const Generator generator : {Generator::SrlV5, Generator::Isaac, Generator::Oot}) {
                const Result<Spread> spread = spreadOverTiers(timedList(count), "minutes", generator);
                VERIFY_RESULT(spread);
                QList<Goal> goals = spread->conversion.list.goals;
                std::ranges::stable_sort(goals, {}, minutesOf);
                QCOMPARE(goals.first().tier, 1);
                QCOMPARE(goals.last().tier, infoOf(generator).tiers);
                for (qsizetype i = 1; i < goals.size(); ++i)
                    QVERIFY(goals[i].tier == goals[i - 1].tier || goals[i].tier == goals[i - 1].tier + 1);
            }
        }
        QCOMPARE(idsOf(spreadOverTiers(timedList(24), "Minutes", Generator::SrlV5).diagnostics), {"too-few-goals"});
        QCOMPARE(idsOf(spreadOverTiers(timedList(30), "Hours", Generator::SrlV5).diagnostics), {"unknown-column"});
    }

    void timesAreReadAsRunnersWriteThem() {
        const auto amount = [](const QString& heading, const QString& cell) {
            return amountOf({Json::object({{heading, cell}})}, otherColumn(heading)).value_or(-1);
        };
        const QList<std::pair<QString, double>> times{
            {"7:30", 7.5},     {"0:07:20", 7.33}, {"1:02:30", 62.5}, {"75:00", 75},   {"5 Min", 5},       {"~12", 12},
            {"3,5 mins", 3.5}, {"90s", 1.5},      {"1h 30m", 90},    {"2m15s", 2.25}, {"10–13 min", 11.5}};
        for (const auto& [cell, minutes] : times) {
            QCOMPARE(amount("Minutes", cell), minutes);
            QCOMPARE(amount("Points", cell), -1);
        }
        for (const char* cell : {"", "~", "?", "min", "7:75", "07:30:00", "5 miles", "1h 30", "2024-10-12", "10+"})
            QVERIFY2(amount("Minutes", cell) == -1, cell);
    }

    void aMessySheetIsCheckedAndSpread() {
        QByteArray sheet = "Goal,Time,Types,Notes\nOdd,?,cave; boat,hard\n";
        for (const QString& name : numberedGoals(30))
            sheet += name.toUtf8() + ",2:30,,\n";
        GoalList list = *readSpreadsheet(sheet, "goals.csv");
        QCOMPARE(idsOf(checkList(list)).count("odd-value"), 1);

        QCOMPARE(writeTimes(list, {{"Odd", 1}}), QStringList());
        QCOMPARE(spreadOverTiers(list, "Time", Generator::Oot)->conversion.list.goals[1].entry["time"].toDouble(), 2.5);
        list = spreadOverTiers(list, "Time", Generator::SrlV5)->conversion.list;
        QCOMPARE(languagesOf(list), QStringList());
        fixAll(list);
        QCOMPARE(list.goals[0].entry["types"].toStringList(), QStringList({"cave", "boat"}));
    }

    void fairBoardsAreLevelAndUseEveryGoal_data() {
        QTest::addColumn<int>("size");
        QTest::addColumn<QString>("centre");
        QTest::newRow("3") << 3 << "";
        QTest::newRow("4") << 4 << "";
        QTest::newRow("5") << 5 << "";
        QTest::newRow("5, free") << 5 << "Free";
        QTest::newRow("7, free") << 7 << "Free";
    }
    void fairBoardsAreLevelAndUseEveryGoal() {
        QFETCH(int, size);
        QFETCH(QString, centre);
        const int seeds = size == 3 ? 2001 : 301; // A small board shows few goals.
        GoalList list = timedList(100);
        list.size = size;
        list.freeCentre = centre;

        BoardMaker maker(list);
        QList<double> gaps;
        QList<double> shares;
        QHash<QString, int> counts;
        for (int seed = 1; seed <= seeds; ++seed) {
            const Result<Board> board = maker.deal(QString::number(seed));
            VERIFY_RESULT(board);
            QCOMPARE(board->names().removeDuplicates(), 0);
            QCOMPARE(board->lineTotals, totalsOf(list, *board));
            const auto [shortest, longest] = std::ranges::minmax(board->lineTotals);
            gaps << longest - shortest;
            shares << gaps.last() / shortest;
            for (const QString& name : board->names())
                ++counts[name];
        }

        std::ranges::sort(gaps);
        std::ranges::sort(shares);
        QVERIFY(shares[seeds / 2] <= 0.02);
        const double even = seeds * list.geometry().goals() / 100.0;
        for (const QString& name : numberedGoals(100))
            QVERIFY2(counts[name] >= even / 2 && counts[name] <= 2 * even, qPrintable(name));
        const LineGap gap = gatherStatistics(list, {{1, seeds}, 2}).lineGap.value_or(LineGap());
        QCOMPARE(gap.median, gaps[seeds / 2]);
        QCOMPARE(gap.largest, gaps.last());
    }

    /// Not derived, but pinned: a seed keeps its board, whatever the compiler, the platform or the release.
    void aSeedKeepsItsBoard() {
        QList<int> rows;
        const Board board = *BoardMaker(example("alpine-summer")).deal("1");
        for (const Square& square : board.squares.first(10))
            rows << square.row;
        QCOMPARE(rows, (QList<int>{17, 14, 21, 16, 24, 25, 33, 4, 5, 19}));
    }

    void exclusionsHoldAndTypesStayApart() {
        GoalList list = timedList(60);
        for (int row = 0; row < 60; ++row) {
            list.goals[row].entry.set("types", QStringList{QString::number(row % 12)});
            if (row < 10)
                list.goals[row].entry.set("group", "first ten");
            else if (row < 30)
                list.goals[row].entry.set("excludes", QStringList{QString("Goal %1").arg(row + 21)});
        }

        BoardMaker maker(list);
        for (int seed = 1; seed <= 40; ++seed) {
            const Board board = *maker.deal(QString::number(seed));
            QList<int> rows;
            for (const Square& square : board.squares)
                rows << square.row;
            QVERIFY(std::ranges::count_if(rows, [](int row) { return row < 10; }) <= 1);
            for (const int row : rows)
                QVERIFY(row < 10 || row >= 30 || !rows.contains(row + 20));
            for (const auto& [first, second] : Geometry().neighbours())
                QVERIFY(rows[first] % 12 != rows[second] % 12);
        }
    }

    void aTypeThatCannotBeKeptApartIsNamed() {
        GoalList list = timedList(25);
        for (int row = 0; row < 6; ++row) // Six goals, in five rows.
            list.goals[row].entry.set("types", QStringList{"cave"});
        const Statistics statistics = gatherStatistics(list, {{1, 10}});
        QCOMPARE(statistics.clashingTypes, (QList<ClashingType>{{"cave", {10, 1}}}));
        QVERIFY(statistics.clashingPairs.first().otherRow < 6);
        QVERIFY(idsOf(checkSeeds(list, statistics)).contains("crowded-type"));
    }

    void broadTypesLeaveLinesLevel_data() {
        QTest::addColumn<int>("size");
        QTest::addColumn<double>("share");
        QTest::addColumn<bool>("isCrowded");
        QTest::newRow("5: types stay apart") << 5 << 0.05 << false;
        QTest::newRow("7: types give way") << 7 << 0.02 << true;
    }
    void broadTypesLeaveLinesLevel() {
        QFETCH(int, size);
        QFETCH(double, share);
        QFETCH(bool, isCrowded);
        constexpr int seeds = 15;
        const GoalList list = broadlyTypedList(size);

        BoardMaker maker(list);
        int levelBoards = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            const Board board = *maker.deal(QString::number(seed));
            QCOMPARE(board.names().removeDuplicates(), 0);
            const auto [shortest, longest] = std::ranges::minmax(totalsOf(list, board));
            levelBoards += longest - shortest <= share * shortest ? 1 : 0;
        }
        QVERIFY(levelBoards > seeds / 2);

        const QStringList ids = idsOf(checkSeeds(list, gatherStatistics(list, {{1, seeds}})));
        QCOMPARE(ids.contains("crowded-type"), isCrowded);
        QVERIFY(!ids.contains("uneven-lines"));
    }

    void aRareClashIsNoWarning() {
        Statistics statistics;
        statistics.boards = 1000;
        statistics.clashingTypes = {{"cave", {11, 1}}, {"lake", {10, 1}}, {"farm", {1, 1}}};
        const Diagnostics found = checkSeeds(timedList(25), statistics);
        QCOMPARE(idsOf(found), {"crowded-type"});
        QVERIFY(describe(found).contains("cave"));
    }

    void newSettingsAreVersion3() {
        const QByteArray bytes = readBytes(sourcePath("tests/core/bingo/samples/version-3.bingo"));
        const Result<GoalList> list = readChancery(bytes, {});
        VERIFY_RESULT(list);
        QCOMPARE(list->geometry(), (Geometry{3, true}));
        QCOMPARE(dealt(*list, "1")[4], "Rest");
        QVERIFY(checkList(*list).isEmpty()); // Its two warnings are muted.
        QVERIFY(json(writeChancery(*list)) == json(bytes));

        GoalList unmuted = *list;
        unmuteAll(unmuted);
        QCOMPARE(idsOf(checkList(unmuted)), (QStringList{"name-spacing", "similar-name"}));
    }

    void fixesMendWhatTheyOffer() {
        const GoalList sound = example("lantern-isles");
        GoalList list = sound;
        list.goals[3].entry.set("name", " " + sound.goals[3].entry.text("name") + "\t");
        QStringList types = sound.goals[5].entry["types"].toStringList();
        types.first() = types.first().toUpper();
        list.goals[5].entry.set("types", types);
        list.goals[7].entry.set("types", sound.goals[7].entry["types"].toStringList() << "");
        list.goals.insert(10, list.goals[9]);
        list.goals.insert(20, {{}, 5});
        QCOMPARE(fixAll(list).size(), 5);
        QVERIFY(list == sound);
    }

    void practiceTimesRunFromMarkToMark() {
        using namespace std::chrono_literals;
        GoalList list = timedList(30);
        const Board board = *BoardMaker(list).deal("1");
        PracticeRun run;
        run.toggle(0, 90s);
        run.toggle(1, 100s);
        run.toggle(2, 330s);
        run.toggle(1, 400s);
        QVERIFY(writeTimes(list, run.goalTimes(list, board)).isEmpty());
        QCOMPARE(minutesOf(list.goals[board.squares[0].row]), 1.5);
        QCOMPARE(minutesOf(list.goals[board.squares[2].row]), 4.0);
        QCOMPARE(list.goals[board.squares[1].row], timedList(30).goals[board.squares[1].row]);
        QCOMPARE(clockText(3'847s), "1:04:07");
    }
};

CHANCERY_TEST(TestFairness)

} // namespace chancery::test

#include "TestFairness.moc"
