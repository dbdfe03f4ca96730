#pragma once

#include "ui/common/Workspace.h"

namespace chancery::ui {

Tool worldsTool();

} // namespace chancery::ui
