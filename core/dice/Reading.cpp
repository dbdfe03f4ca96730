#include "core/dice/Reading.h"

#include "core/common/Tr.h"

#include <QMap>

namespace chancery::dice {
namespace {

QString conditionWords(const Condition& condition) {
    if (condition.low == condition.high)
        return QString::number(condition.low);
    return condition.high == Condition::open ? Tr::tr("%1 or more").arg(condition.low)
                                             : Tr::tr("%1 or less").arg(condition.high);
}

QString sidesWords(qint64 sides) {
    const QMap<qint64, QString> usual{{4, Tr::tr("four-sided")},    {6, Tr::tr("six-sided")},
                                      {8, Tr::tr("eight-sided")},   {10, Tr::tr("ten-sided")},
                                      {12, Tr::tr("twelve-sided")}, {20, Tr::tr("twenty-sided")}};
    return usual.value(sides, Tr::tr("%1-sided").arg(sides));
}

QString diceWords(const Term& term) {
    const int count = static_cast<int>(term.count);
    if (term.die.isFate())
        return Tr::tr("roll %n Fate (die|dice)", nullptr, count);
    if (!term.die.isCustom())
        return Tr::tr("roll %n %1 (die|dice)", nullptr, count).arg(sidesWords(term.die.sides()));
    QStringList faces;
    for (const qint64 face : term.die.customFaces)
        faces << QString::number(face);
    return Tr::tr("roll %n (die|dice) with the faces %1", nullptr, count).arg(faces.join(u'/'));
}

QStringList selectionWords(const Selection& selection) {
    QStringList clauses;
    if (selection.keepHighest)
        clauses << Tr::tr("keep the highest %1").arg(*selection.keepHighest);
    if (selection.keepLowest)
        clauses << Tr::tr("keep the lowest %1").arg(*selection.keepLowest);
    if (selection.dropHighest)
        clauses << Tr::tr("drop the highest %1").arg(*selection.dropHighest);
    if (selection.dropLowest)
        clauses << Tr::tr("drop the lowest %1").arg(*selection.dropLowest);
    return clauses;
}

QString explosionWords(const Explosion& explosion) {
    const QString words = explosion.kind == Explosion::Kind::Once ? Tr::tr("explode once on %1")
                          : explosion.kind == Explosion::Kind::Repeating
                              ? Tr::tr("explode on every %1")
                              : Tr::tr("explode into the same die on every %1");
    return words.arg(conditionWords(explosion.when));
}

struct ReadingVisitor {
    /// Words read from left to right, so only an operand on the right that has parts of its own needs brackets.
    struct Phrase {
        QString words;
        bool isCompound = false;

        QString asOperand() const { return isCompound ? u'(' + words + u')' : words; }
    };

    const QList<Term>& terms;

    static Phrase number(qint64 value) { return {QString::number(value)}; }

    Phrase dice(qint64 index) const {
        const Term& term = terms[index];
        QStringList clauses{diceWords(term)};
        if (term.reroll)
            clauses << (term.reroll->repeats ? Tr::tr("reroll on every %1") : Tr::tr("reroll once on %1"))
                           .arg(conditionWords(term.reroll->when));
        if (term.selectsBeforeExploding)
            clauses << selectionWords(term.selection);
        if (term.explosion)
            clauses << explosionWords(*term.explosion);
        if (!term.selectsBeforeExploding)
            clauses << selectionWords(term.selection);
        if (term.success)
            clauses << Tr::tr("count the dice that show %1").arg(conditionWords(*term.success));
        return {clauses.join(", "), true};
    }

    static Phrase negate(const Phrase& operand) { return {Tr::tr("minus %1").arg(operand.asOperand())}; }

    static Phrase combine(Operation operation, const Phrase& left, const Phrase& right) {
        const QMap<Operation, QString> sentences{{Operation::Add, Tr::tr("%1, add %2")},
                                                 {Operation::Subtract, Tr::tr("%1, subtract %2")},
                                                 {Operation::Multiply, Tr::tr("%1, multiply by %2")},
                                                 {Operation::Divide, Tr::tr("%1, divide by %2 and round down")},
                                                 {Operation::Max, Tr::tr("the higher of %1 and %2")},
                                                 {Operation::Min, Tr::tr("the lower of %1 and %2")}};
        const bool isFunction = operation == Operation::Max || operation == Operation::Min;
        return {sentences[operation].arg(isFunction ? left.asOperand() : left.words, right.asOperand()), true};
    }
};

} // namespace

QString reading(const Expression& expression) {
    return evaluate(expression.steps, ReadingVisitor{expression.terms}).words;
}

} // namespace chancery::dice
