#include "app/cli/encounters/EncounterCommands.h"

#include "app/cli/Invocation.h"
#include "app/cli/Paper.h"
#include "app/cli/ReadChoices.h"
#include "app/cli/TextTable.h"
#include "app/cli/encounters/OpenTables.h"
#include "app/cli/encounters/RollCommands.h"
#include "core/common/Tr.h"
#include "core/encounters/ExtraColumns.h"
#include "core/encounters/Texts.h"
#include "core/encounters/exports/Exports.h"
#include "core/encounters/files/CampaignFiles.h"
#include "core/encounters/formats/Formats.h"
#include "core/encounters/formats/Headings.h"
#include "ui/render/encounters/TablePages.h"

#include <QDir>

namespace chancery::cli {
namespace {

using namespace encounters;
using sheets::cleanCell;

void addImportedCells(Json& row, const Catalog::Encounter& encounter, const Entry& entry,
                      const QList<ExtraColumn>& columns) {
    if (!encounter.quantity.written.isEmpty())
        row.set("quantity", encounter.quantity.written);
    if (!encounter.notes.isEmpty())
        row.set("notes", encounter.notes);

    Json extra;
    for (const ExtraColumn& column : columns) {
        if (const QString text = extraCell(entry, column); !text.isEmpty() && !extra.contains(column.heading))
            extra.set(column.heading, text);
    }
    if (extra.isObject())
        row.set("extra", extra);
}

Json tableJson(const OpenedCampaign& source, const TableSet& set, const Table& table) {
    const EntryList& list = source.campaign.list(ListKind::Encounters);
    const QList<ExtraColumn> extras = source.isImport ? extraColumns(list, ListKind::Encounters) : QList<ExtraColumn>();
    Json rows = Json::array();
    for (const Row& row : table.hasRanges() ? table.rows : QList<Row>()) {
        const Catalog::Encounter& encounter = set.encounter(row);
        Json json = Json::object({{"name", encounter.name},
                                  {"probability", row.probability},
                                  {"low", row.range.low},
                                  {"high", row.range.high}});
        if (encounter.isUnique)
            json.set("unique", true);
        if (encounter.leadsTo >= 0)
            json.set("leadsTo", set.catalog.locations[encounter.leadsTo].name);
        else if (source.isImport)
            addImportedCells(json, encounter, list.entries[encounter.entry], extras);
        rows.append(json);
    }

    Json json = Json::object({{"location", set.location(table).name}, {"rows", rows}});
    if (table.problem != Table::Problem::BadRanges || set.location(table).die)
        json.set("die", table.die.name);
    if (!table.hasRanges())
        json.set("problem", table.problemId());
    if (table.problem == Table::Problem::DieTooSmall)
        json.set("encounters", table.rows.size());
    return json;
}

QString tableText(const TableSet& set, const Table& table) {
    if (!table.hasRanges())
        return set.title(table) + "\n  " + set.problemText(table) + "\n\n";
    TextTable text("rllrr");
    text.addRow({table.die.name, Tr::tr("Encounter"), Tr::tr("Quantity"), Tr::tr("Probability"), Tr::tr("On the die"),
                 Tr::tr("Why")});
    for (const Row& row : table.rows) {
        const Catalog::Encounter& encounter = set.encounter(row);
        text.addRow({rangeText(row.range), printedName(encounter), encounter.quantity.written,
                     percentText(row.probability), percentText(set.chance(row)), set.reason(row)});
    }
    return set.title(table) + u'\n' + text.toString("  ") + u'\n';
}

Status printTables(Invocation& call) {
    const Result<OpenTables> open = openTables(call);
    if (!open)
        return call.fail(open.diagnostics);
    const TableSet set = open->chosen();
    const Diagnostics problems = open.diagnostics + set.problems();
    call.report(problems);
    Json tables = Json::array();
    for (const Table& table : set.tables) {
        if (call.wantsJson())
            tables.append(tableJson(open->source, set, table));
        else
            call.print(tableText(set, table));
    }
    call.printJson(Json::object({{"tables", tables}}));
    return hasErrors(problems) ? Status::BadInput : Status::Done;
}

Status checkCampaign(Invocation& call) {
    const Result<OpenTables> open = openTables(call);
    return call.printProblems(open.diagnostics + (open ? open->chosen().problems() : Diagnostics()));
}

Status writeAndList(const Invocation& call, const Result<OutputFiles>& files, const QStringList& inputs) {
    if (const Status status = call.write(files, inputs, MissingFolders::Create); status != Status::Done)
        return status;
    QStringList paths;
    for (const OutputFile& file : *files)
        paths << file.path;
    call.print(paths.join(u'\n'));
    call.printJson(Json::object({{"files", paths}}));
    return hasErrors(files.diagnostics) ? Status::BadInput : Status::Done;
}

Status exportCampaign(Invocation& call) {
    const bool isHandout = call.isSet("side-by-side");
    const QList<FormatInfo> formats = isHandout ? writableFormats(handoutFormats()) : exportFormats();
    const QString format = call.isSet("to") ? call.outputFormat(formats) : "csv";
    const QPageSize::PageSizeId paper = chosenPaper(call);
    ExportOptions options{static_cast<int>(call.integer("foundry-version", 11, 14).value_or(13)),
                          [paper](const QList<PrintedPage>& pages) { return render::encounterPdf(pages, paper); }};
    const Result<OpenTables> open = openTables(call);
    if (!open)
        return call.fail(open.diagnostics);
    call.report(open.diagnostics);
    if (format == u"pdf")
        call.console().prepareDrawing();
    const QString folder = call.value("o", QDir(open->source.folder).filePath("output_tables"));
    options.onlyLocation = open->onlyLocation;
    const auto write = isHandout ? exportHandout : exportTables;
    return writeAndList(call, write(open->sets, format, folder, options), open->source.files);
}

Entry entryFromOptions(const Invocation& call, ListKind kind, const QSet<QString>& declared) {
    const auto isGiven = [&call](const QString& option, bool applies) {
        if (call.isSet(option) && !applies)
            throw UsageError{Tr::tr("--%1 does not apply to this kind of entry").arg(option)};
        return call.isSet(option);
    };
    const auto cell = [&](const QString& option, bool applies) {
        return isGiven(option, applies) ? call.values(option) : QStringList();
    };
    const bool isEncounter = kind == ListKind::Encounters;
    const bool isSubTable = kind == ListKind::Tables;
    const bool isUnique = isGiven("unique", isEncounter);
    const bool isExclusive = isGiven("exclusive", kind == ListKind::Tags);
    if (isGiven("text", isSubTable) != isSubTable)
        throw UsageError{Tr::tr("give the sub-table's new entry with --text TEXT")};

    const QString name = cleanCell(call.arguments().last()).simplified();
    return {.name = isSubTable ? cleanCell(call.value("text")) : name,
            .factor = cleanCell(cell("factor", isEncounter || isSubTable).value(0, isEncounter ? "1" : "")),
            .tags = splitTypedTags(cell("tag", takesTags(kind)).join(u','), declared),
            .onlyWhen = splitTypedTags(cell("only-when", isEncounter).join(u','), declared),
            .quantity = cleanCell(cell("quantity", isEncounter).value(0)),
            .notes = cleanCell(cell("notes", takesTags(kind)).value(0)),
            .type = cleanCell(cell("type", kind == ListKind::Tags).value(0)),
            .table = isSubTable ? name : QString(),
            .check = cleanCell(cell("check", kind == ListKind::Locations).value(0)),
            .once = isUnique || isExclusive ? "yes" : ""};
}

Status addEntry(Invocation& call) {
    const QString path = call.arguments().first();
    const auto kind = std::ranges::find(allLists, call.arguments()[1].toLower() + u's', listId);
    if (kind == allLists.end() || keyOf(cleanCell(call.arguments().last())).isEmpty())
        throw UsageError{
            Tr::tr("after the campaign, give the word tag, encounter, location or table, and then a name")};
    const sheets::ReadChoices choices = readChoices(call, columnRoles());
    if (!opensAFolder(path, Gaps::Refuse, choices))
        return call.fail({importIsNeverChanged(path)});
    Result<Campaign> campaign = loadCampaign(path, Gaps::Refuse, choices);
    if (!campaign)
        return call.fail(campaign.diagnostics);
    const Entry entry = entryFromOptions(call, *kind, declaredKeys(*campaign));
    QList<Entry>& entries = campaign->entries(*kind);
    if (std::ranges::any_of(entries, [&entry](const Entry& other) {
            return other.table.isEmpty() && keyOf(other.name) == keyOf(entry.name);
        }))
        return call.fail({Diagnostic::error("repeated-name", Tr::tr("\"%1\" is already in this list").arg(entry.name),
                                            {.file = campaign->list(*kind).file.name})});
    entries << entry;

    Diagnostics problems = makeCatalog(*campaign).diagnostics;
    problems.removeIf([&](const Diagnostic& each) {
        return each.anchor.section != static_cast<int>(*kind) || each.anchor.row != entries.size() - 1 ||
               each.id == u"unused-tag" || each.id == u"unused-table";
    });
    for (Diagnostic& problem : problems)
        problem.where = {};
    if (hasErrors(problems))
        return call.fail(problems);
    Result<OutputFiles> files = campaignToFiles(*campaign, SaveForm::AsOpened, campaignFolder(path));
    files->removeIf([kind, &campaign](const OutputFile& file) {
        const QString name = QFileInfo(file.path).fileName();
        return listOfFile(name) != *kind && name != campaign->list(*kind).file.name;
    });
    files.diagnostics << problems;
    return writeAndList(call, files, {});
}

Status writeNewFiles(const Invocation& call, const Result<OutputFiles>& files) {
    if (!files)
        return call.fail(files.diagnostics);
    for (const OutputFile& file : *files) {
        if (QFileInfo::exists(file.path))
            return call.fail({Diagnostic::error(
                "cannot-write", Tr::tr("this file exists already; choose another folder"), {.file = file.path})});
    }
    return writeAndList(call, files, {});
}

Status newCampaign(Invocation& call) {
    const QString folder = call.arguments().first();
    return writeNewFiles(call, call.isSet("blank") ? blankTemplate(folder)
                                                   : campaignToFiles(starterCampaign(), SaveForm::Csv, folder));
}

Status convertCampaign(Invocation& call) {
    if (!call.isSet("o"))
        throw UsageError{Tr::tr("say where to write with -o FOLDER")};
    const FormatTable<Campaign> formats = campaignFormats();
    const bool namesWorkbook = formatById(formats, "xlsx")->info.matchesExtension(call.value("o"));
    const Format<Campaign>& format =
        *formatById(formats, call.isSet("to") || namesWorkbook ? call.outputFormat(writableFormats(formats)) : "csv");
    const QString path =
        format.info.isFolder || namesWorkbook ? call.value("o") : QDir(call.value("o")).filePath("campaign.xlsx");

    const Result<OpenedCampaign> opened = openArgument(call);
    if (!opened)
        return call.fail(opened.diagnostics);
    if (opened->isImport)
        call.report(opened.diagnostics);
    return writeNewFiles(call, format.write(opened->campaign, path));
}

} // namespace

ToolCommands encounterCommands() {
    const QList<Option> reading = readChoiceOptions(columnRoles());
    const QList<Option> common = tableOptions();
    const QList<Command> ofLists{
        {.verb = "tables",
         .summary = Tr::tr("Print the table of each location"),
         .arguments = "DIR|FILE",
         .options = common,
         .examples = {"my-campaign --when Night", "my-campaign --die 2d6 --at \"Old Wood\"", "forest.xlsx",
                      "monsters.csv --where \"CR <= 3\" --die d20 --overflow",
                      "critters.csv --column Critter=name --column \"Found in=tag\""},
         .run = printTables},
        {.verb = "check",
         .summary = Tr::tr("List every problem of a campaign"),
         .arguments = "DIR|FILE",
         .options = common,
         .examples = {"my-campaign"},
         .run = checkCampaign},
        {.verb = "export",
         .summary = Tr::tr("Write the tables for print or for another program"),
         .arguments = "DIR|FILE",
         .options =
             common +
             QList<Option>{
                 formatOption(exportFormats()),
                 outputOption(Tr::tr("The folder to write in; output_tables in the campaign unless given")),
                 {{"each"}, "TAGS", Tr::tr("A set of tables for these conditions, joined by +; may be repeated")},
                 {{"side-by-side"}, {}, Tr::tr("A page for each location, with a column of ranges for each set")},
                 {{"foundry-version"}, "N", Tr::tr("11 to 14; 13 unless given")},
                 paperOption()},
         .examples = {"my-campaign --to pdf --each Day --each Night --side-by-side",
                      "my-campaign --to foundry -o tables"},
         .run = exportCampaign},
        {.verb = "add",
         .summary = Tr::tr("Add a tag, encounter, location or sub-table entry to the campaign's files"),
         .arguments = "DIR tag|encounter|location|table NAME",
         .leastArguments = 3,
         .mostArguments = 3,
         .options = QList<Option>{{{"tag"}, "TAG", Tr::tr("A tag of the encounter or location; may be repeated")},
                                  {{"factor"}, "FACTOR", Tr::tr("A number or a rarity word; 1 unless given")},
                                  {{"quantity"}, "QUANTITY", Tr::tr("A number, dice or a range")},
                                  {{"only-when"},
                                   "TAGS",
                                   Tr::tr("Conditions that let it occur, as in \"Night + not Rain\"; may be repeated")},
                                  {{"unique"}, {}, Tr::tr("The encounter comes only once")},
                                  {{"check"}, "ODDS", Tr::tr("The location's own check, such as 2-in-6")},
                                  {{"text"}, "TEXT", Tr::tr("The new entry of a sub-table")},
                                  {{"exclusive"}, {}, Tr::tr("One tag of this type is active at a time")},
                                  {{"notes"}, "TEXT", Tr::tr("Notes for the game master")},
                                  {{"type"}, "TYPE", Tr::tr("The type of a tag")}} +
                    reading,
         .examples = {"my-campaign encounter Owlbear --tag Forest --factor rare", "my-campaign tag Fog --type Weather",
                      "my-campaign table Mood --text hungry --factor 3"},
         .run = addEntry},
        {.verb = "new",
         .summary = Tr::tr("Start a campaign with a few rows"),
         .arguments = "DIR",
         .options = {{{"blank"}, {}, Tr::tr("Write only the headings")}},
         .examples = {"my-campaign"},
         .run = newCampaign},
        {.verb = "convert",
         .summary = Tr::tr("Write a campaign or an import as the standard CSV or JSON files, or as a workbook"),
         .arguments = "DIR|FILE",
         .options = QList<Option>{formatOption(writableFormats(campaignFormats())),
                                  outputOption(Tr::tr("The folder to write in, or the workbook"))} +
                    reading,
         .examples = {"my-campaign --to json -o tidy", "monsters.xlsx -o my-campaign", "my-campaign -o campaign.xlsx"},
         .run = convertCampaign}};
    return {"encounters", Tr::tr("Make encounter tables from tagged lists"),
            ofLists.first(1) + encounterRollCommands() + ofLists.sliced(1)};
}

} // namespace chancery::cli
