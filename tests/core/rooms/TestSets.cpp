#include "core/rooms/Editing.h"
#include "core/rooms/Problems.h"
#include "core/rooms/TileWorld.h"
#include "core/rooms/finish/Pack.h"
#include "core/rooms/formats/Ccl.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/formats/SetFile.h"
#include "core/rooms/formats/ZipSet.h"
#include "core/rooms/formats/c2m/C2g.h"
#include "core/rooms/formats/c2m/C2m.h"
#include "core/rooms/formats/sokoban/Slc.h"
#include "core/rooms/formats/sokoban/Xsb.h"
#include "tests/core/rooms/Sketches.h"

#include <QDir>

#include <QStringDecoder>

namespace chancery::test {

using namespace rooms;

/// Whole sets: those that are only read, and packing and checking them.
class TestSets : public QObject {
    Q_OBJECT

    static Level titled(const QString& title, const QString& room) {
        Level level = sketch(room);
        level.title = title;
        return level;
    }

    static Level exitLevel(const QString& room) {
        Level level = sketch(room);
        level.at({0, 0}) = {Tile::Exit};
        return level;
    }

    Engine m_engine;

private slots:
    void slcIsReadInItsEncoding() {
        const QByteArray xml = "<?xml version='1.0' encoding='ISO-8859-1'?><!DOCTYPE SokobanLevels SYSTEM 'none.dtd'>\n"
                               "<SokobanLevels><Title>Yard</Title><Description>####\n#@ #</Description>\n"
                               "<LevelCollection Copyright='Model A'>\n"
                               "<Level Id='Caf\xE9' Width='1'><L> ####</L><L>#@$.#</L><L>#####</L></Level>\n"
                               "<Level Copyright='Model B'><L>#####</L><L>#@$.#</L><L>#####</L></Level>\n"
                               "</LevelCollection></SokobanLevels>";
        QVERIFY(looksLikeSlc(xml));
        const Result<LevelSet> set = readSlc(xml);
        VERIFY_RESULT(set);
        const QByteArray converted = *writeXsb(*set);
        QVERIFY(converted.startsWith("; Yard\n"));
        for (const LevelSet& each : {*set, *readXsb(converted)}) {
            QCOMPARE(each.levels.size(), 2);
            QCOMPARE(sketchOf(each.levels[0]), "-####/#@$.#/#####");
            QCOMPARE(each.levels[0].title + each.levels[0].author, "CaféModel A");
            QCOMPARE(each.levels[1].title + each.levels[1].author, "2Model B");
        }
        QCOMPARE(readSlc(QByteArray(xml).replace("ISO-8859-1", "windows-1251"))->levels.first().title, "Cafй");
        if (QStringDecoder("ISO-8859-5").isValid())
            QCOMPARE(readSlc(QByteArray(xml).replace("ISO-8859-1", "ISO-8859-5"))->levels.first().title, "Cafщ");
        for (const TextVariant& variant : savedVariants(QString::fromLatin1(xml).replace("ISO-8859-1", "UTF-8"))) {
            QVERIFY(looksLikeSlc(variant.bytes));
            QCOMPARE(readSlc(variant.bytes)->levels.first().title, "Café");
        }
        QCOMPARE(firstError(readSlc(xml.chopped(40)).diagnostics).where.line, 6);
        QVERIFY(describe(readSlc(QByteArray(xml).replace(" ####", "?")).diagnostics).contains("level 1"));
    }

    void aScriptGivesItsMapsInOrder() {
        const Scratch scratch;
        QDir().mkpath(scratch.path("Part 1"));
        scratch.write("Part 1/a.c2m", *writeC2m(titled("A", "T$@")));
        scratch.write("b;.c2m", *writeC2m(titled("B", "T$@")));
        const auto load = [&](const QByteArray& script) { return loadSet(scratch.write("set.c2g", script)); };

        const Result<LoadedSet> file =
            load("; map \"x\"\nGAME \"S\" Map \"B;.C2M\" // map \"y\"\nchdir \"part 1\\\" map \"A.c2m\" chain \"z\"");
        VERIFY_RESULT(file);
        QCOMPARE(file->set.levels[0].title + file->set.levels[1].title, "BA");
        QCOMPARE(idsOf(file.diagnostics), QStringList{"chain"});
        QVERIFY(describe(load("game \"S\"\nmap \"gone.c2m\"").diagnostics).contains("gone.c2m"));
        QCOMPARE(idsOf(load("game \"S\" map \"Part 1/../../b;.c2m\"").diagnostics), QStringList{"bad-path"});
    }

