#pragma once

#include "app/cli/Command.h"

namespace chancery::cli {

/// Runs `TOOL VERB [arguments]`. `words` is the command line without the program's name.
Status dispatch(const QList<ToolCommands>& tools, const QStringList& words, Console& console);

} // namespace chancery::cli
