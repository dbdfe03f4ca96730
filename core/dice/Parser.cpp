#include "core/dice/Parser.h"

#include "core/common/Tr.h"
#include "core/dice/Bounds.h"
#include "core/dice/Repairs.h"

#include <QHash>

#include <algorithm>

namespace chancery::dice {
namespace {

/// Throws the `Remark` that refuses the text.
class Parser {
public:
    explicit Parser(const QString& typed) : m_typed(typed) { cleanUp(); }

    Parsed run() {
        if (m_typed.size() > limits::characters)
            throw Remark{"limit", Tr::tr("an expression may have at most %L1 characters").arg(limits::characters),
                         limits::characters, m_typed.size() - limits::characters};
        if (m_text.isEmpty())
            throw Remark{"empty", Tr::tr("there is nothing to roll; type something like 2d6+3")};
        sum();
        if (m_at < m_text.size())
            refuseUnexpected();
        return {m_expression, m_warnings};
    }

private:
    static bool isDigit(QChar character) { return character >= u'0' && character <= u'9'; }

    void cleanUp() {
        static const QHash<QChar, QString> spellings{{u'−', "-"}, {u'–', "-"},  {u'—', "-"}, {u'×', "*"},
                                                     {u'÷', "/"}, {u'≥', ">="}, {u'≤', "<="}};
        for (qsizetype i = 0; i < std::min(m_typed.size(), limits::characters); ++i) {
            const QChar character = m_typed[i];
            if (character.isSpace())
                continue;
            if (isDigit(character) && !m_text.isEmpty() && isDigit(m_text.back()) && m_origins.last() < i - 1)
                m_warnings.append({"joined-digits", Tr::tr("the digits on both sides of this space make one number"),
                                   m_origins.last(), i + 1 - m_origins.last()});
            m_text += spellings.value(character, character);
            m_origins.resize(m_text.size(), i);
        }
    }

    /// About the cleaned text from `from` up to `to`.
    Remark remark(const char* id, const QString& message, qsizetype from, qsizetype to) const {
        const qsizetype position = m_origins.value(from, m_typed.size());
        to = std::min(to, m_text.size());
        return {id, message, position, to > from ? m_origins[to - 1] + 1 - position : 0};
    }

    [[noreturn]] void refuse(const char* id, const QString& message, qsizetype from) const {
        throw remark(id, message, from, std::max(m_at, from + 1));
    }

    [[noreturn]] void refuseUnexpected() const {
        if (m_at == m_text.size())
            refuse("syntax", Tr::tr("a number or dice must follow"), m_at - 1);
        const QChar found = peek();
        qsizetype end = m_at + (found.isHighSurrogate() ? 2 : 1);
        while (found.isLetter() && end < m_text.size() && m_text[end].isLetter())
            ++end;
        Remark refusal = remark("syntax", {}, m_at, end);
        if (found == u')')
            refusal.message = Tr::tr("this bracket is not opened, or closes too early");
        else if (found == u'.')
            refusal.message = Tr::tr("only whole numbers work; divide instead, as in d6/2");
        else if (found == u'{')
            refusal.message = Tr::tr("braces are not supported; the better of two rolls is max(d8!,d6!)");
        else if (QStringView(u"<>=").contains(found))
            refusal.message =
                Tr::tr("a comparison counts dice and must follow them; the odds tell the chance of a total");
        else
            refusal.message =
                Tr::tr("\"%1\" has no meaning here").arg(excerpt(m_typed.mid(refusal.position, refusal.length), 20));
        throw Remark(std::move(refusal));
    }

    QChar peek() const { return m_at < m_text.size() ? m_text[m_at] : QChar(); }

    /// Case is folded for ASCII alone: the Kelvin sign is no "k".
    bool accept(const char* word, Qt::CaseSensitivity sensitivity = Qt::CaseInsensitive) {
        const QLatin1String wanted(word);
        const QByteArray found = QStringView(m_text).mid(m_at, wanted.size()).toLatin1();
        const bool matches = wanted.compare(QLatin1String(found), sensitivity) == 0;
        m_at += matches ? wanted.size() : 0;
        return matches;
    }

