#pragma once

#include "ui/common/Editor.h"

namespace chancery::ui {

Tool roomsTool();

} // namespace chancery::ui
