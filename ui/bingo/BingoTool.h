#pragma once

#include "ui/common/Editor.h"

namespace chancery::ui {

Tool bingoTool();

} // namespace chancery::ui
