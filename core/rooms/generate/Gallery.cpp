#include "core/rooms/generate/Gallery.h"

#include "core/common/Tr.h"

#include <QLocale>

#include <algorithm>

namespace chancery::rooms {
namespace {

bool isInRange(const Measures& measures, const GalleryView::Range& range) {
    const double value = valueOf(measures, range.measure);
    return value >= range.least.value_or(value) && value <= range.most.value_or(value);
}

} // namespace

QList<Candidate> candidatesOf(const Level& level, const Room& room, const std::vector<Layout>& layouts) {
    QList<Candidate> candidates;
    for (const Layout& layout : layouts)
        candidates << Candidate{level, room, layout, measure(room.puzzle, layout)};
    return candidates;
}

QStringList measureIds() {
    return {"interest", "pushes", "lines", "changes", "away", "deadFirst"};
}

QStringList measureNames() {
    return {Tr::tr("Interest"),      Tr::tr("Pushes"),      Tr::tr("Lines"),
            Tr::tr("Block changes"), Tr::tr("Pushes away"), Tr::tr("Dead first pushes")};
}

double valueOf(const Measures& measures, Measure measure) {
    switch (measure) {
    case Measure::Interest:
        break;
    case Measure::Pushes:
        return measures.pushes;
    case Measure::Lines:
        return measures.lines;
    case Measure::Changes:
        return measures.changes;
    case Measure::Away:
        return measures.away;
    case Measure::DeadFirst:
        return measures.deadFirst;
    }
    return measures.interest();
}

QString measureText(const Measures& measures, Measure measure) {
    switch (measure) {
    case Measure::Interest:
        break;
    case Measure::Pushes:
        return lengthText(measures.pushes, Metric::Pushes);
    case Measure::Lines:
        return lengthText(measures.lines, Metric::Lines);
    case Measure::Changes:
        return Tr::tr("%n change(s)", nullptr, measures.changes);
    case Measure::Away:
        return Tr::tr("%1 away").arg(measures.away);
    case Measure::DeadFirst: {
        const QString pattern = measures.isDeadFirstExact ? Tr::tr("%1% dead first") : Tr::tr("%1% or more dead first");
        return pattern.arg(qRound(100 * measures.deadFirst));
    }
    }
    return Tr::tr("interest %1").arg(QLocale().toString(measures.interest(), 'f', 1));
}

QString measuresText(const Measures& measures) {
    using enum Measure;
    QStringList parts;
    for (const Measure measure : {Pushes, Lines, Changes, Away, DeadFirst, Interest})
        parts << measureText(measures, measure);
    return parts.join(", ");
}

Json measuresJson(const Measures& measures) {
    Json json = Json::object({{"pushes", measures.pushes},
                              {"lines", measures.lines},
                              {"changes", measures.changes},
                              {"away", measures.away},
                              {"deadFirst", measures.deadFirst},
                              {"interest", measures.interest()}});
    if (!measures.isDeadFirstExact)
        json.set("deadFirstExact", false);
    return json;
}

QList<Candidate> arranged(QList<Candidate> candidates, const GalleryView& view) {
    for (const GalleryView::Range& range : view.ranges)
        candidates.removeIf([&range](const Candidate& each) { return !isInRange(each.measures, range); });

    if (view.sortBy) {
        const auto valueOfEach = [&view](const Candidate& each) { return valueOf(each.measures, *view.sortBy); };
        std::ranges::stable_sort(candidates, std::greater(), valueOfEach);
    }
    return candidates;
}

} // namespace chancery::rooms
