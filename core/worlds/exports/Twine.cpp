#include "core/common/JsonText.h"
#include "core/worlds/Furnisher.h"
#include "core/worlds/Prose.h"
#include "core/worlds/exports/Escaping.h"
#include "core/worlds/exports/Exports.h"

namespace chancery::worlds {
namespace {

/// The macros of a story format. In each, %1 is the number of a lock.
struct StoryFormat {
    QString name;
    QString version;
    QString takeKey; ///< Shows %2 the first time.
    QString ifKey;   ///< Shows %2 with the key, and %3 without.
};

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

/// Room ids cannot be passage names: Harlowe reads the `_0_m1` of `r_0_m1` as a variable.
QString passageAt(const World& world, Place place) {
    return "Room " + QString::number(world.numberAt(place));
}

QString exitLink(const World& world, const Room& room, Way way, const StoryFormat& format) {
    QString link = "[[" + wayKey(way) + "->" + passageAt(world, room.place.toward(way)) + "]]";
    const std::optional<int> index = world.lockAt(room, way);
    if (!index)
        return link;

    const QString door = definite(world, world.locks[*index].door);
    const QString key = definite(world, world.locks[*index].key);
    return format.ifKey.arg(QString::number(*index + 1), link + ", " + tweeText("through " + door + ", with " + key),
                            tweeText(wayKey(way) + ", where you need " + key + " to open " + door));
}

QStringList roomParagraphs(const World& world, const Room& room, const StoryFormat& format) {
    QStringList parts{tweeText(room.description), tweeText(room.smell)};
    for (const auto& [name, description] : namesAndDescriptions(world, room))
        parts << tweeText(name) + (description.isEmpty() ? QString() : ": " + tweeText(description));
    for (const Thing& item : room.items) {
        if (item.opens)
            parts << format.takeKey.arg(QString::number(*item.opens + 1),
                                        tweeText("You take " + definite(world, item.name) + u'.'));
    }
    if (world.hasEnding() && room.place == world.end)
        parts << "''You have found the way out.''";

    QStringList links;
    for (const Way way : room.ways())
        links << exitLink(world, room, way, format);
    return parts << links.join(u'\n');
}

Result<QByteArray> toStory(const World& world, const StoryFormat& format) {
    Diagnostics losses;
    // Compilers paste the title into scripts.
    const QString title = restricted(world.title, R"(^[:\s"\\<>&$]+|["\\<>&$])", losses);
    const Json data = Json::object({{"ifid", ifidOf(world)},
                                    {"format", format.name},
                                    {"format-version", format.version},
                                    {"start", world.intro.isEmpty() ? passageAt(world, world.start) : "Intro"}});
    QStringList parts{":: StoryTitle\n" + (title.isEmpty() ? "Untitled" : title),
                      ":: StoryData\n" + QString::fromUtf8(indentedJson(data)).trimmed()};
    if (!world.intro.isEmpty())
        parts << ":: Intro {\"position\":\"0,0\"}\n" + tweeText(world.intro)
              << "[[Begin->" + passageAt(world, world.start) + "]]";

    const auto [least, most] = world.bounds();
    for (const Room& room : world.rooms) {
        const QString position =
            QString("%1,%2").arg(100 + 200 * (room.place.x - least.x)).arg(100 + 200 * (most.y - room.place.y));
        parts << QString(":: %1 {\"position\":\"%2\"}\n''%3''")
                     .arg(passageAt(world, room.place), position, tweeText(room.name))
              << roomParagraphs(world, room, format);
    }
    parts.removeAll(QString());
    return {QString(parts.join("\n\n") + u'\n').toUtf8(), losses};
}

} // namespace

Result<QByteArray> toTwee(const World& world) {
    return toStory(
        world, {"Harlowe", "3.3.9", "(if: $key%1 is 0)[(set: $key%1 to 1)%2]", "(if: $key%1 is 1)[ %2](else:)[%3]"});
}

Result<QByteArray> toSugarCube(const World& world) {
    return toStory(world, {"SugarCube", "2.37.3", "<<if not $key%1>><<set $key%1 to true>>%2<</if>>",
                           "<<if $key%1>>%2<<else>>%3<</if>>"});
}

} // namespace chancery::worlds
