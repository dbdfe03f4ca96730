#pragma once

#include "app/cli/Command.h"

namespace chancery::cli {

ToolCommands roomsCommands();

} // namespace chancery::cli
