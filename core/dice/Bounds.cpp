#include "core/dice/Bounds.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace chancery::dice {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

/// The landmark faces that can stand, in rising order.
struct StandingFaces {
    QList<qint64> all;
    QList<qint64> exploding;
    QList<qint64> quiet;

    explicit StandingFaces(const Term& term) {
        for (const qint64 face : term.landmarkFaces()) {
            if (term.canStand(face)) {
                all << face;
                (term.explodesOn(face) ? exploding : quiet) << face;
            }
        }
    }
};

/// No dice add up to 0, however far one of them could explode.
double product(double left, double right) {
    return left == 0 || right == 0 ? 0 : left * right;
}

Bounds scoreBounds(const Term& term, const QList<qint64>& faces) {
    Bounds bounds;
    for (const qint64 face : faces)
        bounds.include(static_cast<double>(term.score(face)));
    return bounds;
}

/// Whether any number of exploding faces and one quiet face add up to `target`. For each remainder modulo the lowest
/// exploding face this finds the least sum that has it (the round-robin method of Böcker and Lipták).
bool canCompoundTo(const Term& term, qint64 modulus, qint64 target) {
    constexpr qint64 mostWork = 4'000'000;
    QList<qint64> exploding;
    QList<qint64> quiet;
    for (qint64 i = 0; i < term.die.sides(); ++i) {
        if (const qint64 face = term.die.face(i); term.canStand(face) && face <= target + 1)
            (term.explodesOn(face) ? exploding : quiet) << face;
    }
    exploding.removeAll(modulus);
    if (exploding.isEmpty())
        return std::ranges::any_of(quiet,
                                   [=](qint64 face) { return face <= target && (target - face) % modulus == 0; });
    if (modulus * exploding.size() > mostWork) // So many sums that they leave hardly a gap.
        return !quiet.isEmpty();
    std::vector<qint64> least(modulus, Condition::open);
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

Bounds compoundedSuccessBounds(const Term& term, const StandingFaces& faces) {
    const Condition& success = *term.success;
    const qint64 lowest = faces.quiet.first();
    if (success.high == Condition::open)
        return {lowest >= success.low ? 1.0 : 0.0, 1};
    const bool canSucceed = success.low == success.high ? canCompoundTo(term, faces.exploding.first(), success.low)
                                                        : lowest <= success.high;
    return {0, canSucceed ? 1.0 : 0.0};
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

/// Sorted, the successes stand together, and dice that can miss on either side slide them along the ranks.
double extremeSuccesses(const QList<FaceGroup>& pool, const Ranks& kept, const Condition& success, bool wantsMost) {
    qint64 hits = 0;
    qint64 below = 0;
    qint64 eitherSide = 0;
    for (const FaceGroup& group : pool) {
        const bool canHit =
            std::ranges::any_of(*group.faces, [&success](qint64 face) { return success.matches(face); });
        const bool canBeBelow = group.faces->first() < success.low;
        const bool canBeAbove = group.faces->last() > success.high;
        if (wantsMost ? canHit : !canBeBelow && !canBeAbove)
            hits += group.count;
        else if (canBeBelow)
            (canBeAbove ? eitherSide : below) += group.count;
    }
    return static_cast<double>(wantsMost ? kept.overlap(std::clamp(kept.from, below, below + eitherSide), hits)
                                         : std::min(kept.overlap(below, hits), kept.overlap(below + eitherSide, hits)));
}

Bounds poolBounds(const Term& term, QList<FaceGroup> pool) {
    pool.removeIf([](const FaceGroup& group) { return group.count == 0; });
    qint64 size = 0;
    for (const FaceGroup& group : std::as_const(pool))
        size += group.count;
    const Ranks kept = term.selection.kept(size);
    if (term.success)
        return {extremeSuccesses(pool, kept, *term.success, false), extremeSuccesses(pool, kept, *term.success, true)};
    return {extremeSum(pool, kept, false), extremeSum(pool, kept, true)};
}

Bounds growingPoolBounds(const Term& term, const StandingFaces& faces) {
    const qint64 count = term.count;
    Bounds bounds;
    if (!term.explosion->repeats()) {
        for (qint64 bonus = faces.quiet.isEmpty() ? count : 0; bonus <= count; ++bonus)
            bounds.include(
                poolBounds(term, {{&faces.exploding, bonus}, {&faces.quiet, count - bonus}, {&faces.all, bonus}}));
        return bounds;
    }
    // Every chain ends on one quiet face. The bounds are linear in the number of explosions between these corners.
    const auto with = [&](qint64 bonus) {
        return poolBounds(term, {{&faces.exploding, bonus}, {&faces.quiet, count}});
    };
    const Selection& selection = term.selection;
    const qint64 top = selection.keepHighest.value_or(selection.dropHighest.value_or(0));
    const qint64 bottom = selection.keepLowest.value_or(selection.dropLowest.value_or(0));
    for (const qint64 corner : {qint64(0), top, bottom, top + bottom}) {
        bounds.include(with(corner));
        bounds.include(with(std::max<qint64>(0, corner - count)));
    }
    if (with(top + bottom + 1).most > with(top + bottom).most)
        bounds.most = endless;
    return bounds;
}

double boundOf(Operation operation, double left, double right) {
    switch (operation) {
    case Operation::Add:
        return left + right;
    case Operation::Subtract:
        return left - right;
    case Operation::Multiply:
        return product(left, right);
    case Operation::Divide:
        return std::floor(left / right);
    case Operation::Max:
        return std::max(left, right);
    case Operation::Min:
        break;
    }
    return std::min(left, right);
}

struct BoundsVisitor {
    const QList<Term>& terms;

    static Bounds number(qint64 value) { return {static_cast<double>(value), static_cast<double>(value)}; }
    Bounds dice(qint64 index) const { return boundsOf(terms[index]); }
    static Bounds negate(const Bounds& operand) { return {-operand.most, -operand.least}; }
    static Bounds combine(Operation operation, const Bounds& left, const Bounds& right) {
        Bounds bounds;
        for (const double first : {left.least, left.most}) {
            for (const double second : {right.least, right.most}) {
                if (const double corner = boundOf(operation, first, second); !std::isnan(corner))
                    bounds.include(corner);
            }
        }
        return bounds;
    }
};

} // namespace

void Bounds::include(double value) {
    least = std::min(least, value);
    most = std::max(most, value);
}

void Bounds::include(const Bounds& other) {
    least = std::min(least, other.least);
    most = std::max(most, other.most);
}

Bounds boundsOfOneDie(const Term& term) {
    const StandingFaces faces(term);
    Bounds bounds = scoreBounds(term, faces.quiet);
    if (faces.exploding.isEmpty())
        return bounds;
    if (term.compounds() && term.success)
        return compoundedSuccessBounds(term, faces);
    const Bounds exploding = scoreBounds(term, faces.exploding);
    if (!term.explosion->repeats())
        bounds.include(BoundsVisitor::combine(Operation::Add, exploding, scoreBounds(term, faces.all)));
    else if (exploding.most > 0)
        bounds.most = endless;
    return bounds;
}

Bounds boundsOf(const Term& term) {
    if (const StandingFaces faces(term); term.selectsAmongBonusDice() && term.count > 0 && !faces.exploding.isEmpty())
        return growingPoolBounds(term, faces);
    return BoundsVisitor::combine(Operation::Multiply, boundsOfOneDie(term),
                                  BoundsVisitor::number(term.selection.kept(term.count).size()));
}

Bounds boundsOf(const QList<Step>& steps, const QList<Term>& terms) {
    return evaluate(steps, BoundsVisitor{terms});
}

} // namespace chancery::dice
