#pragma once

#include "core/rooms/search/backward/BackwardMoves.h"
#include "core/rooms/search/backward/FoundStates.h"
#include "core/rooms/search/backward/PlainPulls.h"
#include "core/rooms/search/backward/SmallTable.h"
#include "core/rooms/search/backward/SolvedPositions.h"
#include "core/rooms/search/backward/StartTest.h"

namespace chancery::rooms::search {

/// A list that is written through a bare pointer, and that keeps its memory when it is emptied.
template <class Item>
class ItemList {
public:
    /// Where up to `most` items may be written; `endAt` then says how far that went.
    Item* roomFor(std::size_t most) {
        if (m_size + most > m_items.size())
            m_items.resize((m_size + most) * 5 / 4);
        return m_items.data() + m_size;
    }
    void endAt(const Item* end) { m_size = end - m_items.data(); }

    void append(std::span<const Item> items) { endAt(std::ranges::copy(items, roomFor(items.size())).out); }
    void push(const Item& item) { append({&item, 1}); }
    void clear() { m_size = 0; }

    std::size_t size() const { return m_size; }
    std::span<const Item> items() const { return {m_items.data(), m_size}; }
    std::size_t bytes() const { return m_items.capacity() * sizeof(Item); }

private:
    std::vector<Item> m_items;
    std::size_t m_size = 0;
};

/// `ParallelSearch` for a room whose states fit the cache: the same strata and layers, on one thread, with one table
/// and no shards. It allocates nothing once it has seen a room as large, so a search starts in under a microsecond.
template <int N, bool HasMarks>
class SmallSearch final : public FoundStates<N> {
public:
    using Board = Bits<N>;
    using Item = Record<N, HasMarks>;

    explicit SmallSearch(int mostLanes) : m_flood(chooseFlood<N>(mostLanes)) {}

    Survey run(const Terrain<N>& terrain, const SurveyOptions& options) {
        const Job job(terrain, options);
        m_survey = {};
        m_everywhere = terrain.tiles(Ground::Goal);
        m_fewestBlocks = m_everywhere.count();
        m_states.clear();
        m_layerStarts.clear();
        m_strata.clear();
        m_newEntries.clear();

        const int mostBlocks = options.maxBlocks.value_or(maxSide * maxSide);
        for (int blocks = m_fewestBlocks; blocks <= mostBlocks && isRunning(); ++blocks) {
            if (blocks > m_fewestBlocks && m_newEntries.list.size() == 0)
                break;
            searchStratum(job, blocks, blocks < mostBlocks);
        }

        m_layerStarts.push_back(static_cast<std::uint32_t>(m_states.size()));
        m_survey.states = m_layerStarts.back();
        m_survey.stuckBlocks = m_everywhere.count();
        return m_survey;
    }

    /// Calls `visit(blocks, deepestStarts)` for each number of blocks that was searched.
    void forEachStratum(auto&& visit) const {
        for (std::size_t i = 0; i < m_strata.size(); ++i)
            visit(m_fewestBlocks + static_cast<int>(i), m_strata[i].deepest);
    }

    std::size_t bytes() const {
        return m_table.bytes() + m_states.bytes() + m_current.bytes() + m_sameDepth.bytes() + m_nextDepth.bytes() +
               m_entries.list.bytes() + m_newEntries.list.bytes();
    }

    int depthCount(int blocks) const override {
        const auto index = static_cast<std::size_t>(blocks - m_fewestBlocks);
        return index < m_strata.size() ? m_strata[index].depthCount : 0;
    }

    std::uint64_t sizeOf(const Layer& layer) const override { return statesOf(layer).size(); }

    bool contains(const Layer& layer, const Node<N>& node, const Board& area) const override {
        const typename Item::Key key = Item::keyOf(node);
        return std::ranges::any_of(statesOf(layer),
                                   [&](const Item& item) { return item.key() == key && area.has(item.player()); });
    }

    void forEach(const Layer& layer, const std::function<bool(const Node<N>&)>& visit) const override {
        for (const Item& item : statesOf(layer)) {
            if (!visit(item.node()))
                return;
        }
    }

private:
    using Table = SmallTable<typename Item::Key, Board>;
    static constexpr int batchSize = N <= 2 ? 256 : 32;
    static_assert(batchSize <= Table::mostItems && batchSize <= 256);
    /// Four megabytes of slots, whatever their size.
    static constexpr std::uint32_t mostStates = (4 << 20) / sizeof(typename Table::Slot);

    /// What stays the same during one room's search.
    struct Job {
        Job(const Terrain<N>& room, const SurveyOptions& asked)
            : terrain(room), options(asked), backward(room, asked.metric), pulls(room, asked.metric),
              startTest(room, asked.startRule), stateLimit(std::min(asked.stateLimit, mostStates)),
              hasSink(room.tiles(Ground::Sink).any()) {}

