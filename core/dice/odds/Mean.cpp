#include "core/dice/odds/Mean.h"

#include "core/dice/odds/DieWalk.h"

namespace chancery::dice {
namespace {

/// The algebra of `DieWalk` for the mean.
struct MeanOfHandful {
    struct Value {
        long double chance = 0;
        long double weightedSum = 0;
    };

    const Modifiers& modifiers;

    Value oneOf(const LikelyDice& dice) const {
        Value value;
        for (const LikelyDie& each : dice)
            add(value, {each.chance, static_cast<long double>(modifiers.score(each.die)) * each.chance});
        return value;
    }

    static Value noDice(double chance) { return {chance, 0}; }
    static void add(Value& value, const Value& other) {
        value = {value.chance + other.chance, value.weightedSum + other.weightedSum};
    }
    static Value both(const Value& left, const Value& right) {
        return {left.chance * right.chance, left.weightedSum * right.chance + right.weightedSum * left.chance};
    }
    static Value chains(const Value& exploding, const Value& quiet, const BonusThrow& /*bonus*/) {
        return {1, (exploding.weightedSum + quiet.weightedSum) / quiet.chance};
    }
    static LikelyDice compounded(const LikelyDice& /*exploding*/, const BonusThrow& /*bonus*/) {
        throw Budget::Abandoned::TooComplex;
    }
};

bool selectsDice(const Node& node) {
    return (node.as<Dice>() && node.as<Dice>()->modifiers.has<Selection>()) ||
           std::ranges::any_of(node.operands, selectsDice);
}

/// Throws `Budget::Abandoned` where there is no closed form.
struct MeanWalker {
    Budget budget{Budget::quick / 5};

    double operator()(const Fraction& number, const Node& /*node*/) const { return number.toDouble(); }

    double operator()(const Dice& dice, const Node& node) {
        const double count = dice.count ? static_cast<double>(*dice.count) : walk(*this, node.operands.first());
        if (!dice.die || !std::ranges::all_of(dice.modifiers.steps, actsOnEachDie))
            throw Budget::Abandoned::TooComplex;
        if (!dice.modifiers.changeTheTotal() && !dice.die->isCustom())
            return count * static_cast<double>(dice.die->lowest + dice.die->highest) / 2;

        // If nothing looks at a compounded die, its throws may as well be separate dice.
        QList<Step> steps = dice.modifiers.steps;
        auto* last = steps.isEmpty() ? nullptr : std::get_if<Explosion>(&steps.last());
        if (last && last->compounds() && !dice.modifiers.count)
            last->kind = Explosion::Kind::Repeating;

        const LikelyDice faces = allFaces(*dice.die, budget);
        MeanOfHandful algebra{dice.modifiers};
        const MeanOfHandful::Value one = DieWalk(faces, steps, dice.modifiers, algebra, budget).of(faces);
        return static_cast<double>(one.weightedSum / one.chance * count);
    }

    double operator()(const Group& /*group*/, const Node& /*node*/) const { throw Budget::Abandoned::TooComplex; }

    double operator()(Function function, const Node& node) {
        if (function != Function::Negate)
            throw Budget::Abandoned::TooComplex;
        return -walk(*this, node.operands.first());
    }

    double operator()(Operation operation, const Node& node) {
        if (operation != Operation::Add && operation != Operation::Subtract && operation != Operation::Multiply)
            throw Budget::Abandoned::TooComplex;

        const double left = walk(*this, node.operands[0]);
        const double right = walk(*this, node.operands[1]);
        if (operation == Operation::Multiply)
            return left * right;
        return operation == Operation::Add ? left + right : left - right;
    }
};

} // namespace

std::optional<double> closedFormMean(const Node& root) {
    if (selectsDice(root)) // The usual reason, found without the cost of an exception.
        return std::nullopt;

    try {
        MeanWalker walker;
        return walk(walker, root);
    } catch (const Budget::Abandoned&) {
        return std::nullopt;
    }
}

} // namespace chancery::dice
