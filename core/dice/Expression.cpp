#include "core/dice/Expression.h"

namespace chancery::dice {

Node Node::of(Function function, const Node& operand) {
    return {function, {operand}, operand.span};
}

Node Node::of(Operation operation, const Node& left, const Node& right) {
    return {operation, {left, right}, {left.span.from, right.span.to}};
}

QList<const Node*> Node::subtree() const {
    QList<const Node*> nodes;
    QList<const Node*> waiting{this};
    while (!waiting.isEmpty()) {
        const Node* node = waiting.takeLast();
        nodes << node;
        for (auto operand = node->operands.rbegin(); operand != node->operands.rend(); ++operand)
            waiting << &*operand;
    }
    return nodes;
}

bool Node::hasDice() const {
    return as<Dice>() || std::ranges::any_of(operands, &Node::hasDice);
}

bool Node::mayBeFraction() const {
    if (const auto* number = as<Fraction>())
        return !number->isWhole();
    if (const auto* function = as<Function>();
        function && *function != Function::Negate && *function != Function::Absolute)
        return false;
    if (const auto* operation = as<Operation>(); operation && (isTest(*operation) || is(Operation::DivideDown)))
        return false;
    if (as<Dice>() || (as<Group>() && as<Group>()->modifiers.count))
        return false;
    return is(Operation::Divide) || is(Operation::Power) || std::ranges::any_of(operands, &Node::mayBeFraction);
}

} // namespace chancery::dice
