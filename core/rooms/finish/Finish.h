#pragma once

#include "core/rooms/Room.h"

namespace chancery::rooms {

enum class FinishKind { Teleports, Bombs, Water, Traps };
/// As typed after `--finish`, in the order of `FinishKind`.
QStringList finishIds();
/// For people, in the same order.
QStringList finishNames();
/// Whether it has goals and no sink.
bool takesOnlyTraps(const Level& level);

struct Finished {
    Level level;        ///< With its solution.
    int roomPushes = 0; ///< The fewest that get rid of every block.
    int pushes = 0;     ///< The fewest that reach the exit.
};

/// What keeps the room from this finish, wherever its blocks are.
std::optional<Diagnostic> finishObjection(const Room& room, FinishKind kind);

/// Makes a playable level of the room as drawn: something real in place of the sink, and an exit that opens only when
/// every block is used. It is searched for shortcuts before it is returned. `length`, the room's in pushes, is only
/// compared. A room with goals takes traps alone. The time limit is for all the searches together. Where a limit
/// ends them, teleports still finish a room that has a solution, since they open no shortcut.
Result<Finished> finishRoom(Engine& engine, const Level& level, FinishKind kind, const SearchOptions& limits = {},
                            std::optional<int> length = {});

} // namespace chancery::rooms
