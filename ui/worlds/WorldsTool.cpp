#include "ui/worlds/WorldsTool.h"

#include "core/common/Tr.h"
#include "core/worlds/Templates.h"
#include "ui/worlds/WorldsEditor.h"

namespace chancery::ui {
namespace {

DocumentType::Claim claimTemplates(const QString& /*path*/, const QByteArray& head) {
    // Without its zero bytes, UTF-16 reads as ASCII.
    const QByteArray text = QByteArray(head).replace('\0', "");
    if (text.contains(QByteArray("\"") + worlds::templateFormat + '"'))
        return DocumentType::Claim::Certain;
    return text.contains("\"rooms\"") && text.contains("\"description\"") ? DocumentType::Claim::Perhaps
                                                                          : DocumentType::Claim::No;
}

} // namespace

Tool worldsTool(const worlds::StockReader& readStock) {
    Tool tool = makeTool<WorldsDocument, WorldsEditor>(
        {.id = "worlds",
         .title = Tr::tr("Worlds"),
         .extensions = {"json"},
         .examples = {{Tr::tr("The Sunken Keep (dungeon with locks)"), ":/examples/worlds/sunken-keep.json"},
                      {Tr::tr("The Drowned Fen (open world)"), ":/examples/worlds/drowned-fen.json"},
                      {Tr::tr("The Salt Mine (maze)"), ":/examples/worlds/salt-mine.json"}},
         .claim = claimTemplates});
    tool.createEditor = [readStock](OpenDocument& document, Dialogs& dialogs) {
        return new WorldsEditor(static_cast<WorldsDocument&>(document), dialogs, readStock);
    };
    return tool;
}

} // namespace chancery::ui
