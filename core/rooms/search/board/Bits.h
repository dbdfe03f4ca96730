#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>

namespace chancery::rooms::search {

/// A set of squares as `N` words. With a vector for `Word`, it is several boards side by side.
template <int N, class Word = std::uint64_t>
struct Bits {
    std::array<Word, N> words;

    // These touch every word instead of indexing one, which would force a small board out of its registers.
    [[gnu::always_inline]] static constexpr Bits single(int index) {
        Bits bits;
        for (int i = 0; i < N; ++i)
            bits.words[i] = std::uint64_t{wordOf(index) == i} << (index & 63);
        return bits;
    }

    constexpr bool has(int index) const {
        if constexpr (N == 2)
            return (*this & single(index)).any();
        return (words[wordOf(index)] >> (index & 63) & 1) != 0;
    }

    constexpr void flip(int index) { *this ^= single(index); }

    constexpr bool any() const { return merged() != 0; }
    constexpr bool meets(const Bits& other) const { return (*this & other).any(); }

    constexpr int count() const {
        int total = 0;
        for (const std::uint64_t word : words)
            total += std::popcount(word);
        return total;
    }

    /// The set is not empty.
    constexpr int lowest() const { return Bits(*this).takeLowest(); }

    [[gnu::always_inline]] constexpr int takeLowest() {
        int index = 0;
        std::uint64_t isWanted = 1; // Until a word has had a square.
        for (std::uint64_t& word : words) {
            const std::uint64_t before = word;
            index += (N == 1 ? std::countr_zero(before) : std::countr_zero(before | 1ULL << 63) + (before == 0)) *
                     static_cast<int>(isWanted);
            word &= before - isWanted;
            isWanted &= before == 0;
        }
        return index;
    }

    constexpr void forEach(auto&& visit) const {
        for (int i = 0; i < N; ++i) {
            for (std::uint64_t word = words[i]; word != 0; word &= word - 1)
                visit(64 * i + std::countr_zero(word));
        }
    }

    /// Not 0 in the lanes that have a square.
    [[gnu::always_inline]] constexpr Word merged() const {
        Word all = words[0];
        for (int i = 1; i < N; ++i)
            all |= words[i];
        return all;
    }

    /// Every square in the lanes that have one, and none in the others.
    [[gnu::always_inline]] constexpr Bits allIfAny() const {
        Bits result;
        result.words.fill(allUnlessZero(merged()));
        return result;
    }

    /// Empties the lanes in which `reasons` has a square.
    [[gnu::always_inline]] constexpr void clearWhere(const Bits& reasons) { *this &= ~reasons.allIfAny(); }

    [[gnu::always_inline]] constexpr Bits lowestOnly() const {
        Bits result;
        Word taken{};
        for (int i = 0; i < N; ++i) {
            result.words[i] = words[i] & -words[i] & ~taken;
            taken |= allUnlessZero(words[i]);
        }
        return result;
    }

    /// Shifts are by 1 to 63 places.
    [[gnu::always_inline]] constexpr Bits operator<<(int places) const {
        Bits result;
        for (int i = N - 1; i > 0; --i)
            result.words[i] = words[i] << places | words[i - 1] >> (64 - places);
        result.words[0] = words[0] << places;
        return result;
    }

    [[gnu::always_inline]] constexpr Bits operator>>(int places) const {
        Bits result;
        for (int i = 0; i < N - 1; ++i)
            result.words[i] = words[i] >> places | words[i + 1] << (64 - places);
        result.words[N - 1] = words[N - 1] >> places;
        return result;
    }

    // On the right of these, a single board stands for itself in every lane.
    template <class Other>
    [[gnu::always_inline]] constexpr Bits& operator&=(const Bits<N, Other>& other) {
        for (int i = 0; i < N; ++i)
            words[i] &= other.words[i];
        return *this;
    }

    template <class Other>
    [[gnu::always_inline]] constexpr Bits& operator|=(const Bits<N, Other>& other) {
        for (int i = 0; i < N; ++i)
            words[i] |= other.words[i];
        return *this;
    }

    template <class Other>
    [[gnu::always_inline]] constexpr Bits& operator^=(const Bits<N, Other>& other) {
        for (int i = 0; i < N; ++i)
            words[i] ^= other.words[i];
        return *this;
    }

    [[gnu::always_inline]] constexpr Bits operator~() const {
        Bits result;
        for (int i = 0; i < N; ++i)
            result.words[i] = ~words[i];
        return result;
    }

    template <class Other>
    [[gnu::always_inline]] constexpr Bits operator&(const Bits<N, Other>& other) const {
        return Bits(*this) &= other;
    }

    template <class Other>
    [[gnu::always_inline]] constexpr Bits operator|(const Bits<N, Other>& other) const {
        return Bits(*this) |= other;
    }

    template <class Other>
    [[gnu::always_inline]] constexpr Bits operator^(const Bits<N, Other>& other) const {
        return Bits(*this) ^= other;
    }

    constexpr bool operator==(const Bits& other) const { return !(*this ^ other).any(); }
    constexpr bool operator<(const Bits& other) const { return words < other.words; }

private:
    /// Without a comparison, which the compiler would take apart lane by lane before it knows the processor.
    [[gnu::always_inline]] static constexpr Word allUnlessZero(const Word& word) { return -((word | -word) >> 63); }

    static constexpr int wordOf(int index) { return N == 1 ? 0 : index >> 6; }
};

template <int N>
constexpr std::uint64_t hashOf(const Bits<N>& bits) {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : bits.words) {
        hash = (hash ^ word) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 32;
    }
    return hash * 0xD6E8FEB86659FD93;
}

} // namespace chancery::rooms::search
