#include "core/dice/Draws.h"
#include "core/dice/Odds.h"
#include "core/dice/Parser.h"
#include "core/dice/Roller.h"
#include "core/dice/notation/Reading.h"
#include "tests/support/Test.h"

namespace chancery::test {

using namespace dice;

class TestDialects : public QObject {
    Q_OBJECT

    /// "roll20: 3d6>4", or a text for the default.
    static Parsed parseRow(const QString& row) {
        const std::optional<Dialect> dialect = dialectWithId(row.section(": ", 0, 0));
        const QList<Variable> variables{{"STR", "3"}, {"str mod", "2"}, {"hit", "d4+1"}, {"nested", "@str"}};
        return parse(dialect ? row.section(": ", 1) : row, {dialect.value_or(Dialect::Default), variables});
    }

    static void row(const char* text, const char* expected) { QTest::newRow(text) << QString(expected); }

private slots:
    // The throws, and after the arrow the total with what became of each.
    void rollsPrimedThrows_data() {
        QTest::addColumn<QString>("expected");
        row("/r 1d20 + 5 [STR] + 1d4[bless] to hit", "10 2 -> 17: 10 | 2");
        row("[[/gmroll 2W6[fire]ro1]] # damage + 3", "1 4 2 -> 6: 1r 4 2");
        for (const char* text : {"/gmr d6", "/br d6", "/blindroll d6", "/sr d6", "/selfroll d6", "/pr d6",
                                 "/publicroll d6", "/gr d6", "/roll d6", "!roll d6"})
            row(text, "2 -> 2: 2");
        row("[[/r d6+1 # damage]]", "2 -> 3: 2");
        row("3d6mi2ma5", "1 6 3 -> 10: 1→2 6→5 3");
        row("d6!p", "6 6 1 -> 11: 6! 6→5! 1→0");
        row("2d6!!pkh1", "6 5 3 -> 8: 6! (5) 3→2");
        row("2d6!pl", "6 2 3 -> 9: 6! (2) 3");
        row("3d10>=8f1", "1 8 9 -> 1: 1f 8* 9*");
        row("2d6ro1ro2", "1 2 2 1 -> 3: 1r 2r 2 1");
        row("2d20cs>18cf1", "19 1 -> 20: 19↑ 1↓");
        row("3d6kh2sd", "2 1 5 -> 7: 5 2 (1)");
        row("{2d4,d8}kh1", "1 2 4 -> 4: (1) (2) | 4");
        row("{2d4,d8}sd", "1 2 4 -> 7: 4 | 1 2");
        row("(d6,d6+1,4)>=4f1", "1 3 -> 1: 1f | 3*");
        row("{d20+5}>=15", "10 -> 1: 10*");
        row("(d4)d(d6+1)!", "2 2 3 1 2 -> 6: 2 | 2 | 3! 1 2");
        row("4d6kh(1+2)", "1 2 3 4 -> 9: (1) 2 3 4");
        row("round(-d6/2) + ceil(7/2) + floor(1.5*3) + abs(-2) + 7//2", "5 -> 11: 5");
        row("@str*@hit + @{str mod} + ?{Bonus|4} + ?{str|9}", "2 -> 18: 2");
        row("floor(@str/2)d@str", "3 -> 3: 3");
        row("roll20: 2d6r1r3", "1 2 3 4 -> 6: 1r 2 3r 4");
        row("roll20: 3d6kh2!>5", "5 1 2 3 -> 8: 5! (1) (2) 3");
        row("roll20: {2d4+d6+1}kh2", "1 3 2 -> 6: (1) 3 | 2");
        row("roll20: {2d20+5}>15", "10 9 -> 1: 10* 9");
        row("roll20: d6/2+d6/2", "1 3 -> 2: 1 | 3");
        row("foundry: 2d6r1x", "1 2 6 1 -> 9: 1r 2 6! 1");
        row("foundry: 4d6kh3kl2", "1 2 3 4 -> 5: (1) 2 3 (4)");
        row("foundry: 2d6min3cf", "1 3 -> 1: 1→3* 3");
        row("foundry: {2d6}cs>=7", "3 4 -> 1: 3* 4");
        row("foundry: {d6/2,d6/2}cs>1", "3 2 -> 1: 3* | 2");
        row("avrae: 2d20kh1ro1", "1 1 7 -> 7: 1r (1) 7");
        row("avrae: 4d6k1k>4", "1 2 5 4 -> 6: 1 (2) 5 (4)");
        row("avrae: 3d6kh1kl1", "2 4 5 -> 7: 2 (4) 5");
        row("avrae: ((4d6kh3)kl2)kh1", "1 2 3 4 -> 3: (1) (2) 3 (4)");
        row("avrae: 3d6rol1ra6", "6 2 6 1 4 -> 17: 6! 2r 6 1 4");
        row("avrae: d20+4 to hit adv", "3 11 -> 15: (3) 11");
        row("avrae: 2d6+1>=8", "3 4 -> 1: 3 4");
        row("avrae: -d6/2 + d% % 7", "3 0 -> -1: 3 | 0");
        row("rpg-dice-roller: 3d6u", "2 2 3 2 3 1 -> 6: 2 2r 3r 2r 3 1");
        row("rpg-dice-roller: 3d6kh2dl1 // note", "1 2 3 -> 5: (1) 2 3");
        row("rpg-dice-roller: {2d4*2d6}k3", "2 3 2 5 -> 21: (2) 3 | 2 5");
        row("rpg-dice-roller: round(-d6/2) - 2^d4", "5 3 -> -11: 5 | 3");
    }
    void rollsPrimedThrows() {
        QFETCH(QString, expected);
        const Parsed parsed = parseRow(QTest::currentDataTag());
        QVERIFY2(parsed.expression, qPrintable(describe(parsed.diagnostics())));
        random::Random random(u"unused");
        random.prime(*parsePrimedValues(expected.section(" -> ", 0, 0)));
        const Result<Roll> rolled = roll(*parsed.expression, random);
        VERIFY_RESULT(rolled);
        QCOMPARE(QString("%1: %2").arg(rolled->total).arg(throwsText(*rolled)), expected.section(" -> ", 1));
        QVERIFY(random.primed().isEmpty());
    }

