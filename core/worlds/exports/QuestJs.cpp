#include "core/common/JsonText.h"
#include "core/worlds/Prose.h"
#include "core/worlds/exports/Escaping.h"
#include "core/worlds/exports/Exports.h"
#include "core/worlds/exports/TypedNames.h"

namespace chancery::worlds {
namespace {

/// QuestJS would list "a wolf, a wolf and a wolf", and ask which of them is meant.
constexpr const char* namesakeRules =
    R"js(// Things of one name are counted in a list, and any of them answers to the name.
const namesakes = (thing, things) => things.filter(other => other.alias === thing.alias)
const firstOfEachName = things => things.filter(thing => !thing.alias || namesakes(thing, things)[0] === thing)
const findEveryMatch = parser.findInList
parser.findInList = function(...terms) { return firstOfEachName(findEveryMatch.apply(this, terms)) }
const listEveryThing = formatList
formatList = function(things, options) {
  const counts = things.filter(thing => thing.alias).map(thing => [thing.name + "_count", namesakes(thing, things).length])
  return listEveryThing(firstOfEachName(things), {...Object.fromEntries(counts), ...options})
}

)js";

/// QuestJS runs its directives on a text and then shows it as HTML.
QString questString(const QString& text) {
    return QString::fromUtf8(compactJson(withReferences(text, u"&<>\"'{}|$@#\\").replace(u'\n', u'|')));
}

class QuestWriter {
public:
    explicit QuestWriter(const World& world) : m_world(world), m_names(world, TypedNames::Parser::QuestJs) {}

    QByteArray write() {
        QString out = "\"use strict\"\n\nsettings.title = " + questString(m_world.title) +
                      "\nsettings.author = " + questString(m_world.author) + u'\n';
        if (!m_world.intro.isEmpty())
            out += "settings.intro = " + questString(m_world.intro) + u'\n';
        // The stock heading decodes references and reads the result as directives.
        out += "settings.roomTemplate[0] = \"#{hereName}\"\n\n";
        if (m_names.hasRepeats())
            out += namesakeRules;
        out += "createItem(\"me\", PLAYER(), {loc:\"" + m_world.start.id() +
               "\", synonyms:[\"me\", \"myself\"], examine:\"As ever.\"})\n";

        for (const Room& room : m_world.rooms) {
            out += roomStatement(room);
            m_namesakesHere.clear();
            for (const Thing& item : room.items)
                out += thingStatement(item, Kind::Item, room);
            for (const Thing& npc : room.npcs)
                out += thingStatement(npc, Kind::Npc, room);
        }
        for (int lock = 0; lock < m_world.locks.size(); ++lock) // A door needs both its rooms.
            out += doorStatement(lock);
        return out.toUtf8();
    }

private:
    using Kind = TypedNames::Kind;

    QString roomStatement(const Room& room) const {
        QString out = QString("\ncreateRoom(\"%1\", {alias:%2, headingAlias:%2, desc:%3")
                          .arg(room.place.id(), questString(room.name), questString(room.description));
        if (!room.smell.isEmpty())
            out += ", smell:" + questString(room.smell);
        for (const Way way : room.ways())
            out += ", " + wayKey(way) + ":new Exit(\"" + room.place.toward(way).id() + "\")";
        if (m_world.hasEnding() && room.place == m_world.end && room.place != m_world.start)
            out += ", afterFirstEnter:function() { msg(\"You have found the way out.\"); io.finish() }";
        return out + "})\n";
    }

    /// The parser compares what is typed with the escaped name, so a name with signs or accents needs them spelt out.
    QString naming(const QString& name, Kind kind, const QStringList& more = {}) const {
        const TypedNames::Name typed = m_names.of(name, kind);
        const QString phrase = typed.words.join(u' ');
        QStringList synonyms = typed.words;
        if (phrase != name.toLower())
            synonyms << phrase << name.toLower().simplified() << name.toLower().remove(u'.').simplified();
        synonyms << more;
        synonyms.removeDuplicates();

        QString out = "alias:" + questString(typed.shown) + ", synonyms:" + QString::fromUtf8(compactJson(synonyms));
        if (phrase != name.toLower())
            out += ", regex:/^" + phrase + "$/";
        if (takesNoArticle(m_world, name))
            out += ", properNoun:true";
        else if (const QString article = unusualArticle(m_world, name); !article.isEmpty())
            out += ", indefArticle:" + questString(article);
        return out;
    }

    QString thingNaming(const Thing& thing, Kind kind) {
        const TypedNames::Name typed = m_names.of(thing.name, kind);
        if (typed.uses == 1)
            return naming(thing.name, kind);

        // "wolf 2" is the second of a room.
        const QString plural = pluralName(m_world, thing);
        const QString numbered = typed.words.join(u' ') + u' ' + QString::number(++m_namesakesHere[thing.name]);
        return naming(thing.name, kind, {wordsOf(plural).join(u' '), numbered}) +
               ", pluralAlias:" + questString(plural + typed.hint);
    }

    QString thingStatement(const Thing& thing, Kind kind, const Room& room) {
        const QString id = u't' + QString::number(++m_things);
        QString behaviour = "TAKEABLE(), ";
        QString extra;
        if (kind == Kind::Npc) {
            behaviour = "NPC(false), ";
            extra = ", pronouns:lang.pronouns.thirdperson";
        } else if (thing.isScenery) {
            behaviour.clear();
            extra = ", scenery:true";
        } else if (thing.opens) {
            behaviour = "KEY(), ";
            m_keyIds.insert(*thing.opens, id);
        }
        return QString("createItem(\"%1\", %2{loc:\"%3\", %4, examine:%5%6})\n")
            .arg(id, behaviour, room.place.id(), thingNaming(thing, kind),
                 questString(thing.description.isEmpty() ? "Nothing special." : thing.description), extra);
    }

    QString doorStatement(int index) const {
        const Lock& lock = m_world.locks[index];
        const QString door = questString(m_names.of(lock.door, Kind::Door).shown);
        return QString("\ncreateItem(\"d%1\", LOCKED_DOOR(\"%2\", \"%3\", \"%4\", %5, %5), {%6, examine:%7, "
                       "scenery:false})\n")
            .arg(QString::number(index + 1), m_keyIds.value(index), lock.side.place.id(), lock.side.beyond().id(), door,
                 naming(lock.door, Kind::Door), questString("It takes " + definite(m_world, lock.key) + u'.'));
    }

    const World& m_world;
    TypedNames m_names;
    int m_things = 0;
    QHash<int, QString> m_keyIds;
    QHash<QString, int> m_namesakesHere;
};

} // namespace

Result<QByteArray> toQuestJs(const World& world) {
    return QuestWriter(world).write();
}

} // namespace chancery::worlds
