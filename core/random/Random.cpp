#include "core/random/Random.h"

#include <bit>
#include <cmath>

namespace chancery::random {

// The cyrb128 hash. Lanes change in place, so each sees the new values of those before it.
void Random::reseed(QStringView seed) {
    constexpr State multiplier{597399067U, 2869860233U, 951274213U, 2716044179U};
    constexpr State shift{18, 22, 17, 19};
    State lane{1779033703U, 3144134277U, 1013904242U, 2773480762U};
    for (const QChar unit : seed) {
        for (size_t i = 0; i < lane.size(); ++i)
            lane[i] = lane[(i + 1) % 4] ^ ((lane[i] ^ unit.unicode()) * multiplier[i]);
    }
    for (size_t i = 0; i < lane.size(); ++i)
        lane[i] = (lane[(i + 2) % 4] ^ (lane[i] >> shift[i])) * multiplier[i];
    m_state = {lane[0] ^ lane[1] ^ lane[2] ^ lane[3], lane[1] ^ lane[0], lane[2] ^ lane[0], lane[3] ^ lane[0]};
}

// sfc32, except that the counter goes up before it is added.
quint32 Random::next() {
    const auto [a, b, c, counter] = m_state;
    const quint32 output = a + b + counter + 1;
    m_state = {b ^ (b >> 9), 9 * c, std::rotl(c, 21) + output, counter + 1};
    return output;
}

qint64 Random::integer(qint64 low, qint64 high) {
    Q_ASSERT(low <= high);
    if (!m_primed.isEmpty())
        return m_primed.takeFirst();
    const double fraction = std::ldexp(static_cast<double>(next()), -32);
    return low + static_cast<qint64>(fraction * static_cast<double>(high - low + 1));
}

bool Random::chance(double percent) {
    return static_cast<double>(integer(0, 99)) < percent;
}

std::optional<qsizetype> Random::index(qsizetype size) {
    const qint64 drawn = size > 0 ? integer(0, size - 1) : -1;
    return drawn >= 0 && drawn < size ? std::optional<qsizetype>(drawn) : std::nullopt;
}

} // namespace chancery::random
