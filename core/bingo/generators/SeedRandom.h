#pragma once

#include <QStringView>

#include <array>
#include <span>

namespace chancery::bingo {

/// Bingosync's random stream: David Bau's early seedrandom, which is RC4 without its first 256 bytes.
class SeedRandom {
public:
    /// The seed is not empty.
    explicit SeedRandom(QStringView seed);

    /// In [0, 1).
    double next();
    int pick(qsizetype count) { return static_cast<int>(next() * static_cast<double>(count)); }

    template <class Item>
    void shuffle(std::span<Item> items) {
        for (qsizetype i = 0; i < std::ssize(items); ++i)
            std::swap(items[i], items[pick(i + 1)]);
    }

private:
    /// The next `count` bytes, of which the last eight are returned as a big-endian number.
    quint64 read(int count);

    std::array<quint32, 256> m_state; ///< Bytes, held in words because processors forward those faster.
    quint32 m_i = 0;
    quint32 m_j = 0;
};

} // namespace chancery::bingo
