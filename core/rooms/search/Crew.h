#pragma once

#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace chancery::rooms::search {

/// Threads that share out rounds of tasks. The caller is member 0 and never waits for a member that has not yet woken,
/// so a busy machine costs no more than a single thread would.
class Crew {
public:
    using Task = std::function<void(int task, int member)>;

    explicit Crew(int size) : m_size(size) {}
    ~Crew();

    /// Returns when tasks 0 to `count` − 1 are done. They must not throw.
    void run(int count, const Task& task);

private:
    void hire();
    void serve(int member);
    void work(int member);

    int m_size;
    const Task* m_task = nullptr;
    std::atomic<int> m_unclaimed = 0; ///< Negative when the crew is dismissed.
    std::atomic<int> m_unfinished = 0;
    std::vector<std::jthread> m_threads;
};

} // namespace chancery::rooms::search
