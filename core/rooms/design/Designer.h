#pragma once

#include "core/rooms/design/Brief.h"

namespace chancery::rooms::design {

struct Findings {
    std::vector<Find> finds; ///< Best first. None is a turn, a mirror or a near copy of another.
    std::uint64_t rooms = 0; ///< How many were searched with all their blocks.
    std::uint64_t tooLarge = 0;
    double seconds = 0;
    bool isStopped = false; ///< By request. Running out of rooms or time is the normal end.
};

/// With neither limit, the search goes on until it is stopped, finds no room that it has not tried, or has tried
/// very many without one find.
struct Effort {
    std::uint64_t seed = 0;
    int count = 5;
    std::optional<std::uint64_t> rooms;
    std::optional<std::chrono::duration<double>> time;
    std::stop_token stop;
    /// Called about ten times a second, on the thread that called `findRooms`.
    std::function<void(const Findings&)> onProgress;
};

/// The course of the search depends on the brief, the seed and the count, and not on threads or limits. So asking for
/// as many rooms as a timed or stopped search had tried gives its finds again, on any machine.
Findings findRooms(Engine& engine, const Brief& brief, const Effort& effort);

/// For a drawn room with a sink: nothing if it is quick to search with any number of blocks, and otherwise the most
/// with which it is.
std::optional<int> capThatFits(Engine& engine, const Brief& brief);

} // namespace chancery::rooms::design
