#include "tests/support/Benchmark.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

using namespace chancery;

namespace {

/// From starting the real program until Qt reports that its window has been drawn; nothing if it never does.
std::optional<double> secondsToWindow() {
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        environment.insert(variable, home.path());
    if (!environment.contains("DISPLAY") && !environment.contains("WAYLAND_DISPLAY"))
        environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("QT_LOGGING_RULES", "qt.widgets.painting=true");
    QProcess studio;
    studio.setProcessEnvironment(environment);
    studio.setReadChannel(QProcess::StandardError);
    QElapsedTimer timer;
    timer.start();
    studio.start(benchmark::programPath("chancery"), {});
    QByteArray log;
    while (!log.contains("Flushing") && studio.waitForReadyRead())
        log += studio.readAll();
    const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    studio.kill();
    studio.waitForFinished();
    return log.contains("Flushing") ? std::optional(seconds) : std::nullopt;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QList<double> runs;
    while (runs.size() < 7) {
        const std::optional<double> seconds = secondsToWindow();
        if (!seconds) {
            benchmark::print("The window never appeared.");
            return 1;
        }
        runs << *seconds;
    }
    benchmark::print(QString("The window is drawn after %1 s.").arg(benchmark::median(runs), 0, 'f', 2));
}
