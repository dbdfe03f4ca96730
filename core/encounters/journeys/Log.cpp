#include "core/encounters/journeys/Log.h"

#include "core/common/JsonText.h"
#include "core/common/Tr.h"
#include "core/encounters/files/JsonList.h"

namespace chancery::encounters {
namespace {

constexpr auto logFormat = "chancery-journey-log";
constexpr int logVersion = 1;

Json numberOrText(const QString& text) {
    if (const qint64 number = text.toLongLong(); QString::number(number) == text)
        return number;
    return text.isEmpty() ? Json() : Json(text);
}

Json withoutMembers(Json object, const QStringList& known) {
    for (const QString& key : known)
        object.remove(key);
    return object.members().isEmpty() ? Json() : object;
}

Json withMembers(Json object, const Json& more) {
    for (const JsonMember& member : more.members())
        object.set(member.key, member.value);
    return object;
}

int countIn(const Json& value, int otherwise) {
    constexpr qint64 greatest = 1'000'000'000;
    return static_cast<int>(std::clamp<qint64>(value.toInteger(otherwise), 0, greatest));
}

Meeting meetingOf(const Json& json) {
    Meeting meeting{{countIn(json["roll"], 0)},   json["name"].toString(),  json["text"].toString(),
                    memberText(json["quantity"]), json["notes"].toString(), json["uniques"].toStringList()};
    for (const Json& further : json["then"].items())
        meeting.throws << countIn(further, 0);
    return meeting;
}

Watch watchOf(const Json& json) {
    return {countIn(json["day"], 1),
            json["watch"].toString(),
            json["location"].toString(),
            json["encounter"].isObject() ? std::optional(meetingOf(json["encounter"])) : std::nullopt,
            json["nothingLeft"].toBool(),
            json["struck"].toBool(),
            countIn(json["rerolls"], 0),
            withoutMembers(json, {"day", "watch", "location", "encounter", "nothingLeft", "struck", "rerolls"})};
}

Journey journeyOf(const Json& json) {
    Journey journey{.seed = memberText(json["seed"]),
                    .conditions = json["conditions"].toStringList(),
                    .unknown = withoutMembers(json, {"seed", "conditions", "watches"})};
    for (const Json& watch : json["watches"].items())
        journey.watches << watchOf(watch);
    return journey;
}

bool isText(const Json& value) {
    return value.isString();
}

bool isCount(const Json& value) {
    return value.isInteger();
}

bool isTick(const Json& value) {
    return value.isBool();
}

bool isRecord(const Json& value) {
    return value.isObject();
}

template <bool (*isItem)(const Json&)>
bool isArrayOf(const Json& value) {
    return value.isArray() && std::ranges::all_of(value.items(), isItem);
}

/// Finds the first member of the wrong kind, which would be read as missing, and then lost by the next save.
class LogChecker {
public:
    explicit LogChecker(const Json& root) {
        expect(root, "$", {"route", "journeys"}, isArrayOf<isRecord>);
        expect(root, "$", {"watches"}, isArrayOf<isText>);
        expect(root, "$", {"check"}, isText);
        for (qsizetype i = 0; const Json& leg : root["route"].items())
            expect(leg, QString("$.route[%1]").arg(i++), {"location"}, isText);
        for (qsizetype i = 0; const Json& journey : root["journeys"].items())
            checkJourney(journey, QString("$.journeys[%1]").arg(i++));
    }

    /// Its JSON path; empty if there is none.
    const QString& faultyMember() const { return m_faulty; }

private:
    void checkJourney(const Json& journey, const QString& path) {
        expect(journey, path, {"conditions"}, isArrayOf<isText>);
        expect(journey, path, {"watches"}, isArrayOf<isRecord>);
        for (qsizetype i = 0; const Json& watch : journey["watches"].items())
            checkWatch(watch, path + QString(".watches[%1]").arg(i++));
    }

