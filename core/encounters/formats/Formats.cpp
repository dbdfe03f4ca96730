#include "core/encounters/formats/Formats.h"

#include "core/common/StandardInput.h"
#include "core/common/Tr.h"
#include "core/encounters/files/CampaignFiles.h"
#include "core/encounters/formats/BookText.h"
#include "core/encounters/formats/CampaignWorkbook.h"
#include "core/encounters/formats/Layout.h"
#include "core/encounters/tables/OwnTable.h"
#include "core/sheets/codecs/Csv.h"
#include "core/sheets/codecs/Markdown.h"
#include "core/sheets/codecs/Workbooks.h"

#include <QDir>
#include <QRegularExpression>

namespace chancery::encounters {
namespace {

using Importer = Result<Campaign> (*)(const QByteArray&, const QString&, const ImportOptions&);

Result<OutputFiles> csvFolder(const Campaign& campaign, const QString& folder) {
    return campaignToFiles(campaign, SaveForm::Csv, folder);
}

Result<OutputFiles> jsonFolder(const Campaign& campaign, const QString& folder) {
    return campaignToFiles(campaign, SaveForm::Json, folder);
}

Result<OutputFiles> xlsxFile(const Campaign& campaign, const QString& path) {
    Result<OutputFiles> files = oneFile(path, campaignAsXlsx(campaign));
    if (!campaign.log.journeys.isEmpty())
        files.diagnostics << lossWarning(Tr::tr("a workbook has no place for the log of journeys"));
    return files;
}

/// A list that is missing or lacks a required column, as against one that is there and faulty.
bool saysNoCampaign(const Diagnostic& problem) {
    const bool isAbsent =
        problem.id == u"missing-list" || problem.id == u"missing-column" || problem.id == u"bad-json-list";
    const std::optional<ListKind> list = listOfFile(QFileInfo(problem.where.file).fileName());
    return isAbsent && problem.isError() && (!list || takesTags(*list));
}

bool hasMarkdownTable(const QString& text) {
    const Result<QList<sheets::NoteLine>> lines = sheets::noteLines(text, {});
    return lines && !sheets::markdownTables(*lines, {}).value.value_or(sheets::Workbook()).grids.isEmpty();
}

bool isJsonText(const QString& text) {
    const QString start = text.left(200).simplified().remove(u' ');
    return start.startsWith("[{") || start.startsWith("{\"");
}

/// A block of cells from a spreadsheet has tabs; one column of it has none, but its commas are text.
bool startsWithHeadings(const QString& text, ListKind kind) {
    const Result<sheets::CsvFile> csv = sheets::readCsv({text}, {}, knownHeadings({}), u"\t");
    if (!csv || csv->grid.rows.size() < 2)
        return false;
    const QStringList& headings = csv->grid.rows.first().cells;
    if (kind != ListKind::Encounters)
        return std::ranges::any_of(headings, [kind](const QString& heading) {
            return fieldOfHeading(heading, kind).value_or(FieldHeading{Field::Id}).field == Field::Name;
        });

    const Layout layout = layoutOf(csv->grid, {});
    return layout.hasNames() && (!layout.rolls.isEmpty() || layout.sheet.header.number == 1);
}

/// Whether it has a die, ranges, terrains or a heading that a list of bingo goals would not.
bool isEncounterSheet(const sheets::SheetSurvey& sheet) {
    static const QRegularExpression telling("encounter|monster|creature|environment|habitat|terrain|occurr?ence|^cr$");
    for (qsizetype column = 0; column < sheet.roles.size(); ++column) {
        const QString& heading = sheet.headings[column];
        const auto hasTwoEnds = [column](const QStringList& cells) {
            const QString cell = cells.value(column);
            return !cell.startsWith(u'[') && WrittenRange::parse(cell).value_or(WrittenRange()).hasTwoEnds;
        };
        const bool isRoll = sheet.roles[column] == u"roll";
        if (isRoll && (!findDie(heading).die.isEmpty() || std::ranges::any_of(sheet.firstRows, hasTwoEnds)))
            return true;
        if ((sheet.roles[column] == u"tag" && isTickHeading(heading)) ||
            (sheets::headingKey(heading).contains(telling) && sheet.headings != QStringList{"Roll", "Encounter"}))
            return true;
    }
    return false;
}

bool hasOdds(const sheets::SheetSurvey& sheet) {
    const QStringList deciding{"roll", "factor", "chance", "tag", "quantity"};
    return std::ranges::find_first_of(sheet.roles, deciding) != sheet.roles.end();
}

/// Of a folder, the user can give roles only to the columns of the encounters.
void surveyEncounters(const QString& path, const ImportOptions& options) {
    const sheets::ReadChoices& choices = options.choices;
    const Result<QByteArray> bytes =
        path.endsWith(".json", Qt::CaseInsensitive) ? Result<QByteArray>() : readFile(path);
    const Result<sheets::Sheet> sheet =
        bytes ? sheets::readSheet(*bytes, path, listHeadings(ListKind::Encounters, choices.columns), choices.encoding)
              : Diagnostics();
    if (sheet)
        options.survey->sheets << sheets::SheetSurvey::of(
            {}, *sheet, listRoleIds(sheet->header.cells.mid(0, mostHeadings), choices.columns));
}

Result<OutputFiles> templateFolder(const Campaign& /*campaign*/, const QString& folder) {
    return blankTemplate(folder);
}

} // namespace

FormatTable<Campaign> campaignFormats(const ImportOptions& options) {
    const auto reading = [&options](Importer import) {
        return [import, options](const QByteArray& bytes, const QString& file) { return import(bytes, file, options); };
    };
    return {
        {.info = {"csv", Tr::tr("Campaign as CSV Files"), {"csv"}, true}, .write = csvFolder},
        {.info = {"json", Tr::tr("Campaign as JSON Files"), {"json"}, true}, .write = jsonFolder},
        {.info = {"xlsx", Tr::tr("Campaign as an Excel Workbook"), {"xlsx"}}, .write = xlsxFile},
        {sheets::workbookFormat(), sheets::looksLikeWorkbook, reading(importWorkbook)},
        {.info = {"sheet", Tr::tr("Spreadsheet"), {"csv", "tsv"}}, .read = reading(importCsv)},
        {.info = {"text", Tr::tr("Text"), {"txt"}}, .read = reading(importText)},
        {.info = {"markdown", Tr::tr("Markdown"), {"md", "markdown"}}, .read = reading(importMarkdown)},
        {.info = {"json-table", Tr::tr("Foundry roll table or JSON list"), {"json"}}, .read = reading(importJson)},
    };
}

FormatTable<Campaign> campaignExports() {
    Format<Campaign> workbook = *formatById(campaignFormats(), "xlsx");
    workbook.info.id = "campaign-xlsx"; // The tables have a workbook too.
    return {workbook,
            {.info = {"template", Tr::tr("Blank Spreadsheet Template"), {"csv"}, true}, .write = templateFolder}};
}

bool opensAFolder(const QString& path, Gaps gaps, const sheets::ReadChoices& choices) {
    const QFileInfo file(path);
    if (!file.isFile())
        return !StandardInput::named(path);
    if (!listOfFile(file.fileName()))
        return false;
    if (gaps == Gaps::Supply && isStandardName(file.fileName()))
        return true;
    return std::ranges::none_of(loadCampaign(path, Gaps::Refuse, choices).diagnostics, saysNoCampaign);
}

Result<OpenedCampaign> openCampaign(const QString& path, const ImportOptions& options, Gaps gaps) {
    const QString folder = campaignFolder(path);
    if (opensAFolder(path, gaps, options.choices)) {
        if (options.survey && listOfFile(QFileInfo(path).fileName()) == ListKind::Encounters)
            surveyEncounters(path, options);
        const Result<Campaign> campaign = loadCampaign(path, gaps, options.choices);
        if (!campaign)
            return campaign.diagnostics;
        return {OpenedCampaign{*campaign, folder, campaignFiles(*campaign, folder)}, campaign.diagnostics};
    }

    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.diagnostics;
    const FormatTable<Campaign> formats = campaignFormats(options);
    const Format<Campaign>* format = formatToRead(formats, nameWithExtension(path, *bytes), bytes->left(16));
    if (!format)
        return Diagnostic::error("wrong-format",
                                 Tr::tr("this is not a campaign's folder, nor a file that ends in %1; save it as one")
                                     .arg(".csv, .tsv, .txt, .md, .xlsx, .ods, .json"),
                                 {.file = path});

    const Result<Campaign> campaign = format->read(*bytes, QFileInfo(path).fileName());
    if (!campaign)
        return campaign.diagnostics;
    return {OpenedCampaign{*campaign, folder, {path}, true}, campaign.diagnostics};
}

bool isTableText(const QString& text, ListKind kind) {
    if (hasMarkdownTable(text) || isJsonText(text) || startsWithHeadings(text, kind))
        return true;
    return !text.contains(u'\t') && !bookTables(splitLines(text), {})->grids.isEmpty();
}

Result<Campaign> readTableText(const QString& text, ListKind kind, const QString& title, ImportOptions options) {
    const QByteArray bytes = text.toUtf8();
    const QString& file = title;
    options.isPasted = true;
    if (hasMarkdownTable(text))
        return importMarkdown(bytes, file, options);
    if (isJsonText(text))
        return importJson(bytes, file, options);
    if (kind == ListKind::Encounters || !startsWithHeadings(text, kind))
        return importText(bytes, file, options);

    const Result<EntryList> list = readSheetList(bytes, file, kind, {}, Gaps::Supply);
    if (!list)
        return list.diagnostics;
    Campaign campaign;
    campaign.list(kind) = *list;
    return campaign;
}

FileFit campaignFit(const QString& path) {
    static const QRegularExpression tellingName("encounter|monster|bestiary",
                                                QRegularExpression::CaseInsensitiveOption);
    const QFileInfo file(path);
    if (opensAFolder(path, Gaps::Supply))
        return {Fit::Certain};

    sheets::Survey survey;
    const bool opens = openCampaign(path, {.survey = &survey}).value.has_value();
    FileFit found{Fit::Perhaps, opens || !survey.sheets.isEmpty(), survey.isUnsure};
    if (std::ranges::any_of(survey.sheets, isEncounterSheet) ||
        (found.isReadable && file.completeBaseName().contains(tellingName)))
        found.fit = Fit::Likely;
    else if (file.suffix().compare("json", Qt::CaseInsensitive) == 0 && !hasOdds(survey.sheets.value(0)))
        found.fit = Fit::No; // Bare names in JSON are what Bingosync takes.
    return found;
}

} // namespace chancery::encounters
