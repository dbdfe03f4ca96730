#pragma once

#include "ui/common/Workspace.h"

namespace chancery::ui {

Tool roomsTool();

} // namespace chancery::ui
