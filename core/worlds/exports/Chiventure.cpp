#include "core/common/JsonText.h"
#include "core/common/Tr.h"
#include "core/worlds/Prose.h"
#include "core/worlds/exports/Escaping.h"
#include "core/worlds/exports/Exports.h"

#include <QSet>

namespace chancery::worlds {
namespace {

class WdlWriter {
public:
    explicit WdlWriter(const World& world) : m_world(world) {}

    Result<QByteArray> write() {
        Json::Object rooms;
        for (const Room& room : m_world.rooms)
            rooms.append({room.place.id(), roomJson(room)});
        if (!m_world.end) // chiventure cannot do without an end room.
            rooms.append(
                {"nowhere",
                 Json::object({{"short_desc", "Nowhere"}, {"long_desc", "Nowhere"}, {"connections", Json::array()}})});
        const Json game =
            Json::object({{"start", m_world.start.id()},
                          {"intro", fitted(m_world.intro.isEmpty() ? m_world.title : m_world.intro, 499, nullptr)},
                          {"end", Json::object({{"in_room", m_world.end ? m_world.end->id() : "nowhere"}})}});
        const Json root = Json::object({{"GAME", game},
                                        {"ROOMS", Json::object(rooms)},
                                        {"ITEMS", Json::object(m_items)},
                                        {"NPCS", Json::object(m_npcs)}});
        constexpr qsizetype mostBytes = 2 << 20;
        for (const QByteArray& bytes : {indentedJson(root), QByteArray(compactJson(root) + '\n')}) {
            if (bytes.size() <= mostBytes)
                return {bytes, m_losses + locksLeftOpen(m_world)};
        }
        return Diagnostic::error("limit",
                                 Tr::tr("chiventure reads at most 2 MiB, and this world needs more; make it smaller"));
    }

private:
    /// chiventure copies text into fixed buffers and prints it as a `printf` format.
    QString fitted(const QString& text, qsizetype mostBytes, const Room* room) {
        QString doubled = QString(text).replace("%", "%%");
        if (doubled.toUtf8().size() <= mostBytes)
            return doubled;
        const QString cause = Tr::tr("\"%1\" was cut to %2 bytes").arg(excerpt(text, 30), QString::number(mostBytes));
        m_losses << (room ? lossIn(m_world, *room, cause) : lossWarning(cause));
        QByteArray cut;
        for (const char32_t character : text.toUcs4()) {
            const QByteArray next = character == u'%' ? "%%" : QString::fromUcs4(&character, 1).toUtf8();
            if (cut.size() + next.size() + 3 > mostBytes)
                break;
            cut += next;
        }
        return QString::fromUtf8(cut) + "...";
    }

    Json described(const QString& name, const QString& description, qsizetype longBytes, const Room& room) {
        return Json::object({{"short_desc", fitted(name, 49, &room)},
                             {"long_desc", fitted(description.isEmpty() ? name : description, longBytes, &room)}});
    }

    /// The player types these.
    QString freshId(const QString& name) {
        QString stem = wordsOf(name).join(u'_').left(12);
        if (stem.endsWith(u'_'))
            stem.chop(1);
        int& uses = m_usesOfStem[stem];
        QString id;
        do {
            id = ++uses == 1 ? stem : stem + u'_' + QString::number(uses);
        } while (m_ids.contains(id));
        return *m_ids.insert(id);
    }

    JsonMember thingJson(const Thing& thing, const Room& room) {
        const QString description = thing.opens ? lockLine(m_world, *thing.opens) : thing.description;
        Json json = described(thing.name, description, 99, room);
        json.set("in", room.place.id());
        return {freshId(thing.name), json};
    }

    Json roomJson(const Room& room) {
        Json json = described(room.name, room.description, 260, room);
        Json connections = Json::array();
        for (const Way way : room.ways())
            connections.append(
                Json::object({{"to", room.place.toward(way).id()}, {"direction", wayKey(way).toUpper()}}));
        json.set("connections", connections);
        const Json take =
            Json::object({{"action", "TAKE"}, {"text_success", "Taken."}, {"text_fail", "You cannot take that."}});
        for (const Thing& item : room.items)
            m_items.emplace_back(thingJson(item, room))
                .value.set("actions", item.isScenery ? Json::array() : Json::array({take}));
        for (const Thing& npc : room.npcs)
            m_npcs << thingJson(npc, room);
        if (!room.smell.isEmpty())
            m_losses << lossIn(m_world, room, Tr::tr("the smell was left out"));
        return json;
    }

    const World& m_world;
    Json::Object m_items;
    Json::Object m_npcs;
    QSet<QString> m_ids;
    QHash<QString, int> m_usesOfStem;
    Diagnostics m_losses;
};

} // namespace

Result<QByteArray> toWdl(const World& world) {
    return WdlWriter(world).write();
}

} // namespace chancery::worlds
