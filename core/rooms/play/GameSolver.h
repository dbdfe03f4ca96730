#pragma once

#include "core/rooms/play/Playthrough.h"
#include "core/rooms/play/Routes.h"

namespace chancery::rooms {

enum class Haste {
    ShortestOnly, ///< As `Engine::solve`.
    AnyFirst,     ///< As `Engine::solveQuickly`.
};

/// Solves a room or a level with an exit, by the metric of the level's settings.
Solution solveGame(Engine& engine, const Game& game, const GameState& from, GameLimits options, Haste haste);
bool isProvenUnsolvable(const Solution& solution);

/// Keeps the solution with the level, unless that has one which is no longer.
void keepSolution(Level& level, const Game& game, const Playthrough& solution);

/// "29 pushes, proven shortest", "unsolvable" or why it is not known.
QString solutionText(const Solution& solution, Metric metric);

} // namespace chancery::rooms
