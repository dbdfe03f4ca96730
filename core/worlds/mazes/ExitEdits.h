#pragma once

#include "core/worlds/Templates.h"

#include <QSet>

namespace chancery::worlds {

/// The exits and walls that an author has fixed within a maze, by edits and by pins. Each side is in a list once.
struct ExitPlan {
    QList<ExitEdit> inherited; ///< Made in another maze, such as one of another seed.
    QList<ExitEdit> own;
    QSet<Place> inheritedPins;
};

/// The world needs only its seed and shape.
ExitPlan planExits(const Edits& edits, const World& world);
/// Where a dungeon may not have rock.
QSet<Place> placesToKeep(const Edits& edits, const ExitPlan& plan);

/// Applies the edits, and opens other walls until every room is joined again.
void buildRound(const QList<ExitEdit>& edits, const Templates& templates, World& world);
/// Applies them as they stand. A door that is walled up loses its lock, with a warning.
Diagnostics applyExitEdits(const QList<ExitEdit>& edits, World& world);
/// Warns of `room-cut-off`, `key-cut-off` and `lock-bypassed`, each at the edit that most likely is its cause.
Diagnostics checkExitEdits(const QList<ExitEdit>& edits, const World& world);

} // namespace chancery::worlds
