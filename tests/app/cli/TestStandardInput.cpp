#include "app/cli/bingo/BingoCommands.h"
#include "app/cli/encounters/EncounterCommands.h"
#include "app/cli/rooms/RoomsCommands.h"
#include "app/cli/worlds/WorldsCommands.h"
#include "core/common/Files.h"
#include "tests/support/CliRun.h"
#include "tests/support/Test.h"

namespace chancery::test {
namespace {

QByteArray numberedLines(const QString& pattern) {
    QString text;
    for (int number = 1; number <= 30; ++number)
        text += pattern.arg(number) + u'\n';
    return text.toUtf8();
}

CliRun runAnyTool(const QStringList& words, const QByteArray& input = {}) {
    const QList tools{cli::roomsCommands(), cli::bingoCommands(), cli::encounterCommands(), cli::worldsCommands()};
    return runCli(*std::ranges::find(tools, words.first(), &cli::ToolCommands::name), words, input);
}

} // namespace

class TestStandardInput : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void aDashReadsWhatTheFileHolds_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("extension");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("key");
        QTest::newRow("room") << "rooms generate"
                              << "room" << QByteArray("T---\n-@--\n----\n") << "room";
        QTest::newRow("xsb") << "rooms solve"
                             << "xsb" << QByteArray("#####\n#@$.#\n#####\n") << "moves";
        QTest::newRow("goal sheet") << "bingo board --seed 1"
                                    << "csv"
                                    << "Name,Types\n" + numberedLines("Goal %1,t%1") << "board";
        QTest::newRow("goal lines") << "bingo board --seed 1"
                                    << "txt"
                                    << "Run, then jump\n" + numberedLines("Goal %1") << "board";
        QTest::newRow("goal bullets") << "bingo board --seed 1"
                                      << "md" << numberedLines("- Goal %1") << "board";
        QTest::newRow("monsters") << "encounters roll --seed 1 --at Moor"
                                  << "csv"
                                  << "Name,Environment\n" + numberedLines("Wolf %1,Moor") << "rolls";
        QTest::newRow("table") << "encounters roll --seed 1 --at Moor"
                               << "md"
                               << "# Moor\n\n| d30 | Encounter |\n|---|---|\n" + numberedLines("| %1 | Wolf %1 |")
                               << "rolls";
        QTest::newRow("world") << "worlds maze --seed 1"
                               << "json" << *readFile(":/examples/worlds/salt-mine.json") << "rooms";
    }

    void aDashReadsWhatTheFileHolds() {
        QFETCH(QString, command);
        QFETCH(QString, extension);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, key);
        const QStringList words = command.split(u' ') << "--json";
        const CliRun fromFile = runAnyTool(words + QStringList{m_scratch.write("input." + extension, bytes)});
        const CliRun piped = runAnyTool(words + QStringList{"-"}, bytes);
        QVERIFY2(piped.status == 0 && !piped.json()[key].isNull(), qPrintable(piped.err + piped.out));
        QVERIFY(piped.json()[key] == fromFile.json()[key]);
    }

    void aWalkCannotTakeItsWorldFromWhereItsCommandsComeFrom() {
        QCOMPARE(runAnyTool({"worlds", "play", "-"}).status, 2);
    }
};

CHANCERY_TEST(TestStandardInput)

} // namespace chancery::test

#include "TestStandardInput.moc"
