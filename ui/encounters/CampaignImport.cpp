#include "ui/encounters/CampaignImport.h"

#include "core/common/Tr.h"
#include "core/encounters/Merge.h"
#include "core/encounters/Texts.h"
#include "core/encounters/formats/Formats.h"
#include "core/encounters/formats/Headings.h"
#include "ui/encounters/EncountersDocument.h"
#include "ui/encounters/FoldedWarnings.h"

namespace chancery::ui {

using namespace encounters;

namespace {

constexpr qsizetype mostPreviewRows = 200;

Result<Campaign> campaignOf(const ImportSource& source, const ImportOptions& options) {
    if (source.isPasted())
        return readTableText(source.text, allLists.at(source.section), source.name(), options);
    const Result<OpenedCampaign> opened = openCampaign(source.path, options, Gaps::Supply);
    return opened ? Result<Campaign>(opened->campaign, opened.diagnostics) : opened.diagnostics;
}

ImportPreview::Page tablePage(const TableSet& set, const Table& table) {
    ImportPreview::Page page{
        set.title(table),
        {table.die.name, Tr::tr("Encounter"), Tr::tr("Probability"), Tr::tr("Quantity"), Tr::tr("Notes")}};
    for (const Row& row : table.hasRanges() ? table.rows.mid(0, mostPreviewRows) : QList<Row>()) {
        const Catalog::Encounter& encounter = set.encounter(row);
        page.rows.append({rangeText(row.range), printedName(encounter), percentText(row.probability),
                          encounter.quantity.written, encounter.notes});
    }
    return page;
}

/// For pasted rows, which find their locations only in the campaign that they join.
ImportPreview::Page listPage(const Campaign& campaign, ListKind kind) {
    if (kind == ListKind::Tables) {
        ImportPreview::Page page{listTitle(kind), {Tr::tr("Table"), Tr::tr("Text"), Tr::tr("Factor")}};
        for (const Entry& row : campaign.entries(kind).mid(0, mostPreviewRows))
            page.rows.append({row.table, row.name, row.factor});
        return page;
    }

    ImportPreview::Page page{listTitle(kind), {Tr::tr("Name"), Tr::tr("Factor"), Tr::tr("Tags"), Tr::tr("Notes")}};
    for (const Entry& entry : campaign.entries(kind).mid(0, mostPreviewRows))
        page.rows.append({entry.name, entry.factor, entry.tags.join(", "), entry.notes});
    return page;
}

void addTables(ImportPreview& preview, const Campaign& campaign) {
    const Result<Catalog> catalog = makeCatalog(campaign);
    preview.problems << foldedWarnings(catalog.diagnostics);
    if (!catalog)
        return;

    const TableSet set = makeTables(*catalog, {}, {});
    preview.problems << set.problems();
    for (const Table& table : set.tables.mid(0, mostPreviewRows))
        preview.pages << tablePage(set, table);
}

ImportPreview previewCampaign(const ImportSource& source, const sheets::ReadChoices& choices) {
    ImportPreview preview;
    const Result<Campaign> campaign = campaignOf(source, {.choices = choices, .survey = &preview.survey});
    preview.problems = preview.readingProblems = foldedWarnings(campaign.diagnostics);
    if (!campaign)
        return preview;

    const int encounters = static_cast<int>(campaign->entries(ListKind::Encounters).size());
    const int locations = static_cast<int>(campaign->entries(ListKind::Locations).size());
    if (source.isPasted() && (encounters == 0 || locations == 0)) {
        const ListKind kind = encounters > 0 ? ListKind::Encounters : allLists.at(source.section);
        preview.summary = Tr::tr("%n row(s)", nullptr, static_cast<int>(campaign->entries(kind).size()));
        preview.pages << listPage(*campaign, kind);
    } else {
        preview.summary =
            Tr::tr("%n encounter(s)", nullptr, encounters) + ", " + Tr::tr("%n location(s)", nullptr, locations);
        addTables(preview, *campaign);
    }
    preview.addTo = [more = *campaign](OpenDocument& document, const QString& undoText) {
        return static_cast<EncountersDocument&>(document).add(more, undoText);
    };
    return preview;
}

} // namespace

Importing campaignImporting() {
    return {.roles = columnRoles(),
            .repeatableRoles = {"name", "roll", "tag", "extra", "ignore"},
            .fit = campaignFit,
            .preview = previewCampaign};
}

} // namespace chancery::ui
