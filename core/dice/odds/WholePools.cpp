#include "core/dice/odds/WholePools.h"

namespace chancery::dice {
namespace {

using SortedPool = std::vector<PoolDie>;
using LikelyPools = std::map<SortedPool, double>;

/// The algebra of `DieWalk` that forgets nothing but the order.
struct EveryHandful {
    using Value = LikelyPools;

    /// No budget pays for enough pools this rare to matter.
    static constexpr double rare = 1e-22;

    double loss;
    Budget& budget;

    void include(LikelyPools& pools, SortedPool pool, double chance) const {
        constexpr size_t poolsInCache = 20'000;
        budget.spend((pools.size() > poolsInCache ? 900 : 300) + 40 * static_cast<double>(pool.size()));
        if (chance > rare)
            pools[std::move(pool)] += chance;
        Budget::checkSize(std::ssize(pools));
    }

    LikelyPools oneOf(const LikelyDice& dice) const {
        LikelyPools pools;
        for (const LikelyDie& each : dice)
            include(pools, {each.die}, each.chance);
        return pools;
    }

    static LikelyPools noDice(double chance) { return {{SortedPool(), chance}}; }

    void add(LikelyPools& pools, const LikelyPools& other) const {
        for (const auto& [pool, chance] : other)
            include(pools, pool, chance);
    }

    LikelyPools both(const LikelyPools& left, const LikelyPools& right) const {
        budget.foresee(300 * static_cast<double>(left.size()) * static_cast<double>(right.size()));
        budget.spend(50);
        LikelyPools pools;
        for (const auto& [first, firstChance] : left) {
            for (const auto& [second, secondChance] : right) {
                SortedPool merged(first.size() + second.size());
                std::merge(first.begin(), first.end(), second.begin(), second.end(), merged.begin());
                include(pools, std::move(merged), firstChance * secondChance);
            }
        }
        return pools;
    }

    LikelyPools chains(const LikelyPools& exploding, const LikelyPools& quiet, const BonusThrow& bonus) {
        return chainsByLength(*this, exploding, quiet, bonus.depth(loss, budget));
    }
    LikelyDice compounded(const LikelyDice& exploding, const BonusThrow& bonus) const {
        return compoundedDice(exploding, bonus, loss, budget);
    }
};

/// Takes the pools of one source, or of a whole group, through some modifiers.
class PoolFollower {
public:
    PoolFollower(const LikelyDice& faces, const Modifiers& modifiers, EveryHandful& algebra)
        : m_faces(faces), m_modifiers(modifiers), m_algebra(algebra) {}

    LikelyPools ofFreshDice(qint64 count) {
        const QList<Step>& steps = m_modifiers.steps;
        const qsizetype leading = std::ranges::find_if_not(steps, actsOnEachDie) - steps.begin();
        const LikelyPools one =
            DieWalk(m_faces, steps.first(leading), m_modifiers, m_algebra, m_algebra.budget).of(m_faces);

        // Which die repeats another depends on their order, which is known only while they are added one by one.
        const Unique* unique = leading < steps.size() ? std::get_if<Unique>(&steps[leading]) : nullptr;
        const Modifiers earlier{steps.first(leading)};
        if (unique && earlier.has<Explosion>())
            throw Budget::Abandoned::TooComplex;
        LikelyPools pools = EveryHandful::noDice(1);
        for (qint64 i = 0; i < count; ++i)
            pools = unique ? withDifferentDie(pools, one, *unique) : m_algebra.both(pools, one);
        return after(std::move(pools), steps.mid(unique ? leading + 1 : leading));
    }

    LikelyPools after(LikelyPools pools, const QList<Step>& steps) {
        for (const Step& step : steps)
            pools = actsOnEachDie(step) ? afterEachDie(pools, step) : afterWholePool(pools, step);
        return pools;
    }

    LikelyPools operator()(const Reroll& reroll, const SortedPool& pool) const {
        SortedPool others = part(pool, reroll.dice, false);
        const size_t rerolled = pool.size() - others.size();
        LikelyPools pools{{std::move(others), 1}};
        for (size_t i = 0; i < rerolled; ++i)
            pools = m_algebra.both(pools, m_algebra.oneOf(m_faces));
        return pools;
    }

