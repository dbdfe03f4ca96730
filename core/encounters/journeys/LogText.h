#pragma once

#include "core/encounters/journeys/Log.h"

/// A log in words.
namespace chancery::encounters {

/// "Wolf pack × 5".
QString meetingText(const Meeting& meeting);
/// "100, 7".
QString throwsText(const Meeting& meeting);
/// What was met, or that nothing was.
QString outcomeText(const Watch& watch);
/// "Old Wood → Fort".
QString routeText(const Journey& journey);

QString journeyMarkdown(const Journey& journey);
/// Every journey, and the unique encounters that have been met.
QString logMarkdown(const Log& log);

} // namespace chancery::encounters
