#include "core/bingo/checks/Checks.h"
#include "core/bingo/checks/Places.h"
#include "core/bingo/editing/Conversion.h"
#include "core/bingo/editing/Edits.h"
#include "tests/core/bingo/Lists.h"

namespace chancery::test {

using namespace bingo;

class TestChecks : public QObject {
    Q_OBJECT

private slots:
    void examplesAreSound() {
        for (const char* name : {"lantern-isles", "road-trip", "star-freighter", "alpine-summer"}) {
            const GoalList list = example(name);
            QCOMPARE(describe(checkList(list) + checkSeeds(list, gatherStatistics(list))), "");
        }
    }

    void eachFaultIsFound_data() {
        QTest::addColumn<QString>("generator");
        QTest::addColumn<QByteArray>("list");
        const auto row = [](const char* id, const QString& generator, const QByteArray& list) {
            QTest::newRow(id) << generator << list;
        };
        const auto typed = [](const QByteArray& types) {
            return R"([null, [{"name": "a", "types": [)" + types + "]}]]";
        };
        const auto keyed = [](const QByteArray& goals) { return R"({"bingoTypes": {"t": {}}, )" + goals + '}'; };
        row("wrong-shape", "simple", "{}");
        row("short-list", "simple", "[]");
        row("tier-absent", "isaac", "[]");
        row("tier-empty", "isaac", "[[], [], [], []]");
        row("lone-top-goal", "srl-v8-subtypes", R"({"25": [{"name": "a"}]})");
        row("null-goal", "simple", "[null]");
        row("no-name", "ladx", R"(["a"])");
        row("name-too-long", "simple", "[\"" + QByteArray(256, 'a') + "\"]");
        row("name-wordy", "simple", "[\"" + QString("🎲").repeated(255).toUtf8() + "\"]");
        row("types-required", "srl-v8", R"([null, [{"name": "a", "types": []}, {"name": "b"}]])");
        row("no-id-or-time", "oot", R"({"1": [{"name": "a", "id": "a"}]})");
        row("duplicate-id", "oot", R"({"1": [{"id": "a"}, {"id": "a"}]})");
        row("unreachable-goal", "oot", R"({"1": [{"id": "a", "time": 21}]})");
        row("odd-value", "oot", R"({"synfilters": {"a": "min"}})");
        row("duplicate-name", "simple", R"(["a", {"name": "a"}])");
        row("similar-name", "simple", R"(["Buy 3 Hats", "Buy 3 hats"])");
        row("name-spacing", "simple", R"(["a  b"])");
        row("name-garbled", "simple", R"(["cafÃ©"])");
        row("near-miss-field", "srl-v5", R"([null, [{"name": "a", " Type": []}]])");
        row("ignored-field", "simple", R"([{"name": "a", "types": ["t"]}])");
        row("thin-tier", "srl-v5", typed({}));
        row("similar-type", "srl-v5", typed(R"("sea-cave", "Sea cave")"));
        row("comma-type", "srl-v5", typed(R"("a, b")"));
        row("blank-type", "srl-v5", typed("null"));
        row("repeated-type", "srl-v5", typed(R"("a", "a")"));
        row("type-used-once", "srl-v8", typed(R"("guard", "a")"));
        row("no-desc", "synergen", keyed(R"("a": {})"));
        row("unused-type", "synergen", keyed(R"("a": {})"));
        row("undeclared-type", "synergen", keyed(R"("a": {"Types": ["u"]})"));
        row("dangling-exclude", "synergen", keyed(R"("a": {"Excludes": ["b"]})"));
        row("one-way-exclude", "synergen", keyed(R"("a": {"Excludes": ["b"]}, "b": {})"));
        row("dangling-synergy", "synergen", keyed(R"("a": {"Synergy": ["b"]})"));
        row("diff-gap", "synergen", keyed(R"("a": {"Diff": 1})"));
        row("diff-mixed", "synergen", keyed(R"("a": {"Diff": 1}, "b": {})"));
    }
    void eachFaultIsFound() {
        QFETCH(QString, generator);
        QFETCH(QByteArray, list);
        const Diagnostics found = checkList(takeApart(json(list), *generatorById(generator)));
        QVERIFY2(idsOf(found).contains(QTest::currentDataTag()), qPrintable(describe(found)));
    }

