#include "core/common/JsonText.h"
#include "core/rooms/Editing.h"
#include "core/rooms/Lurd.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/formats/SetFile.h"
#include "core/rooms/formats/sokoban/Xsb.h"
#include "core/rooms/play/Playthrough.h"
#include "tests/core/rooms/Sketches.h"

namespace chancery::test {

using namespace rooms;

class TestTextFiles : public QObject {
    Q_OBJECT

    static QStringList titlesOf(const LevelSet& set) {
        QStringList titles;
        for (const Level& level : set.levels)
            titles << level.title;
        return titles;
    }

private slots:
    void aFaultyRoomNamesItsLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("line");
        QTest::newRow("character") << "T--/-?-"
                                   << "unknown-character" << 2;
        QTest::newRow("directive") << "T--/!wall 1,0"
                                   << "unknown-directive" << 2;
        QTest::newRow("missing word") << "!thin 1,0/T--"
                                      << "bad-directive" << 1;
        QTest::newRow("surplus word") << "T--/!block 1,0 2,0"
                                      << "bad-directive" << 2;
        QTest::newRow("malformed square") << "T--/!block -1,0"
                                          << "bad-directive" << 2;
        QTest::newRow("sides") << "T--/!thin 1,0 up"
                               << "bad-directive" << 2;
        QTest::newRow("wide") << "T/" + QString(33, u'-') << "too-large" << 2;
        QTest::newRow("tall") << "T" + QString("/-").repeated(32) << "too-large" << 33;
        QTest::newRow("past the edge") << "T--/!player 3,0"
                                       << "past-edge" << 2;
        QTest::newRow("no sink") << "; note/@--"
                                 << "no-sink" << 2;
        QTest::newRow("link") << "TBU-/!link 2,0 1,0"
                              << "bad-link" << 2;
        QTest::newRow("two players") << "T@-/-@-"
                                     << "two-players" << 2;
        QTest::newRow("two finishes") << "T--/!finish any/!finish 1,0"
                                      << "two-finishes" << 3;
        QTest::newRow("two pieces") << "T$-/!player 1,0"
                                    << "two-pieces" << 2;
        QTest::newRow("block on a popup") << "TP-/!block 1,0"
                                          << "bad-piece" << 2;
        QTest::newRow("player on fire") << "TF-/!player 1,0"
                                        << "bad-piece" << 2;
        QTest::newRow("player outside") << "T--/###/-@-"
                                        << "player-outside" << 3;
        QTest::newRow("finish on a goal") << ".--/!finish 0,0"
                                          << "bad-finish" << 2;
        QTest::newRow("no floor") << "TDD"
                                  << "bad-finish" << 1;
    }
    void aFaultyRoomNamesItsLine() {
        QFETCH(QString, text);
        const Result<Level> level = readRoomText(text.replace(u'/', u'\n').toUtf8());
        QVERIFY(!level);
        QTEST(level.diagnostics.first().id, "id");
        QTEST(level.diagnostics.first().where.line, "line");
    }

    void aButtonWorksTheNextTrapEvenOutside() {
        const Result<Room> room = roomOf(sketch("TUB#U/---##/B--##"));
        VERIFY_RESULT(room);
        const std::vector<Puzzle::Link> wrappedRound{{squareAt(0, 2), squareAt(1, 0)}};
        QVERIFY(room->puzzle.links == wrappedRound);
    }

    void aStartShowsWhatIsSpent() {
        const Level level = sketch("T-PQQDX-/!thin 6,0 ns");
        const Room room = *roomOf(level);
        Position start{.player = 7};
        start.blocks.set(4).set(6);
        start.spent.set(2).set(3).set(4).set(5);
        QCOMPARE(startText(level, room, start), "T-#~Q-O@\n!block 4,0\n!block 6,0\n!thin 6,0 ns\n!finish 1,0\n");
    }

    void textIsReadHoweverItWasSaved() {
        const Scratch scratch;
        const QString collection = "Café set\n\n; Un\n\n#####\n#@$.#\n#####\n";
        const QString set = QString::fromUtf8(writeSetFile(*readXsb(collection.toUtf8())));
        for (const auto& [name, text] :
             {std::pair("a.room", QString("; é\n#####\n#@$.#\n#####\n")), {"a.sok", collection}, {"a.rooms", set}}) {
            for (const TextVariant& variant : savedVariants(text)) {
                const Result<LoadedSet> file = loadSet(scratch.write(name, variant.bytes));
                VERIFY_RESULT(file);
                QCOMPARE(sketchOf(file->set.levels.first()), "#####/#@$.#/#####");
                if (file->set.openedAs != u"chancery")
                    QCOMPARE(formatById(setFormats(), file->set.openedAs)->write(file->set, {})->first().bytes,
                             variant.bytes);
            }
        }
    }

