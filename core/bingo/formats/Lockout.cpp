#include "core/bingo/Ranges.h"
#include "core/bingo/formats/Readers.h"
#include "core/bingo/formats/SheetColumns.h"
#include "core/bingo/statistics/Statistics.h"
#include "core/common/JsonText.h"
#include "core/common/Tr.h"

#include <QRegularExpression>

namespace chancery::bingo {
namespace {

constexpr int lockoutSchema = 3;
constexpr auto lockoutSite = "Lockout.live";
/// Goes before a key of an objective that means something else in a goal.
constexpr QStringView keptPrefix = u"lockout:";

Goal lockoutGoal(const Json& objective) {
    Goal goal{Json::object({{"name", objective.isObject() ? objective["goal"] : objective}})};
    for (const JsonMember& member : objective.members()) {
        if (member.key == u"disabled" && member.value.toBool())
            goal.isDisabled = true;
        else if (member.key == u"tag" && !member.value.toString().isEmpty())
            goal.entry.set("group", member.value);
        else if (member.key == u"name" || member.key == u"group")
            goal.entry.set(keptPrefix.toString() + member.key, member.value);
        else if (member.key != u"goal")
            goal.entry.set(member.key, member.value);
    }
    return goal;
}

QStringList ignoredFeatures(const Json& root) {
    const auto someHave = [&root](auto test) { return std::ranges::any_of(root["objectives"].items(), test); };
    const auto isFilled = [](const JsonMember& limits) { return !limits.value.members().isEmpty(); };
    QStringList features;
    if (std::ranges::any_of(root["limits"].members(), isFilled))
        features << "limits";
    if (someHave([](const Json& objective) { return !objective["weighting"].isNull(); }))
        features << "weighting";
    if (someHave([](const Json& objective) { return !objective["progression"].items().isEmpty(); }))
        features << "progression";
    return features;
}

QString snakeCase(const QString& text) {
    static const QRegularExpression wordStart(R"((?<=\p{Ll})(?=\p{Lu}))");
    static const QRegularExpression others(R"([^\p{L}\p{N}]+)");
    return QString(text).replace(wordStart, " ").toLower().split(others, Qt::SkipEmptyParts).join(u'_');
}

void addMissing(Json& object, const Json::Object& defaults) {
    for (const JsonMember& member : defaults) {
        if (!object.contains(member.key))
            object.set(member.key, member.value);
    }
}

const Json::Object& requiredOfAnObjective() {
    static const Json::Object required{{rangeKey, Json::array()},
                                       {"board_categories", Json::array()},
                                       {"line_categories", Json::array()},
                                       {"icons", Json::array()},
                                       {"progression", QStringList{"e", "m", "l", "n"}}};
    return required;
}

class LockoutWriter {
public:
    explicit LockoutWriter(const GoalList& list)
        : m_list(list), m_fields(list), m_isOlder(list.lockout["schema_version"].toInteger() < lockoutSchema),
          m_tags(list.lockout["tag_names"].toStringList()), m_limits(list.lockout["limits"]) {}

    Result<QByteArray> write() {
        if (m_isOlder)
            addMissing(m_limits, {{"board", Json::object()}, {"line", Json::object()}});
        Json objectives = Json::array();
        for (const Goal& goal : m_list.goals) {
            if (!goal.entry.isNull())
                objectives.append(objectiveOf(goal));
        }

        Json set = header();
        set.set("objectives", objectives);
        constexpr qsizetype mostTags = 150;
        if (m_tags.size() > mostTags)
            refuse(Tr::tr("Lockout.live takes at most %1 tags").arg(mostTags));
        return {indentedJson(set), m_fields.losses(lockoutSite) + m_warnings};
    }

private:
    void refuse(const QString& cause) { m_warnings << Diagnostic::warning("site-refuses", cause); }

    void checkLength(const QString& text, qsizetype most) {
        if (codePoints(text) > most)
            refuse(Tr::tr("\"%1\" is written whole, but Lockout.live takes at most %2 characters here")
                       .arg(excerpt(text, 300), QString::number(most)));
    }

    Json header() {
        const QString title = m_list.shownTitle();
        Json set = Json::object();
        if (m_isOlder)
            set = Json::object({{"schema_version", lockoutSchema},
                                {"schema_mode", "relaxed"},
                                {"game_name", title},
                                {"set_name", "Default"},
                                {"tag_names", Json::array()}});
        for (const JsonMember& member : m_list.lockout.members()) {
            if (member.key != u"schema_version" || !m_isOlder)
                set.set(member.key, member.value);
        }

        set.set("game_name", title);
        if (m_tags != set["tag_names"].toStringList())
            set.set("tag_names", m_tags);
        if (!m_limits.isNull())
            set.set("limits", m_limits);
        checkLength(title, 50);
        checkLength(set["set_name"].toString(), 30);
        return set;
    }

    Json objectiveOf(const Goal& goal) {
        const auto hasRequired = [&goal](const JsonMember& member) {
            return member.key != rangeKey && goal.entry.contains(member.key);
        };
        const bool isFromSite = m_list.lockout.isObject() && std::ranges::any_of(requiredOfAnObjective(), hasRequired);
        Json objective = isFromSite ? keptObjective(goal) : newObjective(goal);
        if (m_isOlder || !isFromSite)
            addMissing(objective, requiredOfAnObjective());
        if (goal.isDisabled)
            objective.set("disabled", true);
        if (m_list.hasTiers() && goal.tier != noTier)
            m_fields.lose("tier");

        declare("board", objective["board_categories"]);
        declare("line", objective["line_categories"]);
        checkGoal(objective);
        return objective;
    }

