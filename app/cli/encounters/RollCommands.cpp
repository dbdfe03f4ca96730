#include "app/cli/encounters/RollCommands.h"

#include "app/cli/TextTable.h"
#include "app/cli/encounters/OpenTables.h"
#include "core/common/Tr.h"
#include "core/encounters/files/CampaignFiles.h"
#include "core/encounters/journeys/Journeys.h"
#include "core/encounters/journeys/LogText.h"
#include "core/encounters/journeys/Roller.h"

namespace chancery::cli {
namespace {

using namespace encounters;

Status rollEncounters(Invocation& call) {
    if (!call.isSet("at"))
        throw UsageError{Tr::tr("say where to roll with --at LOCATION")};
    const qint64 times = call.integer("times", 1, 100'000).value_or(1);
    const Result<OpenTables> open = openTables(call);
    if (!open)
        return call.fail(open.diagnostics);
    call.report(open.diagnostics);
    const TableSet chosen = open->chosen();
    if (Diagnostics problems = chosen.problems(); !problems.isEmpty()) {
        problems.first().severity = Diagnostic::Severity::Error;
        return call.fail(problems);
    }

    const EncounterRoller roller(open->sets.first());
    const Table& table = chosen.tables.first();
    const QString seed = call.seed();
    Streams streams(seed);
    Met met;
    Diagnostics problems;
    TextTable text("r");
    Json rolls = Json::array();
    for (qint64 i = 0; i < times; ++i) {
        const Result<Meeting> meeting = roller.roll(table.location, streams, met);
        if (!meeting) {
            problems << meeting.diagnostics;
            break;
        }
        addDistinct(problems, meeting.diagnostics);
        if (call.wantsJson())
            rolls.append(meetingJson(*meeting));
        else
            text.addRow({throwsText(*meeting), shownName(meeting->text),
                         meeting->quantity.isEmpty() ? QString() : "× " + meeting->quantity,
                         meeting->notes.simplified()});
    }
    call.print(Tr::tr("%1 on %2, seed %3").arg(chosen.title(table), table.die.name, seed) + u'\n' +
               text.toString("  "));
    call.printJson(Json::object({{"seed", seed}, {"rolls", rolls}}));
    call.report(problems);
    return hasErrors(problems) ? Status::BadInput : Status::Done;
}

/// The lines are numbered on from `line`.
QString journeyText(const Journey& journey, qsizetype& line) {
    TextTable text("rr");
    text.addRow({Tr::tr("Line"), Tr::tr("Day"), Tr::tr("Watch"), Tr::tr("Location"), Tr::tr("Encounter")});
    for (const Watch& watch : journey.watches) {
        const QString notes = watch.meeting.value_or(Meeting()).notes.simplified();
        const QString outcome = outcomeText(watch) + (notes.isEmpty() ? notes : " — " + notes);
        text.addRow({QString::number(++line), QString::number(watch.day), shownName(watch.name),
                     shownName(watch.location), watch.isStruck ? Tr::tr("(struck) %1").arg(outcome) : outcome});
    }
    return Tr::tr("%1, seed %2").arg(routeText(journey), journey.seed) + u'\n' + text.toString("  ");
}

qsizetype linesOf(const Log& log) {
    qsizetype lines = 0;
    for (const Journey& journey : log.journeys)
        lines += journey.watches.size();
    return lines;
}

Status saveLog(const Invocation& call, const OpenedCampaign& source, const Log& log) {
    if (source.isImport)
        return call.fail({importIsNeverChanged(call.arguments().first())});
    return call.write(OutputFiles{logFile(log, source.folder)}, {});
}

/// Without `--route`, the options change the plan that was saved with the campaign.
JourneyPlan planOf(const Invocation& call, const OpenCatalog& open) {
    JourneyPlan plan = call.isSet("route") ? JourneyPlan() : open.source.campaign.log.plan;
    for (const QString& leg : call.values("route"))
        plan.route << parseLeg(leg, open.catalog);
    if (plan.route.isEmpty())
        throw UsageError{Tr::tr("say where to go with --route LOCATION:DAYS")};

    if (call.isSet("watches"))
        plan.watches = splitTypedTags(call.values("watches").join(u','), declaredKeys(open.source.campaign));
    plan.check = call.value("check", plan.check);
    return plan;
}

Status runJourney(Invocation& call) {
    if (const Result<EncounterCheck> check = EncounterCheck::parse(call.value("check", "1-in-6")); !check)
        throw UsageError{check.diagnostics.first().cause};
    const Result<OpenCatalog> open = openCatalog(call);
    if (!open)
        return call.fail(open.diagnostics);
    call.report(open.diagnostics);

    Log log = call.isSet("log") ? open->source.campaign.log : Log();
    log.plan = planOf(call, *open);
    const Result<Journey> journey =
        rollJourney(open->catalog, log.plan, {call.values("when"), open->layout, uniquesMet(log)}, call.seed());
    if (!journey)
        return call.fail(journey.diagnostics);

    qsizetype line = linesOf(log);
    log.journeys << *journey;
    if (const Status status = call.isSet("log") ? saveLog(call, open->source, log) : Status::Done;
        status != Status::Done)
        return status;

    Json watches = Json::array();
    for (const Watch& watch : journey->watches)
        watches.append(watchJson(watch));
    call.report(journey.diagnostics);
    call.print(call.isSet("markdown") ? journeyMarkdown(*journey) : journeyText(*journey, line));
    call.printJson(Json::object({{"seed", journey->seed}, {"watches", watches}}));
    return Status::Done;
}

Diagnostics changeLine(const Invocation& call, const QString& option, const OpenCatalog& open, Log& log) {
    if (linesOf(log) == 0)
        return {
            Diagnostic::error("empty-log", Tr::tr("the log is empty; add to it with \"encounters journey --log\""))};

    qsizetype line = *call.integer(option, 1, linesOf(log)) - 1;
    qsizetype journey = 0;
    while (line >= log.journeys.at(journey).watches.size())
        line -= log.journeys.at(journey++).watches.size();

    const Result<Watch> watch = option == u"reroll" ? rerolledWatch(open.catalog, open.layout, log, journey, line)
                                                    : watchWithStrikeToggled(log, journey, line);
    if (watch)
        log.journeys[journey].watches[line] = *watch;
    return watch.diagnostics;
}

Status showLog(Invocation& call) {
    const Result<OpenCatalog> open = openCatalog(call);
    if (!open)
        return call.fail(open.diagnostics);

    Log log = open->source.campaign.log;
    Diagnostics problems;
    for (const QString option : {"strike", "reroll"}) {
        if (call.isSet(option))
            problems << changeLine(call, option, *open, log);
    }
    if (hasErrors(problems))
        return call.fail(problems);
    if (call.isSet("clear"))
        log.journeys.clear();
    const bool isChanged = log != open->source.campaign.log;
    if (const Status status = isChanged ? saveLog(call, open->source, log) : Status::Done; status != Status::Done)
        return status;

    QStringList parts;
    for (qsizetype line = 0; const Journey& journey : std::as_const(log.journeys))
        parts << journeyText(journey, line);
    if (const QStringList met = uniquesMet(log); !met.isEmpty())
        parts << Tr::tr("Met, and not to come again: %1").arg(shownName(met.join("; ")));
    if (parts.isEmpty())
        parts << Tr::tr("The log is empty.");
    call.report(problems);
    call.print(call.isSet("markdown") ? logMarkdown(log) : parts.join(u'\n'));
    call.printJson(Json::object({{"journeys", logJson(log)["journeys"]}, {"met", uniquesMet(log)}}));
    return Status::Done;
}

} // namespace

QList<Command> encounterRollCommands() {
    const Option markdown{{"markdown"}, {}, Tr::tr("Print Markdown, for your notes")};
    const QList<Option> ofJourney{
        {{"route"}, "LOCATION[:DAYS]", Tr::tr("A stay; may be repeated. Unless given, the campaign's saved plan")},
        {{"watches"}, "NAMES", Tr::tr("The watches of a day, with commas between. A tag's name makes it active")},
        {{"check"}, "ODDS", Tr::tr("1-in-6 unless given, or a percentage. A location's own check wins")},
        {{"log"}, {}, Tr::tr("Add it to the campaign's log, and leave out the unique encounters met there")},
        markdown,
        seedOption(),
        whenOption()};
    const QList<Option> ofLog{{{"reroll"}, "LINE", Tr::tr("Roll another encounter for this line")},
                              {{"strike"}, "LINE", Tr::tr("Strike this line, or restore it")},
                              {{"clear"}, {}, Tr::tr("Delete every journey from the log")},
                              markdown};
    return {{.verb = "roll",
             .summary = Tr::tr("Roll an encounter and its quantity"),
             .arguments = "DIR|FILE",
             .options = tableOptions() + QList<Option>{{{"times"}, "N", Tr::tr("How many to roll")}, seedOption()},
             .examples = {"my-campaign --at \"Old Wood\" --when Night --times 3"},
             .run = rollEncounters},
            {.verb = "journey",
             .summary = Tr::tr("Check for an encounter in each watch of a route"),
             .arguments = "DIR|FILE",
             .options = ofJourney + catalogOptions(),
             .examples = {"my-campaign --route \"Old Wood:2\" --route \"Forest Road\" --watches Day,Night",
                          "monsters.csv --route Forest:3 --where \"CR <= 3\" --check 2-in-6 --markdown"},
             .run = runJourney},
            {.verb = "log",
             .summary = Tr::tr("Print the campaign's log of journeys, or change a line of it"),
             .arguments = "DIR",
             .options = ofLog + catalogOptions(),
             .examples = {"my-campaign --markdown", "my-campaign --reroll 4"},
             .run = showLog}};
}

} // namespace chancery::cli
