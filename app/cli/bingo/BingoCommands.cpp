#include "app/cli/bingo/BingoCommands.h"

#include "app/cli/Invocation.h"
#include "app/cli/TextTable.h"
#include "core/bingo/Board.h"
#include "core/common/Tr.h"

namespace chancery::cli {
namespace {

Status printBoard(Invocation& call) {
    const QString path = call.arguments().first();
    const Result<bingo::GoalList> list = bingo::loadList(path);
    if (!list)
        return call.fail(list.diagnostics);
    call.report(list.diagnostics);
    const QString seed = call.seed();
    const Result<QStringList> board = bingo::dealBoard(*list, seed);
    if (!board)
        return call.fail(inFile(board.diagnostics, path));
    TextTable table;
    for (int row = 0; row < 5; ++row)
        table.addRow(board->mid(5 * row, 5));
    call.print(Tr::tr("Seed %1").arg(seed) + u'\n' + table.toString());
    call.printJson(Json::object({{"seed", seed}, {"generator", "simple"}, {"board", *board}}));
    return Status::Done;
}

} // namespace

ToolCommands bingoCommands() {
    return {"bingo",
            Tr::tr("Deal and check Bingosync goal lists"),
            {{.verb = "board",
              .summary = Tr::tr("Deal the board of a seed"),
              .arguments = "LIST",
              .options = {seedOption()},
              .examples = {"goals.json --seed 1234"},
              .run = printBoard}}};
}

} // namespace chancery::cli