    void checkWatch(const Json& watch, const QString& path) {
        expect(watch, path, {"day", "rerolls"}, isCount);
        expect(watch, path, {"watch", "location"}, isText);
        expect(watch, path, {"nothingLeft", "struck"}, isTick);
        expect(watch, path, {"encounter"}, isRecord);

        const Json& meeting = watch["encounter"];
        const QString inMeeting = path + ".encounter";
        expect(meeting, inMeeting, {"roll"}, isCount);
        expect(meeting, inMeeting, {"name", "text", "notes"}, isText);
        expect(meeting, inMeeting, {"uniques"}, isArrayOf<isText>);
        expect(meeting, inMeeting, {"then"}, isArrayOf<isCount>);
    }

    void expect(const Json& object, const QString& path, std::initializer_list<const char*> keys,
                bool (*fits)(const Json&)) {
        for (const char* key : keys) {
            if (m_faulty.isEmpty() && !object[key].isNull() && !fits(object[key]))
                m_faulty = path + u'.' + key;
        }
    }

    QString m_faulty;
};

} // namespace

QStringList uniquesMet(const Log& log) {
    QStringList names;
    for (const Journey& journey : log.journeys) {
        for (const Watch& watch : journey.watches) {
            if (watch.meeting && !watch.isStruck)
                names << watch.meeting->uniques;
        }
    }
    names.removeDuplicates();
    return names;
}

Json meetingJson(const Meeting& meeting) {
    Json json = Json::object({{"roll", meeting.throws.value(0)},
                              {"name", meeting.name},
                              {"quantity", numberOrText(meeting.quantity)},
                              {"text", meeting.text}});
    if (!meeting.notes.isEmpty())
        json.set("notes", meeting.notes);
    if (!meeting.uniques.isEmpty())
        json.set("uniques", meeting.uniques);
    if (meeting.throws.size() > 1)
        json.set("then", Json::array({meeting.throws.begin() + 1, meeting.throws.end()}));
    return json;
}

Json watchJson(const Watch& watch) {
    Json json = Json::object({{"day", watch.day},
                              {"watch", watch.name},
                              {"location", watch.location},
                              {"encounter", watch.meeting ? meetingJson(*watch.meeting) : Json()}});
    if (watch.hadNothingLeft)
        json.set("nothingLeft", true);
    if (watch.isStruck)
        json.set("struck", true);
    if (watch.rerolls > 0)
        json.set("rerolls", watch.rerolls);
    return withMembers(json, watch.unknown);
}

Json logJson(const Log& log) {
    Json route = Json::array();
    for (const Leg& leg : log.plan.route)
        route.append(Json::object({{"location", leg.location}, {"days", numberOrText(leg.days)}}));

    Json journeys = Json::array();
    for (const Journey& journey : log.journeys) {
        Json watches = Json::array();
        for (const Watch& watch : journey.watches)
            watches.append(watchJson(watch));
        journeys.append(withMembers(
            Json::object({{"seed", journey.seed}, {"conditions", journey.conditions}, {"watches", watches}}),
            journey.unknown));
    }
    return withMembers(Json::object({{"format", logFormat},
                                     {"version", logVersion},
                                     {"route", route},
                                     {"watches", log.plan.watches},
                                     {"check", log.plan.check},
                                     {"journeys", journeys}}),
                       log.unknown);
}

Result<Log> logFromJson(const Json& root, const QString& file) {
    if (const std::optional<Diagnostic> error = checkFormatVersion(root, logFormat, logVersion, file))
        return *error;
    if (const LogChecker checker(root); !checker.faultyMember().isEmpty())
        return Diagnostic::error(
            "bad-log",
            Tr::tr("this value is of the wrong kind, such as text in place of a number or an array; "
                   "mend the file, or move it out of the folder"),
            {.file = file, .part = checker.faultyMember()});

    Log log{.plan = {.watches = root["watches"].toStringList(), .check = root["check"].toString()},
            .unknown = withoutMembers(root, {"format", "version", "route", "watches", "check", "journeys"})};
    for (const Json& leg : root["route"].items())
        log.plan.route.append({leg["location"].toString(), memberText(leg["days"])});
    for (const Json& journey : root["journeys"].items())
        log.journeys << journeyOf(journey);
    return log;
}

} // namespace chancery::encounters