    Json keptObjective(const Goal& goal) {
        const Column& name = generatorColumns(m_list.generator).first();
        Json objective = Json::object({{"goal", cellText(goal, name)}});
        for (const JsonMember& member : goal.entry.members()) {
            if (member.key.startsWith(keptPrefix))
                objective.set(member.key.mid(keptPrefix.size()), member.value);
            else if (member.key != name.key && member.key != u"group")
                objective.set(member.key, member.value);
        }
        setTag(objective, goal.entry["group"]);
        return objective;
    }

    Json newObjective(const Goal& goal) {
        constexpr qsizetype mostCategories = 4;
        m_fields.start(goal);
        Json objective = Json::object({{"goal", m_fields.takeName()}});
        addMissing(objective, requiredOfAnObjective());
        if (!rangeOf(goal).isEmpty() && hasPlaceholder(goal, m_list.generator))
            objective.set(rangeKey, m_fields.take({rangeKey}));

        const QStringList types = m_fields.takeNames(QStringList{"line_categories"} + headingsOfField(Field::Types));
        objective.set("line_categories", types.mid(0, mostCategories));
        if (types.size() > mostCategories)
            m_fields.lose(Tr::tr("types after the fourth"));
        for (const char* key : {"board_categories", "icons", "progression"}) {
            if (const QStringList names = m_fields.takeNames({key}); !names.isEmpty())
                objective.set(key, names);
        }

        if (const Json tooltip = m_fields.take({"tooltip", "description"}); !tooltip.isNull())
            objective.set("tooltip", plainText(tooltip));
        for (const char* key : {"weighting", "individual_limit", "progressive_ranges"}) {
            if (const Json value = m_fields.take({key}); !value.isNull())
                objective.set(key, value.isString()
                                       ? parseJson(value.toString().toLower().toUtf8()).value.value_or(value)
                                       : value);
        }
        setTag(objective, m_fields.take(headingsOfField(Field::Group)));
        return objective;
    }

    void setTag(Json& objective, const Json& group) {
        const QString written = group.isNull() ? QString() : plainText(group);
        const QString tag = m_tags.contains(written) ? written : snakeCase(written);
        if (tag.isEmpty())
            return;
        objective.set("tag", tag);
        if (!m_tags.contains(tag)) {
            m_tags << tag;
            checkLength(tag, 20);
        }
    }

    /// A limit is a share of the board or the line, so 100 is none.
    void declare(const char* kind, const Json& categories) {
        for (const QString& category : categories.toStringList()) {
            if (m_limits[kind].contains(category))
                continue;
            Json limits = m_limits[kind];
            limits.set(category, 100);
            m_limits.set(kind, limits);
        }
    }

    void checkGoal(const Json& objective) {
        constexpr qsizetype mostNumbers = 12;
        const QString name = objective["goal"].toString();
        checkLength(name, 60);

        const Json::Array& range = objective[rangeKey].items();
        bool isRising = range.size() <= mostNumbers;
        for (qsizetype i = 0; i < range.size(); ++i)
            isRising &= range[i].toInteger() > range.value(i - 1).toInteger();
        if (hasPlaceholder(name) && (range.isEmpty() || !isRising || name.count("{{X}}") > 1))
            refuse(
                Tr::tr("Lockout.live refuses \"%1\": it takes one {{X}}, and a range of 1 to 12 rising whole numbers "
                       "above 0")
                    .arg(excerpt(name, 300)));
    }

    const GoalList& m_list;
    FieldTaker m_fields;
    bool m_isOlder; ///< Or from elsewhere: it lacks keys that the site requires.
    QStringList m_tags;
    Json m_limits;
    Diagnostics m_warnings;
};

} // namespace

bool isLockoutSet(const Json& root) {
    return root["objectives"].isArray();
}

Result<GoalList> lockoutList(const Json& root) {
    GoalList list;
    for (const Json& objective : root["objectives"].items())
        list.goals << lockoutGoal(objective);
    const auto isTaggedInPlay = [](const Goal& goal) { return !goal.isDisabled && goal.entry.contains("group"); };
    list.generator = std::ranges::any_of(list.goals, isTaggedInPlay) ? Generator::Ladx : Generator::Simple;
    list.title = root["game_name"].toString(root["game"].toString());
    list.lockout = root;
    list.lockout.remove("objectives");

    Diagnostics warnings{Diagnostic::warning(
        "other-site",
        Tr::tr("this is a list for %1, whose own generator deals other boards than these").arg(lockoutSite))};
    if (root["schema_version"].toInteger() != lockoutSchema)
        warnings << Diagnostic::warning("other-schema",
                                        Tr::tr("the set's schema_version is not 3; it was read as if it were"));
    if (const QStringList ignored = ignoredFeatures(root); !ignored.isEmpty())
        warnings << Diagnostic::warning(
            "ignored-by-boards", Tr::tr("these are kept, but boards here ignore them: %1").arg(ignored.join(", ")));
    return {list, warnings};
}

Result<QByteArray> writeLockout(const GoalList& list) {
    return LockoutWriter(list).write();
}

} // namespace chancery::bingo
