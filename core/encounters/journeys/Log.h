#pragma once

#include "core/common/Diagnostic.h"
#include "core/common/Json.h"

#include <QSet>

/// What has been rolled for a campaign. It holds words and no indices, so it outlives any edit of the lists.
namespace chancery::encounters {

/// One roll of an encounter.
struct Meeting {
    QList<int> throws; ///< Of the table's die: several where it overflows.
    QString name;      ///< As written.
    QString text;      ///< The name, expanded.
    QString quantity;
    QString notes;       ///< Expanded.
    QStringList uniques; ///< The unique encounters that it used up: itself, and any that its texts rolled.

    bool operator==(const Meeting&) const = default;
};

struct Watch {
    int day = 1;
    QString name;
    QString location;
    std::optional<Meeting> meeting;
    bool hadNothingLeft = false; ///< The check called for an encounter, and the place had none to give.
    bool isStruck = false;
    int rerolls = 0;
    Json unknown;

    bool operator==(const Watch&) const = default;
};

struct Journey {
    QString seed;
    QStringList conditions; ///< Active in every watch.
    QList<Watch> watches;
    Json unknown;

    bool operator==(const Journey&) const = default;
};

/// Cells are kept as written, so that a faulty one can be saved and mended later.
struct Leg {
    QString location;
    QString days; ///< Blank is 1.

    bool operator==(const Leg&) const = default;
};

struct JourneyPlan {
    QList<Leg> route;
    QStringList watches; ///< With none, a day has one without a name.
    QString check;       ///< Blank is 1-in-6.

    bool operator==(const JourneyPlan&) const = default;
};

struct Log {
    JourneyPlan plan; ///< Of the next journey.
    QList<Journey> journeys;
    Json unknown;

    bool operator==(const Log&) const = default;
};

/// In a campaign's folder.
constexpr char logFileName[] = "journey_log.json";

/// The unique encounters of every line that is not struck, in the order met.
QStringList uniquesMet(const Log& log);

/// As `encounters roll --json` has it.
Json meetingJson(const Meeting& meeting);
Json watchJson(const Watch& watch);
Json logJson(const Log& log);
Result<Log> logFromJson(const Json& root, const QString& file = {});

} // namespace chancery::encounters
