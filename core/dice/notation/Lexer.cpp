#include "core/dice/notation/Lexer.h"

#include "core/common/Tr.h"

#include <QHash>
#include <QRegularExpression>

namespace chancery::dice {
namespace {

bool isAsciiDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

class Lexer {
public:
    Lexer(const QString& text, const DialectRules& rules) : m_text(text), m_rules(rules) {}

    Lexed run() {
        m_lexed.end = m_text.size();
        skipPrefix();
        while (m_at < m_text.size() && !readComment()) {
            if (m_text[m_at].isSpace())
                ++m_at;
            else if (!readNumber() && !readInlineBracket() && !readLabel() && !readVariable())
                readCharacter();
        }
        m_lexed.tokens.append({.span = {m_lexed.end, m_lexed.end}});
        return m_lexed;
    }

private:
    bool isAt(QStringView start) const { return QStringView(m_text).mid(m_at).startsWith(start); }

    QRegularExpressionMatch match(const QRegularExpression& pattern) const {
        return pattern.match(m_text, m_at, QRegularExpression::NormalMatch,
                             QRegularExpression::AnchorAtOffsetMatchOption);
    }

    Token& add(Token::Kind kind, qsizetype length) {
        m_at += length;
        return m_lexed.tokens.emplace_back(Token{.kind = kind, .span = {m_at - length, m_at}});
    }

    void skipPrefix() {
        static const QRegularExpression prefix(
            R"((*UCP)(?i)\s*(?:!r(?:oll)?|/(?:gm)?r(?:oll)?|/[gbsp]r|/(?:blind|self|public)roll)\s)");
        if (!m_text.contains(u'/') && !m_text.contains(u'!'))
            return;
        if (const QRegularExpressionMatch found = match(prefix); found.hasMatch()) {
            m_at = found.capturedEnd();
            m_lexed.hasPrefix = true;
        }
    }

    bool readComment() {
        const bool isSlashes = m_rules.hasSlashComments && isAt(u"//");
        if (!isSlashes && m_text[m_at] != u'#')
            return false;
        m_lexed.end = m_at;
        m_lexed.comment = m_text.mid(m_at + (isSlashes ? 2 : 1)).simplified();

        // In "[[d20 # to hit]]" the comment does not swallow the bracket.
        const auto timesRead = [this](QChar sign) {
            return std::ranges::count(m_lexed.tokens, sign, &Token::character);
        };
        if (timesRead(Token::openInline) > timesRead(Token::closeInline) && m_lexed.comment.endsWith(u"]]") &&
            m_lexed.comment.count(u"]]") == 1) {
            m_lexed.comment = m_lexed.comment.chopped(2).trimmed();
            add(Token::Kind::Character, 0).character = Token::closeInline;
        }
        return true;
    }

    bool readNumber() {
        if (!isAsciiDigit(m_text[m_at]))
            return false;

        Token& token = add(Token::Kind::Number, 0);
        for (qsizetype i = m_at; i < m_text.size() && (isAsciiDigit(m_text[i]) || m_text[i].isSpace()); ++i) {
            if (m_text[i].isSpace())
                continue;
            if (i > m_at)
                token.gaps.append({m_at - 1, i + 1});
            token.text += m_text[i];
            m_at = i + 1;
        }
        token.span.to = m_at;
        return true;
    }

    bool readInlineBracket() {
        if (isAt(u"[[")) {
            add(Token::Kind::Character, 2).character = Token::openInline;
            skipPrefix();
            return true;
        }
        if (!isAt(u"]]"))
            return false;
        add(Token::Kind::Character, 2).character = Token::closeInline;
        return true;
    }

    bool readLabel() {
        static const QRegularExpression square(R"(\[([^\[\]]*)\])");
        static const QRegularExpression starred(R"((?s)/\*(.*?)\*/)");
        const bool isStarred = m_rules.hasSlashComments && isAt(u"/*");
        if (!isStarred && m_text[m_at] != u'[')
            return false;

        const QRegularExpressionMatch found = match(isStarred ? starred : square);
        if (found.hasMatch())
            add(Token::Kind::Label, found.capturedLength()).text = found.captured(1).simplified();
        return found.hasMatch();
    }

