#include "app/cli/TextTable.h"
#include "core/encounters/CampaignFiles.h"
#include "core/encounters/Tables.h"
#include "tests/support/Benchmark.h"

#include <QCoreApplication>
#include <QTemporaryDir>

using namespace chancery;
using namespace chancery::encounters;

namespace {

/// Tags grow with the campaign, so that each table stays near 500 rows and the output grows as the input does.
Campaign largeCampaign(int encounterCount) {
    random::Random random(u"benchmark");
    const int tagCount = encounterCount / 32;
    const auto someTags = [&] {
        QStringList tags;
        while (tags.size() < 4)
            tags << QString("Tag %1").arg(random.integer(1, tagCount));
        return tags;
    };
    Campaign campaign;
    for (int i = 1; i <= tagCount; ++i)
        campaign.entries(ListKind::Tags).append({.name = QString("Tag %1").arg(i), .type = "Terrain"});
    for (int i = 1; i <= encounterCount; ++i)
        campaign.entries(ListKind::Encounters)
            .append({.name = QString("Encounter %1").arg(i),
                     .factor = *random.pick(QStringList{"0.25", "1", "2", "3.5"}),
                     .tags = someTags(),
                     .quantity = "2d4"});
    for (int i = 1; i <= encounterCount / 10; ++i)
        campaign.entries(ListKind::Locations).append({.name = QString("Location %1").arg(i), .tags = someTags()});
    return campaign;
}

QString milliseconds(double seconds) {
    return QString::number(1000 * seconds, 'f', 0) + " ms";
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const TableDie die = *TableDie::parse("d1000");
    cli::TextTable table("rrrrr");
    table.addRow({"Encounters", "Locations", "Rows made", "Load and all tables", "All tables after an edit"});
    for (const int size : {1250, 5000, 20'000}) {
        const QTemporaryDir folder;
        Campaign campaign = largeCampaign(size);
        if (!writeFiles(*campaignToFiles(campaign, SaveForm::Csv, folder.path())).isEmpty())
            return 1;
        qsizetype rows = 0;
        const auto tabulate = [&] {
            const TableSet set = makeTables(*makeCatalog(campaign), {0}, die);
            rows = 0;
            for (const Table& each : set.tables)
                rows += each.hasRanges() ? each.rows.size() : 0;
        };
        const double whole = benchmark::medianSeconds(5, [&] {
            campaign = *loadCampaign(folder.path());
            tabulate();
        });
        const double again = benchmark::medianSeconds(5, tabulate);
        table.addRow({QString::number(size), QString::number(size / 10), QString::number(rows), milliseconds(whole),
                      milliseconds(again)});
    }
    benchmark::print(table.toString());
}
