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
