#pragma once

#include "core/dice/notation/Grammar.h"

namespace chancery::dice {

/// The text under one dialect, checked, but without advice on repairs or on other dialects.
Parsed parseAlone(const QString& text, const Context& context);

/// One warning for each part of an accepted text to which Roll20, Foundry or Avrae would give other odds.
/// `lackedBy` are the programs from which the text cannot have come.
QList<Remark> otherReadings(const QString& text, const Context& context, Dialects lackedBy);

/// For `d66` and `d666`, which rule books use for two or three dice read as digits.
QList<Remark> tableDiceWarnings(const QString& text, const Node& root);

} // namespace chancery::dice
