#pragma once

#include "core/dice/Parser.h"

/// Whether what fits the grammar makes sense. Each of these throws the `Remark` that refuses it.
namespace chancery::dice {

/// Returns the warnings.
QList<Remark> checkTree(const Node& root, const DialectRules& rules);

/// For nodes without dice.
Fraction checkedConstant(const Node& node);
qint64 checkedCount(const Node& count, const Span& place);
Die checkedDie(const Node& sides, const Span& place);

} // namespace chancery::dice
