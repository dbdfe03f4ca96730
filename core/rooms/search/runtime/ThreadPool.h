#pragma once

#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace chancery::rooms::search {

/// Threads that share out rounds of tasks. The caller is member 0 and never waits for a member that has not yet woken,
/// so a busy machine costs no more than a single thread would. The threads start with the first round.
class ThreadPool {
public:
    using Task = std::function<void(int task, int member)>;

    explicit ThreadPool(int size) : m_size(size) {}
    ~ThreadPool();

    int size() const { return m_size; }
    /// Returns when tasks 0 to `count` − 1 are done. They must not throw. While the members are at another caller's
    /// round, this caller does all of its tasks itself.
    void run(int count, const Task& task);

private:
    void startThreads();
    void serve(int member);
    void work(int member);

    int m_size;
    bool m_areThreadsStarted = false;
    std::atomic<bool> m_isInRound = false;
    const Task* m_task = nullptr;
    std::atomic<int> m_unclaimed = 0; ///< Negative when the threads are to end.
    std::atomic<int> m_unfinished = 0;
    std::vector<std::jthread> m_threads;
};

} // namespace chancery::rooms::search
