#include "app/cli/TextTable.h"
#include "core/encounters/files/CampaignFiles.h"
#include "core/encounters/journeys/Roller.h"
#include "tests/support/Benchmark.h"
#include "ui/encounters/EncountersDocument.h"
#include "ui/encounters/EncountersEditor.h"
#include "ui/shell/WindowDialogs.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QThread>

using namespace chancery;
using namespace chancery::encounters;

namespace {

constexpr int subTableCount = 200;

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
    const auto someCall = [&] { return QString("{table:Table %1}").arg(random.integer(1, subTableCount)); };
    Campaign campaign;
    for (int i = 1; i <= tagCount; ++i)
        campaign.entries(ListKind::Tags).append({.name = QString("Tag %1").arg(i), .type = "Terrain"});
    for (int i = 1; i <= encounterCount; ++i)
        campaign.entries(ListKind::Encounters)
            .append({.name = QString("Encounter %1").arg(i),
                     .factor = *random.pick(QStringList{"0.25", "1", "2", "3.5"}),
                     .tags = someTags(),
                     .quantity = "2d4",
                     .notes = "{dice:2d6} of them are " + someCall()});
    for (int table = 1; table <= subTableCount; ++table) {
        for (int row = 1; row <= 10; ++row)
            campaign.entries(ListKind::Tables)
                .append({.name = row <= 2 ? "{random:calm:wild} and " + someCall() : QString("result %1").arg(row),
                         .table = QString("Table %1").arg(table)});
    }
    for (int i = 1; i <= encounterCount / 10; ++i)
        campaign.entries(ListKind::Locations).append({.name = QString("Location %1").arg(i), .tags = someTags()});
    return campaign;
}

/// The time that the window's thread spends on an edit: taking it, showing its result, and painting.
double windowSecondsPerEdit(const Campaign& campaign) {
    ui::WindowDialogs dialogs;
    ui::EncountersDocument document;
    document.document().reset(campaign);
    ui::EncountersEditor editor(document, dialogs);
    editor.resize(1366, 680);
    editor.show();
    QList<double> edits;
    for (int i = 0; i < 7; ++i) {
        QElapsedTimer clock;
        clock.start();
        // Each edit brings or removes a warning, which tells when its result has arrived.
        bool hasArrived = false;
        const QObject listener;
        QObject::connect(&document, &ui::OpenDocument::problemsChanged, &listener,
                         [&hasArrived] { hasArrived = true; });
        document.document().edit(
            "Edit", [i](Campaign& next) { next.entries(ListKind::Encounters)[0].factor = i % 2 == 0 ? "" : "1"; });
        qint64 busy = clock.nsecsElapsed();
        for (bool isLast = false; !isLast;) {
            isLast = hasArrived;
            QThread::msleep(2);
            clock.restart();
            QApplication::processEvents();
            busy += clock.nsecsElapsed();
        }
        edits << static_cast<double>(busy) / 1e9;
    }
    return benchmark::median(edits);
}

double secondsForExpandedRolls(const TableSet& set) {
    const EncounterRoller roller(set);
    return benchmark::medianSeconds(5, [&roller] {
        Streams streams("benchmark");
        Met met;
        for (int i = 0; i < 100'000; ++i)
            roller.roll(0, streams, met).value.value();
    });
}

QString milliseconds(double seconds) {
    return QString::number(1000 * seconds, 'f', 0) + " ms";
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const TableDie die = *TableDie::parse("d1000");
    cli::TextTable table("rrrrrrr");
    table.addRow({"Encounters", "Locations", "Rows made", "Load and all tables", "All tables after an edit",
                  "Window busy per edit", "100,000 rolls"});
    for (const int size : {1250, 5000, 20'000}) {
        const QTemporaryDir folder;
        Campaign campaign = largeCampaign(size);
        if (!writeFiles(*campaignToFiles(campaign, SaveForm::Csv, folder.path())).isEmpty())
            return 1;
        qsizetype rows = 0;
        const auto tabulate = [&] {
            const TableSet set = makeTables(*makeCatalog(campaign), {0}, {die});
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
                      milliseconds(again), milliseconds(windowSecondsPerEdit(campaign)),
                      milliseconds(secondsForExpandedRolls(makeTables(*makeCatalog(campaign), {0}, {die, true})))});
    }
    benchmark::print(table.toString());
}
