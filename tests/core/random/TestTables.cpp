#include "core/tables/Checker.h"
#include "core/tables/Expander.h"
#include "core/text/Directives.h"
#include "core/text/Picks.h"
#include "core/text/Wording.h"
#include "tests/support/Test.h"

namespace chancery::test {

using text::Syntax;
using text::Template;

class TestTables : public QObject {
    Q_OBJECT

    static Template lenient(const QString& source) { return Template::parse(source, Syntax::Lenient); }

    /// Each line is "Table=entry".
    static tables::Book bookOf(const QStringList& lines) {
        tables::Book book;
        for (const QString& line : lines)
            book.open(line.section(u'=', 0, 0)).add(lenient(line.section(u'=', 1)));
        return book;
    }

    static QStringList problemsOf(const QString& caller, const QStringList& lines) {
        tables::Checker checker(bookOf(lines));
        const Diagnostics ofCaller = checker.checkCaller(lenient(caller));
        return idsOf(ofCaller + checker.checkTables());
    }

private slots:
    void lenientTextKeepsOtherBraces() {
        const QList<std::pair<QString, QString>> cases{{"Statue {broken}", "Statue {broken}"},
                                                       {"} {dice} \\\\ a\\:b {", "} {dice} \\\\ a\\:b {"},
                                                       {"{a {dice:d1}}", "{a 1}"},
                                                       {"{random:{b:c}}", "{b:c}"},
                                                       {"\\{dice:d1\\}", "{dice:d1}"},
                                                       {"{cap:at 5:30}", "At 5:30"},
                                                       {"a{!:{table:None}}b", "ab"}};
        for (const auto& [source, expected] : cases) {
            random::Random random(u"1");
            QCOMPARE(text::expand(lenient(source), random).value, expected);
        }
        QVERIFY(lenient("{dice:2d6").fault());
        QVERIFY(Template::parse("{table:A}", Syntax::Strict).fault());
        QVERIFY(!Template::parse("{table:A}", Syntax::StrictWithTables).fault());
    }

    void picksByWeight() {
        tables::Book book;
        book.open("Mood").add(lenient("calm"), 3);
        book.open("MOOD").add(lenient("never"), 0);
        book.open("mood").add(lenient("{cap:wild}"), 1);
        random::Random random(u"1");
        random.prime({0, 2, 3});
        QCOMPARE(*tables::expand(lenient("{table:Mood} {table: mood } {table:MOOD}"), book, random), "calm calm Wild");
    }

    void asksElsewhereOnlyForThePickedOption() {
        QStringList asked;
        const auto elsewhere = [&asked](const QString& name, random::Random&) {
            asked << name;
            return name == u"Den" ? std::optional(lenient("{dice:d1} bear")) : std::nullopt;
        };
        random::Random random(u"1");
        random.prime({1});
        QCOMPARE(*tables::expand(lenient("{random:{table:Pit}:{table:Den}}"), {}, random, elsewhere), "1 bear");
        QCOMPARE(asked, QStringList{"Den"});
        QCOMPARE(idsOf(tables::expand(lenient("{table:Pit}"), {}, random, elsewhere).diagnostics),
                 QStringList{"unknown-table"});
    }

    void stopsAtItsLimits() {
        random::Random random(u"1");
        const Result<QString> deep = tables::expand(lenient("{table:A}"), bookOf({"A=x{table:A}"}), random);
        QCOMPARE(*deep, QString(tables::deepestCall, u'x') + "…");
        QCOMPARE(idsOf(deep.diagnostics), QStringList{"expansion-limit"});
        const Result<QString> wide = tables::expand(lenient("{table:A}"), bookOf({"A=x{table:A}{table:A}"}), random);
        QCOMPARE(wide->count(u'x'), tables::mostCalls);
    }

    void namesEachFault() {
        QCOMPARE(problemsOf("{table:A}", {"A=end", "A={table:A} and {table:A}"}), QStringList());
        QCOMPARE(problemsOf("{table:A}", {"A={random:end:{table:A}}"}), QStringList());
        QCOMPARE(problemsOf("{table:L {dice:d2}}", {"L 1=a", "L 2=b", "M=c"}), QStringList{"unused-table"});
        QCOMPARE(problemsOf("{table:{random:A:B}}", {"A=a"}), QStringList{"unknown-table"});
        QCOMPARE(problemsOf("{table:A}", {"A={table:B}", "B={table:A}"}), (QStringList{"table-loop", "table-loop"}));
        QCOMPARE(problemsOf("x", {"A=end", "A={table:A}"}), QStringList{"unused-table"});
        QCOMPARE(problemsOf("{table:A}", {"A={dice:2d}"}), QStringList{"bad-dice"});
    }

    /// The reference is the plain fixed point, on tables whose entries call up to two others.
    void findsTheLoopsOfRandomBooks() {
        constexpr int tableCount = 6;
        random::Random random(u"loops");
        for (int round = 0; round < 60; ++round) {
            QStringList lines;
            QList<std::pair<int, QList<int>>> entries;
            for (int i = 0; i < tableCount + 3; ++i) {
                entries.emplace_back(i % tableCount, QList<int>());
                lines << QString("T%1=x").arg(i % tableCount);
                for (qint64 calls = (random.integer(0, 6) + 2) / 3; calls > 0; --calls) {
                    entries.last().second << static_cast<int>(random.integer(0, tableCount - 1));
                    lines.last() += QString("{table:T%1}").arg(entries.last().second.last());
                }
            }
            QSet<int> finishing;
            for (int pass = 0; pass < tableCount; ++pass) {
                for (const auto& [table, calls] : std::as_const(entries)) {
                    if (finishing.contains(QSet(calls.begin(), calls.end())))
                        finishing << table;
                }
            }
            QCOMPARE(problemsOf("", lines).count("table-loop"), tableCount - finishing.size());
        }
    }

    void wordsATextForPeople() {
        const Template text =
            lenient("{cap:{random:a:b_c:}} {dice: 2d4 }{!:no} {table:Old_loot} {table:L {dice:d2}} {x}");
        QCOMPARE(text::Wording().of(text), "(A / B_c / —) 2d4 [Old loot] [L d2] {x}");
    }

    void expandsPicksAndKeepsAFaultyOne() {
        const Result<QStringList> texts =
            text::expandedPicks({"{dice:3d1} gold", "{north}", "{dice:2d}"}, random::Random(u"1"));
        QCOMPARE(*texts, QStringList({"3 gold", "{north}", "{dice:2d}"}));
        QCOMPARE(idsOf(texts.diagnostics), QStringList{"bad-directive"});
    }

    void renamesEveryCall() {
        const Template text =
            lenient("{table:old one} old one {cap:{table:{random:Old_One:Older}}} \\{table:old one\\}");
        QCOMPARE(text::withTableRenamed(text, "Old one", "A: new"),
                 "{table:A\\: new} old one {cap:{table:{random:A\\: new:Older}}} \\{table:old one\\}");
    }
};

CHANCERY_TEST(TestTables)

} // namespace chancery::test

#include "TestTables.moc"