    void endlessLinesAreRefused() {
        for (const char* id : {"room", "xsb"}) {
            const Result<LevelSet> set = formatById(setFormats(), id)->read(QByteArray(500'001, '\n'), {});
            QCOMPARE(firstError(set.diagnostics).id, "too-large");
        }
    }

    void findsTheTitlesOfACollection_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("titles");
        QTest::newRow("before") << "; Set/;/; 44 'Duh!'/; more//B//; Two/B" << QStringList{"44 'Duh!'", "Two"};
        QTest::newRow("note") << "; One//B/title: Real//B" << QStringList{"Real", "2"};
        QTest::newRow("no blank line") << "One/B/Two/B/Author: Me/B" << QStringList{"One", "Two", "3"};
        QTest::newRow("after") << "Credit//B/; One//B/; Two" << QStringList{"One", "Two"};
        QTest::newRow("comment") << "B/Comment://B/Comment-End:/Title: Only" << QStringList{"Only"};
        QTest::newRow("open comment") << "B/Title: One/Comment://B/Title: Two" << QStringList{"One", "Two"};
        QTest::newRow("comment closed later")
            << "B/Comment://B/Comment:/B/Comment_End:/Title: Two" << QStringList{"1", "Two"};
        QTest::newRow("numbered") << "#1/B//# 2//B/#2-3/B" << QStringList{"#1", "# 2", "#2-3"};
        QTest::newRow("rules") << "#4b//B//#######//Two/B" << QStringList{"#4b", "Two"};
        QTest::newRow("notes after a gap") << "Set//B//Title: One//B//Date: 1/Title: Two" << QStringList{"One", "Two"};
        QTest::newRow("remarks after a gap") << "B//; One//B//; Two" << QStringList{"One", "Two"};
        QTest::newRow("notes before") << "Date: 1/Title: One//B//Title: Two/B" << QStringList{"One", "Two"};
    }
    void findsTheTitlesOfACollection() {
        QFETCH(QString, text);
        const QByteArray bytes = text.replace("B", "#####/#@$.#/#####").replace(u'/', u'\r').toUtf8();
        const Result<LevelSet> set = readXsb(bytes);
        VERIFY_RESULT(set);
        QTEST(titlesOf(*set), "titles");
        QCOMPARE(*writeXsb(*set), bytes);

        // Whatever the habit of the file, each level keeps its title when they are edited, added and moved.
        LevelSet edited = *set;
        edited.levels.first().title = "First";
        insertLevel(edited, edited.levels.size(), sketch("@$."));
        edited.levels.last().title = "Added";
        QCOMPARE(titlesOf(*readXsb(*writeXsb(edited))), titlesOf(edited));
        std::ranges::reverse(edited.levels);
        renumber(edited);
        QCOMPARE(titlesOf(*readXsb(*writeXsb(edited))), titlesOf(edited));
    }

    void readsRunLengthsAndWarnsOfOddBoards() {
        const Result<LevelSet> set = readXsb("7#|#pbB2.#\n-\n2(#-)3#\n");
        QCOMPARE(sketchOf(set->levels.first()), "#######/#@$*..#/-------/#-#-###");
        QCOMPARE(idsOf(set.diagnostics), QStringList{"odd-board"});
        QCOMPARE(idsOf(readXsb("@999(999(999#))").diagnostics), QStringList{"too-large"});
    }

    void anEditedCollectionKeepsTheRest() {
        LevelSet set = *readXsb("Credit\r\n\r\n; One\r\n5#|#@$.#|5#\r\nAuthor: Me\r\n\r\n; Two\r\n5#|#@$.#|5#");
        paint(set.levels[1], {{2, 1}}, Tile::Goal);
        set.levels[0].title = "First";
        insertLevel(set, 2, sketch("@$."));
        set.levels[2].title = "Three";
        QCOMPARE(*writeXsb(set),
                 "Credit\r\n\r\n; One\r\n5#|#@$.#|5#\r\nAuthor: Me\r\nTitle: First\r\n\r\n"
                 "; Two\r\n#####\r\n#@*.#\r\n#####\r\n\r\n; Three\r\n\r\n#####\r\n#@$.#\r\n#####\r\n\r\n");
        QVERIFY(describe(writeXsb({{sketch("@$T")}}).diagnostics).contains("square 2,0"));
    }

    void goalsOutsideACollectionsWallsAreDecoration() {
        const Room room = *roomOf(readXsb("##### .\n#@$.# *\n#####\n")->levels.first());
        QCOMPARE(room.pointsOf(Ground::Goal), (QList<QPoint>{{3, 1}}));
    }

    void lurdTakesItsPushesFromTheBoard() {
        const Game game = *Game::of(sketch("@-$--T/------"));
        QCOMPARE(Playthrough(game, game.start(), *readLurd("D 2(ud) U\n4r", game)).lurd(game), "dududurRRR");
        QVERIFY(readLurd("rru", game).diagnostics.first().cause.contains("move 3"));
    }

    void theFirstSetFileStillOpens() {
        const QByteArray bytes = readBytes(sourcePath("tests/core/rooms/samples/version-1.rooms"));
        const Result<LevelSet> set = readSetFile(bytes);
        VERIFY_RESULT(set);
        const Level& level = set->levels.first();
        QCOMPARE(level.title, "Sample");
        QCOMPARE(level.at({1, 1}), (Cell{Tile::Block, Tile::Turtle, 5}));
        QCOMPARE(level.search.region, QRect(0, 0, 4, 2));
        QCOMPARE(level.search.maxBlocks, 3);
        QCOMPARE(level.trapWires, (QList<Wire>{{{2, 0}, {3, 0}}}));
        QVERIFY(*parseJson(writeSetFile(*set)) == *parseJson(bytes)); // Its unknown keys too.
        QVERIFY(!readSetFile(QByteArray(bytes).replace("\"version\": 1", "\"version\": 4")));
        QCOMPARE(readSetFile(QByteArray(bytes).replace("\"Sample\"", "5")).diagnostics.first().where.part,
                 "levels[0].title");
    }
};

CHANCERY_TEST(TestTextFiles)

} // namespace chancery::test

#include "TestTextFiles.moc"
