#pragma once

#include "core/common/Diagnostic.h"
#include "core/random/Random.h"

namespace chancery::worlds {

constexpr int deepestDirective = 16;

struct TextFault {
    qsizetype position = 0;
    qsizetype length = 1;
    QString cause;
};

/// The first thing wrong with the directives of `text`. Dice that hold a directive are checked only by `expand`.
std::optional<TextFault> checkDirectives(const QString& text);

/// Evaluates directives in the order of their closing braces.
Result<QString> expand(const QString& text, random::Random& random);

/// Whether the backslash at `position` stands for the character after it.
bool isEscape(QStringView text, qsizetype position);

} // namespace chancery::worlds