    void aFindingNamesBothGoalsAndLeadsToOne() {
        GoalList list = takeApart(Json::array(letteredTiers()), Generator::SrlV5);
        list.goals[9].entry.set("name", "2a");
        const Diagnostics found = checkList(list);
        QCOMPARE(found.size(), 1);
        QCOMPARE(found.first().toString(), R"(tier 5, goal 2 ("2a"): warning: the same name as tier 2, goal 1 ("2a"))");
        QVERIFY((found.first().anchor == Anchor{GoalSection, 9, static_cast<int>(Field::Name)}));
        list.mode = "long";
        QCOMPARE(describe(checkList(list)), "");
    }

    void seedsShowSoftLimits() {
        GoalList list = example("star-freighter");
        list.goals = list.goals.first(25);
        const QStringList ids = idsOf(checkSeeds(list, gatherStatistics(list, {{1, 20}})));
        QVERIFY(ids.contains("exclude-broken") && ids.contains("limit-broken"));
    }

    void shiftedTiersAreRepaired() {
        GoalList list = takeApart(Json::array(letteredTiers()), Generator::SrlV8);
        QCOMPARE(tierShift(list), 1);
        shiftTiers(list, 1);
        QCOMPARE(tierShift(list), 0);
        QVERIFY(assemble(list) == Json::array(Json::Array(1) + letteredTiers()));
        QCOMPARE(tierShift(takeApart(Json::array(Json::Array(1) + letteredTiers(24)), Generator::SrlV5)), -1);
    }

    void mergingTypesReachesGoalsAndLimits() {
        GoalList list =
            takeApart(json(R"({"bingoTypes": {"a": {"Max": 1}, "b": {"Max": 2}}, "g": {"Types": ["a", "c", "b"]}})"),
                      Generator::SynerGen);
        renameType(list, "a", "b");
        QCOMPARE(compactJson(assemble(list)), R"({"bingoTypes":{"b":{"Max":2}},"g":{"Types":["b","c"]}})");
    }

    void referencesFollowARenamedKey() {
        GoalList list =
            takeApart(json(R"({"a": {"Excludes": ["b"]}, "b": {}, "bingoTypes": {}})"), Generator::SynerGen);
        QList<Goal> goals = list.goals;
        goals[1].key = "a";
        replaceGoals(list, goals);
        QCOMPARE(compactJson(assemble(list)), R"({"a":{"Excludes":["a_"]},"a_":{},"bingoTypes":{}})");
    }

    void conversionSaysWhatIsIgnoredAndKeepsIt() {
        const GoalList tiered = example("lantern-isles");
        const Conversion flat = convert(tiered, Generator::Simple);
        QCOMPARE(flat.remarks,
                 (QStringList{"\"Tier\" will be ignored on 100 goals.", "\"Types\" will be ignored on 100 goals."}));
        QVERIFY(convert(flat.list, Generator::SrlV5).list == tiered);
    }

    void cellsHoldAwkwardNames() {
        const Column types = *columnOf(Generator::SrlV5, Field::Types);
        const Json names = Json::array({"plain", "a, b", " c", "", Json(), "null", "6\" nail", "\"q\\"});
        const Goal goal{Json::object({{"types", names}})};
        Goal copy;
        setCellText(copy, types, cellText(goal, types), Generator::SrlV5);
        QVERIFY(copy == goal);
        setCellText(copy, *columnOf(Generator::Oot, Field::Types), "cave: 1,5, boat: -2,x:y: 3", Generator::Oot);
        QCOMPARE(compactJson(copy.entry.toJson()), R"({"types":{"cave":1.5,"boat":-2,"x:y":3}})");
    }
};

CHANCERY_TEST(TestChecks)

} // namespace chancery::test

#include "TestChecks.moc"
