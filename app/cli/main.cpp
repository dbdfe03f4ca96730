#include "app/cli/Dispatch.h"
#include "app/cli/Terminal.h"
#include "app/cli/bingo/BingoCommands.h"
#include "app/cli/dice/DiceCommands.h"
#include "app/cli/encounters/EncounterCommands.h"
#include "app/cli/rooms/RoomsCommands.h"
#include "app/cli/worlds/WorldsCommands.h"
#include "app/stock/CampaignStock.h"
#include "core/common/Runtime.h"
#include "core/common/Tr.h"
#include "core/common/UserFolder.h"

#include <QFile>
#include <QGuiApplication>

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <thread>

using namespace chancery;

namespace {

std::atomic<bool> isInterrupted = false;

/// Turns Ctrl-C into a stop request. A signal handler may not make one itself, so a thread passes it on.
class InterruptRelay {
public:
    std::stop_token start() {
        if (!m_thread.joinable()) {
            std::signal(SIGINT, [](int) {
                isInterrupted = true;
                std::signal(SIGINT, SIG_DFL); // A second Ctrl-C ends the program.
            });
            m_thread = std::jthread([this](const std::stop_token& done) { relay(done); });
        }
        return m_request.get_token();
    }

private:
    void relay(const std::stop_token& done) {
        std::mutex mutex;
        std::condition_variable_any wake;
        std::unique_lock lock(mutex);
        while (!isInterrupted && !done.stop_requested())
            wake.wait_for(lock, done, std::chrono::milliseconds(20), [] { return false; });
        m_request.request_stop();
    }

    std::stop_source m_request;
    std::jthread m_thread;
};

} // namespace

int main(int argc, char** argv) {
    prepareRuntime();
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    installEnglishPlurals(*application);
    chooseUserFolder();
    cli::terminal::prepareStreams();
    const QStringList words = QCoreApplication::arguments().mid(1);

    QFile in;
    QFile out;
    QFile err;
    // By descriptor, so that nothing waits in a buffer while a command runs.
    if (!out.open(1, QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        !err.open(2, QIODevice::WriteOnly | QIODevice::Unbuffered) || !in.open(stdin, QIODevice::ReadOnly))
        return static_cast<int>(cli::Status::BadInput);

    InterruptRelay interrupt;
    int programOnly = 1; // QGuiApplication must not take options such as --title for its own.
    cli::Console console{in, out, err, cli::terminal::showsErrors()};
    console.catchInterrupt = [&interrupt] { return interrupt.start(); };
    console.prepareDrawing = [&] {
        if (qobject_cast<QGuiApplication*>(application.get()))
            return;
        application.reset();
        qputenv("QT_QPA_PLATFORM", cli::terminal::drawingPlatform());
        // It would warn of a missing XDG_RUNTIME_DIR, which drawing to a file does not need.
        const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
        application = std::make_unique<QGuiApplication>(programOnly, argv);
        qInstallMessageHandler(usual);
        installEnglishPlurals(*application);
    };

    const QList<cli::ToolCommands> tools{
        cli::roomsCommands(),
        cli::bingoCommands(),
        cli::encounterCommands(),
        cli::diceCommands(),
        cli::worldsCommands(readCampaignStock),
    };
    const cli::Status status = cli::dispatch(tools, words, console);
    return static_cast<int>(out.error() == QFileDevice::NoError ? status : cli::Status::BadInput);
}
