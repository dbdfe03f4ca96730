#pragma once

#include <QThreadPool>
#include <QTimer>

#include <chrono>
#include <functional>
#include <memory>
#include <stop_token>
#include <utility>

namespace chancery::ui {

class JobRunner;

/// What background work holds of its runner. Safe to use from any thread while the work runs.
class Job {
public:
    std::stop_token stopToken() const { return m_stop; }
    /// Runs `delivery` on the window's thread, unless the job has been replaced or cancelled by then.
    void post(std::function<void()> delivery) const;

private:
    friend class JobRunner;
    Job(JobRunner& runner, std::stop_token stop, quint64 revision)
        : m_runner(&runner), m_stop(std::move(stop)), m_revision(revision) {}

    JobRunner* m_runner;
    std::stop_token m_stop;
    quint64 m_revision;
};

/// Tells of all background work that threw, whichever runner it was on, so that none fails in silence.
class JobFailures : public QObject {
    Q_OBJECT

public:
    static JobFailures& instance();

signals:
    void failed(const QString& cause);
};

/// Runs one piece of work at a time off the window's thread; a new piece replaces the last.
/// Work owns copies of what it reads. The destructor stops it and waits.
class JobRunner : public QObject {
    Q_OBJECT

public:
    explicit JobRunner(QObject* parent = nullptr);
    ~JobRunner() override;

    /// Calls `work(job)` in the background after `debounce`, then `done(result)` on the window's thread.
    template <class Work, class Done>
    void run(Work work, Done done, std::chrono::milliseconds debounce = {}) {
        schedule(
            [work = std::move(work), done = std::move(done)](const Job& job) -> std::function<void()> {
                return [done, result = work(job)]() mutable { done(std::move(result)); };
            },
            debounce);
    }

    /// Asks the work to finish early. Its result, the best so far, is still delivered.
    void stop();
    /// Asks the work to finish early and drops whatever it reports.
    void cancel();
    bool isBusy() const { return m_isBusy; }

signals:
    void busyChanged(bool isBusy);
    /// The work threw, most likely for lack of memory, and has no result.
    void failed(const QString& cause);

private:
    friend class Job;
    using Task = std::function<std::function<void()>(const Job&)>;

    void schedule(Task task, std::chrono::milliseconds debounce);
    void launch();
    std::function<void()> perform(const Task& task, const Job& job);
    void reportFailure(const QString& cause);
    void abandon();
    void setBusy(bool isBusy);

    QTimer m_debounce;
    Task m_waiting;
    std::stop_source m_stop;
    quint64 m_revision = 0;
    bool m_isBusy = false;
    QThreadPool m_pool;
};

} // namespace chancery::ui
