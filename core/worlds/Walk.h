#pragma once

#include "core/worlds/OpenWorld.h"

namespace chancery::worlds {

/// All that it takes to build a world again and stand in it.
struct WalkPlan {
    QString seed;
    std::optional<int> mazeSize; ///< Empty for the open world.
    int grownMoves = 1;
    QList<Place> visited;
    std::optional<Place> player;
};

QByteArray writeWalk(const WalkPlan& plan);
Result<WalkPlan> readWalk(const QByteArray& bytes, const QString& file);

/// A player in a maze or an open world.
class Walk {
public:
    /// Follows the plan as far as these templates allow: a visited place that no longer joins the world is left out.
    static Result<Walk> start(const Templates& templates, const WalkPlan& plan);
    /// The same from a template file, with the problems that checking it finds.
    static Result<Walk> start(const Json& file, const WalkPlan& plan);

    const World& world() const { return m_world; }
    const Room& here() const { return *m_world.roomAt(m_player); }
    WalkPlan plan() const;

    /// Both return what to tell the player.
    QString go(Way way);
    /// `n`, `go west`, `look`, `examine key`, `smell`, `map`, `help`.
    QString command(const QString& line);

private:
    QString examine(const QString& words) const;

    std::optional<OpenWorld> m_open;
    World m_world;
    WalkPlan m_plan;
    Place m_player;
};

/// The name on a line of its own, then the description, things and exits.
QString roomText(const Room& room);

/// A map in characters, north at the top, of the rooms within `reach` of `centre`.
QString textMap(const World& world, Place centre, int reach, bool marksCentre);

} // namespace chancery::worlds
