#pragma once

#include "core/worlds/Furnisher.h"

namespace chancery::worlds {

/// The room with the template that its author chose, and with what its pin holds.
void applyChoices(const Templates& templates, const RoomEdit& edit, Room& room, Furnisher& furnisher);

/// Refurnishes as few rooms as will leave each required template, feature and thing in the world, and each unique one
/// at most once. The rooms at `settled` keep their templates, and pinned rooms keep everything. Returns the errors.
[[nodiscard]] Diagnostics placeRarities(const Templates& templates, const QList<int>& thresholds,
                                        const QSet<Place>& settled, World& world, Furnisher& furnisher);

} // namespace chancery::worlds
