#include "ui/documents/JobQueue.h"

namespace chancery::ui {

JobQueue::JobQueue() {
    connect(&m_runner, &JobRunner::failed, this, &JobQueue::failed);
    connect(&m_runner, &JobRunner::failed, this, &JobQueue::startNext);
}

void JobQueue::cancel() {
    m_waiting.clear();
    m_runner.cancel();
    setBusy(false);
}

void JobQueue::enqueue(std::function<void()> start) {
    m_waiting.append(std::move(start));
    if (!m_isBusy)
        startNext();
}

void JobQueue::startNext() {
    const bool hasWork = !m_waiting.isEmpty();
    if (hasWork)
        m_waiting.dequeue()();
    setBusy(hasWork);
}

void JobQueue::setBusy(bool isBusy) {
    if (std::exchange(m_isBusy, isBusy) != isBusy)
        emit busyChanged(isBusy);
}

} // namespace chancery::ui
