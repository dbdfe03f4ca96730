#pragma once

#include "app/cli/Command.h"
#include "core/worlds/Stock.h"

namespace chancery::cli {

/// Without `readStock` there is no verb `stock`.
ToolCommands worldsCommands(const worlds::StockReader& readStock = {});

} // namespace chancery::cli
