#pragma once

#include <QList>
#include <QStringView>

#include <array>
#include <optional>

namespace chancery::random {

/// The random functions of QuestJS, draw for draw. Each makes its draws through `integer`, and their number and order
/// are a promise: a seed gives the same results in every version, on every platform.
class Random {
public:
    using State = std::array<quint32, 4>;

    explicit Random(QStringView seed) { reseed(seed); }

    /// Restarts the sequence and leaves the primed values alone.
    void reseed(QStringView seed);
    const State& state() const { return m_state; }
    /// The generator's own output, which ignores primed values.
    quint32 next();

    /// Replaces the queue of values that `integer` returns, unchecked, before it draws again.
    void prime(QList<qint64> values) { m_primed = std::move(values); }
    const QList<qint64>& primed() const { return m_primed; }

    /// From `low` to `high` inclusive, which must be in order. One draw, even when they are equal.
    qint64 integer(qint64 low, qint64 high);
    /// One draw, even for 0 and 100. A fraction acts as the next whole percentage.
    bool chance(double percent);
    /// Nothing for an empty list, which costs no draw, and for a primed value outside the list.
    std::optional<qsizetype> index(qsizetype size);

    template <class T>
    std::optional<T> pick(const QList<T>& list) {
        const std::optional<qsizetype> at = index(list.size());
        return at ? std::optional<T>(list[*at]) : std::nullopt;
    }

    /// Picks and removes; the rest keep their order.
    template <class T>
    std::optional<T> take(QList<T>& list) {
        const std::optional<qsizetype> at = index(list.size());
        return at ? std::optional<T>(list.takeAt(*at)) : std::nullopt;
    }

    /// Takes until the list is empty. Fails only on a primed value outside the list.
    template <class T>
    std::optional<QList<T>> shuffled(QList<T> list) {
        QList<T> order;
        order.reserve(list.size());
        while (std::optional<T> item = take(list))
            order.append(std::move(*item));
        return list.isEmpty() ? std::optional<QList<T>>(std::move(order)) : std::nullopt;
    }

private:
    State m_state{};
    QList<qint64> m_primed;
};

} // namespace chancery::random
