#include "core/rooms/search/Retrace.h"
#include "core/rooms/search/Search.h"
#include "core/rooms/search/Sweep.h"

namespace chancery::rooms {
namespace {

using namespace search;

template <int N, bool HasMarks>
class Generator {
public:
    Generator(const Terrain<N>& terrain, const SearchOptions& options)
        : m_terrain(terrain), m_options(options),
          m_threads(
              std::clamp(options.threads > 0 ? options.threads : static_cast<int>(std::thread::hardware_concurrency()),
                         1, shardCount)),
          m_budget(options), m_log(m_budget, m_threads), m_retracer(terrain, options.metric, m_log) {}

    Generated run() {
        try {
            sweepAll();
        } catch (const std::bad_alloc&) {
            m_budget.end(Ending::MemoryLimit);
        }
        Generated result{.ending = m_budget.ending(), .states = m_progress.states, .length = m_progress.bestLength};
        for (const Summit& summit : m_highest)
            result.tieCount += summit.starts;
        result.ties = retraceTies();
        result.hardestByBlocks = std::move(m_progress.hardestByBlocks);
        result.peakMemoryBytes = m_budget.peakMemory();
        return result;
    }

private:
    using Summit = typename Sweep<N, HasMarks>::Summit;
    static constexpr std::uint64_t everything = std::numeric_limits<std::uint64_t>::max();

    void sweepAll() {
        Sweep<N, HasMarks> sweep(m_terrain, m_options, m_threads, m_budget, m_log, m_progress);
        while (sweep.hasMoreStrata()) {
            const Summit summit = sweep.searchStratum();
            if (summit.starts == 0)
                continue;
            if (summit.layer.depth == m_progress.bestLength)
                m_highest.push_back(summit);
            std::erase_if(m_highest, [this](const Summit& each) { return each.layer.depth < m_progress.bestLength; });
            if (m_options.wantsHardestByBlocks && !m_budget.isOver())
                retrace(summit, 0, 1, m_progress.hardestByBlocks);
        }
    }

    /// Ties are ordered by their number of blocks, and then by layout.
    std::vector<Layout> retraceTies() {
        std::vector<Layout> ties;
        std::uint64_t skipped = m_options.firstTie;
        for (const Summit& summit : m_highest) {
            if (skipped < summit.starts && ties.size() < m_options.mostTies)
                retrace(summit, skipped,
                        std::min<std::uint64_t>(m_options.mostTies - ties.size(), summit.starts - skipped), ties);
            skipped -= std::min(skipped, summit.starts);
        }
        return ties;
    }

    void retrace(const Summit& summit, std::uint64_t skipped, std::uint64_t count, std::vector<Layout>& layouts) {
        // An answer that was asked for early must come at once, however many ties its layer has.
        using Clock = std::chrono::steady_clock;
        const Clock::time_point deadline = Clock::now() + std::chrono::milliseconds(30);
        const std::uint64_t mostRead = m_budget.isOver() ? skipped + 20'000 : everything;
        for (const Node<N>& start : m_retracer.startsOf(summit.layer, skipped + count, mostRead)) {
            if (skipped > 0) {
                --skipped;
                continue;
            }
            if (std::optional<Layout> layout = m_retracer.layoutOf(start, summit.layer.depth))
                layouts.push_back(std::move(*layout));
            if ((m_budget.isOver() || m_options.stop.stop_requested()) && Clock::now() > deadline)
                return;
        }
    }

    const Terrain<N>& m_terrain;
    const SearchOptions& m_options;
    int m_threads;
    Budget m_budget;
    StateLog<N, HasMarks> m_log;
    Retracer<N, HasMarks> m_retracer;
    SearchProgress m_progress;
    std::vector<Summit> m_highest; ///< Of the strata that reach the best length.
};

} // namespace

Generated generate(const Puzzle& puzzle, const SearchOptions& options) {
    return withBoardFor(puzzle, [&]<int N>() {
        const Terrain<N> terrain(puzzle);
        return terrain.isPlain() ? Generator<N, false>(terrain, options).run()
                                 : Generator<N, true>(terrain, options).run();
    });
}

} // namespace chancery::rooms
