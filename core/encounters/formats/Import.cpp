#include "core/encounters/formats/Import.h"

#include "core/common/JsonText.h"
#include "core/common/Limits.h"
#include "core/common/Tr.h"
#include "core/encounters/exports/Exports.h"
#include "core/encounters/files/SheetList.h"
#include "core/encounters/formats/BookText.h"
#include "core/encounters/formats/CampaignBuilder.h"
#include "core/encounters/formats/CampaignWorkbook.h"
#include "core/encounters/formats/Foundry.h"
#include "core/encounters/tables/OwnTable.h"
#include "core/sheets/codecs/Csv.h"
#include "core/sheets/codecs/Markdown.h"
#include "core/sheets/codecs/Records.h"
#include "core/sheets/codecs/Workbooks.h"

#include <QFileInfo>

#include <algorithm>

namespace chancery::encounters {
namespace {

struct ImportedSheet {
    Layout layout;
    SheetSource source;
    SheetKind kind;
    Diagnostics faults;
};

/// Fails if the sheets are too many or too wide.
Result<QList<ImportedSheet>> layOutSheets(const sheets::Workbook& workbook, const QString& file,
                                          const ImportOptions& options) {
    if (workbook.grids.size() > limits::workbookSheets)
        return Diagnostic::error("limit", Tr::tr("a file may have at most %L1 tables").arg(limits::workbookSheets),
                                 {.file = file});

    QList<ImportedSheet> all;
    for (const sheets::Grid& grid : workbook.grids) {
        const auto isTooWide = [](const sheets::SheetRow& row) {
            return row.cells.size() > mostHeadings && sheets::withoutTrailingBlanks(row.cells).size() > mostHeadings;
        };
        if (std::ranges::any_of(grid.rows, isTooWide) ||
            grid.rows.size() * std::min(grid.width(), mostHeadings) > 5 * limits::sheetCells)
            return tooManyHeadings(file);
        if (std::ranges::all_of(grid.rows, &sheets::SheetRow::isBlank))
            continue;

        const QString title = grid.title.isEmpty() ? QFileInfo(file).completeBaseName() : grid.title;
        const Location where{.file = file, .part = workbook.grids.size() > 1 ? title : QString()};
        const Layout layout = layoutOf(grid, options.choices);
        all.append(
            {layout, {title, where, grid.numbering == sheets::Grid::Numbering::Lines}, kindOf(layout), grid.faults});
    }
    return all;
}

Diagnostic nothingToImport(const QList<ImportedSheet>& all, const QString& file) {
    if (all.isEmpty())
        return Diagnostic::error("empty-list", Tr::tr("the file holds no table and no names"), {.file = file});

    QStringList headings;
    for (const ImportedSheet& sheet : all)
        headings << sheet.layout.sheet.header.cells;
    const Layout& first = all.first().layout;
    const Location where =
        all.size() > 1 ? Location{.file = file} : all.first().source.placeOf(first.sheet.header.number);
    if (all.size() == 1 && first.hasNames())
        return Diagnostic::error("empty-list", Tr::tr("there are no rows under the header"), where);
    return Diagnostic::error(
        "missing-column",
        Tr::tr("there is no \"name\" column: no heading is like Name, Encounter, Monster or Result "
               "(headings found: %1); rename one, or choose it with --column HEADING=name or in "
               "File > Import")
            .arg(sheets::headingList(headings)),
        where);
}

void fillSurvey(sheets::Survey& survey, const QList<ImportedSheet>& all, const QList<bool>& isUsed) {
    survey.mainSheet = std::max<qsizetype>(0, isUsed.indexOf(true));
    survey.isUnsure = !all.isEmpty() && !isUsed.contains(true);
    for (qsizetype i = 0; i < all.size(); ++i) {
        QStringList roles;
        for (const ColumnRole role : all[i].layout.roles)
            roles << roleId(role);
        survey.sheets << sheets::SheetSurvey::of(all[i].source.title, all[i].layout.sheet, roles);
        survey.isUnsure |= isUsed[i] && all[i].layout.isGuess;
    }
}

/// Beside a real table, a bare list of names is a page of advice or a list of people.
QList<bool> sheetsToUse(const QList<ImportedSheet>& all) {
    const bool hasRealTable = std::ranges::any_of(all, [](const ImportedSheet& sheet) {
        return sheet.kind != SheetKind::Unknown && sheet.kind < SheetKind::WeightedNames;
    });
    QList<bool> isUsed;
    for (const ImportedSheet& sheet : all)
        isUsed << (sheet.kind != SheetKind::Unknown && (sheet.kind != SheetKind::Names || !hasRealTable));
    return isUsed;
}

Result<Campaign> importGrids(const Result<sheets::Workbook>& workbook, const QString& file,
                             const ImportOptions& options) {
    const Result<QList<ImportedSheet>> all = workbook ? layOutSheets(*workbook, file, options) : Diagnostics();
    if (!all)
        return workbook.diagnostics + all.diagnostics;
    const QList<bool> isUsed = sheetsToUse(*all);
    if (options.survey)
        fillSurvey(*options.survey, *all, isUsed);

    QStringList headings;
    QStringList leftOut;
    Diagnostics problems = workbook.diagnostics;
    CampaignBuilder builder;
    for (qsizetype i = 0; i < all->size(); ++i) {
        const ImportedSheet& sheet = all->at(i);
        headings << sheet.layout.sheet.header.cells;
        if (!isUsed[i]) {
            leftOut << sheet.source.title;
            continue;
        }
        problems << sheet.faults;
        if (options.isPasted && sheet.kind > SheetKind::Chances && !sheet.layout.hasTerrains())
            builder.addEncountersAlone(sheet.layout, sheet.source);
        else
            builder.add(sheet.layout, sheet.source);
    }

    problems << sheets::unknownHeadings(options.choices.columns, headings, file);
    if (!isUsed.contains(true))
        return problems << nothingToImport(*all, file);
    const Result<Campaign> campaign = builder.take();
    problems << sheetsLeftOut(leftOut, file) << campaign.diagnostics;
    return Result<Campaign>::unlessErrors(campaign.value.value_or(Campaign()), problems);
}

Result<sheets::Workbook> asWorkbook(const Result<sheets::Grid>& grid) {
    if (!grid)
        return grid.diagnostics;
    return {sheets::Workbook{{*grid}}, grid.diagnostics};
}

/// A page break repeats a long table's header. The two parts are one where the ranges carry on.
void joinBrokenTables(sheets::Workbook& workbook) {
    const auto continues = [](const sheets::Grid& first, const sheets::Grid& second) {
        const std::optional<WrittenRange> last = WrittenRange::parse(first.rows.last().cell(0));
        const std::optional<WrittenRange> next = WrittenRange::parse(second.rows.value(1).cell(0));
        return (second.title == first.title || second.title.isEmpty()) &&
               second.rows.first().cells == first.rows.first().cells && last && next && last->high > 0 &&
               (next->low > last->high || next->high == 0) && (next->low > 1 || next->high == 0);
    };
    for (const sheets::Grid& grid : std::exchange(workbook.grids, {})) {
        if (!workbook.grids.isEmpty() && continues(workbook.grids.last(), grid))
            workbook.grids.last().rows << grid.rows.mid(1);
        else
            workbook.grids << grid;
    }
}

std::optional<Diagnostic> refuseUnlessText(const QString& text, const QString& file) {
    if (text.contains(QChar(0)))
        return Diagnostic::error("wrong-format",
                                 Tr::tr("this is not a text file; save the table as CSV, Markdown or .xlsx"), {file});
    const std::optional<Diagnostic> refusal = refuseManyLines(text);
    return refusal ? std::optional(inFile({*refusal}, file).first()) : std::nullopt;
}

/// In a CSV file, a cell beyond the header is a comma that lacks its quotes. In a single column, and at the end of a
/// row whose last column is text, nothing else can be meant, so the cells are joined again.
Result<sheets::Grid> withoutStrayCells(sheets::CsvFile csv, qsizetype headerRow, const QString& file,
                                       const sheets::ColumnChoices& choices) {
    const QStringList header = csv.grid.rows[headerRow].cells;
    const qsizetype width = header.size();
    const std::optional<int> lastRole = knownHeadings(choices)(sheets::withoutTrailingBlanks(header).last());
    const auto isLast = [&lastRole](ColumnRole role) { return lastRole == static_cast<int>(role); };
    if (isLast(ColumnRole::Tag) || isLast(ColumnRole::Terrain) || (width == 1 && isLast(ColumnRole::Roll)))
        return csv.grid;

    Diagnostics errors;
    for (qsizetype i = headerRow + 1; i < csv.grid.rows.size(); ++i) {
        sheets::SheetRow& row = csv.grid.rows[i];
        if (row.cell(0).startsWith("```")) // Copied from a chat.
            row.cells.clear();
        const QStringList stray = sheets::withoutTrailingBlanks(row.cells.mid(width));
        if (stray.isEmpty())
            continue;
        if (width == 1 || (width == 2 && isLast(ColumnRole::Name) && isRangeLike(row.cell(0)))) {
            row.cells.resize(width);
            row.cells.last() = (QStringList{row.cells.last()} + stray).join(csv.style.separator + QString(u' '));
        } else {
            errors << Diagnostic::error("too-many-cells", strayCellsCause(stray), {.file = file, .row = row.number});
        }
    }
    return Result<sheets::Grid>::unlessErrors(csv.grid, errors);
}

/// Without a header, the separator is the one under which ranges come first, or which every row has.
Result<sheets::Grid> delimitedGrid(const DecodedText& decoded, const QString& file,
                                   const sheets::ReadChoices& choices) {
    const sheets::HeadingRole roleOf = knownHeadings(choices.columns);
    const Result<sheets::CsvFile> csv = sheets::readCsv(decoded, file, roleOf);
    if (const auto header = csv && !choices.isHeaderless ? headerRowOf(csv->grid, choices.columns) : std::nullopt)
        return withoutStrayCells(*csv, *header, file, choices.columns);

    const auto isSplit = [](const sheets::SheetRow& row) { return row.cells.size() > 1 || row.isBlank(); };
    for (const QString separator : {"\t", ";", ","}) {
        const Result<sheets::CsvFile> other = sheets::readCsv(decoded, file, roleOf, separator);
        if (other && (startsWithRanges(other->grid) || std::ranges::all_of(other->grid.rows, isSplit)))
            return other->grid;
    }
    return csv ? Result<sheets::Grid>(csv->grid) : csv.diagnostics;
}

sheets::Grid gridOfLines(const QStringList& lines) {
    sheets::Grid grid;
    for (const QString& line : lines)
        grid.rows.append({static_cast<int>(grid.rows.size()) + 1, {sheets::tidyCell(line)}});
    return grid;
}

Result<sheets::Workbook> textGrids(const DecodedText& decoded, const QString& file,
                                   const sheets::ReadChoices& choices) {
    const QStringList lines = splitLines(decoded.text);
    const bool hasTabs = decoded.text.contains(u'\t');
    Result<sheets::Workbook> book = hasTabs ? sheets::Workbook() : bookTables(lines, file);
    if (!book->grids.isEmpty()) {
        joinBrokenTables(*book);
        return book;
    }

    const Result<sheets::Grid> grid = delimitedGrid(decoded, file, choices);
    const bool isSheet =
        grid ? headerRowOf(*grid, choices.columns) || startsWithRanges(*grid) || (hasTabs && choices.isHeaderless)
             : grid.diagnostics.first().id != u"unclosed-quote" || hasTabs;
    return asWorkbook(isSheet ? grid : gridOfLines(lines));
}

Result<sheets::Workbook> markdownGrids(const DecodedText& decoded, const QString& file,
                                       const sheets::ReadChoices& choices) {
    const Result<QList<sheets::NoteLine>> lines = sheets::noteLines(decoded.text, file);
    Result<sheets::Workbook> workbook = lines ? sheets::markdownTables(*lines, file) : lines.diagnostics;
    if (workbook && workbook->grids.isEmpty())
        return Diagnostic::error("no-table",
                                 Tr::tr("the file has no Markdown table; one needs a header such as "
                                        "\"| d6 | Encounter |\" and then a line \"|---|---|\""),
                                 {.file = file});
    if (!workbook)
        return workbook;

    for (sheets::Grid& grid : workbook->grids) {
        for (sheets::SheetRow& row : grid.rows)
            row.cells.replaceInStrings(QString(wordJoiner), QString());
    }
    joinBrokenTables(*workbook);
    for (sheets::Grid& grid : workbook->grids) {
        if (grid.width() == 1 && !headerRowOf(grid, choices.columns)) // Here the first row is known to be no name.
            grid.rows.first().cells = QStringList{"Name"};
    }
    return workbook;
}

Result<sheets::Workbook> jsonGrids(const DecodedText& decoded, const QString& file, const sheets::ReadChoices&) {
    const Result<Json> root = parseJson(decoded.text.toUtf8(), file);
    if (!root)
        return root.diagnostics;
    if (const sheets::Workbook tables = foundryTables(*root); !tables.grids.isEmpty())
        return {tables, root.diagnostics};

    const std::optional<Json::Array> records = sheets::soleArray(*root);
    if (!records) {
        QStringList keys;
        for (const JsonMember& member : root->members())
            keys << member.key;
        return Diagnostic::error("bad-json-list",
                                 Tr::tr("this is neither a Foundry roll table, with \"results\", nor one array of "
                                        "objects (keys found: %1); keep only the array that you need")
                                     .arg(sheets::headingList(keys)),
                                 {.file = file});
    }
    Result<sheets::Workbook> workbook = asWorkbook(sheets::gridOfRecords(*records, file));
    workbook.diagnostics << root.diagnostics;
    return workbook;
}

Result<sheets::Workbook> csvGrids(const DecodedText& decoded, const QString& file, const sheets::ReadChoices& choices) {
    return asWorkbook(delimitedGrid(decoded, file, choices));
}

using TextCodec = Result<sheets::Workbook> (*)(const DecodedText&, const QString&, const sheets::ReadChoices&);

Result<Campaign> importWith(TextCodec codec, const QByteArray& bytes, const QString& file,
                            const ImportOptions& options) {
    const DecodedText decoded = decodeText(bytes, options.choices.encoding);
    if (const std::optional<Diagnostic> refusal = refuseUnlessText(decoded.text, file))
        return *refusal;

    Result<sheets::Workbook> workbook = codec(decoded, file, options.choices);
    workbook.diagnostics = encodingWarnings(decoded, options.choices.encoding, file) + workbook.diagnostics;
    return importGrids(workbook, file, options);
}

} // namespace

Result<Campaign> importCsv(const QByteArray& bytes, const QString& file, const ImportOptions& options) {
    return importWith(csvGrids, bytes, file, options);
}

Result<Campaign> importText(const QByteArray& bytes, const QString& file, const ImportOptions& options) {
    return importWith(textGrids, bytes, file, options);
}

Result<Campaign> importMarkdown(const QByteArray& bytes, const QString& file, const ImportOptions& options) {
    return importWith(markdownGrids, bytes, file, options);
}

Result<Campaign> importJson(const QByteArray& bytes, const QString& file, const ImportOptions& options) {
    return importWith(jsonGrids, bytes, file, options);
}

Result<Campaign> importWorkbook(const QByteArray& bytes, const QString& file, const ImportOptions& options) {
    Result<sheets::Workbook> workbook = sheets::readWorkbook(bytes, file, sheets::MergedCells::FillAll);
    if (!workbook)
        return workbook.diagnostics;
    workbook.diagnostics << sheets::hiddenSheetWarnings(*workbook, file);
    if (std::optional<Result<Campaign>> campaign = campaignOfWorkbook(*workbook, file, options)) {
        campaign->diagnostics << workbook.diagnostics;
        return *campaign;
    }

    workbook->grids.removeIf([](const sheets::Grid& grid) { return grid.isBlank(); });
    if (workbook->grids.size() == 1)
        workbook->grids.first().title.clear();
    return importGrids(workbook, file, options);
}

Diagnostics sheetsLeftOut(const QStringList& titles, const QString& file) {
    if (titles.isEmpty())
        return {};
    return {Diagnostic::warning(
        "unused-sheet", Tr::tr("left out, because they hold no table to use: %1").arg(excerpt(titles.join(", "), 600)),
        {.file = file})};
}

} // namespace chancery::encounters
