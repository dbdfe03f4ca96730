#include "core/dice/odds/PoolBounds.h"

#include "core/dice/odds/DieWalk.h"
#include "core/dice/odds/Stages.h"

#include <cmath>
#include <numeric>

namespace chancery::dice {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

/// What each step may do to a pool, at the most.
struct OutlineAfterStep {
    PoolOutline& pool;

    void operator()(const Reroll& /*reroll*/) const { pool.values.include(pool.faces); }
    void operator()(const Unique& /*unique*/) const { pool.values.include(pool.faces); }

    void operator()(const Filter& filter) const {
        pool.size.least.value = 0;
        if (filter.keeps && !filter.dice.when.isSet())
            pool.size.most.value =
                std::min(pool.size.most.value, static_cast<double>(filter.dice.highest + filter.dice.lowest));
    }

    void operator()(const Explosion& explosion) const {
        pool.values.include(pool.faces);
        pool.values.least.value -= explosion.penetrates;
        double& most = pool.size.most.value;
        if (explosion.compounds())
            pool.values.most.value = endless;
        else if (explosion.repeats() && most > 0)
            most = endless;
        else
            most *= 2;
    }

    void operator()(const Clamp& clamp) const {
        for (Bounds::End* end : {&pool.values.least, &pool.values.most}) {
            end->value = std::max(end->value, static_cast<double>(clamp.least));
            if (clamp.most < unbounded)
                end->value = std::min(end->value, static_cast<double>(clamp.most));
        }
    }

    void operator()(const Selection& selection) const {
        const double drops = static_cast<double>(selection.dropHighest.value_or(0) + selection.dropLowest.value_or(0));
        double& most = pool.size.most.value;
        double& least = pool.size.least.value;
        if (selection.keeps()) {
            const qint64 kept =
                std::min(selection.keepHighest.value_or(unbounded), selection.keepLowest.value_or(unbounded));
            most = std::min(most, static_cast<double>(kept));
            least = selection.parts() > 1 ? 0 : std::min(least, static_cast<double>(kept));
        } else {
            most = std::max(0.0, most - drops);
            least = std::max(0.0, least - drops);
        }
    }
};

/// Whether any number of `exploding` values and one of `quiet` add up to `target`. For each remainder modulo the
/// lowest exploding value this finds the least sum that has it (the round-robin method of Böcker and Lipták).
bool canAddUpTo(QList<qint64> exploding, const QList<qint64>& quiet, qint64 target) {
    constexpr qint64 mostWork = 4'000'000;
    const qint64 modulus = exploding.isEmpty() ? unbounded : std::ranges::min(exploding);
    exploding.removeAll(modulus);
    if (exploding.isEmpty())
        return std::ranges::any_of(quiet,
                                   [=](qint64 face) { return face <= target && (target - face) % modulus == 0; });
    if (modulus * exploding.size() > mostWork) // So many sums that they leave hardly a gap.
        return !quiet.isEmpty();
    std::vector<qint64> least(modulus, unbounded);
    least[0] = 0;
    for (const qint64 face : std::as_const(exploding)) {
        const qint64 cycles = std::gcd(face, modulus);
        for (qint64 start = 0; start < cycles; ++start) {
            for (qint64 at = start, steps = 2 * modulus / cycles; steps > 0; --steps) {
                const qint64 next = (at + face) % modulus;
                least[next] = std::min(least[next], least[at] + face);
                at = next;
            }
        }
    }
    return std::ranges::any_of(
        quiet, [&](qint64 face) { return face <= target && least[(target - face) % modulus] <= target - face; });
}

/// The algebra of `DieWalk` for bounds. It needs only the landmark faces.
class BoundsOfHandful {
public:
    using Value = Bounds;

    BoundsOfHandful(const Die& die, const Modifiers& modifiers) : m_die(die), m_modifiers(modifiers) {}

    Bounds oneOf(const LikelyDice& dice) const {
        Bounds bounds;
        for (const LikelyDie& each : dice) {
            const qint64 score = m_modifiers.score(each.die);
            bounds.include(Bounds::exactly(score == unbounded ? endless : static_cast<double>(score)));
        }
        return bounds;
    }

