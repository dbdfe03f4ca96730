#include "ui/bingo/BingoTool.h"

#include "core/common/Tr.h"
#include "ui/bingo/BingoWorkspace.h"

namespace chancery::ui {

Tool bingoTool() {
    return {.id = "bingo",
            .title = Tr::tr("Bingo"),
            .extensions = {"json"},
            .examples = {{Tr::tr("Harbour Town"), ":/examples/bingo/harbour-town.json"}},
            .claim =
                [](const QString& path, const QByteArray& /*head*/) {
                    return bingo::listFormats().first().info.matchesExtension(path) ? Tool::Claim::Perhaps
                                                                                    : Tool::Claim::No;
                },
            .load = [](const QString& path) -> Result<LoadedDocument> {
                const Result<bingo::GoalList> list = bingo::loadList(path);
                if (!list)
                    return list.diagnostics;
                return {{.value = *list, .path = path, .formatId = "json"}, list.diagnostics};
            },
            .restore = [](const QByteArray& snapshot) -> Result<std::any> {
                const Result<bingo::GoalList> list = bingo::listFormats().first().read(snapshot, {});
                return list ? Result<std::any>(std::any(*list)) : Result<std::any>(list.diagnostics);
            },
            .createWorkspace = [](Dialogs& dialogs) { return new BingoWorkspace(dialogs); }};
}

} // namespace chancery::ui
