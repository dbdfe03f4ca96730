#include "core/dice/notation/Checks.h"

#include "core/common/Tr.h"
#include "core/dice/Bounds.h"
#include "core/dice/Roller.h"
#include "core/dice/odds/PoolBounds.h"

namespace chancery::dice {
namespace {

void checkWhole(bool mayBeFraction, const Span& place) {
    if (mayBeFraction)
        throw Remark::at(place, "bad-die", Tr::tr("a count and sides must be whole numbers; round them with floor(…)"));
}

void checkCountRange(double least, double most, const Span& place) {
    if (least < 0)
        throw Remark::at(place, "bad-die", Tr::tr("a number of dice cannot be negative"));
    if (most > limits::diceInTerm)
        throw Remark::at(place, "limit", Tr::tr("a term may have at most %L1 dice").arg(limits::diceInTerm));
}

void checkSidesRange(double least, double most, const Span& place) {
    if (least < 1)
        throw Remark::at(place, "bad-die", Tr::tr("a die needs at least one side"));
    if (most > limits::sides)
        throw Remark::at(place, "limit", Tr::tr("a die may have at most %L1 sides").arg(limits::sides));
}

/// Checks the modifiers of some dice, for one count and one die.
class TermChecker {
public:
    TermChecker(qint64 count, const Die& die, const Modifiers& modifiers, const Span& span, const DialectRules& rules)
        : m_count(count), m_die(die), m_modifiers(modifiers.forDie(die)), m_span(span), m_rules(rules),
          m_faces(m_modifiers.landmarkFaces(die)) {}

    QList<Remark> run() {
        for (const Step& step : std::as_const(m_modifiers.steps))
            std::visit(*this, step);
        if (m_modifiers.count && !canSucceed())
            warn("never-met", Tr::tr("the comparison tests each die, not the total, and no die can meet it"));
        if (m_count > 0 && m_keptRanks == 0)
            warn("no-dice", Tr::tr("this keeps none of the dice; to add other dice, put + before them"));
        return m_warnings;
    }

    void operator()(const Reroll& reroll) {
        if (std::ranges::all_of(m_faces, [&reroll](qint64 face) { return reroll.rulesOut(face); }))
            throw Remark::at(m_span, "endless", Tr::tr("every face would be rerolled, for ever"));
        if (!canPick(reroll.dice, m_faces))
            warn("never-met", Tr::tr("no face meets the condition for a reroll"));
    }

    void operator()(const Explosion& explosion) {
        QList<qint64> standing = m_faces;
        standing.removeIf([&](qint64 face) { return explosion.bonusReroll && explosion.bonusReroll->rulesOut(face); });
        QList<qint64> exploding = standing;
        exploding.removeIf([&explosion](qint64 face) { return !explosion.dice.when.matches(face); });

        if (explosion.repeats() && !exploding.isEmpty()) {
            if (exploding.first() < 1 && (explosion.compounds() || !m_rules.anyFaceMayExplode))
                throw Remark::at(m_span, "bad-explosion", Tr::tr("a repeating explosion needs faces of 1 or more"));
            if (exploding == standing)
                throw Remark::at(m_span, "endless", Tr::tr("every face would explode, for ever"));
        }
        if (!canPick(explosion.dice, standing))
            warn("never-met", Tr::tr("no face meets the condition for an explosion"));
        m_valuesAreFaces = m_valuesAreFaces && !explosion.compounds() && !explosion.penetrates;
    }

    void operator()(const Clamp& /*clamp*/) { m_valuesAreFaces = m_modifiers.testsFaces; }
    void operator()(const Selection& selection) { m_keptRanks = selection.kept(m_keptRanks).size(); }

    void operator()(const Filter& filter) {
        if (!canPick(filter.dice, m_faces))
            warn("never-met", Tr::tr("no face meets the condition for keeping or dropping"));
    }

    void operator()(const Unique& unique) const {
        const qint64 differentFaces = m_die.isCustom() ? m_faces.size() : m_die.sides();
        if (unique.repeats && m_count > differentFaces &&
            std::ranges::all_of(m_faces, [&unique](qint64 face) { return unique.covers(face); }))
            throw Remark::at(m_span, "endless", Tr::tr("there are more dice than faces, so they cannot all differ"));
    }

private:
    void warn(const char* id, const QString& message) { m_warnings << Remark::at(m_span, id, message); }

    bool canPick(const Pick& pick, const QList<qint64>& faces) const {
        return !m_valuesAreFaces || pick.goesByRank() ||
               std::ranges::any_of(faces, [&pick](qint64 face) { return pick.when.matches(face); });
    }

