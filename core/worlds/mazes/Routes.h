#pragma once

#include "core/worlds/World.h"

namespace chancery::worlds {

/// The exits of a world as a graph. A room is named by its index in `World::rooms`.
class Routes {
public:
    static constexpr int none = -1;
    using Neighbours = std::array<int, allWays.size()>; ///< By `Way`.

    explicit Routes(const World& world);

    const Neighbours& neighbours(int room) const { return m_neighbours[room]; }
    /// The moves from this room to each, or `none`.
    QList<int> distancesFrom(int room) const;
    /// One of the shortest routes, with both its ends. Empty if there is none.
    QList<int> between(int from, int to) const;
    void setOpen(const World& world, Side side, bool isOpen);

private:
    QList<Neighbours> m_neighbours;
};

inline int indexAt(const World& world, Place place) {
    return world.numberAt(place) - 1;
}

/// The shortest route from the start to the end, as if nothing were locked. Empty if there is none.
QList<Place> wayOut(const World& world);
/// The rooms with one exit, other than the start and the end.
int countDeadEnds(const World& world);
/// "38 rooms, way out in 17 moves, 9 dead ends".
QString summaryOf(const World& world);

} // namespace chancery::worlds
