#include "ui/bingo/BingoTool.h"

#include "core/bingo/formats/Formats.h"
#include "core/common/Tr.h"
#include "ui/bingo/BingoEditor.h"
#include "ui/bingo/GoalImport.h"

namespace chancery::ui {
namespace {

DocumentType::Claim claimGoalList(const QString& path, const QByteArray& head) {
    const FormatTable<bingo::GoalList> formats = bingo::listFormats();
    if (formatById(formats, "js")->info.matchesExtension(path) ||
        formatById(formats, "chancery")->info.matchesExtension(path) || bingo::looksLikeChancery(head))
        return Fit::Certain;
    return formatToRead(formats, path, {}) ? Fit::Perhaps : Fit::No;
}

} // namespace

Tool bingoTool() {
    return makeTool<BingoDocument, BingoEditor>(
        {.id = "bingo",
         .title = Tr::tr("Bingo"),
         .extensions = readableExtensions(bingo::listFormats()),
         .examples = {{Tr::tr("Lantern Isles (tiers)"), ":/examples/bingo/lantern-isles.bingo"},
                      {Tr::tr("Road Trip (flat list)"), ":/examples/bingo/road-trip.bingo"},
                      {Tr::tr("Star Freighter (SynerGen)"), ":/examples/bingo/star-freighter.bingo"},
                      {Tr::tr("Alpine Summer (fair boards)"), ":/examples/bingo/alpine-summer.bingo"}},
         .claim = claimGoalList,
         .importing = goalImporting()});
}

} // namespace chancery::ui
