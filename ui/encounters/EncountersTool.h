#pragma once

#include "ui/common/Workspace.h"

namespace chancery::ui {

Tool encountersTool();

} // namespace chancery::ui
