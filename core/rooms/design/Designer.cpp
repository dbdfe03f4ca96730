#include "core/rooms/design/Designer.h"

#include "core/rooms/design/Schedule.h"
#include "core/rooms/design/Walker.h"

#include <algorithm>
#include <atomic>
#include <numeric>
#include <span>
#include <utility>

namespace chancery::rooms::design {
namespace {

/// A fixed number of walkers, which take a round of steps side by side and then pool what they have learned, always in
/// the same order. Threads only decide who does a walker's work, and so cannot change the result.
class Designer {
public:
    Designer(Engine& engine, const Brief& brief, const Effort& effort)
        : m_engine(engine), m_effort(effort), m_knowledge{Drafter(brief), Shortlist(brief, effort.count), {}},
          m_schedule(brief), m_chance(effort.seed), m_lessons(walkerCount), m_surveyors(engine.threadCount()) {
        for (int i = 0; i < walkerCount; ++i) {
            Walker& walker = m_walkers.emplace_back(m_knowledge, m_chance.next());
            walker.restart(i < explorerCount ? m_schedule.missingBlocks() : 0);
        }
    }

    Findings run() {
        constexpr double secondsBetweenReports = 0.1;
        double lastReport = 0;
        while (!isOver()) {
            // A round that was cut short could not be repeated, so it counts only where there is nothing else.
            if (!walkRound() && !m_knowledge.shortlist.isEmpty())
                break;
            poolLessons();
            regroup();

            if (m_effort.onProgress && seconds() >= lastReport + secondsBetweenReports) {
                lastReport = seconds();
                m_effort.onProgress(findings());
            }
        }
        return findings();
    }

private:
    /// The explorers follow the schedule. The rest polish the best rooms of the attempt before, with all their blocks,
    /// so that there are new designs at every moment.
    static constexpr int walkerCount = 16;
    static constexpr int explorerCount = 14;
    static constexpr double polishingTemperature = 0.025;

    double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count(); }

    bool isCutShort() const {
        return m_effort.stop.stop_requested() || m_isOutOfMemory ||
               (m_effort.time && seconds() >= m_effort.time->count());
    }

    bool isOver() const {
        constexpr int mostBarrenRounds = 100;
        constexpr std::uint64_t mostRoomsInVain = 20'000; // By then the brief is most likely impossible.
        if (m_knowledge.shortlist.isEmpty() && m_rooms >= mostRoomsInVain)
            return true;
        return isCutShort() || m_rooms >= m_effort.rooms.value_or(UINT64_MAX) || m_barrenRounds >= mostBarrenRounds;
    }

    Findings findings() const {
        return {m_knowledge.shortlist.best(), m_rooms, m_tooLarge, seconds(), m_effort.stop.stop_requested()};
    }

    /// False if it was cut short.
    bool walkRound() {
        const std::function<bool()> asksToEnd = [this] { return isCutShort(); };
        m_engine.share(walkerCount, [&](int walker, int thread) { walk(walker, thread, asksToEnd); });
        return !isCutShort();
    }

    void walk(int walker, int thread, const std::function<bool()>& asksToEnd) {
        try {
            if (!m_surveyors[thread])
                m_surveyors[thread].emplace(m_engine.surveyor());
            const double temperature = walker < explorerCount ? m_schedule.temperature() : polishingTemperature;
            m_lessons[walker] = m_walkers[walker].walk(*m_surveyors[thread], temperature, asksToEnd);
        } catch (const std::bad_alloc&) {
            m_lessons[walker] = {};
            m_isOutOfMemory = true;
        }
    }

    void poolLessons() {
        ++m_barrenRounds;
        for (Lessons& lessons : m_lessons) {
            // Rooms are counted walker by walker, and those past the limit are as if they had not been tried.
            const std::uint64_t left = m_effort.rooms.value_or(UINT64_MAX) - m_rooms;
            const std::uint64_t counted = std::min<std::uint64_t>(lessons.rooms, left);
            m_rooms += counted;
            m_tooLarge += std::min<std::uint64_t>(lessons.tooLarge, counted);
            if (lessons.newRooms > 0)
                m_barrenRounds = 0;

            for (const ScoreCache::Entry& entry : lessons.scores)
                m_knowledge.scores.add(entry);
            for (Lessons::Found& found : lessons.finds) {
                if (std::cmp_less(found.roomsBefore, counted))
                    m_knowledge.shortlist.offer(std::move(found.find));
            }
        }
    }

    /// The explorers, best first.
    std::vector<int> ranking() const {
        std::vector<int> explorers(explorerCount);
        std::iota(explorers.begin(), explorers.end(), 0);
        std::ranges::stable_sort(explorers, std::greater(), [this](int walker) { return m_walkers[walker].score(); });
        return explorers;
    }

    void regroup() {
        const std::vector<int> ranked = ranking();
        const std::span<Walker> explorers(m_walkers.data(), explorerCount);
        switch (m_schedule.endRound()) {
        case Schedule::Next::SameStage:
            // The worst goes to one of the best, so that the work goes where it promises most.
            m_walkers[ranked.back()].goTo(m_walkers[ranked[m_chance.below(explorerCount / 4)]]);
            break;
        case Schedule::Next::OneMoreBlock:
            for (Walker& explorer : explorers)
                explorer.addBlock();
            break;
        case Schedule::Next::NewAttempt:
            for (int polisher = explorerCount; polisher < walkerCount; ++polisher)
                m_walkers[polisher].goTo(m_walkers[ranked[polisher - explorerCount]]);
            for (Walker& explorer : explorers)
                explorer.restart(m_schedule.missingBlocks());
            break;
        }
    }

    Engine& m_engine;
    const Effort& m_effort;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    Knowledge m_knowledge;
    Schedule m_schedule;
    Chance m_chance;
    std::vector<Walker> m_walkers;
    std::vector<Lessons> m_lessons;                   ///< By walker.
    std::vector<std::optional<Surveyor>> m_surveyors; ///< By thread.
    std::atomic<bool> m_isOutOfMemory = false;

    int m_barrenRounds = 0; ///< Rounds on end without a room that is new.
    std::uint64_t m_rooms = 0;
    std::uint64_t m_tooLarge = 0;
};

} // namespace

Findings findRooms(Engine& engine, const Brief& brief, const Effort& effort) {
    return Designer(engine, brief, effort).run();
}

std::optional<int> capThatFits(Engine& engine, const Brief& brief) {
    Draft draft = brief.drawn.ground;
    Puzzle room = brief.drawn;
    Brief asDrawn = brief;
    asDrawn.symmetry = Symmetry::None;
    Drafter(asDrawn).settle(draft, room);

    // Walls will make the room smaller, so a cap of fewer than three would only make it dull.
    const auto goals = static_cast<int>(std::ranges::count(draft, Ground::Goal));
    int cap = std::max({3, goals, static_cast<int>(brief.startRule.withBlock.count())});
    SurveyOptions options = brief.surveyOptions();
    options.isHopeless = [&cap](const SurveyStep& step) {
        if (step.endsBlockCount)
            cap = std::max(cap, step.blocks);
        return false;
    };
    const bool fits = engine.surveyor().survey(room, options).verdict == Survey::Verdict::Complete;
    return fits ? std::nullopt : std::optional(cap);
}

} // namespace chancery::rooms::design
