#pragma once

#include "core/bingo/editing/Conversion.h"
#include "core/common/Diagnostic.h"

namespace chancery::bingo {

struct TierSpan {
    int tier = 0;
    int goals = 0;
    double least = 0;
    double most = 0;
};

struct Spread {
    Conversion conversion;
    QList<TierSpan> tiers;
};

/// Converts the list for a generator with tiers, and deals its goals into them by rising number in `column`. No tier
/// stays empty, equal numbers keep the list's order, and so do the rows.
Result<Spread> spreadOverTiers(const GoalList& list, const QString& column, Generator generator);

} // namespace chancery::bingo
