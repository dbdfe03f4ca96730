#pragma once

#include <QList>

#include <limits>
#include <optional>

namespace chancery::dice {

namespace limits {
constexpr qsizetype characters = 1000;
constexpr int nesting = 32;
constexpr qint64 diceInTerm = 10'000;
constexpr qint64 sides = 1'000'000;
constexpr qint64 number = 1'000'000'000;
constexpr qsizetype throws = 100'000;
constexpr qint64 value = (1LL << 53) - 1;
} // namespace limits

/// The values from `low` to `high` inclusive.
struct Condition {
    static constexpr qint64 open = std::numeric_limits<qint64>::max() / 4;

    qint64 low = -open;
    qint64 high = open;

    static Condition atLeast(qint64 value) { return {value, open}; }
    static Condition atMost(qint64 value) { return {-open, value}; }
    static Condition exactly(qint64 value) { return {value, value}; }
    bool matches(qint64 value) const { return low <= value && value <= high; }
};

struct Die {
    qint64 lowest = 1; ///< -1 on a Fate die.
    qint64 highest = 6;
    QList<qint64> customFaces; ///< As written, with repeats; empty on a numbered die.

    bool isCustom() const { return !customFaces.isEmpty(); }
    bool isFate() const { return lowest < 0; }
    qint64 sides() const { return isCustom() ? customFaces.size() : highest - lowest + 1; }
    qint64 face(qint64 index) const { return isCustom() ? customFaces[index] : lowest + index; }
};

struct Reroll {
    Condition when;
    bool repeats = false;
};

struct Explosion {
    enum class Kind { Once, Repeating, Compounding };

    Condition when;
    Kind kind = Kind::Once;

    bool repeats() const { return kind != Kind::Once; }
};

/// Places in a pool sorted from its lowest die: `from` up to, but without, `to`.
struct Ranks {
    qint64 from = 0;
    qint64 to = 0;

    qint64 size() const { return to - from; }
    /// How many of the `count` places that start at `first` are among these.
    qint64 overlap(qint64 first, qint64 count) const;
};

/// One keep, or one or both drops.
struct Selection {
    std::optional<qint64> keepHighest;
    std::optional<qint64> keepLowest;
    std::optional<qint64> dropHighest;
    std::optional<qint64> dropLowest;

    bool isSet() const { return keepHighest || keepLowest || dropHighest || dropLowest; }
    Ranks kept(qint64 poolSize) const;
};

/// Some equal dice and their modifiers.
struct Term {
    qint64 count = 1;
    Die die;
    std::optional<Reroll> reroll;
    std::optional<Explosion> explosion;
    Selection selection;
    bool selectsBeforeExploding = false;
    std::optional<Condition> success; ///< The term counts these dice instead of adding them all up.

    /// Whether a die can still show this face after its rerolls.
    bool canStand(qint64 face) const { return !reroll || !reroll->repeats || !reroll->when.matches(face); }
    bool explodesOn(qint64 face) const { return explosion && explosion->when.matches(face); }
    bool compounds() const { return explosion && explosion->kind == Explosion::Kind::Compounding; }
    /// Whether bonus dice take part in the selection, so that its pool has no fixed size.
    bool selectsAmongBonusDice() const {
        return explosion && !compounds() && selection.isSet() && !selectsBeforeExploding;
    }
    /// What a kept die of this value adds to the term.
    qint64 score(qint64 value) const { return success ? success->matches(value) : value; }
    /// In rising order, the faces at which some condition begins or ends. Every other face lies between two of these
    /// that behave as it does, so a million sides cost no more than six.
    QList<qint64> landmarkFaces() const;
};

enum class Operation { Add, Subtract, Multiply, Divide, Max, Min };

/// `/` rounds down. Nothing where the result is beyond `limits::value`.
std::optional<qint64> apply(Operation operation, qint64 left, qint64 right);

struct Step {
    enum class Kind { Number, Dice, Negate, Combine };

    Kind kind = Kind::Number;
    qint64 value = 0; ///< The number, or the index of the term.
    Operation operation = Operation::Add;
};

/// A checked expression in postfix order, which is also the order of its throws.
struct Expression {
    QList<Term> terms;
    QList<Step> steps;
};

/// Evaluates `steps` with the visitor's `number(value)`, `dice(index)`, `negate(operand)` and
/// `combine(operation, left, right)`.
template <class Visitor>
auto evaluate(const QList<Step>& steps, Visitor&& visitor) {
    std::vector<decltype(visitor.number(0))> stack;
    for (const Step& step : steps) {
        if (step.kind == Step::Kind::Number) {
            stack.push_back(visitor.number(step.value));
        } else if (step.kind == Step::Kind::Dice) {
            stack.push_back(visitor.dice(step.value));
        } else if (step.kind == Step::Kind::Negate) {
            stack.back() = visitor.negate(stack.back());
        } else {
            const auto right = std::move(stack.back());
            stack.pop_back();
            stack.back() = visitor.combine(step.operation, stack.back(), right);
        }
    }
    return std::move(stack.back());
}

} // namespace chancery::dice
