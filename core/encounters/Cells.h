#pragma once

#include "core/common/Diagnostic.h"
#include "core/random/Random.h"

/// The meaning of a factor and of a quantity.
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
    QString dice; ///< For dice and ranges, as other programs read it: `1d4+1`, `2d6*5`.

    static Quantity parse(const QString& text);
    QString exported() const { return dice.isEmpty() ? written : dice; }
    /// Draws only for dice and ranges.
    QString roll(random::Random& random) const;
};

} // namespace chancery::encounters
