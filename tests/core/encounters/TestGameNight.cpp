#include "core/common/JsonText.h"
#include "core/encounters/Renaming.h"
#include "core/encounters/Texts.h"
#include "core/encounters/files/CampaignFiles.h"
#include "core/encounters/files/Snapshot.h"
#include "core/encounters/formats/Formats.h"
#include "core/encounters/journeys/Journeys.h"
#include "core/encounters/journeys/LogText.h"
#include "core/encounters/journeys/Roller.h"
#include "core/encounters/tables/Filter.h"
#include "core/encounters/tables/Overflow.h"
#include "tests/support/Test.h"

namespace chancery::test {

using namespace encounters;

class TestGameNight : public QObject {
    Q_OBJECT

    static Campaign woodWith(const QList<Entry>& encounters) {
        Campaign campaign;
        campaign.entries(ListKind::Locations) = {{.name = "Wood", .tags = {"a"}}, {.name = "Den", .tags = {"b"}}};
        campaign.entries(ListKind::Encounters) = encounters;
        for (Entry& entry : campaign.entries(ListKind::Encounters))
            entry.tags = entry.tags.isEmpty() ? QStringList{"a"} : entry.tags;
        return campaign;
    }

    static Catalog catalogOf(const Campaign& campaign) { return makeCatalog(campaign).value.value(); }
    static TableLayout on(const QString& die, bool overflows = false) { return {*TableDie::parse(die), overflows}; }

    static QString namesIn(const Catalog& catalog, const QStringList& when = {}) {
        const TableSet set = makeTableSets(catalog, when, {}, {}).value.value().first();
        QStringList names;
        for (const Row& row : set.tables.first().rows)
            names << set.encounter(row).name;
        return names.join(u' ');
    }

    /// Until nothing is left.
    static QList<Meeting> rolls(const Campaign& campaign, int times, const TableLayout& layout = {}) {
        const EncounterRoller roller(makeTables(catalogOf(campaign), {}, layout));
        Streams streams("butternut");
        Met met;
        QList<Meeting> meetings;
        for (Result<Meeting> next; meetings.size() < times && (next = roller.roll(0, streams, met));)
            meetings << *next;
        return meetings;
    }

    static Campaign withJourney() {
        Campaign campaign = woodWith({{.name = "Hart", .factor = "9", .once = "x"},
                                      {.name = "{table:Mood} deer", .quantity = "2d4", .notes = "50% *shy*"},
                                      {.name = "Owl", .onlyWhen = {"Night"}},
                                      {.name = "Bear", .tags = {"b"}}});
        campaign.entries(ListKind::Tags) = {{.name = "Day", .type = "Time", .once = "yes"},
                                            {.name = "Night", .type = "Time"}};
        campaign.entries(ListKind::Locations).last().check = "0%";
        campaign.entries(ListKind::Tables) = {{.name = "Calm", .table = "Mood"}, {.name = "Wild", .table = "Mood"}};
        campaign.log.plan = {{{"Wood", "3"}, {"den"}}, {"Day", "Night"}, "6-in-6"};
        campaign.log.journeys << rollJourney(catalogOf(campaign), campaign.log.plan, {}, "1").value.value();
        return campaign;
    }

private slots:
    void aDirectiveChangesNoRollOfASeed() {
        Campaign campaign = woodWith({{.name = "Imp", .quantity = "2d4"},
                                      {.name = "Hart", .factor = "0.1", .once = "yes"},
                                      {.name = "Bear", .tags = {"b"}}});
        const QList<Meeting> plain = rolls(campaign, 60);
        campaign.entries(ListKind::Encounters).first().notes = "{dice:3d6} {table:Wood} {table:Den}";
        const QList<Meeting> expanded = rolls(campaign, 60);
        QCOMPARE(expanded.size(), 60);
        for (qsizetype i = 0; i < plain.size(); ++i) {
            QCOMPARE(expanded[i].throws, plain[i].throws);
            QCOMPARE(expanded[i].quantity, plain[i].quantity);
            QCOMPARE(expanded[i].notes.endsWith(" Imp Bear"), plain[i].name == u"Imp");
        }
    }

    void faultsOfTextsAreAtTheirCells() {
        Campaign campaign =
            woodWith({{.name = "{table:Den}", .notes = "{table:Mod}"}, {.name = "{table:Den}!", .tags = {"b"}}});
        campaign.entries(ListKind::Tables) = {{.table = "Mood"}, {.name = "{dice:2d}", .factor = "1"}};
        QMap<QString, Anchor> anchors;
        for (const Diagnostic& problem : makeCatalog(campaign).diagnostics)
            anchors.insert(problem.id, problem.anchor);
        QCOMPARE(anchors["unknown-table"], (Anchor{0, 0, static_cast<int>(Field::Notes)}));
        QCOMPARE(anchors["table-loop"], (Anchor{1, 1, static_cast<int>(Field::Name)}));
        QCOMPARE(anchors["bad-dice"], (Anchor{3, 1, static_cast<int>(Field::Name)}));
        QCOMPARE(anchors["unused-table"], (Anchor{3, 0, static_cast<int>(Field::Table)}));
    }

