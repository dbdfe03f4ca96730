#include "core/bingo/generators/SeedRandom.h"

#include <bit>
#include <numeric>

namespace chancery::bingo {

SeedRandom::SeedRandom(QStringView seed) {
    std::array<quint8, 256> key{};
    int smear = 0;
    for (qsizetype p = 0; p < seed.size(); ++p) {
        smear ^= 19 * key[p % 256];
        key[p % 256] = static_cast<quint8>(smear + seed[p].unicode());
    }
    for (qsizetype p = seed.size(); p < 256; ++p)
        key[p] = key[p - seed.size()];

    quint32* const state = m_state.data();
    std::iota(state, state + 256, 0);
    quint32 j = 0;
    for (int i = 0; i < 256; ++i) {
        const quint32 held = state[i];
        j = (j + held + key[i]) & 255;
        state[i] = state[j];
        state[j] = held;
    }
    read(256);
}

quint64 SeedRandom::read(int count) {
    quint32* const state = m_state.data();
    quint32 i = m_i;
    quint32 j = m_j;
    quint64 bytes = 0;
    for (; count > 0; --count) {
        i = (i + 1) & 255;
        const quint32 first = state[i];
        j = (j + first) & 255;
        const quint32 second = state[j];
        state[i] = second;
        state[j] = first;
        bytes = bytes << 8 | state[(first + second) & 255];
    }
    m_i = i;
    m_j = j;
    return bytes;
}

double SeedRandom::next() {
    constexpr int precision = 53;
    quint64 bits = read(7); // Six bytes never fill a double.
    double unit = 0x1p-56;
    for (; bits < 1ULL << (precision - 1); unit /= 256)
        bits = bits << 8 | read(1);
    const auto surplus = std::bit_width(bits) - precision; // Cut off, where a conversion would round.
    return static_cast<double>(static_cast<qint64>(bits >> surplus << surplus)) * unit;
}

} // namespace chancery::bingo
