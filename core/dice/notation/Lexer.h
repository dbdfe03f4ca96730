#pragma once

#include "core/dice/Parser.h"

namespace chancery::dice {

/// White space ends no token but a variable, and what a run of letters means depends on where it stands, so letters
/// and signs come one at a time.
struct Token {
    enum class Kind { Character, Number, Label, Variable, End };

    /// What `[[` and `]]` become.
    static constexpr char16_t openInline = u'⟦';
    static constexpr char16_t closeInline = u'⟧';

    Kind kind = Kind::End;
    Span span;
    QChar character;  ///< Typographic signs are given in ASCII.
    QString text;     ///< A number's digits, a label's words or a variable's name.
    QString fallback; ///< A variable's default value.
    QList<Span> gaps; ///< The white space inside a number, with the digit on each side.
};

struct Lexed {
    QList<Token> tokens;    ///< The last is `End`.
    qsizetype end = 0;      ///< Where a marked comment begins, or else the length of the text.
    QString comment;        ///< Without its mark.
    bool hasPrefix = false; ///< Such as `/roll`, which leaves no token.
};

/// Never fails: what belongs to no token is a `Character`.
Lexed lex(const QString& text, const DialectRules& rules);

/// Reads tokens in order. Its refusals throw a `Remark`.
class TokenCursor {
public:
    TokenCursor(QString text, QList<Token> tokens) : m_text(std::move(text)), m_tokens(std::move(tokens)) {}

    const QString& text() const { return m_text; }
    const Token& peek(qsizetype ahead = 0) const { return m_tokens[std::min(m_at + ahead, m_tokens.size() - 1)]; }
    const Token& take() { return m_tokens[m_at++]; }
    bool isAt(Token::Kind kind) const { return peek().kind == kind; }
    bool isAtOneOf(QStringView characters, qsizetype ahead = 0) const;
    /// Case is folded for ASCII alone: the Kelvin sign is no "k".
    bool isAt(const char* word, Qt::CaseSensitivity sensitivity = Qt::CaseInsensitive) const;
    bool accept(const char* word, Qt::CaseSensitivity sensitivity = Qt::CaseInsensitive);

    /// A place to come back to, or to begin a span at.
    qsizetype mark() const { return m_at; }
    void rewind(qsizetype mark) { m_at = mark; }
    /// Of the tokens taken since `mark`, and at least of the one there.
    Span spanFrom(qsizetype mark) const;
    QString textOf(const Span& span) const { return m_text.mid(span.from, span.length()); }

    [[noreturn]] void refuse(const char* id, const QString& message, qsizetype mark) const;
    /// Refuses the next token, as well as can be said without knowing what was expected.
    [[noreturn]] void refuseUnexpected() const;

private:
    QString m_text;
    QList<Token> m_tokens;
    qsizetype m_at = 0;
};

} // namespace chancery::dice