    LikelyPools operator()(const Explosion& single, const SortedPool& pool) const {
        const LikelyPools same{{pool, 1}};
        return part(pool, single.dice, true).empty() ? same : m_algebra.both(same, m_algebra.oneOf(m_faces));
    }

    LikelyPools operator()(const Selection& selection, const SortedPool& pool) const {
        const Ranks kept = selection.kept(std::ssize(pool));
        return {{SortedPool(pool.begin() + kept.from, pool.begin() + kept.to), 1}};
    }

    LikelyPools operator()(const Filter& filter, const SortedPool& pool) const {
        return {{part(pool, filter.dice, filter.keeps), 1}};
    }

    template <class Other>
    LikelyPools operator()(const Other& /*step*/, const SortedPool& /*pool*/) const {
        throw Budget::Abandoned::TooComplex;
    }

private:
    SortedPool part(const SortedPool& pool, const Pick& pick, bool wantsPicked) const {
        m_algebra.budget.spend(300);
        const std::vector<bool> isPicked = m_modifiers.picked(pick, pool);
        SortedPool dice;
        for (size_t i = 0; i < pool.size(); ++i) {
            if (isPicked[i] == wantsPicked)
                dice.push_back(pool[i]);
        }
        return dice;
    }

    LikelyPools afterWholePool(const LikelyPools& pools, const Step& step) const {
        LikelyPools next;
        for (const auto& entry : pools) {
            const LikelyPools results = std::visit([&](const auto& kind) { return (*this)(kind, entry.first); }, step);
            for (const auto& [result, chance] : results)
                m_algebra.include(next, result, chance * entry.second);
        }
        return next;
    }

    LikelyPools afterEachDie(const LikelyPools& pools, const Step& step) const {
        DieWalk walk(m_faces, {step}, m_modifiers, m_algebra, m_algebra.budget);
        std::map<PoolDie, LikelyPools> fates;
        LikelyPools next;
        for (const auto& [pool, chance] : pools) {
            LikelyPools results = EveryHandful::noDice(chance);
            for (const PoolDie& die : pool) {
                if (!fates.contains(die))
                    fates[die] = walk.of({{die, 1}});
                results = m_algebra.both(results, fates[die]);
            }
            m_algebra.add(next, results);
        }
        return next;
    }

    LikelyPools withDifferentDie(const LikelyPools& pools, const LikelyPools& one, const Unique& unique) const {
        LikelyPools next;
        for (const auto& entry : pools) {
            const SortedPool& earlier = entry.first;
            Reroll again{.repeats = unique.repeats};
            for (const PoolDie& die : earlier) {
                if (unique.covers(die.value))
                    again.dice.when.anyOf.append({Relation::Equal, die.value});
            }

            LikelyDice first;
            for (const auto& [thrown, chance] : one)
                first.push_back({thrown.front(), chance});
            const LikelyPools standing = DieWalk(m_faces, {again}, m_modifiers, m_algebra, m_algebra.budget).of(first);
            m_algebra.add(next, m_algebra.both({entry}, standing));
        }
        return next;
    }

    const LikelyDice& m_faces;
    const Modifiers& m_modifiers;
    EveryHandful& m_algebra;
};

} // namespace

Distribution totalOfWholePools(const Pool& pool, Budget& budget) {
    EveryHandful algebra{pool.loss, budget};
    const PoolSource& first = pool.sources.front();
    PoolFollower follower(first.faces, pool.modifiers, algebra);

    LikelyPools pools = EveryHandful::noDice(1);
    if (pool.sources.size() == 1 && first.own.steps.isEmpty()) {
        pools = follower.ofFreshDice(first.count);
    } else {
        for (const PoolSource& source : pool.sources)
            pools = algebra.both(pools, PoolFollower(source.faces, source.own, algebra).ofFreshDice(source.count));
        pools = follower.after(std::move(pools), pool.modifiers.steps);
    }

    std::vector<Outcome> totals;
    for (const auto& [dice, chance] : pools) {
        totals.push_back({0, chance});
        for (const PoolDie& die : dice)
            totals.back().total += pool.modifiers.score(die);
    }
    return Distribution::of(std::move(totals), budget);
}

} // namespace chancery::dice
