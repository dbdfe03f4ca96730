#include "core/dice/notation/Grammar.h"

#include "core/common/Tr.h"
#include "core/dice/Roller.h"
#include "core/dice/notation/Arrangement.h"
#include "core/dice/notation/Checks.h"
#include "core/dice/notation/Comments.h"
#include "core/dice/notation/ModifierReader.h"

namespace chancery::dice {
namespace {

constexpr Dialects otherPrograms = Dialect::Roll20 | Dialect::Foundry | Dialect::Avrae | Dialect::RpgDiceRoller;

/// What a text shares with the values of its variables.
struct ReadingState {
    const Context& context;
    const DialectRules& rules;
    Syntax syntax;
    int depth = 0;
    bool dividesExactly = false;
    qsizetype characters = 0;
};

/// A recursive descent, from the loosest operators to the tightest:
///
///     test    = sum { ("<" | "==" | …) sum }
///     sum     = product { ("+" | "-") product }
///     product = signed { ("*" | "x" | "/" | "//" | "%") signed }
///     signed  = { "+" | "-" } operand [ "^" signed ]
///     operand = ( [ atom ] "d" sides { modifier } | atom ) { label }
///     atom    = number | variable | function | bracket | group { modifier }
class GrammarReader {
public:
    enum class Source { Typed, ValueOfVariable };

    GrammarReader(const QString& text, const QList<Token>& tokens, ReadingState& state, Source source)
        : m_cursor(text, tokens), m_state(state), m_rules(state.rules), m_source(source) {}

    Node whole() {
        if (m_cursor.isAt(Token::Kind::End))
            throw Remark{"empty", Tr::tr("there is nothing to roll; type something like 2d6+3")};
        Node root = test();
        if (!m_cursor.isAt(Token::Kind::End))
            m_cursor.refuseUnexpected();
        return root;
    }

private:
    void noteExtendedNotation() { m_state.syntax.isBasic = false; }
    void warn(const Remark& warning) { m_state.syntax.warnings << warning; }

    Node test() {
        Node left = sum();
        while (const std::optional<Operation> operation = testOperator())
            left = Node::of(*operation, left, sum());
        return left;
    }

    std::optional<Operation> testOperator() {
        static const QList<std::pair<const char*, Operation>> signs{
            {"==", Operation::IsEqual},   {"!=", Operation::IsUnequal}, {"<=", Operation::IsAtMost},
            {">=", Operation::IsAtLeast}, {"<", Operation::IsBelow},    {">", Operation::IsAbove}};
        for (const auto& [sign, operation] : signs) {
            if (m_rules.testsTotals && m_cursor.accept(sign))
                return operation;
        }
        return std::nullopt;
    }

    Node sum() {
        Node left = product();
        while (m_cursor.isAtOneOf(u"+-")) {
            const Operation operation = m_cursor.take().character == u'+' ? Operation::Add : Operation::Subtract;
            left = Node::of(operation, left, product());
        }
        return left;
    }

    Node product() {
        Node left = signedOperand();
        while (const std::optional<Operation> operation = productOperator())
            left = Node::of(*operation, left, signedOperand());
        return left;
    }

    std::optional<Operation> productOperator() {
        if (m_cursor.accept("//")) {
            noteExtendedNotation();
            return Operation::DivideDown;
        }
        if (m_cursor.accept("/"))
            return m_state.dividesExactly ? Operation::Divide : Operation::DivideDown;
        if (m_rules.hasRemainder && m_cursor.accept("%"))
            return Operation::Remainder;
        if (m_cursor.accept("*") || acceptTimesLetter())
            return Operation::Multiply;
        return std::nullopt;
    }

    bool acceptTimesLetter() {
        const qsizetype letter = m_cursor.mark();
        if (!m_cursor.accept("x"))
            return false;
        if (m_cursor.isAt(Token::Kind::End) || m_cursor.isAtOneOf(u"+-<>="))
            m_cursor.refuse("syntax", Tr::tr("x multiplies, so a number must follow it; to explode, write !"), letter);

        if (letter == m_diceEnd)
            m_state.syntax.lackedBy |= Dialect::Roll20 | Dialect::Avrae;
        if (letter == m_sidesEnd && m_cursor.isAt(Token::Kind::Number) &&
            m_cursor.peek().text.toLongLong() == m_lastSides)
            warn(Remark::at({m_cursor.spanFrom(letter).from, m_cursor.peek().span.to}, "times-sides",
                            Tr::tr("x multiplies; to explode, write ! instead")));
        return true;
    }

