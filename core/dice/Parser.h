#pragma once

#include "core/common/Diagnostic.h"
#include "core/dice/Dialect.h"
#include "core/dice/Expression.h"

namespace chancery::dice {

struct Variable {
    QString name;
    QString value; ///< An expression without variables, rolled anew at each use.
};

/// Without its `@`, braces, outer spaces and case: the form in which names are compared.
QString variableKey(const QString& name);

/// The variables that these texts use, as first written, whether or not the texts are accepted.
QStringList variablesIn(const QStringList& texts);

/// What gives a text its meaning.
struct Context {
    Dialect dialect = Dialect::Chancery;
    QList<Variable> variables; ///< Of two with one name, the later counts.
    bool takesUnmarkedComment = true;
};

/// A refusal or a warning, at its place in the text as typed.
struct Remark {
    QString id;
    QString message;
    qsizetype position = 0;
    qsizetype length = 0;    ///< 0 where something is missing at the end.
    QString repair;          ///< The whole expression, mended; empty where no repair is known.
    QList<Dialect> dialects; ///< Those that read this part in another way, or accept what is refused.
    QString variable;        ///< The name that has no value.

    static Remark at(const Span& span, const char* id, const QString& message);
};

struct Parsed {
    std::optional<Expression> expression;
    QList<Remark> remarks; ///< The warnings of an expression, or else the one refusal.
    /// Only arithmetic, `max`, `min`, and dice that are rerolled, exploded, selected and counted.
    bool isBasic = false;

    Diagnostics diagnostics() const;
};

/// Checks all of the text: each part is understood or refused, and what is accepted cannot run for ever.
Parsed parse(const QString& text, const Context& context);
/// For dice within other text, where no reading is shown: "2 to 4" is refused, and is not 2 with a comment.
Parsed parse(const QString& text);

} // namespace chancery::dice
