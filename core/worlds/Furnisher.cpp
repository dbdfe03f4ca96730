#include "core/worlds/Furnisher.h"

#include "core/common/Tr.h"
#include "core/dice/Roller.h"
#include "core/tables/Expander.h"

namespace chancery::worlds {
namespace {

/// Bounds a world's memory and time: characters of template text, with a charge for each text, entry and die thrown.
constexpr qint64 mostWork = 40'000'000;
constexpr qint64 workForEach = 20;

/// A kept choice may bring a line break, which no name can have.
QString nameFrom(QString text, const char* otherwise) {
    return text.isEmpty() ? QString(otherwise) : std::move(text.replace(u'\n', u' '));
}

} // namespace

random::Random stream(QStringView purpose, Place place, const QString& seed) {
    return random::Random(
        QString(purpose.toString() + u':' + QString::number(place.x) + u':' + QString::number(place.y) + u':' + seed));
}

qint64 tierGap(const RoomTemplate& room, const QList<int>& thresholds, Place place) {
    if (!room.difficulty)
        return 0;

    const auto tier =
        std::ranges::upper_bound(thresholds, std::abs(place.x) + std::abs(place.y)) - thresholds.begin() - 1;
    return std::abs(*room.difficulty - tier);
}

std::optional<int> chooseTemplate(const Templates& templates, const QList<int>& thresholds, Place place,
                                  const QList<int>& beside, random::Random& draws, const TemplateFilter& admits) {
    QList<int> candidates;
    QList<qint64> scores;
    qint64 smallestGap = std::numeric_limits<qint64>::max();
    for (int index = 0; index < templates.rooms.size(); ++index) {
        const RoomTemplate& room = templates.rooms[index];
        int score = room.weight;
        for (const int other : beside)
            score *= templates.affinity(other, index);
        const qint64 gap = tierGap(room, thresholds, place);
        if (score == 0 || gap > smallestGap || (admits && !admits(room)))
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
    world.language = templates.language;
    return world;
}

void Furnisher::furnish(const Templates& templates, int templateIndex, Room& room, const Allowance& allowance) {
    random::Random draws = stream(u"room", room.place, m_seed);
    describe(templates, templateIndex, room, draws);
    stock(templates, room, draws, allowance);
}

void Furnisher::describe(const Templates& templates, int templateIndex, Room& room, random::Random& draws) {
    const RoomTemplate& model = templates.rooms[templateIndex];
    m_templateIndex = templateIndex;
    m_templateId = model.id;
    m_scope = {templates.language};

    room.templateIndex = templateIndex;
    room.name = nameFrom(expanded(model.name, templates, draws), "room");
    room.description = expanded(model.description, templates, draws);
    room.smell = expanded(model.smell, templates, draws);
}

void Furnisher::stock(const Templates& templates, Room& room, random::Random& draws, const Allowance& allowance) {
    room.feature.reset();
    room.items.clear();
    room.npcs.clear();
    room.rarities.clear();

    const RoomTemplate& model = templates.rooms[room.templateIndex];
    const Task task{templates, room, draws, allowance};
    place(model.contents, task);
    addFeature(model, task);
    addEncounter(model, task);
}

void Furnisher::addFeature(const RoomTemplate& model, const Task& task) {
    std::optional<int> chosen = task.allowance.feature;
    if (!chosen && !model.features.isEmpty() && task.draws.chance(model.featureChance)) {
        QList<int> weights;
        for (const Feature& feature : model.features)
            weights << feature.weight;
        spend(weights.size());
        chosen = static_cast<int>(tables::weightedPick(weights, task.draws));
    }
    if (!chosen || task.allowance.bars(model.features[*chosen].rarity))
        return;

    const Feature& feature = model.features[*chosen];
    Room& room = task.room;
    room.feature = chosen;
    if (!feature.rarity.id.isEmpty())
        room.rarities << feature.rarity.id;
    const QString text = expanded(feature.text, task.templates, task.draws);
    room.description += text.isEmpty() || room.description.isEmpty() ? text : u' ' + text;
    if (feature.smell)
        room.smell = expanded(*feature.smell, task.templates, task.draws);
    place(feature.contents, task);
}

/// From a stream of its own, so that stocking a template changes nothing else.
void Furnisher::addEncounter(const RoomTemplate& model, const Task& task) {
    if (!model.encounters)
        return;

    random::Random draws = stream(u"encounter", task.room.place, m_seed);
    const tables::Table& table = task.templates.book.tables()[*model.encounters];
    spend(table.weights.size() / workForEach);
    if (m_failure || !draws.chance(model.encounterChance) || !table.canBeRolled())
        return;

    const Entry& met = task.templates.encounters[*model.encounters][tables::weightedPick(table.weights, draws)];
    if (!met.name.source().isEmpty())
        place(met, task.room.npcs, {task.templates, task.room, draws, task.allowance});
}

void Furnisher::place(const Contents& contents, const Task& task) {
    for (const Entry& entry : contents.items)
        place(entry, task.room.items, task);
    for (const Entry& entry : contents.npcs)
        place(entry, task.room.npcs, task);
}

void Furnisher::place(const Entry& entry, QList<Thing>& things, const Task& task) {
    spend(1);
    const Rarity& rarity = entry.rarity;
    const bool isForced = rarity.isRequired && task.allowance.forced.contains(rarity.id);
    const bool isDrawn = entry.chance == 100 || (entry.chance > 0 && task.draws.chance(entry.chance));
    if (m_failure || (!isDrawn && !isForced))
        return;

    const qint64 count =
        std::clamp<qint64>(countOf(entry, task.draws), isForced ? 1 : 0, rarity.isUnique ? 1 : mostCopies);
    for (qint64 copy = 0; copy < count; ++copy) {
        // One that is barred makes its draws too, so that the rest of the room stays as it was.
        const Thing thing{nameFrom(expanded(entry.name, task.templates, task.draws), "thing"),
                          expanded(entry.description, task.templates, task.draws), entry.isScenery,
                          entry.plural.source().isEmpty() ? QString()
                                                          : expanded(entry.plural, task.templates, task.draws)};
        if (task.allowance.bars(rarity) || (rarity.isUnique && task.room.rarities.contains(rarity.id)))
            continue;

        things << thing;
        if (copy == 0 && !rarity.id.isEmpty())
            task.room.rarities << rarity.id;
    }
}

qint64 Furnisher::countOf(const Entry& entry, random::Random& draws) {
    if (!entry.countDice)
        return entry.count;

    const Result<dice::Roll> roll = dice::roll(*entry.countDice, draws);
    if (!roll) {
        fail("bad-dice", roll.diagnostics.first().cause);
        return 0;
    }
    spend(roll->throws.size());
    return roll->total;
}

QString Furnisher::expanded(const text::Template& text, const Templates& templates, random::Random& draws) {
    spend(text.source().size() + workForEach);
    if (m_failure)
        return {};
    if (text.isPlain())
        return text.source();

    const quint32 drawsBefore = draws.state()[3]; // The generator's counter.
    const Result<QString> result = tables::expand(text, templates.book, draws, {}, &m_scope);
    spend(draws.state()[3] - drawsBefore);
    if (!result) {
        const Diagnostic error = firstError(result.diagnostics);
        fail(error.id == u"bad-directive" ? "bad-dice" : error.id, error.cause);
        return {};
    }

    spend(std::max<qint64>(0, result->size() - text.source().size()));
    if (m_warnings.isEmpty() && !result.diagnostics.isEmpty()) {
        m_warnings << result.diagnostics.first();
        m_warnings.first().where.part = QString("$.rooms[%1]").arg(m_templateIndex);
    }
    return *result;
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
