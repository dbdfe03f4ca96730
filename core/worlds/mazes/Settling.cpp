#include "core/worlds/mazes/Settling.h"

#include "core/common/Tr.h"
#include "core/worlds/mazes/Carving.h"

namespace chancery::worlds {
namespace {

class Settler {
public:
    Settler(const Templates& templates, World& world, Furnisher& furnisher)
        : m_templates(templates), m_options(templates.maze), m_shape(*world.shape), m_single(world.seed),
          m_world(world), m_furnisher(furnisher) {}

    Diagnostics settle(const QSet<Place>& kept) {
        if (m_shape.style == Style::Classic) {
            for (int x = 0; x < m_shape.width; ++x) {
                for (int y = 0; y < m_shape.height; ++y)
                    m_world.rooms.append(Room{.place = {x, y}});
            }
        } else {
            m_world.rooms = carve(m_shape, m_world.seed, m_options.loopChance, kept);
        }

        for (Room& room : m_world.rooms) {
            if (!m_furnisher.failure())
                fill(room);
        }
        addOuterRooms();
        return m_warnings;
    }

private:
    /// `own` keeps the place's stream alive, where it has one.
    random::Random& drawsFor(QStringView purpose, Place place, std::optional<random::Random>& own) {
        if (m_options.drawsLikeQuestJs && m_shape.style == Style::Classic)
            return m_single;
        return own.emplace(stream(purpose, place, m_world.seed));
    }

    /// A classic room draws its links between its two parts, as QuestJS does.
    void fill(Room& room) {
        QList<int> beside;
        for (const Way way : {Way::West, Way::South}) {
            if (room.hasExit(way))
                beside << m_world.roomAt(room.place.toward(way))->templateIndex;
        }

        std::optional<random::Random> own;
        random::Random& draws = drawsFor(u"room", room.place, own);
        m_furnisher.describe(m_templates, templateFor(room, beside), room, draws);
        if (m_shape.style == Style::Classic)
            linkNorthOrEast(room.place);
        m_furnisher.stock(m_templates, room, draws);
    }

    int templateFor(const Room& room, const QList<int>& beside) {
        std::optional<random::Random> own;
        random::Random& draws = drawsFor(u"kind", room.place, own);
        const auto choose = [&](const QList<int>& neighbours, const TemplateFilter& admits) {
            return chooseTemplate(m_templates, m_options.thresholds, room.place, neighbours, draws, admits);
        };
        const auto hasSameRole = [&room](const RoomTemplate& model) { return model.isCorridor == room.isCorridor; };

        std::optional<int> chosen = m_shape.style == Style::Dungeon ? choose(beside, hasSameRole) : std::nullopt;
        if (!chosen)
            chosen = choose(beside, {});
        if (chosen)
            return *chosen;

        m_warnings << Diagnostic::warning(
            "neighbour-rule-broken",
            Tr::tr("no template suits both neighbours of %1, so it breaks the rule with %2")
                .arg(room.place.id(), room.place.toward(Way::South).id()),
            {.part = "$.neighbours"});
        return *choose(beside.first(1), {});
    }

    void linkNorthOrEast(Place place) {
        std::optional<random::Random> own;
        random::Random& draws = drawsFor(u"link", place, own);
        const bool isEastmost = place.x == m_shape.width - 1;
        const bool isNorthmost = place.y == m_shape.height - 1;
        if (draws.chance(m_options.loopChance) && !isEastmost && !isNorthmost) {
            m_world.setOpen({place, Way::East}, true);
            m_world.setOpen({place, Way::North}, true);
            return;
        }

        const bool prefersEast = draws.chance(m_options.eastChance);
        if (!isEastmost || !isNorthmost)
            m_world.setOpen({place, isNorthmost || (prefersEast && !isEastmost) ? Way::East : Way::North}, true);
    }

    Room outerRoom(int templateIndex, Place place) {
        std::optional<random::Random> own;
        random::Random& draws = drawsFor(u"room", place, own);
        Room room{.place = place};
        m_furnisher.describe(m_templates, templateIndex, room, draws);
        m_furnisher.stock(m_templates, room, draws);
        return room;
    }

    void addOuterRooms() {
        if (m_options.entrance) {
            m_world.start = {-1, -1};
            m_world.rooms.prepend(outerRoom(*m_options.entrance, m_world.start));
            m_world.setOpen({m_world.start, Way::Northeast}, true);
        }
        if (m_options.exit) {
            m_world.end = m_shape.farCorner().toward(Way::East);
            m_world.rooms.append(outerRoom(*m_options.exit, *m_world.end));
            m_world.setOpen({m_shape.farCorner(), Way::East}, true);
        } else if (!m_shape.isPlain()) {
            m_world.end = m_shape.farCorner();
        }
    }

    const Templates& m_templates;
    const Templates::Maze& m_options;
    MazeShape m_shape;
    random::Random m_single;
    World& m_world;
    Furnisher& m_furnisher;
    Diagnostics m_warnings;
};

} // namespace

Diagnostics settleRooms(const Templates& templates, const QSet<Place>& kept, World& world, Furnisher& furnisher) {
    return Settler(templates, world, furnisher).settle(kept);
}

} // namespace chancery::worlds
