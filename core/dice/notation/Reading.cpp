#include "core/dice/notation/Reading.h"

#include "core/common/Tr.h"

#include <QLocale>
#include <QMap>

namespace chancery::dice {
namespace {

/// Only the total of a group's member can be a fraction, for which "above 4" is not "5 or more".
enum class Compared { WholeNumbers, Fractions };

QString comparisonWords(const Comparison& comparison, Compared compared) {
    const qint64 number = comparison.number;
    if (comparison.against == Comparison::Against::HighestFace)
        return Tr::tr("highest face");

    const bool isWhole = compared == Compared::WholeNumbers;
    switch (comparison.relation) {
    case Relation::Equal:
        return QString::number(number);
    case Relation::Unequal:
        return Tr::tr("value but %1").arg(number);
    case Relation::Below:
        return isWhole ? Tr::tr("%1 or less").arg(number - 1) : Tr::tr("less than %1").arg(number);
    case Relation::AtMost:
        return Tr::tr("%1 or less").arg(number);
    case Relation::Above:
        return isWhole ? Tr::tr("%1 or more").arg(number + 1) : Tr::tr("more than %1").arg(number);
    case Relation::AtLeast:
        break;
    }
    return Tr::tr("%1 or more").arg(number);
}

QString conditionWords(const Condition& condition, Compared compared = Compared::WholeNumbers) {
    QStringList words;
    for (const Comparison& comparison : condition.anyOf)
        words << comparisonWords(comparison, compared);
    return words.join(Tr::tr(" or "));
}

QString pickWords(const Pick& pick, Compared compared = Compared::WholeNumbers) {
    QStringList words;
    if (pick.when.isSet())
        words << conditionWords(pick.when, compared);
    if (pick.highest > 0)
        words << Tr::tr("the highest %1").arg(pick.highest);
    if (pick.lowest > 0 || words.isEmpty())
        words << Tr::tr("the lowest %1").arg(pick.lowest);
    return words.join(Tr::tr(" and "));
}

struct StepWords {
    Compared compared;

    QStringList operator()(const Reroll& reroll) const {
        return {
            (reroll.repeats ? Tr::tr("reroll on every %1") : Tr::tr("reroll once on %1")).arg(pickWords(reroll.dice))};
    }

    QStringList operator()(const Explosion& explosion) const {
        const QMap<Explosion::Kind, QString> sentences{
            {Explosion::Kind::Once, Tr::tr("explode once on %1")},
            {Explosion::Kind::Repeating, Tr::tr("explode on every %1")},
            {Explosion::Kind::Compounding, Tr::tr("explode into the same die on every %1")},
            {Explosion::Kind::Single, Tr::tr("add one die on %1")}};
        QStringList clauses{sentences[explosion.kind].arg(pickWords(explosion.dice))};
        if (explosion.penetrates)
            clauses << Tr::tr("count each bonus throw 1 less");
        return clauses;
    }

    QStringList operator()(const Clamp& clamp) const {
        if (clamp.most == unbounded)
            return {Tr::tr("count each die as at least %1").arg(clamp.least)};
        return {Tr::tr("count each die as at most %1").arg(clamp.most)};
    }

    QStringList operator()(const Selection& selection) const {
        QStringList clauses;
        if (selection.keepHighest)
            clauses << Tr::tr("keep the highest %1").arg(*selection.keepHighest);
        if (selection.keepLowest)
            clauses << Tr::tr("keep the lowest %1").arg(*selection.keepLowest);
        if (selection.dropHighest)
            clauses << Tr::tr("drop the highest %1").arg(*selection.dropHighest);
        if (selection.dropLowest)
            clauses << Tr::tr("drop the lowest %1").arg(*selection.dropLowest);
        if (selection.keeps() && selection.parts() > 1)
            return {Tr::tr("%1 (each of all the dice)").arg(clauses.join(Tr::tr(" and ")))};
        return clauses;
    }

    QStringList operator()(const Filter& filter) const {
        const QString picked = pickWords(filter.dice, compared);
        if (!filter.dice.when.isSet())
            return {(filter.keeps ? Tr::tr("keep %1") : Tr::tr("drop %1")).arg(picked)};
        return {(filter.keeps ? Tr::tr("keep those that show %1") : Tr::tr("drop those that show %1")).arg(picked)};
    }

