#include "core/worlds/Furnisher.h"

#include "core/common/Tr.h"
#include "core/dice/Roller.h"
#include "core/tables/Book.h"
#include "core/text/Directives.h"

namespace chancery::worlds {
namespace {

/// Bounds a world's memory and time: characters of template text, with a charge for each text, entry and die thrown.
constexpr qint64 mostWork = 40'000'000;
constexpr qint64 workForEach = 20;

} // namespace

random::Random stream(QStringView purpose, Place place, const QString& seed) {
    return random::Random(
        QString(purpose.toString() + u':' + QString::number(place.x) + u':' + QString::number(place.y) + u':' + seed));
}

std::optional<int> chooseTemplate(const Templates& templates, const QList<int>& thresholds, Place place,
                                  const QList<int>& beside, random::Random& draws) {
    const auto tier =
        std::ranges::upper_bound(thresholds, std::abs(place.x) + std::abs(place.y)) - thresholds.begin() - 1;
    QList<int> candidates;
    QList<int> scores;
    qint64 smallestGap = std::numeric_limits<qint64>::max();
    for (int index = 0; index < templates.rooms.size(); ++index) {
        const RoomTemplate& room = templates.rooms[index];
        int score = room.weight;
        for (const int other : beside)
            score *= templates.affinity(other, index);
        const qint64 gap = room.difficulty ? std::abs(*room.difficulty - tier) : 0;
        if (score == 0 || gap > smallestGap)
            continue;
        if (std::exchange(smallestGap, gap) > gap) {
            candidates.clear();
            scores.clear();
        }
        candidates << index;
        scores << score;
    }
    if (candidates.isEmpty())
        return std::nullopt;
    return candidates[candidates.size() == 1 ? 0 : tables::weightedPick(scores, draws)];
}

World emptyWorld(const Templates& templates, const QString& seed) {
    World world{templates.title.isEmpty() ? "Untitled" : templates.title, templates.author, templates.intro, seed};
    for (const RoomTemplate& room : templates.rooms)
        world.templateIds << room.id;
    return world;
}

Room Furnisher::describe(const Templates& templates, int templateIndex, Place place, random::Random& draws) {
    const RoomTemplate& model = templates.rooms[templateIndex];
    m_templateIndex = templateIndex;
    m_templateId = model.id;
    Room room{place, templateIndex, expanded(model.name, draws), expanded(model.description, draws),
              expanded(model.smell, draws)};
    if (room.name.isEmpty())
        room.name = "room";
    return room;
}

void Furnisher::stock(const Templates& templates, Room& room, random::Random& draws) {
    const RoomTemplate& model = templates.rooms[room.templateIndex];
    place(model.contents.items, room.items, draws);
    place(model.contents.npcs, room.npcs, draws);
    if (model.features.isEmpty() || !draws.chance(model.featureChance))
        return;
    QList<int> weights;
    for (const Feature& feature : model.features)
        weights << feature.weight;
    spend(weights.size());
    room.feature = static_cast<int>(tables::weightedPick(weights, draws));
    const Feature& feature = model.features[*room.feature];
    const QString text = expanded(feature.text, draws);
    room.description += text.isEmpty() || room.description.isEmpty() ? text : u' ' + text;
    if (feature.smell)
        room.smell = expanded(*feature.smell, draws);
    place(feature.contents.items, room.items, draws);
    place(feature.contents.npcs, room.npcs, draws);
}

void Furnisher::place(const QList<Entry>& entries, QList<Thing>& things, random::Random& draws) {
    for (const Entry& entry : entries) {
        spend(1);
        if (m_failure || entry.chance == 0 || (entry.chance < 100 && !draws.chance(entry.chance)))
            continue;
        qint64 count = entry.count;
        if (entry.countDice) {
            const Result<dice::Roll> roll = dice::roll(*entry.countDice, draws);
            if (!roll)
                return fail("bad-dice", roll.diagnostics.first().cause);
            spend(roll->throws.size());
            count = std::clamp<qint64>(roll->total, 0, mostCopies);
        }
        for (; count > 0; --count) {
            const QString name = expanded(entry.name, draws);
            things.append({name.isEmpty() ? "thing" : name, expanded(entry.description, draws), entry.isScenery});
        }
    }
}

QString Furnisher::expanded(const QString& text, random::Random& draws) {
    spend(text.size() + workForEach);
    if (m_failure)
        return {};
    const quint32 drawsBefore = draws.state()[3]; // The generator's counter.
    const Result<QString> result = text::expand(text, draws);
    spend(draws.state()[3] - drawsBefore);
    if (!result)
        fail("bad-dice", result.diagnostics.first().cause);
    return result.value.value_or(QString());
}

void Furnisher::spend(qint64 work) {
    if ((m_work += work) > mostWork)
        fail("limit", Tr::tr("the world would hold over %L1 characters of text; make it smaller").arg(mostWork));
}

void Furnisher::fail(const QString& id, const QString& cause) {
    if (!m_failure)
        m_failure = Diagnostic::error(id, Tr::tr("in the template \"%1\", %2").arg(m_templateId, cause),
                                      {.part = QString("$.rooms[%1]").arg(m_templateIndex)});
}

} // namespace chancery::worlds
