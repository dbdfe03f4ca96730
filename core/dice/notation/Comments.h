#pragma once

#include "core/dice/notation/Grammar.h"
#include "core/dice/notation/Spellings.h"

/// The words that people write after a roll.
namespace chancery::dice {

/// As `readSyntax`, but the expression may be followed by a comment without a mark, and by the dialect's word for
/// advantage.
Syntax readWithWords(const QString& text, const Context& context);

/// Whether these words could change the total, and so must not be taken for a comment or a label.
bool mayBePartOfRoll(const QString& words);

/// The warning for `d20 her`.
std::optional<Remark> wordSpellingModifiers(const QString& text, const QList<WrittenModifier>& written,
                                            Dialect dialect);

} // namespace chancery::dice
