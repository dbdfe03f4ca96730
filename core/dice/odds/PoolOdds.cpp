#include "core/dice/odds/PoolOdds.h"

#include "core/dice/odds/KeptDice.h"
#include "core/dice/odds/Stages.h"
#include "core/dice/odds/Thresholds.h"
#include "core/dice/odds/WholePools.h"

#include <cmath>

namespace chancery::dice {
namespace {

/// The algebra of `DieWalk` for what the dice add to the total.
struct SumOfHandful {
    using Value = Distribution;

    const Pool& pool;
    Budget& budget;

    Distribution oneOf(const LikelyDice& dice) const {
        Distribution scores;
        for (const LikelyDie& each : dice)
            scores.add(pool.modifiers.score(each.die), each.chance);
        return scores;
    }

    static Distribution noDice(double chance) {
        Distribution nothing;
        nothing.add(0, chance);
        return nothing;
    }

    void add(Distribution& sum, const Distribution& other) const { sum.add(other, 0, 1, budget); }
    Distribution both(const Distribution& left, const Distribution& right) const { return left.plus(right, budget); }
    Distribution chains(const Distribution& exploding, const Distribution& quiet, const BonusThrow& bonus) const {
        return quiet.afterChains(exploding, bonus.depth(pool.loss, budget), budget);
    }
    LikelyDice compounded(const LikelyDice& exploding, const BonusThrow& bonus) const {
        return compoundedDice(exploding, bonus, pool.loss, budget);
    }
};

class StagedOdds {
public:
    StagedOdds(const Pool& pool, const Stages& stages, Budget& budget)
        : m_pool(pool), m_stages(stages), m_budget(budget), m_sums{pool, budget},
          m_afterRanks(pool.sources.front().faces, stages.after, pool.modifiers, m_sums, budget) {}

    /// Nothing where no quick method suits.
    std::optional<Distribution> total() {
        if (m_stages.selections.isEmpty())
            return ofAllDice();
        if (std::ranges::all_of(m_pool.sources, [this](const PoolSource& source) {
                return keepsOneDie(stepsBeforeRanks(source), source.faces);
            }))
            return ofFixedPool();

        const std::optional<RankCut> cut = m_stages.after.isEmpty() ? RankCut::of(m_stages.selections) : std::nullopt;
        const PoolSource& source = m_pool.sources.front();
        std::optional<GrowingPool> growing;
        if (m_pool.sources.size() == 1 && !(cut && cut->dropsFew()))
            growing = GrowingPool::of(source.faces, stepsBeforeRanks(source), m_pool.modifiers, m_budget);
        if (growing)
            return growing->repeats ? ofChains(*growing, source.count) : ofOneRound(*growing, source.count);
        if (cut)
            return totalByThresholds(m_pool, m_stages.before, *cut, m_budget);
        return std::nullopt;
    }

private:
    QList<Step> stepsBeforeRanks(const PoolSource& source) const { return source.own.steps + m_stages.before; }

    Distribution ofAllDice() {
        Distribution sum;
        for (const PoolSource& source : m_pool.sources) {
            DieWalk walk(source.faces, stepsBeforeRanks(source) + m_stages.after, m_pool.modifiers, m_sums, m_budget);
            Distribution ofSource = walk.of(source.faces).repeated(source.count, m_budget);
            sum = sum.isEmpty() ? std::move(ofSource) : sum.plus(ofSource, m_budget);
        }
        return sum;
    }

    Distribution ofFixedPool() {
        std::vector<Distribution> values;
        values.reserve(m_pool.sources.size());
        QList<DiceGroup> groups;
        for (const PoolSource& source : m_pool.sources) {
            values.push_back(valuesOf(oneDieAfter(source.faces, stepsBeforeRanks(source), source.faces,
                                                  m_pool.modifiers, m_pool.loss, m_budget)));
            groups.append({&values.back(), source.count});
        }

        const qint64 size = sizeOf(groups);
        const Ranks kept = m_stages.kept(size);
        if (kept.size() == size)
            return ofAllDice();

        // The dynamic programme is slow with many faces, with many groups, and with many dice that are nearly all kept.
        constexpr qint64 manyFaces = 500;
        constexpr qsizetype manyGroups = 5;
        constexpr qint64 manyDice = 30;
        const std::optional<RankCut> cut = m_stages.after.isEmpty() ? RankCut::of(kept, size) : std::nullopt;
        const bool hasManyGroups = groups.size() > manyGroups;
        if (cut && cut->keeps && cut->count == 1 && (hasManyGroups || values.front().size() > manyFaces))
            return m_sums.oneOf(diceOf(extremeOf(groups, cut->isAtTop ? Operation::Max : Operation::Min)));
        if (cut && (hasManyGroups || (cut->dropsFew() && size > manyDice)))
            return totalByThresholds(m_pool, m_stages.before, *cut, m_budget);
        return select(groups);
    }

