#include "app/cli/encounters/EncounterCommands.h"

#include "app/cli/Invocation.h"
#include "app/cli/Paper.h"
#include "app/cli/ReadChoices.h"
#include "app/cli/TextTable.h"
#include "core/common/Tr.h"
#include "core/encounters/CampaignFiles.h"
#include "core/encounters/ExtraColumns.h"
#include "core/encounters/exports/Exports.h"
#include "core/encounters/formats/Formats.h"
#include "core/encounters/formats/Headings.h"
#include "ui/render/encounters/TablePages.h"

#include <QDir>

namespace chancery::cli {
namespace {

using namespace encounters;
using sheets::cleanCell;

struct OpenTables {
    OpenedCampaign source;
    QList<TableSet> sets; ///< One, unless `--each` asks for more.
};

Result<OpenedCampaign> openArgument(const Invocation& call) {
    return openCampaign(call.arguments().first(), {readChoices(call, columnRoles())});
}

Result<OpenTables> openTables(const Invocation& call) {
    const Result<TableDie> die = call.isSet("die") ? TableDie::parse(call.value("die")) : Result<TableDie>();
    if (hasErrors(die.diagnostics))
        return die.diagnostics;
    const Result<OpenedCampaign> opened = openArgument(call);
    if (!opened)
        return opened.diagnostics;
    const Result<Catalog> catalog = makeCatalog(opened->campaign);
    Diagnostics problems = opened.diagnostics + catalog.diagnostics;
    if (!catalog)
        return problems;

    const Result<QList<TableSet>> sets = makeTableSets(*catalog, call.values("when"), call.values("each"), die.value);
    if (!sets)
        return problems + sets.diagnostics;
    OpenTables open{*opened, *sets};
    if (call.isSet("at")) {
        const int location = catalog->locationNamed(call.value("at"));
        QStringList names;
        for (const Catalog::Item& each : catalog->locations)
            names << each.name;
        if (location < 0)
            return problems << Diagnostic::error(
                       "unknown-location",
                       Tr::tr("there is no location \"%1\"; the nearest are: %2")
                           .arg(call.value("at"), text::nearestNames(call.value("at"), names).join(", ")));
        for (TableSet& set : open.sets)
            set.tables = set.tables.mid(location, 1);
    }
    return {open, problems};
}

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
        if (source.isImport)
            addImportedCells(json, encounter, list.entries[encounter.entry], extras);
        rows.append(json);
    }

    Json json = Json::object({{"location", set.location(table).name}, {"rows", rows}});
    if (table.problem != Table::Problem::BadRanges || set.location(table).die)
        json.set("die", table.die.name);
    if (table.problem == Table::Problem::BadRanges) {
        json.set("problem", "bad_ranges");
    } else if (table.problem == Table::Problem::NoEncounters) {
        json.set("problem", "no_encounters");
    } else if (table.problem == Table::Problem::DieTooSmall) {
        json.set("problem", "die_too_small");
        json.set("encounters", table.rows.size());
    }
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
        text.addRow({rangeText(row.range), shownName(encounter.name), encounter.quantity.written,
                     percentText(row.probability), percentText(set.chance(row)), set.reason(row)});
    }
    return set.title(table) + u'\n' + text.toString("  ") + u'\n';
}

