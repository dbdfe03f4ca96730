#include "core/dice/Odds.h"
#include "core/dice/Parser.h"
#include "core/dice/Roller.h"
#include "tests/support/Test.h"

#include <cmath>

namespace chancery::test {

using namespace dice;

class TestOdds : public QObject {
    Q_OBJECT

    struct Enumeration {
        QMap<qint64, double> chances;
        double unexplored = 0;
    };

    /// Primes the roller with every sequence of throws, the shortest first, until `rolls` have been tried.
    static Enumeration enumerate(const Expression& expression, int rolls) {
        Enumeration found;
        QList<std::pair<QList<qint64>, double>> waiting{{{}, 1.0}};
        for (; !waiting.isEmpty() && rolls > 0; --rolls) {
            const auto [primed, chance] = waiting.takeFirst();
            random::Random random(u"rest");
            random.prime(primed);
            const Roll rolled = *roll(expression, random);
            if (rolled.throws.size() == primed.size()) {
                found.chances[rolled.total] += chance;
                continue;
            }
            const Die& die = rolled.dice[rolled.throws[primed.size()].term];
            for (qint64 i = 0; i < die.sides(); ++i)
                waiting.append({primed + QList<qint64>{die.isCustom() ? i : die.face(i)},
                                chance / static_cast<double>(die.sides())});
        }
        for (const auto& branch : std::as_const(waiting))
            found.unexplored += branch.second;
        return found;
    }

    /// Classes of modifiers, of which a term takes up to one each, in any order.
    static QList<QStringList> modifiersOf(Dialect dialect) {
        const QStringList selections{"kh1", "kh2", "kl1", "kl3", "dl1", "dh1", "dh1dl1"};
        const QStringList clamps{"min2", "max2", "max5"};
        if (dialect == Dialect::Foundry)
            return {{"r1", "rr2", "r>2"},    {"x", "xo", "x1", "xo>1"}, selections, {"kh2", "kl1"}, clamps,
                    {"cs>1", "cf", "cs3df1"}};
        if (dialect == Dialect::Avrae)
            return {{"ro1", "rr2", "rol1", "ro1ro2"},
                    {"e3", "e1", "ra2"},
                    {"k>1", "p2", "kh1kl1", "ph1pl1"},
                    selections,
                    clamps};
        if (dialect == Dialect::RpgDiceRoller)
            return {{"r", "ro<>2", "u", "uo"}, {"!", "!!", "!p"}, selections, {"kl2"}, clamps, {">1", "=3f<3"}};
        return {{"r", "ro2", "r>2", "rr1"},
                {"e3", "e=1", "e<=2", "!", "!2", "!!", "!!2", "!p3", "!!p3"},
                selections,
                clamps,
                {"cs2", "C3", "c1", "cs=5", "C3f1"}};
    }

    static QString randomTerm(random::Random& random, int mostDice, Dialect dialect) {
        const QString count = random.chance(10) ? "(d2)" : QString::number(random.integer(1, mostDice));
        QString term = count + u'd' + *random.pick(QStringList{"2", "3", "3", "3", "F", "0:3:3", "1:2:9", "(d2+1)"});
        const QList<QStringList> order = *random.shuffled(modifiersOf(dialect));
        for (const QStringList& modifiers : order)
            term += random.chance(40) ? *random.pick(modifiers) : QString();
        return term;
    }

    static QString randomExpression(random::Random& random, Dialect dialect) {
        static const QStringList shapes{"%1+%2",
                                        "%1-%2",
                                        "%1*%2",
                                        "max(%1,%2)",
                                        "min(%1,-%2)",
                                        "(%1-3)/(%2+9)",
                                        "abs(2*%1-3-%2)",
                                        "round(%1/2-%2*0.25)",
                                        "ceil(%1/3)//(%2+9)",
                                        "{%1,%2,2}dl1",
                                        "{%1/2,%2}kh1",
                                        "{%1,%2}cs>1f0",
                                        "{%1+%2}kh1",
                                        "{%1+%2+1}dl1",
                                        "%1+0==%2",
                                        "(%1-%2)%3"};
        if (random.chance(65))
            return randomTerm(random, 3, dialect);
        const QString first = randomTerm(random, 2, dialect);
        const QString second = randomTerm(random, 1, dialect);
        return random.pick(shapes)->replace("%1", first).replace("%2", second);
    }

    /// Empty if the odds agree with the enumeration.
    static QString disagreement(const Odds& computed, const Enumeration& counted) {
        double listed = computed.leftover;
        double mean = 0;
        for (const Odds::Line& line : computed.lines) {
            listed += line.exactly;
            mean += line.exactly * static_cast<double>(line.total);
        }
        if (std::abs(listed - 1) > 1e-12 || std::abs(mean - computed.mean) > 1e-8)
            return "the sum or the mean";

        // With both adding up to 1, this leaves the odds no more room than the unexplored throws.
        for (auto total = counted.chances.begin(); total != counted.chances.end(); ++total) {
            if (computed.chance(Measure::Exactly, total.key()) < total.value() - 1e-12)
                return QString("the chance of %1").arg(total.key());
        }
        if (computed.least.value_or(computed.lines.first().total) != computed.lines.first().total ||
            computed.most.value_or(computed.lines.last().total) != computed.lines.last().total)
            return "a bound";
        if (counted.unexplored == 0 && !(computed.least && computed.most))
            return "an open end";
        return {};
    }

