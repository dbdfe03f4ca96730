#pragma once

#include <QStringView>

#include <array>

namespace chancery::bingo {

/// Bingosync's random stream: David Bau's early seedrandom, which is RC4 without its first 256 bytes.
class SeedRandom {
public:
    /// The seed is not empty.
    explicit SeedRandom(QStringView seed);

    /// In [0, 1).
    double next();
    int pick(qsizetype count) { return static_cast<int>(next() * static_cast<double>(count)); }

private:
    quint8 nextByte();

    std::array<quint8, 256> m_state{};
    quint8 m_i = 0;
    quint8 m_j = 0;
};

} // namespace chancery::bingo
