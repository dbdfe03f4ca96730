#include "app/cli/TextTable.h"
#include "core/bingo/formats/Formats.h"
#include "core/encounters/formats/Import.h"
#include "core/encounters/tables/Tables.h"
#include "core/sheets/codecs/Workbooks.h"
#include "tests/core/sheets/Workbooks.h"
#include "tests/support/Benchmark.h"

#include <QCoreApplication>

#include <ctime>

using namespace chancery;

namespace {

/// A monster list, which Bingo reads too, with a terrain for each hundred rows.
sheets::Grid monsters(int count) {
    sheets::Grid grid{"Monsters", {{0, {"Name", "Habitat", "Rarity", "Number", "CR", "Source"}}}};
    for (int row = 0; row < count; ++row)
        grid.rows.append({0,
                          {QString("Monster %1").arg(row), QString("Region %1").arg(row / 100),
                           row % 3 == 0 ? "rare" : "common", "2d4", QString::number(row % 20), "Field Notes"}});
    return grid;
}

QByteArray asOds(const sheets::Grid& grid) {
    QByteArray xml = "<table:table table:name='Monsters'>";
    for (const sheets::SheetRow& row : grid.rows) {
        xml += "<table:table-row>";
        for (const QString& cell : row.cells)
            xml += "<table:table-cell office:value-type='string'><text:p>" + cell.toUtf8() +
                   "</text:p></table:table-cell>";
        xml += "</table:table-row>";
    }
    return test::zipOf(test::odsParts(xml + "</table:table>"));
}

/// Processor time, which other programs disturb less than the clock's.
QString medianTime(const std::function<bool()>& work) {
    QList<double> seconds;
    for (int run = 0; run < 3; ++run) {
        const std::clock_t start = std::clock();
        if (!work())
            qFatal("the workbook was not read as it should be");
        seconds << static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }
    return QString::number(benchmark::median(seconds), 'f', 2) + " s";
}

bool makesEveryTable(const QByteArray& bytes, int rows) {
    const Result<encounters::Campaign> campaign = encounters::importWorkbook(bytes, "a");
    return campaign && encounters::makeTables(*encounters::makeCatalog(*campaign), {}, {}).tables.size() == rows / 100;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    cli::TextTable table("lrrr");
    table.addRow({"Six columns, median of 3", "Rows", "Open and all tables", "Open as goals"});
    for (const QString format : {"xlsx", "ods"}) {
        for (const int rows : {20'000, 200'000}) {
            const QByteArray bytes = format == u"ods" ? asOds(monsters(rows)) : *sheets::writeXlsx({{monsters(rows)}});
            const auto readsGoals = [&bytes] { return bingo::readWorkbookList(bytes, "a").value.has_value(); };
            table.addRow({format, QString::number(rows), medianTime([&] { return makesEveryTable(bytes, rows); }),
                          rows > bingo::mostGoals ? "over the limit" : medianTime(readsGoals)});
        }
    }
    benchmark::print(table.toString());
}