    static Result<Odds> oddsOf(const QString& text) { return odds(parse(text).expression.value()); }

private slots:
    void oddsMatchAnEnumerationOfTheRoller_data() {
        QTest::addColumn<int>("index");
        for (int index = 1; index < allDialects().size(); ++index)
            QTest::newRow(allDialects()[index].id) << index;
    }
    void oddsMatchAnEnumerationOfTheRoller() {
        QFETCH(int, index);
        const Dialect dialect = allDialects()[index].dialect;
        const int rounds = std::max(90, qEnvironmentVariableIntValue("CHANCERY_DICE_ROUNDS"));
        random::Random random(QString::number(index));
        int completed = 0;
        for (int round = 0; round < rounds; ++round) {
            const QString text = randomExpression(random, dialect);
            const Parsed parsed = parse(text, {dialect});
            Budget budget(Budget::glance);
            const Result<Odds> computed = parsed.expression ? odds(*parsed.expression, budget) : Result<Odds>();
            if (!computed)
                continue;

            const Enumeration counted = enumerate(*parsed.expression, 400);
            const QString fault = disagreement(*computed, counted);
            QVERIFY2(fault.isEmpty(), qPrintable(text + ": " + fault));
            completed += counted.unexplored < 1e-3;
        }
        QVERIFY2(completed > rounds / 4, qPrintable(QString::number(completed)));
    }

    // Each pair is one roll, written so that it is worked out by two methods.
    void methodsForLargePoolsAgree_data() {
        QTest::addColumn<QString>("same");
        QTest::newRow("40d4dl2") << "40d4kh38!9";
        QTest::newRow("3d4!dl2") << "3d4!dl2dh0";
        QTest::newRow("9d4edh1") << "9d4edh1dl0";
        QTest::newRow("3d600kh1") << "max(d600,d600,d600)";
        QTest::newRow("{d4,d4,d4,d4,d4,d4,d4}kh3") << "7d4kh3";
    }
    void methodsForLargePoolsAgree() {
        QFETCH(QString, same);
        const Odds first = *oddsOf(QTest::currentDataTag());
        const Odds second = *oddsOf(same);
        for (const Odds::Line& line : second.lines)
            QVERIFY(std::abs(first.chance(Measure::Exactly, line.total) - line.exactly) < 1e-12);
    }

    void aWideSumIsAccurateAndLeavesItsGapsEmpty() {
        const Odds odds = *oddsOf("2*d4000+2*d4000");
        QCOMPARE(odds.lines.size(), 7999);
        for (const Odds::Line& line : odds.lines) {
            const auto ways = static_cast<double>(4000 - std::abs(line.total / 2 - 4001));
            QVERIFY(line.total % 2 == 0 && std::abs(line.exactly - ways / 16e6) < 1e-17);
        }
    }

    void boundsAreTheTrueOnes() {
        const auto bounds = [](const char* text) { return summaryText(*oddsOf(text)).section(", ", 2); };
        QCOMPARE(bounds("400d6"), "from 400 to 2400");
        QCOMPARE(bounds("3d6E"), "from 3 up, without limit");
        QCOMPARE(bounds("d6E-d6E"), "without limit either way");
        QCOMPARE(bounds("4d6!kh3"), "from 3 to 18");
        QCOMPARE(bounds("4d6!kl2"), "from 2 to 10");
        QCOMPARE(bounds("5d6>=8!!"), "from 0 to 5");
        QCOMPARE(bounds("5d6=12!!"), "from 0 to 0");
        QCOMPARE(bounds("d1:4:6=3!!>=4"), "from 0 to 0");
        QCOMPARE(bounds("d1:4:6=11!!>=4"), "from 0 to 1");
        QCOMPARE(bounds("0*d6!"), "from 0 to 0");
        QCOMPARE(bounds("400d6mi2"), "from 800 to 2400");
        QCOMPARE(bounds("ceil(400d6*0.7)"), "from 280 to 1680");
        QCOMPARE(bounds("abs(2*d6-7)"), "from 1 to 5");
        QCOMPARE(bounds("4d10>=8f1"), "from -4 to 4");
        QCOMPARE(bounds("3d6!!ma20"), "from 3 to 60");
    }

    void farApartTotalsCostLittle() {
        QCOMPARE(oddsOf("d6*1000000000+d4")->lines.size(), 24);
        QCOMPARE(oddsOf("3d1:1000000000kh2")->chance(Measure::AtLeast, 2'000'000'000), 0.5);
    }

    void refusesWhatIsTooMuch() {
        QVERIFY(describe(oddsOf("100d200000").diagnostics).contains("its mean is 10000050"));
        QCOMPARE(idsOf(oddsOf("d100000!>1").diagnostics), QStringList{"too-complex"});
        QCOMPARE(idsOf(oddsOf("d6*1000000000*1000000000").diagnostics), QStringList{"limit"});
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(idsOf(odds(*parse("d6").expression, stop.get_token()).diagnostics), QStringList{"stopped"});
    }
};

CHANCERY_TEST(TestOdds)

} // namespace chancery::test

#include "TestOdds.moc"
