#include "core/dice/Bounds.h"

#include "core/dice/Roller.h"
#include "core/dice/odds/PoolBounds.h"

#include <cmath>

namespace chancery::dice {
namespace {

/// For an operation that only rises or falls with each operand.
double cornerOf(Operation operation, double left, double right) {
    switch (operation) {
    case Operation::Add:
        return left + right;
    case Operation::Subtract:
        return left - right;
    case Operation::Multiply: // No dice add up to 0, however far one of them could explode.
        return left == 0 || right == 0 ? 0 : left * right;
    case Operation::Divide:
        return left / right;
    case Operation::DivideDown:
        return std::floor(left / right);
    case Operation::Power:
        return std::pow(left, right);
    case Operation::Max:
        return std::max(left, right);
    case Operation::Min:
        return std::min(left, right);
    case Operation::IsBelow:
        return left < right;
    case Operation::IsAtMost:
        return left <= right;
    case Operation::IsAbove:
        return left > right;
    default:
        return left >= right;
    }
}

/// Doubles make 10 × 0.3 a little less than 3, which must not be rounded down to 2.
double snapped(double value) {
    const double whole = std::round(value);
    return std::abs(value - whole) <= 1e-14 * std::max(1.0, std::abs(value)) ? whole : value;
}

double endOf(Function function, double value) {
    switch (function) {
    case Function::Negate:
        return -value;
    case Function::Absolute:
        return std::abs(value);
    case Function::Sign:
        return (value > 0) - (value < 0);
    case Function::Floor:
        return std::floor(snapped(value));
    case Function::Ceiling:
        return std::ceil(snapped(value));
    case Function::Round:
        return std::floor(snapped(value + 0.5));
    case Function::RoundOutwards:
        return std::copysign(endOf(Function::Round, std::abs(value)), value);
    case Function::Truncate:
        break;
    }
    return std::trunc(snapped(value));
}

Bounds boundsAfter(Function function, const Bounds& operand) {
    Bounds bounds;
    for (const Bounds::End& end : {operand.least, operand.most})
        bounds.include(Bounds::End{endOf(function, end.value), end.isReached});
    if (function == Function::Absolute && operand.least.value < 0 && operand.most.value > 0)
        bounds.least = {0, false};
    return bounds;
}

struct BoundsWalker {
    bool mayLoseDice = false; ///< To the selection of a group around them.

    Bounds operator()(const Fraction& number, const Node& /*node*/) const { return Bounds::exactly(number.toDouble()); }

    Bounds operator()(const Dice& dice, const Node& node) {
        if (mayLoseDice) {
            PoolOutline pool = outlineOf(dice, node);
            pool.size.least.value = 0;
            return pool.total(dice.modifiers);
        }
        if (dice.count && dice.die)
            return boundsOfDice(*dice.count, *dice.die, dice.modifiers);

        if (!dice.modifiers.changeTheTotal())
            return countOf(dice, node).combined(Operation::Multiply, facesOf(dice, node));
        if (dice.die && std::ranges::all_of(dice.modifiers.steps, actsOnEachDie))
            return countOf(dice, node).combined(Operation::Multiply, boundsOfDice(1, *dice.die, dice.modifiers));
        return outlineOf(dice, node).total(dice.modifiers);
    }

    Bounds operator()(const Group& group, const Node& node) {
        if (group.members == Group::Members::DiceInFormula) {
            BoundsWalker withDiceDropped{.mayLoseDice = true};
            return walk(withDiceDropped, node.operands.first());
        }
        if (group.members == Group::Members::Dice) {
            PoolOutline pool;
            for (const Node& term : node.operands)
                pool.include(outlineOf(*term.as<Dice>(), term));
            return pool.after(group.modifiers.steps).total(group.modifiers);
        }

        QList<Bounds> members;
        for (const Node& member : node.operands)
            members << walk(*this, member);
        return boundsOfMembers(members, group.modifiers);
    }

    Bounds operator()(Function function, const Node& node) {
        return boundsAfter(function, walk(*this, node.operands.first()));
    }

    Bounds operator()(Operation operation, const Node& node) {
        const Bounds left = walk(*this, node.operands[0]);
        const Bounds right = walk(*this, node.operands[1]);
        const bool isFixed = left.least.value == left.most.value && right.least.value == right.most.value;
        if (const std::optional<Fraction> value = isFixed ? constantValue(node) : std::nullopt)
            return Bounds::exactly(value->toDouble());

        const bool turnsOnRounding = operation == Operation::DivideDown || isTest(operation);
        if (!turnsOnRounding || !std::ranges::any_of(node.operands, &Node::mayBeFraction))
            return left.combined(operation, right);
        if (isTest(operation))
            return Bounds::within(0, 1);
        return boundsAfter(Function::Floor, left.combined(Operation::Divide, right));
    }

    Bounds countOf(const Dice& dice, const Node& node) {
        return dice.count ? Bounds::exactly(static_cast<double>(*dice.count)) : walk(*this, node.operands.first());
    }

    Bounds facesOf(const Dice& dice, const Node& node) {
        if (dice.die)
            return {{static_cast<double>(dice.die->lowest)}, {static_cast<double>(dice.die->highest)}};
        return {{1}, walk(*this, node.operands.last()).most};
    }

    PoolOutline outlineOf(const Dice& dice, const Node& node) {
        const Bounds faces = facesOf(dice, node);
        return PoolOutline{countOf(dice, node), faces, faces}.after(dice.modifiers.steps);
    }
};

} // namespace

void Bounds::include(const End& end) {
    if (end.value < least.value || (end.value == least.value && end.isReached))
        least = end;
    if (end.value > most.value || (end.value == most.value && end.isReached))
        most = end;
}

void Bounds::include(const Bounds& other) {
    if (!other.isEmpty()) {
        include(other.least);
        include(other.most);
    }
}

Bounds Bounds::combined(Operation operation, const Bounds& right) const {
    if (isEmpty() || right.isEmpty())
        return {};
    if (operation == Operation::IsEqual || operation == Operation::IsUnequal)
        return within(0, 1);
    if (operation == Operation::Remainder)
        return within(std::min(0.0, right.least.value), std::max(0.0, right.most.value));
    if (operation == Operation::Power && least.value < 0) {
        const double farthest = boundsAfter(Function::Absolute, *this).combined(operation, right).most.value;
        return within(-farthest, farthest);
    }

    Bounds bounds;
    for (const End& first : {least, most}) {
        for (const End& second : {right.least, right.most}) {
            if (const double corner = cornerOf(operation, first.value, second.value); !std::isnan(corner))
                bounds.include(End{corner, first.isReached && second.isReached});
        }
    }
    return bounds;
}

Bounds boundsOf(const Node& node) {
    BoundsWalker walker;
    return walk(walker, node);
}

} // namespace chancery::dice
