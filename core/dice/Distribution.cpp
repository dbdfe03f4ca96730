#include "core/dice/Distribution.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <numeric>

namespace chancery::dice {
namespace {

/// The product of two larger probabilities is never a subnormal number, which processors are slow with.
constexpr double negligible = 1e-150;
/// Runs closer than this are joined.
constexpr qint64 smallGap = 4;
/// What finding a run costs, in multiplications.
constexpr double costOfARun = 40;

} // namespace

void Budget::spend(double multiplications) {
    if (m_stop.stop_requested())
        throw Abandoned::Stopped;
    foresee(multiplications);
    m_spent += multiplications;
}

void Budget::foresee(double multiplications) const {
    if (m_spent + multiplications > mostMultiplications)
        throw Abandoned::TooComplex;
}

void Budget::checkSize(qint64 totals) {
    if (totals > mostTotals)
        throw Abandoned::TooComplex;
}

Distribution Distribution::certain(qint64 total) {
    Distribution distribution;
    distribution.add(total, 1);
    return distribution;
}

double Distribution::mass() const {
    double sum = 0;
    for (const auto& run : m_runs)
        sum = std::accumulate(run.second.begin(), run.second.end(), sum);
    return sum;
}

std::vector<Outcome> Distribution::outcomes() const {
    std::vector<Outcome> list;
    for (const auto& [first, values] : m_runs) {
        for (qint64 i = 0; i < std::ssize(values); ++i) {
            if (values[i] > 0)
                list.push_back({first + i, values[i]});
        }
    }
    return list;
}

double* Distribution::cover(qint64 first, qint64 count) {
    auto next = m_runs.upper_bound(first);
    auto run = next == m_runs.begin() ? m_runs.end() : std::prev(next);
    if (run == m_runs.end() || run->first + std::ssize(run->second) + smallGap < first)
        run = m_runs.emplace_hint(next, first, std::vector<double>());
    std::vector<double>& values = run->second;
    if (const qint64 needed = first + count - run->first; needed > std::ssize(values)) {
        m_size -= std::ssize(values);
        values.resize(needed);
        for (; next != m_runs.end() && next->first < first + count + smallGap; next = m_runs.erase(next)) {
            const qint64 offset = next->first - run->first;
            values.resize(std::max<qint64>(std::ssize(values), offset + std::ssize(next->second)));
            std::copy(next->second.begin(), next->second.end(), values.begin() + offset);
            m_size -= std::ssize(next->second);
            m_moved += std::ssize(next->second);
        }
        m_size += std::ssize(values);
        Budget::checkSize(m_size / (smallGap + 1)); // The gaps inside runs are not totals.
    }
    return values.data() + (first - run->first);
}

void Distribution::add(const Distribution& other, qint64 shift, double weight, Budget& budget) {
    if (weight < negligible)
        return;
    budget.spend(static_cast<double>(other.m_size + std::exchange(m_moved, 0)) +
                 costOfARun * static_cast<double>(other.m_runs.size()));
    for (const auto& [first, values] : other.m_runs) {
        const qint64 count = std::ssize(values);
        const double* from = values.data();
        double* to = cover(first + shift, count);
        for (qint64 i = 0; i < count; ++i)
            to[i] += weight * from[i];
    }
}

void Distribution::trim() {
    Distribution kept;
    qint64 totals = 0;
    for (auto& [first, values] : m_runs) {
        std::replace_if(
            values.begin(), values.end(), [](double value) { return value < negligible; }, 0.0);
        const auto isPossible = [](double value) { return value > 0; };
        const auto begin = std::find_if(values.begin(), values.end(), isPossible);
        const auto end = std::find_if(values.rbegin(), values.rend(), isPossible).base();
        totals += std::count_if(values.begin(), values.end(), isPossible);
        if (begin < end)
            std::copy(begin, end, kept.cover(first + (begin - values.begin()), end - begin));
    }
    Budget::checkSize(totals);
    *this = std::move(kept);
}

Distribution Distribution::negated() const {
    Distribution mirror;
    for (auto run = m_runs.rbegin(); run != m_runs.rend(); ++run) {
        const qint64 count = std::ssize(run->second);
        std::copy(run->second.rbegin(), run->second.rend(), mirror.cover(-(run->first + count - 1), count));
    }
    return mirror;
}

Distribution Distribution::plus(const Distribution& other, Budget& budget) const {
    // Few long runs are added whole, once for each total of the other operand.
    if (std::pair(other.m_runs.size(), -other.m_size) > std::pair(m_runs.size(), -m_size))
        return other.plus(*this, budget);
    const std::vector<Outcome> shifts = outcomes();
    budget.foresee(static_cast<double>(shifts.size()) *
                   (static_cast<double>(other.m_size) + costOfARun * static_cast<double>(other.m_runs.size())));
    Distribution sum;
    for (const Outcome& shift : shifts)
        sum.add(other, shift.total, shift.probability, budget);
    sum.trim();
    return sum;
}

Distribution Distribution::repeated(qint64 count, Budget& budget) const {
    if (count <= 1)
        return count == 1 ? *this : certain(0);
    const Distribution half = repeated(count / 2, budget);
    const Distribution doubled = half.plus(half, budget);
    return count % 2 == 0 ? doubled : doubled.plus(*this, budget);
}

Distribution Distribution::extreme(bool takesHigher, const Distribution& other) const {
    if (!takesHigher)
        return negated().extreme(true, other.negated()).negated();
    const std::array lists{outcomes(), other.outcomes()};
    std::array<size_t, 2> next{};
    std::array<double, 2> passed{};
    Distribution highest;
    while (next[0] < lists[0].size() || next[1] < lists[1].size()) {
        const size_t side = next[0] == lists[0].size() ||
                            (next[1] < lists[1].size() && lists[1][next[1]].total < lists[0][next[0]].total);
        const Outcome& outcome = lists[side][next[side]++];
        highest.add(outcome.total, outcome.probability * passed[1 - side]);
        passed[side] += outcome.probability;
    }
    highest.trim();
    return highest;
}

Distribution Distribution::combined(Operation operation, const Distribution& right, Budget& budget) const {
    if (operation == Operation::Max || operation == Operation::Min)
        return extreme(operation == Operation::Max, right);
    if (operation == Operation::Add || operation == Operation::Subtract) {
        Distribution sum = plus(operation == Operation::Add ? right : right.negated(), budget);
        if (const auto last = sum.m_runs.rbegin();
            sum.m_runs.begin()->first < -limits::value || last->first + std::ssize(last->second) - 1 > limits::value)
            throw Budget::Abandoned::TooGreat;
        return sum;
    }
    const std::vector<Outcome> firsts = outcomes();
    const std::vector<Outcome> seconds = right.outcomes();
    const double costOfARow = costOfARun * static_cast<double>(seconds.size());
    budget.foresee(costOfARow * static_cast<double>(firsts.size()));
    QHash<qint64, double> results;
    for (const Outcome& first : firsts) {
        budget.spend(costOfARow);
        for (const Outcome& second : seconds) {
            const std::optional<qint64> total = apply(operation, first.total, second.total);
            if (!total)
                throw Budget::Abandoned::TooGreat;
            results[*total] += first.probability * second.probability;
        }
        Budget::checkSize(results.size());
    }
    QList<qint64> totals = results.keys();
    std::sort(totals.begin(), totals.end());
    Distribution all;
    for (const qint64 total : std::as_const(totals))
        all.add(total, results.value(total));
    all.trim();
    return all;
}

} // namespace chancery::dice
