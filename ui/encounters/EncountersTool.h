#pragma once

#include "ui/common/Editor.h"

namespace chancery::ui {

Tool encountersTool();

} // namespace chancery::ui
