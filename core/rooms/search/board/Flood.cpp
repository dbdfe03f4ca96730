#include "core/rooms/search/board/Flood.h"

#include "core/rooms/search/board/Lanes.h"

namespace chancery::rooms::search {
namespace {

template <int N>
void floodInTurn(Bits<N>* areas, const Bits<N>* open, int count, const Arrivals<N>& arrivals, int width) {
    for (int i = 0; i < count; ++i)
        areas[i] = flood(areas[i], open[i], arrivals, width);
}

/// Loads consecutive boards so that each has a lane.
template <int N, class Vector>
[[gnu::always_inline]] inline void intoLanes(const Bits<N>* boards, Bits<N, Vector>& lanes) {
    Bits<N, Vector> raw;
    std::memcpy(static_cast<void*>(&raw), boards, sizeof raw);
    if constexpr (N == 1)
        lanes = raw;
    else if constexpr (sizeof(Vector) == 16)
        lanes = {__builtin_shufflevector(raw.words[0], raw.words[1], 0, 2),
                 __builtin_shufflevector(raw.words[0], raw.words[1], 1, 3)};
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
    else if constexpr (sizeof(Vector) == 16)
        raw = {__builtin_shufflevector(lanes.words[0], lanes.words[1], 0, 2),
               __builtin_shufflevector(lanes.words[0], lanes.words[1], 1, 3)};
    else if constexpr (sizeof(Vector) == 32)
        raw = {__builtin_shufflevector(lanes.words[0], lanes.words[1], 0, 4, 1, 5),
               __builtin_shufflevector(lanes.words[0], lanes.words[1], 2, 6, 3, 7)};
    else
        raw = {__builtin_shufflevector(lanes.words[0], lanes.words[1], 0, 8, 1, 9, 2, 10, 3, 11),
               __builtin_shufflevector(lanes.words[0], lanes.words[1], 4, 12, 5, 13, 6, 14, 7, 15)};
    std::memcpy(static_cast<void*>(boards), &raw, sizeof raw);
}

/// Floods two vectors of boards at a time, so that one's steps fill the waits of the other's.
template <int N, class Vector>
[[gnu::always_inline]] inline void floodSideBySide(Bits<N>* areas, const Bits<N>* open, int count,
                                                   const Arrivals<N>& arrivals, int width) {
    constexpr int lanes = laneCount<Vector>;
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
            grew = usedLanes(growth) != 0;
        }
        for (int half = 0; half < 2; ++half)
            outOfLanes(area[half], areas + first + half * lanes);
    }
}

template <int N, class Vector>
void floodInVectors(Bits<N>* areas, const Bits<N>* open, int count, const Arrivals<N>& arrivals, int width) {
    Vectors<Vector>::run([&] { floodSideBySide<N, Vector>(areas, open, count, arrivals, width); });
}

} // namespace

template <int N>
FloodMany<N> chooseFlood([[maybe_unused]] int mostLanes) {
    // A larger board fills the registers by itself.
    if constexpr (N <= 2)
        return withWidestVector(mostLanes, []<class Vector>() -> FloodMany<N> { return floodInVectors<N, Vector>; });
    else
        return floodInTurn<N>;
}

template FloodMany<1> chooseFlood<1>(int);
template FloodMany<2> chooseFlood<2>(int);
template FloodMany<4> chooseFlood<4>(int);
template FloodMany<16> chooseFlood<16>(int);

} // namespace chancery::rooms::search
