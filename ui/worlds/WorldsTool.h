#pragma once

#include "ui/common/Editor.h"

namespace chancery::ui {

Tool worldsTool();

} // namespace chancery::ui