Status printTables(Invocation& call) {
    const Result<OpenTables> open = openTables(call);
    if (!open)
        return call.fail(open.diagnostics);
    const TableSet& set = open->sets.first();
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

Json quantityJson(const QString& quantity) {
    bool isNumber = false;
    const qint64 number = quantity.toLongLong(&isNumber);
    return isNumber ? Json(number) : quantity.isEmpty() ? Json() : Json(quantity);
}

Status rollEncounters(Invocation& call) {
    if (!call.isSet("at"))
        throw UsageError{Tr::tr("say where to roll with --at LOCATION")};
    const qint64 times = call.integer("times", 1, 100'000).value_or(1);
    const Result<OpenTables> open = openTables(call);
    if (!open)
        return call.fail(open.diagnostics);
    call.report(open.diagnostics);
    const TableSet& set = open->sets.first();
    if (Diagnostics problems = set.problems(); !problems.isEmpty()) {
        problems.first().severity = Diagnostic::Severity::Error;
        return call.fail(problems);
    }
    const Table& table = set.tables.first();
    const QString seed = call.seed();
    random::Random random(seed);
    TextTable text("r");
    Json rolls = Json::array();
    for (qint64 i = 0; i < times; ++i) {
        const EncounterRoll rolled = rollEncounter(set, table, random);
        const Catalog::Encounter& encounter = set.encounter(table.rows[rolled.row]);
        text.addRow({QString::number(rolled.roll), shownName(encounter.name),
                     rolled.quantity.isEmpty() ? QString() : "× " + rolled.quantity, encounter.notes.simplified()});
        rolls.append(Json::object(
            {{"roll", rolled.roll}, {"name", encounter.name}, {"quantity", quantityJson(rolled.quantity)}}));
    }
    call.print(Tr::tr("%1 on %2, seed %3").arg(set.title(table), table.die.name, seed) + u'\n' + text.toString("  "));
    call.printJson(Json::object({{"seed", seed}, {"rolls", rolls}}));
    return Status::Done;
}

Status checkCampaign(Invocation& call) {
    const Result<OpenTables> open = openTables(call);
    return call.printProblems(open.diagnostics + (open ? open->sets.first().problems() : Diagnostics()));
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
    const QString format = call.isSet("to") ? call.outputFormat(exportFormats()) : "csv";
    const QPageSize::PageSizeId paper = chosenPaper(call);
    const ExportOptions options{static_cast<int>(call.integer("foundry-version", 11, 14).value_or(13)),
                                [paper](const TableSet& set) { return render::encounterPdf(set, paper); }};
    const Result<OpenTables> open = openTables(call);
    if (!open)
        return call.fail(open.diagnostics);
    call.report(open.diagnostics);
    if (format == u"pdf")
        call.console().prepareDrawing();
    const QString folder = call.value("o", QDir(open->source.folder).filePath("output_tables"));
    return writeAndList(call, exportTables(open->sets, format, folder, options), open->source.files);
}

Entry entryFromOptions(const Invocation& call, ListKind kind, const QSet<QString>& declared) {
    const auto cell = [&call](const QString& option, bool applies) {
        if (call.isSet(option) && !applies)
            throw UsageError{Tr::tr("--%1 does not apply to this kind of entry").arg(option)};
        return call.values(option);
    };
    const bool isEncounter = kind == ListKind::Encounters;
    return {.name = cleanCell(call.arguments().last()).simplified(),
            .factor = cleanCell(cell("factor", isEncounter).value(0, isEncounter ? "1" : "")),
            .tags = splitTypedTags(cell("tag", kind != ListKind::Tags).join(u','), declared),
            .onlyWhen = splitTypedTags(cell("only-when", isEncounter).join(u','), declared),
            .quantity = cleanCell(cell("quantity", isEncounter).value(0)),
            .notes = cleanCell(cell("notes", kind != ListKind::Tags).value(0)),
            .type = cleanCell(cell("type", kind == ListKind::Tags).value(0))};
}

Status addEntry(Invocation& call) {
    const QString path = call.arguments().first();
    const auto kind = std::ranges::find(allLists, call.arguments()[1].toLower() + u's', listId);
    if (kind == allLists.end() || keyOf(cleanCell(call.arguments().last())).isEmpty())
        throw UsageError{Tr::tr("after the campaign, give the word tag, encounter or location, and then a name")};
    const sheets::ReadChoices choices = readChoices(call, columnRoles());
    if (!opensAFolder(path, Gaps::Refuse, choices))
        return call.fail({Diagnostic::error("cannot-write",
                                            Tr::tr("this file is an import, which is never changed; first make a "
                                                   "campaign of it with \"encounters convert FILE -o FOLDER\""),
                                            {.file = path})});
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
               each.id == u"unused-tag";
    });
    for (Diagnostic& problem : problems)
        problem.where = {};
    if (hasErrors(problems))
        return call.fail(problems);
    Result<OutputFiles> files = campaignToFiles(*campaign, SaveForm::AsOpened, campaignFolder(path));
    files->removeIf([kind](const OutputFile& file) { return listOfFile(QFileInfo(file.path).fileName()) != *kind; });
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
    const QList<Option> common =
        QList<Option>{
            {{"when"}, "TAG", Tr::tr("A condition that is active; may be repeated")},
            {{"die"}, "DIE", Tr::tr("d20, d66, 2d6, d8+d12 and the like; unless given, a table's own die or d100")},
            {{"at"}, "LOCATION", Tr::tr("The one location to use")}} +
        reading;
    return {
        "encounters",
        Tr::tr("Make encounter tables from tagged lists"),
        {{.verb = "tables",
          .summary = Tr::tr("Print the table of each location"),
          .arguments = "DIR|FILE",
          .options = common,
          .examples = {"my-campaign --when Night", "my-campaign --die 2d6 --at \"Old Wood\"", "forest.xlsx",
                       "critters.csv --column Critter=name --column \"Found in=tag\""},
          .run = printTables},
         {.verb = "roll",
          .summary = Tr::tr("Roll an encounter and its quantity"),
          .arguments = "DIR|FILE",
          .options = common + QList<Option>{{{"times"}, "N", Tr::tr("How many to roll")}, seedOption()},
          .examples = {"my-campaign --at \"Old Wood\" --when Night --times 3"},
          .run = rollEncounters},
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
                  {{"foundry-version"}, "N", Tr::tr("11 to 14; 13 unless given")},
                  paperOption()},
          .examples = {"my-campaign --to pdf --each Day --each Night", "my-campaign --to foundry -o tables"},
          .run = exportCampaign},
         {.verb = "add",
          .summary = Tr::tr("Add a tag, encounter or location to the campaign's files"),
          .arguments = "DIR tag|encounter|location NAME",
          .leastArguments = 3,
          .mostArguments = 3,
          .options =
              QList<Option>{{{"tag"}, "TAG", Tr::tr("A tag of the encounter or location; may be repeated")},
                            {{"factor"}, "FACTOR", Tr::tr("A number or a rarity word; 1 unless given")},
                            {{"quantity"}, "QUANTITY", Tr::tr("A number, dice or a range")},
                            {{"only-when"}, "TAG", Tr::tr("A condition that the encounter needs; may be repeated")},
                            {{"notes"}, "TEXT", Tr::tr("Notes for the game master")},
                            {{"type"}, "TYPE", Tr::tr("The type of a tag")}} +
              reading,
          .examples = {"my-campaign encounter Owlbear --tag Forest --factor rare",
                       "my-campaign tag Fog --type Weather"},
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
          .run = convertCampaign}}};
}

} // namespace chancery::cli
