#include "core/rooms/search/Flood.h"

namespace chancery::rooms::search {
namespace {

template <int N>
void floodInTurn(Bits<N>* areas, const Bits<N>* open, int count, const Arrivals<N>& arrivals, int width) {
    for (int i = 0; i < count; ++i)
        areas[i] = flood(areas[i], open[i], arrivals, width);
}

#if defined(__x86_64__) && defined(__GNUC__)

/// Floods two vectors of boards at a time, so that one's steps fill the waits of the other's.
template <int N, class Vector>
[[gnu::always_inline]] inline void floodSideBySide(Bits<N>* areas, const Bits<N>* open, int count,
                                                   const Arrivals<N>& arrivals, int width) {
    constexpr int lanes = sizeof(Vector) / sizeof(std::uint64_t);
    static_assert(floodLanes % (2 * lanes) == 0);
    for (int first = 0; first < count; first += 2 * lanes) {
        Bits<N, Vector> area[2]{};
        Arrivals<N, Vector> ways[2];
        for (int half = 0; half < 2; ++half) {
            for (int word = 0; word < N; ++word) {
                Vector free{};
#pragma GCC unroll 8
                for (int lane = 0; lane < lanes; ++lane) {
                    area[half].words[word][lane] = areas[first + half * lanes + lane].words[word];
                    free[lane] = open[first + half * lanes + lane].words[word];
                }
                for (int way = 0; way < 4; ++way)
                    ways[half][way].words[word] = free & arrivals[way].words[word];
            }
        }
        for (std::uint64_t grew = 1; grew != 0;) {
            Vector growth{};
            for (int half = 0; half < 2; ++half) {
                spread(area[half], ways[half], width);
                spread(area[half], ways[half], width);
                const Bits<N, Vector> before = area[half];
                spread(area[half], ways[half], width);
                for (int word = 0; word < N; ++word)
                    growth |= before.words[word] ^ area[half].words[word];
            }
            grew = 0;
            for (int lane = 0; lane < lanes; ++lane)
                grew |= growth[lane];
        }
        for (int half = 0; half < 2; ++half) {
            for (int word = 0; word < N; ++word) {
#pragma GCC unroll 8
                for (int lane = 0; lane < lanes; ++lane)
                    areas[first + half * lanes + lane].words[word] = area[half].words[word][lane];
            }
        }
    }
}

using FourWords = std::uint64_t __attribute__((vector_size(32)));
using EightWords = std::uint64_t __attribute__((vector_size(64)));

template <int N>
[[gnu::target("avx2")]] void floodAvx2(Bits<N>* areas, const Bits<N>* open, int count, const Arrivals<N>& arrivals,
                                       int width) {
    floodSideBySide<N, FourWords>(areas, open, count, arrivals, width);
}

template <int N>
[[gnu::target("avx512f")]] void floodAvx512(Bits<N>* areas, const Bits<N>* open, int count, const Arrivals<N>& arrivals,
                                            int width) {
    floodSideBySide<N, EightWords>(areas, open, count, arrivals, width);
}

template <int N>
FloodMany<N> vectorFlood() {
    // A larger board fills the registers by itself.
    if constexpr (N <= 4) {
        if (__builtin_cpu_supports("avx512f"))
            return floodAvx512<N>;
        if (__builtin_cpu_supports("avx2"))
            return floodAvx2<N>;
    }
    return floodInTurn<N>;
}

#else

template <int N>
FloodMany<N> vectorFlood() {
    return floodInTurn<N>;
}

#endif

} // namespace

template <int N>
FloodMany<N> chooseFlood(bool allowsVectorInstructions) {
    return allowsVectorInstructions ? vectorFlood<N>() : floodInTurn<N>;
}

template FloodMany<1> chooseFlood<1>(bool);
template FloodMany<2> chooseFlood<2>(bool);
template FloodMany<4> chooseFlood<4>(bool);
template FloodMany<16> chooseFlood<16>(bool);

} // namespace chancery::rooms::search
