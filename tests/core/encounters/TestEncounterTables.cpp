#include "core/encounters/Renaming.h"
#include "core/encounters/tables/Tables.h"
#include "tests/support/Test.h"

namespace chancery::test {

using namespace encounters;

class TestEncounterTables : public QObject {
    Q_OBJECT

    static QList<Range> rangesOf(const QList<int>& weights, const QString& die) {
        return dieRanges(QList<Weight>(weights.begin(), weights.end()), *TableDie::parse(die));
    }

    static QStringList namesAt(const Campaign& campaign, const QStringList& when) {
        const TableSet set = makeTableSets(*makeCatalog(campaign), when, {}, {*TableDie::parse("d100")})->first();
        QStringList rows;
        for (const Row& row : set.tables.last().rows)
            rows << set.encounter(row).name + u' ' + rangeText(row.range, u'-') + u' ' + set.reason(row);
        return rows;
    }

private slots:
    void facesFollowTheWeights_data() {
        QTest::addColumn<QList<int>>("weights");
        QTest::addColumn<QString>("die");
        QTest::addColumn<QList<int>>("ways");
        QTest::newRow("largest remainder") << QList{2, 4, 2, 1, 2} << "d%" << QList{18, 37, 18, 9, 18};
        QTest::newRow("tie by order") << QList{1, 1, 1, 1, 1, 1} << "1D100" << QList{17, 17, 17, 17, 16, 16};
        QTest::newRow("tie by weight") << QList{1, 3} << "d6" << QList{1, 5};
        QTest::newRow("rare keeps a face") << QList{1000, 4, 1000, 1000} << "d100" << QList{33, 1, 33, 33};
        QTest::newRow("two rounds") << QList{1, 1, 1, 1, 11, 85} << "d10" << QList{1, 1, 1, 1, 1, 5};
        QTest::newRow("bell") << QList{2, 4, 2, 1, 2} << "2 d6" << QList{9, 11, 7, 3, 6};
    }
    void facesFollowTheWeights() {
        QFETCH(QList<int>, weights);
        QFETCH(QString, die);
        QList<int> ways;
        for (const Range& range : rangesOf(weights, die))
            ways << range.ways;
        QTEST(ways, "ways");
    }

    void anyWeightsCoverAnyDieInOrder() {
        random::Random random(u"ranges");
        const QStringList dice{"d2",  "d6",  "d20",    "d66", "d100", "d1000",
                               "2d6", "3d6", "d8+d12", "2d2", "4d10", "d4+2d20"};
        for (int round = 0; round < 400; ++round) {
            const TableDie die = *TableDie::parse(*random.pick(dice));
            QList<Weight> weights(random.integer(1, std::min<qint64>(40, die.faces.size())));
            const qint64 widestShift = round % 2 == 0 ? 0 : 60;
            for (Weight& weight : weights)
                weight = Weight(random.integer(1, 6)) << random.integer(0, widestShift);
            const QList<Range> ranges = dieRanges(weights, die);
            QList<int> ways(ranges.size());
            for (const TableDie::Face& face : die.faces) {
                const auto holds = [&face](const Range& range) {
                    return range.low <= face.label && face.label <= range.high;
                };
                QCOMPARE(std::ranges::count_if(ranges, holds), 1);
                ways[std::ranges::find_if(ranges, holds) - ranges.begin()] += face.ways;
            }
            for (qsizetype i = 0; i < ranges.size(); ++i) {
                QVERIFY(ways[i] > 0 && ways[i] == ranges[i].ways);
                for (qsizetype j = 0; j < ranges.size(); ++j)
                    QVERIFY(weights[i] <= weights[j] || ways[i] >= ways[j]);
            }
        }
    }

    void refusesOtherDice() {
        for (const char* text : {"", "d0", "d1", "d1001", "2d6+1", "0d6", "6d6", "2d101", "d6+", "20"})
            QCOMPARE(idsOf(TableDie::parse(text).diagnostics), QStringList{"bad-die"});
    }

    void readsFactorsExactly() {
        const QMap<QString, qint64> factors{{".5", 500'000},  {"5E-01", 500'000},   {"0,5", 500'000},
                                            {"1/2", 500'000}, {"50 %", 500'000},    {"2/3", 666'667},
                                            {"0.0000005", 1}, {"0.0000014999", 1},  {"Very_Rare", 250'000},
                                            {"0e99", 0},      {"1,000", 1'000'000}, {"1e6", 1'000'000'000'000}};
        for (const QString& text : factors.keys())
            QCOMPARE(parseFactor(text).value.value_or(-1), factors[text]);
        QCOMPARE(idsOf(parseFactor("1,000").diagnostics), QStringList{"comma-factor"});
        for (const char* text : {"-1", "0.0000004", "1000001", "1e999999999", "1/0", "often", "nan", "."})
            QCOMPARE(idsOf(parseFactor(text).diagnostics), QStringList{"bad-factor"});
        for (const char* text : {"02-Jan", "Jan-02", "1/2/2025", "2025-01-02", "01. Feb"})
            QCOMPARE(idsOf(parseFactor(text).diagnostics), QStringList{"factor-is-date"});
    }

    void rollsQuantities() {
        const QMap<QString, QString> exported{{"3", "3"},       {"d6", "1d6"},  {"2d6 x 5", "2d6*5"},
                                              {"2–5", "1d4+1"}, {"1-4", "1d4"}, {"a dozen", "a dozen"}};
        for (const QString& text : exported.keys())
            QCOMPARE(Quantity::parse(text).exported(), exported[text]);
        random::Random random(u"quantity");
        random.prime({1, 4});
        QCOMPARE(Quantity::parse("d4-3").roll(random), "1");
        QCOMPARE(Quantity::parse("7").roll(random), "7");
        QCOMPARE(Quantity::parse("2-5").roll(random), "5");
    }

    void conditionsDoubleAndOnlyWhenRemoves() {
        Campaign campaign = starterCampaign();
        QCOMPARE(namesAt(campaign, {"NIGHT", "night"}),
                 QStringList({"Wolf pack 1-61 1 shared tag × 2 × Night", "Bandits 62-92 2 shared tags",
                              "Tinker 93-100 1 shared tag × 0.5"}));
        campaign.entries(ListKind::Encounters)[2].onlyWhen = QStringList{"Day"};
        QCOMPARE(namesAt(campaign, {"Night"}).size(), 2);
        QCOMPARE(namesAt(campaign, {"Day"}).size(), 3);
        QVERIFY(describe(resolveConditions(*makeCatalog(campaign), {"Nigth"}).diagnostics).endsWith("Night"));
    }

    void renamesAndMergesTags() {
        Campaign campaign = starterCampaign();
        renameTag(campaign, "forest", "Wood");
        QCOMPARE(campaign.entries(ListKind::Locations)[1].tags, QStringList({"Wood", "Road"}));
        renameTag(campaign, "Road", "Wood");
        QCOMPARE(campaign.entries(ListKind::Locations)[1].tags, QStringList{"Wood"});
        QCOMPARE(tagNames(campaign), QStringList({"Wood", "Day", "Night"}));
        QCOMPARE(splitTypedTags("Fog, Rain, heavy; ,Day", {"x"}), QStringList({"Fog", "Rain", "heavy", "Day"}));
        QCOMPARE(splitTypedTags("Fog, Rain, heavy, Day", {"rain, heavy"}), QStringList({"Fog", "Rain, heavy", "Day"}));
    }
};

CHANCERY_TEST(TestEncounterTables)

} // namespace chancery::test

#include "TestEncounterTables.moc"
