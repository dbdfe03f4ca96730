#pragma once

#include "core/common/Format.h"
#include "core/common/Json.h"
#include "core/worlds/WalkPlan.h"

/// The files that Worlds reads and writes. A world itself is only exported.
namespace chancery::worlds {

Format<Json> templateFileFormat();
Format<WalkPlan> walkFormat();

Result<WalkPlan> readWalkFile(const QString& path);

} // namespace chancery::worlds
