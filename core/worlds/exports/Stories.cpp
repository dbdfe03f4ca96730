#include "core/common/JsonText.h"
#include "core/common/Tr.h"
#include "core/worlds/Furnisher.h"
#include "core/worlds/exports/Escaping.h"
#include "core/worlds/exports/Exports.h"

#include <QRegularExpression>

namespace chancery::worlds {
namespace {

QString tweeText(const QString& text) {
    QStringList lines;
    for (const QString& untrimmed : text.split(u'\n')) {
        const QString line = untrimmed.trimmed();
        QString& escaped = lines.emplace_back();
        for (qsizetype i = 0; i < line.size(); ++i) {
            const QChar c = line[i];
            const bool isSafe = c.unicode() > 0x7F || c.isLetterOrNumber() || QStringView(u" ,;").contains(c) ||
                                (c == u'.' && !followsOnlyDigits(line, i));
            escaped += isSafe ? QString(c) : characterReference(c);
        }
    }
    return lines.join(u'\n');
}

QString ifidOf(const World& world) {
    random::Random draws = stream(u"ifid", {}, world.seed + u':' + world.title);
    QString id;
    for (int digit = 0; digit < 32; ++digit) {
        const qint64 drawn = draws.integer(0, 15);
        id += digit >= 8 && digit <= 20 && digit % 4 == 0 ? "-" : "";
        id += QString::number(digit == 12 ? 4 : digit == 16 ? 8 + drawn % 4 : drawn, 16).toUpper();
    }
    return id;
}

/// Replaces what a title or author's name may not hold with spaces, and says so.
QString restricted(const QString& text, const char* forbidden, Diagnostics& losses) {
    QString kept = QString(text).replace(QRegularExpression(forbidden), " ").simplified();
    if (kept != text.simplified())
        losses << lossWarning(Tr::tr("\"%1\" was written as \"%2\"").arg(text, kept));
    return kept;
}

class InformWriter {
public:
    explicit InformWriter(const World& world) : m_world(world) {}

    Result<QByteArray> write() {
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
        for (const Room& room : m_world.rooms) {
            const QString id = room.place.id();
            m_paragraphs << id + " is a privately-named room." + property("printed name", id, room.name, room) +
                                property("description", id, room.description, room) +
                                property("scent", id, room.smell, room);
        }
        for (const Room& room : m_world.rooms) {
            for (const Way way : onwardWays) {
                if (room.hasExit(way))
                    m_paragraphs
                        << QString("%1 is %2 of %3.").arg(room.place.toward(way).id(), wayKey(way), room.place.id());
            }
        }
        for (const Room& room : m_world.rooms) {
            for (const Thing& item : room.items)
                addThing(item, "thing", room);
            for (const Thing& npc : room.npcs)
                addThing(npc, "person", room);
        }
        m_paragraphs << "The player is in " + m_world.start.id() + ".\n";
        return {m_paragraphs.join("\n\n").toUtf8(), m_losses};
    }

private:
    QString quoted(const QString& text, const Room* room) {
        static const QHash<char32_t, QString> named{{u'[', "[bracket]"},
                                                    {u']', "[close bracket]"},
                                                    {u'"', "[quotation mark]"},
                                                    {u'\'', "[apostrophe]"},
                                                    {u'\n', "[line break]"}};
        QString out;
        bool isLossy = false;
        for (const char32_t code : text.toUcs4()) {
            isLossy |= code > 0xFFFF;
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
        return u'"' + out + u'"';
    }

    QString property(const QString& name, const QString& owner, const QString& text, const Room& room) {
        return text.isEmpty() ? QString() : QString(" The %1 of %2 is %3.").arg(name, owner, quoted(text, &room));
    }

    /// Things of one name share a kind; otherwise two coins leave the player stuck on "the coin or the coin?".
    void addThing(const Thing& thing, const QString& kindOf, const Room& room) {
        QString& kind = m_kinds[{kindOf, thing.name}];
        if (kind.isEmpty()) {
            kind = u'k' + QString::number(m_kinds.size());
            m_paragraphs << QString("A %1 is a kind of %2. The printed plural name of a %1 is usually %3. Understand "
                                    "\"%4\" as a %1.")
                                .arg(kind, kindOf, quoted(thing.name + u's', &room),
                                     wordsOf(thing.name).join("\" or \""));
        }
        const QString id = u't' + QString::number(++m_things);
        m_paragraphs << QString("%1 is a privately-named improper-named %2 in %3.").arg(id, kind, room.place.id()) +
                            property("printed name", id, thing.name, room) +
                            property("description", id, thing.description, room) +
                            (thing.isScenery ? QString(u' ' + id + " is scenery.") : QString());
    }

    const World& m_world;
    QStringList m_paragraphs;
    QHash<std::pair<QString, QString>, QString> m_kinds;
    int m_things = 0;
    Diagnostics m_losses;
};

} // namespace

Result<QByteArray> toTwee(const World& world) {
    // Room ids cannot be passage names: Harlowe reads the `_0_m1` of `r_0_m1` as a variable.
    const auto passage = [&world](Place place) { return "Room " + QString::number(world.numberAt(place)); };
    Diagnostics losses;
    // Compilers paste the title into scripts.
    const QString title = restricted(world.title, R"(^[:\s"\\<>&$]+|["\\<>&$])", losses);
    const Json data = Json::object({{"ifid", ifidOf(world)},
                                    {"format", "Harlowe"},
                                    {"format-version", "3.3.9"},
                                    {"start", world.intro.isEmpty() ? passage(world.start) : "Intro"}});
    QStringList parts{":: StoryTitle\n" + (title.isEmpty() ? "Untitled" : title),
                      ":: StoryData\n" + QString::fromUtf8(indentedJson(data)).trimmed()};
    if (!world.intro.isEmpty())
        parts << ":: Intro {\"position\":\"0,0\"}\n" + tweeText(world.intro)
              << "[[Begin->" + passage(world.start) + "]]";

    const auto [least, most] = world.bounds();
    for (const Room& room : world.rooms) {
        const QString position =
            QString("%1,%2").arg(100 + 200 * (room.place.x - least.x)).arg(100 + 200 * (most.y - room.place.y));
        parts << QString(":: %1 {\"position\":\"%2\"}\n''%3''").arg(passage(room.place), position, tweeText(room.name))
              << tweeText(room.description) << tweeText(room.smell);
        for (const Thing& thing : room.things())
            parts << tweeText(thing.name) +
                         (thing.description.isEmpty() ? QString() : ": " + tweeText(thing.description));
        QStringList links;
        for (const Way way : room.ways())
            links << "[[" + wayKey(way) + "->" + passage(room.place.toward(way)) + "]]";
        parts << links.join(u'\n');
    }
    parts.removeAll(QString());
    return {QString(parts.join("\n\n") + u'\n').toUtf8(), losses};
}

Result<QByteArray> toInform(const World& world) {
    return InformWriter(world).write();
}

} // namespace chancery::worlds