    Node signedOperand() {
        const qsizetype start = m_cursor.mark();
        bool isNegative = false;
        while (m_cursor.isAtOneOf(u"+-"))
            isNegative ^= m_cursor.take().character == u'-';

        Node node = operand();
        if (m_rules.hasPower && (m_cursor.accept("^") || m_cursor.accept("**"))) {
            enterBracket(start);
            node = Node::of(Operation::Power, node, signedOperand());
            --m_state.depth;
        }
        if (isNegative) {
            node = Node::of(Function::Negate, node);
            node.span = m_cursor.spanFrom(start);
        }
        return node;
    }

    Node operand() {
        const qsizetype start = m_cursor.mark();
        if (m_cursor.isAtOneOf(u"dDwW"))
            return dice(start, {Fraction{1}});

        const bool isNumber = m_cursor.isAt(Token::Kind::Number);
        Node node = atom();
        if (isNumber ? m_cursor.isAtOneOf(u"dDwW") : isAtDice())
            return dice(start, node);
        readLabels(node.labels);
        return node;
    }

    bool isAtDice() const {
        const Token::Kind sides = m_cursor.peek(1).kind;
        return m_cursor.isAtOneOf(u"dDwW") &&
               (sides == Token::Kind::Number || sides == Token::Kind::Variable || m_cursor.isAtOneOf(u"%fF(⟦", 1));
    }

    void readLabels(QStringList& labels) {
        while (m_cursor.isAt(Token::Kind::Label)) {
            noteExtendedNotation();
            labels << m_cursor.take().text;
        }
    }

    Node atom() {
        const qsizetype start = m_cursor.mark();
        Node node;
        if (m_cursor.isAt(Token::Kind::Variable))
            node = variable();
        else if (m_cursor.isAtOneOf(u"(⟦{"))
            node = bracketOrGroup();
        else if (m_cursor.isAt(Token::Kind::Number) || isAtDecimalPoint())
            node = {decimal()};
        else
            node = function();
        node.span = m_cursor.spanFrom(start);
        return node;
    }

    std::optional<qint64> digits() {
        if (!m_cursor.isAt(Token::Kind::Number))
            return std::nullopt;

        const qsizetype start = m_cursor.mark();
        const Token& token = m_cursor.take();
        if (!token.gaps.isEmpty() && m_hasDice && isAtDice())
            throw Remark::at(token.gaps.last(), "syntax",
                             Tr::tr("two rolls stand side by side; add a + between them, or roll them one at a time"));
        for (const Span& gap : token.gaps)
            warn(Remark::at(gap, "joined-digits", Tr::tr("the digits on both sides of this space make one number")));

        qint64 value = 0;
        for (const QChar digit : token.text)
            value = std::min(10 * value + digit.digitValue(), limits::number + 1);
        checkNumber(value, start);
        return value;
    }

    void checkNumber(qint64 value, qsizetype start) const {
        if (std::abs(value) > limits::number)
            m_cursor.refuse("limit", Tr::tr("a number may be at most %L1").arg(limits::number), start);
    }

    bool isAtDecimalPoint() const {
        return m_state.dividesExactly && m_cursor.isAt(".") && m_cursor.peek(1).kind == Token::Kind::Number;
    }

    Fraction decimal() {
        constexpr qsizetype mostPlaces = 6;
        const qsizetype start = m_cursor.mark();
        Fraction value{digits().value_or(0)};
        if (!isAtDecimalPoint())
            return value;

        m_cursor.take();
        const qsizetype places = m_cursor.peek().text.size();
        const qint64 part = *digits();
        if (places > mostPlaces)
            m_cursor.refuse("limit", Tr::tr("a number may have at most %1 decimal places").arg(mostPlaces), start);
        for (qsizetype i = 0; i < places; ++i)
            value = {10 * value.numerator, 10 * value.denominator};
        return *Fraction::of(value.numerator + part, value.denominator);
    }

