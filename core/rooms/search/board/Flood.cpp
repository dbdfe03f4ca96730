#include "core/rooms/search/board/Flood.h"

#include <cstring>

namespace chancery::rooms::search {
namespace {

template <int N>
void floodInTurn(Bits<N>* areas, const Bits<N>* open, int count, const Arrivals<N>& arrivals, int width) {
    for (int i = 0; i < count; ++i)
        areas[i] = flood(areas[i], open[i], arrivals, width);
}

#if defined(__x86_64__) && defined(__GNUC__)

/// Loads consecutive boards so that each has a lane.
template <int N, class Vector>
[[gnu::always_inline]] inline void intoLanes(const Bits<N>* boards, Bits<N, Vector>& lanes) {
    Bits<N, Vector> raw;
    std::memcpy(static_cast<void*>(&raw), boards, sizeof raw);
    if constexpr (N == 1)
        lanes = raw;
    else if constexpr (sizeof(Vector) == 32)
        lanes = {__builtin_shufflevector(raw.words[0], raw.words[1], 0, 2, 4, 6),
                 __builtin_shufflevector(raw.words[0], raw.words[1], 1, 3, 5, 7)};
    else
        lanes = {__builtin_shufflevector(raw.words[0], raw.words[1], 0, 2, 4, 6, 8, 10, 12, 14),
                 __builtin_shufflevector(raw.words[0], raw.words[1], 1, 3, 5, 7, 9, 11, 13, 15)};
}

template <int N, class Vector>
[[gnu::always_inline]] inline void outOfLanes(const Bits<N, Vector>& lanes, Bits<N>* boards) {
    Bits<N, Vector> raw;
    if constexpr (N == 1)
        raw = lanes;
    else if constexpr (sizeof(Vector) == 32)
        raw = {__builtin_shufflevector(lanes.words[0], lanes.words[1], 0, 4, 1, 5),
               __builtin_shufflevector(lanes.words[0], lanes.words[1], 2, 6, 3, 7)};
    else
        raw = {__builtin_shufflevector(lanes.words[0], lanes.words[1], 0, 8, 1, 9, 2, 10, 3, 11),
               __builtin_shufflevector(lanes.words[0], lanes.words[1], 4, 12, 5, 13, 6, 14, 7, 15)};
    std::memcpy(static_cast<void*>(boards), &raw, sizeof raw);
}

template <class Vector>
[[gnu::always_inline]] inline bool anyLane(const Vector& lanes) {
    if constexpr (sizeof(Vector) == 64)
        return anyLane(__builtin_shufflevector(lanes, lanes, 0, 1, 2, 3) |
                       __builtin_shufflevector(lanes, lanes, 4, 5, 6, 7));
    else if constexpr (sizeof(Vector) == 32)
        return anyLane(__builtin_shufflevector(lanes, lanes, 0, 1) | __builtin_shufflevector(lanes, lanes, 2, 3));
    else
        return (lanes[0] | lanes[1]) != 0;
}

/// Floods two vectors of boards at a time, so that one's steps fill the waits of the other's.
template <int N, class Vector>
[[gnu::always_inline]] inline void floodSideBySide(Bits<N>* areas, const Bits<N>* open, int count,
                                                   const Arrivals<N>& arrivals, int width) {
    constexpr int lanes = sizeof(Vector) / sizeof(std::uint64_t);
    static_assert(floodLanes % (2 * lanes) == 0);
    for (int first = 0; first < count; first += 2 * lanes) {
        std::array<Bits<N, Vector>, 2> area;
        std::array<Arrivals<N, Vector>, 2> ways;
        for (int half = 0; half < 2; ++half) {
            Bits<N, Vector> free;
            intoLanes(areas + first + half * lanes, area[half]);
            intoLanes(open + first + half * lanes, free);
            for (int way = 0; way < 4; ++way) {
                for (int word = 0; word < N; ++word)
                    ways[half][way].words[word] = free.words[word] & arrivals[way].words[word];
            }
        }
        for (bool grew = true; grew;) {
            Vector growth{};
            for (int round = 0; round < 3; ++round) {
                growth = Vector{};
                for (int half = 0; half < 2; ++half) {
                    const Bits<N, Vector> before = area[half];
                    spread(area[half], ways[half], width);
                    for (int word = 0; word < N; ++word)
                        growth |= before.words[word] ^ area[half].words[word];
                }
            }
            grew = anyLane(growth);
        }
        for (int half = 0; half < 2; ++half)
            outOfLanes(area[half], areas + first + half * lanes);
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
    if constexpr (N <= 2) {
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
