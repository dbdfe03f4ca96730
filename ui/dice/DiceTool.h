#pragma once

#include "ui/common/Editor.h"

namespace chancery::ui {

Tool diceTool();

} // namespace chancery::ui
