#include "core/encounters/journeys/LogText.h"

#include "core/common/Tr.h"
#include "core/encounters/exports/MarkdownFormats.h"

namespace chancery::encounters {
namespace {

QString watchMarkdown(const Watch& watch) {
    QString outcome = markdownText(outcomeText(watch));
    if (watch.meeting && !watch.meeting->text.trimmed().isEmpty())
        outcome = "**" + outcome.trimmed() + "**";
    if (watch.meeting && !watch.meeting->notes.isEmpty())
        outcome += " — " + markdownText(watch.meeting->notes).trimmed();
    if (watch.isStruck)
        outcome = "~~" + outcome + "~~";
    return "- " + (watch.name.isEmpty() ? outcome : markdownText(shownName(watch.name)) + ": " + outcome) + u'\n';
}

} // namespace

QString meetingText(const Meeting& meeting) {
    // The number leads, as a name may run on: "7 × Bandits, who are hungry".
    return (meeting.quantity.isEmpty() ? QString() : meeting.quantity + " × ") + shownName(meeting.text);
}

QString throwsText(const Meeting& meeting) {
    QStringList numbers;
    for (const int face : meeting.throws)
        numbers << QString::number(face);
    return numbers.join(", ");
}

QString outcomeText(const Watch& watch) {
    if (watch.meeting)
        return meetingText(*watch.meeting);
    return watch.hadNothingLeft ? Tr::tr("Nothing is left to meet here") : Tr::tr("Quiet");
}

QString routeText(const Journey& journey) {
    QStringList places;
    for (const Watch& watch : journey.watches) {
        if (places.isEmpty() || places.last() != watch.location)
            places << watch.location;
    }
    return shownName(places.join(" → "));
}

QString journeyMarkdown(const Journey& journey) {
    const QStringList setting = QStringList{Tr::tr("Seed %1").arg(journey.seed)} + journey.conditions;
    QString text = "## " + markdownText(routeText(journey)) + "\n\n" + markdownText(setting.join(" · ")) + u'\n';
    for (int day = -1; const Watch& watch : journey.watches) {
        if (std::exchange(day, watch.day) != watch.day)
            text += "\n### " + Tr::tr("Day %1: %2").arg(day).arg(markdownText(shownName(watch.location))) + "\n\n";
        text += watchMarkdown(watch);
    }
    return text;
}

QString logMarkdown(const Log& log) {
    QStringList blocks;
    for (const Journey& journey : log.journeys)
        blocks << journeyMarkdown(journey);

    QString met;
    for (const QString& name : uniquesMet(log))
        met += "- " + markdownText(shownName(name)) + u'\n';
    if (!met.isEmpty())
        blocks << "## " + Tr::tr("Unique encounters met") + "\n\n" + met;
    return blocks.join(u'\n');
}

} // namespace chancery::encounters
