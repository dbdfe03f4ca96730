#include "core/dice/Fraction.h"

#include <QtNumeric>

#include <algorithm>
#include <numeric>

namespace chancery::dice {
namespace {

using MaybeFraction = std::optional<Fraction>;

Fraction negative(const Fraction& value) {
    return {-value.numerator, value.denominator};
}

/// The numerator of what lies above the floor.
qint64 excess(const Fraction& value) {
    return value.numerator - value.floor() * value.denominator;
}

MaybeFraction exactSum(const Fraction& left, const Fraction& right) {
    if (left.denominator == right.denominator)
        return Fraction::of(left.numerator + right.numerator, left.denominator);

    const std::optional<qint64> denominator = commonDenominator(left.denominator, right.denominator);
    qint64 first = 0;
    qint64 second = 0;
    qint64 sum = 0;
    if (!denominator || qMulOverflow(left.numerator, *denominator / left.denominator, &first) ||
        qMulOverflow(right.numerator, *denominator / right.denominator, &second) || qAddOverflow(first, second, &sum))
        return std::nullopt;
    return Fraction::of(sum, *denominator);
}

MaybeFraction exactProduct(const Fraction& left, const Fraction& right) {
    qint64 numerator = 0;
    qint64 denominator = 0;
    if (qMulOverflow(left.numerator, right.numerator, &numerator) ||
        qMulOverflow(left.denominator, right.denominator, &denominator))
        return std::nullopt;
    return Fraction::of(numerator, denominator);
}

MaybeFraction exactQuotient(const Fraction& left, const Fraction& right) {
    return exactProduct(left, {right.denominator, right.numerator});
}

MaybeFraction wholeQuotient(const Fraction& left, const Fraction& right) {
    if (left.isWhole() && right.isWhole() && right.numerator > 0)
        return Fraction{Fraction{left.numerator, right.numerator}.floor()};

    const MaybeFraction quotient = exactQuotient(left, right);
    return quotient ? MaybeFraction(Fraction{quotient->floor()}) : std::nullopt;
}

MaybeFraction exactRemainder(const Fraction& left, const Fraction& right) {
    const MaybeFraction times = wholeQuotient(left, right);
    const MaybeFraction taken = times ? exactProduct(*times, right) : std::nullopt;
    return taken ? exactSum(left, negative(*taken)) : std::nullopt;
}

MaybeFraction exactPower(const Fraction& base, qint64 exponent) {
    if (exponent == 0)
        return Fraction{1};
    if (exponent < 0) {
        const MaybeFraction inverse = exactQuotient({1}, base);
        return inverse ? exactPower(*inverse, -exponent) : std::nullopt;
    }

    const MaybeFraction half = exactPower(base, exponent / 2);
    const MaybeFraction even = half ? exactProduct(*half, *half) : std::nullopt;
    return even && exponent % 2 == 1 ? exactProduct(*even, base) : even;
}

} // namespace

std::optional<Fraction> Fraction::of(qint64 numerator, qint64 denominator) {
    if (denominator == 0 || std::min(numerator, denominator) == std::numeric_limits<qint64>::min())
        return std::nullopt;

    if (denominator != 1) {
        const qint64 divisor = std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
        numerator /= divisor;
        denominator /= divisor;
    }
    if (std::abs(numerator) > greatestPart || denominator > greatestPart)
        return std::nullopt;
    return Fraction{numerator, denominator};
}

qint64 Fraction::floor() const {
    return numerator / denominator - (numerator % denominator < 0);
}

// Cross-multiplying could overflow, so equal floors are told apart by the inverses of what is left.
std::strong_ordering Fraction::operator<=>(const Fraction& other) const {
    if (denominator == other.denominator)
        return numerator <=> other.numerator;
    if (toDouble() != other.toDouble())
        return toDouble() < other.toDouble() ? std::strong_ordering::less : std::strong_ordering::greater;
    if (floor() != other.floor())
        return floor() <=> other.floor();
    if (excess(*this) == 0 || excess(other) == 0)
        return excess(*this) <=> excess(other);
    return Fraction{other.denominator, excess(other)} <=> Fraction{denominator, excess(*this)};
}

std::optional<Fraction> apply(Operation operation, const Fraction& left, const Fraction& right) {
    switch (operation) {
    case Operation::Add:
        return exactSum(left, right);
    case Operation::Subtract:
        return exactSum(left, negative(right));
    case Operation::Multiply:
        return exactProduct(left, right);
    case Operation::Divide:
        return exactQuotient(left, right);
    case Operation::DivideDown:
        return wholeQuotient(left, right);
    case Operation::Remainder:
        return exactRemainder(left, right);
    case Operation::Power:
        return right.isWhole() ? exactPower(left, right.numerator) : std::nullopt;
    case Operation::Max:
        return std::max(left, right);
    case Operation::Min:
        return std::min(left, right);
    case Operation::IsEqual:
        return Fraction{left == right};
    case Operation::IsUnequal:
        return Fraction{left != right};
    case Operation::IsBelow:
        return Fraction{left < right};
    case Operation::IsAtMost:
        return Fraction{left <= right};
    case Operation::IsAbove:
        return Fraction{left > right};
    case Operation::IsAtLeast:
        break;
    }
    return Fraction{left >= right};
}

Fraction apply(Function function, const Fraction& operand) {
    switch (function) {
    case Function::Negate:
        return negative(operand);
    case Function::Absolute:
        return {std::abs(operand.numerator), operand.denominator};
    case Function::Sign:
        return {(operand.numerator > 0) - (operand.numerator < 0)};
    case Function::Floor:
        return {operand.floor()};
    case Function::Ceiling:
        return {-negative(operand).floor()};
    case Function::Round:
        return {operand.floor() + (2 * excess(operand) >= operand.denominator)};
    case Function::RoundOutwards:
        return operand.numerator < 0 ? negative(apply(Function::Round, negative(operand)))
                                     : apply(Function::Round, operand);
    case Function::Truncate:
        break;
    }
    return {operand.numerator / operand.denominator};
}

std::optional<qint64> commonDenominator(qint64 first, qint64 second) {
    qint64 multiple = 0;
    if (qMulOverflow(first / std::gcd(first, second), second, &multiple) || multiple > Fraction::greatestPart)
        return std::nullopt;
    return multiple;
}

} // namespace chancery::dice
