#pragma once

#include "app/cli/Command.h"

namespace chancery::cli {

ToolCommands bingoCommands();

} // namespace chancery::cli
