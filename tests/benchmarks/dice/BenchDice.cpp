#include "app/cli/TextTable.h"
#include "core/dice/questions/Questions.h"
#include "tests/support/Benchmark.h"

#include <QCoreApplication>

using namespace chancery;

namespace {

QString milliseconds(double seconds) {
    return QString::number(1000 * seconds, 'f', 2) + " ms";
}

bool printUsualRolls() {
    cli::TextTable table("lrr");
    table.addRow({"Exact odds, in doubles", "Median of 9", "Mean"});
    for (const char* text : {"100d20h10", "1000d6", "50d10E", "200d10C7", "40d100h20",
                             "4d6h3+4d6h3+4d6h3+4d6h3+4d6h3+4d6h3", "10d10!!kh5"}) {
        Result<dice::Odds> odds;
        const double seconds = benchmark::medianSeconds(9, [&] { odds = dice::odds(*dice::parse(text).expression); });
        if (!odds)
            return false;
        table.addRow({text, milliseconds(seconds), QString::number(odds->mean, 'f', 4)});
    }
    benchmark::print(table.toString());
    return true;
}

/// All that a keystroke costs: reading the text, with its warnings, and the odds or else their estimate.
bool printHardRolls() {
    cli::TextTable table("lrr");
    table.addRow({"The hardest kinds", "Median of 3", "Mean"});
    for (const char* text : {"d8E2d4", "100d6edl1", "1000d6dl1", "100d1000", "10000d100", "2d1000000kh1", "(100d6)d6",
                             "100d6!dh9dl9", "100d1:1000:1000000", "d1000!>1", "1000d1000kh500", "10000d1000000",
                             "d1000000*d1000000", "d8E2dh1dl1", "10d100*100000+10d100*997+10d100*31"}) {
        Result<QList<dice::Answer>> answers;
        const double seconds = benchmark::medianSeconds(3, [&] {
            if (dice::parse(text, {dice::Dialect::Default}).expression)
                answers = dice::answer({.rolls = {{text, text}}});
        });
        if (!answers)
            return false;
        const dice::Answer& answer = answers->first();
        table.addRow({text, milliseconds(seconds), QString::number(answer.figure(u"mean"), 'f', 4),
                      answer.refusal ? "refused, and estimated" : ""});
    }
    benchmark::print(table.toString());
    return true;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return printUsualRolls() && printHardRolls() ? 0 : 1;
}