    bool canSucceed() const {
        Modifiers forOneDie = m_modifiers;
        forOneDie.steps.removeIf([](const Step& step) { return !actsOnEachDie(step); });
        forOneDie.count->failure = {};
        return boundsOfDice(1, m_die, forOneDie).most.value > 0;
    }

    qint64 m_count;
    const Die& m_die;
    Modifiers m_modifiers;
    Span m_span;
    const DialectRules& m_rules;
    QList<qint64> m_faces;
    qint64 m_keptRanks = m_count;
    bool m_valuesAreFaces = true; ///< So far, so that the faces show whether a condition can be met.
    QList<Remark> m_warnings;
};

class TreeChecker {
public:
    explicit TreeChecker(const DialectRules& rules) : m_rules(rules) {}

    void check(const Node& node) {
        for (const Node& operand : node.operands)
            check(operand);
        if (const auto* dice = node.as<Dice>())
            checkDice(*dice, node);
        else if (const auto* operation = node.as<Operation>(); operation && divides(*operation))
            checkDivisor(node.operands.last());
        else if (node.is(Operation::Power))
            checkPower(node);
    }

    const QList<Remark>& warnings() const { return m_warnings; }

private:
    void checkDice(const Dice& dice, const Node& node) {
        qint64 count = dice.count.value_or(0);
        if (!dice.count) {
            const Node& rolled = node.operands.first();
            const Bounds range = boundsOf(rolled);
            checkWhole(rolled.mayBeFraction(), rolled.span);
            checkCountRange(range.least.value, range.most.value, rolled.span);
            count = static_cast<qint64>(range.most.value);
        }

        Die die = dice.die.value_or(Die());
        if (!dice.die) {
            const Node& rolled = node.operands.last();
            const Bounds range = boundsOf(rolled);
            checkWhole(rolled.mayBeFraction(), rolled.span);
            checkSidesRange(range.least.value, range.most.value, rolled.span);
            // The smallest die is the first to run for ever, and the largest the last to meet no condition.
            die.highest = static_cast<qint64>(range.least.value);
            TermChecker(count, die, dice.modifiers, node.span, m_rules).run();
            die.highest = static_cast<qint64>(range.most.value);
        }
        if (dice.modifiers.changeTheTotal())
            m_warnings += TermChecker(count, die, dice.modifiers, node.span, m_rules).run();
    }

    static void checkDivisor(const Node& divisor) {
        for (const Node* node : divisor.subtree()) {
            if (node->as<Dice>() && node->as<Dice>()->modifiers.has<Explosion>())
                throw Remark::at(divisor.span, "division", Tr::tr("a divisor may not explode"));
        }
        if (const Bounds range = boundsOf(divisor); !(range.least.value > 0 || range.most.value < 0))
            throw Remark::at(divisor.span, "division", Tr::tr("the range of this divisor includes 0"));
    }

    static void checkPower(const Node& power) {
        const Node& exponent = power.operands.last();
        const std::optional<Fraction> fixed = constantValue(exponent);
        if (fixed ? !fixed->isWhole() : exponent.mayBeFraction())
            throw Remark::at(exponent.span, "syntax", Tr::tr("an exponent must be a whole number"));
        if (boundsOf(exponent).least.value < 0)
            checkDivisor(power.operands.first());
    }

    const DialectRules& m_rules;
    QList<Remark> m_warnings;
};

} // namespace

QList<Remark> checkTree(const Node& root, const DialectRules& rules) {
    TreeChecker checker(rules);
    checker.check(root);
    return checker.warnings();
}

Fraction checkedConstant(const Node& node) {
    if (const auto* number = node.as<Fraction>())
        return *number;

    checkTree(node, rulesOf(Dialect::Chancery));
    const std::optional<Fraction> value = constantValue(node);
    if (!value)
        throw Remark::at(node.span, "limit", valueTooGreat().cause);
    return *value;
}

qint64 checkedCount(const Node& count, const Span& place) {
    const Fraction value = checkedConstant(count);
    checkWhole(!value.isWhole(), place);
    checkCountRange(value.toDouble(), value.toDouble(), place);
    return value.numerator;
}

Die checkedDie(const Node& sides, const Span& place) {
    const Fraction value = checkedConstant(sides);
    checkWhole(!value.isWhole(), place);
    checkSidesRange(value.toDouble(), value.toDouble(), place);
    return {1, value.numerator};
}

} // namespace chancery::dice