    QStringList operator()(const Unique& unique) const {
        const QString face = unique.when.isSet() ? conditionWords(unique.when) : Tr::tr("face");
        return {(unique.repeats ? Tr::tr("reroll every repeated %1") : Tr::tr("reroll a repeated %1 once")).arg(face)};
    }
};

/// Whether bonus dice escape an earlier reroll, which they do only where modifiers act as written.
bool sparesBonusDice(const Modifiers& modifiers, qsizetype index) {
    const auto* explosion = std::get_if<Explosion>(&modifiers.steps[index]);
    const Modifiers earlier{modifiers.steps.first(index)};
    return explosion && !explosion->bonusReroll && earlier.has<Reroll>();
}

QStringList modifierWords(const Modifiers& modifiers, const QString& countSentence, Compared compared) {
    QStringList clauses;
    for (qsizetype i = 0; i < modifiers.steps.size(); ++i) {
        clauses += std::visit(StepWords{compared}, modifiers.steps[i]);
        if (sparesBonusDice(modifiers, i))
            clauses << Tr::tr("without rerolling the bonus dice");
    }

    if (modifiers.count)
        clauses << countSentence.arg(conditionWords(modifiers.count->success, compared));
    if (modifiers.count && modifiers.count->failure.isSet())
        clauses << Tr::tr("take 1 away for each %1").arg(conditionWords(modifiers.count->failure, compared));
    if (modifiers.testsFaces && modifiers.has<Clamp>() && !Modifiers(modifiers).comparisons().isEmpty())
        clauses << Tr::tr("always testing the face thrown");
    if (modifiers.criticalSuccess.isSet())
        clauses << Tr::tr("mark %1 as critical").arg(conditionWords(modifiers.criticalSuccess, compared));
    if (modifiers.criticalFailure.isSet())
        clauses << Tr::tr("mark %1 as a fumble").arg(conditionWords(modifiers.criticalFailure, compared));
    if (modifiers.sorting != Sorting::None)
        clauses << (modifiers.sorting == Sorting::Rising ? Tr::tr("sort upwards") : Tr::tr("sort downwards"));
    return clauses;
}

QString sidesWords(qint64 sides) {
    const QMap<qint64, QString> usual{{4, Tr::tr("four-sided")},    {6, Tr::tr("six-sided")},
                                      {8, Tr::tr("eight-sided")},   {10, Tr::tr("ten-sided")},
                                      {12, Tr::tr("twelve-sided")}, {20, Tr::tr("twenty-sided")}};
    return usual.value(sides, Tr::tr("%1-sided").arg(sides));
}

QString facesWords(const Die& die) {
    QStringList faces;
    for (qint64 i = 0; i < die.sides(); ++i)
        faces << QString::number(die.face(i));
    return faces.join(u'/');
}

QString diceWords(int count, const Die& die) {
    if (die.isCustom())
        return Tr::tr("roll %n (die|dice) with the faces %1", nullptr, count).arg(facesWords(die));
    if (die.isFate())
        return Tr::tr("roll %n Fate (die|dice)", nullptr, count);
    return Tr::tr("roll %n %1 (die|dice)", nullptr, count).arg(sidesWords(die.sides()));
}

QString operationSentence(Operation operation) {
    const QMap<Operation, QString> sentences{
        {Operation::Add, Tr::tr("%1, add %2")},
        {Operation::Subtract, Tr::tr("%1, subtract %2")},
        {Operation::Multiply, Tr::tr("%1, multiply by %2")},
        {Operation::Divide, Tr::tr("%1, divide by %2")},
        {Operation::DivideDown, Tr::tr("%1, divide by %2 and round down")},
        {Operation::Remainder, Tr::tr("%1, take the remainder after dividing by %2")},
        {Operation::Power, Tr::tr("%1, raise to the power of %2")},
        {Operation::Max, Tr::tr("the higher of %1 and %2")},
        {Operation::Min, Tr::tr("the lower of %1 and %2")},
        {Operation::IsEqual, Tr::tr("%1, give 1 if the total is %2 and else 0")},
        {Operation::IsUnequal, Tr::tr("%1, give 1 if the total is not %2 and else 0")},
        {Operation::IsBelow, Tr::tr("%1, give 1 if the total is below %2 and else 0")},
        {Operation::IsAtMost, Tr::tr("%1, give 1 if the total is at most %2 and else 0")},
        {Operation::IsAbove, Tr::tr("%1, give 1 if the total is above %2 and else 0")},
        {Operation::IsAtLeast, Tr::tr("%1, give 1 if the total is at least %2 and else 0")}};
    return sentences[operation];
}

class ReadingWalker {
public:
    /// Words read from left to right, so only an operand on the right that has parts of its own needs brackets.
    struct Phrase {
        QString words;
        bool isCompound = false;

