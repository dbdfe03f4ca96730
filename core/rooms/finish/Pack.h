#pragma once

#include "core/common/Format.h"
#include "core/rooms/finish/Finish.h"
#include "core/rooms/play/Routes.h"

/// From rooms, designs and finished levels to a set that others can play.
namespace chancery::rooms {

/// What solving a drawn level of a set gets, unless there is a time limit.
constexpr std::chrono::seconds usualTimeForALevel(10);

enum class PackOrder { Given, Length, Interest };

struct PackOptions {
    QString formatId = "ccl"; ///< One of `packFormats`. A sokoban collection takes its rooms unfinished.
    FinishKind finish = FinishKind::Teleports;
    PackOrder order = PackOrder::Length;
    Ruleset ruleset = Ruleset::Ms;
    GameLimits limits; ///< For each level by itself.
    /// Called before each level, with its index.
    std::function<void(qsizetype)> onLevel;
    /// Called when Tile World has replayed the solution of a packed level.
    std::function<void(qsizetype index, bool isAccepted)> onReplayed;
};

struct PackedLevel {
    Level level;
    std::optional<int> length; ///< The pushes of its solution. A level with unknown tiles has none.
    double interest = 0;
    bool isComplete = true; ///< False where a limit cut a search short, and the best so far was taken.
};

/// The first is the usual one.
QList<FormatInfo> packFormats();

/// Generates each room that has no blocks, finishes and solves it, and gives the levels their order, distinct titles
/// and distinct passwords. Diagnostics name the levels in the order given.
Result<QList<PackedLevel>> packLevels(Engine& engine, const QList<Level>& levels, const PackOptions& options);

/// With a CCL set come its `.dac` file and its solutions, each replayed in Tile World where that is installed.
Result<OutputFiles> packFiles(const QList<PackedLevel>& levels, const PackOptions& options, const QString& path);

} // namespace chancery::rooms
