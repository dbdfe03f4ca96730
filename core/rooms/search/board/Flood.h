#pragma once

#include "core/rooms/search/board/Bits.h"

namespace chancery::rooms::search {

/// For each direction, in the order of `Direction`, the squares that a step that way can arrive on.
template <int N, class Word = std::uint64_t>
using Arrivals = std::array<Bits<N, Word>, 4>;

/// Grows `area` by at least one step each way.
template <int N, class Word>
[[gnu::always_inline]] inline void spread(Bits<N, Word>& area, const Arrivals<N, Word>& arrivals, int width) {
    area |= (area >> width) & arrivals[0];
    area |= (area << 1) & arrivals[1];
    area |= (area << width) & arrivals[2];
    area |= (area >> 1) & arrivals[3];
}

template <int N>
Bits<N> flood(Bits<N> area, const Bits<N>& open, Arrivals<N> arrivals, int width) {
    for (Bits<N>& squares : arrivals)
        squares &= open;
    for (Bits<N> before{}; !(before == area);) {
        before = area;
        spread(area, arrivals, width);
    }
    return area;
}

/// Floods each of `areas` in place. Both arrays may be read and written up to the next multiple of `floodLanes`.
template <int N>
using FloodMany = void (*)(Bits<N>* areas, const Bits<N>* open, int count, const Arrivals<N>& arrivals, int width);
constexpr int floodLanes = 16;

/// The fastest way that this processor has.
template <int N>
FloodMany<N> chooseFlood(int mostLanes);

} // namespace chancery::rooms::search
