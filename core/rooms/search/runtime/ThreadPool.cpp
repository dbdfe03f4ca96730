#include "core/rooms/search/runtime/ThreadPool.h"

#include "core/rooms/search/runtime/Platform.h"

#include <utility>

namespace chancery::rooms::search {
namespace {

/// Rounds follow each other in microseconds, sooner than a sleeping thread wakes, so look for a while first.
void awaitChange(const std::atomic<int>& value, int old) {
    const auto patience = std::chrono::steady_clock::now() + std::chrono::microseconds(300);
    while (value == old && std::chrono::steady_clock::now() < patience) {
    }
    platform::sleepWhile(value, old);
}

} // namespace

ThreadPool::~ThreadPool() {
    m_unclaimed = -1;
    platform::wakeSleepers(m_unclaimed);
}

void ThreadPool::run(int count, const Task& task) {
    if (m_size == 1 || m_isInRound.exchange(true)) {
        for (int number = 0; number < count; ++number)
            task(number, 0);
        return;
    }

    if (!std::exchange(m_areThreadsStarted, true))
        startThreads();
    m_task = &task;
    m_unfinished = count;
    m_unclaimed = count;
    platform::wakeSleepers(m_unclaimed);

    work(0);
    for (int left = m_unfinished; left != 0; left = m_unfinished)
        awaitChange(m_unfinished, left);
    m_isInRound = false;
}

void ThreadPool::startThreads() {
    try {
        for (int member = 1; member < m_size; ++member)
            m_threads.emplace_back(&ThreadPool::serve, this, member);
    } catch (const std::exception&) { // The system has no more threads to give; fewer will do.
    }
}

void ThreadPool::serve(int member) {
    while (m_unclaimed >= 0) {
        work(member);
        awaitChange(m_unclaimed, 0);
    }
}

void ThreadPool::work(int member) {
    for (int left = m_unclaimed; left > 0; left = m_unclaimed) {
        if (!m_unclaimed.compare_exchange_weak(left, left - 1))
            continue;
        (*m_task)(left - 1, member);
        if (--m_unfinished == 0)
            platform::wakeSleepers(m_unfinished);
    }
}

} // namespace chancery::rooms::search
