#include "core/dice/Roller.h"

#include "core/common/Tr.h"
#include "core/dice/Parser.h"
#include "core/dice/RolledPool.h"

namespace chancery::dice {
namespace {

Fraction unlessTooGreat(const std::optional<Fraction>& value) {
    if (!value)
        throw RollFailure{valueTooGreat()};
    return *value;
}

class RollWalker {
public:
    RollWalker(Roll& roll, random::Random& random) : m_roll(roll), m_random(random) {}

    Fraction operator()(const Fraction& number, const Node& /*node*/) const { return number; }

    Fraction operator()(const Dice& dice, const Node& node) {
        Modifiers forRolledSides;
        return {rollDice(dice, node, forRolledSides).total()};
    }

    Fraction operator()(const Group& group, const Node& node) {
        if (group.members == Group::Members::DiceInFormula)
            return rollFormula(group, node.operands.first());
        return group.members == Group::Members::Dice ? rollPooledDice(group, node) : rollMembers(group, node);
    }

    Fraction operator()(Function function, const Node& node) { return apply(function, walk(*this, node.operands[0])); }

    Fraction operator()(Operation operation, const Node& node) {
        const Fraction left = walk(*this, node.operands[0]);
        const Fraction right = walk(*this, node.operands[1]);
        if (divides(operation) && right.numerator == 0)
            throw RollFailure{Diagnostic::error("bad-prime", Tr::tr("the primed values make a divisor 0"))};
        return unlessTooGreat(apply(operation, left, right));
    }

private:
    /// The pool refers to `forRolledSides` if the sides are rolled.
    RolledPool rollDice(const Dice& dice, const Node& node, Modifiers& forRolledSides) {
        const qint64 count = dice.count ? *dice.count : walk(*this, node.operands.first()).floor();
        const Die die = dice.die ? *dice.die : Die{1, walk(*this, node.operands.last()).floor()};
        if (count < 0 || count > limits::diceInTerm || die.sides() < 1 || die.sides() > limits::sides)
            throw RollFailure{
                Diagnostic::error("bad-prime", Tr::tr("the primed values make an impossible count or die"))};
        if (!dice.die)
            forRolledSides = dice.modifiers.forDie(die);

        RolledPool pool(dice.die ? dice.modifiers : forRolledSides, m_roll, m_random);
        pool.throwDice(count, die);
        pool.applyModifiers();
        return pool;
    }

    Fraction rollPooledDice(const Group& group, const Node& node) {
        RolledPool pool(group.modifiers, m_roll, m_random);
        for (const Node& term : node.operands) {
            Modifiers forRolledSides;
            pool.addKeptDiceOf(rollDice(*term.as<Dice>(), term, forRolledSides));
        }
        pool.applyModifiers();
        return {pool.total()};
    }

    Fraction rollFormula(const Group& group, Node formula) {
        RolledPool pool(group.modifiers, m_roll, m_random);
        QList<std::pair<Node*, int>> terms;
        poolTermsOf(formula, pool, terms);
        pool.applyModifiers();

        for (const auto& [node, term] : std::as_const(terms))
            *node = {Fraction{pool.totalOfTerm(term)}};
        return walk(*this, formula);
    }

    void poolTermsOf(Node& node, RolledPool& pool, QList<std::pair<Node*, int>>& terms) {
        if (const auto* dice = node.as<Dice>()) {
            Modifiers forRolledSides;
            pool.addKeptDiceOf(rollDice(*dice, node, forRolledSides));
            terms.append({&node, static_cast<int>(m_roll.dice.size() - 1)});
            return;
        }
        for (Node& operand : node.operands)
            poolTermsOf(operand, pool, terms);
    }

    /// A pool holds whole numbers, so fractions are put over one denominator.
    Fraction rollMembers(const Group& group, const Node& node) {
        QList<Fraction> totals;
        QList<qsizetype> starts{m_roll.throws.size()};
        qint64 denominator = 1;
        for (const Node& member : node.operands) {
            totals << walk(*this, member);
            starts << m_roll.throws.size();
            const std::optional<qint64> common = commonDenominator(denominator, totals.last().denominator);
            if (!common)
                throw RollFailure{valueTooGreat()};
            denominator = *common;
        }

        const Modifiers modifiers = denominator == 1 ? group.modifiers : group.modifiers.scaled(denominator);
        RolledPool pool(modifiers, m_roll, m_random);
        pool.beginAt(starts.first());
        for (qsizetype i = 0; i < totals.size(); ++i) {
            const Fraction scaled = unlessTooGreat(apply(Operation::Multiply, totals[i], {denominator}));
            pool.addMember(scaled.numerator, starts[i], starts[i + 1]);
        }
        pool.applyModifiers();
        return unlessTooGreat(Fraction::of(pool.total(), modifiers.count ? 1 : denominator));
    }

    Roll& m_roll;
    random::Random& m_random;
};

QString throwText(const Throw& thrown) {
    constexpr std::pair<bool Throw::*, char16_t> signs[]{
        {&Throw::isRerolled, u'r'}, {&Throw::hasExploded, u'!'},       {&Throw::isSuccess, u'*'},
        {&Throw::isFailure, u'f'},  {&Throw::isCriticalSuccess, u'↑'}, {&Throw::isCriticalFailure, u'↓'}};
    QString word = QString::number(thrown.face);
    if (thrown.countsAs)
        word += u'→' + QString::number(*thrown.countsAs);
    for (const auto& [mark, sign] : signs) {
        if (thrown.*mark)
            word += sign;
    }
    return thrown.isDropped ? u'(' + word + u')' : word;
}

} // namespace

QList<qint64> Roll::log() const {
    QList<qint64> faces;
    faces.reserve(throws.size());
    for (const Throw& each : throws)
        faces << each.face;
    return faces;
}

Result<Roll> roll(const Expression& expression, random::Random& random) {
    try {
        Roll rolled;
        RollWalker walker(rolled, random);
        rolled.total = walk(walker, expression.root).floor();
        return rolled;
    } catch (const RollFailure& failure) {
        return failure.error;
    }
}

Result<Roll> roll(const QString& text, random::Random& random) {
    const Parsed parsed = parse(text);
    if (!parsed.expression)
        return parsed.diagnostics();
    Result<Roll> rolled = roll(*parsed.expression, random);
    rolled.diagnostics += parsed.diagnostics();
    return rolled;
}

std::optional<Fraction> constantValue(const Node& node) {
    if (node.hasDice())
        return std::nullopt;
    try {
        Roll nothingThrown;
        random::Random unused(u"");
        RollWalker walker(nothingThrown, unused);
        return walk(walker, node);
    } catch (const RollFailure&) {
        return std::nullopt;
    }
}

QString throwsText(const Roll& roll, qsizetype mostThrows) {
    QStringList words;
    for (qsizetype i = 0; i < std::min(roll.throws.size(), mostThrows); ++i) {
        if (i > 0 && roll.shown(i).term != roll.shown(i - 1).term)
            words << "|";
        words << throwText(roll.shown(i));
    }
    return words.join(u' ') + (roll.throws.size() > mostThrows ? " …" : "");
}

Diagnostic valueTooGreat() {
    return Diagnostic::error("limit", Tr::tr("a value would be beyond ±%L1").arg(limits::value));
}

} // namespace chancery::dice
