#include "tests/support/Benchmark.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>

#include <cstdio>

namespace chancery::benchmark {

QString option(const QString& name) {
    const QStringList words = QCoreApplication::arguments();
    return hasFlag(name) ? words.value(words.indexOf("--" + name) + 1) : QString();
}

bool hasFlag(const QString& name) {
    return QCoreApplication::arguments().contains("--" + name);
}

QString referenceFile(const QString& relative) {
    const QString path = CHANCERY_REFERENCE_DIR "/data/" + relative;
    return QFileInfo::exists(path) ? path : QString();
}

QString programPath(const QString& name) {
    return CHANCERY_BIN_DIR "/" + name;
}

double median(QList<double> values) {
    std::sort(values.begin(), values.end());
    return values.value(values.size() / 2);
}

double medianSeconds(int runs, const std::function<void()>& work) {
    QList<double> seconds;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        seconds << static_cast<double>(timer.nsecsElapsed()) / 1e9;
    }
    return median(seconds);
}

ProgramRun runProgram(const QString& program, const QStringList& arguments) {
    QProcess process;
    bool isFinished = false;
    const double seconds = medianSeconds(1, [&] {
        process.start(program, arguments);
        isFinished = process.waitForFinished(-1);
    });
    return {isFinished && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0, seconds,
            QString::fromUtf8(process.readAllStandardOutput() + process.readAllStandardError())};
}

void print(const QString& text) {
    std::puts(text.toUtf8().constData());
    std::fflush(stdout);
}

} // namespace chancery::benchmark
