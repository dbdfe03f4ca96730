#include "app/cli/TextTable.h"
#include "core/rooms/Room.h"
#include "core/rooms/formats/Formats.h"
#include "tests/core/search/Replaying.h"
#include "tests/support/Benchmark.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>

using namespace chancery;

namespace {

using namespace rooms;

enum class Goal { Shortest, FirstSolution, ShortenedSolution };

struct Trial {
    QString name;
    QString pattern; ///< Of the files, each of which holds one level.
    Goal goal = Goal::Shortest;
    double seconds = 0;
};

struct Tally {
    QList<double> seconds; ///< For each level that was solved.
    int proven = 0;
    int wrong = 0;
    qint64 firstPushes = 0;
    qint64 lastPushes = 0;
    QStringList missed;
};

void solveOne(const Trial& trial, const QFileInfo& file, Tally& tally) {
    QElapsedTimer clock;
    clock.start();
    const Result<LoadedSet> loaded = loadSet(file.filePath());
    const Result<Room> room = loaded ? roomOf(loaded->set.levels.first()) : loaded.diagnostics;
    if (!room) {
        tally.missed << file.baseName() + " (unread)";
        return;
    }

    std::stop_source stop;
    std::optional<int> firstLength;
    SearchOptions options{.timeLimit = std::chrono::duration<double>(trial.seconds), .stop = stop.get_token()};
    options.onSolution = [&](const Layout& layout) {
        firstLength = firstLength.value_or(layout.length);
        if (trial.goal == Goal::FirstSolution)
            stop.request_stop();
    };
    Engine engine({.memoryBytes = std::uint64_t{2} << 30});
    const Solution solution = trial.goal == Goal::Shortest ? engine.solve(room->puzzle, room->drawn, options)
                                                           : engine.solveQuickly(room->puzzle, room->drawn, options);
    if (!solution.layout) {
        tally.wrong += solution.ending == Ending::Complete; // Every published level can be solved.
        tally.missed << QString::number(file.baseName().right(4).toInt());
        return;
    }

    tally.seconds << static_cast<double>(clock.nsecsElapsed()) / 1e9;
    tally.wrong += !test::playsOut(room->puzzle, *solution.layout, Metric::Pushes);
    tally.proven += solution.isShortest;
    tally.firstPushes += firstLength.value_or(0);
    tally.lastPushes += solution.layout->length;
}

QStringList rowOf(const QString& name, Tally tally) {
    const auto solved = tally.seconds.size();
    if (solved == 0)
        tally.seconds << 0;
    return {name,
            QString("%1 of %2").arg(solved).arg(solved + tally.missed.size()),
            QString::number(tally.proven),
            QString::number(benchmark::median(tally.seconds), 'f', 3),
            QString::number(std::ranges::max(tally.seconds), 'f', 3),
            QString::number(tally.firstPushes),
            QString::number(tally.lastPushes),
            QString::number(tally.wrong),
            tally.missed.join(u' ')};
}

} // namespace

/// `--levels FOLDER` has the levels of Debian's cavepacker-data. `--set NAME` picks one trial, and `--files PATTERN`
/// looks for first solutions of the folder's other levels.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (!benchmark::hasFlag("levels")) {
        benchmark::print("The solver's benchmark is skipped: it needs --levels FOLDER.");
        return 0;
    }

    const double seconds = benchmark::hasFlag("seconds") ? benchmark::option("seconds").toDouble() : 10;
    QList<Trial> trials{{"microban", "microban01_*.sok", Goal::Shortest, 5},
                        {"xsokoban-1", "xsokoban0001.sok", Goal::Shortest, 1},
                        {"xsokoban", "xsokoban*.sok", Goal::FirstSolution, seconds},
                        {"sasquatch", "sasquatch01_*.sok", Goal::FirstSolution, seconds},
                        {"shortening", "xsokoban000?.sok", Goal::ShortenedSolution, 3}};
    if (benchmark::hasFlag("files"))
        trials = {{benchmark::option("files"), benchmark::option("files"), Goal::FirstSolution, seconds}};

    cli::TextTable table("lrrrrrrrl");
    table.addRow(
        {"set", "solved", "proven", "median s", "longest s", "first pushes", "last pushes", "wrong", "missed"});
    int wrong = 0;
    for (const Trial& trial : std::as_const(trials)) {
        if (benchmark::hasFlag("set") && benchmark::option("set") != trial.name)
            continue;
        Tally tally;
        for (const QFileInfo& file : QDir(benchmark::option("levels")).entryInfoList({trial.pattern}))
            solveOne(trial, file, tally);
        table.addRow(rowOf(trial.name, tally));
        wrong += tally.wrong;
    }
    benchmark::print(table.toString());
    return wrong == 0 ? 0 : 1;
}