    void conditionsCombine() {
        const Catalog catalog = catalogOf(woodWith({{.name = "Ghost", .onlyWhen = {"Night AND not Rain", "Fog"}},
                                                    {.name = "Bard", .tags = {"a", "Song and Dance", "Not Today"}},
                                                    {.name = "Fan", .onlyWhen = {"Song and Dance+Night", "not today"}},
                                                    {.name = "Sage", .onlyWhen = {"Level 5+"}}}));
        QCOMPARE(namesIn(catalog), "Bard");
        QCOMPARE(namesIn(catalog, {"Night"}), "Ghost Bard");
        QCOMPARE(namesIn(catalog, {"Night", "Rain", "Song and Dance"}), "Bard Fan");
        QCOMPARE(namesIn(catalog, {"Rain", "Fog", "Not Today", "Level 5+"}), "Ghost Bard Fan Sage");
    }

    void oneOfAnExclusiveTypeIsActive() {
        const Catalog catalog = catalogOf(withJourney());
        QCOMPARE(idsOf(resolveConditions(catalog, {"Night", "Day"}).diagnostics), QStringList{"exclusive-conditions"});
        QCOMPARE(catalog.namesOf(*resolveConditions(catalog, {"Night", "a"}, {"Day"})), QStringList({"Day", "a"}));
    }

    void filtersByAColumn_data() {
        QTest::addColumn<QString>("kept");
        QTest::newRow("CR <= 3") << "A B C";
        QTest::newRow("cr=0.25") << "A";
        QTest::newRow("CR > 1/2") << "C D F";
        QTest::newRow("CR ≥ 1100") << "F";
        QTest::newRow("CR != 3") << "A B D E F";
        QTest::newRow("CR = it_varies") << "E";
        QTest::newRow("CR") << "bad-filter";
        QTest::newRow("XP < 1") << "unknown-column";
    }
    void filtersByAColumn() {
        QFETCH(QString, kept);
        Campaign campaign = woodWith({});
        campaign.list(ListKind::Encounters) =
            *readSheetList("name;tag;CR\nA;a;1/4\nB;a;½\nC;a;3 (700 XP)\nD;a;10\nE;a;It varies\nF;a;1,100\nG;a;\n", {},
                           ListKind::Encounters, {});
        const Result<Catalog> catalog = filtered(catalogOf(campaign), campaign, {QTest::currentDataTag()});
        QCOMPARE(catalog ? namesIn(*catalog) : catalog.diagnostics.first().id, kept);
    }

    void notesBeginWithTheChallenge() {
        Campaign campaign = woodWith({});
        campaign.list(ListKind::Encounters) =
            *readSheetList("name;tag;Page;cr;notes\nA;a;7;1/4;\nB;a;8;{dice:3};{dice:2d4} eggs\nC;a;9;;Shy\n", {},
                           ListKind::Encounters, {});
        Catalog catalog = catalogOf(campaign);
        noteChallenges(catalog, campaign);
        QCOMPARE(printedNotes(catalog.encounters[0]), "CR 1/4");
        QCOMPARE(printedNotes(catalog.encounters[1]), "CR {dice:3}. 2d4 eggs");
        QCOMPARE(printedNotes(catalog.encounters[2]), "Shy");
    }

    void overflowKeepsEveryEncounterAndFace() {
        random::Random random(u"overflow");
        for (const char* die : {"d2", "d6", "2d6", "d66"}) {
            QList<Entry> entries;
            for (qint64 i = random.integer(40, 80); i > 0; --i)
                entries.append(
                    {.name = QString::number(i), .factor = QString::number(random.integer(1, 9)), .once = "1"});
            const TableSet set = makeTables(catalogOf(woodWith(entries)), {}, on(die, true));
            const QList<Table> chain = overflowChain(set, 0);
            QCOMPARE(set.location(set.tables.last()).name, "Den");

            qint64 rarestSoFar = 9 * factorUnit;
            for (const Table& table : chain) {
                const bool leadsOn = &table != &chain.last();
                QCOMPARE(set.encounter(table.rows.last()).leadsTo, leadsOn ? table.location + 1 : -1);
                QCOMPARE(table.rows.last().range.high, table.die.faces.last().label);
                const qint64 rarestBefore = rarestSoFar;
                for (const Row& row : table.rows.first(table.rows.size() - leadsOn)) {
                    QVERIFY(set.encounter(row).factor <= rarestBefore);
                    rarestSoFar = std::min(rarestSoFar, set.encounter(row).factor);
                }
            }

            // All are unique, so rolling on must give each once.
            QStringList met;
            for (const Meeting& meeting : rolls(woodWith(entries), 1000, on(die, true)))
                met << meeting.name;
            QCOMPARE(met.removeDuplicates(), 0);
            QCOMPARE(met.size(), entries.size());
        }
    }