    void anArchiveGivesItsOneSet() {
        const QByteArray two = readBytes(sourcePath("tests/fuzz/inputs/zip/refused-two-sets.zip"));
        QCOMPARE(setsInZip(two), (QStringList{"sets/2.xsb", "sets/10.txt"}));
        QCOMPARE(idsOf(readZipSet(two).diagnostics), QStringList{"several-sets"});
        QCOMPARE(readZipSet(two, "sets/10.txt")->levels.first().title, "Ten");
        QCOMPARE(idsOf(readZipSet(two.chopped(30)).diagnostics), QStringList{"damaged"});
        QCOMPARE(idsOf(readZipSet(QByteArray(two).replace("; Ten", "; Tan")).diagnostics), QStringList{"damaged"});
    }

    void cclSpellsOutWhatC2mLeavesUnsaid() {
        Level level = Level::filled({10, 10}, Tile::Floor);
        level.at({1, 0}) = {Tile::CloneMachine};
        level.at({2, 0}) = {Tile::Block, Tile::Chip};
        level.at({3, 0}) = {Tile::Chip};
        level.at({5, 1}) = {Tile::Bug};
        level.at({0, 2}) = {Tile::Ball};
        level.at({1, 2}) = {Tile::RedButton};
        level.at({2, 2}) = {Tile::Glider, Tile::CloneMachine};
        level.at({3, 2}) = {Tile::RedButton};
        const Level converted = readCcl(*writeCcl({{*readC2m(*writeC2m(level))}}))->levels.first();
        QCOMPARE(converted.chips, 2);
        QCOMPARE(converted.monsters, (QList<QPoint>{{5, 1}, {0, 2}}));
        QCOMPARE(converted.cloneWires, (QList<Wire>{{{1, 2}, {2, 2}}, {{3, 2}, {1, 0}}}));
    }

    void aTimeLimitLeavesTheSolutionFresh() {
        Level level = sketch("T$@");
        level.setSolution("L");
        level.seconds = 50;
        QVERIFY(level.hasFreshSolution());
        QVERIFY(readSetFile(writeSetFile({{level}}))->levels.first().hasFreshSolution());
    }

    void theThirdSetFileStillOpens() {
        const QByteArray bytes = readBytes(sourcePath("tests/core/rooms/samples/version-3.rooms"));
        Result<LevelSet> set = readSetFile(bytes);
        VERIFY_RESULT(set);
        QCOMPARE(set->levels.first().search, (SearchSettings{.rules = RuleSet::Cc2, .keepsTiles = true}));
        QVERIFY(writeSetFile(*set).contains("\"version\": 3"));
        set->levels.first().search = {};
        QVERIFY(writeSetFile(*set).contains("\"version\": 1"));
    }

    void cclRefusesANewPasswordThatWouldSpoilIt() {
        LevelSet set = *readCcl(*writeCcl({{sketch("T$@"), sketch("T$@")}}));
        for (const QString& password : {QString("AB"), set.levels[0].password}) {
            set.levels[1].password = password;
            QCOMPARE(idsOf(writeCcl(set).diagnostics), QStringList{"cannot-hold"});
        }
        set.levels[0].password = "ABZZ";
        QCOMPARE(freePasswordLike(set, "ABZZ"), "ACAA");
    }

