#include "core/worlds/reading/EditReader.h"

#include "core/common/Tr.h"
#include "core/worlds/Templates.h"

namespace chancery::worlds {
namespace {

class EditReader {
public:
    explicit EditReader(FieldReader& reader) : m_reader(reader) {
        for (const Way way : allWays)
            m_ways << wayKey(way);
    }

    Edits read(const Field& section) {
        Edits edits;
        for (const Field& field : m_reader.listed(m_reader.newer(section, "edits"))) {
            m_reader.expectObject(field, partKeys() + QStringList{"x", "y", "pinned"});
            const Place place = placeOf(field);
            if (edits.rooms.contains(place))
                m_reader.refuse(field, Tr::tr("this place is listed twice"), "repeated-place");
            edits.rooms.insert(place, {parts(field), pin(field["pinned"]), field.path});
        }
        for (const Field& field : m_reader.listed(m_reader.newer(section, "exits")))
            edits.exits << exitEdit(field);
        return edits;
    }

private:
    using Lines = FieldReader::Lines;

    static QStringList partKeys() { return {"template", "name", "description", "smell", "things"}; }

    void require(const Field& owner, std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            if (!owner[key].json)
                m_reader.refuse(owner[key], Tr::tr("\"%1\" is required").arg(key));
        }
    }

    Place placeOf(const Field& field) {
        require(field, {"x", "y"});
        return {m_reader.number(field["x"], -mostRooms, mostRooms, 0),
                m_reader.number(field["y"], -mostRooms, mostRooms, 0)};
    }

    std::optional<QString> givenText(const Field& field, Lines lines) {
        return field.json ? std::optional(m_reader.unlimited(field, lines)) : std::nullopt;
    }

    std::pair<QList<Thing>, QList<Thing>> things(const Field& list) {
        QList<Thing> items;
        QList<Thing> npcs;
        for (const Field& field : m_reader.listed(list)) {
            m_reader.expectObject(field, {"name", "description", "count", "plural", "scenery", "npc"});
            const bool isNpc = m_reader.flag(field["npc"]);
            const QString name = m_reader.unlimited(field["name"], Lines::One);
            const Thing thing{name.isEmpty() ? "thing" : name, m_reader.unlimited(field["description"], Lines::Many),
                              m_reader.flag(field["scenery"]) && !isNpc,
                              m_reader.unlimited(field["plural"], Lines::One)};
            (isNpc ? npcs : items) << QList<Thing>(m_reader.number(field["count"], 0, mostCopies, 1), thing);
        }
        return {items, npcs};
    }

    RoomParts parts(const Field& field) {
        RoomParts made{m_reader.reference(field["template"]), givenText(field["name"], Lines::One),
                       givenText(field["description"], Lines::Many), givenText(field["smell"], Lines::Many)};
        if (field["things"].json)
            made.itemsAndNpcs = things(field["things"]);
        return made;
    }

    std::optional<Pin> pin(const Field& field) {
        if (!field.json)
            return std::nullopt;

        m_reader.expectObject(field, partKeys() + QStringList{"feature", "holds", "corridor", "exits", "madeIn"});
        Pin made{.parts = parts(field), .isCorridor = m_reader.flag(field["corridor"]), .madeIn = markOf(field)};
        if (field["feature"].json)
            made.feature = m_reader.number(field["feature"], 0, greatestNumber, 0);
        for (const Field& id : m_reader.listed(field["holds"]))
            made.rarities << m_reader.unlimited(id, Lines::One);
        if (field["exits"].json)
            made.exits.emplace();
        for (const Field& way : m_reader.listed(field["exits"]))
            *made.exits << allWays[m_reader.word(way, m_ways).value_or(0)];
        return made;
    }

    /// It ends in a seed, which may hold any character.
    static QString markOf(const Field& owner) { return owner.json ? (*owner.json)["madeIn"].toString() : QString(); }

    ExitEdit exitEdit(const Field& field) {
        m_reader.expectObject(field, {"x", "y", "way", "open", "madeIn"});
        require(field, {"way", "open"});
        const Way way = compassWays[m_reader.word(field["way"], m_ways.first(compassWays.size())).value_or(0)];
        return {Side::of(placeOf(field), way), m_reader.flag(field["open"]), markOf(field), field.path};
    }

    FieldReader& m_reader;
    QStringList m_ways;
};

} // namespace

Edits readEdits(FieldReader& reader, const Field& section) {
    return EditReader(reader).read(section);
}

} // namespace chancery::worlds
