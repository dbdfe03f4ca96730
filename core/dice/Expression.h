#pragma once

#include "core/dice/Fraction.h"
#include "core/dice/Modifiers.h"

#include <QStringList>

namespace chancery::dice {

namespace limits {
constexpr qsizetype characters = 1000;
constexpr qsizetype charactersWithValues = 5000; ///< With each variable replaced by its value.
constexpr int nesting = 32;
constexpr qsizetype stepsInTerm = 16;
constexpr qint64 diceInTerm = 10'000;
constexpr qint64 sides = 1'000'000;
constexpr qint64 number = 1'000'000'000;
constexpr qsizetype throws = 100'000;
constexpr qint64 value = Fraction::greatestPart;
} // namespace limits

/// A stretch of the text as typed: `from` up to, but without, `to`.
struct Span {
    qsizetype from = 0;
    qsizetype to = 0;

    qsizetype length() const { return to - from; }
};

/// Some equal dice. A count or sides that are rolled are the node's operands, in that order.
struct Dice {
    std::optional<qint64> count; ///< Unset where it is rolled.
    std::optional<Die> die;      ///< Unset where the sides are rolled.
    Modifiers modifiers;
};

/// The node's operands, as a pool.
struct Group {
    enum class Members {
        Totals, ///< Each operand's total is one die.
        Dice,   ///< The operands are `Dice`, and all that they keep is pooled.
        /// The one operand is arithmetic on dice. They are pooled for the selection, and each term is then what is left
        /// of it.
        DiceInFormula,
    };

    Members members = Members::Totals;
    Modifiers modifiers;
};

/// A node of the syntax tree. Its operands are rolled from left to right.
struct Node {
    std::variant<Fraction, Dice, Group, Function, Operation> what;
    QList<Node> operands;
    Span span;
    QStringList labels;
    QString variable; ///< The name for which this node stands, if any.

    static Node of(Function function, const Node& operand);
    static Node of(Operation operation, const Node& left, const Node& right);

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&what);
    }
    template <class Kind>
    Kind* as() {
        return std::get_if<Kind>(&what);
    }
    bool is(Operation operation) const { return as<Operation>() && *as<Operation>() == operation; }
    /// This node and all below it, parents first.
    QList<const Node*> subtree() const;
    bool hasDice() const;
    /// False where the value is sure to be whole.
    bool mayBeFraction() const;
};

/// Calls `walker(what, node)` for the kind of node that this is. The walker goes on to the operands itself.
template <class Walker>
auto walk(Walker& walker, const Node& node) {
    return std::visit([&](const auto& what) { return walker(what, node); }, node.what);
}

/// A checked expression, whose total is a whole number.
struct Expression {
    Node root;
    QString comment;
};

} // namespace chancery::dice
