#pragma once

#include "core/common/Diagnostic.h"
#include "core/random/Random.h"

#include <QStringList>

namespace chancery::text {

/// Expands the directives of items that were drawn from a list. It draws from a stream of its own, which follows from
/// the state of `random`, so no later result of a seed changes. A faulty item stays as written, with a warning.
Result<QStringList> expandedPicks(QStringList items, const random::Random& random);

} // namespace chancery::text
