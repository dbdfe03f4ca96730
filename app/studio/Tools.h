#pragma once

#include "ui/common/Editor.h"

namespace chancery {

/// The studio's tabs, in order.
QList<ui::Tool> studioTools();

} // namespace chancery