    Distribution extremeOf(const QList<DiceGroup>& groups, Operation operation) {
        Distribution extreme;
        for (const DiceGroup& group : groups) {
            Distribution power = *group.faces;
            for (qint64 left = group.count; left > 0; left /= 2) {
                if (left % 2 == 1)
                    extreme = extreme.isEmpty() ? power : extreme.combined(operation, power, m_budget);
                if (left > 1)
                    power = power.combined(operation, power, m_budget);
            }
        }
        return extreme;
    }

    Distribution worthOf(const PoolDie& kept) {
        if (m_stages.after.isEmpty())
            return Distribution::certain(m_pool.modifiers.score(kept));
        return m_afterRanks.of({{kept, 1}});
    }

    Distribution select(const QList<DiceGroup>& groups) {
        const auto worth = [this](qint64 value) { return worthOf({value, value}); };
        return totalOfKept(groups, m_stages.kept(sizeOf(groups)), worth, m_budget);
    }

    /// Each first throw that explodes brings one more die of any face.
    Distribution ofOneRound(const GrowingPool& dice, qint64 count) {
        Distribution any = dice.quiet;
        any.add(dice.exploding, 0, 1, m_budget);
        const std::vector<double> chances = binomial(count, dice.exploding.mass(), dice.quiet.mass());

        Distribution mixture;
        for (qint64 bonus = 0; bonus <= count; ++bonus) {
            if (chances[bonus] > rarePool)
                mixture.add(select({{&dice.exploding, bonus}, {&dice.quiet, count - bonus}, {&any, bonus}}), 0,
                            chances[bonus], m_budget);
        }
        return mixture;
    }

    /// Each chain ends on one quiet face, and the number of exploding faces is negative binomial.
    Distribution ofChains(const GrowingPool& dice, qint64 count) {
        m_budget.noteCutOff();
        const auto chains = static_cast<double>(count);
        const double explodes = dice.exploding.mass();
        Distribution mixture;
        double logChance = chains * std::log(dice.quiet.mass());
        for (qint64 bonus = 0;; ++bonus) {
            const double leftBefore = m_budget.left();
            m_budget.spend(100);
            const double chance = std::exp(logChance);
            if (chance > rarePool)
                mixture.add(select({{&dice.exploding, bonus}, {&dice.quiet, count}}), 0, chance, m_budget);

            const double ratio = explodes * (chains + static_cast<double>(bonus)) / static_cast<double>(bonus + 1);
            if (ratio < 1 && chance * ratio / (1 - ratio) < m_pool.loss * chains) // The ratio only falls from here.
                return mixture;
            if (ratio < 1) { // The pools to come are larger, and their chances fall no faster than this.
                const double pools = std::log(m_pool.loss * chains / chance) / std::log(explodes);
                m_budget.foresee((leftBefore - m_budget.left()) * pools / 2);
            }
            logChance += std::log(ratio);
        }
    }

    static constexpr double rarePool = 1e-30;

    const Pool& m_pool;
    const Stages& m_stages;
    Budget& m_budget;
    SumOfHandful m_sums;
    DieWalk<SumOfHandful> m_afterRanks;
};

} // namespace

Distribution totalOf(const Pool& pool, Budget& budget) {
    if (std::ranges::all_of(pool.sources, [](const PoolSource& source) { return source.count == 0; }))
        return Distribution::certain(0);

    const bool sourcesAreSimple = std::ranges::all_of(
        pool.sources, [](const PoolSource& source) { return std::ranges::all_of(source.own.steps, actsOnEachDie); });
    if (const std::optional<Stages> stages = Stages::of(pool.modifiers); stages && sourcesAreSimple) {
        if (std::optional<Distribution> total = StagedOdds(pool, *stages, budget).total())
            return std::move(*total);
    }
    return totalOfWholePools(pool, budget);
}

} // namespace chancery::dice
