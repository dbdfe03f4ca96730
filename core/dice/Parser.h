#pragma once

#include "core/common/Diagnostic.h"
#include "core/dice/Expression.h"

namespace chancery::dice {

/// A refusal or a warning, at its place in the text as typed.
struct Remark {
    QString id;
    QString message;
    qsizetype position = 0;
    qsizetype length = 0; ///< 0 where something is missing at the end.
    QString repair;       ///< The whole expression, mended; empty where no repair is known.
};

struct Parsed {
    std::optional<Expression> expression;
    QList<Remark> remarks; ///< The warnings of an expression, or else the one refusal.

    Diagnostics diagnostics() const;
};

/// Checks all of the text: each part is understood or refused, and what is accepted cannot run for ever.
Parsed parse(const QString& text);

} // namespace chancery::dice
