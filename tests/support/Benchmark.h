#pragma once

#include <QStringList>

#include <functional>

/// What the programs of `tests/benchmarks` share. Each has its own `main` and ignores options that it does not know.
namespace chancery::benchmark {

/// The word after `--name` on the command line, or empty.
QString option(const QString& name);
bool hasFlag(const QString& name);

/// A path in the third-party reference data, or empty where that is absent.
QString referenceFile(const QString& relative);
/// "chancery" or "chancery-cli", as built beside this benchmark.
QString programPath(const QString& name);

double median(QList<double> values);
double medianSeconds(int runs, const std::function<void()>& work);

struct ProgramRun {
    bool succeeded = false;
    double seconds = 0; ///< Wall time of the whole command.
    QString output;     ///< Standard output, then standard error.
};
ProgramRun runProgram(const QString& program, const QStringList& arguments);

void print(const QString& text);

} // namespace chancery::benchmark
