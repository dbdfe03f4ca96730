#pragma once

#include "core/worlds/Templates.h"

#include <QSet>

namespace chancery::worlds {

/// Puts the locks of the world's shape on its way out, walls up any loop that would go round one, and finds a place
/// for each key. No exit of `fixed` is walled up, and the rooms at `spared` get a lock or a key only if nothing else
/// serves. Returns the errors.
[[nodiscard]] Diagnostics placeLocks(const QList<ExitEdit>& fixed, const QSet<Place>& spared, World& world);

/// Names the locks, and lays each key in its room. Returns the warnings.
Diagnostics layKeys(const QList<LockNames>& names, World& world);

} // namespace chancery::worlds