    /// A modifier's number.
    std::optional<qint64> constant() {
        if (!m_cursor.isAt(Token::Kind::Variable) && !m_cursor.isAtOneOf(u"(⟦"))
            return digits();

        const qsizetype start = m_cursor.mark();
        const Node node = enclosed();
        const std::optional<Fraction> value = node.hasDice() ? std::nullopt : std::optional(checkedConstant(node));
        if (!value || !value->isWhole())
            m_cursor.refuse("syntax", Tr::tr("a modifier needs a whole number, without dice"), start);
        checkNumber(value->numerator, start);
        return value->numerator;
    }

    /// A variable or a bracket, after which a modifier belongs to the dice around it.
    Node enclosed() {
        noteExtendedNotation();
        const qsizetype start = m_cursor.mark();
        Node node;
        if (m_cursor.isAt(Token::Kind::Variable)) {
            node = variable();
        } else {
            const QChar opening = m_cursor.take().character;
            enterBracket(start);
            node = test();
            leaveBracket(opening, m_cursor.spanFrom(start).from);
        }
        node.span = m_cursor.spanFrom(start);
        return node;
    }

    Node variable() {
        noteExtendedNotation();
        const qsizetype start = m_cursor.mark();
        const Token& token = m_cursor.take();
        if (m_source == Source::ValueOfVariable)
            m_cursor.refuse("syntax", Tr::tr("a value may not use another variable"), start);

        const QString value = valueOf(token);
        if (value.size() > limits::characters || (m_state.characters += value.size()) > limits::charactersWithValues)
            m_cursor.refuse("limit",
                            Tr::tr("a value may have %L1 characters, and an expression with its values %L2")
                                .arg(limits::characters)
                                .arg(limits::charactersWithValues),
                            start);
        enterBracket(start);
        Node node = readValue(token, value);
        --m_state.depth;
        return node;
    }

    QString valueOf(const Token& variable) const {
        const QString key = variableKey(variable.text);
        QString value = variable.fallback;
        for (const Variable& each : m_state.context.variables) {
            if (variableKey(each.name) == key && !each.value.trimmed().isEmpty())
                value = each.value;
        }
        if (!value.isEmpty())
            return value;

        Remark refusal = Remark::at(variable.span, "unknown-variable",
                                    Tr::tr("the variable \"%1\" has no value").arg(excerpt(variable.text)));
        refusal.variable = variable.text;
        throw Remark(std::move(refusal));
    }

    /// All that is said about a value points at its variable.
    Node readValue(const Token& variable, const QString& value) {
        const auto aboutVariable = [&](const Remark& remark) {
            const QString message = Tr::tr("in the value of \"%1\", %2").arg(excerpt(variable.text), remark.message);
            return Remark{remark.id, message, variable.span.from, variable.span.length()};
        };
        QList<Remark>& warnings = m_state.syntax.warnings;
        const qsizetype earlierWarnings = warnings.size();
        Node node;
        try {
            node = GrammarReader(value, lex(value, m_rules).tokens, m_state, Source::ValueOfVariable).whole();
        } catch (const Remark& refusal) {
            throw aboutVariable(refusal);
        }

        for (qsizetype i = earlierWarnings; i < warnings.size(); ++i)
            warnings[i] = aboutVariable(warnings[i]);
        m_hasDice = m_hasDice || node.hasDice();
        placeAt(node, variable.span);
        node.variable = variable.text;
        return node;
    }

    static void placeAt(Node& node, const Span& span) {
        node.span = span;
        for (Node& operand : node.operands)
            placeAt(operand, span);
    }

    void enterBracket(qsizetype start) {
        if (++m_state.depth > limits::nesting)
            m_cursor.refuse("limit", Tr::tr("brackets may be nested at most %1 deep").arg(limits::nesting), start);
    }

    void leaveBracket(QChar opening, qsizetype position, qsizetype length = 1) {
        const QChar closing = QStringView(u")⟧}")[QStringView(u"(⟦{").indexOf(opening)];
        if (m_cursor.isAt(Token::Kind::End))
            throw Remark::at({position, position + length}, "syntax", Tr::tr("this bracket is never closed"));
        if (m_cursor.peek().character != closing)
            m_cursor.refuseUnexpected();
        m_cursor.take();
        --m_state.depth;
    }

