#include "core/worlds/Rarities.h"

#include "core/common/Tr.h"

namespace chancery::worlds {
namespace {

/// A room that the world must have. A room has one feature at most, so each required feature needs its own.
struct Need {
    int templateIndex = 0;
    std::optional<int> feature;
    QSet<QString> rarities;
};

QSet<QString> requiredIn(const Contents& contents) {
    QSet<QString> ids;
    for (const Entry& entry : contents.items + contents.npcs) {
        if (entry.rarity.isRequired)
            ids << entry.rarity.id;
    }
    return ids;
}

QList<Need> needsOf(const RoomTemplate& model, int templateIndex) {
    QList<Need> needs;
    for (int index = 0; index < model.features.size(); ++index) {
        const Feature& feature = model.features[index];
        const QSet<QString> things = requiredIn(feature.contents);
        if (feature.rarity.isRequired || !things.isEmpty())
            needs.append({templateIndex, index, things});
    }

    const QSet<QString> things = requiredIn(model.contents);
    if (needs.isEmpty() && (model.rarity.isRequired || !things.isEmpty()))
        needs.append(Need{templateIndex});
    if (!needs.isEmpty())
        needs.first().rarities += things;
    return needs;
}

class RarityPlacer {
public:
    RarityPlacer(const Templates& templates, const QList<int>& thresholds, const QSet<Place>& settled, World& world,
                 Furnisher& furnisher)
        : m_templates(templates), m_thresholds(thresholds), m_settled(settled), m_world(world), m_furnisher(furnisher) {
        // Each place draws its own turn, so that an edit of one room leaves the others in their order.
        QList<std::tuple<bool, bool, quint32, qsizetype>> turns;
        for (qsizetype index = 0; index < world.rooms.size(); ++index) {
            const Room& room = world.rooms.at(index);
            turns.append({!room.isPinned, !isSettled(room), stream(u"rare", room.place, world.seed).next(), index});
        }
        std::sort(turns.begin(), turns.end());
        for (const auto& turn : std::as_const(turns))
            m_inTurn << &world.rooms[std::get<qsizetype>(turn)];
    }

    Diagnostics place() {
        QList<Need> needs;
        for (int index = 0; index < m_templates.rooms.size(); ++index)
            needs << needsOf(m_templates.rooms[index], index);

        QList<std::pair<Need, Room*>> claims;
        for (const Need& need : std::as_const(needs)) {
            Room* room = roomFor(need);
            if (!room)
                return {noPlaceFor(need, needs.size())};
            m_claimed << room->place;
            claims.append({need, room});
        }

        for (const Room* room : std::as_const(m_inTurn)) {
            if (room->isPinned)
                noteRarities(*room);
        }
        for (const auto& [need, room] : std::as_const(claims))
            meet(need, *room);
        return removeRepeats();
    }

private:
    bool isSettled(const Room& room) const { return room.isPinned || m_settled.contains(room.place); }

    QList<int> templatesBeside(const Room& room) const {
        QList<int> beside;
        for (const Way way : room.ways()) {
            if (const Room* next = std::as_const(m_world).roomAt(room.place.toward(way)))
                beside << next->templateIndex;
        }
        return beside;
    }

    bool canServe(const Room& room, const Need& need) const {
        if (m_claimed.contains(room.place) || (isSettled(room) && room.templateIndex != need.templateIndex))
            return false;
        if (!room.isPinned || m_templates.rooms[need.templateIndex].rarity.isUnique)
            return true;

        const auto isHeld = [&room](const QString& id) { return room.rarities.contains(id); };
        return (!need.feature || room.feature == need.feature) && std::ranges::all_of(need.rarities, isHeld);
    }

    /// The lower, the better.
    std::tuple<bool, bool, bool, qint64, bool> misfit(const Room& room, int templateIndex) const {
        const RoomTemplate& model = m_templates.rooms[templateIndex];
        if (room.templateIndex == templateIndex)
            return {};

        const auto forbids = [&](int other) { return m_templates.affinity(templateIndex, other) == 0; };
        return {true, std::ranges::any_of(templatesBeside(room), forbids), room.isCorridor != model.isCorridor,
                tierGap(model, m_thresholds, room.place), room.place == m_world.start};
    }

