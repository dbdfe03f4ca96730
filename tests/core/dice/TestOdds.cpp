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
            const Die& die = expression.terms[rolled.throws[primed.size()].term].die;
            for (qint64 i = 0; i < die.sides(); ++i)
                waiting.append({primed + QList<qint64>{die.isCustom() ? i : die.face(i)},
                                chance / static_cast<double>(die.sides())});
        }
        for (const auto& branch : std::as_const(waiting))
            found.unexplored += branch.second;
        return found;
    }

    static QString randomTerm(random::Random& random, int mostDice) {
        const QList<QStringList> classes{{"r", "ro2", "r>2", "rr1"},
                                         {"e3", "e=1", "e<=2", "!", "!2", "!!", "!!2"},
                                         {"kh1", "kh2", "kl1", "kl3", "dl1", "dh1", "dh1dl1"},
                                         {"cs2", "C3", "c1", "cs=5"}};
        QString term = QString::number(random.integer(1, mostDice)) + u'd' +
                       *random.pick(QStringList{"2", "3", "3", "F", "0:3:3", "1:2:9"});
        const QList<QStringList> order = *random.shuffled(classes);
        for (const QStringList& modifiers : order)
            term += random.chance(50) ? *random.pick(modifiers) : QString();
        return term;
    }

    static Result<Odds> oddsOf(const QString& text) { return odds(parse(text).expression.value()); }

private slots:
    void oddsMatchAnEnumerationOfTheRoller() {
        random::Random random(u"odds");
        const QStringList shapes{"%1+%2", "%1-%2", "%1*%2", "max(%1,%2)", "min(%1,-%2)", "(%1-3)/(%2+9)"};
        int completed = 0;
        for (int round = 0; round < 200; ++round) {
            QString text = randomTerm(random, round % 4 == 0 ? 2 : 3);
            if (round % 4 == 0) {
                const QString second = randomTerm(random, 1);
                text = random.pick(shapes)->arg(text, second);
            }
            const Parsed parsed = parse(text);
            if (!parsed.expression)
                continue;
            const Result<Odds> computed = odds(*parsed.expression);
            VERIFY_RESULT(computed);
            const Enumeration counted = enumerate(*parsed.expression, 600);
            double listed = computed->leftover;
            double mean = 0;
            for (const Odds::Line& line : computed->lines) {
                listed += line.exactly;
                mean += line.exactly * static_cast<double>(line.total);
            }
            QVERIFY2(std::abs(listed - 1) < 1e-12 && std::abs(mean - computed->mean) < 1e-8, qPrintable(text));
            // With both adding up to 1, this leaves the odds no more room than the unexplored throws.
            for (auto total = counted.chances.begin(); total != counted.chances.end(); ++total)
                QVERIFY2(computed->chance(Measure::Exactly, total.key()) > total.value() - 1e-12, qPrintable(text));
            QVERIFY2(computed->least.value_or(computed->lines.first().total) == computed->lines.first().total,
                     qPrintable(text));
            QVERIFY2(computed->most.value_or(computed->lines.last().total) == computed->lines.last().total,
                     qPrintable(text));
            QVERIFY2(counted.unexplored > 0 || (computed->least && computed->most), qPrintable(text));
            completed += counted.unexplored < 1e-3;
        }
        QVERIFY(completed > 80);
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
    }

    void farApartTotalsCostLittle() {
        QCOMPARE(oddsOf("d6*1000000000+d4")->lines.size(), 24);
        QCOMPARE(oddsOf("3d1:1000000000kh2")->chance(Measure::AtLeast, 2'000'000'000), 0.5);
    }

    void refusesWhatIsTooMuch() {
        QVERIFY(describe(oddsOf("100d200000").diagnostics).contains("its mean is 10000050"));
        QCOMPARE(idsOf(oddsOf("d1000!>1").diagnostics), QStringList{"too-complex"});
        QCOMPARE(idsOf(oddsOf("d6*1000000000*1000000000").diagnostics), QStringList{"limit"});
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(idsOf(odds(*parse("d6").expression, stop.get_token()).diagnostics), QStringList{"stopped"});
    }
};

CHANCERY_TEST(TestOdds)

} // namespace chancery::test

#include "TestOdds.moc"
