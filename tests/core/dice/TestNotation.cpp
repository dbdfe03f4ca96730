#include "core/dice/Draws.h"
#include "core/dice/Parser.h"
#include "core/dice/RollBook.h"
#include "core/dice/Roller.h"
#include "core/dice/notation/Builder.h"
#include "core/dice/notation/Reading.h"
#include "tests/support/Test.h"

namespace chancery::test {

using namespace dice;

class TestNotation : public QObject {
    Q_OBJECT

private slots:
    void rollsPrimedThrows_data() {
        QTest::addColumn<QString>("primed");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("3d6!kh2") << "6 3 5 6 2"
                                 << "12: 6! (3) (5) 6! (2)";
        QTest::newRow("3d6!!kh2") << "6 3 5 6 2"
                                  << "19: 6! (3) 5 6! 2";
        QTest::newRow("3d6kh2!") << "6 3 5 6 2"
                                 << "19: 6! (3) 5 6! 2";
        QTest::newRow("2d6!!kh1") << "6 6 6 1 2"
                                  << "14: 6! (6!) 6! (1) 2";
        QTest::newRow("2d6ro1!") << "1 6 6 1 4 3"
                                 << "19: 1r 6! 6! 1r 4 3";
        QTest::newRow("4d10>=8!") << "10 7 8 1 9"
                                  << "3: 10!* 7 8* 1 9*";
        QTest::newRow("3d6dh1dl1") << "4 4 4"
                                   << "4: 4 (4) (4)";
        QTest::newRow("−7÷2 × d1:5:6") << "1"
                                       << "-20: 5";
        QTest::newRow("MAX(d4,d6,2)--dF") << "1 3 -1"
                                          << "2: 1 | 3 | -1";
    }
    void rollsPrimedThrows() {
        QFETCH(QString, primed);
        random::Random random(u"unused");
        random.prime(*parsePrimedValues(primed));
        const Result<Roll> rolled = roll(QString(QTest::currentDataTag()), random);
        VERIFY_RESULT(rolled);
        QTEST(QString("%1: %2").arg(rolled->total).arg(throwsText(*rolled)), "outcome");
        QVERIFY(random.primed().isEmpty());
    }

    void refusesAtThePlaceWithARepair_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("underlined");
        QTest::addColumn<QString>("repair");
        QTest::newRow("2 d6 +") << "syntax"
                                << "+"
                                << "2 d6";
        QTest::newRow("(2d6+3") << "syntax"
                                << "("
                                << "(2d6+3)";
        QTest::newRow("5d10x>=9") << "syntax"
                                  << "x"
                                  << "5d10!>=9";
        QTest::newRow("2d6.5") << "syntax"
                               << "."
                               << "";
        QTest::newRow("3d+1") << "bad-die"
                              << "d"
                              << "3d6+1";
        QTest::newRow("3d6C>=4") << "missing-number"
                                 << "C"
                                 << "3d6cs>=4";
        QTest::newRow("2d6r1r2") << "duplicate-modifier"
                                 << "r2"
                                 << "";
        QTest::newRow("3d6e1") << "bad-explosion"
                               << "e1"
                               << "";
        QTest::newRow("1 + d2rr1!") << "endless"
                                    << "d2rr1!"
                                    << "";
        QTest::newRow("6/(2d6kh1-3)") << "division"
                                      << "(2d6kh1-3)"
                                      << "";
        QTest::newRow("d1000001") << "limit"
                                  << "d1000001"
                                  << "";
    }
    void refusesAtThePlaceWithARepair() {
        const QString text = QTest::currentDataTag();
        const Parsed parsed = parse(text);
        QVERIFY(!parsed.expression);
        const Remark& refusal = parsed.remarks.first();
        QTEST(refusal.id, "id");
        QTEST(text.mid(refusal.position, refusal.length), "underlined");
        QTEST(refusal.repair, "repair");
    }

    void warnsButRolls() {
        const QMap<QString, QString> warnings{
            {"1 0d6", "joined-digits"}, {"2d6>=7", "never-met"}, {"2d6 d8", "no-dice"}, {"5d10x10", "times-sides"}};
        for (const QString& text : warnings.keys()) {
            QVERIFY(parse(text).expression);
            QCOMPARE(idsOf(parse(text).diagnostics()), QStringList{warnings[text]});
        }
        QVERIFY(parse("5d6>=8!! + 3d6x10").remarks.isEmpty());
    }

    void aRollNeverRunsAway() {
        random::Random random(u"limits");
        QCOMPARE(idsOf(roll("10d1000000R999999", random).diagnostics), QStringList{"limit"});
        QCOMPARE(idsOf(roll("1000000000*1000000000*d6", random).diagnostics), QStringList{"limit"});
        random.prime({0});
        QCOMPARE(idsOf(roll("6/d6", random).diagnostics), QStringList{"bad-prime"});
    }

    void readsInPlainWords() {
        QCOMPARE(reading(*parse("4d6kh3").expression), "roll 4 six-sided dice, keep the highest 3");
        QCOMPARE(reading(*parse("2*(d7+1)").expression), "2, multiply by (roll 1 7-sided die, add 1)");
    }

    void buttonsBuildARoll() {
        QCOMPARE(withDie("2d6+3", 6), "3d6+3");
        QCOMPARE(withDie("d100-1", 10), "d100+d10-1");
        QCOMPARE(withModifier("d6-1", 1), "d6");
        QCOMPARE(withModifier("4dF>=-1", 1), "4dF>=-1+1");
        QCOMPARE(withAdvantage(withAdvantage("d20+5", true), false), "2d20kl1+5");
        QCOMPARE(withAdvantage("2d20kh1", true), "d20");
    }

    void namedRollsKeepWhatIsUnknown() {
        const QByteArray sample = readBytes(sourcePath("tests/core/dice/samples/version-1.json"));
        for (const TextVariant& variant : savedVariants(QString::fromUtf8(sample))) {
            const Result<RollBook> book = readRollBook(variant.bytes, "rolls.json");
            VERIFY_RESULT(book);
            QCOMPARE(expressionFor(*book, " épée"), "d8+2");
            QCOMPARE(writeRollBook(*book), sample);
        }
        QVERIFY(!readRollBook(QByteArray(sample).replace(": 1", ": 3"), {}));
        for (const char* example : {"my-rolls", "tour"})
            QVERIFY(checkRolls(*loadRollBook(sourcePath(QString("resources/examples/dice/%1.json").arg(example))))
                        .isEmpty());
    }
};

CHANCERY_TEST(TestNotation)

} // namespace chancery::test

#include "TestNotation.moc"