    Room* roomFor(const Need& need) const {
        Room* best = nullptr;
        decltype(misfit({}, 0)) least;
        for (Room* room : m_inTurn) {
            if (!canServe(*room, need))
                continue;
            if (room->templateIndex == need.templateIndex)
                return room;
            if (const auto own = misfit(*room, need.templateIndex); !best || own < least) {
                best = room;
                least = own;
            }
        }
        return best;
    }

    Diagnostic noPlaceFor(const Need& need, qsizetype needs) const {
        return Diagnostic::error("too-many-required",
                                 Tr::tr("%L1 rooms are required, and the world has a place for only %L2; make it "
                                        "larger, or require fewer")
                                     .arg(needs)
                                     .arg(m_claimed.size()),
                                 {.part = QString("$.rooms[%1]").arg(need.templateIndex)});
    }

    void noteRarities(const Room& room) {
        m_allowance.barred << m_templates.rooms[room.templateIndex].rarity.id;
        for (const QString& id : room.rarities)
            m_allowance.barred << id;
    }

    void meet(const Need& need, Room& room) {
        if (room.isPinned)
            return;

        m_furnisher.furnish(m_templates, need.templateIndex, room, {m_allowance.barred, need.rarities, need.feature});
        noteRarities(room);
    }

    std::optional<int> commonTemplateFor(const Room& room) const {
        const TemplateFilter isCommon = [](const RoomTemplate& model) { return !model.rarity.isUnique; };
        const TemplateFilter hasSameRole = [&room](const RoomTemplate& model) {
            return !model.rarity.isUnique && model.isCorridor == room.isCorridor;
        };
        const bool isDungeon = m_world.shape && m_world.shape->style == Style::Dungeon;
        random::Random draws = stream(u"common", room.place, m_world.seed);
        for (const QList<int>& beside : {templatesBeside(room), QList<int>()}) {
            for (const TemplateFilter& admits : {isDungeon ? hasSameRole : isCommon, isCommon}) {
                if (const auto chosen = chooseTemplate(m_templates, m_thresholds, room.place, beside, draws, admits))
                    return chosen;
            }
        }
        return std::nullopt;
    }

    Diagnostics removeRepeats() {
        const auto isBarred = [this](const QString& id) { return m_allowance.barred.contains(id); };
        for (Room* room : std::as_const(m_inTurn)) {
            if (room->isPinned || m_claimed.contains(room->place))
                continue;

            std::optional<int> chosen = room->templateIndex;
            if (!isSettled(*room) && m_allowance.bars(m_templates.rooms[*chosen].rarity))
                chosen = commonTemplateFor(*room);
            if (!chosen)
                return {Diagnostic::error("all-unique",
                                          Tr::tr("every template is unique, so they cannot fill the world; add one "
                                                 "that may repeat"),
                                          {.part = "$.rooms"})};
            if (chosen != room->templateIndex || std::ranges::any_of(room->rarities, isBarred))
                m_furnisher.furnish(m_templates, *chosen, *room, m_allowance);
            noteRarities(*room);
        }
        return {};
    }

    const Templates& m_templates;
    const QList<int>& m_thresholds;
    const QSet<Place>& m_settled;
    World& m_world;
    Furnisher& m_furnisher;
    QList<Room*> m_inTurn;
    QSet<Place> m_claimed;
    Allowance m_allowance; ///< Bars what the world has so far.
};

} // namespace

void applyChoices(const Templates& templates, const RoomEdit& edit, Room& room, Furnisher& furnisher) {
    if (const std::optional<int> chosen = chosenTemplate(edit); chosen && chosen != room.templateIndex) {
        furnisher.furnish(templates, *chosen, room);
        room.isCorridor = room.isCorridor && templates.rooms[*chosen].isCorridor;
    }
    if (edit.pin)
        applyPin(*edit.pin, room);
}

Diagnostics placeRarities(const Templates& templates, const QList<int>& thresholds, const QSet<Place>& settled,
                          World& world, Furnisher& furnisher) {
    if (!templates.hasRarities)
        return {};
    return RarityPlacer(templates, thresholds, settled, world, furnisher).place();
}

} // namespace chancery::worlds
