#pragma once

#include "ui/common/Workspace.h"

namespace chancery::ui {

Tool diceTool();

} // namespace chancery::ui
