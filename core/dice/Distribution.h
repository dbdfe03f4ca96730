#pragma once

#include "core/dice/Expression.h"

#include <map>
#include <stop_token>
#include <vector>

namespace chancery::dice {

/// Counts the work of one calculation, and ends it by throwing `Abandoned`. `odds` catches that.
class Budget {
public:
    enum class Abandoned { TooComplex, TooGreat, Stopped };

    static constexpr double mostMultiplications = 1e10;
    static constexpr qint64 mostTotals = 1'000'000;

    explicit Budget(std::stop_token stop) : m_stop(std::move(stop)) {}

    void spend(double multiplications);
    /// Refuses work that is sure to be too much, before any of it is done.
    void foresee(double multiplications) const;
    static void checkSize(qint64 totals);

private:
    std::stop_token m_stop;
    double m_spent = 0;
};

struct Outcome {
    qint64 total = 0;
    double probability = 0;
};

/// Probabilities of totals, which need not add up to 1. They are held as runs of consecutive totals, so that sums of
/// dice are plain arrays while `d6*1000000` costs six numbers. Adding totals in rising order is cheapest.
class Distribution {
public:
    static Distribution certain(qint64 total);

    bool isEmpty() const { return m_runs.empty(); }
    qint64 size() const { return m_size; }
    double mass() const;
    /// In rising order, without impossible totals.
    std::vector<Outcome> outcomes() const;

    void add(qint64 total, double probability) { *cover(total, 1) += probability; }
    /// Adds `other`, with its totals moved by `shift` and its probabilities multiplied by `weight`.
    void add(const Distribution& other, qint64 shift, double weight, Budget& budget);

    Distribution negated() const;
    /// Of the sum of the two: a direct convolution, which keeps small tails accurate.
    Distribution plus(const Distribution& other, Budget& budget) const;
    /// Of the sum of `count` independent copies.
    Distribution repeated(qint64 count, Budget& budget) const;
    Distribution combined(Operation operation, const Distribution& right, Budget& budget) const;

private:
    /// Makes room for `count` totals in one run, and points to the first.
    double* cover(qint64 first, qint64 count);
    void trim();
    Distribution extreme(bool takesHigher, const Distribution& other) const;

    std::map<qint64, std::vector<double>> m_runs;
    qint64 m_size = 0;
    qint64 m_moved = 0; ///< Numbers copied to join runs, and not yet paid for.
};

} // namespace chancery::dice
