#include "core/dice/odds/KeptDice.h"

#include <QVarLengthArray>

#include <algorithm>
#include <numeric>

namespace chancery::dice {
namespace {

/// Far below the accuracy promised, even summed over every transition.
constexpr double unlikely = 1e-40;

/// One face of one group.
struct FaceStep {
    qint64 face = 0;
    qsizetype group = 0;
    double probability = 0;
    double stillToCome = 0; ///< The probability of the group's later faces.
};

std::vector<FaceStep> faceSteps(const QList<DiceGroup>& pool, bool fromTop) {
    std::vector<FaceStep> steps;
    for (qsizetype group = 0; group < pool.size(); ++group) {
        for (const Outcome& outcome : pool[group].count > 0 ? pool[group].faces->outcomes() : std::vector<Outcome>())
            steps.push_back({outcome.total, group, outcome.probability});
    }
    std::stable_sort(steps.begin(), steps.end(), [fromTop](const FaceStep& a, const FaceStep& b) {
        return fromTop ? a.face > b.face : a.face < b.face;
    });
    std::vector<double> later(pool.size());
    for (auto step = steps.rbegin(); step != steps.rend(); ++step)
        step->stillToCome = std::exchange(later[step->group], later[step->group] + step->probability);
    return steps;
}

/// After how many steps so many dice have been placed, on average.
qint64 stepsToFill(const std::vector<FaceStep>& steps, const QList<DiceGroup>& pool, qint64 dice) {
    std::vector<double> dicePerChance;
    for (const DiceGroup& group : pool)
        dicePerChance.push_back(static_cast<double>(group.count) / group.faces->mass());

    double placed = 0;
    qint64 taken = 0;
    for (; taken < std::ssize(steps) && placed < static_cast<double>(dice); ++taken)
        placed += steps[taken].probability * dicePerChance[steps[taken].group];
    return taken;
}

class RankFiller {
public:
    RankFiller(const QList<DiceGroup>& pool, const Ranks& kept, Budget& budget)
        : m_pool(pool), m_kept(kept), m_budget(budget) {
        Placed none(pool.size());
        std::fill(none.begin(), none.end(), 0);
        m_open[none] = Distribution::certain(0);
    }

    /// The dice that show this face take the next ranks.
    void place(const FaceStep& step, const Distribution& worth) {
        m_plainWorth = worth.size() == 1 ? std::optional(worth.outcomes().front().total) : std::nullopt;
        if (!m_plainWorth)
            m_worths = {Distribution::certain(0), worth};
        m_budget.spend(500);
        States next;
        for (const auto& [placed, totals] : m_open) {
            const qint64 rank = std::accumulate(placed.begin(), placed.end(), qint64(0));
            const qint64 unplaced = m_pool[step.group].count - placed[step.group];
            const qint64 toFinish = m_kept.to - rank;
            m_budget.spend(300 + 4 * static_cast<double>(unplaced));
            const std::vector<double> chances = binomial(unplaced, step.probability, step.stillToCome);
            for (qint64 shown = 0; shown <= std::min(unplaced, toFinish - 1); ++shown) {
                if (chances[shown] <= unlikely)
                    continue;
                m_budget.spend(40 + 15 * static_cast<double>(placed.size()));
                Placed after = placed;
                after[step.group] += shown;
                addKept(next[after], totals, m_kept.overlap(rank, shown), chances[shown]);
            }
            if (unplaced >= toFinish)
                addKept(m_finished, totals, m_kept.overlap(rank, toFinish),
                        std::accumulate(chances.begin() + toFinish, chances.end(), 0.0));
        }
        std::erase_if(next, [](const auto& state) { return !state.second.exceeds(unlikely); });
        qint64 held = 0;
        for (const auto& state : next)
            held += state.second.size();
        Budget::checkSize(held / mostStatesInFull);
        m_open = std::move(next);
    }

    bool isFinished() const { return m_open.empty(); }
    const Distribution& finished() const { return m_finished; }

private:
    /// Bounds the memory of all states together.
    static constexpr qint64 mostStatesInFull = 16;

    using Placed = QVarLengthArray<qint64, 3>;
    /// The fullest first: their totals begin lowest, so that the totals added after them only extend a run.
    using States = std::map<Placed, Distribution, std::greater<>>;

    void addKept(Distribution& target, const Distribution& totals, qint64 dice, double chance) {
        if (m_plainWorth)
            return target.add(totals, dice * *m_plainWorth, chance, m_budget);
        while (std::ssize(m_worths) <= dice)
            m_worths.push_back(m_worths.back().plus(m_worths[1], m_budget));
        target.add(totals.plus(m_worths[dice], m_budget), 0, chance, m_budget);
    }

    const QList<DiceGroup>& m_pool;
    Ranks m_kept;
    Budget& m_budget;
    States m_open; ///< By the number of dice placed from each group, until the last kept rank is filled.
    Distribution m_finished;
    std::optional<qint64> m_plainWorth;
    std::vector<Distribution> m_worths; ///< Of 0, 1, 2… dice on the current face.
};

} // namespace

Distribution totalOfKept(const QList<DiceGroup>& pool, const Ranks& kept, const FaceWorth& worth, Budget& budget) {
    const qint64 size = sizeOf(pool);
    if (kept.size() == 0)
        return Distribution::certain(0);

    // Start from the end that fills the kept ranks sooner. From the top, totals are negated so that they still rise.
    const bool fromTop = size - kept.from < kept.to;
    RankFiller filler(pool, fromTop ? Ranks{size - kept.to, size - kept.from} : kept, budget);
    const std::vector<FaceStep> steps = faceSteps(pool, fromTop);
    budget.spend(100 * static_cast<double>(steps.size()));
    qint64 stepsLeft = stepsToFill(steps, pool, fromTop ? size - kept.from : kept.to);
    for (const FaceStep& step : steps) {
        const double leftBefore = budget.left();
        filler.place(step, fromTop ? worth(step.face).negated() : worth(step.face));
        if (filler.isFinished())
            break;
        // Until the ranks are filled, the totals only widen, so the steps to come will be no cheaper.
        budget.foresee((leftBefore - budget.left()) * static_cast<double>(--stepsLeft) / 2);
    }
    return fromTop ? filler.finished().negated() : filler.finished();
}

qint64 sizeOf(const QList<DiceGroup>& pool) {
    qint64 size = 0;
    for (const DiceGroup& group : pool)
        size += group.count;
    return size;
}

// Outwards from the likeliest count, so that nothing overflows, and then scaled to 1.
std::vector<double> binomial(qint64 trials, double success, double failure) {
    std::vector<double> chances(trials + 1);
    const auto count = static_cast<double>(trials);
    const qint64 mode = std::min(trials, static_cast<qint64>((count + 1) * (success / (success + failure))));
    chances[mode] = 1;
    for (qint64 k = mode; k < trials && chances[k] > unlikely; ++k)
        chances[k + 1] = chances[k] * static_cast<double>(trials - k) / static_cast<double>(k + 1) * success / failure;
    for (qint64 k = mode; k > 0 && chances[k] > unlikely; --k)
        chances[k - 1] = chances[k] * static_cast<double>(k) / static_cast<double>(trials - k + 1) * failure / success;
    const double sum = std::accumulate(chances.begin(), chances.end(), 0.0);
    for (double& chance : chances)
        chance /= sum;
    return chances;
}

} // namespace chancery::dice
