#include "core/dice/odds/Thresholds.h"

#include <set>

namespace chancery::dice {
namespace {

/// What the algebras of this file share.
struct CompoundingAlgebra {
    const Pool& pool;
    Budget& budget;

    LikelyDice compounded(const LikelyDice& exploding, const BonusThrow& bonus) const {
        return compoundedDice(exploding, bonus, pool.loss, budget);
    }
};

/// The algebra of `DieWalk` for the values that a die can have.
struct ValuesInHandful : CompoundingAlgebra {
    using Value = std::set<qint64>;

    Value oneOf(const LikelyDice& dice) const {
        budget.spend(200 * static_cast<double>(dice.size()));
        Value values;
        for (const LikelyDie& each : dice)
            values.insert(each.die.value);
        return values;
    }

    static Value noDice(double /*chance*/) { return {}; }
    static void add(Value& values, const Value& other) { values.insert(other.begin(), other.end()); }
    static Value both(Value left, const Value& right) {
        add(left, right);
        return left;
    }
    static Value chains(const Value& exploding, const Value& quiet, const BonusThrow& /*bonus*/) {
        return both(exploding, quiet);
    }
};

struct Standing {
    qint64 beyond =
        0; ///< Dice past the threshold, at the end of the cut. A handful with as many as it takes is left out.
    qint64 reaching = 0; ///< Those and the dice that equal it, counted up to the size of the cut.

    bool operator<(const Standing& other) const {
        return std::pair(beyond, reaching) < std::pair(other.beyond, other.reaching);
    }
};

/// The algebra of `DieWalk` for one threshold. It sums the dice beyond it for a keep, and the others for a drop.
struct HandfulAtThreshold : CompoundingAlgebra {
    using Value = std::map<Standing, Distribution>;

    const RankCut& cut;
    qint64 threshold;

    Value oneOf(const LikelyDice& dice) const {
        Value handful;
        for (const LikelyDie& each : dice) {
            const bool isBeyond = cut.isAtTop ? each.die.value > threshold : each.die.value < threshold;
            const Standing standing{isBeyond, isBeyond || each.die.value == threshold};
            if (standing.beyond < cut.count)
                handful[standing].add(isBeyond == cut.keeps ? pool.modifiers.score(each.die) : 0, each.chance);
        }
        return handful;
    }

    static Value noDice(double chance) {
        Value handful;
        handful[{}].add(0, chance);
        return handful;
    }

    void add(Value& handful, const Value& other) const {
        for (const auto& [standing, sums] : other)
            handful[standing].add(sums, 0, 1, budget);
    }

    Value both(const Value& left, const Value& right) const {
        constexpr double unlikelySum = 1e-30;
        budget.spend(200 + 50 * static_cast<double>(left.size() * right.size()));
        Value handful;
        for (const auto& [first, firstSums] : left) {
            for (const auto& [second, secondSums] : right) {
                const Standing standing{first.beyond + second.beyond,
                                        std::min(cut.count, first.reaching + second.reaching)};
                if (standing.beyond < cut.count)
                    handful[standing].addSum(firstSums, secondSums, budget);
            }
        }
        for (auto& entry : handful) {
            budget.spend(100 + 2 * static_cast<double>(entry.second.size()));
            entry.second.trim(unlikelySum);
        }
        std::erase_if(handful, [](const auto& entry) { return entry.second.isEmpty(); });
        return handful;
    }

    Value chains(const Value& exploding, const Value& quiet, const BonusThrow& bonus) {
        const qint64 depth = bonus.depth(pool.loss, budget);
        budget.foresee(200 * static_cast<double>(depth));
        return chainsByLength(*this, exploding, quiet, depth);
    }
};

HandfulAtThreshold::Value wholePoolAt(qint64 threshold, const Pool& pool, const QList<Step>& before, const RankCut& cut,
                                      Budget& budget) {
    HandfulAtThreshold algebra{{pool, budget}, cut, threshold};
    HandfulAtThreshold::Value all = HandfulAtThreshold::noDice(1);
    for (const PoolSource& source : pool.sources) {
        DieWalk walk(source.faces, source.own.steps + before, pool.modifiers, algebra, budget);
        all = algebra.both(all, repeatedHandful(algebra, walk.of(source.faces), source.count));
    }
    return all;
}

} // namespace

std::optional<RankCut> RankCut::of(const QList<Selection>& selections) {
    if (selections.size() != 1 || selections.first().parts() != 1)
        return std::nullopt;

    const Selection& only = selections.first();
    const qint64 count = only.keepHighest.value_or(0) + only.keepLowest.value_or(0) + only.dropHighest.value_or(0) +
                         only.dropLowest.value_or(0);
    if (count == 0)
        return std::nullopt;
    return RankCut{only.keepHighest || only.dropHighest, only.keeps(), count};
}

std::optional<RankCut> RankCut::of(const Ranks& kept, qint64 poolSize) {
    const qint64 dropped = poolSize - kept.size();
    if (kept.size() == 0 || dropped == 0 || (kept.from > 0 && kept.to < poolSize))
        return std::nullopt;
    if (kept.size() <= dropped)
        return RankCut{kept.from > 0, true, kept.size()};
    return RankCut{kept.from == 0, false, dropped};
}

Distribution totalByThresholds(const Pool& pool, const QList<Step>& before, const RankCut& cut, Budget& budget) {
    ValuesInHandful algebra{{pool, budget}};
    std::set<qint64> thresholds;
    for (const PoolSource& source : pool.sources)
        thresholds.merge(
            DieWalk(source.faces, source.own.steps + before, pool.modifiers, algebra, budget).of(source.faces));

    Distribution total;
    auto remaining = static_cast<double>(thresholds.size());
    for (const qint64 threshold : thresholds) {
        const double leftBefore = budget.left();
        const qint64 score = pool.modifiers.score({threshold, threshold});
        for (const auto& [standing, sums] : wholePoolAt(threshold, pool, before, cut, budget)) {
            const qint64 taken = cut.count - standing.beyond; // Of the dice that equal the threshold.
            if (standing.reaching == cut.count)
                total.add(sums, cut.keeps ? taken * score : -taken * score, 1, budget);
        }
        // Thresholds further from the end of the cut cost less, but seldom ten times less.
        budget.foresee((leftBefore - budget.left()) * --remaining / 10);
    }

    // A pool with fewer dice than the cut takes: they are all beyond a threshold that none can reach.
    for (const auto& entry : wholePoolAt(cut.isAtTop ? -unbounded : unbounded, pool, before, cut, budget))
        total.add(entry.second, 0, 1, budget);
    return total;
}

} // namespace chancery::dice
