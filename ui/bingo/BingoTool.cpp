#include "ui/bingo/BingoTool.h"

#include "core/bingo/formats/Formats.h"
#include "core/common/Tr.h"
#include "ui/bingo/BingoEditor.h"

#include <QFileInfo>

namespace chancery::ui {
namespace {

DocumentType::Claim claimGoalList(const QString& path, const QByteArray& head) {
    using enum DocumentType::Claim;
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == u"bingo" || extension == u"js" || bingo::looksLikeChancery(head))
        return Certain;
    if (extension == u"csv" || extension == u"tsv")
        return bingo::looksLikeGoalSheet(head) ? Certain : Perhaps;
    const QString start = decodeText(head).text.trimmed();
    if (extension == u"json" && (start.startsWith(u'[') || start.contains("\"bingoTypes\"") ||
                                 start.contains("\"Desc\"") || start.contains("\"rowtypes\"")))
        return Likely;
    return extension == u"json" || extension == u"txt" ? Perhaps : No;
}

} // namespace

Tool bingoTool() {
    return makeTool<BingoDocument, BingoEditor>(
        {.id = "bingo",
         .title = Tr::tr("Bingo"),
         .extensions = {"bingo", "js", "json", "csv", "tsv", "txt"},
         .examples = {{Tr::tr("Lantern Isles (tiers)"), ":/examples/bingo/lantern-isles.bingo"},
                      {Tr::tr("Road Trip (flat list)"), ":/examples/bingo/road-trip.bingo"},
                      {Tr::tr("Star Freighter (SynerGen)"), ":/examples/bingo/star-freighter.bingo"}},
         .claim = claimGoalList});
}

} // namespace chancery::ui
