#include "app/cli/Dispatch.h"
#include "app/cli/rooms/RoomsCommands.h"
#include "core/rooms/formats/Formats.h"
#include "tests/support/CliRun.h"
#include "tests/support/Test.h"

#include <QBuffer>

namespace chancery::test {

class TestRoomsCommands : public QObject {
    Q_OBJECT

    static CliRun run(const QStringList& words) { return runCli(cli::roomsCommands(), words); }
    /// An open room has (n - 1)² states with one block, and a length of 2(n - 2).
    QString openRoom(int side) const {
        const QByteArray row = QByteArray(side, '-') + '\n';
        return m_scratch.write("open.room", 'T' + row.repeated(side).mid(1));
    }

    Scratch m_scratch;

private slots:
    void aGeneratedStartSolvesInItsLength() {
        const Json found =
            run({"rooms", "generate", openRoom(6), "--max-blocks", "1", "--json", "-o", m_scratch.path("start.room")})
                .json();
        QCOMPARE(found["states"].toInteger(), 25);
        QCOMPARE(found["length"].toInteger(), 8);
        QCOMPARE(run({"rooms", "solve", m_scratch.path("start.room"), "--json"}).json()["length"].toInteger(), 8);
        QVERIFY(run({"rooms", "replay", m_scratch.path("start.room"), "--moves", found["moves"].toString(), "--json"})
                    .json()["solved"]
                    .toBool());
        QCOMPARE(run({"rooms", "generate", openRoom(6), "--max-blocks", "1", "--tie", "2", "--json"})
                     .json()["error"]["id"]
                     .toString(),
                 "no-such-tie");
    }

    void aSearchIsEstimatedAndKeptWithinItsDisk() {
        const Json small = run({"rooms", "generate", openRoom(6), "--max-blocks", "1", "--estimate", "--json"}).json();
        QVERIFY(small["exact"] == true && small["within_a_minute"].isNull());
        QCOMPARE(small["states"].toInteger(), 25);
        QVERIFY(run({"rooms", "generate", openRoom(12), "--estimate"}).out.contains("--max-blocks"));

        const CliRun cut =
            run({"rooms", "generate", openRoom(12), "--memory", "16M", "--disk", "1M", "--threads", "1"});
        QCOMPARE(cut.status, 3);
        QVERIFY2(cut.err.contains("disk"), qPrintable(cut.err));
        QCOMPARE(run({"rooms", "generate", openRoom(6), "--disk", "plenty"}).status, 2);
    }

    void theOutputIsCheckedBeforeTheSearch() {
        const auto refusal = [this](const QString& name, const QStringList& more = {}) {
            const QStringList words{"rooms",      "generate", openRoom(12),        "--json",
                                    "--progress", "-o",       m_scratch.path(name)};
            return run(words + more).json()["error"]["id"].toString();
        };
        QCOMPARE(refusal("missing/out.ccl"), "cannot-write");
        QCOMPARE(refusal("open.room"), "cannot-write");
        QCOMPARE(refusal("out.xsb"), "cannot-hold");
        QCOMPARE(refusal("out.xsb", {"--finish", "bombs"}), "cannot-hold");
    }

