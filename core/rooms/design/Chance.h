#pragma once

#include <bit>
#include <cstdint>

namespace chancery::rooms::design {

/// Scatters the bits of a number: the finishing step of SplitMix64.
constexpr std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

/// The designer's random numbers. They use nothing that differs between standard libraries, so a seed gives the same
/// designs everywhere.
class Chance {
public:
    explicit Chance(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next() { return scrambled(m_state += 0x9E3779B97F4A7C15); }
    int below(std::size_t count) { return static_cast<int>((next() >> 32) * count >> 32); }
    bool percent(int share) { return below(100) < share; }

    template <class List>
    auto oneOf(const List& list) {
        return list[below(list.size())];
    }

    /// Above 0, and half as likely to pass each whole number as the one before.
    double halvings() {
        const std::uint64_t bits = next();
        return std::countr_zero(bits) + static_cast<double>(bits >> 48) / 65536;
    }

private:
    std::uint64_t m_state;
};

} // namespace chancery::rooms::design
