#pragma once

#include "core/rooms/search/backward/Retracer.h"
#include "core/rooms/search/runtime/Budget.h"

namespace chancery::rooms::search {

/// Makes the answer of `Engine::generate` from what a backward search finds.
template <int N>
class ResultCollector {
public:
    ResultCollector(const Terrain<N>& terrain, const SearchOptions& options, const Budget& budget,
                    const FoundStates<N>& found)
        : m_options(options), m_budget(budget), m_found(found),
          m_retracer(terrain, options.metric, options.startRule, found) {}

    /// To be called as the search of each number of blocks ends. Returns its hardest layout, if that is wanted.
    std::optional<Layout> addBlockCount(int blocks, const DeepestStarts& deepest) {
        if (!m_budget.isOver())
            m_retracer.setCompleteUpTo(blocks);
        if (deepest.starts == 0)
            return std::nullopt;

        m_deepest.push_back(deepest);
        m_length = std::max(m_length, deepest.layer.depth);

        std::vector<Layout> hardest;
        if (m_options.wantsHardestByBlocks && !m_budget.isOver())
            retrace(deepest, 0, 1, hardest);
        return hardest.empty() ? std::nullopt : std::optional(std::move(hardest.front()));
    }

    Generated result(std::uint64_t states, std::vector<Layout> hardestByBlocks) const {
        Generated result{.ending = m_budget.ending(), .states = states, .length = m_length};

        // Ties are ordered by their number of blocks, and then by layout.
        std::uint64_t skipped = m_options.firstTie;
        for (const DeepestStarts& deepest : m_deepest) {
            if (deepest.layer.depth < m_length)
                continue;

            const std::uint64_t wanted = m_options.mostTies - result.ties.size();
            if (skipped < deepest.starts && wanted > 0)
                retrace(deepest, skipped, std::min(wanted, deepest.starts - skipped), result.ties);
            skipped -= std::min(skipped, deepest.starts);
            result.tieCount += deepest.starts;
        }

        result.hardestByBlocks = std::move(hardestByBlocks);
        result.nearBest = nearBest();
        result.peakMemoryBytes = m_budget.peakMemory();
        return result;
    }

private:
    using Clock = std::chrono::steady_clock;

    /// An answer that was asked for early must come at once. One that a count of states cut short must be repeatable.
    bool isInAHurry() const {
        return m_options.stop.stop_requested() || (m_budget.isOver() && m_budget.ending() != Ending::StateLimit);
    }
    static Clock::time_point hurriedDeadline() { return Clock::now() + std::chrono::milliseconds(30); }

    void retrace(const DeepestStarts& deepest, std::uint64_t skipped, std::uint64_t count,
                 std::vector<Layout>& layouts) const {
        const Clock::time_point deadline = hurriedDeadline();
        const bool readsFew = m_budget.isOver() && isInAHurry();
        const std::uint64_t mostRead = readsFew ? skipped + 20'000 : Retracer<N>::everything;
        for (const Node<N>& start : m_retracer.startsOf(deepest.layer, skipped + count, mostRead)) {
            if (skipped > 0) {
                --skipped;
                continue;
            }
            if (std::optional<Layout> layout = m_retracer.layoutOf(start, deepest.layer.depth))
                layouts.push_back(std::move(*layout));
            if (isInAHurry() && Clock::now() > deadline)
                return;
        }
    }

    /// Whether at least half of the larger layout's blocks stand where the other has none.
    static bool differs(const Bits<N>& blocks, const Bits<N>& other) {
        const int most = std::max(blocks.count(), other.count());
        const int moved = most - (blocks & other).count();
        return moved >= std::max((most + 1) / 2, std::min(most, 2));
    }

    std::vector<Layout> nearBest() const {
        constexpr std::uint64_t largestLayer = 200'000; // Past this, reading layers would take as long as the search.
        const Clock::time_point deadline = hurriedDeadline();
        const auto wanted = static_cast<std::size_t>(m_options.mostNearBest);

        std::vector<Layout> layouts;
        std::vector<Bits<N>> chosen;
        std::set<Bits<N>> passed; // What lies on a chosen start's solution is that puzzle, partly solved.
        const auto isNew = [&](const Bits<N>& blocks) {
            return std::ranges::all_of(chosen, [&](const Bits<N>& other) { return differs(blocks, other); }) &&
                   !passed.contains(blocks);
        };

        for (int depth = m_length; depth > 0 && 4 * depth >= 3 * m_length; --depth) {
            for (const DeepestStarts& deepest : m_deepest) {
                const Layer layer{deepest.layer.blocks, depth};
                if (layouts.size() == wanted || m_found.sizeOf(layer) > largestLayer)
                    continue;

                for (const Node<N>& start : m_retracer.startsOf(layer, largestLayer)) {
                    if (layouts.size() == wanted || (isInAHurry() && Clock::now() > deadline))
                        return layouts;
                    if (!isNew(start.blocks))
                        continue;

                    chosen.push_back(start.blocks);
                    if (std::optional<Layout> layout = m_retracer.layoutOf(start, depth, Route::FirstFound, &passed))
                        layouts.push_back(std::move(*layout));
                }
            }
        }
        return layouts;
    }

    const SearchOptions& m_options;
    const Budget& m_budget;
    const FoundStates<N>& m_found;
    Retracer<N> m_retracer;
    std::vector<DeepestStarts> m_deepest; ///< Fewest blocks first.
    int m_length = 0;
};

} // namespace chancery::rooms::search
