#include "core/dice/Roller.h"

#include "core/common/Tr.h"
#include "core/dice/Parser.h"

#include <algorithm>
#include <numeric>

namespace chancery::dice {
namespace {

struct RollFailure {
    Diagnostic error;
};

class TermRoller {
public:
    TermRoller(const Term& term, int index, random::Random& random, QList<Throw>& throws)
        : m_term(term), m_index(index), m_random(random), m_throws(throws) {}

    qint64 roll() {
        for (qint64 i = 0; i < m_term.count; ++i)
            addDie(throwDie(false));
        for (PoolDie& die : m_pool) {
            die.throws.first() = afterRerolls(die.throws.first());
            die.value = m_throws[die.throws.first()].face;
        }
        if (m_term.selectsBeforeExploding)
            select();
        explode();
        if (!m_term.selectsBeforeExploding)
            select();

        qint64 total = 0;
        for (const PoolDie& die : std::as_const(m_pool)) {
            total += m_term.score(die.value);
            m_throws[die.throws.first()].isSuccess = m_term.success && m_term.success->matches(die.value);
        }
        return total;
    }

private:
    struct PoolDie {
        qint64 value = 0;
        QList<qsizetype> throws; ///< Several on a compounded die.
    };

    void addDie(qsizetype thrown) { m_pool.append(PoolDie{m_throws[thrown].face, {thrown}}); }

    qint64 drawFace() {
        const Die& die = m_term.die;
        const std::optional<qint64> face =
            die.isCustom() ? m_random.pick(die.customFaces) : m_random.integer(die.lowest, die.highest);
        if (!face)
            throw RollFailure{Diagnostic::error(
                "bad-prime",
                Tr::tr("for this die a primed value is the position of a face, from 0 to %1").arg(die.sides() - 1))};
        if (*face < -limits::number || *face > limits::number)
            throw RollFailure{
                Diagnostic::error("bad-prime", Tr::tr("a primed value may be at most %L1").arg(limits::number))};
        return *face;
    }

    qsizetype throwDie(bool isBonus) {
        if (m_throws.size() == limits::throws)
            throw RollFailure{
                Diagnostic::error("limit", Tr::tr("this roll needs more than %L1 throws").arg(limits::throws))};
        m_throws.append({.face = drawFace(), .term = m_index, .isBonus = isBonus});
        return m_throws.size() - 1;
    }

    qsizetype afterRerolls(qsizetype thrown) {
        while (m_term.reroll && m_term.reroll->when.matches(m_throws[thrown].face)) {
            m_throws[thrown].isRerolled = true;
            thrown = throwDie(m_throws[thrown].isBonus);
            if (!m_term.reroll->repeats)
                break;
        }
        return thrown;
    }

    void explode() {
        QList<qsizetype> queue;
        for (qsizetype i = 0; i < m_pool.size(); ++i) {
            if (m_term.explodesOn(m_pool[i].value))
                queue << i;
        }
        while (!queue.isEmpty()) {
            qsizetype die = queue.takeFirst();
            m_throws[m_pool[die].throws.last()].hasExploded = true;
            const qsizetype bonus = afterRerolls(throwDie(true));
            const qint64 face = m_throws[bonus].face;
            if (m_term.compounds()) {
                m_pool[die].value += face;
                m_pool[die].throws << bonus;
            } else {
                die = m_pool.size();
                addDie(bonus);
            }
            if (m_term.explosion->repeats() && m_term.explodesOn(face))
                queue << die;
        }
    }

    void select() {
        if (!m_term.selection.isSet())
            return;
        const Ranks kept = m_term.selection.kept(m_pool.size());
        dropExtremes(m_pool.size() - kept.to, std::greater<>());
        dropExtremes(kept.from, std::less<>());
    }

    /// Among equal dice the later goes first.
    template <class Order>
    void dropExtremes(qint64 count, Order order) {
        QList<qsizetype> places(m_pool.size());
        std::iota(places.rbegin(), places.rend(), 0);
        std::stable_sort(places.begin(), places.end(),
                         [&](qsizetype a, qsizetype b) { return order(m_pool.at(a).value, m_pool.at(b).value); });
        for (qint64 i = 0; i < count; ++i) {
            for (const qsizetype thrown : m_pool.at(places[i]).throws)
                m_throws[thrown].isDropped = true;
        }
        m_pool.removeIf([this](const PoolDie& die) { return m_throws[die.throws.first()].isDropped; });
    }

    const Term& m_term;
    int m_index;
    random::Random& m_random;
    QList<Throw>& m_throws;
    QList<PoolDie> m_pool;
};

struct RollVisitor {
    const QList<Term>& terms;
    random::Random& random;
    QList<Throw>& throws;

    static qint64 number(qint64 value) { return value; }
    qint64 dice(qint64 index) { return TermRoller(terms[index], static_cast<int>(index), random, throws).roll(); }
    static qint64 negate(qint64 operand) { return -operand; }
    static qint64 combine(Operation operation, qint64 left, qint64 right) {
        if (const std::optional<qint64> result = apply(operation, left, right))
            return *result;
        if (right == 0)
            throw RollFailure{Diagnostic::error("bad-prime", Tr::tr("the primed values make a divisor 0"))};
        throw RollFailure{valueTooGreat()};
    }
};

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
        rolled.total = evaluate(expression.steps, RollVisitor{expression.terms, random, rolled.throws});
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

QString throwsText(const Roll& roll, qsizetype mostThrows) {
    QStringList words;
    for (qsizetype i = 0; i < std::min(roll.throws.size(), mostThrows); ++i) {
        const Throw& each = roll.throws[i];
        if (i > 0 && each.term != roll.throws[i - 1].term)
            words << "|";
        const QString word = QString::number(each.face) + (each.isRerolled ? "r" : "") + (each.hasExploded ? "!" : "") +
                             (each.isSuccess ? "*" : "");
        words << (each.isDropped ? u'(' + word + u')' : word);
    }
    return words.join(u' ') + (roll.throws.size() > mostThrows ? " …" : "");
}

Diagnostic valueTooGreat() {
    return Diagnostic::error("limit", Tr::tr("a value would be beyond ±%L1").arg(limits::value));
}

} // namespace chancery::dice
