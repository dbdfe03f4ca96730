#include "app/cli/TextTable.h"
#include "core/common/JsonText.h"
#include "tests/support/Benchmark.h"

#include <QCoreApplication>
#include <QDir>

using namespace chancery;

namespace {

struct Trial {
    QString name;
    QString pattern; ///< Of the files, each of which holds one level.
    QStringList options;
};

struct Tally {
    int solved = 0;
    int proven = 0;
    int wrong = 0;
    double longestSeconds = 0; ///< Of those that were proven.
    QStringList missed;
};

bool replays(const QString& program, const QString& path, const Json& answer) {
    const benchmark::ProgramRun run =
        benchmark::runProgram(program, {"rooms", "replay", path, "--moves", answer["moves"].toString(), "--json"});
    const Json replayed = parseJson(run.output.section(u'\n', 0, 0).toUtf8()).value.value_or(Json());
    return replayed["solved"] == true && replayed["pushes"] == answer["length"];
}

Tally solveAll(const QFileInfoList& files, const QStringList& options) {
    const QString program = benchmark::programPath("chancery-cli");
    Tally tally;
    for (const QFileInfo& file : files) {
        const benchmark::ProgramRun run = benchmark::runProgram(
            program, QStringList{"rooms", "solve", file.filePath(), "--json", "--memory", "2G"} + options);
        const Json answer = parseJson(run.output.section(u'\n', 0, 0).toUtf8()).value.value_or(Json());
        if (answer["solvable"] != true) {
            tally.wrong += answer["solvable"] == false; // Every published level can be solved.
            tally.missed << QString::number(file.baseName().right(4).toInt());
            continue;
        }

        ++(replays(program, file.filePath(), answer) ? tally.solved : tally.wrong);
        if (answer["complete"] == true) {
            ++tally.proven;
            tally.longestSeconds = std::max(tally.longestSeconds, run.seconds);
        }
    }
    return tally;
}

} // namespace

/// `--levels FOLDER` has the levels of Debian's cavepacker-data. `--set NAME` picks one trial, and `--files PATTERN`
/// tries other levels of the folder with `--quick`.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (!benchmark::hasFlag("levels")) {
        benchmark::print("The solver's benchmark is skipped: it needs --levels FOLDER.");
        return 0;
    }

    const QStringList quick{"--quick", "--time", benchmark::hasFlag("seconds") ? benchmark::option("seconds") : "10"};
    QList<Trial> trials{{"microban", "microban01_*.sok", {"--time", "5"}},
                        {"xsokoban-1", "xsokoban0001.sok", {"--time", "1"}},
                        {"xsokoban", "xsokoban*.sok", quick},
                        {"sasquatch", "sasquatch01_*.sok", quick}};
    if (benchmark::hasFlag("files"))
        trials = {{benchmark::option("files"), benchmark::option("files"), quick}};

    cli::TextTable table("lrrrrrl");
    table.addRow({"set", "levels", "solved", "proven shortest", "longest proof, s", "wrong", "not solved"});
    int wrong = 0;
    for (const Trial& trial : std::as_const(trials)) {
        if (benchmark::hasFlag("set") && benchmark::option("set") != trial.name)
            continue;
        const QFileInfoList files = QDir(benchmark::option("levels")).entryInfoList({trial.pattern});
        const Tally tally = solveAll(files, trial.options);
        table.addRow({trial.name, QString::number(files.size()), QString::number(tally.solved),
                      QString::number(tally.proven), QString::number(tally.longestSeconds, 'f', 2),
                      QString::number(tally.wrong), tally.missed.join(u' ')});
        wrong += tally.wrong;
    }
    benchmark::print(table.toString());
    return wrong == 0 ? 0 : 1;
}
