#pragma once

#include "core/text/Template.h"

#include <QStringList>

#include <functional>

namespace chancery::text {

/// How a text is written with its directives still to be rolled: for a reader, or for another program.
/// As it stands it gives "2d4 bandits, (singing / asleep), with [Loot]".
class Wording {
public:
    virtual ~Wording() = default;

    /// `_` stands for a space in the names of things, and is itself in prose.
    enum class Underscores { Keep, AsSpaces };
    QString of(const Template& text, Underscores underscores = Underscores::Keep);

    virtual QString words(const QString& text) { return text; }
    virtual QString dice(const QString& expression) { return words(expression); }
    virtual QString call(const QString& table);
    /// The options have been worded.
    virtual QString choice(const QStringList& options);

private:
    QString ofPieces(const Pieces& pieces, Underscores underscores);
    QString ofPiece(const Piece& piece, Underscores underscores);
    QString ofCall(const Pieces& name);
};

} // namespace chancery::text
