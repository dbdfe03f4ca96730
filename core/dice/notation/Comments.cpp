#include "core/dice/notation/Comments.h"

#include "core/common/Tr.h"
#include "core/dice/notation/Lexer.h"

#include <QRegularExpression>

namespace chancery::dice {
namespace {

QString lettersAt(const QString& text, qsizetype position) {
    qsizetype end = position;
    while (end < text.size() && text[end].isLetter())
        ++end;
    return text.mid(position, end - position);
}

bool isPlainWord(const QString& word, Dialect dialect) {
    return word.size() >= 2 && !isModifierName(word, dialect);
}

struct Start {
    Syntax syntax;
    qsizetype rest = 0; ///< Where the next word begins.
};

/// The longest start of the text that is an expression, and ends at white space before `end`.
std::optional<Start> longestStart(const QString& text, qsizetype end, const Context& context) {
    constexpr int mostTries = 30; // Only a faulty expression needs more than a few.
    int tries = 0;
    for (qsizetype rest = end - 1; rest > 0 && tries < mostTries; --rest) {
        if (text[rest].isSpace() || !text[rest - 1].isSpace())
            continue;
        try {
            return Start{readSyntax(text.left(rest), context), rest};
        } catch (const Remark&) {
            ++tries;
        }
    }
    return std::nullopt;
}

/// Whether the word at `position` is modifiers up to a number, as in "4d6 khr1z", which is a slip and no comment.
bool beginsAsModifiers(const QString& text, qsizetype position, const Context& context) {
    const qsizetype end = position + lettersAt(text, position).size();
    if (end == text.size() || !text[end].isDigit())
        return false;
    try {
        readSyntax(text.left(end + 1), context);
        return true;
    } catch (const Remark& refusal) {
        return refusal.id != u"syntax" && refusal.id != u"missing-number" && refusal.id != u"bad-die";
    }
}

Syntax readWithComment(const QString& text, const Context& context) {
    if (!context.takesUnmarkedComment)
        return readSyntax(text, context);

    try {
        return readSyntax(text, context);
    } catch (const Remark& refusal) {
        const Lexed lexed = lex(text, rulesOf(context.dialect));
        std::optional<Start> start =
            longestStart(text, std::min(lexed.end, refusal.position + refusal.length), context);
        if (!start || !isPlainWord(lettersAt(text, start->rest), context.dialect) ||
            beginsAsModifiers(text, start->rest, context))
            throw;

        const QString words = text.mid(start->rest, lexed.end - start->rest).trimmed();
        if (mayBePartOfRoll(words))
            throw Remark::at({start->rest, start->rest + words.size()}, "syntax",
                             Tr::tr("\"%1\" may be part of the roll, so it is not skipped; a comment can follow #")
                                 .arg(excerpt(words, 30)));
        start->syntax.comment = (words + u' ' + lexed.comment).simplified();
        start->syntax.isBasic = false;
        return start->syntax;
    }
}

/// False if the expression does not begin with one d20.
bool doubleLeadingD20(Node& node, const Selection& kept) {
    Dice* dice = node.as<Dice>();
    if (!dice)
        return !node.operands.isEmpty() && doubleLeadingD20(node.operands.first(), kept);
    if (dice->count != 1 || !dice->die || dice->die->isCustom() || dice->die->highest != 20)
        return false;

    dice->count = 2;
    dice->modifiers.steps.prepend(kept);
    return true;
}

} // namespace

Syntax readWithWords(const QString& text, const Context& context) {
    static const QRegularExpression advantage(R"((*UCP)(?i)\s(?:(adv)|dis)\s*$)");
    const DialectRules& rules = rulesOf(context.dialect);
    const QRegularExpressionMatch word =
        rules.hasAdvantageWord ? advantage.match(text.left(lex(text, rules).end)) : QRegularExpressionMatch();
    if (!word.hasMatch())
        return readWithComment(text, context);

    const Span span{word.capturedStart() + 1, word.capturedStart() + 4};
    Syntax syntax = readWithComment(QString(text).replace(span.from, span.length(), "   "), context);
    const Selection kept = word.hasCaptured(1) ? Selection{.keepHighest = 1} : Selection{.keepLowest = 1};
    if (!doubleLeadingD20(syntax.root, kept))
        throw Remark::at(span, "syntax", Tr::tr("adv and dis need a roll that begins with d20"));
    return syntax;
}

bool mayBePartOfRoll(const QString& words) {
    static const QRegularExpression part(
        R"((*UCP)(?i)(?:(?<!\pL)|(?<=\dx|\bx))[dw](?:\d|%|f\b)|\dd\s*\d|\d\s+d\s*\d)"
        R"(|[-+−–—]\s*(?:\d|\(\s*\d|@|\?\{|\[\[)|[*×]\s*\d|\b(?:keep|drop|times)\s+\d)"
        R"(|\b(?:adv|advantage|dis|disadvantage|lowest|highest|reroll|explode|exploding|plus|minus)\b)");
    return part.match(words).hasMatch();
}

std::optional<Remark> wordSpellingModifiers(const QString& text, const QList<WrittenModifier>& written,
                                            Dialect dialect) {
    if (dialect != Dialect::Default)
        return std::nullopt;

    for (const WrittenModifier& modifier : written) {
        const qsizetype from = modifier.span.from;
        const QString word = lettersAt(text, from);
        const qsizetype to = from + word.size();
        const bool standsAlone = text[from - 1].isSpace() && (to == text.size() || text[to].isSpace());
        if (!standsAlone || !isPlainWord(word, dialect) || to > written.last().span.to)
            continue;

        Remark warning = Remark::at({from, to}, "word-as-modifiers",
                                    Tr::tr("\"%1\" is read as modifiers; for a comment, put # before it").arg(word));
        warning.repair = QString(text).insert(from, "# ").trimmed();
        return warning;
    }
    return std::nullopt;
}

} // namespace chancery::dice
