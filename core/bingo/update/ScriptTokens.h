#pragma once

#include <QList>
#include <QString>

namespace chancery::bingo {

struct ScriptToken {
    enum class Kind {
        Word, ///< A name, a keyword or a number.
        String,
        Sign,   ///< One character.
        Opaque, ///< A regular expression, or a template with a part that is computed.
        End,
    };

    Kind kind = Kind::End;
    qsizetype begin = 0;
    qsizetype end = 0;
    QString text; ///< A string's is its value.

    bool is(char16_t sign) const { return kind == Kind::Sign && text.front() == sign; }
};

/// JavaScript without its spaces and comments, and then one `End`. Faulty text gives tokens too.
QList<ScriptToken> scriptTokens(const QString& source);

} // namespace chancery::bingo
