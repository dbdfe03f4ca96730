#pragma once

#include "core/dice/notation/Spellings.h"

namespace chancery::dice {

/// Puts modifiers in the order in which the dialect applies them. Throws the `Remark` that refuses them.
Modifiers arrange(const QList<WrittenModifier>& written, const DialectRules& rules);

/// What `{member}` and its modifiers mean in the dialect. Throws the `Remark` that refuses them.
Node loneMemberGroup(const Node& member, const Modifiers& modifiers, const Span& span, const DialectRules& rules);

} // namespace chancery::dice
