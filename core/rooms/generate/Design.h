#pragma once

#include "core/rooms/generate/DesignPlan.h"
#include "core/rooms/generate/Gallery.h"

namespace chancery::rooms {

constexpr int mostDesigns = 100;
constexpr int usualDesignSeconds = 10;

struct Designs {
    /// Best first. Each level has its blocks, its player and a shortest solution.
    QList<Candidate> designs;
    std::uint64_t rooms = 0; ///< How many were tried.
    double seconds = 0;
    bool isStopped = false;
};

/// With neither limit, the designer goes on until it is stopped or has no room left to try.
struct DesignOptions {
    QString seed;
    int count = 5;
    std::optional<std::uint64_t> rooms;
    std::optional<std::chrono::duration<double>> time;
    std::stop_token stop;
    /// Called about ten times a second, on the calling thread.
    std::function<void(const Designs&)> onProgress;
};

/// The same plan, seed, count and number of rooms give the same designs on any machine. Finding none is an error.
Result<Designs> designRooms(Engine& engine, DesignPlan plan, const DesignOptions& options);

/// A design as `.room` text. One made from nothing is just the grid that was asked for, without a border.
QString designText(const DesignPlan& plan, const Candidate& design);

} // namespace chancery::rooms