    void checkFindsWhatWouldSpoilASet_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"no-player", "two-players", "duplicate-password", "bad-password", "too-few-chips",
                               "unlinked-trap", "stale-solution", "too-little-time", "no-exit"})
            QTest::newRow(id) << id;
    }
    void checkFindsWhatWouldSpoilASet() {
        QFETCH(QString, id);
        LevelSet set{{exitLevel("-----@/------"), exitLevel("-----@/------")}};
        fillPasswords(set);
        QCOMPARE(describe(checkSet(set, "ccl")), "");

        Level& level = set.levels[1];
        const QHash<QString, std::function<void()>> spoilers{
            {"no-player",
             [&] {
                 level.at({5, 0}) = {};
             }},
            {"two-players",
             [&] {
                 level.at({5, 1}) = {Tile::Player};
             }},
            {"duplicate-password", [&] { level.password = set.levels.first().password; }},
            {"bad-password", [&] { level.password = "ABC"; }},
            {"too-few-chips", [&] { level.chips = 1; }},
            {"unlinked-trap",
             [&] {
                 level.at({1, 1}) = {Tile::Trap};
             }},
            {"stale-solution", [&] { level.setSolution("llll"); }},
            {"too-little-time", [&] { level.seconds = 1, level.setSolution("dlllllu"); }},
            {"no-exit", [&] {
                 level.at({0, 0}) = {};
             }}};
        spoilers[id]();
        const Diagnostics found = checkSet(set, "ccl");
        QCOMPARE(idsOf(found), QStringList{id});
        QCOMPARE(found.first().anchor.section, 1);
    }

    void packMakesASetThatTileWorldTakes() {
        QList<Level> rooms{titled("Yard", "T-$-@"), titled("", ".----/-----/-----/.----"), titled("Yard", "T$@"),
                           titled("Inner", "-----/@$T--/-----")};
        rooms[0].password = rooms[2].password = "SAME";
        const PackOptions options{.finish = FinishKind::Bombs};
        const Result<QList<PackedLevel>> packed = packLevels(m_engine, rooms, options);
        VERIFY_RESULT(packed);
        QCOMPARE(idsOf(packed.diagnostics), QStringList{"other-finish"});

        const Scratch scratch;
        const Result<OutputFiles> files = packFiles(*packed, options, scratch.path("my set.ccl"));
        QCOMPARE(idsOf(files.diagnostics), QStringList{"space-in-name"});
        QCOMPARE(describe(writeFiles(*files)), "");
        QCOMPARE(readBytes(scratch.path("my set.dac")), "file=my_set.ccl\nruleset=ms\n");

        const LevelSet set = loadSet(scratch.path("my set.dac"))->set;
        QCOMPARE(describe(checkSet(set, "ccl")), "");
        QStringList titles;
        for (const Level& level : set.levels) {
            titles << level.title;
            QVERIFY(level.hasFreshSolution());
            QCOMPARE(tileWorldAccepts(level, Ruleset::Ms).value_or(tileWorldProgram().isEmpty()), true);
        }
        QCOMPARE(titles, (QStringList{"Yard", "Inner", "Yard 2", "Level 4"}));
    }

    void packedSetsDoNotShareTheirPasswords() {
        const auto passwordOf = [this](const char* room) {
            return packLevels(m_engine, {sketch(room)}, {})->first().level.password;
        };
        QVERIFY(isGoodPassword(passwordOf("T$@")));
        QCOMPARE(passwordOf("T$@"), passwordOf("T$@"));
        QVERIFY(passwordOf("T$@") != passwordOf("T-$@"));
    }

    void aLevelTooHardForTheLimitsIsStillPacked() {
        Level level = sketch("#---####/----####/--######/#-$-$-$-/--#---../--$-#-#./#$----#./#@##--#.");
        PackOptions options{.formatId = "xsb"};
        options.limits.stateLimit = 1;
        const Result<QList<PackedLevel>> unsolved = packLevels(m_engine, {level}, options);
        QCOMPARE(idsOf(unsolved.diagnostics), QStringList{"no-solution"});
        QVERIFY(!unsolved->first().isComplete);

        options.formatId = "ccl";
        QVERIFY(!packLevels(m_engine, {level}, options));
        level = packLevels(m_engine, {level}, {.formatId = "xsb"})->first().level; // Now with a solution.
        const Result<QList<PackedLevel>> finished = packLevels(m_engine, {level}, options);
        QCOMPARE(idsOf(finished.diagnostics), QStringList{"unproven"});
        const Game game = *Game::of(finished->first().level);
        QVERIFY(game.endsAtExit() && keptSolution(game));
    }

    void packNamesTheRoomThatFails() {
        const Diagnostics found = packLevels(m_engine, {sketch("T$@"), sketch("@T-$/----")}, {}).diagnostics;
        QVERIFY2(describe(found).contains("level 2"), qPrintable(describe(found)));
    }

    void aStartLeavesOnePlayerAndTheRestAlone() {
        Level level = sketch("T--#D-X/---#@-G");
        level.search.region = QRect(0, 0, 3, 2);
        const Room room = *roomOf(level);
        const Level result =
            withStart(level, room, {.blocks = Squares().set(squareAt(1, 0)), .player = squareAt(2, 0)});
        QCOMPARE(playerSquares(result), (QList<QPoint>{{2, 0}}));
        QCOMPARE(sketchOf(copyOf(result, {3, 0, 4, 2})), "#D-X/#--G");
    }
};

CHANCERY_TEST(TestSets)

} // namespace chancery::test

#include "TestSets.moc"
