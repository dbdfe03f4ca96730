#include "core/common/Tr.h"
#include "core/worlds/Prose.h"
#include "core/worlds/exports/Escaping.h"
#include "core/worlds/exports/Exports.h"

#include <QUrl>

namespace chancery::worlds {
namespace {

QString xmlText(const QString& text) {
    return withReferences(text, u"&<>\"\n");
}

QString portOf(Way way) {
    return std::array{"n", "e", "s", "w", "ne", "sw"}[static_cast<int>(way)];
}

QString trizbortRoom(const World& world, const Room& room, Diagnostics& losses) {
    QStringList names;
    for (const Thing& thing : room.things()) {
        // Trizbort reads brackets as flags, and the others as separators.
        names << QString(thing.name).replace(u'[', u'(').replace(u']', u')').replace(u'|', u'/').replace(u'\\', u'/');
        if (names.last() != thing.name)
            losses << lossIn(world, room, Tr::tr("\"%1\" was written as \"%2\"").arg(thing.name, names.last()));
    }
    if (std::ranges::any_of(room.things(), [](const Thing& thing) { return !thing.description.isEmpty(); }))
        losses << lossIn(world, room, Tr::tr("the descriptions of things were left out"));
    if (!room.smell.isEmpty())
        losses << lossIn(world, room, Tr::tr("the smell was left out"));
    const QString marks = QString(room.place == world.start ? " isStartRoom=\"yes\"" : "") +
                          (room.place == world.end ? " isEndRoom=\"yes\"" : "");
    return QString("    <room id=\"%1\" name=\"%2\" x=\"%3\" y=\"%4\" w=\"96\" h=\"64\" region=\"NoRegion\" "
                   "description=\"%5\"%6>%7</room>\n")
        .arg(QString::number(world.numberAt(room.place)), xmlText(room.name), QString::number(160 * room.place.x),
             QString::number(-128 * room.place.y), xmlText(room.description), marks,
             names.isEmpty() ? QString() : "<objects>" + xmlText(names.join(u'|')) + "</objects>");
}

QString trizbortLineName(const World& world, const Room& room, Way way) {
    const std::optional<int> lock = world.lockAt(room, way);
    return lock ? " name=\"" + xmlText(world.locks[*lock].door) + "\" description=\"" +
                      xmlText(lockLine(world, *lock)) + u'"'
                : QString();
}

QString dotLabel(const QString& text) {
    return u'"' + QString(text).replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;") + u'"';
}

/// Whether a box with this label may be wider than the two inches between rooms, in 14 points of a wide serif font.
bool mayOverlap(const QString& label) {
    double ems = 0;
    for (const QChar c : label) {
        if (c.unicode() > 0x7F || !(c.isLetterOrNumber() || c == u' ') || QStringView(u"mwMW").contains(c))
            ems += 1;
        else if (QStringView(u"fijlrt ").contains(c))
            ems += 0.35;
        else
            ems += c.isUpper() ? 0.75 : 0.6;
    }
    return ems > 8.85;
}

QString dotRoom(const World& world, const Room& room) {
    QString label = dotLabel(room.name);
    for (const Thing& item : room.items) {
        if (item.opens)
            label = label.chopped(1) + "\\n" +
                    dotLabel(u'(' + letterOf(*item.opens) + ": " + world.locks[*item.opens].key + u')').mid(1);
    }
    return QString("  %1 [label=%2, pos=\"%3,%4!\"];\n")
        .arg(room.place.id(), label, QString::number(2 * room.place.x), QString::number(room.place.y));
}

QString dotExit(const World& world, const Room& room, Way way) {
    const std::optional<int> lock = world.lockAt(room, way);
    const QString marks = lock ? " [penwidth=4, label=" + dotLabel(u' ' + letterOf(*lock) + u' ') + u']' : QString();
    return "  " + room.place.id() + " -- " + room.place.toward(way).id() + marks + ";\n";
}

QString markdownLine(const QString& line) {
    QString escaped;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const QChar c = line[i];
        const bool isPunctuation = c.unicode() > u' ' && c.unicode() < 0x7F && !c.isLetterOrNumber();
        if (c == u'.' ? i > 0 && followsOnlyDigits(line, i) : isPunctuation && !QStringView(u"\"',:;?").contains(c))
            escaped += u'\\';
        escaped += c;
    }
    return escaped;
}

QStringList markdownParagraphs(const QString& text) {
    QStringList paragraphs = trimmedLines(text);
    std::ranges::transform(paragraphs, paragraphs.begin(), markdownLine);
    return paragraphs;
}

} // namespace

