#pragma once

#include "core/rooms/Level.h"

/// Tile World, the free player of Chip's Challenge levels, where it is installed.
namespace chancery::rooms {

/// Empty if it is not found. CHANCERY_TILE_WORLD comes first, then the remembered program, then the usual places.
QString tileWorldProgram();
/// For where it has no usual place, as on Windows.
void rememberTileWorldProgram(const QString& path);

/// Writes one level, with its solution if it has one, into `folder`, and returns the arguments that play it.
Result<QStringList> stageForTileWorld(const Level& level, Ruleset ruleset, const QString& folder);

/// Whether Tile World accepts the level's solution; empty where it could not be asked.
std::optional<bool> tileWorldAccepts(const Level& level, Ruleset ruleset);

/// A sentence on the rulesets under which Tile World accepts the level's solution; empty if it has none.
QString tileWorldVerdict(const Level& level);

} // namespace chancery::rooms
