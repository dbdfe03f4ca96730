#pragma once

#include "core/rooms/Room.h"

namespace chancery::rooms {

enum class FinishKind { Teleports, Bombs, Water, Traps };
/// As typed after `--finish`, in the order of `FinishKind`.
QStringList finishIds();

struct Finished {
    Level level;        ///< With its solution, unless that has a move that no game file can hold.
    int roomPushes = 0; ///< The fewest that get rid of every block.
    int pushes = 0;     ///< The fewest that reach the exit.
};

/// Makes a playable level of the room as drawn: something real in place of the sink, and an exit that opens only when
/// every block is used. It is searched for shortcuts before it is returned. `length`, the room's in pushes, is only
/// compared. A room with goals takes traps alone.
Result<Finished> finishRoom(Engine& engine, const Level& level, FinishKind kind, const SearchOptions& limits = {},
                            std::optional<int> length = {});

} // namespace chancery::rooms
