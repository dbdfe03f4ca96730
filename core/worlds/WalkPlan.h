#pragma once

#include "core/common/Diagnostic.h"
#include "core/worlds/World.h"

namespace chancery::worlds {

/// How far a player has come.
struct Progress {
    QList<Place> visited; ///< In an open world.
    std::optional<Place> player;
    QList<int> keys;   ///< Those carried, as indices of locks.
    QList<int> opened; ///< The locks that have been opened.
};

/// All that it takes to build a world again and stand in it.
struct WalkPlan {
    QString seed;
    std::optional<MazeShape> maze; ///< Empty for the open world.
    int grownMoves = 1;
    Progress progress;
};

/// Version 1 holds an open world or a square classic maze without locks; any other walk is of version 2.
QByteArray writeWalk(const WalkPlan& plan);
Result<WalkPlan> readWalk(const QByteArray& bytes, const QString& file);

} // namespace chancery::worlds
