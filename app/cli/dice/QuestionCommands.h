#pragma once

#include "app/cli/Command.h"

namespace chancery::cli {

/// `dice odds`, `dice versus` and `dice attack`.
QList<Command> questionCommands();

} // namespace chancery::cli
