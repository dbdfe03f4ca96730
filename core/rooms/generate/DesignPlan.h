#pragma once

#include "core/rooms/Level.h"
#include "core/rooms/design/Brief.h"

namespace chancery::rooms {

constexpr int mostDesignGoals = 16;
constexpr int usualDesignGoals = 3;
constexpr int usualDesignBlocks = 4;
constexpr QSize usualDesignSize(7, 7);

struct DesignRequest {
    /// The room to improve, whose locked squares and special tiles stay. Without one, rooms are designed from nothing.
    std::optional<Level> drawn;
    std::optional<QRect> free;    ///< With a drawn room, nothing outside this changes.
    QSize size = usualDesignSize; ///< Without a drawn room: the grid, less its border.

    /// With neither, a drawn room keeps what it has, and any other gets the usual number of goals.
    std::optional<int> goals;
    bool wantsSink = false;
    std::optional<int> maxBlocks; ///< In place of the drawn room's own cap.

    std::optional<RuleSet> rules; ///< In place of the drawn room's own.

    Aim aim = Aim::Interest;
    Symmetry symmetry = Symmetry::None;
};

/// A request that has been checked, and put into the designer's terms.
struct DesignPlan {
    Level level; ///< What each design is drawn into: no blocks, and no player.
    QRect frame; ///< The level's squares that are the brief's.
    design::Brief brief;

    bool has(Ground end) const;
};

/// Refuses what cannot be met. It searches nothing, and so answers at once.
Result<DesignPlan> planDesign(const DesignRequest& request);

} // namespace chancery::rooms