Result<QByteArray> toTrizbort(const World& world) {
    Diagnostics losses;
    QString out = QString("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<trizbort version=\"1.7.0.0\">\n  <info>\n    "
                          "<title>%1</title>\n"
                          "    <author>%2</author>\n    <description>%3</description>\n  </info>\n  <map>\n")
                      .arg(xmlText(world.title), xmlText(world.author), xmlText(world.intro));
    for (const Room& room : world.rooms)
        out += trizbortRoom(world, room, losses);
    qsizetype id = world.rooms.size();
    for (const Room& room : world.rooms) {
        for (const Way way : onwardWays) {
            if (room.hasExit(way))
                out += QString("    <line id=\"%1\"%6><dock index=\"0\" id=\"%2\" port=\"%3\"/><dock index=\"1\" "
                               "id=\"%4\" port=\"%5\"/></line>\n")
                           .arg(QString::number(++id), QString::number(world.numberAt(room.place)), portOf(way),
                                QString::number(world.numberAt(room.place.toward(way))), portOf(opposite(way)),
                                trizbortLineName(world, room, way));
        }
    }
    return {QString(out + "  </map>\n</trizbort>\n").toUtf8(), losses};
}

Result<QByteArray> toGraphviz(const World& world) {
    QString out = "graph world {\n  layout=neato;\n  node [shape=box];\n";
    // Graphviz knows the font, so it is left to spread the rooms until their boxes are apart.
    if (!world.locks.isEmpty() || std::ranges::any_of(world.rooms, mayOverlap, &Room::name))
        out += "  overlap=scalexy;\n  sep=\"+16\";\n";
    for (const Room& room : world.rooms)
        out += dotRoom(world, room);
    for (const Room& room : world.rooms) {
        for (const Way way : onwardWays) {
            if (room.hasExit(way))
                out += dotExit(world, room, way);
        }
    }
    if (!world.locks.isEmpty()) {
        out += "  label=\"";
        for (int lock = 0; lock < world.locks.size(); ++lock)
            out += dotLabel(lockLine(world, lock)).mid(1).chopped(1) + "\\l";
        out += "\";\n";
    }
    return QString(out + "}\n").toUtf8();
}

Result<QByteArray> toMarkdown(const World& world, const QString& mapFile) {
    QStringList parts{"# " + markdownLine(world.title.trimmed())};
    parts << markdownParagraphs(world.author) << markdownParagraphs(Tr::tr("Seed: %1").arg(world.seed))
          << markdownParagraphs(world.intro)
          << "![" + Tr::tr("Map") + "](" + QString::fromLatin1(QUrl::toPercentEncoding(mapFile)) + u')';
    if (!world.locks.isEmpty())
        parts << "## " + Tr::tr("Locks and keys");
    for (int lock = 0; lock < world.locks.size(); ++lock)
        parts << markdownLine(lockLine(world, lock));

    int number = 0;
    for (const Room& room : world.rooms) {
        parts << "## " + QString::number(++number) + ". " + markdownLine(room.name.trimmed())
              << markdownParagraphs(room.description) << markdownParagraphs(room.smell);
        QStringList things;
        for (const QString& line : thingLines(world, room))
            things << "- " + markdownParagraphs(line).join("\n\n  ");
        parts << things.join(u'\n');
        if (room.exits != 0)
            parts << markdownLine(Tr::tr("Exits: %1.").arg(numberedExits(world, room)));
    }
    parts.removeAll(QString());
    return QString(parts.join("\n\n") + u'\n').toUtf8();
}

} // namespace chancery::worlds
