#pragma once

#include "core/common/Json.h"
#include "core/sheets/Grid.h"

namespace chancery::encounters {

/// A grid for a RollTable of Foundry VTT 10 to 13, or for each in an array of them. No grids for other JSON.
sheets::Workbook foundryTables(const Json& root);

} // namespace chancery::encounters
