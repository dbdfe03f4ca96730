#pragma once

#include "core/common/Diagnostic.h"
#include "core/random/Random.h"

#include <memory>

namespace chancery::dice {
struct Expression;
}

/// The meaning of a factor, a quantity, a check and a tick.
namespace chancery::encounters {

constexpr qint64 factorUnit = 1'000'000;

/// A decimal, fraction, percentage or rarity word, in whole millionths. A blank is 1. Diagnostics have no place yet.
Result<qint64> parseFactor(const QString& text);
/// With a decimal point and no needless zeros.
QString factorText(qint64 millionths);
QStringList rarityWords();

/// What a spreadsheet makes of `1/2` or `1-4`.
bool looksLikeDate(const QString& text);
/// `#REF!` and its like.
bool isBrokenFormula(const QString& text);

struct Quantity {
    enum class Kind { Text, Number, Dice, Range };

    Kind kind = Kind::Text;
    QString written;
    QString dice;              ///< For dice and ranges, as other programs read it: `1d4+1`, `2d6*5`.
    bool needsMinimum = false; ///< Its dice can come to less than 1, which counts as 1.
    std::shared_ptr<const dice::Expression> expression;

    static Quantity parse(const QString& text);
    QString exported() const { return dice.isEmpty() ? written : withMinimum(dice); }
    /// Adds "at least 1" where the dice need it.
    QString withMinimum(const QString& shownDice) const;
    /// Draws only for dice and ranges.
    QString roll(random::Random& random) const;
};

/// The chance that anything is met in a watch.
struct EncounterCheck {
    qint64 hits = 1;
    qint64 outOf = 6;

    /// `1-in-6`, `1 in 6`, `1/6` or `12.5%`.
    static Result<EncounterCheck> parse(const QString& text);
    /// One draw.
    bool succeeds(random::Random& random) const { return random.integer(1, outOf) <= hits; }
};

/// Nothing for a cell that says neither yes nor no.
std::optional<bool> readTick(const QString& cell);

} // namespace chancery::encounters
