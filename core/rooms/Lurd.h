#pragma once

#include "core/rooms/Room.h"

namespace chancery::rooms {

/// Expands the counts and brackets that XSB boards and LURD share: `2(#-)3#` is `#-#-###`.
/// Empty if brackets do not match, nest more than 16 deep or give more than `mostCharacters`.
std::optional<QString> expandRuns(QStringView text, qsizetype mostCharacters);

/// The direction of one of the letters `lurd`, in either case.
std::optional<Direction> directionOfLetter(QChar letter);
/// A step's letter.
QChar letterOf(Direction direction);

QString lurdOf(const Puzzle& puzzle, const Layout& layout);

} // namespace chancery::rooms
