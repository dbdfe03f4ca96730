#pragma once

#include "core/rooms/search/Search.h"

#include <QString>

namespace chancery::rooms {

/// The highest cap on blocks whose search fits a minute, if the whole search does not.
std::optional<Estimate::Size> capForAMinute(const Estimate& estimate);

/// Sentences with the size of the whole search, and with that cap if there is one.
QString estimateText(const Estimate& estimate);

} // namespace chancery::rooms