    // The id, then the suggestion if any, then the dialects that accept the text.
    void refuses_data() {
        QTest::addColumn<QString>("expected");
        row("1d6 1d8", "syntax");
        row("d20+5 2d6", "syntax");
        row("2d6 fire + 1d6 cold", "syntax 2d6[fire] + 1d6[cold]");
        row("4d6 drop lowest", "syntax 4d6dl1");
        row("d20 to hit +5", "syntax d20[to hit] +5");
        row("d20 bonus + @str", "syntax d20[bonus] + @str");
        row("d20 with advantage", "syntax");
        row("d20+3 adv", "syntax avrae");
        row("4d6 khr1z", "syntax");
        row("2d6q2", "syntax");
        row("d6²", "syntax");
        row("d0", "bad-die");
        row("2d6[fire", "syntax 2d6[fire]");
        row("2d6[fire + d6", "syntax");
        row("d20+5>=15", "syntax avrae");
        row("10d10f1", "syntax");
        row("{4d6}kh3", "ambiguous roll20 foundry rpg-dice-roller");
        row("4d6sdl1", "ambiguous");
        row("(d4-2)d6", "bad-die");
        row("d(d6-1)", "bad-die");
        row("(d4!)d6", "limit");
        row("d(d4)!", "endless");
        row("4d6kh(d4)", "syntax");
        row("d6*1.5", "syntax roll20 foundry avrae rpg-dice-roller");
        row("d20+@prof", "unknown-variable");
        row("@nested", "syntax");
        row("roll20: d6%2", "syntax avrae rpg-dice-roller");
        row("roll20: {2d6*2}kh1", "syntax foundry rpg-dice-roller");
        row("foundry: 4d6r1<3", "syntax");
        row("foundry: 4d6cs>3sf<2", "syntax");
        row("foundry: 4d6 even", "syntax");
        row("avrae: 4d6rrl1", "syntax");
        row("avrae: 2d6 adv", "syntax");
    }
    void refuses() {
        const Parsed parsed = parseRow(QTest::currentDataTag());
        QVERIFY(!parsed.expression);
        const Remark& refusal = parsed.remarks.first();
        QStringList found{refusal.id, refusal.repair};
        for (const Dialect dialect : refusal.dialects)
            found << rulesOf(dialect).id;
        QTEST(found.join(u' ').simplified(), "expected");
    }

