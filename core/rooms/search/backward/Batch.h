#pragma once

#include "core/rooms/search/board/Lanes.h"
#include "core/rooms/search/board/Terrain.h"

namespace chancery::rooms::search {

/// Positions laid out so that any run of them loads as vectors.
template <int N>
struct Batch {
    static constexpr int capacity = N <= 2 ? 512 : 64;
    /// Work goes by whole groups of vectors, and so past the last position.
    static constexpr int slack = 5 * widestLanes;

    using Columns = std::array<std::array<std::uint64_t, capacity + slack>, N>;

    template <class Word>
    [[gnu::always_inline]] static Bits<N, Word> load(const Columns& columns, int at) {
        Bits<N, Word> boards;
        for (int word = 0; word < N; ++word)
            loadLanes(boards.words[word], &columns[word][at]);
        return boards;
    }

    template <class Word>
    [[gnu::always_inline]] static void store(Columns& columns, int at, const Bits<N, Word>& boards) {
        for (int word = 0; word < N; ++word)
            storeLanes(&columns[word][at], boards.words[word]);
    }

    template <class Word>
    [[gnu::always_inline]] Positions<N, Word> positions(int at) const {
        return {load<Word>(blocks, at), load<Word>(marks, at), load<Word>(player, at)};
    }

    /// Writes the lanes that have a player side by side, and returns how many.
    template <bool HasMarks, class Word>
    [[gnu::always_inline]] int storeUsed(int at, const Positions<N, Word>& positions) {
        const unsigned used = usedLanes(positions.player.merged());
        for (int word = 0; word < N; ++word) {
            storeChosenLanes(&blocks[word][at], positions.blocks.words[word], used);
            storeChosenLanes(&player[word][at], positions.player.words[word], used);
            if constexpr (HasMarks)
                storeChosenLanes(&marks[word][at], positions.marks.words[word], used);
        }
        return std::popcount(used);
    }

    /// Leaves the lanes past the last position without a player, so that they do nothing.
    void clearSlack() {
        for (int word = 0; word < N; ++word)
            std::fill_n(&player[word][count], slack - widestLanes, 0);
    }

    alignas(64) Columns blocks{};
    alignas(64) Columns marks{};
    alignas(64) Columns player{};
    int count = 0;
};

} // namespace chancery::rooms::search
