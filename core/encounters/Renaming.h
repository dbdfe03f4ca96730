#pragma once

#include "core/encounters/Campaign.h"

/// Renames that follow every use of a name.
namespace chancery::encounters {

/// If `to` exists already, the two become one.
void renameTag(Campaign& campaign, const QString& from, const QString& to);
/// With the table of its own rows, the texts that roll on it, the route and the log.
void renameLocation(Campaign& campaign, const QString& from, const QString& to);
/// With the texts that call it.
void renameSubTable(Campaign& campaign, const QString& from, const QString& to);
/// So that a unique encounter that was met stays so under its new name.
void renameInLog(Log& log, const QString& from, const QString& to);

} // namespace chancery::encounters
