#pragma once

#include "ui/documents/JobRunner.h"

#include <QQueue>

namespace chancery::ui {

/// Runs pieces of work one after another off the window's thread. Unlike a `JobRunner`, it drops none for a newer one.
class JobQueue : public QObject {
    Q_OBJECT

public:
    JobQueue();

    /// As `JobRunner::run`. Work that throws is reported by `failed`, and its `done` is not called.
    template <class Work, class Done>
    void add(Work work, Done done) {
        const auto finish = [this, done](auto result) {
            done(std::move(result));
            startNext();
        };
        enqueue([this, work, finish] { m_runner.run(work, finish); });
    }

    /// Stops the work that is running, and drops it and all that waits.
    void cancel();
    bool isBusy() const { return m_isBusy; }

signals:
    void busyChanged(bool isBusy);
    void failed(const QString& cause);

private:
    void enqueue(std::function<void()> start);
    void startNext();
    void setBusy(bool isBusy);

    QQueue<std::function<void()>> m_waiting;
    bool m_isBusy = false;
    JobRunner m_runner;
};

} // namespace chancery::ui