    void aLongerRouteBeginsAlike() {
        const Catalog catalog = catalogOf(withJourney());
        const auto watchesOf = [&catalog](const QString& days) {
            return rollJourney(catalog, {{{"Wood", days}}, {"Day", "Night"}}, {}, "7").value.value().watches;
        };
        const QList<Watch> year = watchesOf("600");
        QCOMPARE(year.first(20), watchesOf("10"));

        // 1,200 checks at 1 in 6 have a mean of 200 and a standard deviation of 13.
        QStringList met;
        for (const Watch& watch : year) {
            if (watch.meeting)
                met << watch.name + u' ' + watch.meeting->name;
        }
        QVERIFY(met.size() > 160 && met.size() < 240);
        QCOMPARE(met.filter("Hart").size(), 1);
        QVERIFY(met.contains("Night Owl") && !met.contains("Day Owl"));
    }

    void refusesAFaultyPlan() {
        const Catalog catalog = catalogOf(withJourney());
        const auto refusal = [&catalog](const JourneyPlan& plan, const TableLayout& layout = {}) {
            return idsOf(rollJourney(catalog, plan, {.layout = layout}, "1").diagnostics).join(u' ');
        };
        QCOMPARE(refusal({}), "bad-route");
        QCOMPARE(refusal({{{"Wod"}, {"Wood", "0"}}}), "unknown-location bad-route");
        QCOMPARE(refusal({{{"Wood", "2000000000"}}}), "limit");
        QCOMPARE(refusal({{{"Wood"}}, {}, "7-in-6"}), "bad-check");
        QCOMPARE(refusal({{{"Wood"}}, {"Nigth"}}), "watch-is-no-tag");
        QCOMPARE(refusal({{{"Wood"}}, {"Night"}, "0%"}, on("d2")), "die_too_small");
    }

    void aLineIsRerolledOrStruckAlone() {
        Campaign campaign = withJourney();
        Log& log = campaign.log;
        const QList<Watch> before = log.journeys.first().watches;
        const auto isHart = [](const Watch& watch) { return watch.meeting && watch.meeting->name == u"Hart"; };
        const qsizetype hart = std::ranges::find_if(before, isHart) - before.begin();
        QCOMPARE(uniquesMet(log), QStringList{"Hart"});
        QVERIFY(!before.last().meeting);
        QCOMPARE(rerolledWatch(catalogOf(campaign), {}, log, 0, 7)->meeting->name, "Bear");
        QVERIFY(!isHart(*rerolledWatch(catalogOf(campaign), {}, log, 0, hart)));

        const qsizetype other = (hart + 1) % 6;
        QVERIFY(!isHart(*rerolledWatch(catalogOf(campaign), {}, log, 0, other)));
        log.journeys[0].watches[hart] = *watchWithStrikeToggled(log, 0, hart);
        QCOMPARE(uniquesMet(log), QStringList());
        QVERIFY(journeyMarkdown(log.journeys[0]).contains("~~**Hart**~~\n"));
        QVERIFY(journeyMarkdown(log.journeys[0]).contains("** — 50&#37; &#42;shy&#42;\n"));
        log.journeys[0].watches[other] = *rerolledWatch(catalogOf(campaign), {}, log, 0, other);
        QVERIFY(isHart(log.journeys[0].watches[other]));
        QCOMPARE(idsOf(watchWithStrikeToggled(log, 0, hart).diagnostics), QStringList{"already-met"});
    }

    void renamesFollowEveryUse() {
        Campaign campaign = withJourney();
        campaign.entries(ListKind::Encounters)[2] = {
            .name = "Owl", .onlyWhen = {"Day + not night"}, .notes = "{table:den}"};
        renameSubTable(campaign, "mood", "Temper");
        renameLocation(campaign, "Den", "Cave");
        renameTag(campaign, "Night", "Dark");
        const QList<Entry>& encounters = campaign.entries(ListKind::Encounters);
        QCOMPARE(encounters[1].name, "{table:Temper} deer");
        QCOMPARE(encounters[2].notes, "{table:Cave}");
        QCOMPARE(encounters[2].onlyWhen, QStringList{"Day + not Dark"});
        QCOMPARE(campaign.log.plan, (JourneyPlan{{{"Wood", "3"}, {"Cave"}}, {"Day", "Dark"}, "6-in-6"}));
        QVERIFY(makeCatalog(campaign));
    }

