#include "core/dice/notation/OtherReadings.h"

#include "core/common/Tr.h"
#include "core/dice/Roller.h"
#include "core/dice/notation/Reading.h"
#include "core/dice/odds/TreeOdds.h"

#include <QMap>

#include <cmath>

namespace chancery::dice {
namespace {

/// Where each outermost term or modified group ends, by where it begins.
void collectParts(const Node& node, QMap<qsizetype, qsizetype>& ends) {
    const auto* group = node.as<Group>();
    if (node.as<Dice>() || (group && group->modifiers.changeTheTotal())) {
        ends[node.span.from] = std::max(ends.value(node.span.from), node.span.to);
        return;
    }
    for (const Node& operand : node.operands)
        collectParts(operand, ends);
}

QString wordsOf(const Parsed& parsed) {
    return reading({parsed.expression->root});
}

bool meetsNoFace(const Parsed& parsed) {
    return std::ranges::any_of(parsed.remarks, [](const Remark& remark) { return remark.id == u"never-met"; });
}

bool isDiceOnTheirOwn(const Node& node) {
    const auto* dice = node.as<Dice>();
    return dice && dice->count && std::ranges::all_of(dice->modifiers.steps, actsOnEachDie);
}

/// Many dice that are each on their own differ between two readings just if a few do, and cost far more.
Node withFewDice(Node node) {
    std::optional<qint64>& count = node.as<Dice>()->count;
    count = std::min<qint64>(*count, 3);
    return node;
}

class ReadingComparer {
public:
    ReadingComparer(const QString& text, const Context& context)
        : m_text(text), m_context(context), m_own(read(text, context.dialect)) {}

    void compareWith(Dialect dialect) {
        const Parsed other = read(m_text, dialect);
        if (!other.expression || wordsOf(other) == wordsOf(m_own))
            return;

        QMap<qsizetype, qsizetype> ends;
        collectParts(m_own.expression->root, ends);
        collectParts(other.expression->root, ends);
        bool isExplained = false;
        qsizetype covered = 0;
        for (auto part = ends.cbegin(); part != ends.cend(); ++part) {
            if (part.key() >= covered)
                isExplained = comparePart({part.key(), part.value()}, dialect) || isExplained;
            covered = std::max(covered, part.value());
        }

        // What is left is the arithmetic between the parts.
        if (!isExplained && differ(m_own, other))
            note(m_own.expression->root.span, dialect, other);
    }

    QList<Remark> warnings() const {
        QList<Remark> found;
        for (const Difference& difference : m_differences) {
            const QString part = excerpt(m_text.mid(difference.span.from, difference.span.length()).trimmed(), 30);
            QStringList sentences;
            for (const auto& [words, programs] : difference.programsByReading)
                sentences
                    << Tr::tr("in %1, %2 means \"%3\"").arg(programs.join(Tr::tr(" and ")), part, excerpt(words, 200));
            found << Remark::at(difference.span, "other-reading", sentences.join("; "));
            found.last().dialects = difference.dialects;
        }
        return found;
    }

private:
    struct Difference {
        Span span;
        QList<Dialect> dialects;
        QList<std::pair<QString, QStringList>> programsByReading;
    };

    Parsed read(const QString& text, Dialect dialect) const { return parseAlone(text, {dialect, m_context.variables}); }

    /// Whether the part has other odds, even if that is not worth a warning.
    bool comparePart(const Span& span, Dialect dialect) {
        const QString part = m_text.mid(span.from, span.length());
        const Parsed own = read(part, m_context.dialect);
        const Parsed other = read(part, dialect);
        if (!own.expression || !other.expression || wordsOf(own) == wordsOf(other) || !differ(own, other))
            return false;
        if (!meetsNoFace(other))
            note(span, dialect, other);
        return true;
    }

    bool differ(const Parsed& own, const Parsed& other) {
        try {
            const Node& ownRoot = own.expression->root;
            const Node& otherRoot = other.expression->root;
            if (isDiceOnTheirOwn(ownRoot) && isDiceOnTheirOwn(otherRoot))
                return differInOdds({withFewDice(ownRoot)}, {withFewDice(otherRoot)});
            return differInOdds(*own.expression, *other.expression);
        } catch (const Budget::Abandoned&) {
            return differInRolls(*own.expression, *other.expression);
        }
    }

    bool differInOdds(const Expression& own, const Expression& other) {
        constexpr double roundingError = 1e-11;
        Distribution difference = distributionOf(own.root, m_budget);
        const Distribution otherOdds = distributionOf(other.root, m_budget);
        for (const Outcome& outcome : otherOdds.outcomes())
            difference.add(outcome.total, -outcome.probability);
        return difference.exceeds(roundingError);
    }

    /// For what is too large to work out at each keystroke: the same throws give another total.
    bool differInRolls(const Expression& own, const Expression& other) {
        constexpr int mostRolls = 100;
        constexpr qsizetype mostThrows = 10'000;
        const qsizetype enough = m_throwsLeft - mostThrows;
        if (m_throwsLeft <= 0) // The readings differ, and there is no time to find out more.
            return true;

        for (int i = 0; i < mostRolls && m_throwsLeft > enough; ++i) {
            random::Random ownDraws(QString::number(i));
            random::Random otherDraws = ownDraws;
            const Result<Roll> first = roll(own, ownDraws);
            const Result<Roll> second = roll(other, otherDraws);
            m_throwsLeft -= first && second ? first->throws.size() + second->throws.size() : limits::throws;
            if (!first || !second || first->total != second->total)
                return true;
        }
        return false;
    }

    void note(const Span& span, Dialect dialect, const Parsed& other) {
        const auto samePart = [&span](const Difference& each) {
            return each.span.from == span.from && each.span.to == span.to;
        };
        const auto known = std::ranges::find_if(m_differences, samePart);
        Difference& difference = known == m_differences.end() ? m_differences.emplace_back(Difference{span}) : *known;
        difference.dialects << dialect;

        const QString words = wordsOf(other);
        for (auto& [knownWords, programs] : difference.programsByReading) {
            if (knownWords == words) {
                programs << rulesOf(dialect).program;
                return;
            }
        }
        difference.programsByReading.append({words, {rulesOf(dialect).program}});
    }

    const QString& m_text;
    const Context& m_context;
    Parsed m_own;
    Budget m_budget{Budget::glance};
    qsizetype m_throwsLeft = 2 * limits::throws;
    QList<Difference> m_differences;
};

} // namespace

QList<Remark> otherReadings(const QString& text, const Context& context, Dialects lackedBy) {
    ReadingComparer comparer(text, context);
    for (const Dialect dialect : {Dialect::Roll20, Dialect::Foundry, Dialect::Avrae}) {
        if (!lackedBy.testFlag(dialect))
            comparer.compareWith(dialect);
    }
    return comparer.warnings();
}

QList<Remark> tableDiceWarnings(const QString& text, const Node& root) {
    static const QMap<qint64, QString> tableDice{{66, "d6*10+d6"}, {666, "d6*100+d6*10+d6"}};
    QList<Remark> warnings;
    for (const Node* node : root.subtree()) {
        const auto* dice = node->as<Dice>();
        if (!dice || !dice->die || dice->die->isCustom() || !tableDice.contains(dice->die->highest))
            continue;
        const qint64 sides = dice->die->highest;
        if (text.mid(node->span.from, node->span.length()).contains(QString::number(sides)))
            warnings << Remark::at(
                node->span, "table-die",
                Tr::tr("this is a die of %1 sides; the d%1 of a table is %2").arg(sides).arg(tableDice[sides]));
    }
    return warnings;
}

} // namespace chancery::dice
