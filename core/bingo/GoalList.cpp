#include "core/bingo/GoalList.h"

#include <QMap>
#include <QSet>

#include <numeric>

namespace chancery::bingo {
namespace {

/// Empty unless the frame is a bundle.
QString bundleMember(const GoalList& list) {
    if (list.generator != Generator::Oot || list.frame["info"]["combined"].toString() != u"true")
        return {};
    return list.frame.contains(list.mode) ? list.mode : "normal";
}

void takeTier(GoalList& list, Json& holder, qint64 tier) {
    if (!holder.isArray() || tier > highestTier)
        return;
    for (const Json& entry : holder.items())
        list.goals.append({entry, static_cast<int>(tier)});
    holder = Json::array();
}

void takeTiers(GoalList& list) {
    Json::Array items = body(list).items();
    Json::Object members = body(list).members();
    for (qsizetype i = 0; i < items.size(); ++i)
        takeTier(list, items[i], i + list.firstTier);
    for (JsonMember& member : members) {
        if (const auto tier = arrayIndex(member.key))
            takeTier(list, member.value, *tier);
    }
    setBody(list, body(list).isArray() ? Json::array(items) : Json::object(members));
}

/// A goal before a setting leaves a null behind, so that the setting keeps its place.
void takeKeyed(GoalList& list) {
    Json::Object members = list.frame.members();
    for (JsonMember& member : members) {
        if (!isSynerGenSetting(member.key))
            list.goals.append({std::exchange(member.value, {}), noTier, member.key});
    }
    while (!members.isEmpty() && !isSynerGenSetting(members.last().key))
        members.removeLast();
    list.frame = Json::object(members);
}

Json assembleKeyed(const GoalList& list) {
    Json::Object members;
    auto goal = list.goals.begin();
    const auto addGoal = [&] {
        members.append({goal->key, goal->entry.toJson()});
        ++goal;
    };
    for (const JsonMember& member : list.frame.members()) {
        if (isSynerGenSetting(member.key))
            members.append(member);
        else if (goal != list.goals.end())
            addGoal();
    }
    while (goal != list.goals.end())
        addGoal();
    return Json::object(members);
}

Json assembleTiers(const GoalList& list) {
    QMap<int, Json::Array> tiers;
    for (const Goal& goal : list.goals) {
        if (goal.tier != noTier)
            tiers[goal.tier] << goal.entry.toJson();
    }
    if (body(list).isObject()) {
        Json filled = body(list);
        for (auto tier = tiers.cbegin(); tier != tiers.cend(); ++tier)
            filled.set(QString::number(tier.key()), Json::array(*tier));
        GoalList whole = list;
        setBody(whole, filled);
        return whole.frame;
    }
    Json::Array items = Json::Array(list.firstTier) + list.frame.items();
    for (auto tier = tiers.cbegin(); tier != tiers.cend(); ++tier) {
        items.resize(std::max<qsizetype>(items.size(), tier.key() + 1));
        items[tier.key()] = Json::array(*tier);
    }
    // Only its length tells a reader that an array begins with tier 1, so that length must be kept or avoided.
    const qsizetype pastedLength = infoOf(list.generator).tiers;
    if (list.firstTier == 1 && items.size() == pastedLength + 1 && items.first().isNull())
        items.removeFirst();
    else if (list.generator == Generator::SrlV5 && items.size() == pastedLength)
        items.append(Json());
    return Json::array(items);
}

} // namespace

Geometry GoalList::geometry() const {
    if (!takesSizes(generator) || script)
        return {};
    return {size, !freeCentre.isEmpty() && size % 2 == 1};
}

GoalList takeApart(const Json& bingoList, Generator generator, const QString& mode, Origin origin) {
    GoalList list{.generator = generator, .mode = mode, .frame = bingoList};
    if (!hasRightShape(list))
        return list;
    const bool mayBePasted =
        generator == Generator::SrlV5 || (generator == Generator::Isaac && origin == Origin::BareJson);
    list.firstTier = mayBePasted && bingoList.items().size() == infoOf(generator).tiers ? 1 : 0;
    if (list.hasTiers()) {
        takeTiers(list);
    } else if (list.shape() == Shape::Keyed) {
        takeKeyed(list);
    } else {
        for (const Json& entry : bingoList.items())
            list.goals.append({entry});
        list.frame = Json::array();
    }
    return list;
}

Json assemble(const GoalList& list) {
    if (!hasRightShape(list))
        return list.frame;
    if (list.hasTiers())
        return assembleTiers(list);
    if (list.shape() == Shape::Keyed)
        return assembleKeyed(list);
    Json::Array items;
    for (const Goal& goal : list.goals)
        items << goal.entry.toJson();
    return Json::array(items);
}

GoalList emptyList(Generator generator) {
    GoalList list{.generator = generator};
    if (list.shape() == Shape::Keyed) {
        list.frame.set("bingoTypes", Json::object());
    } else if (list.shape() == Shape::Tiered) {
        list.frame = Json::array(Json::Array(1) + Json::Array(infoOf(generator).tiers, Json::array()));
    } else if (list.shape() == Shape::Timed) {
        for (int tier = 1; tier <= infoOf(generator).tiers; ++tier)
            list.frame.set(QString::number(tier), Json::array());
        list.frame.set("rowtypes", Json::object());
    }
    return list;
}

Generator inferGenerator(const Json& bingoList) {
    using enum Generator;
    if (bingoList.contains("bingoTypes"))
        return SynerGen;
    if (bingoList.contains("rowtypes") || bingoList["info"].contains("combined"))
        return Oot;
    const QList<Goal> tiered = takeApart(bingoList, SrlV8).goals;
    const auto someGoalHas = [&tiered](const char* field) {
        return std::ranges::any_of(tiered, [field](const Goal& goal) { return goal.entry.contains(field); });
    };
    const auto isArray = [](const Json& item) { return item.isArray(); };
    if (tiered.isEmpty() && std::ranges::none_of(bingoList.items(), isArray)) {
        const auto hasGroup = [](const Json& item) { return item.contains("group"); };
        if (bingoList.isObject())
            return SynerGen;
        return std::ranges::any_of(bingoList.items(), hasGroup) ? Ladx : Simple;
    }
    if (bingoList.isObject() && someGoalHas("time"))
        return Oot;
    if (bingoList.isArray() && bingoList.items().size() <= 5)
        return Isaac;
    if (bingoList.items().size() == infoOf(SrlV5).tiers)
        return SrlV5;
    if (someGoalHas("subtypes"))
        return SrlV8Subtypes;
    return someGoalHas("child") ? SrlV8 : SrlV5;
}

const Json& body(const GoalList& list) {
    const QString member = bundleMember(list);
    return member.isEmpty() ? list.frame : list.frame[member];
}

void setBody(GoalList& list, const Json& changed) {
    if (const QString member = bundleMember(list); member.isEmpty())
        list.frame = changed;
    else
        list.frame.set(member, changed);
}

bool hasRightShape(const GoalList& list) {
    const Json& part = body(list);
    if (list.shape() == Shape::Tiered)
        return part.isArray() || part.isObject();
    return list.shape() == Shape::Flat ? part.isArray() : part.isObject();
}

bool framesTier(const GoalList& list, int tier) {
    const Json& part = body(list);
    return (part.isArray() ? part.at(tier - list.firstTier) : part[QString::number(tier)]).isArray();
}

bool isSynerGenSetting(const QString& key) {
    return key == u"bingoTypes" || key == u"maxScore";
}

void makeKeysUnique(QList<Goal>& goals) {
    QSet<QString> taken;
    QList<qsizetype> needy;
    for (qsizetype row = 0; row < goals.size(); ++row) {
        const QString& key = goals.at(row).key;
        if (key.isEmpty() || isSynerGenSetting(key) || taken.contains(key))
            needy << row;
        taken << key;
    }
    QHash<QString, int> lastNumbers;
    for (const qsizetype row : needy) {
        QString& key = goals[row].key;
        const QString stem = key.isEmpty() ? "goal" : key + u'_';
        do
            key = stem + QString::number(++lastNumbers[stem]);
        while (taken.contains(key));
        taken << key;
    }
}

std::optional<quint32> arrayIndex(const QString& key) {
    if (key.isEmpty() || !key.front().isDigit())
        return std::nullopt;
    const quint32 index = key.toUInt();
    return index != std::numeric_limits<quint32>::max() && QString::number(index) == key ? std::optional(index)
                                                                                         : std::nullopt;
}

QList<int> javaScriptOrder(const QStringList& keys) {
    QList<std::pair<quint32, int>> ranked;
    for (int i = 0; i < keys.size(); ++i)
        ranked.append({arrayIndex(keys[i]).value_or(std::numeric_limits<quint32>::max()), i});
    std::ranges::sort(ranked);
    QList<int> order;
    for (const auto& each : std::as_const(ranked))
        order << each.second;
    return order;
}

} // namespace chancery::bingo