    Node function() {
        const std::pair<const char*, Function> roundings[]{
            {"floor(", Function::Floor}, {"ceil(", Function::Ceiling}, {"round(", m_rules.round}};
        const qsizetype start = m_cursor.mark();
        if (m_cursor.accept("max("))
            return extreme(Operation::Max, start);
        if (m_cursor.accept("min("))
            return extreme(Operation::Min, start);

        noteExtendedNotation();
        if (m_cursor.accept("abs("))
            return Node::of(Function::Absolute, arguments(start, 1).first());
        if (m_rules.hasPower && m_cursor.accept("sign("))
            return Node::of(Function::Sign, arguments(start, 1).first());
        if (m_rules.hasPower && m_cursor.accept("pow("))
            return {Operation::Power, arguments(start, 2)};
        for (const auto& [name, rounding] : roundings) {
            if (!m_cursor.accept(name))
                continue;
            const bool dividedExactly = std::exchange(m_state.dividesExactly, true);
            const Node argument = arguments(start, 1).first();
            m_state.dividesExactly = dividedExactly;
            return Node::of(rounding, argument);
        }
        m_cursor.refuseUnexpected();
    }

    /// `count` of them, or any number for 0.
    QList<Node> arguments(qsizetype start, int count) {
        const Span name = m_cursor.spanFrom(start);
        enterBracket(start);
        QList<Node> found{test()};
        while (found.size() != count && m_cursor.accept(","))
            found << test();
        if (found.size() < count && !m_cursor.isAt(Token::Kind::End))
            m_cursor.refuseUnexpected();
        leaveBracket(u'(', name.from, name.length());
        return found;
    }

    Node extreme(Operation operation, qsizetype start) {
        const QList<Node> rolls = arguments(start, 0);
        if (rolls.size() < 2)
            m_cursor.refuse("syntax", Tr::tr("max and min need two or more rolls, with commas between them"), start);

        Node node = rolls.first();
        for (const Node& roll : rolls.mid(1))
            node = Node::of(operation, node, roll);
        return node;
    }

    Node bracketOrGroup() {
        const qsizetype start = m_cursor.mark();
        const Token& opening = m_cursor.take();
        const bool isSet = m_rules.bracketsAreSets && opening.character == u'(';
        enterBracket(start);
        QList<Node> members{test()};
        bool hasComma = false;
        while (opening.character != Token::openInline && m_cursor.accept(",")) {
            hasComma = true;
            if (isSet && m_cursor.isAt(")"))
                break;
            members << test();
        }
        leaveBracket(opening.character, opening.span.from, opening.span.length());

        const bool isBraced = opening.character == u'{';
        if (hasComma || opening.character != u'(')
            noteExtendedNotation();
        if (!hasComma && !isBraced && (!isSet || isAtDice()))
            return members.first();

        QStringList labels;
        const QList<WrittenModifier> written = writtenModifiers(nullptr, labels);
        const Modifiers modifiers = arrange(written, m_rules);
        Node node = members.first();
        if (hasComma) {
            node = {Group{Group::Members::Totals, modifiers}, members};
        } else if (!written.isEmpty() && isBraced) {
            m_state.syntax.lackedBy |= Dialect::Avrae;
            node = loneMemberGroup(node, modifiers, m_cursor.spanFrom(start), m_rules);
        } else if (!written.isEmpty()) {
            node = setInBrackets(node, modifiers, start);
        }
        node.labels += labels;
        return node;
    }

    /// `(4d6)kh3` chooses among the dice, and `(d6+1)k3` keeps the total or nothing.
    Node setInBrackets(Node inner, const Modifiers& outer, qsizetype start) const {
        if (outer.count)
            m_cursor.refuse("syntax", Tr::tr("a count must follow dice or a group"), start);

        Modifiers* own = inner.as<Dice>() ? &inner.as<Dice>()->modifiers : nullptr;
        if (inner.as<Group>())
            own = &inner.as<Group>()->modifiers;
        if (!own || own->count)
            return {Group{Group::Members::Totals, outer}, {inner}};

        own->steps += outer.steps;
        if (own->steps.size() > limits::stepsInTerm)
            m_cursor.refuse("limit", Tr::tr("dice may have at most %1 modifiers").arg(limits::stepsInTerm), start);
        return inner;
    }

