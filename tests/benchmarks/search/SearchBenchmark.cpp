#include "app/cli/TextTable.h"
#include "core/common/Files.h"
#include "core/common/JsonText.h"
#include "tests/support/Benchmark.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace chancery;

namespace {

struct BenchRoom {
    QString name;
    QString branch; ///< The branch of Root Beer Generator that knows its tiles; empty where it is too large for it.
    qint64 states = 0;
    int length = 0;
    int ties = 0;
    QStringList options;
};

struct Measure {
    double seconds = 0;
    double megabytes = 0;
    QString output;
};

/// Peak memory comes from GNU time, which sees the whole process.
Measure measure(const QString& program, const QStringList& arguments) {
    const benchmark::ProgramRun run = benchmark::runProgram("time", QStringList{"-f", "peak=%M", program} + arguments);
    return {run.seconds, run.output.section("peak=", -1).toDouble() * 1.024e-3, run.succeeded ? run.output : QString()};
}

Measure medianOf(const QList<Measure>& runs) {
    QList<double> seconds;
    QList<double> megabytes;
    for (const Measure& run : runs) {
        seconds << run.seconds;
        megabytes << run.megabytes;
    }
    return {benchmark::median(seconds), benchmark::median(megabytes), runs.first().output};
}

/// `--rbg PATH` is the main branch; another branch's program is PATH-BRANCH.
QString peerFor(const BenchRoom& room) {
    const QString path = benchmark::option("rbg") + (room.branch == u"main" ? "" : u'-' + room.branch);
    return !room.branch.isEmpty() && QFileInfo(path).isFile() ? path : QString();
}

bool benchmarkRoom(const BenchRoom& room, const QString& path, cli::TextTable& table) {
    const QString ours = benchmark::programPath("chancery-cli");
    const QTemporaryDir scratch;
    const QString level = scratch.filePath("room.ccl");
    const QString peer = peerFor(room);
    // CCL has no gray button, so the gray branch reads green ones as gray.
    const QString drawn = scratch.filePath("room.room");
    const bool hasPeer = !peer.isEmpty() && writeFiles({{drawn, readFile(path)->replace('Y', 'G')}}).isEmpty() &&
                         benchmark::runProgram(ours, {"rooms", "convert", drawn, "-o", level}).succeeded;

    QList<Measure> ourRuns;
    QList<Measure> peerRuns;
    if (hasPeer)
        peerRuns << measure(peer, {"-map", level});
    for (int run = 0; run < (room.branch.isEmpty() ? 1 : 7); ++run)
        ourRuns << measure(ours, QStringList{"rooms", "generate", path, "--json"} + room.options);

    const Measure we = medianOf(ourRuns);
    const Json answer = parseJson(we.output.section(u'\n', 0, 0).toUtf8()).value.value_or(Json());
    const bool isRight =
        answer["states"] == room.states && answer["length"] == room.length && answer["ties"] == room.ties;
    const auto states = static_cast<double>(room.states);
    QStringList row{room.name,
                    isRight ? QString::number(room.states) : "WRONG COUNTS",
                    QString::number(we.seconds, 'f', 3),
                    QString::number(we.seconds * 1e9 / states, 'f', 0),
                    QString::number(we.megabytes, 'f', 0),
                    QString::number(we.megabytes * 1e6 / states, 'f', 1)};
    if (hasPeer) {
        const Measure they = medianOf(peerRuns);
        const double visited = QRegularExpression("visited +(\\d+) states").match(they.output).captured(1).toDouble();
        row << QString::number(they.seconds, 'f', 2) << QString::number(they.megabytes, 'f', 0)
            << (visited > 0 ? QString::number(states / we.seconds / (visited / they.seconds), 'f', 1) : "failed");
    }
    table.addRow(row);
    return isRight;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QList<BenchRoom> rooms{{"plain-1m", "main", 943'257, 66, 2},
                           {"plain-4m", "main", 3'884'331, 99, 1},
                           {"plain-wide-4m", "main", 3'595'427, 91, 3},
                           {"plain-9m", "main", 8'586'737, 130, 1},
                           {"thin", "thin", 533'205, 65, 2},
                           {"traps", "traps", 1'033'728, 27, 5, {"--metric", "lines"}},
                           {"toggle", "toggle", 621'199, 23, 3, {"--metric", "lines", "--max-blocks", "8"}},
                           {"gray", "gray", 1'518'644, 61, 2},
                           {"popup", "turtles", 843'641, 52, 2},
                           {"fire", "fire", 377'479, 67, 5},
                           {"plain-145m", {}, 145'477'980, 95, 2}};
    if (benchmark::hasFlag("long"))
        rooms.append({"plain-billion", {}, 1'015'499'336, 116, 6});

    cli::TextTable table("lrrrrrrrr");
    table.addRow(
        {"room", "states", "seconds", "ns a state", "MB", "bytes a state", "RBG seconds", "RBG MB", "times its rate"});
    bool isRight = true;
    for (const BenchRoom& room : std::as_const(rooms)) {
        const QString path = benchmark::referenceFile("rooms/bench/" + room.name + ".room");
        if (path.isEmpty())
            table.addRow({room.name, "skipped: no reference data"});
        else if (!benchmark::hasFlag("room") || benchmark::option("room") == room.name)
            isRight &= benchmarkRoom(room, path, table);
    }
    benchmark::print(table.toString());
    return isRight ? 0 : 1;
}
