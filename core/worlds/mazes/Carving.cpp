#include "core/worlds/mazes/Carving.h"

#include "core/worlds/Furnisher.h"

#include <QVarLengthArray>

#include <bit>

namespace chancery::worlds {
namespace {

class Carver {
public:
    Carver(const MazeShape& shape, const QString& seed) : m_shape(shape), m_draws(stream(u"carve", {}, seed)) {
        for (int x = 0; x < shape.width; ++x) {
            for (int y = 0; y < shape.height; ++y)
                m_cells.append(Room{.place = {x, y}});
        }
    }

    /// Joins every cell, from a random one. Going on from the newest cell makes long passages, and going on from any
    /// other makes a branch.
    void growTree(int branchChance) {
        QList<Place> growing{m_draws.pick(m_cells)->place};
        while (!growing.isEmpty()) {
            const qsizetype chosen = m_draws.chance(branchChance) ? *m_draws.index(growing.size()) : growing.size() - 1;
            const Place place = growing[chosen];
            QVarLengthArray<Way, 4> untouched;
            for (const Way way : compassWays) {
                if (m_shape.contains(place.toward(way)) && cell(place.toward(way)).exits == 0)
                    untouched << way;
            }
            if (untouched.isEmpty()) {
                growing.removeAt(chosen);
                continue;
            }

            const Way way = untouched[*m_draws.index(untouched.size())];
            join(place, way);
            growing << place.toward(way);
        }
    }

    /// Scatters chambers so that no two share a wall, and makes corridors of the rest.
    void chooseChambers() {
        for (Room& room : m_cells)
            room.isCorridor = true;
        cell({}).isCorridor = cell(m_shape.farCorner()).isCorridor = false;

        QList<Place> places;
        for (const Room& room : std::as_const(m_cells))
            places << room.place;
        while (const std::optional<Place> place = m_draws.take(places)) {
            const auto leadsToChamber = [&](Way way) {
                return m_shape.contains(place->toward(way)) && !cell(place->toward(way)).isCorridor;
            };
            if (std::ranges::none_of(compassWays, leadsToChamber))
                cell(*place).isCorridor = false;
        }
    }

    /// Turns each corridor that leads nowhere back into rock.
    void fillDeadEnds(const QSet<Place>& kept) {
        for (qsizetype index = 0; index < m_cells.size(); ++index) {
            Room* room = &m_cells[index];
            while (room->isCorridor && std::popcount(room->exits) == 1 && !kept.contains(room->place)) {
                const Way way = room->ways().first();
                room->removeExit(way);
                room = &cell(room->place.toward(way));
                room->removeExit(opposite(way));
            }
        }
    }

    /// Every wall draws, so that one cell more or less of rock changes no other loop.
    void addLoops(int chance) {
        for (qsizetype index = 0; index < m_cells.size(); ++index) {
            const Place place = m_cells[index].place;
            for (const Way way : {Way::North, Way::East}) {
                const Place next = place.toward(way);
                if (m_draws.chance(chance) && m_shape.contains(next) && !isRock(cell(place)) && !isRock(cell(next)))
                    join(place, way);
            }
        }
    }

    QList<Room> rooms() {
        m_cells.removeIf(isRock);
        return m_cells;
    }

private:
    static bool isRock(const Room& room) { return room.isCorridor && room.exits == 0; }
    Room& cell(Place place) { return m_cells[place.x * m_shape.height + place.y]; }

    void join(Place place, Way way) {
        cell(place).addExit(way);
        cell(place.toward(way)).addExit(opposite(way));
    }

    MazeShape m_shape;
    random::Random m_draws;
    QList<Room> m_cells;
};

} // namespace

QList<Room> carve(const MazeShape& shape, const QString& seed, int loopChance, const QSet<Place>& kept) {
    constexpr int windingBranches = 15;
    constexpr int dungeonBranches = 60;
    Carver carver(shape, seed);
    if (shape.style == Style::Dungeon) {
        carver.growTree(dungeonBranches);
        carver.chooseChambers();
        carver.fillDeadEnds(kept);
    } else {
        carver.growTree(windingBranches);
    }
    carver.addLoops(loopChance);
    return carver.rooms();
}

} // namespace chancery::worlds