    std::optional<qint64> number() {
        const qsizetype start = m_at;
        qint64 value = 0;
        for (; isDigit(peek()); ++m_at)
            value = std::min(10 * value + peek().digitValue(), limits::number + 1);
        if (value > limits::number)
            refuse("limit", Tr::tr("a number may be at most %L1").arg(limits::number), start);
        return m_at > start ? std::optional(value) : std::nullopt;
    }

    void combine(Operation operation) { m_expression.steps.append({Step::Kind::Combine, 0, operation}); }

    void sum() {
        product();
        while (peek() == u'+' || peek() == u'-') {
            const Operation operation = m_text[m_at++] == u'+' ? Operation::Add : Operation::Subtract;
            product();
            combine(operation);
        }
    }

    void product() {
        signedAtom();
        for (;;) {
            if (accept("/")) {
                divisor();
                combine(Operation::Divide);
                continue;
            }
            if (accept("x"))
                checkTimesLetter();
            else if (!accept("*"))
                return;
            signedAtom();
            combine(Operation::Multiply);
        }
    }

    void checkTimesLetter() {
        const qsizetype letter = m_at - 1;
        if (peek().isNull() || QStringView(u"+-<>=").contains(peek()))
            refuse("syntax", Tr::tr("x multiplies, so a number must follow it; to explode, write !"), letter);
        if (letter == m_sidesEnd && number() == m_expression.terms.last().die.sides())
            m_warnings << remark("times-sides", Tr::tr("x multiplies; to explode, write ! instead"), letter, m_at);
        m_at = letter + 1;
    }

    void divisor() {
        const qsizetype start = m_at;
        const qsizetype firstStep = m_expression.steps.size();
        const qsizetype firstTerm = m_expression.terms.size();
        signedAtom();
        if (std::ranges::any_of(m_expression.terms.mid(firstTerm), [](const Term& term) { return !!term.explosion; }))
            refuse("division", Tr::tr("a divisor may not explode"), start);
        if (const Bounds range = boundsOf(m_expression.steps.mid(firstStep), m_expression.terms);
            !(range.least > 0 || range.most < 0))
            refuse("division", Tr::tr("the range of this divisor includes 0"), start);
    }

    void signedAtom() {
        bool isNegative = false;
        while (peek() == u'+' || peek() == u'-')
            isNegative ^= m_text[m_at++] == u'-';
        atom();
        if (isNegative)
            m_expression.steps.append({Step::Kind::Negate});
    }

    void atom() {
        const qsizetype start = m_at;
        if (accept("("))
            return bracket(start, std::nullopt);
        if (accept("max("))
            return bracket(start, Operation::Max);
        if (accept("min("))
            return bracket(start, Operation::Min);
        const std::optional<qint64> count = number();
        if (accept("d"))
            return dice(start, count.value_or(1));
        if (!count)
            refuseUnexpected();
        m_expression.steps.append({Step::Kind::Number, *count});
    }

    void bracket(qsizetype start, std::optional<Operation> function) {
        const qsizetype opened = m_at;
        if (++m_depth > limits::nesting)
            refuse("limit", Tr::tr("brackets may be nested at most %1 deep").arg(limits::nesting), start);
        sum();
        if (function && peek() == u')')
            refuse("syntax", Tr::tr("max and min need two or more rolls, with commas between them"), start);
        while (function && accept(",")) {
            sum();
            combine(*function);
        }
        if (m_at == m_text.size())
            throw remark("syntax", Tr::tr("this bracket is never closed"), start, opened);
        if (!accept(")"))
            refuseUnexpected();
        --m_depth;
    }

    void dice(qsizetype start, qint64 count) {
        if (count > limits::diceInTerm)
            refuse("limit", Tr::tr("a term may have at most %L1 dice").arg(limits::diceInTerm), start);
        Term term{.count = count, .die = sides()};
        m_sidesEnd = m_at;
        while (reroll(term) || explosion(term) || selection(term) || success(term)) {
        }
        checkTerm(term, start);
        m_expression.steps.append({Step::Kind::Dice, m_expression.terms.size()});
        m_expression.terms << term;
    }

