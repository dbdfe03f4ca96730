#pragma once

#include "core/encounters/tables/Tables.h"

namespace chancery::encounters {

constexpr int mostWatchesInADay = 24;
constexpr int mostWatchesInAJourney = 100'000;

/// The `section` of a problem of the plan. Its row is a leg of the route, if it has one, and its column a `PlanField`.
constexpr int planSection = allLists.size();
enum class PlanField { Location, Days, Watches, Check };

/// "Old Wood:2". A location with that whole name wins.
Leg parseLeg(const QString& text, const Catalog& catalog);

struct JourneySetting {
    QStringList conditions;
    TableLayout layout;
    QStringList met; ///< Unique encounters that earlier journeys used up.
};

/// Each watch has its own streams, so a longer route begins with the same days as a shorter one.
Result<Journey> rollJourney(const Catalog& catalog, const JourneyPlan& plan, const JourneySetting& setting,
                            const QString& seed);

/// One line of the log rolled anew, without a check, and as another encounter if a few tries give one.
Result<Watch> rerolledWatch(const Catalog& catalog, const TableLayout& layout, Log log, qsizetype journey,
                            qsizetype line);

/// Strikes a line, which frees its unique encounters, or restores it. That fails if one has been met again since.
Result<Watch> watchWithStrikeToggled(const Log& log, qsizetype journey, qsizetype line);

} // namespace chancery::encounters