    void aWholeSetIsSolved() {
        const QString set = m_scratch.write("all.xsb", "######\n#@$ .#\n######\n\n#####\n#$@.#\n#####\n");
        const CliRun solved =
            run({"rooms", "solve", set, "--all", "--quick", "--json", "-o", m_scratch.path("solved.xsb")});
        QCOMPARE(solved.status, 0);
        const QStringList lines = QString(solved.out).trimmed().split(u'\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].contains("\"length\":2") && lines[0].contains("\"optimal\":true"));
        QVERIFY(lines[1].contains("\"level\":2") && lines[1].contains("\"solvable\":false"));
        QVERIFY(run({"rooms", "replay", m_scratch.path("solved.xsb"), "--json"}).json()["solved"].toBool());
    }

    void cc2KeepsABlockOnItsTrapsButton() {
        const QString room = m_scratch.write("trap.room", "#@UBT#\n!block 3,0\n!finish any\n");
        QVERIFY(run({"rooms", "solve", room, "--json"}).json()["solvable"].toBool());
        QCOMPARE(run({"rooms", "solve", room, "--rules", "cc2", "--json"}).json()["solvable"], Json(false));
    }

    void aPackedSetIsCheckedAndReplayed() {
        const QString set = m_scratch.path("packed.ccl");
        const Json levels = run({"rooms", "pack", openRoom(5), m_scratch.write("short.room", "T$@"), "--max-blocks",
                                 "1", "-o", set, "--json"})
                                .json()["levels"];
        QCOMPARE(levels.at(0)["title"].toString(), "short");
        QCOMPARE(levels.at(1)["length"].toInteger(), 6);
        QCOMPARE(run({"rooms", "check", set, "--json"}).json()["problems"], Json::array());
        QCOMPARE(run({"rooms", "replay", set, "--level", "2", "--json"}).json()["pushes"].toInteger(), 6);
    }

    void aDesignSolvesInItsLength() {
        const QStringList words = QString("rooms design --size 6x5 --goals 2 --seed 4 --rooms 400 --json").split(u' ');
        const CliRun designed = run(words + QStringList{"--threads", "1", "-o", m_scratch.path("designs.xsb")});
        QCOMPARE(designed.status, 0);
        QCOMPARE(run(words + QStringList{"--threads", "3"}).out, designed.out);
        const Json answer = designed.json();
        QCOMPARE(answer["seed"].toString(), "4");
        QCOMPARE(answer["rooms"].toInteger(), 400);
        QCOMPARE(answer["designs"].items().size(), 5);
        QCOMPARE(rooms::loadSet(m_scratch.path("designs.xsb"))->set.levels.size(), 5);

        for (const Json& design : answer["designs"].items()) {
            const QString text = design["room"].toString();
            QCOMPARE(text.indexOf(u'!'), 7 * 5); // Five rows of six, with no border.
            const QString file = m_scratch.write("design.room", text.toUtf8());
            const Json solved = run({"rooms", "solve", file, "--measures", "--json"}).json();
            QVERIFY(solved["length"] == design["length"]);
            QVERIFY(solved["measures"]["deadFirst"] == design["measures"]["deadFirst"]);
            QVERIFY(run({"rooms", "replay", file, "--moves", design["moves"].toString(), "--json"})
                        .json()["solved"]
                        .toBool());
        }
    }

    void aSeedKeepsItsDesigns() {
        // Each designed example has the command that made it for its hint. The later ones take too long for a test.
        const Result<rooms::LoadedSet> file =
            rooms::loadSet(sourcePath("resources/examples/rooms/designed-dozen.rooms"));
        VERIFY_RESULT(file);
        for (const rooms::Level& level : file->set.levels.first(7)) {
            const Json again = run(level.hint.split(u' ') << "--json").json();
            QCOMPARE(again["designs"].at(0)["moves"].toString(), level.solution);
        }
    }

    void aDesignThatCannotBeIsRefused_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("status");
        QTest::newRow("goals and sink") << "--goals 2 --sink" << 2;
        QTest::newRow("two budgets") << "--rooms 5 --time 5" << 2;
        QTest::newRow("too wide") << "--size 33x4" << 2;
        QTest::newRow("free without a file") << "--free 2x2+0+0" << 2;
        QTest::newRow("no line of three") << "--size 2x2" << 1;
        QTest::newRow("crowded") << "--size 3x3 --goals 9" << 1;
        QTest::newRow("cap below goals") << "--goals 3 --max-blocks 2" << 1;
        QTest::newRow("goals in CCL") << "--goals 3 --time 1000 -o never.ccl" << 1;
    }

    void aDesignThatCannotBeIsRefused() {
        QFETCH(QString, options);
        QFETCH(int, status);
        const CliRun refused = run(QStringList{"rooms", "design"} + options.split(u' '));
        QCOMPARE(refused.status, status);
        QVERIFY(refused.out.isEmpty() && !refused.err.isEmpty());
    }

    void generateKeepsToMarkedSquares() {
        // From 3,1 the block goes one up and three along. Barred from 3,3, it starts one push nearer than from there.
        const QStringList words{"rooms", "generate", openRoom(5), "--max-blocks", "1", "--json"};
        const Json placed = run(words + QStringList{"--block-at", "3,1"}).json();
        QCOMPARE(placed["length"].toInteger(), 4);
        QCOMPARE(placed["measures"]["pushes"].toInteger(), 4);
        QCOMPARE(run(words + QStringList{"--no-block-at", "3,3"}).json()["length"].toInteger(), 5);
        QCOMPARE(run(words + QStringList{"--block-at", "0,0"}).json()["error"]["id"].toString(), "bad-mark");
        QCOMPARE(run(words + QStringList{"--block-at", "4,4"}).json()["error"]["id"].toString(), "no-start");
    }

