#pragma once

#include "ui/common/Workspace.h"

namespace chancery::ui {

Tool bingoTool();

} // namespace chancery::ui
