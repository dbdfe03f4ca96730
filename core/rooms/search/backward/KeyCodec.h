#pragma once

#include "core/rooms/search/backward/Keys.h"
#include "core/rooms/search/board/LoneBlock.h"

namespace chancery::rooms::search {

/// As many words as a key can need: one for each of the blocks' and the marks', and one for the player.
template <int N, class Word>
using Key = std::array<Word, 2 * N + 1>;

/// Moves the bits that a mask has to the low end of a word and back, in every lane, in six steps of 1, 2, 4 … places.
class BitPacker {
public:
    explicit BitPacker(std::uint64_t mask = 0) : m_mask(mask) {
        int packed = 0;
        for (int bit = 0; bit < 64; ++bit) {
            if ((mask >> bit & 1) == 0)
                continue;
            const int distance = bit - packed++;
            for (int step = 0; step < steps; ++step)
                m_moving[step] |= std::uint64_t(distance >> step & 1) << (bit - distance % (1 << step));
        }
    }

    int width() const { return std::popcount(m_mask); }

    /// The word has no bit outside the mask.
    template <class Word>
    [[gnu::always_inline]] void pack(Word& word) const {
#pragma GCC unroll 6
        for (int step = 0; step < steps; ++step)
            word = (word & ~m_moving[step]) | (word & m_moving[step]) >> (1 << step);
    }

    /// Bits above the width are ignored.
    template <class Word>
    [[gnu::always_inline]] void unpack(Word& word) const {
#pragma GCC unroll 6
        for (int step = steps - 1; step >= 0; --step)
            word = (word & ~m_moving[step]) | (word << (1 << step) & m_moving[step]);
        word &= m_mask;
    }

private:
    static constexpr int steps = 6;

    std::uint64_t m_mask;
    std::array<std::uint64_t, steps> m_moving{};
};

/// Turns states into keys and back. A key has a bit for each square that can have a block or a mark, and the number of
/// the lowest square of the player's area.
template <int N>
class KeyCodec {
public:
    explicit KeyCodec(const Terrain<N>& terrain) {
        const Bits<N> live = spreadFromEnds(terrain, [](const Bits<N>&, int) {}) & terrain.holdsBlock;
        const Bits<N> markable = terrain.oneShots | terrain.tiles(Ground::Toggle);

        int used = playerBits;
        const auto place = [&](std::uint64_t mask) {
            const BitPacker packer(mask);
            if (used + packer.width() > 64) {
                ++m_shape.words;
                used = 0;
            }
            used += packer.width();
            return Field{packer, m_shape.words - 1, used - packer.width(), mask != 0};
        };
        for (int word = 0; word < N; ++word) {
            m_blocks[word] = place(live.words[word]);
            m_marks[word] = place(markable.words[word]);
        }
        m_shape.bits = m_shape.words == 1 ? used : 64;
    }

    KeyShape shape() const { return m_shape; }

    /// `states.player` is the whole area.
    template <class Word>
    [[gnu::always_inline]] Key<N, Word> pack(const Positions<N, Word>& states) const {
        Key<N, Word> key{};
        numberSquare(states.player.lowestOnly(), key[0]);
        for (int word = 0; word < N; ++word) {
            put(m_blocks[word], states.blocks.words[word], key);
            put(m_marks[word], states.marks.words[word], key);
        }
        blendIntoFirst(key);
        key[0] = (key[0] << (64 - m_shape.bits)) * scrambler;
        return key;
    }

    /// The player is one square of his area.
    template <class Word>
    [[gnu::always_inline]] Positions<N, Word> unpack(const Key<N, Word>& packed) const {
        Key<N, Word> key = packed;
        key[0] = key[0] * unscrambler >> (64 - m_shape.bits);
        blendIntoFirst(key);

        Positions<N, Word> states{{}, {}, squareNumbered(key[0])};
        for (int word = 0; word < N; ++word) {
            get(m_blocks[word], key, states.blocks.words[word]);
            get(m_marks[word], key, states.marks.words[word]);
        }
        return states;
    }

private:
    struct Field {
        BitPacker packer;
        int word = 0;
        int shift = 0;
        bool isUsed = false;
    };

    static constexpr int playerBits = 6 + std::countr_zero(unsigned{N});

    static constexpr std::uint64_t scrambler = 0x9E3779B97F4A7C15;
    static constexpr std::uint64_t unscrambler = 0xF1DE83E19937733D;
    static_assert(scrambler * unscrambler == 1);

    /// Every run of six bits in it is different, so multiplying by a single bit brings a number for that to the top.
    /// Vectors can multiply, but few can count zeros.
    static constexpr std::uint64_t deBruijn = 0x03F79D71B4CB0A89;
    /// For each bit of such a number, the squares whose numbers lack it.
    static constexpr std::array<std::uint64_t, 6> squaresWithout = [] {
        std::array<std::uint64_t, 6> squares{};
        for (int square = 0; square < 64; ++square) {
            for (int bit = 0; bit < 6; ++bit)
                squares[bit] |= (~(deBruijn << square) >> (58 + bit) & 1) << square;
        }
        return squares;
    }();

    template <class Word>
    [[gnu::always_inline]] static void numberSquare(const Bits<N, Word>& square, Word& number) {
        number = square.merged() * deBruijn >> 58;
        for (int word = 1; word < N; ++word)
            number |= -(-square.words[word] >> 63) & std::uint64_t(word) << 6;
    }

    template <class Word>
    [[gnu::always_inline]] static Bits<N, Word> squareNumbered(const Word& number) {
        Word inWord = ~Word{};
#pragma GCC unroll 6
        for (int bit = 0; bit < 6; ++bit)
            inWord &= -(number >> bit & 1) ^ squaresWithout[bit];

        Bits<N, Word> square;
        for (int word = 0; word < N; ++word)
            square.words[word] = inWord & -((((number >> 6 & (N - 1)) ^ word) - 1) >> 63);
        return square;
    }

    template <class Word>
    [[gnu::always_inline]] static void put(const Field& field, const Word& squares, Key<N, Word>& key) {
        if (!field.isUsed)
            return;
        Word packed = squares;
        field.packer.pack(packed);
        // A fixed index lets the usual key stay in a register.
        if (field.word == 0)
            key[0] |= packed << field.shift;
        else
            key[field.word] |= packed << field.shift;
    }

    template <class Word>
    [[gnu::always_inline]] static void get(const Field& field, const Key<N, Word>& key, Word& squares) {
        if (!field.isUsed)
            return;
        squares = key[field.word] >> field.shift;
        field.packer.unpack(squares);
    }

    /// Makes the first word depend on the others. Doing it again undoes it.
    template <class Word>
    [[gnu::always_inline]] void blendIntoFirst(Key<N, Word>& key) const {
        Word blend{};
        for (int word = 1; word < m_shape.words; ++word) {
            blend = (blend ^ key[word]) * scrambler;
            blend ^= blend >> 32;
        }
        key[0] ^= blend;
    }

    KeyShape m_shape;
    std::array<Field, N> m_blocks;
    std::array<Field, N> m_marks;
};

} // namespace chancery::rooms::search
