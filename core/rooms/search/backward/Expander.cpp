#include "core/rooms/search/backward/Expander.h"

#include "core/rooms/search/backward/BackwardMoves.h"
#include "core/rooms/search/backward/BatchCodec.h"
#include "core/rooms/search/backward/SolvedPositions.h"
#include "core/rooms/search/backward/StartTest.h"

namespace chancery::rooms::search {
namespace {

/// The part of expanding that is the same for any tiles and any vector.
template <int N>
class BatchExpander : public Expander {
public:
    BatchExpander(const Terrain<N>& terrain, const KeyCodec<N>& codec, int mostLanes)
        : m_codec(BatchCodec<N>::make(terrain, codec, mostLanes)), m_keyWords(codec.shape().words), m_solved(terrain) {}

    bool hasSolvedStates() const override { return !m_solved.isExhausted(); }

    void dealSolvedStates(int most, KeyLists& lists) override {
        aimAt(lists, 0);
        for (int dealt = 0; dealt < most && hasSolvedStates(); ++dealt) {
            m_solved.visitNext([&](const Node<N>& node) {
                keep<true>(node.positions(), m_before.count);
                ++dealt;
            });
        }
        flush();
    }

    std::uint64_t expand(Keys states, const Outlets& outlets) override {
        const std::array<KeyLists*, 3> byUndone{outlets.sameDepth, outlets.nextDepth, outlets.entries};
        std::uint64_t starts = 0;
        while (!states.empty()) {
            const std::size_t words = std::min<std::size_t>(states.size(), Batch<N>::capacity * m_keyWords);
            m_codec->unpack(states.first(words), m_states);
            states = states.subspan(words);

            starts += countStarts();
            for (const Undone undone : {Undone::Step, Undone::BlockMove, Undone::Sinking}) {
                if (KeyLists* lists = byUndone[static_cast<int>(undone)]) {
                    aimAt(*lists, outlets.thread);
                    undo(undone);
                    flush();
                }
            }
        }
        return starts;
    }

protected:
    const Batch<N>& states() const { return m_states; }

    Batch<N>& before() { return m_before; }

    /// `count` stands for the batch's own, so that it can stay in a register.
    template <bool HasMarks, class Word>
    [[gnu::always_inline]] void keep(const Positions<N, Word>& positions, int& count) {
        count += m_before.template storeUsed<HasMarks>(count, positions);
        if (count >= Batch<N>::capacity - widestLanes) [[unlikely]] {
            m_before.count = count;
            flush();
            count = 0;
        }
    }

private:
    virtual int countStarts() const = 0;
    /// Keeps the positions before each move of this kind.
    virtual void undo(Undone undone) = 0;

    void aimAt(KeyLists& lists, int thread) {
        m_outlet = &lists;
        m_thread = thread;
    }

    [[gnu::noinline]] void flush() {
        if (m_before.count > 0)
            m_outlet->deal(m_codec->pack(m_before), m_thread);
    }

    Batch<N> m_states;
    Batch<N> m_before;
    std::unique_ptr<BatchCodec<N>> m_codec;
    int m_keyWords;
    SolvedPositions<N> m_solved;
    KeyLists* m_outlet = nullptr;
    int m_thread = 0;
};

template <int N, bool HasMarks, class Word>
class VectorExpander final : public BatchExpander<N> {
public:
    VectorExpander(const Terrain<N>& terrain, const KeyCodec<N>& codec, const SearchOptions& options, int mostLanes)
        : BatchExpander<N>(terrain, codec, mostLanes), m_moves(terrain, options.metric),
          m_startTest(terrain, options.startRule) {}

private:
    int countStarts() const override {
        const Batch<N>& states = this->states();
        if (!HasMarks && !m_startTest.hasRule())
            return states.count;

        int starts = 0;
        Vectors<Word>::run([&] {
            for (int at = 0; at < states.count; at += laneCount<Word>)
                starts +=
                    std::popcount(usedLanes(m_startTest.playersOfStarts(states.template positions<Word>(at)).merged()));
        });
        return starts;
    }

    void undo(Undone undone) override {
        for (const Direction way : allDirections) {
            m_moves.forEachMotion(undone, way, [this](const Motion& motion) {
                // With its direction fixed, the usual motion is a few shifts.
                if constexpr (!HasMarks && N <= 2) {
                    constexpr std::array byWay{
                        &VectorExpander::undoTowards<Direction::North>, &VectorExpander::undoTowards<Direction::East>,
                        &VectorExpander::undoTowards<Direction::South>, &VectorExpander::undoTowards<Direction::West>};
                    (this->*byWay[static_cast<int>(motion.way)])(motion.undone);
                } else {
                    Vectors<Word>::run([this, motion] { undoMotion(motion); });
                }
            });
        }
    }

    template <Direction Way>
    void undoTowards(Undone undone) {
        Vectors<Word>::run([this, undone] { undoMotion({undone, Way}); });
    }

    /// States differ in their number of moves, and a loop for each would leave lanes idle. So every state gives one
    /// move in each pass, and those with none left drop out of the list.
    void undoMotion(const Motion motion) {
        const Batch<N>& states = this->states();
        int listed = 0;
        for (int at = 0, end = states.count; at < end; at += laneCount<Word>) {
            Positions<N, Word> state = states.template positions<Word>(at);
            state.player = m_moves.squaresOf(state, motion);
            listed += m_list.template storeUsed<HasMarks>(listed, state);
        }

        int kept = this->before().count;
        const auto keep = [&](const Positions<N, Word>& before) { this->template keep<HasMarks>(before, kept); };
        while (listed > 0) {
            const int end = std::exchange(listed, 0);
            Batch<N>::store(m_list.player, end, Bits<N, Word>{});
            for (int at = 0; at < end; at += laneCount<Word>) {
                const auto [blocks, marks, squares] = m_list.template positions<Word>(at);
                const Bits<N, Word> square = squares.lowestOnly();
                listed += m_list.template storeUsed<HasMarks, Word>(listed, {blocks, marks, squares ^ square});
                m_moves.undo({blocks, marks, square}, motion, keep);
            }
        }
        this->before().count = kept;
    }

    Batch<N> m_list; ///< Its `player` holds the squares of a motion that are still to be undone.
    BackwardMoves<N, HasMarks, Word> m_moves;
    StartTest<N> m_startTest;
};

} // namespace

template <int N>
std::unique_ptr<Expander> makeExpander(const Terrain<N>& terrain, const KeyCodec<N>& codec,
                                       const SearchOptions& options, int mostLanes) {
    const auto make = [&]<class Word>() -> std::unique_ptr<Expander> {
        if (terrain.isPlain())
            return std::make_unique<VectorExpander<N, false, Word>>(terrain, codec, options, mostLanes);
        return std::make_unique<VectorExpander<N, true, Word>>(terrain, codec, options, mostLanes);
    };

    // A larger board fills the registers by itself.
    if constexpr (N <= 2)
        return withWidestVector(mostLanes, make);
    else
        return make.template operator()<std::uint64_t>();
}

template std::unique_ptr<Expander> makeExpander(const Terrain<1>&, const KeyCodec<1>&, const SearchOptions&, int);
template std::unique_ptr<Expander> makeExpander(const Terrain<2>&, const KeyCodec<2>&, const SearchOptions&, int);
template std::unique_ptr<Expander> makeExpander(const Terrain<4>&, const KeyCodec<4>&, const SearchOptions&, int);
template std::unique_ptr<Expander> makeExpander(const Terrain<16>&, const KeyCodec<16>&, const SearchOptions&, int);

} // namespace chancery::rooms::search
