#include "core/rooms/search/backward/SmallSearches.h"

#include "core/rooms/search/backward/ResultCollector.h"
#include "core/rooms/search/backward/SmallSearch.h"

namespace chancery::rooms::search {

/// Hides the width of the boards, and whether they carry marks.
class SmallSearches::AnyKind {
public:
    virtual ~AnyKind() = default;

    virtual std::vector<Layout> hardestStarts(std::size_t most) const = 0;
    virtual FirstPushes firstPushes(const Position& start, int length) const = 0;
    virtual Generated generated(const SearchOptions& options, const Budget& budget) const = 0;
    virtual std::size_t bytes() const = 0;
};

template <int N, bool HasMarks>
class SmallSearches::OneKind final : public AnyKind {
public:
    explicit OneKind(int mostLanes) : m_search(mostLanes) {}

    Survey survey(Terrain<N> terrain, const SurveyOptions& options) {
        m_metric = options.metric;
        m_startRule = options.startRule;
        m_survey = m_search.run(m_terrain.emplace(std::move(terrain)), options);
        return m_survey;
    }

    std::vector<Layout> hardestStarts(std::size_t most) const override {
        const Retracer<N> retracer = completeRetracer();
        std::vector<Layout> layouts;
        m_search.forEachStratum([&](int, const DeepestStarts& deepest) {
            if (deepest.starts == 0 || deepest.layer.depth < m_survey.length || layouts.size() == most)
                return;
            for (const Node<N>& start : retracer.startsOf(deepest.layer, most - layouts.size()))
                layouts.push_back(*retracer.layoutOf(start, m_survey.length, Route::KeepingToOneBlock));
        });
        return layouts;
    }

    FirstPushes firstPushes(const Position& start, int length) const override {
        return completeRetracer().firstPushesOf(m_terrain->toNode(start), length);
    }

    Generated generated(const SearchOptions& options, const Budget& budget) const override {
        ResultCollector<N> collector(*m_terrain, options, budget, m_search);
        std::vector<Layout> hardestByBlocks;
        m_search.forEachStratum([&](int blocks, const DeepestStarts& deepest) {
            if (std::optional<Layout> hardest = collector.addBlockCount(blocks, deepest))
                hardestByBlocks.push_back(std::move(*hardest));
        });

        Generated result = collector.result(m_survey.states, std::move(hardestByBlocks));
        result.peakMemoryBytes = bytes();
        return result;
    }

    std::size_t bytes() const override { return m_search.bytes(); }

private:
    Retracer<N> completeRetracer() const {
        Retracer<N> retracer(*m_terrain, m_metric, m_startRule, m_search);
        retracer.setCompleteUpTo(maxSide * maxSide);
        return retracer;
    }

    SmallSearch<N, HasMarks> m_search;
    std::optional<Terrain<N>> m_terrain;
    Metric m_metric = Metric::Pushes;
    StartRule m_startRule;
    Survey m_survey;
};

SmallSearches::SmallSearches(Runtime& runtime) : m_runtime(runtime) {}

SmallSearches::~SmallSearches() {
    rest();
}

template <int N, bool HasMarks>
Survey SmallSearches::surveyAs(Terrain<N>&& terrain, const SurveyOptions& options) {
    constexpr int widthNumber = std::min(std::countr_zero(unsigned{N}), 3);
    std::unique_ptr<AnyKind>& kind = m_kinds[2 * widthNumber + HasMarks];
    if (!kind)
        kind = std::make_unique<OneKind<N, HasMarks>>(m_runtime.mostLanes);

    m_last = kind.get();
    return static_cast<OneKind<N, HasMarks>&>(*kind).survey(std::move(terrain), options);
}

Survey SmallSearches::survey(const Puzzle& puzzle, const SurveyOptions& options) {
    Survey survey{.verdict = Survey::Verdict::TooLarge};
    try {
        survey = withBoardFor(puzzle, [&]<int N>() {
            Terrain<N> terrain(puzzle);
            if (terrain.isPlain())
                return surveyAs<N, false>(std::move(terrain), options);
            return surveyAs<N, true>(std::move(terrain), options);
        });
    } catch (const std::bad_alloc&) {
        m_kinds = {};
        m_last = nullptr;
    }

    // The pool's count is shared among threads, so it is touched only when the tables have grown.
    if (const std::size_t now = bytes(); now != m_countedBytes) {
        m_runtime.memory.take(now);
        m_runtime.memory.giveBack(std::exchange(m_countedBytes, now));
    }
    return survey;
}

std::vector<Layout> SmallSearches::hardestStarts(int most) const {
    return m_last->hardestStarts(most);
}

FirstPushes SmallSearches::firstPushes(const Position& start, int length) const {
    return m_last->firstPushes(start, length);
}

Generated SmallSearches::generated(const SearchOptions& options, const Budget& budget) const {
    return m_last->generated(options, budget);
}

std::size_t SmallSearches::bytes() const {
    std::size_t total = 0;
    for (const std::unique_ptr<AnyKind>& kind : m_kinds)
        total += kind ? kind->bytes() : 0;
    return total;
}

void SmallSearches::rest() {
    m_runtime.memory.giveBack(std::exchange(m_countedBytes, 0));
}

} // namespace chancery::rooms::search
