#pragma once

#include "core/worlds/Stock.h"

namespace chancery {

/// Opens an Encounters campaign, or a file that Encounters imports, for Worlds: the two tools do not know each other.
/// Each location's table has the odds that it has while no condition is active.
Result<worlds::Stock> readCampaignStock(const QString& path);

} // namespace chancery
