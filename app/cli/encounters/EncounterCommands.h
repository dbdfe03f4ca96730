#pragma once

#include "app/cli/Command.h"

namespace chancery::cli {

ToolCommands encounterCommands();

} // namespace chancery::cli