        const Terrain<N>& terrain;
        const SurveyOptions& options;
        BackwardMoves<N, true> backward;
        PlainPulls<N, batchSize> pulls;
        StartTest<N> startTest;
        std::uint32_t stateLimit;
        bool hasSink;
    };

    struct Stratum {
        std::size_t firstLayer = 0;
        int depthCount = 0;
        DeepestStarts deepest;
    };

    /// Pulls out of a sink, in the order of their depth.
    struct Entries {
        ItemList<Item> list;
        std::vector<std::size_t> ends; ///< Those from `ends[d - 1]` to `ends[d]` are at depth d.

        void clear() {
            list.clear();
            ends.assign(1, 0);
        }
        std::span<const Item> at(std::size_t depth) const {
            if (depth == 0 || depth >= ends.size())
                return {};
            return list.items().subspan(ends[depth - 1], ends[depth] - ends[depth - 1]);
        }
        bool hasAnyAfter(std::size_t depth) const { return depth < ends.size() && ends[depth] < list.size(); }
    };

    bool isRunning() const { return m_survey.verdict == Survey::Verdict::Complete; }

    std::span<const Item> statesOf(const Layer& layer) const {
        if (layer.depth >= depthCount(layer.blocks))
            return {};
        const std::size_t index = m_strata[layer.blocks - m_fewestBlocks].firstLayer + layer.depth;
        return m_states.items().subspan(m_layerStarts[index], m_layerStarts[index + 1] - m_layerStarts[index]);
    }

    void searchStratum(const Job& job, int blocks, bool mayAddBlock) {
        m_mayAddBlock = mayAddBlock && job.hasSink;
        m_table.clear();
        m_nextDepth.clear();
        std::swap(m_entries, m_newEntries);
        m_newEntries.clear();
        if (blocks == m_fewestBlocks)
            queueSolvedPositions(job);

        Stratum& stratum = m_strata.emplace_back(Stratum{m_layerStarts.size()});
        const std::size_t statesBefore = m_states.size();
        for (bool isLast = false; !isLast && isRunning();) {
            const int depth = stratum.depthCount++;
            if (const std::uint64_t starts = searchLayer(job, depth); starts > 0) {
                stratum.deepest = {{blocks, depth}, starts};
                m_survey.length = std::max(m_survey.length, depth);
            }

            isLast = m_nextDepth.size() == 0 && !m_entries.hasAnyAfter(depth);
            const auto states = static_cast<std::uint32_t>(m_states.size() - statesBefore);
            if (isRunning() && job.options.isHopeless &&
                job.options.isHopeless({blocks, depth, states, m_survey.length, isLast}))
                m_survey.verdict = Survey::Verdict::GivenUp;
        }
    }

    void queueSolvedPositions(const Job& job) {
        // Each pattern of marks is a solved state at least, so too many of them are known before any is searched.
        std::uint32_t patterns = 0;
        for (SolvedPositions<N> solved(job.terrain); !solved.isExhausted() && isRunning();) {
            solved.visitNext([this](const Node<N>& node) { m_nextDepth.push(Item(node)); });
            if (++patterns > job.stateLimit || m_nextDepth.size() > 2 * mostStates)
                m_survey.verdict = Survey::Verdict::TooLarge;
        }
    }

    /// Returns the layer's number of starts.
    std::uint64_t searchLayer(const Job& job, int depth) {
        m_layerStarts.push_back(static_cast<std::uint32_t>(m_states.size()));
        m_nextDepth.append(m_entries.at(depth));
        std::swap(m_current, m_nextDepth);
        m_nextDepth.clear();

        // Steps are free, so the layer is closed under them before any block moves. A plain room has one round.
        while (m_current.size() > 0 && isRunning()) {
            m_sameDepth.clear();
            for (std::span<const Item> rest = m_current.items(); !rest.empty() && isRunning();) {
                const std::size_t count = std::min<std::size_t>(rest.size(), batchSize);
                searchBatch(job, rest.first(count));
                rest = rest.subspan(count);
            }
            std::swap(m_current, m_sameDepth);
        }
        m_newEntries.ends.push_back(m_newEntries.list.size());

        const std::span<const Item> layer = m_states.items().subspan(m_layerStarts.back());
        return HasMarks || job.startTest.hasRule() ? job.startTest.countIn(layer) : layer.size();
    }