    void theLayoutsNearTheBestAreSortedAndFiltered() {
        const QStringList words{"rooms", "generate", openRoom(5), "--max-blocks", "3", "--json", "--near", "200"};
        const Json all = run(words).json();
        const qint64 least = all["length"].toInteger() - 2;
        const Json some =
            run(words + QStringList{"--sort", "lines", "--min", "pushes=" + QString::number(least)}).json();
        QVERIFY(some["near"].items().size() > 1 && some["near"].items().size() < all["near"].items().size());

        qint64 linesBefore = 1000;
        for (const Json& layout : some["near"].items()) {
            QVERIFY(layout["length"].toInteger() >= least);
            const qint64 lines = layout["measures"]["lines"].toInteger();
            QVERIFY(lines <= std::exchange(linesBefore, lines));
        }
    }

    void aLimitOfStatesIsStatusThree() {
        const QStringList words{"rooms", "generate", openRoom(9), "--states", "5000", "--json", "--threads"};
        const CliRun limited = run(words + QStringList{"1"});
        QCOMPARE(limited.status, 3);
        QVERIFY(limited.json()["moves"] == run(words + QStringList{"4"}).json()["moves"]);
    }

    void unsolvableIsAnAnswer() {
        const CliRun answer = run({"rooms", "solve", m_scratch.write("stuck.room", "@T-$\n!finish any\n"), "--json"});
        QCOMPARE(answer.status, 0);
        QVERIFY(answer.json()["solvable"] == Json(false));
    }

    void aLimitGivesTheBestSoFar() {
        const CliRun limited =
            run({"rooms", "generate", openRoom(12), "--time", "0.2", "--json", "-o", m_scratch.path("best.ccl")});
        QCOMPARE(limited.status, 3);
        QVERIFY(limited.json()["complete"] == Json(false));
        VERIFY_RESULT(rooms::loadSet(m_scratch.path("best.ccl")));
        QCOMPARE(run({"rooms", "hints", openRoom(12), "--time", "0.2"}).status, 3);
    }

    void anInterruptStopsTheSearch() {
        QBuffer stream;
        stream.open(QIODevice::ReadWrite);
        std::stop_source interrupt;
        interrupt.request_stop();
        cli::Console console{stream, stream, stream, false, [&interrupt] { return interrupt.get_token(); }};
        QCOMPARE(cli::dispatch({cli::roomsCommands()}, {"rooms", "generate", openRoom(12)}, console),
                 cli::Status::Stopped);
    }

    void aWrongCommandLineIsStatusTwo() {
        for (const char* wrong :
             {"--memory lots", "--crop 40x2", "--finish magic", "--solution a.tws", "-o a.xyz", "--level 0"})
            QCOMPARE(run(QStringList{"rooms", "generate", openRoom(3)} + QString(wrong).split(u' ')).status, 2);
    }

    void rootBeerGeneratorsCallCropsToTenByEight() {
        const QString in = m_scratch.path("in.ccl");
        const QString out = m_scratch.path("out.ccl");
        QCOMPARE(run({"rooms", "convert", m_scratch.write("row.room", "T" + QByteArray(19, '-')), "-o", in}).status, 0);
        const CliRun called = run({"-map=" + in, "-o", out, "--progress", "-max-blocks", "1"});
        QCOMPARE(called.status, 0);
        QVERIFY(called.out.contains("found 1 solutions of length 8\n"));
        QVERIFY(called.out.contains("push 8\n"));
        QVERIFY(called.err.contains("visited 9 states\n"));
        QVERIFY(called.err.contains("waiting"));
        QCOMPARE(rooms::loadSet(out)->set.levels.first().at({8, 0}).top, rooms::Tile::Block);
        QCOMPARE(run({"-map", in, "-o", in, "-max-blocks", "1"}).status, 1);
    }

    void convertingNamesWhatCannotBeHeld() {
        const CliRun refused =
            run({"rooms", "convert", m_scratch.write("goal.room", "@$.\n"), "-o", m_scratch.path("goal.ccl")});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.err.contains("square 2,0"));
        QVERIFY(!QFile::exists(m_scratch.path("goal.ccl")));
        const QString turtles = m_scratch.path("turtles.room");
        QCOMPARE(run({"rooms", "convert", m_scratch.write("water.room", "@-T~\n"), "--water", "turtle", "-o", turtles})
                     .status,
                 0);
        QCOMPARE(readBytes(turtles), "@-TQ\n");
    }
};

CHANCERY_TEST(TestRoomsCommands)

} // namespace chancery::test

#include "TestRoomsCommands.moc"