    // For each warning the dialects that it names, or else its id.
    void warnsOfOtherReadings_data() {
        QTest::addColumn<QString>("expected");
        for (const char* text : {"2d6ro<3", "3d6!>4", "4d6r1", "d20cs>19", "3d6kh2!", "{d20+5}>15", "3000d100r1"})
            row(text, "roll20");
        for (const char* text : {"5d10x10", "d20cf1"})
            row(text, "foundry");
        for (const char* text : {"3d6e6", "4d6k3", "d%", "6d10>=8", "2d20kh1ro1", "(d6-4)/2", "d20>=15+2"})
            row(text, "avrae");
        for (const char* text :
             {"4d6kh3", "3d6!", "4d6rr<3", "6d10>=8!", "8d6/2", "3d6x10", "3d6E", "d20>=15", "3d6kh2mi2", "4d6h3+d%",
              "4d6k7", "1000d100/2", "4d6 kh", "chancery: 3d6>4", "chancery: d66", "roll20: 2*d6/2", "avrae: d6/2"})
            row(text, "");
        row("2d6r2", "roll20 foundry");
        row("5d10>7", "roll20 avrae");
        row("d6/2+d6/2", "roll20 foundry avrae");
        row("3d6!>4 + d6r1", "roll20; roll20");
        for (const char* text :
             {"roll20: !r 2d6ro<3+4 [slashing]", "roll20: !r 4d6k3", "foundry: !ROLL d%", "!r 5d10>7"})
            row(text, "avrae");
        for (const char* text : {"!r 2d6ro<3+4", "roll20: !r 4d6kh3", "roll20: !r 3d6!>4", "roll20: /r 2d6ro<3",
                                 "foundry: /r 2d6r2", "chancery: !r d%"})
            row(text, "");
        row("avrae: /r 2d6ro<3", "roll20");
        row("roll20: /br 5d10cs>7", "foundry");
        row("!r 2d6r2", "roll20 foundry"); // Avrae has no r.
        row("d66", "table-die");
        row("d20 her", "word-as-modifiers");
        row("roll20: d6/2", "fraction");
    }
    void warnsOfOtherReadings() {
        const Parsed parsed = parseRow(QTest::currentDataTag());
        QVERIFY(parsed.expression);
        QStringList found;
        for (const Remark& warning : parsed.remarks) {
            QStringList ids;
            for (const Dialect dialect : warning.dialects)
                ids << rulesOf(dialect).id;
            found << (ids.isEmpty() ? warning.id : ids.join(u' '));
        }
        QTEST(found.join("; "), "expected");
    }

    void aWarningSaysWhatTheOtherProgramDoes() {
        QCOMPARE(parseRow("1 + 3d6!>4").diagnostics().first().cause,
                 "in Roll20, 3d6!>4 means \"roll 3 six-sided dice, explode on every 4 or more\"; for that, give "
                 "--dialect roll20");
    }

    void diceWithinOtherTextTakeNoUnmarkedComment() {
        QVERIFY(parseRow("2 to 4").expression);
        QVERIFY(!parse("2 to 4").expression);
    }

    void theReadingShowsLabelsCommentsAndValues() {
        QCOMPARE(reading(*parseRow("d20 + @str [might] to hit").expression),
                 "roll 1 twenty-sided die, add str (3) [might] — to hit");
    }
};

CHANCERY_TEST(TestDialects)

} // namespace chancery::test

#include "TestDialects.moc"