    static Bounds noDice(double /*chance*/) { return Bounds::exactly(0); }
    static void add(Bounds& bounds, const Bounds& other) { bounds.include(other); }
    static Bounds both(const Bounds& left, const Bounds& right) { return left.combined(Operation::Add, right); }

    static Bounds chains(const Bounds& exploding, Bounds quiet, const BonusThrow& /*bonus*/) {
        if (exploding.most.value > 0)
            quiet.most.value = endless;
        if (exploding.least.value < 0)
            quiet.least.value = -endless;
        return quiet;
    }

    /// The least of them, one beyond every number, and the one that a count asks for, if it can be made.
    LikelyDice compounded(const LikelyDice& exploding, const BonusThrow& bonus) const {
        const auto lowestOf = [](const LikelyDice& dice) { return valuesOf(dice).outcomes().front().total; };
        QList<qint64> values{lowestOf(exploding) + lowestOf(bonus.quiet), unbounded};
        const Count count = m_modifiers.count.value_or(Count());
        for (const Comparison& comparison : count.success.anyOf) {
            if (comparison.relation == Relation::Equal && canCompoundTo(comparison.number))
                values << comparison.number;
        }

        LikelyDice dice;
        for (const qint64 value : std::as_const(values))
            dice.push_back({{value, value}, 1});
        return dice;
    }

private:
    bool canCompoundTo(qint64 target) const {
        const auto found = std::ranges::find_if(
            m_modifiers.steps, [](const Step& step) { return std::holds_alternative<Explosion>(step); });
        const auto& explosion = std::get<Explosion>(*found);
        QList<qint64> exploding;
        QList<qint64> quiet;
        for (qint64 i = 0; i < m_die.sides(); ++i) {
            const qint64 face = m_die.face(i);
            if (face <= target && !(explosion.bonusReroll && explosion.bonusReroll->rulesOut(face)))
                (explosion.dice.when.matches(face) ? exploding : quiet) << face;
        }
        return canAddUpTo(exploding, quiet, target);
    }

    const Die& m_die;
    const Modifiers& m_modifiers;
};

/// Whether the few values that `BoundsOfHandful` takes for a compounded die can stand for them all.
bool isCompoundingSimple(const Modifiers& modifiers) {
    const QList<Step>& steps = modifiers.steps;
    for (qsizetype i = 0; i < steps.size(); ++i) {
        const auto* explosion = std::get_if<Explosion>(&steps[i]);
        if (!explosion || !explosion->compounds())
            continue;

        const Modifiers earlier{steps.first(i)};
        const Modifiers later{steps.mid(i + 1)};
        if (earlier.has<Explosion>() || earlier.has<Clamp>() || earlier.has<Filter>() ||
            (earlier.has<Reroll>() && !explosion->bonusReroll) || later.has<Explosion>() || later.has<Reroll>() ||
            later.has<Filter>())
            return false;
        if (modifiers.count && modifiers.count->failure.isSet())
            return false;
        if (modifiers.count && (explosion->penetrates || later.has<Clamp>())) {
            const Relation relation = modifiers.count->success.anyOf.first().relation;
            return relation != Relation::Equal && relation != Relation::Unequal;
        }
    }
    return true;
}

/// Dice of a pool that each show any one of `faces`.
struct FaceGroup {
    const QList<qint64>* faces;
    qint64 count;
};

double extremeSum(const QList<FaceGroup>& pool, const Ranks& kept, bool wantsMost) {
    QList<std::pair<qint64, qint64>> facesAndCounts;
    for (const FaceGroup& group : pool)
        facesAndCounts.append({wantsMost ? group.faces->last() : group.faces->first(), group.count});
    std::sort(facesAndCounts.begin(), facesAndCounts.end());
    double sum = 0;
    qint64 rank = 0;
    for (const auto& [face, count] : std::as_const(facesAndCounts)) {
        sum += static_cast<double>(face) * static_cast<double>(kept.overlap(rank, count));
        rank += count;
    }
    return sum;
}

bool missesBelow(const Comparison& success, qint64 value) {
    return !success.matches(value) && value <= success.number && success.relation != Relation::Below;
}

bool missesAbove(const Comparison& success, qint64 value) {
    return !success.matches(value) && value >= success.number && success.relation != Relation::Above;
}

/// Sorted, the successes stand together, and dice that can miss on either side slide them along the ranks.
double extremeSuccesses(const QList<FaceGroup>& pool, const Ranks& kept, const Comparison& success, bool wantsMost) {
    qint64 hits = 0;
    qint64 below = 0;
    qint64 eitherSide = 0;
    for (const FaceGroup& group : pool) {
        const bool canHit =
            std::ranges::any_of(*group.faces, [&success](qint64 face) { return success.matches(face); });
        const bool canBeBelow = missesBelow(success, group.faces->first());
        const bool canBeAbove = missesAbove(success, group.faces->last());
        if (wantsMost ? canHit : !canBeBelow && !canBeAbove)
            hits += group.count;
        else if (canBeBelow)
            (canBeAbove ? eitherSide : below) += group.count;
    }
    return static_cast<double>(wantsMost ? kept.overlap(std::clamp(kept.from, below, below + eitherSide), hits)
                                         : std::min(kept.overlap(below, hits), kept.overlap(below + eitherSide, hits)));
}

/// Bounds for a selection among dice and their bonus dice.
class GrowingPoolBounds {
public:
    GrowingPoolBounds(qint64 count, const GrowingPool& pool, const Selection& selection, const Modifiers& modifiers)
        : m_count(count), m_repeats(pool.repeats), m_selection(selection), m_modifiers(modifiers),
          m_exploding(valuesIn(pool.exploding)), m_quiet(valuesIn(pool.quiet)), m_all(m_exploding + m_quiet) {
        std::sort(m_all.begin(), m_all.end());
    }

