#include "core/dice/Modifiers.h"

#include <QtNumeric>

#include <numeric>

namespace chancery::dice {
namespace {

/// Each step's conditions.
struct ConditionsOfStep {
    using List = QList<Condition*>;

    List operator()(Reroll& reroll) const { return {&reroll.dice.when}; }
    List operator()(Explosion& explosion) const {
        if (explosion.bonusReroll)
            return {&explosion.dice.when, &explosion.bonusReroll->dice.when};
        return {&explosion.dice.when};
    }
    List operator()(Clamp& /*clamp*/) const { return {}; }
    List operator()(Selection& /*selection*/) const { return {}; }
    List operator()(Filter& filter) const { return {&filter.dice.when}; }
    List operator()(Unique& unique) const { return {&unique.when}; }
};

struct ActsOnEachDie {
    bool operator()(const Reroll& reroll) const { return !reroll.dice.goesByRank(); }
    bool operator()(const Explosion& explosion) const { return explosion.kind != Explosion::Kind::Single; }
    bool operator()(const Clamp& /*clamp*/) const { return true; }
    bool operator()(const Selection& /*selection*/) const { return false; }
    bool operator()(const Filter& filter) const { return !filter.dice.goesByRank(); }
    bool operator()(const Unique& /*unique*/) const { return false; }
};

template <class Order>
void pickExtremes(std::span<const PoolDie> pool, qint64 count, Order order, std::vector<bool>& isPicked) {
    if (count == 0)
        return;

    std::vector<size_t> places(pool.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, order, [pool](size_t place) { return pool[place].value; });
    for (qint64 i = 0; i < std::min<qint64>(count, std::ssize(places)); ++i)
        isPicked[places[i]] = true;
}

} // namespace

Die Die::withFaces(const QList<qint64>& faces) {
    return {std::ranges::min(faces), std::ranges::max(faces), faces};
}

bool Comparison::matches(qint64 value) const {
    switch (relation) {
    case Relation::Equal:
        return value == number;
    case Relation::Unequal:
        return value != number;
    case Relation::Below:
        return value < number;
    case Relation::AtMost:
        return value <= number;
    case Relation::Above:
        return value > number;
    case Relation::AtLeast:
        break;
    }
    return value >= number;
}

bool Condition::matches(qint64 value) const {
    return std::ranges::any_of(anyOf, [value](const Comparison& each) { return each.matches(value); });
}

void Pick::include(const Pick& other) {
    when.anyOf += other.when.anyOf;
    highest = std::max(highest, other.highest);
    lowest = std::max(lowest, other.lowest);
}

qint64 Ranks::overlap(qint64 first, qint64 count) const {
    return std::max<qint64>(0, std::min(to, first + count) - std::max(from, first));
}

Ranks Selection::kept(qint64 poolSize) const {
    const qint64 from = std::max(poolSize - keepHighest.value_or(poolSize), dropLowest.value_or(0));
    const qint64 to = std::min(keepLowest.value_or(poolSize), poolSize - dropHighest.value_or(0));
    const qint64 first = std::min(from, poolSize);
    return {first, std::max(first, to)};
}

qint64 Modifiers::score(const PoolDie& die) const {
    if (!count)
        return die.value;

    const bool succeeds = count->success.matches(tested(die));
    if (count->failure.matches(tested(die)) && !(succeeds && count->successWins))
        return -1;
    return succeeds;
}

std::vector<bool> Modifiers::picked(const Pick& pick, std::span<const PoolDie> pool) const {
    std::vector<bool> isPicked(pool.size());
    for (size_t i = 0; i < pool.size(); ++i)
        isPicked[i] = pick.when.matches(tested(pool[i]));
    pickExtremes(pool, pick.highest, std::greater<>(), isPicked);
    pickExtremes(pool, pick.lowest, std::less<>(), isPicked);
    return isPicked;
}

QList<Comparison*> Modifiers::comparisons() {
    QList<Condition*> conditions{&criticalSuccess, &criticalFailure};
    if (count)
        conditions << &count->success << &count->failure;
    for (Step& step : steps)
        conditions += std::visit(ConditionsOfStep(), step);

    QList<Comparison*> all;
    for (Condition* condition : std::as_const(conditions)) {
        for (Comparison& comparison : condition->anyOf)
            all << &comparison;
    }
    return all;
}

Modifiers Modifiers::forDie(const Die& die) const {
    Modifiers filled = *this;
    for (Comparison* comparison : filled.comparisons()) {
        if (comparison->against == Comparison::Against::HighestFace)
            *comparison = {comparison->relation, die.highest};
    }
    return filled;
}

Modifiers Modifiers::scaled(qint64 factor) const {
    Modifiers multiplied = *this;
    for (Comparison* comparison : multiplied.comparisons()) {
        const qint64 farthest = comparison->number < 0 ? -unbounded : unbounded;
        if (qMulOverflow(comparison->number, factor, &comparison->number))
            comparison->number = farthest;
    }
    return multiplied;
}

QList<qint64> Modifiers::landmarkFaces(const Die& die) const {
    QList<qint64> faces = die.customFaces;
    if (!die.isCustom()) {
        faces << die.lowest << die.highest << 0 << 1;
        Modifiers copy = *this;
        for (const Comparison* comparison : copy.comparisons()) {
            for (const qint64 offset : {-1, 0, 1, 2}) // Up to 2, because a penetrating throw counts 1 less.
                faces << comparison->number + offset;
        }
        faces.removeIf([&die](qint64 face) { return face < die.lowest || face > die.highest; });
    }

    std::sort(faces.begin(), faces.end());
    faces.erase(std::unique(faces.begin(), faces.end()), faces.end());
    return faces;
}

bool actsOnEachDie(const Step& step) {
    return std::visit(ActsOnEachDie(), step);
}

} // namespace chancery::dice
