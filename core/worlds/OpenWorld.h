#pragma once

#include "core/worlds/Furnisher.h"

#include <QHash>

namespace chancery::worlds {

/// Following parents from any other place ends at (0, 0).
Place parentOf(Place place, const QString& seed);

/// An endless world, of which walking only reveals more: a room depends on the templates, the seed and its place, and
/// never on the order of exploration. A refused change leaves it as it was.
class OpenWorld {
public:
    /// Holds the room at (0, 0) alone, not yet visited.
    static Result<OpenWorld> begin(const Templates& templates, const QString& seed);

    /// Visits a room that exists, and returns the rooms that this added: none if it had been visited before.
    Result<QList<Place>> visit(Place place);
    /// Visits every room fewer than `moves` from (0, 0).
    [[nodiscard]] Diagnostics grow(int moves);

    const Room* roomAt(Place place) const;
    World world() const;
    int templateAt(Place place);
    bool isOpen(Place place, Way way);
    /// Of edits that cut rooms off, and of texts that were cut short.
    Diagnostics warnings();

private:
    OpenWorld(Templates templates, QString seed)
        : m_templates(std::move(templates)), m_seed(std::move(seed)), m_furnisher(m_seed) {
        for (const ExitEdit& edit : std::as_const(m_templates.open.edits.exits))
            m_editedSides.insert(edit.side, edit.isOpen);
    }

    Diagnostics furnishHeartland();
    Room drawn(Place place, const Allowance& allowance);
    int commonTemplateAt(Place place);
    bool canReach(Place from, Place to);
    Room furnished(Place place);
    void insert(Room room);

    Templates m_templates;
    QString m_seed;
    Furnisher m_furnisher;
    QHash<Place, int> m_templateAt;
    QHash<Side, bool> m_editedSides;
    QHash<Place, Room> m_heartland; ///< Furnished beforehand, since all that is unique or required lies here.
    QHash<Place, Room> m_rooms;
};

/// The world after growing by `moves`.
Result<World> growWorld(const Templates& templates, const QString& seed, int moves);

} // namespace chancery::worlds
