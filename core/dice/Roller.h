#pragma once

#include "core/common/Diagnostic.h"
#include "core/dice/Expression.h"
#include "core/random/Random.h"

namespace chancery::dice {

/// One die leaving the hand, and what became of it.
struct Throw {
    qint64 face = 0;
    std::optional<qint64> countsAs; ///< Where that is not its face.
    int term = 0;                   ///< Index into `Roll::dice`.
    bool isBonus = false;
    bool isRerolled = false; ///< A later throw took its place.
    bool isDropped = false;
    bool hasExploded = false;
    bool isSuccess = false;
    bool isFailure = false;
    bool isCriticalSuccess = false;
    bool isCriticalFailure = false;
};

struct Roll {
    qint64 total = 0;
    QList<Throw> throws;         ///< In the order thrown.
    QList<Die> dice;             ///< Of each term, in the order rolled.
    QList<qsizetype> shownOrder; ///< Places in `throws`; empty where nothing is sorted.

    QList<qint64> log() const;
    const Throw& shown(qsizetype index) const { return throws[shownOrder.value(index, index)]; }
};

/// Fails with `limit` on too many throws or too great a value, and with `bad-prime` on a primed value that cannot be
/// used.
Result<Roll> roll(const Expression& expression, random::Random& random);
/// Parses and rolls. A refusal draws nothing.
Result<Roll> roll(const QString& text, random::Random& random);

/// Nothing if the node has dice, divides by 0 or is too great.
std::optional<Fraction> constantValue(const Node& node);

/// "6! 3 (1) 2r 1→2": exploded, plain, dropped, rerolled and counted as another value. `*` marks a success, `f` a
/// failure, `↑` and `↓` a critical roll, and `|` divides the terms.
QString throwsText(const Roll& roll, qsizetype mostThrows = 60);

Diagnostic valueTooGreat();

} // namespace chancery::dice
