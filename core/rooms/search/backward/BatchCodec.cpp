#include "core/rooms/search/backward/BatchCodec.h"

namespace chancery::rooms::search {
namespace {

template <int N, class Word>
class VectorCodec final : public BatchCodec<N> {
public:
    VectorCodec(const Terrain<N>& terrain, const KeyCodec<N>& codec)
        : m_terrain(terrain), m_isPlain(terrain.isPlain()), m_codec(codec), m_words(codec.shape().words),
          m_keys(static_cast<std::size_t>(Batch<N>::capacity + Batch<N>::slack) * m_words) {}

    Keys pack(Batch<N>& batch) override {
        floodAll(batch);
        Vectors<Word>::run([&] {
            for (int at = 0, end = batch.count; at < end; at += lanes)
                storeKeys(at, m_codec.pack(batch.template positions<Word>(at)));
        });
        return Keys(m_keys).first(static_cast<std::size_t>(std::exchange(batch.count, 0)) * m_words);
    }

    void unpack(Keys keys, Batch<N>& batch) override {
        std::ranges::copy(keys, m_keys.begin());
        batch.count = static_cast<int>(keys.size()) / m_words;
        Vectors<Word>::run([&] {
            for (int at = 0, end = batch.count; at < end; at += lanes) {
                const Positions<N, Word> states = m_codec.unpack(loadKeys(at));
                Batch<N>::store(batch.blocks, at, states.blocks);
                Batch<N>::store(batch.marks, at, states.marks);
                Batch<N>::store(batch.player, at, states.player);
            }
        });
        floodAll(batch);
    }

private:
    using Board = Bits<N, Word>;
    static constexpr int lanes = laneCount<Word>;
    /// Each step of a flood waits for the one before, so several vectors take turns, as many as the registers hold.
    static constexpr int sideBySide = N == 1 ? 4 : N == 2 ? 2 : 1;

    void floodAll(Batch<N>& batch) const {
        batch.clearSlack();
        Vectors<Word>::run([&] {
            for (int at = 0, end = batch.count; at < end; at += sideBySide * lanes)
                floodFrom(batch, at);
        });
    }

    void floodFrom(Batch<N>& batch, int first) const {
        std::array<Board, sideBySide> areas;
        std::array<Arrivals<N, Word>, sideBySide> arrivals;
#pragma GCC unroll 4
        for (int vector = 0; vector < sideBySide; ++vector) {
            const Positions<N, Word> positions = batch.template positions<Word>(first + vector * lanes);
            const Board open = m_isPlain ? ~positions.blocks & m_terrain.ordinary : m_terrain.roaming(positions);
            areas[vector] = positions.player;
            arrivals[vector] = {open & m_terrain.arrivals[0], open & m_terrain.arrivals[1],
                                open & m_terrain.arrivals[2], open & m_terrain.arrivals[3]};
        }

        const int width = m_terrain.frame.width;
        for (bool hasGrown = true; hasGrown;) {
#pragma GCC unroll 4
            for (int vector = 0; vector < sideBySide; ++vector)
                spreadFar(areas[vector], arrivals[vector], width);

            Board growth{};
#pragma GCC unroll 4
            for (int vector = 0; vector < sideBySide; ++vector) {
                const Board before = areas[vector];
                spreadFar(areas[vector], arrivals[vector], width);
                growth |= before ^ areas[vector];
            }
            hasGrown = usedLanes(growth.merged()) != 0;
        }

#pragma GCC unroll 4
        for (int vector = 0; vector < sideBySide; ++vector)
            Batch<N>::store(batch.player, first + vector * lanes, areas[vector]);
    }

    /// As `spread`, but eastwards the carry of an addition runs along the whole row.
    static void spreadFar(Board& area, const Arrivals<N, Word>& arrivals, int width) {
        area |= (area >> width) & arrivals[0];
        const Board entered = (area << 1) & arrivals[1];
        for (int word = 0; word < N; ++word) {
            const Word& open = arrivals[1].words[word];
            area.words[word] |= entered.words[word] | (open & ~(open + entered.words[word]));
        }
        area |= (area << width) & arrivals[2];
        area |= (area >> 1) & arrivals[3];
    }

    void storeKeys(int at, const Key<N, Word>& key) {
        if (m_words == 1)
            return storeLanes(&m_keys[at], key[0]);
        for (int word = 0; word < m_words; ++word) {
            for (int lane = 0; lane < lanes; ++lane)
                m_keys[(at + lane) * m_words + word] = key[word][lane];
        }
    }

    Key<N, Word> loadKeys(int at) const {
        Key<N, Word> key{};
        if (m_words == 1) {
            loadLanes(key[0], &m_keys[at]);
            return key;
        }
        for (int word = 0; word < m_words; ++word) {
            for (int lane = 0; lane < lanes; ++lane)
                key[word][lane] = m_keys[(at + lane) * m_words + word];
        }
        return key;
    }

    const Terrain<N>& m_terrain;
    bool m_isPlain;
    KeyCodec<N> m_codec;
    int m_words;
    std::vector<std::uint64_t> m_keys;
};

} // namespace

template <int N>
std::unique_ptr<BatchCodec<N>> BatchCodec<N>::make(const Terrain<N>& terrain, const KeyCodec<N>& codec, int mostLanes) {
    return withWidestVector(mostLanes, [&]<class Word>() -> std::unique_ptr<BatchCodec> {
        return std::make_unique<VectorCodec<N, Word>>(terrain, codec);
    });
}

template class BatchCodec<1>;
template class BatchCodec<2>;
template class BatchCodec<4>;
template class BatchCodec<16>;

} // namespace chancery::rooms::search
