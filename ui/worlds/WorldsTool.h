#pragma once

#include "core/worlds/Stock.h"
#include "ui/common/Editor.h"

namespace chancery::ui {

/// Without `readStock`, no world can be stocked from a campaign.
Tool worldsTool(const worlds::StockReader& readStock = {});

} // namespace chancery::ui
