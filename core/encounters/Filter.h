#pragma once

#include "core/encounters/Catalog.h"

namespace chancery::encounters {

/// Rules out the encounters whose own columns fail one of `filters`, such as `CR <= 3`. The catalog is the campaign's.
/// Fails with `bad-filter` or `unknown-column`.
Result<Catalog> filtered(Catalog catalog, const Campaign& campaign, const QStringList& filters);

} // namespace chancery::encounters