    void everyFormKeepsTheNewCells() {
        Campaign campaign = withJourney();
        campaign.log.journeys[0].watches[0].unknown = Json::object({{"weather", "fine"}});
        const auto rolled = [](const Campaign& each) {
            return rollJourney(catalogOf(each), withJourney().log.plan, {{"Night"}}, "2").value.value();
        };
        QCOMPARE(*fromSnapshot(toSnapshot(campaign)), campaign);
        for (const QString format : {"csv", "json", "xlsx"}) {
            const Scratch scratch;
            const QString path = scratch.path(format == u"xlsx" ? "a.xlsx" : "");
            QVERIFY(writeFiles(*formatById(campaignFormats(), format)->write(campaign, path)).isEmpty());
            const Campaign reopened = openCampaign(path, {}).value.value().campaign;
            QCOMPARE(rolled(reopened), rolled(campaign));
            QCOMPARE(reopened.log, format == u"xlsx" ? Log() : campaign.log);
        }
    }

    void subTablesAreFoundAndSavedAsWritten() {
        const Scratch scratch;
        const QByteArray sheet = "My tables;;\nTable;Result;Weight\nMood;calm;0,5\n;{table:Loot};\nLoot;;\n;a coin;\n";
        scratch.write("encounters.csv", "name,factor,tag\n{table:Mood},1,a\n");
        scratch.write("locations.csv", "name,tag\nWood,a\n");
        scratch.write("Loot table.csv", "d4,Result\n1-4,Nothing\n");
        const QString file = scratch.write("Game - Tables.csv", sheet);
        const Campaign campaign = loadCampaign(scratch.path()).value.value();
        QCOMPARE(catalogOf(campaign).book.tables().first().weights, QList<qint64>({500'000, 1'000'000}));
        QCOMPARE(catalogOf(campaign).book.tables().last().entries.size(), 1);
        QVERIFY(writeFiles(*campaignToFiles(campaign, SaveForm::AsOpened, scratch.path())).isEmpty());
        QCOMPARE(readBytes(file), sheet);

        scratch.write(logFileName, "{\"format\": \"chancery-journey-log\", \"version\": 2}");
        QVERIFY(describe(loadCampaign(scratch.path()).diagnostics).startsWith(logFileName));
    }

    void storedFilesOpen() {
        const auto sample = [](const QString& name) {
            return readBytes(sourcePath("tests/core/encounters/samples/" + name));
        };
        const Campaign old = *fromSnapshot(sample("snapshot-2-unique.json"));
        QCOMPARE(old.entries(ListKind::Encounters).first().once, "yes");
        QCOMPARE(writeSheetList(old.list(ListKind::Encounters), ListKind::Encounters), "name,tag,Unique\nHart,a,yes\n");
        QCOMPARE((*parseJson(toSnapshot(woodWith({}))))["version"].toInteger(), 2);

        const Campaign third = *fromSnapshot(sample("snapshot-3.json"));
        QCOMPARE(third.entries(ListKind::Tables).first().table, "Mood");
        QCOMPARE(third.log, *logFromJson(*parseJson(sample("journey-log-1.json"))));
        QCOMPARE(uniquesMet(third.log), QStringList{"Hart"});
    }

    void aLogWithAValueOfTheWrongKindIsRefused_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("path");
        QTest::newRow("watches as text") << QByteArray("'watches': 'Day, Night'") << "$.watches";
        QTest::newRow("check as a number") << QByteArray("'check': 50") << "$.check";
        QTest::newRow("struck as text") << QByteArray("'journeys': [{'watches': [{}, {'struck': 'true'}]}]")
                                        << "$.journeys[0].watches[1].struck";
        QTest::newRow("one unique") << QByteArray("'journeys': [{'watches': [{'encounter': {'uniques': 'Hart'}}]}]")
                                    << "$.journeys[0].watches[0].encounter.uniques";
    }

    void aLogWithAValueOfTheWrongKindIsRefused() {
        QFETCH(QByteArray, members);
        QFETCH(QString, path);
        QByteArray text = "{'format': 'chancery-journey-log', 'version': 1, " + members + '}';
        const Result<Log> log = logFromJson(*parseJson(text.replace('\'', '"')));
        QCOMPARE(idsOf(log.diagnostics), QStringList{"bad-log"});
        QCOMPARE(log.diagnostics.first().where.part, path);
    }
};

CHANCERY_TEST(TestGameNight)

} // namespace chancery::test

#include "TestGameNight.moc"
