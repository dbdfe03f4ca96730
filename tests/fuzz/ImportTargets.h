#pragma once

#include "tests/fuzz/FuzzTargets.h"

namespace chancery::test {

/// The readers of people's own tables and lists.
QMap<QString, FuzzTarget> importTargets();

} // namespace chancery::test
