#pragma once

#include <QtGlobal>

#include <compare>
#include <optional>

namespace chancery::dice {

/// An exact value, in its lowest terms and with a positive denominator.
struct Fraction {
    /// No numerator or denominator is further from 0, so a double holds every total.
    static constexpr qint64 greatestPart = (1LL << 53) - 1;

    qint64 numerator = 0;
    qint64 denominator = 1;

    /// Nothing where the denominator is 0, or a part is beyond `greatestPart`.
    static std::optional<Fraction> of(qint64 numerator, qint64 denominator);

    bool isWhole() const { return denominator == 1; }
    double toDouble() const { return static_cast<double>(numerator) / static_cast<double>(denominator); }
    qint64 floor() const;

    bool operator==(const Fraction&) const = default;
    std::strong_ordering operator<=>(const Fraction& other) const;
};

enum class Operation {
    Add,
    Subtract,
    Multiply,
    Divide, ///< Exactly.
    DivideDown,
    Remainder, ///< Has the sign of the divisor.
    Power,
    Max,
    Min,
    // These give 1 or 0.
    IsEqual,
    IsUnequal,
    IsBelow,
    IsAtMost,
    IsAbove,
    IsAtLeast,
};

/// `Round` takes halves upwards, and `RoundOutwards` away from 0.
enum class Function { Negate, Absolute, Sign, Floor, Ceiling, Round, RoundOutwards, Truncate };

constexpr bool isTest(Operation operation) {
    return operation >= Operation::IsEqual;
}

constexpr bool divides(Operation operation) {
    return operation == Operation::Divide || operation == Operation::DivideDown || operation == Operation::Remainder;
}

/// Nothing for a divisor of 0, an exponent that is not whole, or a result that no `Fraction` holds.
std::optional<Fraction> apply(Operation operation, const Fraction& left, const Fraction& right);
Fraction apply(Function function, const Fraction& operand);

/// The least common multiple, if a `Fraction` can have it as its denominator.
std::optional<qint64> commonDenominator(qint64 first, qint64 second);

} // namespace chancery::dice
