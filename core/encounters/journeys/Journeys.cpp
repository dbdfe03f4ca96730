#include "core/encounters/journeys/Journeys.h"

#include "core/common/Tr.h"
#include "core/encounters/journeys/Roller.h"

namespace chancery::encounters {
namespace {

struct Stay {
    QString location;
    int days = 1;
    EncounterCheck check;
};

Diagnostic inPlan(Diagnostic problem, PlanField field, int leg = -1) {
    problem.anchor = {planSection, leg, static_cast<int>(field)};
    return problem;
}

Result<Stay> stayOf(const Catalog& catalog, const Leg& leg, int row, const EncounterCheck& usualCheck) {
    const Result<int> index = catalog.findLocation(leg.location);
    if (!index)
        return inPlan(index.diagnostics.first(), PlanField::Location, row);

    const Catalog::Place& location = catalog.locations[*index];
    const int days = leg.days.isEmpty() ? 1 : leg.days.toInt();
    if (days < 1)
        return inPlan(Diagnostic::error(
                          "bad-route", Tr::tr("\"%1\" is not a number of days; write 1 or more").arg(excerpt(leg.days)),
                          {.part = location.name}),
                      PlanField::Days, row);

    Result<EncounterCheck> check = location.check.isEmpty() ? usualCheck : EncounterCheck::parse(location.check);
    if (!check)
        return Diagnostic::error(
            "bad-check", check.diagnostics.first().cause, {.part = location.name},
            {static_cast<int>(ListKind::Locations), location.entry, static_cast<int>(Field::Check)});
    return Stay{location.name, days, *check};
}

Result<QList<Stay>> staysOf(const Catalog& catalog, const JourneyPlan& plan) {
    const Result<EncounterCheck> check = plan.check.isEmpty() ? EncounterCheck() : EncounterCheck::parse(plan.check);
    if (!check)
        return inPlan(check.diagnostics.first(), PlanField::Check);
    if (plan.watches.size() > mostWatchesInADay)
        return inPlan(Diagnostic::error("limit", Tr::tr("a day may have at most %1 watches").arg(mostWatchesInADay)),
                      PlanField::Watches);

    QList<Stay> stays;
    Diagnostics errors;
    qint64 days = 0;
    for (int row = 0; row < plan.route.size(); ++row) {
        if (plan.route[row].location.isEmpty())
            continue;
        const Result<Stay> stay = stayOf(catalog, plan.route[row], row, *check);
        addDistinct(errors, stay.diagnostics);
        if (stay) {
            stays << *stay;
            days += stay->days;
        }
    }

    if (stays.isEmpty() && errors.isEmpty())
        errors << inPlan(Diagnostic::error("bad-route", Tr::tr("the route is empty; add a location to it")),
                         PlanField::Location, 0);
    if (days * std::max<qsizetype>(1, plan.watches.size()) > mostWatchesInAJourney)
        errors << inPlan(
            Diagnostic::error("limit", Tr::tr("a journey may have at most %L1 watches").arg(mostWatchesInAJourney)),
            PlanField::Days, 0);
    return Result<QList<Stay>>::unlessErrors(stays, errors);
}

Result<EncounterRoller> rollerOfWatch(const Catalog& catalog, const QStringList& conditions, const QString& watch,
                                      const TableLayout& layout) {
    const Result<TagSet> active = resolveConditions(catalog, conditions, tagsNamedBy(catalog, watch));
    if (!active)
        return active.diagnostics;
    return EncounterRoller(makeTables(catalog, *active, layout));
}

/// A name that is nearly a tag's was probably meant to make it active.
Diagnostics misspeltWatches(const Catalog& catalog, const QStringList& watches) {
    QStringList tags;
    for (const Catalog::Tag& tag : catalog.tags)
        tags << tag.name;

    Diagnostics warnings;
    for (const QString& watch : watches) {
        const QString meant = text::likelyMeanings(watch, tags).value(0);
        if (!watch.isEmpty() && !meant.isEmpty() && tagsNamedBy(catalog, watch).isEmpty())
            addDistinct(warnings, {inPlan(Diagnostic::warning("watch-is-no-tag",
                                                              Tr::tr("the watch \"%1\" is not a tag, so it makes no "
                                                                     "condition active; did you mean \"%2\"?")
                                                                  .arg(excerpt(watch), meant)),
                                          PlanField::Watches)});
    }
    return warnings;
}

/// A place that is empty or used up is part of the story. Only one without a table is an error.
Diagnostics meetIn(Watch& watch, const EncounterRoller& roller, Streams& streams, Met& met) {
    Result<Meeting> meeting = roller.roll(roller.locationNamed(watch.location), streams, met);
    watch.meeting = meeting.value;
    watch.hadNothingLeft = !meeting;
    for (Diagnostic& problem : meeting.diagnostics) {
        if (problem.id == u"nothing-left" || problem.id == u"no_encounters")
            problem.severity = Diagnostic::Severity::Warning;
    }
    return meeting.diagnostics;
}

/// Found before any roll, so that a route does not work or fail by the luck of its checks.
Diagnostics missingTables(const EncounterRoller& roller, const QList<Stay>& stays) {
    Diagnostics errors;
    for (const Stay& stay : stays) {
        const Table& table = roller.set().tables[roller.locationNamed(stay.location)];
        if (!table.hasRanges() && table.problem != Table::Problem::NoEncounters)
            addDistinct(errors, {Diagnostic::error(table.problemId(), roller.set().problemText(table),
                                                   {.part = roller.set().title(table)})});
    }
    return errors;
}

} // namespace

Leg parseLeg(const QString& text, const Catalog& catalog) {
    const qsizetype colon = text.lastIndexOf(u':');
    if (colon < 0 || catalog.locationNamed(text) >= 0)
        return {text.trimmed()};
    return {text.left(colon).trimmed(), text.mid(colon + 1).trimmed()};
}

Result<Journey> rollJourney(const Catalog& catalog, const JourneyPlan& plan, const JourneySetting& setting,
                            const QString& seed) {
    const Result<QList<Stay>> stays = staysOf(catalog, plan);
    if (!stays)
        return stays.diagnostics;

    const QStringList watches = plan.watches.isEmpty() ? QStringList{QString()} : plan.watches;
    Diagnostics problems = misspeltWatches(catalog, watches);
    QList<EncounterRoller> rollers;
    for (const QString& watch : watches) {
        const Result<EncounterRoller> roller = rollerOfWatch(catalog, setting.conditions, watch, setting.layout);
        if (const Diagnostics errors = roller ? missingTables(*roller, *stays) : roller.diagnostics; !errors.isEmpty())
            return errors;
        rollers << *roller;
    }

    Journey journey{seed, setting.conditions};
    Met met(setting.met);
    int day = 1;
    for (const Stay& stay : *stays) {
        for (const int departure = day + stay.days; day < departure; ++day) {
            for (qsizetype i = 0; i < watches.size(); ++i) {
                Watch watch{day, watches[i], stay.location};
                Streams streams(seed + QString("\nday %1, watch %2").arg(day).arg(i + 1));
                if (stay.check.succeeds(streams.dice))
                    addDistinct(problems, meetIn(watch, rollers[i], streams, met));
                journey.watches << watch;
            }
        }
    }
    return {journey, problems};
}

Result<Watch> rerolledWatch(const Catalog& catalog, const TableLayout& layout, Log log, qsizetype journey,
                            qsizetype line) {
    const Journey before = log.journeys.at(journey);
    Watch watch = before.watches[line];
    const Result<int> location = catalog.findLocation(watch.location);
    const Result<EncounterRoller> roller =
        location ? rollerOfWatch(catalog, before.conditions, watch.name, layout) : location.diagnostics;
    if (!roller)
        return roller.diagnostics;

    log.journeys[journey].watches[line].isStruck = true; // What it used up is free again.
    const Met metElsewhere(uniquesMet(log));
    watch.isStruck = false;
    ++watch.rerolls;
    Streams streams(before.seed + QString("\nline %1, reroll %2").arg(line + 1).arg(watch.rerolls));

    constexpr int mostTries = 20;
    const QString oldName = before.watches[line].meeting.value_or(Meeting()).name;
    Diagnostics problems;
    for (int attempt = 0; attempt < mostTries; ++attempt) {
        Met met = metElsewhere;
        problems = meetIn(watch, *roller, streams, met);
        if (!watch.meeting || watch.meeting->name != oldName)
            break;
    }
    return Result<Watch>::unlessErrors(watch, problems);
}

Result<Watch> watchWithStrikeToggled(const Log& log, qsizetype journey, qsizetype line) {
    Watch watch = log.journeys[journey].watches[line];
    if (watch.isStruck && watch.meeting) {
        const QStringList met = uniquesMet(log);
        for (const QString& name : std::as_const(watch.meeting->uniques)) {
            if (met.contains(name))
                return Diagnostic::error(
                    "already-met",
                    Tr::tr("\"%1\" is unique and has been met since; strike that line first").arg(excerpt(name)));
        }
    }
    watch.isStruck = !watch.isStruck;
    return watch;
}

} // namespace chancery::encounters