    Node dice(qsizetype start, const Node& count) {
        const qsizetype letter = m_cursor.mark();
        if (m_cursor.isAtOneOf(u"wW") || letter > start + 1)
            noteExtendedNotation();
        m_cursor.take();
        m_hasDice = true;

        Dice term;
        Node node;
        if (count.hasDice())
            node.operands << count;
        else
            term.count = checkedCount(count, m_cursor.spanFrom(start));
        if (m_cursor.isAt(Token::Kind::Variable) || m_cursor.isAtOneOf(u"(⟦")) {
            const Node sides = enclosed();
            if (sides.hasDice())
                node.operands << sides;
            else
                term.die = checkedDie(sides, m_cursor.spanFrom(letter));
        } else {
            term.die = writtenDie(letter);
        }
        m_sidesEnd = m_cursor.mark();
        m_lastSides = term.die ? term.die->sides() : 0;

        term.modifiers = arrange(writtenModifiers(&term, node.labels), m_rules);
        m_diceEnd = m_cursor.mark();
        node.what = term;
        node.span = m_cursor.spanFrom(start);
        return node;
    }

    Die writtenDie(qsizetype letter) {
        if (m_cursor.accept("%"))
            return m_rules.percentIsTensDie ? Die::withFaces({0, 10, 20, 30, 40, 50, 60, 70, 80, 90}) : Die{1, 100};
        if (m_cursor.accept("f"))
            return fateDie();

        QList<qint64> faces;
        do {
            const std::optional<qint64> face = digits();
            if (!face && faces.isEmpty())
                m_cursor.refuse("bad-die", Tr::tr("the number of sides must follow the d, as in d6"), letter);
            if (!face)
                m_cursor.refuse("bad-die", Tr::tr("a colon needs a face of 0 or more on each side, as in d1:5:6"),
                                m_cursor.mark() - 1);
            faces << *face;
        } while (m_cursor.accept(":"));

        if (faces.size() == 1)
            return checkedDie({Fraction{faces.first()}}, m_cursor.spanFrom(letter));
        m_state.syntax.lackedBy |= otherPrograms;
        return Die::withFaces(faces);
    }

    /// Of six sides, `dF.2` has two with each sign, as `dF` has, and `dF.1` one.
    Die fateDie() {
        const QString marked =
            m_cursor.isAt(".") && m_cursor.peek(1).kind == Token::Kind::Number ? m_cursor.peek(1).text : "";
        if (marked == u"1" || marked == u"2") {
            noteExtendedNotation();
            m_cursor.rewind(m_cursor.mark() + 2);
        }
        return marked == u"1" ? Die::withFaces({-1, 0, 0, 0, 0, 1}) : Die{-1, 1};
    }

    QList<WrittenModifier> writtenModifiers(const Dice* term, QStringList& labels) {
        ModifierReader reader(
            m_cursor, m_rules, [this] { return constant(); }, term);
        QList<WrittenModifier> written;
        for (readLabels(labels); const std::optional<WrittenModifier> modifier = reader.next(); readLabels(labels)) {
            Dialects lackedBy = modifier->spelling->lackedBy;
            if (m_cursor.textOf(modifier->span).startsWith(u"!=")) // In Avrae this tests the total.
                lackedBy.setFlag(Dialect::Avrae, false);
            m_state.syntax.lackedBy |= lackedBy;
            if (modifier->spelling->has(Spelling::Extended))
                noteExtendedNotation();
            written << *modifier;
        }

        if (const std::optional<Remark> warning = wordSpellingModifiers(m_cursor.text(), written, m_rules.dialect))
            warn(*warning);
        return written;
    }

    TokenCursor m_cursor;
    ReadingState& m_state;
    const DialectRules& m_rules;
    Source m_source;
    bool m_hasDice = false;
    qsizetype m_diceEnd = -1;  ///< The mark after the latest dice and their modifiers.
    qsizetype m_sidesEnd = -1; ///< The mark after their sides.
    qint64 m_lastSides = 0;
};

} // namespace

Syntax readSyntax(const QString& text, const Context& context) {
    const DialectRules& rules = rulesOf(context.dialect);
    const Lexed lexed = lex(text, rules);
    ReadingState state{
        .context = context, .rules = rules, .dividesExactly = rules.roundsTotal.has_value(), .characters = text.size()};
    state.syntax.comment = lexed.comment;
    state.syntax.isBasic = !lexed.hasPrefix && lexed.end == text.size();
    state.syntax.root = GrammarReader(text, lexed.tokens, state, GrammarReader::Source::Typed).whole();
    return state.syntax;
}

} // namespace chancery::dice
