#pragma once

#include "app/cli/Command.h"

namespace chancery::cli {

ToolCommands diceCommands();

} // namespace chancery::cli
