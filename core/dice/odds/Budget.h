#pragma once

#include <QtGlobal>

#include <stop_token>

namespace chancery::dice {

/// Counts the work of one calculation, and ends it by throwing `Abandoned`.
///
/// Work is estimated before each step, in units of about a nanosecond on a current processor. It is never measured,
/// so what is refused on one machine is refused on all.
class Budget {
public:
    enum class Abandoned { TooComplex, TooGreat, Stopped };

    static constexpr double glance = 1e7; ///< For what is done while a text is read.
    static constexpr double quick = 5e8;
    static constexpr double patient = 50 * quick;
    static constexpr qint64 mostTotals = 1'000'000;

    explicit Budget(double allowance, std::stop_token stop = {}) : m_left(allowance), m_stop(std::move(stop)) {}

    void spend(double work) {
        if (m_stop.stop_requested())
            throw Abandoned::Stopped;
        foresee(work);
        m_left -= work;
    }

    /// Refuses work that is sure to be too much, before any of it is done.
    void foresee(double work) const {
        if (work > m_left)
            throw Abandoned::TooComplex;
    }

    double left() const { return m_left; }

    /// Work is also saved by not following a chain of explosions to its end.
    void noteCutOff() { ++m_cutOffs; }
    qint64 cutOffs() const { return m_cutOffs; }

    static void checkSize(qint64 totals) {
        if (totals > mostTotals)
            throw Abandoned::TooComplex;
    }

private:
    double m_left;
    qint64 m_cutOffs = 0;
    std::stop_token m_stop;
};

} // namespace chancery::dice
