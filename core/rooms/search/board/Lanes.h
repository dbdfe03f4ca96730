#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

/// Several words side by side, worked on at once. The compiler's own vectors give the operators on every processor;
/// this file adds the few operations that they lack, and is all that the search knows of x86.
namespace chancery::rooms::search {

/// NEON on ARM, and SSE2 on any x86-64.
using TwoWords = std::uint64_t __attribute__((vector_size(16)));

template <class Word>
constexpr int laneCount = sizeof(Word) / sizeof(std::uint64_t);
constexpr int widestLanes = 8;

template <class Word>
[[gnu::always_inline]] inline void loadLanes(Word& word, const std::uint64_t* from) {
    std::memcpy(&word, from, sizeof word);
}

template <class Word>
[[gnu::always_inline]] inline void storeLanes(std::uint64_t* to, const Word& word) {
    std::memcpy(to, &word, sizeof word);
}

// `usedLanes` has a bit for each lane that is not 0. `storeChosenLanes` writes the lanes that have a bit in `chosen`
// next to each other, and may write as much as a whole vector.

inline unsigned usedLanes(std::uint64_t word) {
    return word != 0;
}

inline void storeChosenLanes(std::uint64_t* to, std::uint64_t word, unsigned /*chosen*/) {
    *to = word;
}

inline unsigned usedLanes(const TwoWords& word) {
    return unsigned{word[0] != 0} | unsigned{word[1] != 0} << 1;
}

inline void storeChosenLanes(std::uint64_t* to, const TwoWords& word, unsigned chosen) {
    to[0] = word[0];
    to[chosen & 1] = word[1];
}

/// `Vectors<Word>::run(work)` calls `work`, compiled with all that it calls for the instructions that `Word` needs.
/// `matchesInLine` has a bit for each number in a cache line that equals `value`.
template <class Word>
struct Vectors {
    [[gnu::flatten]] static void run(auto&& work) { work(); }

    template <class Number>
    static unsigned matchesInLine(const Number* line, Number value) {
        unsigned matches = 0;
#pragma GCC unroll 16
        for (unsigned at = 0; at < 64 / sizeof value; ++at)
            matches |= unsigned{line[at] == value} << at;
        return matches;
    }
};

#if defined(__x86_64__)

using FourWords = std::uint64_t __attribute__((vector_size(32)));
using EightWords = std::uint64_t __attribute__((vector_size(64)));

[[gnu::target("avx2")]] inline unsigned usedLanes(const FourWords& word) {
    const __m256i empty = _mm256_cmpeq_epi64(reinterpret_cast<__m256i>(word), _mm256_setzero_si256());
    return _mm256_movemask_pd(_mm256_castsi256_pd(empty)) ^ 15;
}

/// For each choice of four lanes, the halves of words to gather.
inline constexpr auto gatherings = [] {
    std::array<std::array<std::uint64_t, 4>, 16> table{};
    for (unsigned chosen = 0; chosen < table.size(); ++chosen) {
        int to = 0;
        for (unsigned left = chosen; left != 0; left &= left - 1) {
            const std::uint64_t lowHalf = 2 * std::countr_zero(left);
            table[chosen][to++] = lowHalf | (lowHalf + 1) << 32;
        }
    }
    return table;
}();

[[gnu::target("avx2")]] inline void storeChosenLanes(std::uint64_t* to, const FourWords& word, unsigned chosen) {
    __m256i order;
    loadLanes(order, gatherings[chosen].data());
    const __m256i gathered = _mm256_permutevar8x32_epi32(reinterpret_cast<__m256i>(word), order);
    storeLanes(to, gathered);
}

[[gnu::target("avx512f")]] inline unsigned usedLanes(const EightWords& word) {
    return _mm512_test_epi64_mask(reinterpret_cast<__m512i>(word), reinterpret_cast<__m512i>(word));
}

[[gnu::target("avx512f")]] inline void storeChosenLanes(std::uint64_t* to, const EightWords& word, unsigned chosen) {
    // In a register first: on some processors, compressing straight to memory takes a hundred cycles.
    const __m512i gathered =
        _mm512_maskz_compress_epi64(static_cast<__mmask8>(chosen), reinterpret_cast<__m512i>(word));
    storeLanes(to, gathered);
}

template <>
struct Vectors<FourWords> {
    [[gnu::target("avx2,bmi2,popcnt"), gnu::flatten]] static void run(auto&& work) { work(); }

    [[gnu::target("avx2")]] static unsigned matchesInLine(const std::uint32_t* line, std::uint32_t value) {
        const auto* halves = reinterpret_cast<const __m256i*>(line);
        const __m256i wanted = _mm256_set1_epi32(static_cast<int>(value));
        return _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(halves[0], wanted))) |
               _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(halves[1], wanted))) << 8;
    }

    [[gnu::target("avx2")]] static unsigned matchesInLine(const std::uint64_t* line, std::uint64_t value) {
        const auto* halves = reinterpret_cast<const __m256i*>(line);
        const __m256i wanted = _mm256_set1_epi64x(static_cast<long long>(value));
        return _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(halves[0], wanted))) |
               _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(halves[1], wanted))) << 4;
    }
};

template <>
struct Vectors<EightWords> {
    [[gnu::target("avx512f,avx512dq,bmi2,popcnt"), gnu::flatten]] static void run(auto&& work) { work(); }

    [[gnu::target("avx512f")]] static unsigned matchesInLine(const std::uint32_t* line, std::uint32_t value) {
        return _mm512_cmpeq_epi32_mask(_mm512_load_si512(line), _mm512_set1_epi32(static_cast<int>(value)));
    }

    [[gnu::target("avx512f")]] static unsigned matchesInLine(const std::uint64_t* line, std::uint64_t value) {
        return _mm512_cmpeq_epi64_mask(_mm512_load_si512(line), _mm512_set1_epi64(static_cast<long long>(value)));
    }
};

#endif

/// Returns `choose.operator()<Word>()` for the widest vector, of up to `lanes` words, that this processor has.
auto withWidestVector([[maybe_unused]] int lanes, auto&& choose) {
#if defined(__x86_64__)
    if (lanes >= 8 && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("bmi2"))
        return choose.template operator()<EightWords>();
    if (lanes >= 4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return choose.template operator()<FourWords>();
#endif
    return choose.template operator()<TwoWords>();
}

} // namespace chancery::rooms::search
