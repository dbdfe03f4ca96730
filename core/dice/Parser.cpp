#include "core/dice/Parser.h"

#include "core/common/Tr.h"
#include "core/dice/notation/Checks.h"
#include "core/dice/notation/Comments.h"
#include "core/dice/notation/Lexer.h"
#include "core/dice/notation/OtherReadings.h"
#include "core/dice/notation/Repairs.h"
#include "core/dice/odds/TreeOdds.h"

#include <QRegularExpression>

namespace chancery::dice {
namespace {

struct CheckedText {
    Parsed parsed;
    Dialects lackedBy;
    bool isRoundedByDialect = false; ///< The root is the rounding that makes the total whole.
};

CheckedText readAndCheck(const QString& text, const Context& context) {
    if (text.size() > limits::characters) {
        const QString message = Tr::tr("an expression may have at most %L1 characters").arg(limits::characters);
        return {{.remarks = {Remark::at({limits::characters, text.size()}, "limit", message)}}};
    }

    try {
        const DialectRules& rules = rulesOf(context.dialect);
        Syntax syntax = readWithWords(text, context);
        syntax.warnings += checkTree(syntax.root, rules);
        const bool needsRounding = rules.roundsTotal && syntax.root.mayBeFraction();
        if (needsRounding)
            syntax.root = Node::of(*rules.roundsTotal, syntax.root);
        return {
            {Expression{syntax.root, syntax.comment}, syntax.warnings, syntax.isBasic}, syntax.lackedBy, needsRounding};
    } catch (const Remark& refusal) {
        return {{.remarks = {refusal}}};
    }
}

bool hasRemark(const Parsed& parsed, QStringView id) {
    return std::ranges::any_of(parsed.remarks, [id](const Remark& remark) { return remark.id == id; });
}

void suggestRepair(Remark& refusal, const QString& text, const Context& context) {
    for (const QString& candidate : repairCandidates(text, refusal, context.dialect)) {
        if (candidate.trimmed() == text.trimmed())
            continue;
        const Parsed mended = parseAlone(candidate, context);
        if (mended.expression && !hasRemark(mended, u"joined-digits")) {
            refusal.repair = candidate.trimmed();
            return;
        }
    }
}

void nameAcceptingDialects(Remark& refusal, const QString& text, const Context& context) {
    const bool isOwnDialect = context.dialect == Dialect::Default || context.dialect == Dialect::Chancery;
    if (!isOwnDialect && refusal.id == u"syntax" && parseAlone(text, {Dialect::Chancery, context.variables}).expression)
        return; // The dialect refuses it so that it is not misread.

    QList<Dialect> lacking; // They accept it, but only with some of Chancery's own notation.
    for (const DialectRules& rules : allDialects().mid(isOwnDialect ? 2 : 1)) {
        const CheckedText other = readAndCheck(text, {rules.dialect, context.variables, context.takesUnmarkedComment});
        if (other.parsed.expression)
            (other.lackedBy.testFlag(rules.dialect) ? lacking : refusal.dialects) << rules.dialect;
    }
    if (refusal.dialects.isEmpty())
        refusal.dialects = lacking;

    QStringList programs;
    for (const Dialect dialect : std::as_const(refusal.dialects))
        programs << rulesOf(dialect).program;
    if (!programs.isEmpty())
        refusal.message =
            Tr::tr("%1 (accepted in the dialect of %2)").arg(refusal.message, programs.join(Tr::tr(" or ")));
}

/// The programs that have the chat command with which an accepted text begins.
Dialects programsWithCommand(const QString& text) {
    static const QRegularExpression start(R"((*UCP)^[\s\[]*([/!]\w+)\s)");
    const QString command = start.match(text).captured(1).toLower();
    if (command.isEmpty())
        return {};
    if (command.startsWith(u'!'))
        return Dialect::Avrae;
    if (command == u"/gr")
        return Dialect::Roll20;
    if (command == u"/r" || command == u"/roll" || command == u"/gmroll")
        return Dialect::Roll20 | Dialect::Foundry;
    return Dialect::Foundry;
}

/// A dialect stays chosen from one roll to the next, which may be pasted from another program.
QList<Remark> foreignCommandWarnings(const QString& text, const Context& context) {
    const Dialects programs = programsWithCommand(text);
    if (!programs || programs.testFlag(context.dialect) || context.dialect == Dialect::Chancery)
        return {};

    Dialects ruledOut = ~programs;
    for (const DialectRules& rules : allDialects()) {
        if (programs.testFlag(rules.dialect))
            ruledOut |= readAndCheck(text, {rules.dialect, context.variables}).lackedBy & rules.dialect;
    }
    return otherReadings(text, context, ruledOut);
}

void warnOfOtherMeanings(CheckedText& checked, const QString& text, const Context& context) {
    QList<Remark>& remarks = checked.parsed.remarks;
    Dialects ruledOut = checked.lackedBy;
    // Only ! rules programs out: a slash begins the commands of Avrae's chat too.
    if (programsWithCommand(text).testFlag(Dialect::Avrae) && !ruledOut.testFlag(Dialect::Avrae))
        ruledOut = Dialect::Roll20 | Dialect::Foundry;

    const QList<Remark> others = otherReadings(text, context, ruledOut);
    for (const Remark& other : others) { // Foundry's reading of x says all that this one does.
        remarks.removeIf([&other](const Remark& remark) {
            return remark.id == u"times-sides" && remark.position > other.position &&
                   remark.position < other.position + other.length;
        });
    }
    remarks += others + tableDiceWarnings(text, checked.parsed.expression->root);
}

void warnOfFraction(Parsed& parsed, const DialectRules& rules) {
    const Node& root = parsed.expression->root;
    if (canBeFraction(root.operands.first()))
        parsed.remarks << Remark::at(
            root.span, "fraction",
            Tr::tr("the total can be a fraction, which %1 shows and Chancery rounds down").arg(rules.program));
}

QString adviceForCommandLine(const Remark& remark) {
    QStringList options;
    for (const Dialect dialect : remark.dialects)
        options << QString("--dialect ") + rulesOf(dialect).id;

    QString cause = remark.message;
    if (!options.isEmpty())
        cause = Tr::tr("%1; for that, give %2").arg(cause, options.join(Tr::tr(" or ")));
    return remark.repair.isEmpty() ? cause : Tr::tr("%1; did you mean %2?").arg(cause, remark.repair);
}

} // namespace

QString variableKey(const QString& name) {
    QString key = name.trimmed();
    if (key.startsWith(u'@') || key.startsWith(u"?{"))
        key.remove(0, 1);
    if (key.startsWith(u'{') && key.endsWith(u'}'))
        key = key.mid(1, key.size() - 2);
    return key.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

QStringList variablesIn(const QStringList& texts) {
    QStringList names;
    for (const QString& text : texts) {
        const Lexed lexed = lex(text.left(limits::characters), rulesOf(Dialect::Chancery));
        for (const Token& token : lexed.tokens) {
            if (token.kind == Token::Kind::Variable && !names.contains(token.text, Qt::CaseInsensitive))
                names << token.text;
        }
    }
    return names;
}

Remark Remark::at(const Span& span, const char* id, const QString& message) {
    return {id, message, span.from, span.length()};
}

Diagnostics Parsed::diagnostics() const {
    Diagnostics found;
    for (const Remark& each : remarks) {
        found.append({expression ? Diagnostic::Severity::Warning : Diagnostic::Severity::Error,
                      each.id,
                      adviceForCommandLine(each),
                      {.part = Tr::tr("character %1").arg(each.position + 1)}});
    }
    return found;
}

Parsed parseAlone(const QString& text, const Context& context) {
    return readAndCheck(text, context).parsed;
}

Parsed parse(const QString& text, const Context& context) {
    CheckedText checked = readAndCheck(text, context);
    Parsed& parsed = checked.parsed;
    const DialectRules& rules = rulesOf(context.dialect);
    if (!parsed.expression && text.size() <= limits::characters) {
        suggestRepair(parsed.remarks.first(), text, context);
        nameAcceptingDialects(parsed.remarks.first(), text, context);
    } else if (parsed.expression && context.dialect == Dialect::Default) {
        warnOfOtherMeanings(checked, text, context);
    } else if (parsed.expression) {
        parsed.remarks += foreignCommandWarnings(text, context);
        if (checked.isRoundedByDialect && rules.showsFractions)
            warnOfFraction(parsed, rules);
    }
    return parsed;
}

Parsed parse(const QString& text) {
    return parse(text, {.takesUnmarkedComment = false});
}

} // namespace chancery::dice
