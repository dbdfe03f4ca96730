#include "core/worlds/exports/Exports.h"

#include "core/common/Text.h"
#include "core/common/Tr.h"
#include "core/text/Latin.h"
#include "core/worlds/exports/Escaping.h"

#include <QRegularExpression>

namespace chancery::worlds {

FormatTable<World> textExports() {
    const auto row = [](FormatInfo info, Result<QByteArray> (*convert)(const World&)) {
        return Format<World>{.info = std::move(info), .write = [convert](const World& world, const QString& path) {
                                 return oneFile(path, convert(world));
                             }};
    };
    return {row({"html", Tr::tr("Web page to play"), {"html"}}, toWebPage),
            row({"questjs", Tr::tr("QuestJS game"), {"js"}}, toQuestJs),
            row({"twee", Tr::tr("Twine story (Twee 3)"), {"twee", "tw"}}, toTwee),
            row({"sugarcube", Tr::tr("Twine story for SugarCube"), {"twee", "tw"}}, toSugarCube),
            row({"inform7", Tr::tr("Inform 7 story"), {"ni"}}, toInform),
            row({"wdl", Tr::tr("chiventure game"), {"wdl"}}, toWdl),
            row({"trizbort", Tr::tr("Trizbort map"), {"trizbort"}}, toTrizbort),
            row({"dot", Tr::tr("Graphviz graph"), {"dot", "gv"}}, toGraphviz)};
}

QStringList wordsOf(const QString& name) {
    static const QRegularExpression others("[^a-z0-9]+");
    const QStringList words = text::inLatinLetters(name).toLower().split(others, Qt::SkipEmptyParts);
    return words.isEmpty() ? QStringList{"thing"} : words;
}

bool takesNoArticle(const World& world, const QString& name) {
    return world.language != text::Language::English || (name.front().isLower() && text::withArticle(name) == name);
}

QString unusualArticle(const World& world, const QString& name) {
    const QString article = text::withArticle(name).chopped(name.size()).trimmed();
    const QString expected = QStringView(u"aeiou").contains(name.front()) ? "an" : "a";
    return world.language == text::Language::English && article != expected ? article : QString();
}

QString characterReference(QChar character) {
    return "&#" + QString::number(character.unicode()) + u';';
}

QString withReferences(const QString& text, QStringView characters) {
    QString escaped;
    for (const QChar character : text)
        escaped += characters.contains(character) ? characterReference(character) : QString(character);
    return escaped;
}

QStringList trimmedLines(const QString& text) {
    QStringList lines = splitLines(text);
    for (QString& line : lines)
        line = line.trimmed();
    lines.removeAll(QString());
    return lines;
}

bool followsOnlyDigits(const QString& line, qsizetype position) {
    return std::all_of(line.begin(), line.begin() + position, [](QChar c) { return c >= u'0' && c <= u'9'; });
}

QString restricted(const QString& text, const char* forbidden, Diagnostics& losses) {
    QString kept = QString(text).replace(QRegularExpression(forbidden), " ").simplified();
    if (kept != text.simplified())
        losses << lossWarning(Tr::tr("\"%1\" was written as \"%2\"").arg(text, kept));
    return kept;
}

Diagnostics locksLeftOpen(const World& world) {
    Diagnostics losses;
    for (const Lock& lock : world.locks)
        losses << lossIn(world, *world.roomAt(lock.side.place),
                         Tr::tr("\"%1\" is not locked in this format; the description of its key says where it stands")
                             .arg(excerpt(lock.door)));
    return losses;
}

Diagnostic lossIn(const World& world, const Room& room, const QString& cause) {
    return lossWarning(
        cause, {.part = Tr::tr("room %1 (%2)").arg(QString::number(world.numberAt(room.place)), room.place.id())});
}

} // namespace chancery::worlds
