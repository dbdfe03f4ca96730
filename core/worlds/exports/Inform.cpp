#include "core/common/Tr.h"
#include "core/worlds/Prose.h"
#include "core/worlds/exports/Escaping.h"
#include "core/worlds/exports/Exports.h"
#include "core/worlds/exports/TypedNames.h"

#include <QRegularExpression>

namespace chancery::worlds {
namespace {

/// Inform refuses over 8,192 characters between quotes, and a Cyrillic letter is written with 14.
constexpr qsizetype longestQuotation = 8160;

/// The words of a name as they are written, where Inform can read them: "miner's", "épée".
QStringList writtenWords(const QString& name) {
    static const QRegularExpression separators(R"([\s.,"()]+)");
    static const QRegularExpression readable(
        R"(^[+&-]$|^[+-]?[a-z0-9\x{DF}-\x{F6}\x{F8}-\x{FF}][a-z0-9\x{DF}-\x{F6}\x{F8}-\x{FF}'+&-]*$)");
    return name.toLower().split(separators).filter(readable);
}

QString alternatives(QStringList words) {
    constexpr qsizetype longestWord = 20;
    for (QString& word : words)
        word.truncate(longestWord);
    words.removeDuplicates();
    return u'"' + words.join("\" or \"") + u'"';
}

class InformWriter {
public:
    explicit InformWriter(const World& world) : m_world(world), m_names(world, TypedNames::Parser::Inform) {}

    Result<QByteArray> write() {
        addFrontMatter();
        for (const Room& room : m_world.rooms) {
            const QString id = room.place.id();
            m_paragraphs << id + " is a privately-named room." + property("printed name", id, room.name, room) +
                                property("description", id, room.description, room) +
                                property("scent", id, room.smell, room);
        }
        for (const Room& room : m_world.rooms) {
            for (const Way way : onwardWays) {
                if (room.hasExit(way) && !room.isLocked(way))
                    m_paragraphs
                        << QString("%1 is %2 of %3.").arg(room.place.toward(way).id(), wayKey(way), room.place.id());
            }
        }
        for (const Room& room : m_world.rooms) {
            for (const Thing& item : room.items)
                addThing(item, Kind::Item, room);
            for (const Thing& npc : room.npcs)
                addThing(npc, Kind::Npc, room);
        }
        addDoors();

        if (m_world.hasEnding())
            m_paragraphs << "Every turn when the location is " + m_world.end->id() +
                                ", end the story finally saying \"You have found the way out\".";
        m_paragraphs << "The player is in " + m_world.start.id() + ".\n";
        return {m_paragraphs.join("\n\n").toUtf8(), m_losses};
    }

private:
    using Kind = TypedNames::Kind;

    void addFrontMatter() {
        const char* forbidden = R"([^A-Za-z0-9\x{C0}-\x{FF}.,:;!?&()'-])";
        const QString title = restricted(m_world.title, forbidden, m_losses);
        const QString author = restricted(m_world.author, forbidden, m_losses);
        m_paragraphs << QString("\"%1\" by \"%2\"")
                            .arg(title.isEmpty() ? "Untitled" : title, author.isEmpty() ? "Anonymous" : author)
                     << "A room has a text called scent."
                     << "Instead of smelling a room when the scent of the noun is not empty, say \"[scent of the "
                        "noun][paragraph break]\".";
        if (!m_world.intro.isEmpty())
            m_paragraphs << "When play begins, say " + quoted(m_world.intro, nullptr) + u'.';
    }

    QString quoted(const QString& text, const Room* room) {
        static const QHash<char32_t, QString> named{{u'[', "[bracket]"},
                                                    {u']', "[close bracket]"},
                                                    {u'"', "[quotation mark]"},
                                                    {u'\'', "[apostrophe]"},
                                                    {u'\n', "[line break]"}};
        QStringList parts{QString()};
        bool isLossy = false;
        for (const char32_t code : text.toUcs4()) {
            isLossy |= code > 0xFFFF;
            QString& out = parts.last().size() < longestQuotation ? parts.last() : parts.emplace_back();
            if (code < 0x80)
                out += named.value(code, QChar(code));
            else
                out += code > 0xFFFF ? QString("?") : QString("[unicode %1]").arg(static_cast<uint>(code));
        }
        if (isLossy) {
            const QString cause =
                Tr::tr("in \"%1\", a character that Inform lacks became a question mark").arg(excerpt(text, 30));
            m_losses << (room ? lossIn(m_world, *room, cause) : lossWarning(cause));
        }
        return u'"' + joined(parts) + u'"';
    }

