#include "core/text/Wording.h"

#include "core/text/Directives.h"

namespace chancery::text {
namespace {

QString spaced(QString text, Wording::Underscores underscores) {
    return underscores == Wording::Underscores::Keep ? text : text.replace(u'_', u' ');
}

Pieces withCapital(Pieces pieces) {
    if (pieces.isEmpty())
        return pieces;

    Piece& first = pieces.first();
    first.words = capitalised(first.words);
    if (first.kind == Piece::Kind::Random)
        std::ranges::transform(first.arguments, first.arguments.begin(), withCapital);
    return pieces;
}

} // namespace

QString Wording::of(const Template& text, Underscores underscores) {
    return text.isPlain() ? words(spaced(text.source(), underscores)) : ofPieces(text.pieces(), underscores);
}

QString Wording::call(const QString& table) {
    return words(u'[' + spaced(table, Underscores::AsSpaces) + u']');
}

QString Wording::choice(const QStringList& options) {
    QStringList shown = options;
    std::replace(shown.begin(), shown.end(), QString(), QString("—"));
    return u'(' + shown.join(" / ") + u')';
}

QString Wording::ofPieces(const Pieces& pieces, Underscores underscores) {
    QString text;
    for (const Piece& piece : pieces)
        text += ofPiece(piece, underscores);
    return text;
}

QString Wording::ofPiece(const Piece& piece, Underscores underscores) {
    switch (piece.kind) {
    case Piece::Kind::Words:
        return words(spaced(piece.words, underscores));
    case Piece::Kind::Dice: {
        const QString expression = Wording().ofPieces(piece.arguments.first(), Underscores::Keep).trimmed();
        return piece.dice ? dice(expression) : words(expression);
    }
    case Piece::Kind::Capital:
        return ofPieces(withCapital(piece.arguments.first()), underscores);
    case Piece::Kind::Table:
        return ofCall(piece.arguments.first());
    case Piece::Kind::Comment:
        return {};
    case Piece::Kind::Keep:
    case Piece::Kind::Again:
    case Piece::Kind::Article:
    case Piece::Kind::Plural:
    case Piece::Kind::Count:
        return ofPieces(piece.arguments.last(), underscores);
    case Piece::Kind::Random:
        break;
    }

    QStringList options;
    for (const Pieces& option : piece.arguments)
        options << ofPieces(option, underscores);
    return options.size() == 1 ? options.first() : choice(options);
}

/// A name that is itself rolled is left to the reader.
QString Wording::ofCall(const Pieces& name) {
    if (name.size() == 1 && name.first().kind == Piece::Kind::Words)
        return call(name.first().words.trimmed());
    return Wording::call(Wording().ofPieces(name, Underscores::Keep));
}

} // namespace chancery::text
