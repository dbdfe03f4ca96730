#include "core/bingo/formats/Readers.h"
#include "core/bingo/formats/SheetColumns.h"
#include "core/common/JsonText.h"
#include "core/common/Tr.h"

namespace chancery::bingo {
namespace {

/// The site's own schema has objects with a name, and its dialog strings.
Json categoryNames(const Json& categories) {
    Json names = Json::array();
    for (const Json& category : categories.isArray() ? categories.items() : Json::Array{categories})
        names.append(category.contains("name") ? category["name"] : category);
    return names;
}

std::optional<int> tierOf(const Json& difficulty) {
    const qint64 tier = (difficulty.isString() ? numberOrText(difficulty.toString()) : difficulty).toInteger(noTier);
    return tier >= 0 && tier <= highestTier ? std::optional(static_cast<int>(tier)) : std::nullopt;
}

Goal playBingoGoal(const Json& item) {
    Goal goal{Json::object({{"name", item.isObject() ? item["goal"] : item}})};
    for (const JsonMember& member : item.members()) {
        const bool isSitesOwn =
            member.key == u"categories" || member.key == u"description" || member.key == u"difficulty";
        if (member.key == u"goal" || (isSitesOwn && member.value.isNull()))
            continue;
        if (member.key == u"categories")
            goal.entry.set("types", categoryNames(member.value));
        else if (member.key == u"difficulty" && tierOf(member.value))
            goal.tier = *tierOf(member.value);
        else
            goal.entry.set(member.key, member.value);
    }
    return goal;
}

} // namespace

bool isPlayBingoList(const Json& root) {
    const auto has = [&root](const char* key) {
        return std::ranges::any_of(root.items(), [key](const Json& item) { return item.contains(key); });
    };
    return has("goal") && !has("name");
}

Result<GoalList> playBingoList(const Json& root, const ReadOptions& options) {
    QList<Goal> goals;
    for (const Json& item : root.items())
        goals << playBingoGoal(item);
    Result<GoalList> list = listByTiers(goals, options);
    list.diagnostics.prepend(Diagnostic::warning(
        "other-site",
        Tr::tr("this is a list for %1, whose own generator deals other boards than these").arg("PlayBingo")));
    return list;
}

Result<QByteArray> writePlayBingo(const GoalList& whole) {
    const Result<GoalList> list = asPlainList(whole);
    if (!list)
        return list.diagnostics;

    FieldTaker fields(*list);
    Json items = Json::array();
    for (const Goal& goal : list->goals) {
        if (goal.entry.isNull())
            continue;
        fields.start(goal);
        Json item = Json::object({{"goal", fields.takeName()}});
        if (const Json description = fields.take({"description"}); !description.isNull())
            item.set("description", plainText(description));
        if (const QStringList types = fields.takeNames(headingsOfField(Field::Types)); !types.isEmpty())
            item.set("categories", types);

        const Json difficulty = list->hasTiers() && goal.tier != noTier ? Json(goal.tier) : fields.take({"difficulty"});
        if (const std::optional<int> tier = tierOf(difficulty))
            item.set("difficulty", *tier);
        else if (!difficulty.isNull())
            fields.lose("difficulty");
        items.append(item);
    }
    return {indentedJson(items), list.diagnostics + fields.losses("PlayBingo")};
}

} // namespace chancery::bingo
