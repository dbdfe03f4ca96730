#include "ui/documents/JobRunner.h"

#include "core/common/Tr.h"

namespace chancery::ui {

void Job::post(std::function<void()> delivery) const {
    QMetaObject::invokeMethod(
        m_runner,
        [runner = m_runner, revision = m_revision, delivery = std::move(delivery)] {
            if (revision == runner->m_revision)
                delivery();
        },
        Qt::QueuedConnection);
}

JobFailures& JobFailures::instance() {
    static JobFailures failures;
    return failures;
}

JobRunner::JobRunner(QObject* parent) : QObject(parent) {
    m_pool.setMaxThreadCount(1); // A restart waits until the old work has freed its memory.
    m_debounce.setSingleShot(true);
    connect(&m_debounce, &QTimer::timeout, this, &JobRunner::launch);
}

JobRunner::~JobRunner() {
    abandon();
    m_pool.waitForDone();
}

void JobRunner::stop() {
    m_stop.request_stop();
}

void JobRunner::cancel() {
    abandon();
    setBusy(false);
}

void JobRunner::schedule(Task task, std::chrono::milliseconds debounce) {
    abandon();
    m_stop = {};
    m_waiting = std::move(task);
    setBusy(true);
    if (debounce.count() > 0)
        m_debounce.start(debounce);
    else
        launch();
}

void JobRunner::launch() {
    const Job job(*this, m_stop.get_token(), m_revision);
    m_pool.start([this, job, task = std::exchange(m_waiting, {})] {
        job.post([this, deliver = perform(task, job)] {
            setBusy(false);
            deliver();
        });
    });
}

/// Runs on the worker's thread, and returns what is left to do on the window's.
std::function<void()> JobRunner::perform(const Task& task, const Job& job) {
    QString cause;
    try {
        return task(job);
    } catch (const std::bad_alloc&) {
        cause = Tr::tr("there is not enough memory");
    } catch (const std::exception& exception) {
        cause = QString::fromLocal8Bit(exception.what());
    } catch (...) {
        cause = Tr::tr("the cause is unknown");
    }
    return [this, cause] { reportFailure(cause); };
}

void JobRunner::reportFailure(const QString& cause) {
    emit JobFailures::instance().failed(cause);
    emit failed(cause);
}

void JobRunner::abandon() {
    ++m_revision;
    m_debounce.stop();
    m_waiting = {};
    m_stop.request_stop();
}

void JobRunner::setBusy(bool isBusy) {
    if (std::exchange(m_isBusy, isBusy) != isBusy)
        emit busyChanged(isBusy);
}

} // namespace chancery::ui
