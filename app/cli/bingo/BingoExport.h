#pragma once

#include "app/cli/Command.h"

namespace chancery::cli {

/// `bingo export`, which also makes the edits that the window offers.
Command bingoExportCommand();

} // namespace chancery::cli
