#include "core/dice/RollBook.h"
#include "core/dice/questions/Questions.h"
#include "tests/support/Test.h"

namespace chancery::test {

using namespace dice;

class TestQuestions : public QObject {
    Q_OBJECT

    static Question attack(const Attack& how, const QString& damage) {
        return {.kind = Question::Kind::Attack, .rolls = {{damage, damage}}, .attack = how};
    }
    static Answer only(const Question& question) { return answer(question).value.value().first(); }

private slots:
    void attacksByTheRules() {
        const Answer plain = only(attack({"5", 15}, "1d8+3"));
        QCOMPARE(plain.figure(u"hit"), 0.55);
        QCOMPARE(plain.figure(u"crit"), 0.05);
        QCOMPARE(plain.figure(u"mean"), 0.5 * 7.5 + 0.05 * 12);
        QCOMPARE(plain.series.first().odds.most, 19);

        const Answer twice = only(attack({"7", 18, Attack::Edge::Advantage, 19, 2}, "2d6+4"));
        QCOMPARE(twice.figure(u"hit"), 0.75);
        QCOMPARE(twice.figure(u"mean"), 2 * (0.56 * 11 + 0.19 * 18));
        QCOMPARE(twice.series.first().odds.chance(Measure::Exactly, 0), 0.0625);

        QCOMPARE(only(attack({"100", 5}, "1")).figure(u"hit"), 0.95);
        QCOMPARE(only(attack({"0", 99, Attack::Edge::Disadvantage}, "1")).figure(u"hit"), 0.0025);
        QCOMPARE(only(attack({"d4", 15}, "1")).figure(u"hit"), 0.425);
        // d2-2 is never above 0, and d2+d2-2 has the mean 1.
        QCOMPARE(only(attack({"0", 10}, "d2-2")).figure(u"mean"), 0.05);
    }

    void opposesTwoRolls() {
        const Answer opposed = only({.kind = Question::Kind::Versus, .rolls = {{"a", "d6"}, {"b", "d4"}}});
        QCOMPARE(opposed.figure(u"win"), 14.0 / 24);
        QCOMPARE(opposed.figure(u"tie"), 4.0 / 24);
        QCOMPARE(opposed.figure(u"lose"), 6.0 / 24);
    }

    void dividesIntoBands() {
        const QList<Share> shares =
            only({.rolls = {{"move", "2d6+1"}}, .bands = *Bands::parse("7, 10 99", "miss")}).series.first().shares;
        QCOMPARE(shares[0].name, "miss (6 or less)");
        QCOMPARE(shares[0].chance, 10.0 / 36);
        QCOMPARE(shares[1].chance, 16.0 / 36);
        QCOMPARE(shares[3].chance, 0.0);
        for (const char* faulty : {"10,7", "7,7", "", "seven"})
            QVERIFY(!Bands::parse(faulty));
    }

    void runsOverARange() {
        Question question{.rolls = {{"check", "d20+@Skill"}},
                          .variables = {{"skill", "99"}},
                          .target = 15,
                          .range = *Range::parse("skill", "-1..2")};
        const QList<Answer> answers = *answer(question);
        QCOMPARE(answers.size(), 4);
        for (const Answer& each : answers)
            QCOMPARE(each.figure(u"target"), static_cast<double>(6 + each.value) / 20);
        QVERIFY(rangeCsv(*question.range, answers).endsWith("2,0.4,12.5\r\n"));

        question.range->variable = "skil";
        QCOMPARE(idsOf(answer(question).diagnostics), QStringList{"unused-variable"});
        QVERIFY(!Range::parse("skill", "5..1"));

        Question armour = attack({"5"}, "4");
        armour.range = *Range::parse({}, "10-12");
        QCOMPARE(answer(armour)->last().figure(u"mean"), 4 * 0.7);
    }

    void estimatesWhatIsTooMuch() {
        const Answer estimated = only({.rolls = {{"big", "100d6"}}, .allowance = 1000});
        QCOMPARE(estimated.refusal.value().id, "too-complex");
        const Odds& odds = estimated.series.first().odds;
        QVERIFY(summaryText(odds).startsWith("estimate from"));
        QVERIFY(std::abs(odds.mean - 350) < 4 * 17.1 / std::sqrt(odds.simulatedRolls));
    }

    void namedRollsKeepDialectsAndVariables() {
        const QByteArray sample = readBytes(sourcePath("tests/core/dice/samples/version-2.json"));
        for (const TextVariant& variant : savedVariants(QString::fromUtf8(sample))) {
            const Result<RollBook> book = readRollBook(variant.bytes, "rolls.json");
            VERIFY_RESULT(book);
            QCOMPARE(only({.rolls = {rollFor(*book, "épée")}, .variables = book->values()}).figure(u"mean"), 5.5 + 3);
            QCOMPARE(rollFor(*book, "d20 attack").text, "d20+@Stärke");
            QCOMPARE(writeRollBook(*book), sample);
            QVERIFY(checkRolls(*book).isEmpty());
        }

        RollBook book = *readRollBook(sample, {});
        book.rolls[0].dialect = "roll21";
        book.variables.append(SavedVariable{"stärke", "2d"});
        QCOMPARE(idsOf(checkRolls(book)),
                 (QStringList{"bad-dialect", "bad-die", "duplicate-variable", "bad-variable"}));
    }

    void aVersion1FileKeepsKeysThatNowHaveAMeaning() {
        const RollBook book = *readRollBook(
            readBytes(sourcePath("tests/core/dice/samples/version-2.json")).replace("\"version\": 2", "\"version\": 1"),
            {});
        QVERIFY(book.variables.isEmpty());
        QCOMPARE(rollFor(book, "épée").dialect, Dialect::Default);
        QVERIFY(writeRollBook(book).contains("level 4") && writeRollBook(book).contains("roll20"));
    }
};

CHANCERY_TEST(TestQuestions)

} // namespace chancery::test

#include "TestQuestions.moc"