        QString asOperand() const { return isCompound ? u'(' + words + u')' : words; }
    };

    Phrase read(const Node& node) {
        Phrase phrase = walk(*this, node);
        if (!node.variable.isEmpty())
            phrase = {node.variable + " (" + phrase.words + u')'};
        for (const QString& label : node.labels)
            phrase.words += " [" + label + u']';
        return phrase;
    }

    Phrase operator()(const Fraction& number, const Node& /*node*/) const {
        return {QString::number(number.toDouble(), 'f', QLocale::FloatingPointShortest)};
    }

    Phrase operator()(const Dice& dice, const Node& node) {
        const QString count = dice.count ? QString::number(*dice.count) : read(node.operands.first()).asOperand();
        QString words;
        if (dice.count && dice.die)
            words = diceWords(static_cast<int>(*dice.count), *dice.die);
        else if (!dice.die)
            words = Tr::tr("roll %1 of a die with %2 sides").arg(count, read(node.operands.last()).asOperand());
        else if (dice.die->isCustom() || dice.die->isFate())
            words = Tr::tr("roll %1 dice with the faces %2").arg(count, facesWords(*dice.die));
        else
            words = Tr::tr("roll %1 %2 dice").arg(count, sidesWords(dice.die->sides()));

        const QStringList clauses =
            modifierWords(dice.modifiers, Tr::tr("count the dice that show %1"), Compared::WholeNumbers);
        return {(QStringList{words} + clauses).join(", "), true};
    }

    Phrase operator()(const Group& group, const Node& node) {
        QStringList members;
        for (const Node& member : node.operands)
            members << read(member).asOperand();
        const bool poolsDice = group.members == Group::Members::Dice;
        const bool hasFractions = std::ranges::any_of(node.operands, &Node::mayBeFraction);

        QString start = group.modifiers.changeTheTotal() ? Tr::tr("of the totals %1") : Tr::tr("add up %1");
        if (group.members == Group::Members::DiceInFormula)
            start = Tr::tr("%1, in which of all the dice");
        else if (poolsDice)
            start = Tr::tr("pool the dice of %1");
        const QString countSentence = poolsDice ? Tr::tr("count the dice that show %1") : Tr::tr("count those of %1");
        const QStringList clauses =
            modifierWords(group.modifiers, countSentence, hasFractions ? Compared::Fractions : Compared::WholeNumbers);
        return {(QStringList{start.arg(members.join(Tr::tr(" and ")))} + clauses).join(", "), true};
    }

    Phrase operator()(Function function, const Node& node) {
        const Phrase operand = read(node.operands.first());
        if (function == Function::Negate)
            return {Tr::tr("minus %1").arg(operand.asOperand())};

        const QMap<Function, QString> sentences{
            {Function::Absolute, Tr::tr("%1, take the absolute value")},
            {Function::Sign, Tr::tr("%1, take the sign")},
            {Function::Floor, Tr::tr("%1, round down")},
            {Function::Ceiling, Tr::tr("%1, round up")},
            {Function::Round, Tr::tr("%1, round to the nearest")},
            {Function::RoundOutwards, Tr::tr("%1, round to the nearest, halves away from 0")},
            {Function::Truncate, Tr::tr("%1, cut off the fraction")}};
        return {sentences[function].arg(operand.words), true};
    }

    Phrase operator()(Operation operation, const Node& node) {
        const Phrase left = read(node.operands[0]);
        const Phrase right = read(node.operands[1]);
        const bool isFunction = operation == Operation::Max || operation == Operation::Min;
        return {operationSentence(operation).arg(isFunction ? left.asOperand() : left.words, right.asOperand()), true};
    }
};

} // namespace

QString reading(const Expression& expression) {
    const QString words = ReadingWalker().read(expression.root).words;
    return expression.comment.isEmpty() ? words : words + " — " + expression.comment;
}

} // namespace chancery::dice
