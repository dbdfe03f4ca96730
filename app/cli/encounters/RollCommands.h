#pragma once

#include "app/cli/Command.h"

namespace chancery::cli {

/// `encounters roll`, `journey` and `log`.
QList<Command> encounterRollCommands();

} // namespace chancery::cli
