#pragma once

#include "core/bingo/update/ScriptTree.h"

/// Writing new values in the manner of those that a script has already.
namespace chancery::bingo {

/// Only the quote, backslashes and control characters are escaped.
QString stringLiteral(const QString& text, QChar quote);
/// `model` may be null. What it does not show, such as the quotes, is taken from `surroundings`.
QString literalLike(const Json& value, const Literal* model, const Literal& surroundings);
/// A key, quoted as that of `model` is.
QString keyLike(const QString& key, const Literal& object, const Literal::Item& model);
/// A key, a colon and a value.
QString memberLike(const JsonMember& member, const Literal& object, const Literal::Item* model);

/// The line end and the indentation before this position, if nothing else precedes it on its line.
std::optional<QString> lineBreakBefore(const ScriptFile& file, qsizetype position);
/// What stands between a comma and the next item, near this one.
QString spacingNear(const Literal& container, qsizetype item);

} // namespace chancery::bingo