    Bounds bounds() const { return m_repeats ? withChains() : withOneRound(); }

private:
    static QList<qint64> valuesIn(const Distribution& values) {
        QList<qint64> list;
        for (const Outcome& outcome : values.outcomes())
            list << outcome.total;
        return list;
    }

    Bounds of(QList<FaceGroup> pool) const {
        pool.removeIf([](const FaceGroup& group) { return group.count == 0; });
        qint64 size = 0;
        for (const FaceGroup& group : std::as_const(pool))
            size += group.count;

        const Ranks kept = m_selection.kept(size);
        if (!m_modifiers.count)
            return {{extremeSum(pool, kept, false)}, {extremeSum(pool, kept, true)}};
        const Comparison& success = m_modifiers.count->success.anyOf.first();
        return {{extremeSuccesses(pool, kept, success, false)}, {extremeSuccesses(pool, kept, success, true)}};
    }

    Bounds withOneRound() const {
        Bounds bounds;
        for (qint64 bonus = m_quiet.isEmpty() ? m_count : 0; bonus <= m_count; ++bonus)
            bounds.include(of({{&m_exploding, bonus}, {&m_quiet, m_count - bonus}, {&m_all, bonus}}));
        return bounds;
    }

    Bounds withExplosions(qint64 explosions) const { return of({{&m_exploding, explosions}, {&m_quiet, m_count}}); }

    /// Every chain ends on one quiet face. The bounds are linear in the number of explosions between these corners.
    Bounds withChains() const {
        const qint64 top = m_selection.keepHighest.value_or(m_selection.dropHighest.value_or(0));
        const qint64 bottom = m_selection.keepLowest.value_or(m_selection.dropLowest.value_or(0));
        Bounds bounds;
        for (const qint64 corner : {qint64(0), top, bottom, top + bottom}) {
            bounds.include(withExplosions(corner));
            bounds.include(withExplosions(std::max<qint64>(0, corner - m_count)));
        }
        if (withExplosions(top + bottom + 1).most.value > withExplosions(top + bottom).most.value)
            bounds.most.value = endless;
        return bounds;
    }

