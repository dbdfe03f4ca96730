#include "app/cli/TextTable.h"
#include "core/dice/Odds.h"
#include "core/dice/Parser.h"
#include "tests/support/Benchmark.h"

#include <QCoreApplication>

using namespace chancery;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    cli::TextTable table("lrr");
    table.addRow({"Exact odds, in doubles", "Median of 9", "Mean"});
    for (const char* text : {"100d20h10", "1000d6", "50d10E", "200d10C7", "40d100h20",
                             "4d6h3+4d6h3+4d6h3+4d6h3+4d6h3+4d6h3", "10d10!!kh5"}) {
        Result<dice::Odds> odds;
        const double seconds = benchmark::medianSeconds(9, [&] { odds = dice::odds(*dice::parse(text).expression); });
        if (!odds)
            return 1;
        table.addRow({text, QString::number(1000 * seconds, 'f', 2) + " ms", QString::number(odds->mean, 'f', 4)});
    }
    benchmark::print(table.toString());
}