    Die sides() {
        const qsizetype letter = m_at - 1;
        if (accept("%"))
            return {1, 100};
        if (accept("f"))
            return {-1, 1};
        QList<qint64> faces;
        do {
            const std::optional<qint64> face = number();
            if (!face)
                refuse("bad-die",
                       faces.isEmpty() ? Tr::tr("the number of sides must follow the d, as in d6")
                                       : Tr::tr("a colon needs a face of 0 or more on each side, as in d1:5:6"),
                       m_at - 1);
            faces << *face;
        } while (accept(":"));
        if (faces.size() > 1)
            return {std::ranges::min(faces), std::ranges::max(faces), faces};
        if (faces.first() == 0)
            refuse("bad-die", Tr::tr("a die needs at least one side"), letter);
        if (faces.first() > limits::sides)
            refuse("limit", Tr::tr("a die may have at most %L1 sides").arg(limits::sides), letter);
        return {1, faces.first()};
    }

    qint64 requiredNumber(qsizetype start) {
        const std::optional<qint64> value = number();
        if (!value)
            refuse("missing-number", Tr::tr("a number must follow \"%1\"").arg(m_text.mid(start, m_at - start)), start);
        return *value;
    }

    std::optional<Condition> comparison() {
        const qsizetype start = m_at;
        const bool isAbove = accept(">");
        const bool isBelow = !isAbove && accept("<");
        const bool isEqual = accept("=");
        if (m_at == start)
            return std::nullopt;
        const qint64 value = accept("-") ? -requiredNumber(start) : requiredNumber(start);
        if (isAbove)
            return Condition::atLeast(isEqual ? value : value + 1);
        return isBelow ? Condition::atMost(isEqual ? value : value - 1) : Condition::exactly(value);
    }

    std::optional<Condition> condition(Condition (*bareNumber)(qint64)) {
        const std::optional<qint64> value = number();
        return value ? bareNumber(*value) : comparison();
    }

    bool reroll(Term& term) {
        const qsizetype start = m_at;
        Reroll found;
        if (accept("ro") || accept("rr")) {
            found.repeats = m_text[m_at - 1].toLower() == u'r';
            found.when = condition(Condition::exactly).value_or(Condition::exactly(term.die.lowest));
        } else if (accept("r")) {
            found.repeats = m_text[start].isUpper();
            found.when = condition(Condition::atMost).value_or(Condition::atMost(1));
        } else {
            return false;
        }
        if (term.reroll)
            refuse("duplicate-modifier", Tr::tr("these dice already have a reroll; give one condition, as in r2"),
                   start);
        term.reroll = found;
        return true;
    }

    bool explosion(Term& term) {
        const qsizetype start = m_at;
        Explosion found;
        if (accept("!")) {
            found.kind = accept("!") ? Explosion::Kind::Compounding : Explosion::Kind::Repeating;
            found.when = condition(Condition::exactly).value_or(Condition::exactly(term.die.highest));
        } else if (accept("e")) {
            found.kind = m_text[start].isUpper() ? Explosion::Kind::Repeating : Explosion::Kind::Once;
            const std::optional<Condition> compared = comparison();
            found.when = compared ? *compared : Condition::atLeast(classicThreshold(term, start));
        } else {
            return false;
        }
        if (term.explosion)
            refuse("duplicate-modifier", Tr::tr("these dice already explode"), start);
        term.explosion = found;
        term.selectsBeforeExploding = term.selection.isSet();
        return true;
    }

    qint64 classicThreshold(const Term& term, qsizetype start) {
        const qint64 threshold = term.die.isCustom() ? requiredNumber(start) : number().value_or(term.die.highest);
        if (threshold < 2 && !term.explosion)
            refuse("bad-explosion", Tr::tr("e and E need a number of 2 or more"), start);
        return threshold;
    }

    bool selection(Term& term) {
        const qsizetype start = m_at;
        Selection& chosen = term.selection;
        std::optional<qint64>* slot = nullptr;
        if (accept("kl") || accept("l"))
            slot = &chosen.keepLowest;
        else if (accept("kh") || accept("k") || accept("h"))
            slot = &chosen.keepHighest;
        else if (accept("dh") || accept("ph"))
            slot = &chosen.dropHighest;
        else if (accept("dl") || accept("pl") || accept("d"))
            slot = &chosen.dropLowest;
        else
            return false;
        const bool isDrop = slot == &chosen.dropHighest || slot == &chosen.dropLowest;
        const qint64 count = isDrop && m_at == start + 1 ? requiredNumber(start) : number().value_or(1);
        if (isDrop ? *slot || chosen.keepHighest || chosen.keepLowest : chosen.isSet())
            refuse("duplicate-modifier", Tr::tr("dice take one keep, or one drop from each end"), start);
        *slot = count;
        return true;
    }

