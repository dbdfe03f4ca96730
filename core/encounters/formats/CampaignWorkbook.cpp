#include "core/encounters/formats/CampaignWorkbook.h"

#include "core/common/Tr.h"
#include "core/encounters/ExtraColumns.h"
#include "core/encounters/files/CampaignFiles.h"
#include "core/encounters/formats/CampaignBuilder.h"
#include "core/sheets/codecs/Workbooks.h"

namespace chancery::encounters {
namespace {

sheets::Sheet listSheet(const sheets::Grid& grid, ListKind kind, const sheets::ColumnChoices& choices) {
    sheets::Sheet sheet = sheets::sheetOf(grid, sheets::findHeader(grid, listHeadings(kind, choices)).row);
    sheet.header.cells.resize(grid.width()); // No cell of a workbook is a stray one.
    return sheet;
}

struct ListSheets {
    QList<const sheets::Grid*> grids;
    QStringList titles;
};

ListSheets sheetsOfList(const sheets::Workbook& workbook, ListKind kind, const sheets::ColumnChoices& choices) {
    ListSheets found;
    for (const sheets::Grid& grid : workbook.grids) {
        const QString name = grid.title + ".csv";
        const bool isNamedSo = kind == ListKind::Tables ? mayHoldSubTables(name) : listOfFile(name) == kind;
        if (!isNamedSo || !hasRequiredColumns(listSheet(grid, kind, choices).header.cells, kind, choices))
            continue;
        if (grid.title.compare(listId(kind) + "_list", Qt::CaseInsensitive) == 0)
            return {{&grid}, {grid.title}};
        found.grids << &grid;
        found.titles << grid.title;
    }
    return found;
}

class CampaignWorkbookReader {
public:
    CampaignWorkbookReader(const sheets::Workbook& workbook, const QString& file, const ImportOptions& options)
        : m_workbook(workbook), m_file(file), m_options(options) {}

    std::optional<Result<Campaign>> read() {
        if (candidates(ListKind::Encounters).grids.isEmpty() || candidates(ListKind::Locations).grids.isEmpty())
            return std::nullopt;

        QStringList unused;
        for (const sheets::Grid& grid : m_workbook.grids) {
            if (!grid.isBlank())
                unused << grid.title;
        }
        for (const ListKind kind : {ListKind::Tags, ListKind::Encounters, ListKind::Locations, ListKind::Tables}) {
            const ListSheets found = candidates(kind);
            if (found.grids.size() > 1)
                m_problems << Diagnostic::error(
                    "several-files",
                    Tr::tr("several sheets could hold one list: %1; keep one, or name it %2")
                        .arg(found.titles.join(", "), listId(kind) + "_list"),
                    {.file = m_file});
            else if (!found.grids.isEmpty())
                readList(*found.grids.first(), kind);
            unused.removeOne(found.titles.value(0));
        }
        m_problems << sheetsLeftOut(unused, m_file);
        return Result<Campaign>::unlessErrors(m_campaign, m_problems);
    }

private:
    sheets::ColumnChoices choicesFor(ListKind kind) const {
        return kind == ListKind::Encounters ? m_options.choices.columns : sheets::ColumnChoices();
    }

    ListSheets candidates(ListKind kind) const { return sheetsOfList(m_workbook, kind, choicesFor(kind)); }

    void readList(const sheets::Grid& grid, ListKind kind) {
        const sheets::Sheet sheet = listSheet(grid, kind, choicesFor(kind));
        const SheetSource source{grid.title, {.file = m_file, .part = grid.title}};
        if (m_options.survey && kind == ListKind::Encounters)
            m_options.survey->sheets << sheets::SheetSurvey::of(grid.title, sheet,
                                                                listRoleIds(sheet.header.cells, choicesFor(kind)));

        Result<EntryList> list = readSheetList(sheet, m_file, kind, declaredKeys(m_campaign), choicesFor(kind));
        for (Diagnostic& problem : list.diagnostics)
            problem.where = source.placeOf(problem.where.row);
        m_problems << grid.faults << list.diagnostics;
        if (!list)
            return;

        for (qsizetype column = 0; column < list->file.headings.size(); ++column) {
            if (list->file.headings[column].isEmpty() && hasUnusedCell(*list, column))
                list->file.headings[column] = sheets::unnamedColumn(column);
        }
        noteSource(*list, source);
        appendEntries(m_campaign.list(kind), std::move(*list), kind);
    }

    static bool hasUnusedCell(const EntryList& list, qsizetype column) {
        return std::ranges::any_of(list.entries, [column](const Entry& entry) {
            return !extraCell(entry, {{}, column}).isEmpty();
        });
    }

    const sheets::Workbook& m_workbook;
    const QString& m_file;
    const ImportOptions& m_options;
    Campaign m_campaign;
    Diagnostics m_problems;
};

} // namespace

std::optional<Result<Campaign>> campaignOfWorkbook(const sheets::Workbook& workbook, const QString& file,
                                                   const ImportOptions& options) {
    return CampaignWorkbookReader(workbook, file, options).read();
}

Result<QByteArray> campaignAsXlsx(const Campaign& campaign) {
    sheets::Workbook workbook;
    for (const ListKind kind : allLists) {
        if (kind == ListKind::Tables && campaign.entries(kind).isEmpty())
            continue;
        EntryList list = standardList(campaign.list(kind), kind, SaveForm::Csv, Extras::Keep);
        list.file.tagLayout = TagLayout::InOneCell;
        list.file.repeatsNames = kind == ListKind::Tables; // So that the sheet can be sorted.
        giveIds(list.entries);

        // The names are not translated, because reading goes by them.
        sheets::Grid& grid = workbook.grids.emplace_back();
        grid.title = listId(kind).left(1).toUpper() + listId(kind).mid(1);
        for (const QStringList& cells : sheetListRows(list, kind))
            grid.rows.append({0, cells});
    }
    return sheets::writeXlsx(workbook);
}

} // namespace chancery::encounters
