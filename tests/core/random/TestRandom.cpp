#include "core/common/JsonText.h"
#include "core/dice/Roller.h"
#include "tests/support/Test.h"

namespace chancery::test {

class TestRandom : public QObject {
    Q_OBJECT

    static Json arrayOf(const auto& values) { return Json::array(Json::Array(values.begin(), values.end())); }

    static Json call(random::Random& random, const Json& step) {
        const QString function = step["fn"].toString();
        const Json& first = step["args"].at(0);
        const Json& second = step["args"].at(1);
        Json::Array list = first.items();
        if (function == "state")
            return arrayOf(random.state());
        if (function == "raw")
            return random.next();
        if (function == "int")
            return second.isNull() ? random.integer(0, first.toInteger())
                                   : random.integer(first.toInteger(), second.toInteger());
        if (function == "chance")
            return random.chance(first.toDouble());
        if (function == "dice") {
            const dice::Roll roll = dice::roll(first.toString(), random).value.value();
            return Json::object({{"total", roll.total}, {"log", arrayOf(roll.log())}});
        }
        if (function == "shuffle") {
            for (qint64 i = 0; i < first.toInteger(); ++i)
                list << Json(i);
            return arrayOf(random.shuffled(list).value());
        }
        if (function == "fromArray") {
            Json picks = Json::array();
            for (qint64 i = 0; i < step["times"].toInteger(); ++i)
                picks.append((second.toBool() ? random.take(list) : random.pick(list)).value_or(Json()));
            return picks;
        }
        if (function == "seed") {
            random.reseed(first.toString());
        } else {
            QList<qint64> values;
            for (const Json& value : first.isArray() ? list : Json::Array{first})
                values << value.toInteger();
            random.prime(values);
        }
        return {};
    }

private slots:
    void aSeedGivesItsKnownOutputs() {
        random::Random random(u"butternut");
        QVERIFY(random.state() == (random::Random::State{2863196565U, 404788216U, 2075057023U, 3374752018U}));
        for (const quint32 output : {2347769504U, 980999228U, 4245421844U, 3180531971U, 4243428416U})
            QCOMPARE(random.next(), output);
    }

    void primedValuesComeFirstAndCostNoDraw() {
        random::Random random(u"butternut");
        random.prime({200, 2});
        QCOMPARE(random.integer(1, 6), 200);
        QVERIFY(!random.pick(QStringList{"a", "b"}));
        QCOMPARE(random.integer(1, 100), 55);
    }

    void matchesQuestJsDrawForDraw() {
        NEEDS_REFERENCE_DATA();
        const QList<Json> cases = readJsonLines(referencePath("dice/random.jsonl"));
        QVERIFY(!cases.isEmpty());
        for (const Json& each : cases) {
            random::Random random(each["seed"].toString());
            for (const Json& step : each["steps"].items())
                QCOMPARE(compactJson(call(random, step)), compactJson(step["out"]));
        }
    }
};

CHANCERY_TEST(TestRandom)

} // namespace chancery::test

#include "TestRandom.moc"
