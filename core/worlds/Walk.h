#pragma once

#include "core/worlds/OpenWorld.h"
#include "core/worlds/WalkPlan.h"

namespace chancery::worlds {

/// A player in a maze or an open world. The player picks up each key on finding it, and a key opens its own door.
class Walk {
public:
    /// Follows the plan as far as these templates allow: a visited place that no longer joins the world is left out.
    static Result<Walk> start(const Templates& templates, const WalkPlan& plan);
    /// The same from a template file, with the problems that checking it finds.
    static Result<Walk> start(const Json& file, const WalkPlan& plan);

    const World& world() const { return m_world; }
    const Room& here() const { return *m_world.roomAt(m_player); }
    WalkPlan plan() const;
    /// As indices of locks.
    const QList<int>& keys() const { return m_plan.progress.keys; }
    const QList<int>& opened() const { return m_plan.progress.opened; }

    /// These return what to tell the player. A room's name stands on a line of its own.
    QString look() const;
    QString go(Way way);
    /// `n`, `go west`, `look`, `examine key`, `take key`, `unlock door`, `inventory`, `smell`, `map`, `help`.
    QString command(const QString& line);

private:
    QStringList takeKeys();
    QString unlock(int lock);
    QString unlockDoorsHere();
    QList<Thing> carried() const;
    QList<Thing> itemsInSight() const;
    QList<Thing> doorsHere() const;
    QString take(const QString& words) const;
    QString examine(const QString& words) const;
    QString inventory() const;

    std::optional<OpenWorld> m_open;
    World m_world;
    WalkPlan m_plan;
    Place m_player;
};

} // namespace chancery::worlds
