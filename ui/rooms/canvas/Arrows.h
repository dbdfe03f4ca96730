#pragma once

#include "core/rooms/search/Engine.h"

#include <QtCore/qnamespace.h>

#include <algorithm>

namespace chancery::ui {

inline std::optional<rooms::Direction> directionOfKey(int key) {
    constexpr std::array<int, 4> arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const auto found = std::ranges::find(arrows, key);
    return found == arrows.end() ? std::nullopt : std::optional(rooms::allDirections[found - arrows.begin()]);
}

} // namespace chancery::ui