    bool readVariable() {
        static const QRegularExpression variable(
            R"((*UCP)(?|@([\w\pM.]+)|@\{\s*([^{}\s][^{}]*)\}|\?\{\s*([^{}|\s][^{}|]*)(?:\|([^{}]*))?\}))");
        if (m_text[m_at] != u'@' && m_text[m_at] != u'?')
            return false;

        const QRegularExpressionMatch found = match(variable);
        if (!found.hasMatch())
            return false;
        Token& token = add(Token::Kind::Variable, found.capturedLength());
        token.text = found.captured(1).trimmed();
        token.fallback = found.captured(2).trimmed();
        return true;
    }

    void readCharacter() {
        static const QHash<QChar, QString> inAscii{{u'−', "-"}, {u'–', "-"},  {u'—', "-"}, {u'×', "*"},
                                                   {u'÷', "/"}, {u'≥', ">="}, {u'≤', "<="}};
        const qsizetype position = m_at;
        const QString spelled = inAscii.value(m_text[position], m_text[position]);
        for (const QChar character : spelled) {
            m_at = position;
            add(Token::Kind::Character, 1).character = character;
        }
    }

    const QString& m_text;
    const DialectRules& m_rules;
    qsizetype m_at = 0;
    Lexed m_lexed;
};

} // namespace

Lexed lex(const QString& text, const DialectRules& rules) {
    return Lexer(text, rules).run();
}

bool TokenCursor::isAtOneOf(QStringView characters, qsizetype ahead) const {
    return peek(ahead).kind == Token::Kind::Character && characters.contains(peek(ahead).character);
}

bool TokenCursor::isAt(const char* word, Qt::CaseSensitivity sensitivity) const {
    for (qsizetype i = 0; word[i] != '\0'; ++i) {
        const QChar found = peek(i).character;
        const bool folds = sensitivity == Qt::CaseInsensitive && found.unicode() < 128;
        if ((folds ? found.toLower() : found) != QLatin1Char(word[i]))
            return false;
    }
    return true;
}

bool TokenCursor::accept(const char* word, Qt::CaseSensitivity sensitivity) {
    if (!isAt(word, sensitivity))
        return false;
    m_at += static_cast<qsizetype>(qstrlen(word));
    return true;
}

Span TokenCursor::spanFrom(qsizetype mark) const {
    return {m_tokens[mark].span.from, m_tokens[std::max(mark, m_at - 1)].span.to};
}

void TokenCursor::refuse(const char* id, const QString& message, qsizetype mark) const {
    throw Remark::at(spanFrom(mark), id, message);
}

void TokenCursor::refuseUnexpected() const {
    if (isAt(Token::Kind::End))
        refuse("syntax", Tr::tr("a number or dice must follow"), m_at - 1);
    if (isAt(Token::Kind::Label))
        refuse("syntax", Tr::tr("a label goes after the dice or number that it names"), m_at);
    if (isAtOneOf(u")}]⟧"))
        refuse("syntax", Tr::tr("this bracket is not opened, or closes too early"), m_at);
    if (isAt("["))
        refuse("syntax", Tr::tr("this label is never closed"), m_at);
    if (isAt("."))
        refuse("syntax", Tr::tr("decimals work only inside floor, ceil and round, as in floor(2d6*1.5)"), m_at);
    if (isAtOneOf(u"<>="))
        refuse("syntax", Tr::tr("a comparison counts dice and must follow them; the odds tell the chance of a total"),
               m_at);

    qsizetype length = peek().character.isHighSurrogate() ? 2 : 1;
    while (peek().character.isLetter() && peek(length).character.isLetter())
        ++length;
    const Span span{peek().span.from, peek(length - 1).span.to};
    throw Remark::at(span, "syntax", Tr::tr("\"%1\" has no meaning here").arg(excerpt(textOf(span), 20)));
}

} // namespace chancery::dice
