#pragma once

#include <QString>

/// What the buttons of the roller do to the typed expression.
namespace chancery::dice {

/// "2d6+3" and 6 give "3d6+3"; with 8, "2d6+d8+3".
QString withDie(const QString& text, int sides);
/// Changes the number at the end, which goes away at 0.
QString withModifier(const QString& text, int change);
/// Turns the first d20 into the better or the worse of two; or back, if it is that already.
QString withAdvantage(const QString& text, bool keepsHighest);

} // namespace chancery::dice
