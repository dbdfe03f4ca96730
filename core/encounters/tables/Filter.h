#pragma once

#include "core/encounters/Catalog.h"

namespace chancery::encounters {

/// Rules out the encounters whose own columns fail one of `filters`, such as `CR <= 3`. The catalog is the campaign's.
/// Fails with `bad-filter` or `unknown-column`.
Result<Catalog> filtered(Catalog catalog, const Campaign& campaign, const QStringList& filters);

/// For tables to play from: gives each encounter its cell in the first column such as CR or Level, and begins its notes
/// with that.
void noteChallenges(Catalog& catalog, const Campaign& campaign);

} // namespace chancery::encounters
