#include "tests/fuzz/ImportTargets.h"

#include "core/bingo/Board.h"
#include "core/bingo/checks/Checks.h"
#include "core/bingo/formats/Pasting.h"
#include "core/encounters/Merge.h"
#include "core/encounters/files/CampaignFiles.h"
#include "core/encounters/formats/Formats.h"
#include "core/encounters/tables/Tables.h"
#include "tests/core/sheets/Workbooks.h"

namespace chancery::test {
namespace {

void checkCoversItsDie(const encounters::Table& table) {
    int ways = 0;
    for (const encounters::Row& row : table.rows)
        ways += row.range.ways;
    if (table.hasRanges() && ways != table.die.rolls)
        qFatal("a table does not cover its die exactly");
}

bool useImport(const Result<encounters::Campaign>& campaign) {
    if (!isAccepted(campaign))
        return false;
    isAccepted(encounters::campaignToFiles(*campaign, encounters::SaveForm::Csv, "output"));
    encounters::Campaign larger = encounters::starterCampaign();
    encounters::addCampaign(larger, *campaign);

    if (const Result<encounters::Catalog> catalog = encounters::makeCatalog(*campaign); isAccepted(catalog)) {
        for (const QString die : {"", "2d6"})
            std::ranges::for_each(
                encounters::makeTables(*catalog, {}, {encounters::TableDie::parse(die).value, true}).tables,
                checkCoversItsDie);
    }
    return true;
}

bool useList(const Result<bingo::GoalList>& list) {
    if (!isAccepted(list))
        return false;
    bingo::checkList(*list);
    if (!list->script)
        isAccepted(bingo::BoardMaker(*list).deal("1"));
    isAccepted(bingo::writePlayBingo(*list));
    bingo::writeSpreadsheet(*list);
    if (!bingo::readJsonList(*bingo::writeLockout(*list), {}))
        qFatal("a set that was written for Lockout.live cannot be read");
    return true;
}

bool useWorkbook(const QByteArray& bytes) {
    const bool isList = useList(bingo::readWorkbookList(bytes, "input"));
    return useImport(encounters::importWorkbook(bytes, "input")) || isList;
}

/// The input is the XML, since a changed byte of an archive would only fail its checksum.
bool useXlsxSheet(const QByteArray& xml) {
    return useWorkbook(zipOf(xlsxParts({{"name='A'", xml}}, "<si><t>Name</t></si><si><t>d4</t></si>")));
}

bool useOdsTables(const QByteArray& xml) {
    return useWorkbook(zipOf(odsParts(xml)));
}

bool useMarkdown(const QByteArray& bytes) {
    const bool isList = useList(bingo::readMarkdownList(bytes, "input"));
    return useImport(encounters::importMarkdown(bytes, "input")) || isList;
}

bool useTableText(const QByteArray& bytes) {
    encounters::isTableText(QString::fromUtf8(bytes), encounters::ListKind::Encounters);
    bingo::isListText(QString::fromUtf8(bytes));
    useImport(encounters::importCsv(bytes, "input"));
    return useImport(encounters::importText(bytes, "input"));
}

bool useSiteJson(const QByteArray& bytes) {
    const bool isList = useList(bingo::readJsonList(bytes, "input"));
    return useImport(encounters::importJson(bytes, "input")) || isList;
}

} // namespace

QMap<QString, FuzzTarget> importTargets() {
    return {{"workbook", useWorkbook}, {"xlsx", useXlsxSheet},  {"ods", useOdsTables},
            {"markdown", useMarkdown}, {"table", useTableText}, {"sites", useSiteJson}};
}

} // namespace chancery::test
