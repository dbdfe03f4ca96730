#pragma once

#include "ui/common/Workspace.h"

namespace chancery {

/// The studio's tabs, in order.
QList<ui::Tool> studioTools();

} // namespace chancery
