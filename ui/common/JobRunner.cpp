#include "ui/common/JobRunner.h"

#include <QtConcurrentRun>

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
    std::ignore = QtConcurrent::run(&m_pool, [this, job, task = std::exchange(m_waiting, {})] {
        job.post([this, deliver = task(job)] {
            setBusy(false);
            deliver();
        });
    });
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