    /// The parts of a text that is too long for one quotation become constants, which it then says in turn.
    QString joined(const QStringList& parts) {
        if (parts.size() == 1)
            return parts.first();

        QString text;
        for (const QString& part : parts) {
            const QString id = u'p' + QString::number(++m_parts);
            m_paragraphs << id + " is always \"" + part + "\".";
            text += u'[' + id + u']';
        }
        return text;
    }

    QString property(const QString& name, const QString& owner, const QString& text, const Room& room) {
        return text.isEmpty() ? QString() : QString(" The %1 of %2 is %3.").arg(name, owner, quoted(text, &room));
    }

    /// Things of one name share a kind; otherwise two coins leave the player stuck on "the coin or the coin?".
    QString kindOf(const Thing& thing, Kind kind, const Room& room) {
        QString& id = m_kinds[{thing.name, static_cast<int>(kind)}];
        if (!id.isEmpty())
            return id;

        id = u'k' + QString::number(m_kinds.size());
        const TypedNames::Name typed = m_names.of(thing.name, kind);
        const QString plural = pluralName(m_world, thing);
        QString paragraph =
            QString("A %1 is a kind of %2. The printed plural name of a %1 is usually %3. Understand %4 as a %1.")
                .arg(id, kind == Kind::Npc ? "person" : "thing", quoted(plural + typed.hint, &room),
                     alternatives(typed.words + writtenWords(thing.name)));

        QStringList pluralWords = wordsOf(plural);
        pluralWords.removeIf([&typed](const QString& word) { return typed.words.contains(word); });
        if (typed.uses > 1 && !pluralWords.isEmpty())
            paragraph += QString(" Understand %1 as the plural of a %2.").arg(alternatives(pluralWords), id);
        m_paragraphs << paragraph;
        return id;
    }

    /// Inform puts "a" or "the" before any name that is not proper.
    QString namingOf(const QString& name) const {
        return takesNoArticle(m_world, name) ? "proper-named" : "improper-named";
    }

    void addThing(const Thing& thing, Kind kind, const Room& room) {
        const QString kindId = kindOf(thing, kind, room);
        const QString id = u't' + QString::number(++m_things);
        QString paragraph =
            QString("%1 is a privately-named %2 %3 in %4.").arg(id, namingOf(thing.name), kindId, room.place.id()) +
            property("printed name", id, m_names.of(thing.name, kind).shown, room) +
            property("description", id, thing.description, room);
        paragraph += property("indefinite article", id, unusualArticle(m_world, thing.name), room);
        if (thing.isScenery)
            paragraph += u' ' + id + " is scenery.";
        if (thing.opens)
            m_keyIds.insert(*thing.opens, id);
        m_paragraphs << paragraph;
    }

    void addDoors() {
        for (int index = 0; index < m_world.locks.size(); ++index) {
            const Lock& lock = m_world.locks[index];
            const TypedNames::Name typed = m_names.of(lock.door, Kind::Door);
            const QString id = u'd' + QString::number(index + 1);
            m_paragraphs << QString("%1 is a privately-named %2 lockable locked door. %1 is %3 of %4 and %5 of %6. "
                                    "The matching key of %1 is %7. Understand %8 as %1.")
                                    .arg(id, namingOf(lock.door), wayKey(lock.side.way), lock.side.place.id(),
                                         wayKey(opposite(lock.side.way)), lock.side.beyond().id(),
                                         m_keyIds.value(index), alternatives(typed.words + writtenWords(lock.door))) +
                                property("printed name", id, typed.shown, *m_world.roomAt(lock.side.place));
        }
        if (!m_world.locks.isEmpty())
            m_paragraphs
                << "Before going through a locked door (called the barrier) when the player carries the "
                   "matching key of the barrier: try unlocking the barrier with the matching key of the barrier.";
    }

    const World& m_world;
    TypedNames m_names;
    QStringList m_paragraphs;
    QHash<std::pair<QString, int>, QString> m_kinds;
    QHash<int, QString> m_keyIds;
    int m_things = 0;
    int m_parts = 0;
    Diagnostics m_losses;
};

} // namespace

Result<QByteArray> toInform(const World& world) {
    return InformWriter(world).write();
}

} // namespace chancery::worlds
