#pragma once

#include "app/cli/Command.h"

namespace chancery::cli {

ToolCommands worldsCommands();

} // namespace chancery::cli
