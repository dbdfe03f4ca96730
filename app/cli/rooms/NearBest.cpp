#include "app/cli/rooms/NearBest.h"

#include "core/common/Tr.h"
#include "core/rooms/Lurd.h"
#include "core/rooms/formats/RoomText.h"

#include <cmath>

namespace chancery::cli {
namespace {

constexpr int mostNearBest = 200;

/// Reads "changes=5".
std::pair<rooms::Measure, double> measureAndValue(const QString& option, const QString& text) {
    const qsizetype index = rooms::measureIds().indexOf(text.section(u'=', 0, 0));
    bool isNumber = false;
    const double value = text.section(u'=', 1).toDouble(&isNumber);
    if (index < 0 || !isNumber || !std::isfinite(value))
        throw UsageError{Tr::tr("--%1 takes a measure and a number, such as changes=5, not \"%2\"; the measures are %3")
                             .arg(option, text, rooms::measureIds().join(", "))};
    return {static_cast<rooms::Measure>(index), value};
}

} // namespace

QList<Option> NearBest::options() {
    return {{{"near"}, "N", Tr::tr("Also show this many different layouts near the hardest")},
            {{"sort"}, "MEASURE", Tr::tr("Sort those by one of %1").arg(rooms::measureIds().join(", "))},
            {{"min"}, "MEASURE=N", Tr::tr("Show only those with at least this much; may be repeated")},
            {{"max"}, "MEASURE=N", Tr::tr("Show only those with at most this much; may be repeated")}};
}

NearBest::NearBest(const Invocation& call) : m_call(call) {
    if (const qsizetype index = rooms::measureIds().indexOf(call.choice("sort", rooms::measureIds())); index >= 0)
        m_view.sortBy = static_cast<rooms::Measure>(index);
    for (const QString& text : call.values("min")) {
        const auto [measure, least] = measureAndValue("min", text);
        m_view.ranges.append({.measure = measure, .least = least});
    }
    for (const QString& text : call.values("max")) {
        const auto [measure, most] = measureAndValue("max", text);
        m_view.ranges.append({.measure = measure, .most = most});
    }

    constexpr int usualCount = 5;
    m_shown = static_cast<int>(call.integer("near", 1, mostNearBest).value_or(isArranged() ? usualCount : 0));
}

int NearBest::wanted() const {
    return isArranged() ? mostNearBest : m_shown;
}

void NearBest::report(const ChosenRoom& chosen, const rooms::Generated& found, Json& answer) const {
    if (m_shown == 0)
        return;

    const QList<rooms::Candidate> all = arranged(candidatesOf(chosen.level, chosen.room, found.nearBest), m_view);
    Json list = Json::array();
    for (const rooms::Candidate& each : all.mid(0, m_shown)) {
        m_call.print(u'\n' + measuresText(each.measures) + u'\n' +
                     roomRows(each.level, each.room, each.layout.start).join(u'\n') + u'\n');
        list.append(layoutJson(each));
    }
    if (all.isEmpty())
        m_call.remark(Tr::tr("No layout near the hardest has these measures."));
    answer.set("near", list);
}

Json layoutJson(const rooms::Candidate& candidate) {
    const rooms::Layout& layout = candidate.layout;
    return Json::object({{"blocks", layout.start.blocks.count()},
                         {"length", layout.length},
                         {"room", startText(candidate.level, candidate.room, layout.start)},
                         {"moves", lurdOf(candidate.room.puzzle, layout)},
                         {"measures", measuresJson(candidate.measures)}});
}

} // namespace chancery::cli
