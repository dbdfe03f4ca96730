#include "core/worlds/Maze.h"

#include "core/common/Tr.h"
#include "core/worlds/Furnisher.h"

namespace chancery::worlds {
namespace {

class MazeBuilder {
public:
    MazeBuilder(const Templates& templates, const QString& seed, int size)
        : m_templates(templates), m_options(templates.maze), m_size(size), m_single(seed),
          m_world(emptyWorld(templates, seed)) {}

    Result<World> build() {
        for (int x = 0; x < m_size; ++x) {
            for (int y = 0; y < m_size && !m_furnisher.failure(); ++y)
                addCell({x, y});
        }
        if (m_options.entrance) {
            m_world.start = {-1, -1};
            m_world.rooms.first().addExit(Way::Southwest);
            m_world.rooms.prepend(outerRoom(*m_options.entrance, m_world.start, Way::Northeast));
        }
        if (m_options.exit) {
            m_world.end = {m_size, m_size - 1};
            m_world.rooms.last().addExit(Way::East);
            m_world.rooms.append(outerRoom(*m_options.exit, *m_world.end, Way::West));
        }
        if (m_furnisher.failure())
            return *m_furnisher.failure();
        return {m_world, m_warnings};
    }

private:
    /// `own` keeps the place's stream alive, where it has one.
    random::Random& drawsFor(QStringView purpose, Place place, std::optional<random::Random>& own) {
        return m_options.drawsLikeQuestJs ? m_single : own.emplace(stream(purpose, place, m_world.seed));
    }

    void addCell(Place place) {
        const qsizetype index = m_world.rooms.size();
        const bool joinsWest = place.x > 0 && m_world.rooms.at(index - m_size).hasExit(Way::East);
        const bool joinsSouth = place.y > 0 && m_world.rooms.at(index - 1).hasExit(Way::North);
        QList<int> beside;
        if (joinsWest)
            beside << m_world.rooms.at(index - m_size).templateIndex;
        if (joinsSouth)
            beside << m_world.rooms.at(index - 1).templateIndex;

        std::optional<random::Random> own;
        random::Random& draws = drawsFor(u"room", place, own);
        Room room = m_furnisher.describe(m_templates, templateFor(place, beside), place, draws);
        link(room);
        m_furnisher.stock(m_templates, room, draws);
        if (joinsWest)
            room.addExit(Way::West);
        if (joinsSouth)
            room.addExit(Way::South);
        m_world.rooms << room;
    }

    int templateFor(Place place, const QList<int>& beside) {
        std::optional<random::Random> own;
        random::Random& draws = drawsFor(u"kind", place, own);
        if (const std::optional<int> chosen = chooseTemplate(m_templates, m_options.thresholds, place, beside, draws))
            return *chosen;
        m_warnings << Diagnostic::warning(
            "neighbour-rule-broken",
            Tr::tr("no template suits both neighbours of %1, so it breaks the rule with %2")
                .arg(place.id(), place.toward(Way::South).id()),
            {.part = "$.neighbours"});
        return *chooseTemplate(m_templates, m_options.thresholds, place, beside.first(1), draws);
    }

    void link(Room& room) {
        std::optional<random::Random> own;
        random::Random& draws = drawsFor(u"link", room.place, own);
        const bool isEastmost = room.place.x == m_size - 1;
        const bool isNorthmost = room.place.y == m_size - 1;
        if (draws.chance(m_options.loopChance) && !isEastmost && !isNorthmost) {
            room.addExit(Way::East);
            room.addExit(Way::North);
            return;
        }
        const bool prefersEast = draws.chance(m_options.eastChance);
        if (!isEastmost || !isNorthmost)
            room.addExit(isNorthmost || (prefersEast && !isEastmost) ? Way::East : Way::North);
    }

    Room outerRoom(int templateIndex, Place place, Way inward) {
        std::optional<random::Random> own;
        random::Random& draws = drawsFor(u"room", place, own);
        Room room = m_furnisher.describe(m_templates, templateIndex, place, draws);
        m_furnisher.stock(m_templates, room, draws);
        room.addExit(inward);
        return room;
    }

    const Templates& m_templates;
    const Templates::Maze& m_options;
    int m_size;
    random::Random m_single;
    Furnisher m_furnisher;
    World m_world;
    Diagnostics m_warnings;
};

} // namespace

Result<World> buildMaze(const Templates& templates, const QString& seed, int size) {
    Q_ASSERT(size >= 1 && size <= largestMaze);
    return MazeBuilder(templates, seed, size).build();
}

} // namespace chancery::worlds
