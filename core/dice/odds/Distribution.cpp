#include "core/dice/odds/Distribution.h"

#include "core/dice/odds/Fourier.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

namespace chancery::dice {
namespace {

/// Runs closer than this are joined.
constexpr qint64 smallGap = 4;
/// The widest stretch of totals that is ever held as one array.
constexpr qint64 widestArray = 1 << 22;
/// Up to this much work a convolution is direct even where a transform would be quicker.
constexpr double cheapConvolution = 5e6;

/// Four at a time, read before any is written, which lets the compiler use vector instructions.
void addScaled(double* to, const double* from, qint64 count, double weight) {
    qint64 i = 0;
    for (; i + 4 <= count; i += 4) {
        const double first = to[i] + weight * from[i];
        const double second = to[i + 1] + weight * from[i + 1];
        const double third = to[i + 2] + weight * from[i + 2];
        const double fourth = to[i + 3] + weight * from[i + 3];
        to[i] = first;
        to[i + 1] = second;
        to[i + 2] = third;
        to[i + 3] = fourth;
    }
    for (; i < count; ++i)
        to[i] += weight * from[i];
}

qint64 wholeResult(Operation operation, qint64 left, qint64 right) {
    const std::optional<Fraction> result = apply(operation, {left}, {right});
    if (!result)
        throw Budget::Abandoned::TooGreat;
    return result->numerator;
}

} // namespace

Distribution Distribution::certain(qint64 total) {
    Distribution distribution;
    distribution.add(total, 1);
    return distribution;
}

Distribution Distribution::of(std::vector<Outcome> outcomes, Budget& budget) {
    const auto count = static_cast<double>(outcomes.size());
    budget.spend(20 * count);
    if (!std::ranges::is_sorted(outcomes, {}, &Outcome::total)) {
        budget.spend(4 * count * std::log2(count));
        std::ranges::stable_sort(outcomes, {}, &Outcome::total);
    }

    Distribution distribution;
    for (const Outcome& outcome : outcomes) {
        const size_t runs = distribution.m_runs.size();
        distribution.add(outcome.total, outcome.probability);
        if (distribution.m_runs.size() > runs)
            budget.spend(300);
    }
    return distribution;
}

double Distribution::mass() const {
    double sum = 0;
    for (const auto& run : m_runs)
        sum = std::accumulate(run.second.begin(), run.second.end(), sum);
    return sum;
}

bool Distribution::exceeds(double magnitude) const {
    for (const auto& run : m_runs) {
        if (std::ranges::any_of(run.second, [magnitude](double value) { return std::abs(value) > magnitude; }))
            return true;
    }
    return false;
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
    const bool isInLastRun = !m_runs.empty() && m_runs.rbegin()->first <= first;
    auto next = isInLastRun ? m_runs.end() : m_runs.upper_bound(first);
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

double Distribution::workToAdd(size_t runs) const {
    const auto depth = static_cast<double>(std::bit_width(runs));
    const double ofAValue = m_size > 20'000 ? 0.8 : 0.4; // A short run stays in the processor's cache.
    return ofAValue * static_cast<double>(m_size) + (25 + depth * depth) * static_cast<double>(m_runs.size());
}

void Distribution::add(const Distribution& other, qint64 shift, double weight, Budget& budget) {
    if (weight < negligible)
        return;

    const qint64 sizeBefore = m_size;
    const size_t runsBefore = m_runs.size();
    budget.spend(other.workToAdd(runsBefore));
    for (const auto& [start, values] : other.m_runs)
        addScaled(cover(start + shift, std::ssize(values)), values.data(), std::ssize(values), weight);

    const double newRuns = std::max(0.0, static_cast<double>(m_runs.size()) - static_cast<double>(runsBefore));
    budget.spend(0.5 * static_cast<double>(m_size - sizeBefore + 2 * std::exchange(m_moved, 0)) + 300 * newRuns);
}

std::vector<double> Distribution::dense() const {
    std::vector<double> probabilities(span());
    for (const auto& [start, values] : m_runs)
        std::ranges::copy(values, probabilities.begin() + (start - first()));
    return probabilities;
}

void Distribution::addDense(qint64 first, const std::vector<double>& probabilities) {
    for (qint64 i = 0; i < std::ssize(probabilities); ++i) {
        if (probabilities[i] > 0)
            add(first + i, probabilities[i]);
    }
}

void Distribution::addSum(const Distribution& left, const Distribution& right, Budget& budget) {
    if (left.isEmpty() || right.isEmpty())
        return;
    // Few long runs are added whole, once for each total of the other operand.
    if (std::pair(right.m_runs.size(), -right.m_size) > std::pair(left.m_runs.size(), -left.m_size))
        return addSum(right, left, budget);

    budget.spend(60 + 6 * static_cast<double>(left.m_size));
    const std::vector<Outcome> shifts = left.outcomes();
    const double directWork = static_cast<double>(shifts.size()) * right.workToAdd(left.m_runs.size());
    const qint64 span = left.span() + right.span() - 1;
    if (directWork > cheapConvolution && span <= widestArray && fourierWork(span) < directWork) {
        budget.spend(fourierWork(span));
        return addDense(left.first() + right.first(), fourierConvolution(left.dense(), right.dense()));
    }

    budget.foresee(directWork);
    for (const Outcome& shift : shifts)
        add(right, shift.total, shift.probability, budget);
}

void Distribution::trim(double least) {
    qint64 totals = 0;
    m_size = 0;
    for (auto run = m_runs.begin(); run != m_runs.end();) {
        std::vector<double>& values = run->second;
        for (double& value : values) {
            value = value < least ? 0 : value;
            totals += value > 0;
        }

        while (!values.empty() && values.back() == 0)
            values.pop_back();
        const qint64 leading = std::ranges::find_if(values, [](double value) { return value > 0; }) - values.begin();
        values.erase(values.begin(), values.begin() + leading);
        m_size += std::ssize(values);
        if (values.empty()) {
            run = m_runs.erase(run);
        } else if (leading > 0) {
            auto moved = m_runs.extract(run++);
            moved.key() += leading;
            m_runs.insert(run, std::move(moved));
        } else {
            ++run;
        }
    }
    Budget::checkSize(totals);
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
    Distribution sum;
    sum.addSum(*this, other, budget);
    budget.spend(2 * static_cast<double>(sum.m_size));
    sum.trim();
    return sum;
}

// Whatever the method, a sum has totals within six standard deviations on either side.
void Distribution::foreseeRepeats(qint64 count) const {
    if (m_runs.size() != 1 || m_size * count <= Budget::mostTotals)
        return;

    double mean = 0;
    double meanSquare = 0;
    const std::vector<double>& values = m_runs.begin()->second;
    for (qint64 i = 0; i < m_size; ++i) {
        mean += values[i] * static_cast<double>(i);
        meanSquare += values[i] * static_cast<double>(i * i);
    }
    const double spread = std::sqrt(std::max(0.0, meanSquare - mean * mean) * static_cast<double>(count));
    Budget::checkSize(static_cast<qint64>(12 * spread));
}

Distribution Distribution::repeated(qint64 count, Budget& budget) const {
    if (count <= 1)
        return count == 1 ? *this : certain(0);

    foreseeRepeats(count);
    const Distribution half = repeated(count / 2, budget);
    const Distribution doubled = half.plus(half, budget);
    return count % 2 == 0 ? doubled : doubled.plus(*this, budget);
}

Distribution Distribution::afterChains(const Distribution& link, qint64 depth, Budget& budget) const {
    const auto links = static_cast<double>(depth);
    const auto width = static_cast<double>(link.m_size);
    const double workOneByOne = 300 * links + links * width * (links * (width - 1) / 2 + static_cast<double>(m_size));
    Distribution chains = *this;
    if (workOneByOne <= cheapConvolution) {
        Distribution longest = *this;
        for (qint64 length = 1; length < depth; ++length) {
            longest = longest.plus(link, budget);
            chains.add(longest, 0, 1, budget);
        }
        return chains;
    }

    // Long chains of wide links leave no gaps between their totals.
    if (link.m_runs.size() == 1 && link.m_size > 1)
        Budget::checkSize(std::min(link.m_size, link.last()) * (depth / 8));

    // 1 + x + x² + x³ is (1 + x)(1 + x²), and so on.
    Distribution power = link;
    for (qint64 length = 1; length < depth; length *= 2) {
        chains.add(chains.plus(power, budget), 0, 1, budget);
        if (2 * length < depth)
            power = power.plus(power, budget);
    }
    return chains;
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

Distribution Distribution::ofEachPair(Operation operation, const Distribution& right, Budget& budget) const {
    constexpr double workOfAPair = 12;
    const std::vector<Outcome> firsts = outcomes();
    const std::vector<Outcome> seconds = right.outcomes();
    const double pairs = static_cast<double>(firsts.size()) * static_cast<double>(seconds.size());
    budget.spend(workOfAPair * pairs);

    // A test or a remainder lies within these. A product or a quotient is at its extremes where the operands are.
    qint64 least = std::min<qint64>(0, seconds.front().total);
    qint64 most = std::max<qint64>(1, seconds.back().total);
    if (operation == Operation::Multiply || operation == Operation::DivideDown) {
        const auto corners = {wholeResult(operation, firsts.front().total, seconds.front().total),
                              wholeResult(operation, firsts.front().total, seconds.back().total),
                              wholeResult(operation, firsts.back().total, seconds.front().total),
                              wholeResult(operation, firsts.back().total, seconds.back().total)};
        least = std::min(corners);
        most = std::max(corners);
    }

    const bool fitsArray = most - least < widestArray && static_cast<double>(most - least) < 8 * pairs;
    if (!fitsArray)
        budget.foresee(4 * pairs * std::log2(pairs));
    if (!fitsArray && pairs > 4.0 * widestArray)
        throw Budget::Abandoned::TooComplex;
    std::vector<double> array(fitsArray ? most - least + 1 : 0);
    std::vector<Outcome> results;
    for (const Outcome& one : firsts) {
        budget.spend(0); // Notices a request to stop.
        for (const Outcome& other : seconds) {
            const qint64 total = wholeResult(operation, one.total, other.total);
            if (fitsArray)
                array[total - least] += one.probability * other.probability;
            else
                results.push_back({total, one.probability * other.probability});
        }
    }
    for (qint64 i = 0; i < std::ssize(array); ++i) {
        if (array[i] > 0)
            results.push_back({least + i, array[i]});
    }

    Distribution all = of(std::move(results), budget);
    all.trim();
    return all;
}

Distribution Distribution::combined(Operation operation, const Distribution& right, Budget& budget) const {
    if (operation == Operation::Max || operation == Operation::Min) {
        budget.spend(3 * (workToAdd(m_runs.size()) + right.workToAdd(right.m_runs.size())) +
                     50 * static_cast<double>(m_size + right.m_size));
        return extreme(operation == Operation::Max, right);
    }
    if (isTest(operation))
        return plus(right.negated(), budget).ofEachPair(operation, certain(0), budget);
    if (operation != Operation::Add && operation != Operation::Subtract)
        return ofEachPair(operation, right, budget);

    Distribution sum = plus(operation == Operation::Add ? right : right.negated(), budget);
    if (sum.first() < -limits::value || sum.last() > limits::value)
        throw Budget::Abandoned::TooGreat;
    return sum;
}

} // namespace chancery::dice
