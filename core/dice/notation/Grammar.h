#pragma once

#include "core/dice/Parser.h"

namespace chancery::dice {

/// A text's tree, which fits the grammar but is not yet checked for sense.
struct Syntax {
    Node root;
    QString comment;
    QList<Remark> warnings;
    Dialects lackedBy; ///< The programs that lack some of the notation used.
    bool isBasic = true;
};

/// All of the text must be an expression, but for a comment with a mark. Throws the `Remark` that refuses it.
Syntax readSyntax(const QString& text, const Context& context);

} // namespace chancery::dice
