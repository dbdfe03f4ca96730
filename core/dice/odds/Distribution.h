#pragma once

#include "core/dice/Expression.h"
#include "core/dice/odds/Budget.h"

#include <map>
#include <vector>

namespace chancery::dice {

struct Outcome {
    qint64 total = 0;
    double probability = 0;
};

/// Probabilities of totals, which need not add up to 1. They are held as runs of consecutive totals, so that sums of
/// dice are plain arrays while `d6*1000000` costs six numbers. Adding totals in rising order is cheapest.
class Distribution {
public:
    /// The product of two larger probabilities is never a subnormal number, which processors are slow with.
    static constexpr double negligible = 1e-150;

    static Distribution certain(qint64 total);
    /// In any order, and a total may come more than once.
    static Distribution of(std::vector<Outcome> outcomes, Budget& budget);

    bool isEmpty() const { return m_runs.empty(); }
    qint64 size() const { return m_size; }
    double mass() const;
    /// Whether some probability is further than this from 0.
    bool exceeds(double magnitude) const;
    /// In rising order, without impossible totals.
    std::vector<Outcome> outcomes() const;

    void add(qint64 total, double probability) { *cover(total, 1) += probability; }
    /// Adds `other`, with its totals moved by `shift` and its probabilities multiplied by `weight`.
    void add(const Distribution& other, qint64 shift, double weight, Budget& budget);
    /// Adds the distribution of the sum of the two.
    void addSum(const Distribution& left, const Distribution& right, Budget& budget);
    /// Leaves out the totals that are less likely than `least`.
    void trim(double least = negligible);

    Distribution negated() const;
    /// Of the sum of the two. Unless both are wide it is a direct convolution, which keeps small tails accurate.
    Distribution plus(const Distribution& other, Budget& budget) const;
    /// Of the sum of `count` independent copies.
    Distribution repeated(qint64 count, Budget& budget) const;
    /// Of this after fewer than `depth` copies of `link`, whose mass is the chance of one more.
    Distribution afterChains(const Distribution& link, qint64 depth, Budget& budget) const;
    /// For any operation that gives whole numbers.
    Distribution combined(Operation operation, const Distribution& right, Budget& budget) const;

private:
    qint64 first() const { return m_runs.begin()->first; }
    qint64 last() const { return m_runs.rbegin()->first + std::ssize(m_runs.rbegin()->second) - 1; }
    qint64 span() const { return last() - first() + 1; }
    /// Of adding this once to a distribution of so many runs.
    double workToAdd(size_t runs) const;
    /// Makes room for `count` totals in one run, and points to the first.
    double* cover(qint64 first, qint64 count);
    std::vector<double> dense() const;
    void addDense(qint64 first, const std::vector<double>& probabilities);
    void foreseeRepeats(qint64 count) const;
    Distribution extreme(bool takesHigher, const Distribution& other) const;
    Distribution ofEachPair(Operation operation, const Distribution& right, Budget& budget) const;

    std::map<qint64, std::vector<double>> m_runs;
    qint64 m_size = 0;
    qint64 m_moved = 0; ///< Numbers copied to join runs, and not yet paid for.
};

} // namespace chancery::dice