    /// Each step is a loop over the whole batch with no branch that depends on a state: all items are written, and
    /// only the count of those that are kept goes up. A state then costs a few dozen cycles.
    void searchBatch(const Job& job, std::span<const Item> batch) {
        const Terrain<N>& terrain = job.terrain;

        // 1. Drop the positions whose player stands in an area seen before with their layout. That is most of them.
        std::array<typename Table::Slot*, batchSize> slots;
        std::array<bool, batchSize> isSeen;
        m_table.lookUp(batch, slots.data(), isSeen.data());

        std::array<std::uint8_t, batchSize> unseenItems; // Indices into the batch.
        int unseen = 0;
        for (std::size_t i = 0; i < batch.size(); ++i) {
            unseenItems[unseen] = static_cast<std::uint8_t>(i);
            unseen += !isSeen[i];
        }

        // 2. Flood the areas of the rest, up to sixteen at a time.
        const Board ordinary = terrain.ordinary;
        for (int i = 0; i < unseen; ++i) {
            const Item& item = batch[unseenItems[i]];
            m_areas[i] = Board::single(item.player());
            if constexpr (HasMarks)
                m_open[i] = terrain.roaming(item.node());
            else
                m_open[i] = ordinary & ~item.key();
        }
        m_flood(m_areas.data(), m_open.data(), unseen, terrain.arrivals, terrain.frame.width);

        // 3. Mark them seen and log them. Two positions of the batch may share an area, and only the first counts.
        for (int i = 0; i < unseen; ++i) {
            Board& seen = slots[unseenItems[i]]->seen;
            isSeen[i] = (seen & m_areas[i]).any();
            seen |= m_areas[i];
        }

        Item* const fresh = m_states.roomFor(batchSize);
        Board everywhere = m_everywhere;
        int count = 0;
        for (int i = 0; i < unseen; ++i) {
            const Item item = batch[unseenItems[i]];
            const Board area = m_areas[i];
            const bool isNew = !isSeen[i];
            everywhere &= item.node().blocks;
            fresh[count] = item;
            m_areas[count] = area;
            count += isNew;
        }
        m_everywhere = everywhere;
        m_states.endAt(fresh + count);
        if (m_states.size() > job.stateLimit)
            m_survey.verdict = Survey::Verdict::TooLarge;

        // 4. Queue what comes one move before each.
        if constexpr (HasMarks) {
            undo(job, Undone::Step, fresh, count, m_sameDepth);
            undo(job, Undone::BlockMove, fresh, count, m_nextDepth);
            if (m_mayAddBlock)
                undo(job, Undone::Sinking, fresh, count, m_newEntries.list);
        } else {
            pull<false>(job, fresh, count, m_nextDepth);
            if (m_mayAddBlock)
                pull<true>(job, fresh, count, m_newEntries.list);
        }
    }

    /// Flattened, so that `out` stays in a register.
    template <bool FromSink>
    [[gnu::flatten]] void pull(const Job& job, const Item* states, int count, ItemList<Item>& list) {
        const std::size_t mostForAState = allDirections.size() * job.terrain.frame.size();
        Item* out = list.roomFor(count * mostForAState);
        job.pulls.template forEach<FromSink>(states, m_areas.data(), count,
                                             [&out](const Item& item) { *out++ = item; });
        list.endAt(out);
    }

    void undo(const Job& job, Undone undone, const Item* states, int count, ItemList<Item>& list) {
        const auto keep = [&list](const Positions<N>& before) {
            if (before.player.any())
                list.push(Item(Node<N>{before.blocks, before.marks, before.player.lowest()}));
        };
        const auto undoInAll = [&](const Motion& motion) {
            for (int i = 0; i < count; ++i) {
                const Node<N> node = states[i].node();
                job.backward.squaresOf({node.blocks, node.marks, m_areas[i]}, motion).forEach([&](int square) {
                    job.backward.undo({node.blocks, node.marks, Board::single(square)}, motion, keep);
                });
            }
        };
        for (const Direction way : allDirections)
            job.backward.forEachMotion(undone, way, undoInAll);
    }

    FloodMany<N> m_flood;
    Table m_table;
    std::array<Board, batchSize + floodLanes> m_areas{};
    std::array<Board, batchSize + floodLanes> m_open{};
    ItemList<Item> m_current;
    ItemList<Item> m_sameDepth;
    ItemList<Item> m_nextDepth;
    Entries m_entries;    ///< Into this stratum.
    Entries m_newEntries; ///< Into the next.
    bool m_mayAddBlock = false;

    Survey m_survey;
    Board m_everywhere{}; ///< The blocks that every state so far has.
    int m_fewestBlocks = 0;
    ItemList<Item> m_states; ///< Layer after layer.
    std::vector<std::uint32_t> m_layerStarts;
    std::vector<Stratum> m_strata;
};

} // namespace chancery::rooms::search
