#include "core/bingo/SeedRandom.h"

#include <cmath>
#include <numeric>

namespace chancery::bingo {

SeedRandom::SeedRandom(QStringView seed) {
    std::array<quint8, 256> key{};
    int smear = 0;
    for (qsizetype p = 0; p < seed.size(); ++p) {
        smear ^= 19 * key[p % 256];
        key[p % 256] = static_cast<quint8>(smear + seed[p].unicode());
    }
    const qsizetype keyLength = std::min<qsizetype>(seed.size(), 256);
    std::iota(m_state.begin(), m_state.end(), 0);
    quint8 j = 0;
    for (int i = 0; i < 256; ++i) {
        j = static_cast<quint8>(j + m_state[i] + key[i % keyLength]);
        std::swap(m_state[i], m_state[j]);
    }
    for (int i = 0; i < 256; ++i)
        nextByte();
}

quint8 SeedRandom::nextByte() {
    m_j = static_cast<quint8>(m_j + m_state[++m_i]);
    std::swap(m_state[m_i], m_state[m_j]);
    return m_state[static_cast<quint8>(m_state[m_i] + m_state[m_j])];
}

double SeedRandom::next() {
    quint64 bits = 0;
    int scale = 0;
    for (; bits < 1ULL << 52; scale += 8)
        bits = bits << 8 | nextByte();
    for (; bits >= 1ULL << 53; --scale)
        bits >>= 1;
    return std::ldexp(static_cast<double>(bits), -scale);
}

} // namespace chancery::bingo
