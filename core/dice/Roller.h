#pragma once

#include "core/common/Diagnostic.h"
#include "core/dice/Expression.h"
#include "core/random/Random.h"

namespace chancery::dice {

/// One die leaving the hand, and what became of it.
struct Throw {
    qint64 face = 0;
    int term = 0; ///< Index into `Expression::terms`.
    bool isBonus = false;
    bool isRerolled = false; ///< A later throw took its place.
    bool isDropped = false;
    bool hasExploded = false;
    bool isSuccess = false;
};

struct Roll {
    qint64 total = 0;
    QList<Throw> throws; ///< In the order thrown.

    QList<qint64> log() const;
};

/// Fails with `limit` on too many throws or too great a value, and with `bad-prime` on a primed value that cannot be
/// used.
Result<Roll> roll(const Expression& expression, random::Random& random);
/// Parses and rolls. A refusal draws nothing.
Result<Roll> roll(const QString& text, random::Random& random);

/// "6! 3 (1) 2r": exploded, plain, dropped and rerolled; `*` marks a success and `|` divides the terms.
QString throwsText(const Roll& roll, qsizetype mostThrows = 60);

Diagnostic valueTooGreat();

} // namespace chancery::dice
