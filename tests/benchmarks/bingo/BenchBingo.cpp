#include "app/cli/TextTable.h"
#include "core/bingo/checks/Checks.h"
#include "tests/support/Benchmark.h"
#include "ui/bingo/BingoDocument.h"
#include "ui/bingo/BingoEditor.h"
#include "ui/shell/WindowDialogs.h"

#include <QApplication>
#include <QTableView>

using namespace chancery;

namespace {

struct Game {
    QString generator;
    QString name;
    int seeds;
    int peerSeeds;
};

QString rounded(double number) {
    return number > 0 ? QString::number(number, 'f', number < 100 ? 1 : 0) : "-";
}

double boardsPerSecond(const QString& list, int seeds, const QStringList& options) {
    bool succeeded = true;
    const double seconds = benchmark::medianSeconds(3, [&] {
        const QStringList command{"bingo", "stats", list, "--json", "--seeds", QString("1-%1").arg(seeds)};
        succeeded &= benchmark::runProgram(benchmark::programPath("chancery-cli"), command + options).succeeded;
    });
    return succeeded ? seeds / seconds : 0;
}

/// The whole command `bingo stats`, beside Node's generator alone where `--bingosync` names a copy of Bingosync.
void measureStatistics() {
    const QString checkout = benchmark::option("bingosync");
    const QString app = checkout + "/bingosync-app";
    const QList<Game> games{{"srl-v5", "super_mario_sunshine", 200'000, 10'000},
                            {"synergen", "hollow_knight_item_rando", 50'000, 2'000},
                            {"oot", "ocarina_of_time", 1'000, 40}};
    cli::TextTable table("llrrrr");
    table.addRow({"Generator", "List", "Boards/s", "One thread", "Node", "One thread / Node"});
    for (const Game& game : games) {
        const QString gameFile = app + "/generators/" + game.name + "_generator.js";
        const QString list =
            checkout.isEmpty() ? benchmark::referenceFile("bingo/lists/" + game.name + ".json") : gameFile;
        if (list.isEmpty())
            return benchmark::print("Skipped bingo stats: it needs the reference data, or --bingosync FOLDER.");
        const double single = boardsPerSecond(list, game.seeds, {"--threads", "1"});
        const double peer =
            checkout.isEmpty()
                ? 0
                : benchmark::runProgram("node", {PEER_SCRIPT, "speed", app, gameFile, QString::number(game.peerSeeds)})
                      .output.toDouble();
        table.addRow({game.generator, game.name, rounded(boardsPerSecond(list, game.seeds, {})), rounded(single),
                      rounded(peer), rounded(peer > 0 ? single / peer : 0)});
    }
    benchmark::print(table.toString());
}

/// On 100 goals of 1 to 30 minutes, with one thread.
void measureFairBoards() {
    constexpr int seeds = 10'000;
    cli::TextTable table("rrrrrr");
    table.addRow({"Size", "Types", "Boards/s", "Median gap, %", "Rarest goal", "Commonest"});
    for (const auto& [size, types] : {std::pair(5, 0), std::pair(5, 20), std::pair(3, 0), std::pair(7, 0)}) {
        bingo::GoalList list{.generator = bingo::Generator::Fair, .size = size};
        for (int i = 0; i < 100; ++i) {
            list.goals.append({Json::object({{"name", QString::number(i)}, {"Minutes", 1 + 7 * i % 30}})});
            if (types > 0)
                list.goals.last().entry.set("types", QStringList{QString::number(i / 5 % types)});
        }

        bingo::Statistics statistics;
        const double seconds = benchmark::medianSeconds(3, [&] {
            statistics = bingo::gatherStatistics(list, {{1, seeds}});
        });
        const bingo::LineGap gap = statistics.lineGap.value_or(bingo::LineGap());
        const auto timesEven = [even = seeds * size * size / 100.0](const bingo::GoalFrequency& goal) {
            return QString::number(static_cast<double>(goal.boards.count) / even, 'f', 2);
        };
        table.addRow({QString::number(size), QString::number(types), rounded(seeds / seconds),
                      QString::number(100 * gap.median / gap.medianLine, 'f', 1),
                      timesEven(statistics.commonestFirst().last()), timesEven(statistics.commonestFirst().first())});
    }
    benchmark::print(table.toString());
}

void measureEditing() {
    bingo::GoalList list = bingo::emptyList(bingo::Generator::SrlV5);
    for (int i = 0; i < 5000; ++i) {
        const QStringList types{QString("area%1").arg(i % 97), QString("item%1").arg(i % 331)};
        list.goals.append(
            {Json::object({{"name", QString("Collect %1 things").arg(i)}, {"types", types}}), i / 200 + 1});
    }
    ui::WindowDialogs dialogs;
    ui::BingoDocument document;
    document.document().reset(list);
    ui::BingoEditor editor(document, dialogs);
    editor.resize(1366, 700);
    editor.show();
    QAbstractItemModel* goals = editor.findChild<QTableView*>("goalTable")->model();
    int edits = 0;
    const double edit = benchmark::medianSeconds(21, [&] {
        goals->setData(goals->index(3, 0), QString("Edit %1").arg(++edits));
        QCoreApplication::processEvents();
    });
    const double checks = benchmark::medianSeconds(5, [&list] { bingo::checkList(list); });
    benchmark::print(QString("5,000 goals: an edit and its repaint take %1 ms; the checks, in the background, %2 ms.")
                         .arg(rounded(1000 * edit), rounded(1000 * checks)));
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    measureStatistics();
    measureFairBoards();
    measureEditing();
}
