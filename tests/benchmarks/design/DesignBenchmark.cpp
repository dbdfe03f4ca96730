#include "app/cli/TextTable.h"
#include "core/common/JsonText.h"
#include "core/rooms/formats/RoomText.h"
#include "core/rooms/generate/Design.h"
#include "tests/support/Benchmark.h"

#include <QCoreApplication>
#include <QFile>

#include <ctime>

using namespace chancery;

namespace {

constexpr int seedCount = 5;

struct Task {
    int side = 0;
    int blocks = 0;
    bool hasSink = false;

    QString name() const { return QString("%1x%1, %2 %3").arg(side).arg(blocks).arg(hasSink ? "to a sink" : "goals"); }
};

double cpuSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// The most pushes found on one thread in at most so much CPU time.
double designedLength(const Task& task, int seed, double seconds) {
    rooms::DesignRequest request{.size = {task.side, task.side}, .wantsSink = task.hasSink, .aim = rooms::Aim::Pushes};
    (task.hasSink ? request.maxBlocks : request.goals) = task.blocks;

    const double deadline = cpuSeconds() + seconds;
    double length = 0;
    std::stop_source stop;
    const auto watch = [&](const rooms::Designs& soFar) {
        if (cpuSeconds() > deadline)
            stop.request_stop();
        else if (!soFar.designs.isEmpty())
            length = soFar.designs.first().layout.length;
    };

    rooms::Engine engine({.threads = 1});
    const rooms::DesignOptions options{.seed = QString::number(seed), .stop = stop.get_token(), .onProgress = watch};
    return designRooms(engine, *planDesign(request), options) ? length : 0;
}

double probedLength(const Task& task, int seed, double seconds) {
    const QString side = QString::number(task.side);
    const benchmark::ProgramRun run = benchmark::runProgram(
        benchmark::option("probe"), {side, side, QString::number(task.blocks), task.hasSink ? "sink" : "goals",
                                     QString::number(seconds), QString::number(seed)});
    return static_cast<double>(parseJson(run.output.toUtf8()).value.value_or(Json())["length"].toInteger());
}

QString listed(QList<double> lengths) {
    std::ranges::sort(lengths);
    QStringList words;
    for (const double length : std::as_const(lengths))
        words << QString::number(length);
    return words.join(u' ');
}

/// Returns whether our median is at least the probe's.
bool compare(const Task& task, double probeSeconds, cli::TextTable& table) {
    QList<double> ours;
    QList<double> theirs;
    for (int seed = 1; seed <= seedCount; ++seed) {
        ours << designedLength(task, seed, probeSeconds / 3);
        if (benchmark::hasFlag("probe"))
            theirs << probedLength(task, seed, probeSeconds);
    }

    QStringList row{task.name(), QString::number(benchmark::median(ours)), listed(ours)};
    if (!theirs.isEmpty())
        row << QString::number(benchmark::median(theirs)) << listed(theirs);
    table.addRow(row);
    return theirs.isEmpty() || benchmark::median(ours) >= benchmark::median(theirs);
}

void timeATinyRoom() {
    constexpr int searches = 2000;
    const rooms::Puzzle puzzle = roomOf(*rooms::readRoomText("T---\n----\n----\n"))->puzzle;
    rooms::Engine engine;
    const double seconds = benchmark::medianSeconds(5, [&] {
        for (int i = 0; i < searches; ++i)
            engine.generate(puzzle, {.maxBlocks = 1, .mostTies = 1, .wantsHardestByBlocks = false});
    });
    benchmark::print(
        QString("a tiny room, with its solution: %1 microseconds").arg(seconds * 1e6 / searches, 0, 'f', 1));
}

/// Where the system says.
void printPeakMemory() {
    QFile status("/proc/self/status");
    if (status.open(QIODevice::ReadOnly)) {
        const QString kilobytes = QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0);
        benchmark::print(QString("peak memory: %1 MB").arg(kilobytes.toDouble() * 1.024e-3, 0, 'f', 0));
    }
}

} // namespace

/// `--probe PATH` is the baseline, which gets `--seconds` of CPU time for each run; the designer gets a third.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const double probeSeconds = benchmark::hasFlag("seconds") ? benchmark::option("seconds").toDouble() : 6;

    cli::TextTable table("lrlrl");
    table.addRow({"task", "median", "pushes", "probe's median", "pushes"});
    bool isAhead = true;
    for (const Task& task : {Task{6, 3}, Task{7, 4}, Task{7, 5, true}})
        isAhead &= compare(task, probeSeconds, table);
    benchmark::print(table.toString());

    printPeakMemory();
    timeATinyRoom();
    return isAhead ? 0 : 1;
}