    bool success(Term& term) {
        const qsizetype start = m_at;
        std::optional<Condition> found;
        if (accept("cs")) {
            found = comparison();
            found = found ? found : Condition::exactly(requiredNumber(start));
        } else if (accept("C", Qt::CaseSensitive)) {
            found = Condition::atLeast(requiredNumber(start));
        } else {
            found = accept("c") ? Condition::atMost(requiredNumber(start)) : comparison();
        }
        if (!found)
            return false;
        if (term.success)
            refuse("duplicate-modifier", Tr::tr("these dice are already counted"), start);
        term.success = found;
        return true;
    }

    void checkTerm(const Term& term, qsizetype start) {
        const QList<qint64> faces = term.landmarkFaces();
        QList<qint64> standing = faces;
        standing.removeIf([&term](qint64 face) { return !term.canStand(face); });
        QList<qint64> exploding = standing;
        exploding.removeIf([&term](qint64 face) { return !term.explodesOn(face); });
        if (standing.isEmpty())
            refuse("endless", Tr::tr("every face would be rerolled, for ever"), start);
        if (!exploding.isEmpty() && term.explosion->repeats()) {
            if (exploding.first() < 1)
                refuse("bad-explosion", Tr::tr("a repeating explosion needs faces of 1 or more"), start);
            if (exploding == standing)
                refuse("endless", Tr::tr("every face would explode, for ever"), start);
        }

        const auto warn = [&](const char* id, const QString& message) {
            m_warnings << remark(id, message, start, m_at);
        };
        if (term.reroll &&
            std::ranges::none_of(faces, [&term](qint64 face) { return term.reroll->when.matches(face); }))
            warn("never-met", Tr::tr("no face meets the condition for a reroll"));
        if (term.explosion && exploding.isEmpty())
            warn("never-met", Tr::tr("no face meets the condition for an explosion"));
        if (term.success && boundsOfOneDie(term).most == 0)
            warn("never-met", Tr::tr("the comparison tests each die, not the total, and no die can meet it"));
        if (term.count > 0 && term.selection.kept(term.count).size() == 0)
            warn("no-dice", Tr::tr("this keeps none of the dice; to add other dice, put + before them"));
    }

    const QString& m_typed;
    QString m_text;
    QList<qsizetype> m_origins; ///< For each character of `m_text`, its place in `m_typed`.
    qsizetype m_at = 0;
    qsizetype m_sidesEnd = -1;
    int m_depth = 0;
    Expression m_expression;
    QList<Remark> m_warnings;
};

Parsed parseWithoutRepair(const QString& text) {
    try {
        return Parser(text).run();
    } catch (const Remark& refusal) {
        return {std::nullopt, {refusal}};
    }
}

} // namespace

Diagnostics Parsed::diagnostics() const {
    Diagnostics found;
    for (const Remark& each : remarks) {
        const QString cause =
            each.repair.isEmpty() ? each.message : Tr::tr("%1; did you mean %2?").arg(each.message, each.repair);
        found.append({expression ? Diagnostic::Severity::Warning : Diagnostic::Severity::Error,
                      each.id,
                      cause,
                      {.part = Tr::tr("character %1").arg(each.position + 1)}});
    }
    return found;
}

Parsed parse(const QString& text) {
    Parsed parsed = parseWithoutRepair(text);
    if (parsed.expression || text.size() > limits::characters)
        return parsed;
    Remark& refusal = parsed.remarks.first();
    for (const QString& candidate : repairCandidates(text, refusal)) {
        if (candidate != text && parseWithoutRepair(candidate).expression) {
            refusal.repair = candidate.trimmed();
            break;
        }
    }
    return parsed;
}

} // namespace chancery::dice
