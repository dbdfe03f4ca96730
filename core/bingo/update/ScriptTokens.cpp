#include "core/bingo/update/ScriptTokens.h"

#include <QHash>

namespace chancery::bingo {
namespace {

bool isWordLetter(QChar c) {
    return c.isLetterOrNumber() || c == u'_' || c == u'$';
}

class Tokenizer {
public:
    explicit Tokenizer(const QString& source) : m_source(source) {}

    QList<ScriptToken> run() {
        for (skipBlanks(); !atEnd(); skipBlanks()) {
            ScriptToken token{.begin = m_at};
            const QChar c = peek();
            if (c == u'"' || c == u'\'' || c == u'`')
                readString(token);
            else if (isWordLetter(c) || (c == u'.' && peek(1).isDigit()))
                readWord(token);
            else if (c == u'/' && expectsValue())
                readExpression(token);
            else
                token = {Kind::Sign, m_at, m_at, m_source[m_at++]};
            token.end = m_at = std::min(m_at, m_source.size());
            m_tokens << token;
        }
        return m_tokens << ScriptToken{Kind::End, m_source.size(), m_source.size()};
    }

private:
    using Kind = ScriptToken::Kind;

    bool atEnd() const { return m_at >= m_source.size(); }
    QChar peek(qsizetype ahead = 0) const { return m_at + ahead < m_source.size() ? m_source[m_at + ahead] : QChar(); }
    bool atLineEnd() const { return atEnd() || peek() == u'\n' || peek() == u'\r'; }

    void skipBlanks() {
        while (!atEnd()) {
            if (peek().isSpace() || peek() == QChar::ByteOrderMark) {
                ++m_at;
            } else if (peek() == u'/' && peek(1) == u'/') {
                while (!atLineEnd())
                    ++m_at;
            } else if (peek() == u'/' && peek(1) == u'*') {
                const qsizetype close = m_source.indexOf(u"*/", m_at + 2);
                m_at = close < 0 ? m_source.size() : close + 2;
            } else {
                return;
            }
        }
    }

    /// After a value a slash divides, and anywhere else it begins a regular expression.
    bool expectsValue() const {
        if (m_tokens.isEmpty())
            return true;
        const ScriptToken& last = m_tokens.last();
        return last.kind == Kind::Sign ? !QStringView(u")]}+").contains(last.text) : last.text == u"return";
    }

    void readWord(ScriptToken& token) {
        const bool isNumber = peek().isDigit() || peek() == u'.';
        while (isWordLetter(peek()) || (isNumber && peek() == u'.'))
            token.text += m_source[m_at++];
        token.kind = Kind::Word;
    }

    void readExpression(ScriptToken& token) {
        bool isInClass = false;
        for (++m_at; !atLineEnd() && (isInClass || peek() != u'/'); m_at += peek() == u'\\' ? 2 : 1)
            isInClass = peek() == u'[' || (isInClass && peek() != u']');
        ++m_at;
        token.kind = Kind::Opaque;
    }

    void readString(ScriptToken& token) {
        const QChar quote = m_source[m_at++];
        token.kind = Kind::String;
        while (!atEnd() && peek() != quote && (quote == u'`' || !atLineEnd())) {
            if (quote == u'`' && peek() == u'$' && peek(1) == u'{')
                token.kind = Kind::Opaque;
            const QChar c = m_source[m_at++];
            token.text += c == u'\\' ? readEscape() : QString(c);
        }
        ++m_at;
    }

    QString readEscape() {
        static const QHash<QChar, QChar> controls{{u'n', u'\n'}, {u'r', u'\r'}, {u't', u'\t'}, {u'b', u'\b'},
                                                  {u'f', u'\f'}, {u'v', u'\v'}, {u'0', u'\0'}};
        const QChar c = peek();
        ++m_at;
        if (c == u'\r' && peek() == u'\n')
            ++m_at;
        if (c == u'\r' || c == u'\n')
            return {};
        if (c != u'x' && c != u'u')
            return controls.value(c, c);

        qsizetype length = c == u'x' ? 2 : 4;
        if (peek() == u'{')
            length = m_source.mid(m_at, 9).indexOf(u'}') + 1;
        const char32_t code = m_source.mid(m_at, length).remove(u'{').remove(u'}').toUInt(nullptr, 16);
        m_at += length;
        return code <= 0xFFFF ? QString(QChar(code)) : QString::fromUcs4(&code, 1);
    }

    const QString& m_source;
    qsizetype m_at = 0;
    QList<ScriptToken> m_tokens;
};

} // namespace

QList<ScriptToken> scriptTokens(const QString& source) {
    return Tokenizer(source).run();
}

} // namespace chancery::bingo
