#include "core/rooms/Editing.h"
#include "core/rooms/formats/Ccl.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/formats/SetFile.h"
#include "core/rooms/formats/Tws.h"
#include "core/rooms/formats/c2m/C2m.h"
#include "core/rooms/formats/c2m/C2mMap.h"
#include "tests/core/rooms/Sketches.h"

#include <QDir>

#include <random>

namespace chancery::test {

using namespace rooms;

class TestGameFiles : public QObject {
    Q_OBJECT

    /// One level, with a run of three that we would not write so, a repeated title and an unknown field.
    static QByteArray untidySet() {
        return QByteArray::fromHex(
            "ACAA0300 0100 4100 0700 0000 0000 0000 1200 FF0301 FFFF00 FFFF00 FFFF00 FFFF00 FF0100"
            "0F00 FFFF00 FFFF00 FFFF00 FFFF00 FF0400 1200 03024100 6301EE 0605DBD8D8D800 0302E900 BEEF");
    }

private slots:
    void anEditChangesOnlyItsOwnBytes() {
        Result<LevelSet> set = readCcl(untidySet());
        VERIFY_RESULT(set);
        Level& level = set->levels.first();
        QCOMPARE(level.title, "é");
        QCOMPARE(level.password, "BAAA");
        QCOMPARE(*writeCcl(*set), untidySet());
        level.title = "B";
        QCOMPARE(*writeCcl(*set), untidySet().replace("\xE9", "B"));
    }

    void everyTruncationIsRefusedWithItsPlace() {
        const QByteArray level = *writeC2m(sketch("T@$-"));
        for (qsizetype size = 0; size < level.size(); ++size)
            QVERIFY(readC2m(level.first(size)).diagnostics.first().where.offset >= 0);
        for (qsizetype size = 6; size < untidySet().size() - 2; ++size)
            QVERIFY(readCcl(untidySet().first(size)).diagnostics.first().where.toString().startsWith("level 1, byte"));
    }

    void cclNamesWhatItCannotHold() {
        Level level = sketch("T.Q/Y--/!thin 1,1 nw");
        level.title = "雪";
        const QString refusal = describe(writeCcl({{level}}).diagnostics);
        for (const char* part : {"square 1,0", "square 2,0", "square 0,1", "square 1,1", "the title"})
            QVERIFY2(refusal.contains(part), part);
    }

    void cclGetsDefaultWiringAndDistinctPasswords() {
        const LevelSet set = *readCcl(*writeCcl({{sketch("TB-U"), sketch("T")}}));
        QCOMPARE(set.levels[0].trapWires, (QList<Wire>{{{1, 0}, {3, 0}}}));
        QCOMPARE(set.levels[0].password.size(), 4);
        QVERIFY(set.levels[0].password != set.levels[1].password);
    }

    void c2mStacksAndWiresAsTheGameDoes() {
        QCOMPARE(writeC2mMap(sketch("$/!thin 0,0 w"), 0)->toHex(), "01016d08170001");
        QVERIFY(writeC2m(sketch("BUU/!link 0,0 1,0")));
        QVERIFY(!writeC2m(sketch("BUU/!link 0,0 2,0")));
        Level wired = *readC2mMap(QByteArray::fromHex("0101 1702 2A 7605 01"));
        paint(wired, {{0, 0}}, Tile::PlayerSouth);
        QCOMPARE(writeC2mMap(wired, 0)->toHex(), "010116022a760501");
        QVERIFY(!writeCclLevel(wired));
    }

    void packingSurvivesRandomBytes() {
        std::mt19937 random(7);
        for (int round = 1; round < 40; ++round) {
            QByteArray bytes;
            for (int i = 0; i < 15 * round; ++i)
                bytes += static_cast<char>(random() % static_cast<unsigned>(round));
            QCOMPARE(unpackC2m(packC2m(bytes)), bytes);
        }
    }

    void movesAreTimedForBothRulesets() { QCOMPARE(moveBytes(timedMoves("U!LLLu")).toHex(), "01e601656561"); }

    void aDacFindsItsSetAndKeepsItsLines() {
        const Scratch scratch;
        QDir(scratch.path()).mkdir("data");
        QDir(scratch.path()).mkdir("sets");
        scratch.write("data/MINE.DAT", untidySet());
        for (const TextVariant& variant : savedVariants("file=mine.dat\n# note\nRuleset = Lynx\nlastlevel=1\n")) {
            const Result<LoadedSet> file = loadSet(scratch.write("sets/mine.dac", variant.bytes));
            VERIFY_RESULT(file);
            QCOMPARE(file->set.ruleset, Ruleset::Lynx);
            QCOMPARE(*writeCcl(file->set), untidySet());
        }
        QCOMPARE(writeDac("b.ccl", Ruleset::Ms, "file=a\n# note\nruleset=lynx\n"), "file=b.ccl\nruleset=ms\n# note\n");
    }

    void realSolutionsAreReadAndKept() {
        NEEDS_REFERENCE_DATA();
        const Result<TwsFile> samples = readTws(readBytes(referencePath("levels/finished/finishes-ms.tws")));
        for (const Json& known : readJsonLines(referencePath("levels/finished/solutions.jsonl")))
            QVERIFY(samples->records[known["level"].toInteger() - 1].moves == timedMoves(known["moves"].toString()));
        VERIFY_RESULT(readTws(readBytes(referencePath("levels/tws/public_CCLP1-lynx.dac.tws"))));

        const QByteArray old = readBytes(referencePath("levels/tws/public_CCLP1.dac.tws"));
        LevelSet set{{sketch("@$T")}};
        set.levels[0].at({2, 0}) = {Tile::Exit};
        set.levels[0].number = 5;
        set.levels[0].setSolution("R!r");
        const TwsFile before = *readTws(old);
        const TwsFile after = *readTws(*writeTws(set, old));
        QCOMPARE(after.records.size(), before.records.size());
        for (qsizetype i = 0; i < after.records.size(); ++i)
            QCOMPARE(after.records[i].bytes == before.records[i].bytes, after.records[i].level != 5);
        set.ruleset = Ruleset::Lynx;
        QVERIFY(!writeTws(set, old));
    }

    void realLevelsSurviveAnEditAndTheSetFile() {
        NEEDS_REFERENCE_DATA();
        for (const Json& known : readJsonLines(referencePath("levels/expected.jsonl"))) {
            if (known["format"] != Json("c2m"))
                continue;
            const QByteArray bytes = readBytes(referencePath("levels/" + known["file"].toString()));
            Level level = readSetFile(writeSetFile({{*readC2m(bytes)}}))->levels.first();
            QCOMPARE(level.author, known["author"].toString());
            QCOMPARE(*writeC2m(level), bytes);
            level.title = "Edited";
            paint(level, {{1, 1}}, Tile::Turtle);
            const Level again = *readC2m(*writeC2m(level));
            QCOMPARE(again.title, "Edited");
            QCOMPARE(again.cells.isEmpty(), known["tiles"].isNull());
            QVERIFY(again.cells == level.cells);
        }
    }
};

CHANCERY_TEST(TestGameFiles)

} // namespace chancery::test

#include "TestGameFiles.moc"