    qint64 m_count;
    bool m_repeats;
    const Selection& m_selection;
    const Modifiers& m_modifiers;
    QList<qint64> m_exploding;
    QList<qint64> m_quiet;
    QList<qint64> m_all;
};

bool suitsGrowingPoolBounds(const Stages& stages, const GrowingPool& pool, const Modifiers& modifiers) {
    const Selection& selection = stages.selections.first();
    if (stages.selections.size() > 1 || !stages.after.isEmpty() || (selection.keeps() && selection.parts() > 1))
        return false;
    if (pool.repeats && pool.exploding.outcomes().front().total < 1)
        return false;
    const std::optional<Count>& count = modifiers.count;
    return !count || (!count->failure.isSet() && count->success.anyOf.first().relation != Relation::Unequal);
}

/// Nothing where the modifiers are too intricate for the true bounds.
std::optional<Bounds> trueBounds(qint64 count, const Die& die, const Modifiers& modifiers) {
    const std::optional<Stages> stages = Stages::of(modifiers);
    if (!stages || !isCompoundingSimple(modifiers))
        return std::nullopt;

    const QList<qint64> landmarks = modifiers.landmarkFaces(die);
    LikelyDice faces;
    for (const qint64 face : landmarks)
        faces.push_back({{face, face}, 1 / static_cast<double>(landmarks.size())});
    Budget budget(Budget::glance);

    if (stages->selections.isEmpty() || keepsOneDie(stages->before, faces)) {
        BoundsOfHandful algebra(die, modifiers);
        const Bounds ofOne = DieWalk(faces, stages->before + stages->after, modifiers, algebra, budget).of(faces);
        return ofOne.combined(Operation::Multiply, Bounds::exactly(static_cast<double>(stages->kept(count).size())));
    }
    const std::optional<GrowingPool> pool = GrowingPool::of(faces, stages->before, modifiers, budget);
    if (!pool || !suitsGrowingPoolBounds(*stages, *pool, modifiers))
        return std::nullopt;
    return GrowingPoolBounds(count, *pool, stages->selections.first(), modifiers).bounds();
}

} // namespace

void PoolOutline::include(const PoolOutline& other) {
    size = size.combined(Operation::Add, other.size);
    values.include(other.values);
}

PoolOutline PoolOutline::after(const QList<Step>& steps) const {
    PoolOutline pool = *this;
    for (const Step& step : steps)
        std::visit(OutlineAfterStep{pool}, step);
    return pool;
}

Bounds PoolOutline::total(const Modifiers& modifiers) const {
    const Bounds scores = modifiers.count ? Bounds::within(modifiers.count->failure.isSet() ? -1 : 0, 1) : values;
    const Bounds product = size.combined(Operation::Multiply, scores);
    return Bounds::within(product.least.value, product.most.value);
}

Bounds boundsOfDice(qint64 count, const Die& die, const Modifiers& modifiers) {
    const Bounds dice = Bounds::exactly(static_cast<double>(count));
    const Bounds faces{{static_cast<double>(die.lowest)}, {static_cast<double>(die.highest)}};
    if (count == 0 || !modifiers.changeTheTotal())
        return dice.combined(Operation::Multiply, faces);

    if (modifiers.steps.size() == 1 && modifiers.has<Selection>() && !modifiers.count) {
        const Ranks kept = std::get<Selection>(modifiers.steps.first()).kept(count);
        return faces.combined(Operation::Multiply, Bounds::exactly(static_cast<double>(kept.size())));
    }

    try {
        if (const std::optional<Bounds> bounds = trueBounds(count, die, modifiers))
            return *bounds;
    } catch (const Budget::Abandoned&) { // Many explosions, one after another; the outline will do.
    }
    return PoolOutline{dice, faces, faces}.after(modifiers.steps).total(modifiers);
}

Bounds boundsOfMembers(const QList<Bounds>& members, const Modifiers& modifiers) {
    const std::optional<Stages> stages = Stages::of(modifiers);
    if (modifiers.count || modifiers.has<Filter>() || !stages) {
        PoolOutline pool;
        for (const Bounds& member : members)
            pool.include({Bounds::exactly(1), member});
        return pool.after(modifiers.steps).total(modifiers);
    }

    // The total of any ranks rises with each member.
    const Ranks kept = stages->kept(members.size());
    Bounds bounds;
    for (Bounds::End Bounds::*end : {&Bounds::least, &Bounds::most}) {
        std::vector<Bounds::End> ends;
        for (const Bounds& member : members)
            ends.push_back(member.*end);
        std::ranges::sort(ends, {}, &Bounds::End::value);
        bounds.*end = {0, std::ranges::all_of(ends, &Bounds::End::isReached)};
        for (qint64 rank = kept.from; rank < kept.to; ++rank)
            (bounds.*end).value += ends[rank].value;
    }
    return bounds;
}

} // namespace chancery::dice
