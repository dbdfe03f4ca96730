#include "app/studio/Termination.h"

#include <QSocketNotifier>

#include <csignal>

#include <fcntl.h>
#include <unistd.h>

namespace chancery {
namespace {

int signalPipe[2] = {-1, -1};

/// A handler may do little more than write, so a byte in a pipe wakes the event loop.
void noteSignal(int /*number*/) {
    const char byte = 0;
    [[maybe_unused]] const auto written = ::write(signalPipe[1], &byte, 1);
}

} // namespace

void onTermination(QObject& context, std::function<void()> act) {
    if (::pipe(signalPipe) != 0)
        return;
    for (const int end : signalPipe)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);

    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, &context);
    QObject::connect(notifier, &QSocketNotifier::activated, &context, [notifier, act = std::move(act)] {
        notifier->setEnabled(false);
        act();
    });

    struct sigaction handling = {};
    handling.sa_handler = noteSignal;
    handling.sa_flags = SA_RESTART | SA_RESETHAND; // A second signal ends a program that hangs.
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        ::sigaction(number, &handling, nullptr);
}

} // namespace chancery
